//! Finding out how widely a fault occurs, by trying the solver on many small tasks.
//!
//! On one tiny maze, many different bugs give the same wrong answer. So a cause is offered only if
//! it fits every answer of a survey, the right ones included.

use super::ideas::*;
use super::sampler::{Sample, Sampler};
use crate::check::cause::Cause::{self, *};
use crate::check::rules::Diagnosis;
use crate::check::task::Task;
use crate::grid::Direction;

/// With fewer wrong answers than this, a pattern may well be chance.
pub const FEWEST_WRONG: usize = 3;

/// A cause, and whether a sample is what a solver with that bug would give.
pub type Model<'a> = (Cause, &'a dyn Fn(&Sample) -> bool);

/// The first sample is the failure that is being studied.
pub struct Survey(Vec<Sample>);

impl Survey {
    /// Leaves out special cases that the failure is not one of, since those may show a second bug.
    pub fn take<'a>(
        sampler: &mut Sampler,
        tasks: impl Iterator<Item = &'a Task>,
    ) -> Option<Survey> {
        let failing = &sampler.task.clone();
        let special = [same_ends, no_path, not_square];
        let absent: Vec<_> = special
            .into_iter()
            .filter(|holds| !holds(failing))
            .collect();
        let alike = tasks.filter(|task| !absent.iter().any(|holds| holds(task)));
        let alike = alike.filter(|task| failing.budget() > 1 || !large_budget(task));
        let mut samples = vec![sampler.sample(failing).filter(|sample| sample.is_wrong)?];
        samples.extend(alike.filter_map(|task| sampler.sample(task)));
        Some(Survey(samples))
    }

    pub fn failing(&self) -> &Sample {
        &self.0[0]
    }

    pub fn samples(&self) -> &[Sample] {
        &self.0
    }

    pub fn wrong(&self) -> impl Iterator<Item = &Sample> {
        self.0.iter().filter(|sample| sample.is_wrong)
    }

    /// The cause of the first model that fits every sample.
    pub fn fitting(&self, models: &[Model]) -> Option<Cause> {
        let fits = |model: &&Model| self.0.iter().all(model.1);
        models
            .iter()
            .find(fits)
            .map(|model| model.0)
            .filter(|_| self.wrong().count() >= FEWEST_WRONG)
    }

    /// How widely the fault occurs, with the cause that this suggests. `crashes` says that the fault
    /// is an error, and not a wrong answer.
    pub fn diagnosis(&self, crashes: bool) -> Diagnosis {
        let (wrong, tried) = (self.wrong().count(), self.0.len());
        let mut extent = format!("It went wrong like this in {wrong} of {tried} small searches");
        let mut cause = None;
        if let Some((&(words, _, suggested), holding)) = self.narrowest_condition() {
            extent += &format!(", and only where {words}");
            // A cause must also explain why the fault shows there so often.
            cause = suggested.filter(|cause| {
                4 * wrong >= holding && (crashes || !CAUSES_OF_CRASHES.contains(cause))
            });
        }
        Diagnosis::new((tried >= 2 * FEWEST_WRONG).then_some(extent + "."), cause)
    }

    /// The rarest condition that holds in every wrong sample, and how many samples it holds in.
    /// One under which the solver is nearly always right explains nothing.
    fn narrowest_condition(&self) -> Option<(&'static Condition, usize)> {
        let (wrong, tried) = (self.wrong().count(), self.0.len());
        let mut fitting = Vec::new();
        for condition @ (_, holds, _) in CONDITIONS {
            let holding = self.0.iter().filter(|sample| holds(&sample.task)).count();
            // The chance that the wrong samples all meet the condition by luck.
            let luck = (holding as f64 / tried as f64).powi(wrong as i32 - 1);
            let is_telling = wrong >= FEWEST_WRONG && luck < 0.002 && 10 * wrong >= holding;
            if is_telling && self.wrong().all(|sample| holds(&sample.task)) {
                fitting.push((condition, holding));
            }
        }
        fitting.into_iter().min_by_key(|&(_, holding)| holding)
    }
}

/// Words for a property of a task, its test, and the cause of a fault that shows just there.
type Condition = (&'static str, fn(&Task) -> bool, Option<Cause>);

/// These explain a crash, but not a wrong answer.
const CAUSES_OF_CRASHES: [Cause; 3] = [BudgetAsSize, OffTheEdge, OuterWall];

const CONDITIONS: &[Condition] = &[
    ("the start is also the end", same_ends, Some(SameEnds)),
    ("there is no path", no_path, Some(NoPath)),
    ("there is a path", |task| !no_path(task), None),
    ("the start is not the end", |task| !same_ends(task), None),
    (
        "the maze has more rows than columns",
        |task| task.maze().rows() > task.maze().columns(),
        Some(NotSquare),
    ),
    (
        "the maze has more columns than rows",
        |task| task.maze().rows() < task.maze().columns(),
        Some(NotSquare),
    ),
    ("the maze is not square", not_square, Some(NotSquare)),
    (
        "the way to some room passes through every room",
        |task| task.lengths().contains(&Some(task.rooms() - 1)),
        None,
    ),
    ("the budget is not 0", has_budget, None),
    ("the budget is more than 8", large_budget, None),
    (
        "the budget is at least the number of rooms",
        |task| task.budget() >= task.rooms(),
        Some(BudgetAsSize),
    ),
    (
        "the budget is at least the number of rows or of columns",
        |task| task.budget() >= task.maze().rows().min(task.maze().columns()),
        Some(BudgetAsSize),
    ),
    (
        "the budget is at least rows + columns",
        |task| task.budget() >= task.maze().rows() + task.maze().columns(),
        Some(BudgetAsSize),
    ),
    (
        "the best path leaves some of the budget unused",
        budget_to_spare,
        None,
    ),
    (
        "the best path crosses a wall",
        |task| task.walls_crossed() > 0,
        None,
    ),
    ("the best path crosses several walls", several_walls, None),
    (
        "the best path crosses a wall going north",
        |task| crosses(task, Direction::North),
        None,
    ),
    (
        "the best path crosses a wall going south",
        |task| crosses(task, Direction::South),
        None,
    ),
    (
        "the best path crosses a wall going east",
        |task| crosses(task, Direction::East),
        None,
    ),
    (
        "the best path crosses a wall going west",
        |task| crosses(task, Direction::West),
        None,
    ),
    (
        "the best path moves away from the end at some point",
        goes_back,
        None,
    ),
    (
        "the way to some room depends on saving the budget for later",
        later_arrival_wins_somewhere,
        None,
    ),
    (
        "some length has no rooms, although a greater one has",
        has_gap,
        Some(GapUnhandled),
    ),
    (
        "there is more than one way to some room",
        |task| has_budget(task) || has_loop(task),
        None,
    ),
    (
        "the search can reach the edge of the maze",
        reaches_edge,
        Some(OffTheEdge),
    ),
    (
        "the search can reach the edge of the maze with some of the budget left",
        |task| has_budget(task) && reaches_edge(&task.with_budget(task.budget() - 1)),
        Some(OuterWall),
    ),
];

fn crosses(task: &Task, direction: Direction) -> bool {
    task.path().is_some_and(|path| {
        path.crossed_walls()
            .iter()
            .any(|&(from, to)| direction.step(from) == to)
    })
}

fn reaches_edge(task: &Task) -> bool {
    let walls = task.maze().walls();
    let is_on_edge = |room| {
        Direction::ALL
            .into_iter()
            .any(|side| walls.neighbor(room, side).is_none())
    };
    (0..walls.rooms()).any(|room| task.lengths()[room].is_some() && is_on_edge(room))
}
