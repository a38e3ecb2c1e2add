//! Looking for the cause of a failure. Causes that lie in the process are found here, and the rest
//! by the problem's own experiments.

use super::minimize::Evidence;
use crate::check::call::Call;
use crate::check::cause::Cause;
use crate::check::fault::Fault;
use crate::check::language::Language;
use crate::check::prober::Prober;
use crate::check::rules::{Diagnosis, Rules};

pub fn diagnose(rules: &dyn Rules, prober: &mut Prober, evidence: &Evidence) -> Diagnosis {
    let finding = &evidence.finding;
    let error_has = |text| {
        finding
            .error
            .as_ref()
            .is_some_and(|error| error.message.contains(text))
    };
    let is_cpp = prober.settings.language == Language::Cpp;
    let speaks_protocol = prober.settings.language == Language::Other;
    let cause = match finding.fault {
        Fault::BorrowedSearch => Some(Cause::Borrowed),
        _ if evidence.unconfirmed => Some(Cause::Chance),
        // The same calls pass in a fresh process, or they would have been shrunk to one solver.
        _ if finding.calls[1..].contains(&Call::New) && !finding.fault.is_runaway() => {
            Some(Cause::StaticState)
        }
        _ if error_has("not yet implemented") || error_has("NotImplementedError") => {
            Some(Cause::NotWritten)
        }
        _ if [
            "'xrange'",
            "'maxint'",
            "'has_key'",
            "'Queue'",
            "'iteritems'",
        ]
        .into_iter()
        .any(error_has) =>
        {
            Some(Cause::Python2)
        }
        // C++ is built to trap on the first of these, and to stop on the second.
        _ if is_cpp && (error_has("SIGILL") || error_has("SIGTRAP")) => Some(Cause::NoReturn),
        _ if is_cpp
            && ["__n < this->size()", "out-of-bounds"]
                .iter()
                .any(|words| evidence.log.contains(words)) =>
        {
            Some(Cause::BadIndex)
        }
        Fault::OutOfMemory if matches!(finding.calls.last(), Some(Call::Initialize { .. })) => {
            Some(Cause::KeepsTooMuch)
        }
        Fault::NotListening => speaks_protocol.then_some(Cause::NotListening),
        Fault::BadAnswer => speaks_protocol.then_some(Cause::BadAnswer),
        Fault::Flood => Some(Cause::PrintingLoop),
        // A second thread that never ends would only take another core.
        Fault::Timeout if !prober.driver.can_kill() => None,
        _ => {
            prober.renew();
            return rules.diagnose(finding, prober).unwrap_or_default();
        }
    };
    Diagnosis::new(None, cause)
}
