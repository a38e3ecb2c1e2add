//! Saying where a fault shows, such as only where there is no path, and what that suggests.

use super::survey::{FEWEST_WRONG, Survey};
use crate::check::mazes::features::*;
use crate::check::report::{Cause, Diagnosis};
use crate::grid::Direction::{self, East, North, South, West};
use crate::judge::Task;

/// A condition is not reported if luck would put every wrong answer under it more often than this.
const MOST_LUCK: f64 = 0.002;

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
const OFF_THE_EDGE: Cause = Cause::new(
    "the solver may work out a neighbour before it knows that there is one. At row 0, `row - 1` is \
     outside the maze, and in Rust it overflows.",
);
const OUTER_WALL: Cause = Cause::new(
    "a superpower may be taking the search through the outer wall, to a room that does not exist.",
);
/// These explain a crash, but not a wrong answer.
const CAUSES_OF_CRASHES: [Cause; 3] = [BUDGET_AS_SIZE, OFF_THE_EDGE, OUTER_WALL];

const CONDITIONS: &[Condition] = &[
    ("the start is also the end", same_ends, Some(SAME_ENDS)),
    ("there is no path", no_path, Some(NO_PATH)),
    ("there is a path", |task| !no_path(task), None),
    ("the start is not the end", |task| !same_ends(task), None),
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
        "some length has no rooms, although a greater one has",
        has_gap,
        Some(GAP_UNHANDLED),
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

/// How widely the fault occurs, with the cause that this suggests. `crashes` says that the fault
/// is an error, and not a wrong answer.
pub fn diagnose(survey: &Survey, crashes: bool) -> Diagnosis {
    let wrong = survey.wrong().count();
    let tried = survey.samples().len();
    if tried < 2 * FEWEST_WRONG {
        return Diagnosis::default();
    }

    let extent = format!("It went wrong like this in {wrong} of {tried} small searches");
    let Some((&(words, _, suggested), holding)) = narrowest_condition(survey) else {
        return Diagnosis::new(extent + ".", None);
    };
    // A cause must also explain why the fault shows there so often.
    let cause = suggested
        .filter(|cause| 4 * wrong >= holding && (crashes || !CAUSES_OF_CRASHES.contains(cause)));
    Diagnosis::new(format!("{extent}, and only where {words}."), cause)
}

/// The rarest condition that holds in every wrong sample, and how many samples it holds in.
/// One under which the solver is nearly always right explains nothing.
fn narrowest_condition(survey: &Survey) -> Option<(&'static Condition, usize)> {
    let wrong = survey.wrong().count();
    let samples = survey.samples();
    let mut fitting = Vec::new();
    for condition @ (_, holds, _) in CONDITIONS {
        let holding = samples.iter().filter(|sample| holds(&sample.task)).count();
        let luck = (holding as f64 / samples.len() as f64).powi(wrong as i32 - 1);
        let is_telling = survey.has_enough_wrong() && luck < MOST_LUCK && 10 * wrong >= holding;
        if is_telling && survey.wrong().all(|sample| holds(&sample.task)) {
            fitting.push((condition, holding));
        }
    }
    fitting.into_iter().min_by_key(|&(_, holding)| holding)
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
