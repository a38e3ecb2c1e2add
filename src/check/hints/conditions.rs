//! Saying where a fault shows, such as only where there is no path, and what that suggests.
//!
//! A *condition* is a property of a task. It *fits* if it holds in every wrong sample, and in so few of
//! all the samples that this is more than luck.

use super::sample::Sample;
use super::sample_set::{FEWEST_WRONG, SampleSet};
use crate::check::mazes::features::*;
use crate::check::report::{Cause, Diagnosis, Tasks};
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::Walls;
use crate::judge::{Finding, Task};

/// A condition is not reported if luck would put every wrong answer under it more often than this.
const MOST_LUCK: f64 = 0.002;
/// As many as 3×3. A maze this small needs no real algorithm.
const TINY_ROOMS: usize = 9;

/// A property of a task that a fault may depend on.
struct Condition {
    /// They follow "only where".
    words: &'static str,
    holds: fn(&Task) -> bool,
    /// What it suggests, if a fault shows just there.
    cause: Option<Cause>,
}

impl Condition {
    const fn new(words: &'static str, holds: fn(&Task) -> bool) -> Condition {
        Condition {
            words,
            holds,
            cause: None,
        }
    }

    /// The same condition, with the cause to offer if it fits best.
    const fn suggests(self, cause: Cause) -> Condition {
        Condition {
            cause: Some(cause),
            ..self
        }
    }
}

const SAME_ENDS: Cause = Cause::new(
    "a start that is also the end may need care. It is a search like any other, and its path has \
     one room and length 0.",
);
const NO_PATH: Cause = Cause::new(
    "the code for \"no path\" may be missing or unfinished. That search flags nothing, and later \
     counts still use its start.",
);
pub const NOT_SQUARE: Cause = Cause::new("rows and columns may be mixed up somewhere.");
const GAP_UNHANDLED: Cause = Cause::new(
    "the code may expect some room at every length. With superpowers, one length can have none \
     although a greater one has.",
);
pub const BUDGET_AS_SIZE: Cause = Cause::new(
    "something that is sized by the maze may be indexed by the budget, which can be larger.",
);
pub const BUDGET_LIMIT: Cause = Cause::new(
    "the budget may be kept in too small a type, such as one bit for each amount. Or an array that \
     it indexes may be too small.",
);
const OFF_THE_EDGE: Cause = Cause::new(
    "the solver may work out a neighbour before it knows that there is one. At row 0, `row - 1` is \
     outside the maze, and in Rust it overflows.",
);
const OUTER_WALL: Cause = Cause::new(
    "a superpower may be taking the search through the outer wall, to a room that does not exist.",
);
const INDEXED_BY_LENGTH: Cause = Cause::new(
    "an array with a place for each room may be indexed by a length, or by the next one. A path can \
     pass through every room.",
);
/// These explain a crash, but not a wrong answer.
const CAUSES_OF_CRASHES: [Cause; 4] = [INDEXED_BY_LENGTH, BUDGET_AS_SIZE, OFF_THE_EDGE, OUTER_WALL];

/// Cases that a solver may get wrong by one slip, though its search is right.
const SPECIAL: &[Condition] = &[
    Condition::new("the start is also the end", same_ends).suggests(SAME_ENDS),
    Condition::new("there is no path", no_path).suggests(NO_PATH),
    Condition::new("the end is next to the start", |task| {
        direct_moves(task) == 1
    }),
    Condition::new("the maze is one row or one column", is_one_line),
    Condition::new(
        "the way to some room passes through every room",
        fills_the_maze,
    )
    .suggests(INDEXED_BY_LENGTH),
    Condition::new("the budget is more than 8", large_budget).suggests(BUDGET_LIMIT),
    Condition::new("the budget is at least the number of rooms", |task| {
        task.budget() >= task.rooms()
    })
    .suggests(BUDGET_AS_SIZE),
    Condition::new(
        "the budget is at least the number of rows or of columns",
        |task| task.budget() >= task.maze().rows().min(task.maze().columns()),
    )
    .suggests(BUDGET_AS_SIZE),
    Condition::new("the budget is at least rows + columns", |task| {
        task.budget() >= task.maze().rows() + task.maze().columns()
    })
    .suggests(BUDGET_AS_SIZE),
    Condition::new(
        "some length has no rooms, although a greater one has",
        has_gap,
    )
    .suggests(GAP_UNHANDLED),
    Condition::new("the maze has more rows than columns", |task| {
        task.maze().rows() > task.maze().columns()
    })
    .suggests(NOT_SQUARE),
    Condition::new("the maze has more columns than rows", |task| {
        task.maze().rows() < task.maze().columns()
    })
    .suggests(NOT_SQUARE),
    Condition::new("the maze is not square", not_square).suggests(NOT_SQUARE),
];

/// Conditions that hold too widely for later skills to leave them out, or that are about the search itself.
const GENERAL: &[Condition] = &[
    Condition::new("there is a path", |task| !no_path(task)),
    Condition::new("the start is not the end", |task| !same_ends(task)),
    Condition::new("the budget is not 0", has_budget),
    Condition::new(
        "the best path leaves some of the budget unused",
        budget_to_spare,
    ),
    Condition::new("the best path crosses a wall", |task| {
        task.walls_crossed() > 0
    }),
    Condition::new("the best path crosses several walls", several_walls),
    Condition::new("the best path crosses a wall going north", |task| {
        crosses(task, North)
    }),
    Condition::new("the best path crosses a wall going south", |task| {
        crosses(task, South)
    }),
    Condition::new("the best path crosses a wall going east", |task| {
        crosses(task, East)
    }),
    Condition::new("the best path crosses a wall going west", |task| {
        crosses(task, West)
    }),
    Condition::new(
        "the best path moves away from the end at some point",
        goes_back,
    ),
    Condition::new(
        "the way to some room depends on saving the budget for later",
        later_arrival_wins_somewhere,
    ),
    Condition::new("there is more than one way to some room", |task| {
        has_budget(task) || has_loop(task)
    }),
    Condition::new("the search can reach the edge of the maze", reaches_edge)
        .suggests(OFF_THE_EDGE),
    Condition::new(
        "the search can reach the edge of the maze with some of the budget left",
        |task| has_budget(task) && reaches_edge(&task.with_budget(task.budget() - 1)),
    )
    .suggests(OUTER_WALL),
];

/// A condition that fits.
struct Fit {
    words: String,
    tasks: Tasks,
    cause: Option<Cause>,
    /// In how many samples it holds, right or wrong. The fewer, the more it says.
    holding: usize,
}

/// How widely the fault occurs, with the cause that this suggests. The model of such a cause is a
/// solver that is right wherever its condition does not hold.
pub fn diagnose(set: &SampleSet, finding: &Finding) -> Diagnosis {
    let wrong = set.wrong().count();
    let tried = set.samples().len();
    // The allowance ran out early, and so few samples say nothing.
    if tried < 2 * FEWEST_WRONG {
        return Diagnosis::default();
    }
    let extent = format!("It went wrong like this in {wrong} of {tried} small searches");

    let special = special_fits(set);
    let general = fits(set, GENERAL);
    let Some(fit) = narrowest(special.iter().chain(&general)) else {
        return Diagnosis::new(extent + ".", None);
    };

    let cause = fit
        .cause
        .filter(|&cause| could_explain(cause, set, finding));
    let mut found = Diagnosis::new(format!("{extent}, and only where {}.", fit.words), cause);
    found.only_in = narrowest(special.iter()).map(|fit| fit.tasks);
    found
}

/// The fit that holds in the fewest samples. In a tie it is the first.
fn narrowest<'a>(fits: impl Iterator<Item = &'a Fit>) -> Option<&'a Fit> {
    fits.min_by_key(|fit| fit.holding)
}

/// Whether a cause could lead to this kind of failure.
fn could_explain(cause: Cause, set: &SampleSet, finding: &Finding) -> bool {
    if finding.error.is_some() || !CAUSES_OF_CRASHES.contains(&cause) {
        return true;
    }
    // Going through the outer wall either crashes, or finds a way that is too short.
    cause == OUTER_WALL && set.wrong().all(Sample::is_too_short)
}

/// The special cases that fit. The size of the failing maze counts as one.
fn special_fits(set: &SampleSet) -> Vec<Fit> {
    // A wrong algorithm may show only in a few mazes that were designed for it, which are then alike
    // in shape by chance. A slip shows in a maze so small that it needs no algorithm.
    let failing = &set.failing().task;
    if failing.rooms() > TINY_ROOMS && !is_one_line(failing) {
        return Vec::new();
    }

    let (rows, columns) = failing.maze().size();
    let words = format!("the maze is {rows}x{columns}");
    let mut found = fits(set, SPECIAL);
    found.extend(fit(set, &words, Tasks::OfSize((rows, columns)), None));
    found
}

/// Those of the conditions that fit.
fn fits(set: &SampleSet, conditions: &[Condition]) -> Vec<Fit> {
    let mut found = Vec::new();
    for condition in conditions {
        let tasks = Tasks::Where(condition.holds);
        found.extend(fit(set, condition.words, tasks, condition.cause));
    }
    found
}

/// `None` unless every wrong sample is one of these tasks, and that is more than luck.
fn fit(set: &SampleSet, words: &str, tasks: Tasks, cause: Option<Cause>) -> Option<Fit> {
    if !set.has_enough_wrong() || !set.wrong().all(|sample| tasks.contains(&sample.task)) {
        return None;
    }

    let samples = set.samples();
    let holding = samples
        .iter()
        .filter(|sample| tasks.contains(&sample.task))
        .count();
    // The chance that the wrong samples all land there, if the fault has nothing to do with these tasks.
    // The first is left out, since it decided which conditions could fit at all.
    let share = holding as f64 / samples.len() as f64;
    let luck = share.powi(set.wrong().count() as i32 - 1);
    if luck >= MOST_LUCK {
        return None;
    }

    Some(Fit {
        words: words.into(),
        tasks,
        cause,
        holding,
    })
}

fn is_one_line(task: &Task) -> bool {
    task.maze().rows().min(task.maze().columns()) == 1
}

/// Whether the way to the farthest room is as long as a walk through every room.
fn fills_the_maze(task: &Task) -> bool {
    task.farthest() + 1 >= task.rooms()
}

/// Whether the shortest path goes through a wall in this direction.
fn crosses(task: &Task, direction: Direction) -> bool {
    task.path().is_some_and(|path| {
        path.crossed_walls()
            .iter()
            .any(|&(from, to)| direction.step(from) == to)
    })
}

/// Whether the search can get to a room beside the outer wall.
fn reaches_edge(task: &Task) -> bool {
    let walls = task.maze().grid();
    (0..walls.rooms()).any(|room| task.lengths()[room].is_some() && is_on_edge(walls, room))
}

fn is_on_edge(walls: &Walls, room: usize) -> bool {
    Direction::ALL
        .into_iter()
        .any(|side| walls.neighbor(room, side).is_none())
}
