//! What a task involves. Cases are sorted into skills by this, and hints speak of it.

use crate::judge::call::reuses;
use crate::judge::{Aspect, Finding, SMALL_ROOMS, Task};

/// A larger budget does not fit in a byte that has one bit for each amount of power.
const MOST_SMALL_BUDGET: usize = 8;
/// A maze of 20×20 with a budget of 2 has about so many pairs of a room and a number of superpowers.
/// Even a search in Python whose time is the square of that number gets through them at once.
const FEW_STATES: usize = 1250;

/// For a skill that takes every task that no other skill takes.
pub fn always(_: &Task) -> bool {
    true
}

pub fn same_ends(task: &Task) -> bool {
    task.start() == task.end()
}

/// The end cannot be reached within the budget.
pub fn no_path(task: &Task) -> bool {
    task.path().is_none()
}

/// Solvers often answer these two kinds of search apart from the rest.
pub fn is_special(task: &Task) -> bool {
    same_ends(task) || no_path(task)
}

pub fn not_square(task: &Task) -> bool {
    task.maze().rows() != task.maze().columns()
}

pub fn has_budget(task: &Task) -> bool {
    task.budget() > 0
}

/// The budget is large enough to overflow a small type or array.
pub fn large_budget(task: &Task) -> bool {
    task.budget() > MOST_SMALL_BUDGET
}

/// There is a path, and it does not need the whole budget.
pub fn budget_to_spare(task: &Task) -> bool {
    !no_path(task) && task.walls_crossed() < task.budget()
}

/// Every shortest path crosses more than one wall.
pub fn several_walls(task: &Task) -> bool {
    task.walls_crossed() > 1
}

/// There is a path, and one more wall would give a shorter one.
pub fn budget_limits(task: &Task) -> bool {
    // Nothing is shorter than the direct route, so the first test often saves a search.
    task.length() > Some(direct_moves(task))
        && task.with_budget(task.budget() + 1).length() < task.length()
}

/// The path moves away from the end at some point.
pub fn goes_back(task: &Task) -> bool {
    task.path()
        .is_some_and(|path| path.moves().len() > direct_moves(task))
}

/// Visiting each room once can lose the shortest way to the end. That way gets to some room no sooner
/// than another does, but with more power left.
pub fn later_arrival_wins(task: &Task) -> bool {
    let end = task.maze().grid().index(task.end());
    task.walls_crossed() > 0 && task.lengths_visiting_once()[end] != task.length()
}

/// The same, for the way to any room.
pub fn later_arrival_wins_somewhere(task: &Task) -> bool {
    has_budget(task) && task.lengths_visiting_once() != task.lengths()
}

/// No room has some length, although a room has a greater one. Where walls cost more than 1, that is
/// nothing special.
pub fn has_gap(task: &Task) -> bool {
    task.maze().wall_cost() == 1 && task.counts().contains(&0)
}

/// Some passages form a loop.
pub fn has_loop(task: &Task) -> bool {
    task.maze().stats().loops > 0
}

/// The moves between the ends if there were no walls.
pub fn direct_moves(task: &Task) -> usize {
    task.start().0.abs_diff(task.end().0) + task.start().1.abs_diff(task.end().1)
}

/// Every path with the fewest moves takes longer than the quickest. That needs a wall cost above 1.
pub fn walking_is_quicker(task: &Task) -> bool {
    let extra_for_a_wall = task.maze().wall_cost() - 1;
    if extra_for_a_wall == 0 {
        return false;
    }

    let by_moves = task.with_wall_cost(1);
    let time = by_moves
        .length()
        .map(|moves| moves + extra_for_a_wall * by_moves.walls_crossed());
    time > task.length()
}

/// Whether one ordinary search of a small maze ran out of time or memory. Only a search that
/// repeats itself can do that.
pub fn cannot_finish(finding: &Finding) -> bool {
    let Some(task) = finding.task() else {
        return false;
    };

    let is_one_search = finding.aspect != Aspect::Counts && !reuses(&finding.calls);
    // A loop that never ends in a special case is a slip, and has shown in the smallest mazes.
    let is_slip = is_special(&task) && task.rooms() <= SMALL_ROOMS;
    finding.fault.is_costly() && is_one_search && task.states() <= FEW_STATES && !is_slip
}
