//! Saying where a fault shows, such as only where there is no path, and what that suggests.

use super::sampler::Sample;
use super::survey::{FEWEST_WRONG, Survey};
use crate::check::mazes::features::*;
use crate::check::report::{Cause, Diagnosis, Tasks};
use crate::grid::Direction::{self, East, North, South, West};
use crate::judge::{Finding, Task};

/// A condition is not reported if luck would put every wrong answer under it more often than this.
const MOST_LUCK: f64 = 0.002;
/// As many as 3×3.
const TINY_ROOMS: usize = 9;

/// Words for a property of a task, its test, and the cause of a fault that shows just there.
type Condition = (&'static str, fn(&Task) -> bool, Option<Cause>);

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
    ("the start is also the end", same_ends, Some(SAME_ENDS)),
    ("there is no path", no_path, Some(NO_PATH)),
    (
        "the end is next to the start",
        |task| direct_moves(task) == 1,
        None,
    ),
    ("the maze is one row or one column", is_one_line, None),
    (
        "the way to some room passes through every room",
        fills_the_maze,
        Some(INDEXED_BY_LENGTH),
    ),
    (
        "the budget is more than 8",
        large_budget,
        Some(BUDGET_LIMIT),
    ),
    (
        "the budget is at least the number of rooms",
        |task| task.budget() >= task.rooms(),
        Some(BUDGET_AS_SIZE),
    ),
    (
        "the budget is at least the number of rows or of columns",
        |task| task.budget() >= task.maze().rows().min(task.maze().columns()),
        Some(BUDGET_AS_SIZE),
    ),
    (
        "the budget is at least rows + columns",
        |task| task.budget() >= task.maze().rows() + task.maze().columns(),
        Some(BUDGET_AS_SIZE),
    ),
    (
        "some length has no rooms, although a greater one has",
        has_gap,
        Some(GAP_UNHANDLED),
    ),
    (
        "the maze has more rows than columns",
        |task| task.maze().rows() > task.maze().columns(),
        Some(NOT_SQUARE),
    ),
    (
        "the maze has more columns than rows",
        |task| task.maze().rows() < task.maze().columns(),
        Some(NOT_SQUARE),
    ),
    ("the maze is not square", not_square, Some(NOT_SQUARE)),
];

/// Conditions that hold too widely to be avoided, or that are about the search itself.
const GENERAL: &[Condition] = &[
    ("there is a path", |task| !no_path(task), None),
    ("the start is not the end", |task| !same_ends(task), None),
    ("the budget is not 0", has_budget, None),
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
        |task| crosses(task, North),
        None,
    ),
    (
        "the best path crosses a wall going south",
        |task| crosses(task, South),
        None,
    ),
    (
        "the best path crosses a wall going east",
        |task| crosses(task, East),
        None,
    ),
    (
        "the best path crosses a wall going west",
        |task| crosses(task, West),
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
        "there is more than one way to some room",
        |task| has_budget(task) || has_loop(task),
        None,
    ),
    (
        "the search can reach the edge of the maze",
        reaches_edge,
        Some(OFF_THE_EDGE),
    ),
    (
        "the search can reach the edge of the maze with some of the budget left",
        |task| has_budget(task) && reaches_edge(&task.with_budget(task.budget() - 1)),
        Some(OUTER_WALL),
    ),
];

/// A condition that holds in every wrong sample.
struct Fit {
    words: String,
    tasks: Tasks,
    cause: Option<Cause>,
    /// In how many samples it holds, right or wrong.
    holding: usize,
}

/// How widely the fault occurs, with the cause that this suggests. The model of such a cause is a
/// solver that is right wherever its condition does not hold.
pub fn diagnose(survey: &Survey, finding: &Finding) -> Diagnosis {
    let wrong = survey.wrong().count();
    let tried = survey.samples().len();
    if tried < 2 * FEWEST_WRONG {
        return Diagnosis::default();
    }

    // A wrong algorithm may show only in a few mazes that were designed for it, which are then alike
    // in shape by chance. A slip shows in a maze so small that it needs no algorithm.
    let size = survey.failing().task.maze().size();
    let mut special = Vec::new();
    if size.0 * size.1 <= TINY_ROOMS || size.0.min(size.1) == 1 {
        special = fits(survey, SPECIAL);
        special.extend(fit(
            survey,
            &format!("the maze is {}x{}", size.0, size.1),
            Tasks::OfSize(size),
            None,
        ));
    }
    let general = fits(survey, GENERAL);

    let extent = format!("It went wrong like this in {wrong} of {tried} small searches");
    let Some(narrowest) = special.iter().chain(&general).min_by_key(|fit| fit.holding) else {
        return Diagnosis::new(extent + ".", None);
    };
    // Going through the outer wall either crashes, or finds a way that is too short.
    let cause = narrowest.cause.filter(|cause| {
        finding.error.is_some()
            || !CAUSES_OF_CRASHES.contains(cause)
            || (*cause == OUTER_WALL && survey.wrong().all(Sample::is_too_short))
    });
    Diagnosis {
        only_in: special
            .iter()
            .min_by_key(|fit| fit.holding)
            .map(|fit| fit.tasks),
        ..Diagnosis::new(
            format!("{extent}, and only where {}.", narrowest.words),
            cause,
        )
    }
}

fn fits(survey: &Survey, conditions: &[Condition]) -> Vec<Fit> {
    let tried = conditions
        .iter()
        .map(|&(words, holds, cause)| fit(survey, words, Tasks::Where(holds), cause));
    tried.flatten().collect()
}

/// `None` unless every wrong sample is one of these tasks, and that is more than luck.
fn fit(survey: &Survey, words: &str, tasks: Tasks, cause: Option<Cause>) -> Option<Fit> {
    if !survey.has_enough_wrong() || !survey.wrong().all(|sample| tasks.contains(&sample.task)) {
        return None;
    }
    let samples = survey.samples();
    let holding = samples
        .iter()
        .filter(|sample| tasks.contains(&sample.task))
        .count();
    let luck = (holding as f64 / samples.len() as f64).powi(survey.wrong().count() as i32 - 1);
    (luck < MOST_LUCK).then(|| Fit {
        words: words.into(),
        tasks,
        cause,
        holding,
    })
}

fn is_one_line(task: &Task) -> bool {
    task.maze().rows().min(task.maze().columns()) == 1
}

fn fills_the_maze(task: &Task) -> bool {
    task.farthest() + 1 >= task.rooms()
}

fn crosses(task: &Task, direction: Direction) -> bool {
    task.path().is_some_and(|path| {
        path.crossed_walls()
            .iter()
            .any(|&(from, to)| direction.step(from) == to)
    })
}

fn reaches_edge(task: &Task) -> bool {
    let walls = task.maze().grid();
    let is_on_edge = |room| {
        Direction::ALL
            .into_iter()
            .any(|side| walls.neighbor(room, side).is_none())
    };
    (0..walls.rooms()).any(|room| task.lengths()[room].is_some() && is_on_edge(room))
}
