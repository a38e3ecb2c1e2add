//! What the engine needs to know about a problem. Each problem implements [`Rules`].

use super::cause::Cause;
use super::drive::{Request, Run};
use super::fault::{CallError, Fault};
use super::group::Group;
use super::language::Language;
use super::report::{Attempt, Explanation};
use super::task::Task;
use crate::error::MazeError;

/// One problem: its cases, its right answers, and how to talk about a mistake.
pub(super) trait Rules {
    /// One thing that a solver is asked. A case is a list of these, starting with [`Request::NEW`].
    type Call: Request;

    /// The skills of a group, simplest first.
    fn skills(&self, group: Group) -> Vec<Skill<Self::Call>>;

    /// The case for a user's own task, or why this problem cannot ask it. Where the
    /// problem has counts, it then asks for about so many.
    fn own_case(&self, task: &Task, counts: Option<usize>) -> Result<Vec<Self::Call>, MazeError>;

    /// Whether one process must answer many cases. If not, a solver may rely on fresh globals.
    fn shares_process(&self) -> bool {
        true
    }

    /// The first wrong answer, looking only at the `judged` parts of each.
    fn judge(
        &self,
        calls: &[Self::Call],
        answers: &[Answer<Self>],
        judged: &[Group],
    ) -> Option<Mistake>;

    /// The group that answers for a crash in this call.
    fn part(&self, call: &Self::Call) -> Group;

    /// The rooms of the largest maze.
    fn rooms(&self, calls: &[Self::Call]) -> usize;

    /// Whether the calls need more of a solver than one search of one maze.
    fn reuses(&self, calls: &[Self::Call]) -> bool;

    /// Valid cases that are a little simpler, most promising first. Each must be simpler by some
    /// measure that cannot fall for ever, so that shrinking ends.
    fn simpler<'a>(&'a self, calls: &'a [Self::Call]) -> Candidates<'a, Self::Call>;

    /// Finds out about a failure, by trying the solver on more calls.
    fn diagnose(
        &self,
        finding: &Finding<Self::Call>,
        prober: &mut dyn Prober<Self::Call>,
    ) -> Diagnosis;

    /// Puts a failure into words, pictures and a test.
    fn explain(
        &self,
        group: Group,
        finding: &Finding<Self::Call>,
        solver: &SolverName,
    ) -> Explanation;

    /// What the solver did in the last search of a run.
    fn attempt(&self, calls: &[Self::Call], run: &Run<Self::Call>) -> Option<Attempt>;
}

pub(super) type Answer<R> = <<R as Rules>::Call as Request>::Answer;
pub(super) type Candidates<'a, C> = Box<dyn Iterator<Item = Vec<C>> + 'a>;

/// A maze with more rooms than this is a matter of scale.
pub(super) const SMALL_ROOMS: usize = 64;
/// The parts of an answer. Each is named by the group that is about it.
pub(super) const EVERY_PART: &[Group] =
    &[Group::Plain, Group::Power, Group::Flags, Group::Reachable];
pub(super) const LENGTHS: &[Group] = &[Group::Plain, Group::Power];

/// Cases about one idea, which pass or fail together.
#[derive(Clone)]
pub(super) struct Skill<C> {
    pub name: String,
    /// The parts of each answer that count.
    pub judged: &'static [Group],
    /// A few of the simplest cases, which run first. No constant answer passes them.
    pub controls: Vec<Vec<C>>,
    /// Smallest first, so that the first failure is already a small one.
    pub cases: Vec<Case<C>>,
}

#[derive(Clone)]
pub(super) struct Case<C> {
    pub calls: Vec<C>,
    /// The earlier skills of its group that it also needs. It is left out if one of them failed.
    pub involves: Vec<&'static str>,
}

impl<C> From<Vec<C>> for Case<C> {
    fn from(calls: Vec<C>) -> Case<C> {
        Case {
            calls,
            involves: Vec::new(),
        }
    }
}

pub(super) struct Mistake {
    /// The index of the call whose answer is wrong.
    pub call: usize,
    pub fault: Fault,
    pub part: Group,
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
    /// The part of the answer that is wrong.
    pub part: Group,
}

impl<C: Request> Finding<C> {
    /// The first wrong answer of a run, or else the error that ended it.
    pub fn of<R: Rules<Call = C>>(
        rules: &R,
        calls: &[C],
        run: &Run<C>,
        judged: &[Group],
    ) -> Option<Finding<C>> {
        let (Mistake { call, fault, part }, error) = match rules.judge(calls, &run.answers, judged)
        {
            Some(mistake) => (mistake, None),
            None => {
                let (call, error) = (run.answers.len(), run.error.clone()?);
                (
                    Mistake {
                        call,
                        fault: error.fault,
                        part: rules.part(&calls[call]),
                    },
                    Some(error),
                )
            }
        };
        let answers = run.answers.iter().take(call + 1).cloned().collect();
        Some(Finding {
            calls: calls[..=call].to_vec(),
            answers,
            error,
            fault,
            part,
        })
    }

    /// The answer to the call that failed, if it gave one.
    pub fn last_answer(&self) -> Option<&C::Answer> {
        self.answers.get(self.calls.len() - 1)
    }
}

/// What experiments showed about a failure.
#[derive(Default)]
pub(super) struct Diagnosis {
    /// How widely the fault occurs. This is a fact.
    pub extent: Option<String>,
    /// A cause that an experiment could have refuted, and did not.
    pub cause: Option<Cause>,
    /// Another part of the answer that is wrong in the same way.
    pub follows_from: Option<Group>,
}

/// Runs experiments on a solver. It gives `None` once they have used up their allowance.
pub(super) trait Prober<C: Request> {
    fn run(&mut self, calls: &[C]) -> Option<Run<C>>;

    /// The same, with the solver's looks if it can report them.
    fn run_with_looks(&mut self, calls: &[C]) -> Option<Run<C>>;
}

/// How a report writes the solver in a test.
#[derive(Clone, Debug)]
pub(super) struct SolverName {
    pub language: Language,
    pub name: String,
}
