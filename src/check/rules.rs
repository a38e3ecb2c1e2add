//! What the engine needs to know about a problem. Each problem implements [`Rules`].

use super::call::Call;
use super::cause::Cause;
use super::drive::Run;
pub(super) use super::finding::Finding;
use super::group::Group;
use super::language::Language;
use super::report::Explanation;
use super::task::Task;
use crate::error::MazeError;

/// One problem: its cases, its right answers, and how to talk about a mistake.
pub(super) trait Rules: Send + Sync {
    /// The skills of a group, simplest first.
    fn skills(&self, group: Group) -> Vec<Skill>;

    /// The case for a user's own task, or why this problem cannot ask it. Where the
    /// problem has counts, it then asks for about so many.
    fn own_case(&self, task: &Task, counts: Option<usize>) -> Result<Vec<Call>, MazeError>;

    /// Whether one process must answer many cases. If not, a solver may rely on fresh globals.
    fn shares_process(&self) -> bool {
        true
    }

    /// Valid cases that are a little simpler, most promising first. Each must be simpler by some
    /// measure that cannot fall for ever, so that shrinking ends.
    fn simpler<'a>(&'a self, calls: &'a [Call]) -> Candidates<'a>;

    /// Finds out about a failure, by trying the solver on more calls.
    fn diagnose(&self, finding: &Finding, prober: &mut dyn Prober) -> Diagnosis;

    /// Puts a failure into words, pictures and a test.
    fn explain(&self, group: Group, finding: &Finding, solver: &SolverName) -> Explanation;
}

pub(super) type Candidates<'a> = Box<dyn Iterator<Item = Vec<Call>> + 'a>;

/// A maze with more rooms than this is a matter of scale.
pub(super) const SMALL_ROOMS: usize = 64;
/// The parts of an answer. Each is named by the group that is about it.
pub(super) const EVERY_PART: &[Group] =
    &[Group::Plain, Group::Power, Group::Flags, Group::Reachable];
pub(super) const LENGTHS: &[Group] = &[Group::Plain, Group::Power];

/// Cases about one idea, which pass or fail together.
#[derive(Clone, Default)]
pub(super) struct Skill {
    pub name: String,
    /// The part of the assignment: 1, or 2 for superpowers.
    pub part: usize,
    pub points: f64,
    /// The parts of each answer that count.
    pub judged: &'static [Group],
    /// A few of the simplest cases, which run first. No constant answer passes them.
    pub controls: Vec<Case>,
    /// Smallest first, so that the first failure is already a small one.
    pub cases: Vec<Case>,
    /// The tasks that a slip in this skill may spoil. If it fails, later skills do without them.
    pub touches: Option<fn(&Task) -> bool>,
    /// It is the point of its part, and keeps all of its cases whatever else has failed.
    pub is_main: bool,
    /// A report says only whether it passed.
    pub is_hidden: bool,
}

pub(super) type Case = Vec<Call>;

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
pub(super) trait Prober {
    fn run(&mut self, calls: &[Call]) -> Option<Run>;

    /// The same, with the solver's looks if it can report them.
    fn run_with_looks(&mut self, calls: &[Call]) -> Option<Run>;
}

/// How a report writes the solver in a test.
#[derive(Clone, Debug)]
pub(super) struct SolverName {
    pub language: Language,
    pub name: String,
}
