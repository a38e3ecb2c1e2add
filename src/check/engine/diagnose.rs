//! Looking for the cause of a failure. Causes that lie in the process are found here, and the rest
//! by the problem's own experiments.

use std::time::Duration;

use super::minimize::Evidence;
use super::settings::Settings;
use crate::check::call::Call;
use crate::check::cause::Cause;
use crate::check::drive::{BORROWED_NOTE, Driver, Run};
use crate::check::fault::Fault;
use crate::check::language::Language;
use crate::check::rules::{Diagnosis, Prober, Rules};

/// Experiments stop after they have cost this many processes. A runaway counts as several.
const MOST_LOST: usize = 40;
const LOST_BY_A_RUNAWAY: usize = 14;

pub fn diagnose(
    rules: &dyn Rules,
    driver: &mut dyn Driver,
    settings: &Settings,
    evidence: &Evidence,
    isolate: bool,
) -> Diagnosis {
    let finding = &evidence.finding;
    let error_has = |text| {
        finding
            .error
            .as_ref()
            .is_some_and(|error| error.message.contains(text))
    };
    let is_cpp = settings.solver.language == Language::Cpp;
    let speaks_protocol = settings.solver.language == Language::Other;
    let cause = match finding.fault {
        Fault::BorrowedSearch => Some(Cause::Borrowed),
        _ if evidence.log.contains(BORROWED_NOTE) => Some(Cause::Borrowed),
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
        Fault::Flood | Fault::EndlessLine => Some(Cause::PrintingLoop),
        // A second thread that never ends would only take another core.
        Fault::Timeout if !driver.can_kill() => None,
        _ => {
            return rules.diagnose(
                finding,
                &mut Experiments {
                    driver,
                    settings,
                    isolate,
                    lost: 0,
                },
            );
        }
    };
    Diagnosis {
        cause,
        ..Diagnosis::default()
    }
}

struct Experiments<'a> {
    driver: &'a mut dyn Driver,
    settings: &'a Settings,
    isolate: bool,
    lost: usize,
}

impl Experiments<'_> {
    fn within_allowance(
        &mut self,
        calls: &[Call],
        run: impl FnOnce(&mut dyn Driver, Duration) -> Run,
    ) -> Option<Run> {
        if self.lost > MOST_LOST || self.settings.is_out_of_time() {
            return None;
        }
        if self.isolate {
            self.driver.restart();
        }
        let run = run(self.driver, self.settings.short_limit(calls));
        self.lost += match run.ended_by {
            Some(fault) if fault.is_runaway() && !self.driver.can_kill() => MOST_LOST + 1,
            Some(fault) if fault.is_runaway() => LOST_BY_A_RUNAWAY,
            Some(_) => 1,
            None => 0,
        };
        Some(run)
    }
}

impl Prober for Experiments<'_> {
    fn run(&mut self, calls: &[Call]) -> Option<Run> {
        self.within_allowance(calls, |driver, limit| driver.run(calls, limit))
    }

    fn run_with_looks(&mut self, calls: &[Call]) -> Option<Run> {
        self.within_allowance(calls, |driver, limit| driver.run_with_looks(calls, limit))
    }
}
