//! Hangs, and running out of stack or memory. The solver's *looks*, which are its reads of a room's
//! walls, show where its work goes.
//!
//! The model of a *sound* search is one that visits each state once, where a state is a room with a
//! number of superpowers left. Each cause here is a way to make more looks than that.

use super::sampler::Sampler;
use crate::check::mazes::features::{cannot_finish, no_path};
use crate::check::mazes::thin::open;
use crate::check::report::{Attempt, Cause, Diagnosis};
use crate::judge::{Fault, MOST_LOOKS, Task};

/// With so few states no path is long, and even trying every path ends at once.
const FEW_STATES: usize = 40;
/// A visit may read the room before each of its four neighbours, which makes eight looks. Four more
/// allow for passes over the maze, to copy it, to clear the flags and to trace the path.
const LOOKS_FOR_A_STATE: usize = 12;
/// A search whose work multiplies with each superpower still finishes with these budgets.
const LOW_BUDGET: usize = 5;
const MIDDLE_BUDGET: usize = 10;
/// The side of a maze that every search should finish, and how many such mazes are tried.
const TINY_SIDE: usize = 3;
const TINY_MAZES: usize = 20;
/// The sides of two open mazes whose looks are compared. A search of every path usually finishes the first,
/// and is hopeless in the second.
const SMALL_SIDE: usize = 4;
const LARGER_SIDE: usize = 8;

/// The most looks that a sound search makes.
fn sound_looks(task: &Task) -> usize {
    LOOKS_FOR_A_STATE.saturating_mul(task.states())
}

const ENDLESS_RECURSION: Cause = Cause::new("a function may be calling itself without end.");
const DEEP_RECURSION: Cause = Cause::new(
    "a function may be calling itself once for each room. A path can be tens of thousands of \
     rooms long.",
);

/// For a stack overflow. `pool` holds the small tasks.
pub fn about_stack(sampler: &mut Sampler, pool: &[Task]) -> Option<Diagnosis> {
    if sampler.task.states() <= FEW_STATES {
        Some(Some(ENDLESS_RECURSION).into())
    } else if finishes_small(sampler, pool) {
        let extent = "The stack is enough in a small maze.";
        Some(Diagnosis::new(extent, Some(DEEP_RECURSION)))
    } else {
        None
    }
}

/// Whether the fault stays away in some tiny mazes.
pub fn finishes_small(sampler: &mut Sampler, pool: &[Task]) -> bool {
    let tiny = pool
        .iter()
        .filter(|task| task.rooms() == TINY_SIDE * TINY_SIDE);
    for task in tiny.take(TINY_MAZES) {
        if sampler.fails(task) != Some(false) {
            return false;
        }
    }
    true
}

/// For a solver that has run out of time or memory on this task.
pub fn about_work(sampler: &mut Sampler, task: &Task) -> Option<Diagnosis> {
    let has_large_budget = task.budget() > MIDDLE_BUDGET;
    if !has_large_budget && task.states() <= FEW_STATES {
        return endless_loop(sampler, task);
    }

    let by_budget = if has_large_budget {
        growth_with_budget(sampler, task)
    } else {
        None
    };
    let mut found = by_budget.or_else(|| growth_with_size(sampler, task))?;

    // Even if its looks show nothing, only a search that repeats itself fails on so small a task.
    if found.cause.is_none() && cannot_finish(sampler.finding) {
        found.cause = Some(if has_large_budget {
            GROWS_WITH_BUDGET
        } else {
            REVISITS
        });
    }
    Some(found)
}

const SEARCH_NEVER_ENDS: Cause = Cause::new(
    "the search keeps going back to rooms that it has seen. What stops it from going back and \
     forth between two rooms?",
);
const LOOP_OUTSIDE_SEARCH: Cause = Cause::new(
    "a loop never ends, although it has stopped moving from room to room. Look at the condition \
     of each loop, also the one that traces the path back.",
);

/// For a hang on a task so small that the loop must be endless. The looks show which loop it is.
fn endless_loop(sampler: &mut Sampler, task: &Task) -> Option<Diagnosis> {
    // The same search with no walls shows what the solver's looks are like when it finishes.
    let (rows, columns) = task.maze().size();
    let no_walls = open((rows.max(TINY_SIDE), columns.max(TINY_SIDE)));
    let easy = sampler.watch(&Task::new(
        no_walls,
        task.start(),
        task.end(),
        task.budget(),
    ))?;

    let cause = match sampler.watch(task).and_then(|attempt| attempt.looks) {
        Some(looks) if looks.len() > sound_looks(task) => Some(SEARCH_NEVER_ENDS),
        // A solver that searches its own copy of the maze makes no looks, whichever loop it is in.
        Some(_) if has_finished(&easy) && easy.shows_search() => Some(LOOP_OUTSIDE_SEARCH),
        _ => None,
    };

    if no_path(task) && has_finished(&easy) {
        let extent = "There is no path here. It finishes in a maze that has one.";
        return Some(Diagnosis::new(extent, cause));
    }
    Some(cause.into())
}

const GROWS_WITH_BUDGET: Cause = Cause::new(
    "the work multiplies with each superpower. Can the same room be queued twice with the same \
     power left?",
);

/// Asks the same search with two lower budgets. It is `None` unless both finish.
fn growth_with_budget(sampler: &mut Sampler, task: &Task) -> Option<Diagnosis> {
    let with_low = sampler
        .watch(&task.with_budget(LOW_BUDGET))
        .filter(has_finished)?;
    let with_middle = sampler
        .watch(&task.with_budget(MIDDLE_BUDGET))
        .filter(has_finished)?;

    if let (Some(few), Some(many)) = (looks(&with_low), looks(&with_middle)) {
        if many > sound_looks(with_middle.task()) {
            let extent = format!(
                "The same search finishes with a budget of {LOW_BUDGET} after {few} looks at rooms, and \
                 with a budget of {MIDDLE_BUDGET} after {many}."
            );
            return Some(Diagnosis::new(extent, Some(GROWS_WITH_BUDGET)));
        }
    }

    let extent = format!("The same search finishes with a budget of {MIDDLE_BUDGET}.");
    Some(Diagnosis::new(extent, None))
}

pub const REVISITS: Cause = Cause::new(
    "the search visits the same rooms again and again, along different paths. Is a room marked \
     when it enters the queue, and does it stay marked?",
);
const SEARCH_FOR_EACH_ROOM: Cause = Cause::new(
    "the solver may run a whole search for each room. One search from the start finds the lengths \
     of all rooms.",
);
const SLOW_STEP: Cause = Cause::new(
    "each step of the search may take longer as the maze grows. Does it go through a whole list, to \
     see what is visited or what is nearest, or copy one?",
);
pub const KEEPS_TOO_MUCH: Cause = Cause::new(
    "the solver may keep something large for every room, such as a whole path or a table of all \
     rooms.",
);

/// Compares the solver's looks in two open mazes with those of a sound search.
fn growth_with_size(sampler: &mut Sampler, task: &Task) -> Option<Diagnosis> {
    let budget = task.budget().min(1);
    let small = Task::corner_to_corner(open((SMALL_SIDE, SMALL_SIDE)), budget);
    let larger = Task::corner_to_corner(open((LARGER_SIDE, LARGER_SIDE)), budget);

    let in_small = sampler.watch(&small)?;
    if !has_finished(&in_small) {
        // Even the small maze has hundreds of paths, and far more with a superpower.
        let is_moving = looks(&in_small).is_some_and(|looks| looks > sound_looks(&small));
        let cause = if is_moving { Some(REVISITS) } else { None };
        return Some(cause.into());
    }
    let in_larger = sampler.watch(&larger)?;
    let (Some(few), Some(many)) = (looks(&in_small), looks(&in_larger)) else {
        return Some(Diagnosis::new("It finishes in a small maze.", None));
    };

    // Only the first `MOST_LOOKS` are recorded.
    if !has_finished(&in_larger) || many >= MOST_LOOKS {
        return Some(Diagnosis::new(
            compare_looks(few, "far more"),
            Some(REVISITS),
        ));
    }
    let mut extent = compare_looks(few, &many.to_string());

    let is_sound = few <= sound_looks(&small) && many <= sound_looks(&larger);
    let cause = if is_sound && !cannot_finish(sampler.finding) {
        extent +=
            " That is as it should be, so the cost lies in something other than reading rooms.";
        match sampler.finding.fault {
            Fault::OutOfMemory => KEEPS_TOO_MUCH,
            _ => SLOW_STEP,
        }
    } else if searches_for_each_room(&in_larger) {
        SEARCH_FOR_EACH_ROOM
    } else {
        REVISITS
    };
    Some(Diagnosis::new(extent, Some(cause)))
}

/// A sentence on the looks in the two open mazes.
fn compare_looks(in_small: usize, in_larger: &str) -> String {
    let [small, larger] = [SMALL_SIDE, LARGER_SIDE]
        .map(|side| format!("the {} rooms of an open {side}x{side} maze", side * side));
    format!("It takes {in_small} looks (reads of a room) at {small}, and {in_larger} at {larger}.")
}

/// A whole search for each of the other rooms reads the start each time.
fn searches_for_each_room(attempt: &Attempt) -> bool {
    let task = attempt.task();
    let looks = attempt.looks.iter().flatten();
    looks.filter(|&&room| room == task.start()).count() >= task.rooms() - 1
}

/// Whether the solver answered every call, rightly or not.
fn has_finished(attempt: &Attempt) -> bool {
    attempt.outcome.failed.is_none()
}

/// The number of looks, if they show the search.
fn looks(attempt: &Attempt) -> Option<usize> {
    match &attempt.looks {
        Some(looks) if attempt.shows_search() => Some(looks.len()),
        _ => None,
    }
}
