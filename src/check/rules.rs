//! What the engine needs to know about a problem. Each problem implements [`Rules`].

use super::call::Call;
use super::cause::Cause;
pub(super) use super::finding::Finding;
use super::group::Group;
use super::prober::Prober;
use super::task::Task;
use crate::error::MazeError;

/// One problem: its cases, and how to shrink and study one that fails.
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
    fn diagnose(&self, finding: &Finding, prober: &mut Prober) -> Option<Diagnosis>;
}

pub(super) type Candidates<'a> = Box<dyn Iterator<Item = Vec<Call>> + 'a>;

/// A maze with more rooms than this is a matter of scale.
pub(super) const SMALL_ROOMS: usize = 64;
/// A skill that is worth this much is the point of its part.
const MAIN_POINTS: u32 = 30;

/// The parts of an answer. Each is named by the group that is about it.
pub(super) const EVERY_PART: &[Group] =
    &[Group::Plain, Group::Power, Group::Flags, Group::Reachable];
pub(super) const LENGTHS: &[Group] = &[Group::Plain, Group::Power];
pub(super) const ONLY_FLAGS: &[Group] = &[Group::Flags];
pub(super) const ONLY_COUNTS: &[Group] = &[Group::Reachable];

/// Cases about one idea, which pass or fail together.
#[derive(Clone, Default)]
pub(crate) struct Skill {
    pub group: Group,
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
    /// It keeps all of its cases whatever else has failed, as the point of a part does.
    pub keeps_cases: bool,
    /// A report says only whether it passed.
    pub is_hidden: bool,
}

impl Skill {
    pub fn named(self, name: &str, points: u32) -> Skill {
        Skill {
            name: name.into(),
            points: points.into(),
            keeps_cases: points >= MAIN_POINTS,
            ..self
        }
    }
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

impl Diagnosis {
    pub fn new(extent: Option<String>, cause: Option<Cause>) -> Diagnosis {
        Diagnosis {
            extent,
            cause,
            follows_from: None,
        }
    }
}
