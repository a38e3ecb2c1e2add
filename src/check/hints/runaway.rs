//! Hangs, and running out of stack or memory. The solver's looks show where its work goes.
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
const LOW_BUDGETS: [usize; 2] = [5, 10];

/// The most looks that a sound search makes.
fn sound_looks(task: &Task) -> usize {
    LOOKS_FOR_A_STATE.saturating_mul(task.states())
}

const ENDLESS_RECURSION: Cause = Cause::new("a function may be calling itself without end.");
const DEEP_RECURSION: Cause = Cause::new(
    "a function may be calling itself once for each room. A path can be tens of thousands of \
     rooms long.",
);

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

/// Whether the fault stays away in some mazes of 3×3.
pub fn finishes_small(sampler: &mut Sampler, pool: &[Task]) -> bool {
    let mut small = pool.iter().filter(|task| task.rooms() == 9).take(20);
    small.all(|task| sampler.fails(task) == Some(false))
}

pub fn about_work(sampler: &mut Sampler, task: &Task) -> Option<Diagnosis> {
    if task.budget() <= LOW_BUDGETS[1] && task.states() <= FEW_STATES {
        return endless_loop(sampler, task);
    }
    let by_budget = if task.budget() > LOW_BUDGETS[1] {
        growth_with_budget(sampler, task)
    } else {
        None
    };
    let mut found = by_budget.or_else(|| growth_with_size(sampler, task))?;
    if found.cause.is_none() && cannot_finish(sampler.finding) {
        found.cause = Some(if task.budget() > LOW_BUDGETS[1] {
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

fn endless_loop(sampler: &mut Sampler, task: &Task) -> Option<Diagnosis> {
    let size = (task.maze().rows().max(3), task.maze().columns().max(3));
    let easy = sampler.watch(&Task::new(
        open(size),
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

fn growth_with_budget(sampler: &mut Sampler, task: &Task) -> Option<Diagnosis> {
    let [low, high] = LOW_BUDGETS;
    let with_low = sampler.watch(&task.with_budget(low)).filter(has_finished)?;
    let with_high = sampler
        .watch(&task.with_budget(high))
        .filter(has_finished)?;

    Some(match (looks(&with_low), looks(&with_high)) {
        (Some(few), Some(many)) if many > sound_looks(with_high.task()) => Diagnosis::new(
            format!(
                "The same search finishes with a budget of {low} after {few} looks at rooms, and \
                 with a budget of {high} after {many}."
            ),
            Some(GROWS_WITH_BUDGET),
        ),
        _ => Diagnosis::new(
            format!("The same search finishes with a budget of {high}."),
            None,
        ),
    })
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

fn growth_with_size(sampler: &mut Sampler, task: &Task) -> Option<Diagnosis> {
    let [small, large] =
        [4, 8].map(|side| Task::corner_to_corner(open((side, side)), task.budget().min(1)));
    let in_small = sampler.watch(&small)?;
    if !has_finished(&in_small) {
        // Even an open maze of 4×4 has hundreds of paths, and far more with a superpower.
        let is_moving = looks(&in_small).is_some_and(|looks| looks > sound_looks(&small));
        return Some(is_moving.then_some(REVISITS).into());
    }
    let in_large = sampler.watch(&large)?;
    let (Some(few), Some(many)) = (looks(&in_small), looks(&in_large)) else {
        return Some(Diagnosis::new("It finishes in a small maze.", None));
    };

    let is_whole = has_finished(&in_large) && many < MOST_LOOKS;
    let shown = if is_whole {
        many.to_string()
    } else {
        "far more".into()
    };
    let mut extent = format!(
        "It takes {few} looks (reads of a room) at the 16 rooms of an open 4x4 maze, and {shown} at the \
         64 rooms of an open 8x8 maze."
    );
    if is_whole
        && many <= sound_looks(&large)
        && few <= sound_looks(&small)
        && !cannot_finish(sampler.finding)
    {
        extent +=
            " That is as it should be, so the cost lies in something other than reading rooms.";
        let cause = match sampler.finding.fault {
            Fault::OutOfMemory => KEEPS_TOO_MUCH,
            _ => SLOW_STEP,
        };
        return Some(Diagnosis::new(extent, Some(cause)));
    }

    // A sound search for each of the other rooms reads the start each time.
    let at_start = in_large
        .looks
        .iter()
        .flatten()
        .filter(|&&room| room == large.start());
    let cause = if is_whole && at_start.count() >= large.rooms() - 1 {
        SEARCH_FOR_EACH_ROOM
    } else {
        REVISITS
    };
    Some(Diagnosis::new(extent, Some(cause)))
}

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
