//! What the engine needs to know about a problem. Each problem implements [`Rules`].

use super::drive::{Request, Run};
use super::fault::{CallError, Fault};
use super::group::Group;
use super::language::Language;
use super::report::Explanation;

/// One problem: its cases, its right answers, and how to talk about a mistake.
pub(super) trait Rules {
    /// One thing that a solver is asked. A case is a list of these, starting with [`Request::NEW`].
    type Call: Request;

    /// The cases of a group, smallest first.
    fn cases(&self, group: Group, plan: Plan) -> Vec<Case<Self::Call>>;

    /// The first wrong answer, looking only at the `judged` parts of each.
    fn judge(&self, calls: &[Self::Call], answers: &[Answer<Self>], judged: &[Group]) -> Verdict;

    /// The group that answers for a crash in this call.
    fn part(&self, call: &Self::Call) -> Group;

    /// The rooms of the largest maze.
    fn rooms(&self, calls: &[Self::Call]) -> usize;

    /// The group that a failure is about, wherever it was found.
    fn home(&self, finding: &Finding<Self::Call>) -> Group;

    /// Valid cases that are a little simpler, most promising first. Each must be simpler by some
    /// measure that cannot fall for ever, so that shrinking ends.
    fn simpler<'a>(&'a self, calls: &'a [Self::Call]) -> Candidates<'a, Self::Call>;

    /// Looks for the cause of a failure, by trying the solver on more calls.
    fn diagnose(
        &self,
        evidence: &Evidence<Self::Call>,
        prober: &mut dyn Prober<Self::Call>,
    ) -> Option<&'static str>;

    /// Puts a failure into words, pictures and a test.
    fn explain(
        &self,
        group: Group,
        finding: &Finding<Self::Call>,
        solver: &SolverName,
    ) -> Explanation;
}

pub(super) type Answer<R> = <<R as Rules>::Call as Request>::Answer;
pub(super) type Candidates<'a, C> = Box<dyn Iterator<Item = Vec<C>> + 'a>;

/// What decides the cases.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub seed: u64,
    /// The largest budget to ask for, or `None` for a solver with no superpowers.
    pub max_power: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Case<C> {
    pub name: &'static str,
    pub calls: Vec<C>,
}

pub(super) enum Verdict {
    Right,
    /// The flags are wrong, but so is the length, and that is another group's business.
    SetAside,
    Wrong {
        call: usize,
        fault: Fault,
        part: Group,
    },
}

/// The first thing that went wrong in some calls.
#[derive(Clone)]
pub(super) struct Finding<C: Request> {
    /// The calls up to the one that failed.
    pub calls: Vec<C>,
    /// Their answers. After an error, the last call has none.
    pub answers: Vec<C::Answer>,
    pub error: Option<CallError>,
    pub fault: Fault,
    /// The group that looks after the part of the answer that is wrong.
    pub part: Group,
}

impl<C: Request> Finding<C> {
    /// The first wrong answer of a run, or else the error that ended it.
    pub fn of<R: Rules<Call = C>>(
        rules: &R,
        calls: &[C],
        run: Run<C>,
        judged: &[Group],
    ) -> Result<Finding<C>, Verdict> {
        let Run { mut answers, error, .. } = run;
        let (call, fault, part, error) = match (rules.judge(calls, &answers, judged), error) {
            (Verdict::Wrong { call, fault, part }, _) => (call, fault, part, None),
            (_, Some(error)) => {
                (answers.len(), error.fault, rules.part(&calls[answers.len()]), Some(error))
            }
            (verdict, None) => return Err(verdict),
        };
        answers.truncate(call + 1);
        Ok(Finding { calls: calls[..=call].to_vec(), answers, error, fault, part })
    }

    /// The answer to the call that failed, if it gave one.
    pub fn last_answer(&self) -> Option<&C::Answer> {
        self.answers.get(self.calls.len() - 1)
    }
}

/// A failure after it was shrunk and repeated in a fresh process.
pub(super) struct Evidence<C: Request> {
    pub finding: Finding<C>,
    pub log: String,
    /// It happened once, and not again.
    pub unconfirmed: bool,
}

impl<C: Request> Evidence<C> {
    /// Whether it depends on what the process did before its solver was made.
    pub fn outlives_solver(&self) -> bool {
        self.unconfirmed || self.finding.calls[1..].contains(&C::NEW)
    }
}

/// Runs experiments on a solver.
pub(super) trait Prober<C: Request> {
    /// `None` once the experiments have used up their allowance.
    fn run(&mut self, calls: &[C]) -> Option<Run<C>>;
}

/// How a report writes the solver in a test.
#[derive(Clone, Debug)]
pub(super) struct SolverName {
    pub language: Language,
    pub name: String,
}
