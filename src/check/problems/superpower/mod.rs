//! The assignment: lengths, flags and counts in mazes of thin walls.

mod call;
mod cases;
mod explain;
mod guesses;
mod hint;
mod host;
mod judge;
mod lab;
mod protocol;
mod reproduce;
mod simpler;

pub use call::Call;
pub use host::{factory, plain_factory};
pub use protocol::read_request;

use crate::check::group::Group;
use crate::check::report::Explanation;
use crate::check::rules::*;

const SMALL_ROOMS: usize = 64;
const TINY_ROOMS: usize = 8;

pub struct Superpower;

impl Rules for Superpower {
    type Call = Call;

    fn cases(&self, group: Group, plan: Plan) -> Vec<Case<Call>> {
        cases::cases(group, plan)
    }

    fn judge(&self, calls: &[Call], answers: &[call::Answer], judged: &[Group]) -> Verdict {
        judge::judge(calls, answers, judged)
    }

    fn part(&self, call: &Call) -> Group {
        call.part()
    }

    fn rooms(&self, calls: &[Call]) -> usize {
        call::most_rooms(calls)
    }

    fn home(&self, finding: &Finding<Call>) -> Group {
        let most = if finding.fault.is_runaway() { TINY_ROOMS } else { SMALL_ROOMS };
        if call::reuses(&finding.calls) {
            Group::Reuse
        } else if call::most_rooms(&finding.calls) > most {
            Group::Scale
        } else {
            finding.part
        }
    }

    fn simpler<'a>(&'a self, calls: &'a [Call]) -> Candidates<'a, Call> {
        simpler::all(calls)
    }

    fn diagnose(
        &self,
        evidence: &Evidence<Call>,
        prober: &mut dyn Prober<Call>,
    ) -> Option<&'static str> {
        hint::hint(evidence, lab::Lab(prober))
    }

    fn explain(&self, group: Group, finding: &Finding<Call>, solver: &SolverName) -> Explanation {
        explain::explain(group, finding, solver)
    }
}
