//! Putting a solver's flagged rooms in order.
//!
//! An *order* is a way from the start to the end that enters each flagged room once, and no other
//! room. The flags of a shortest path have one order, which is easy to find. A wrong path may pass
//! beside itself, and then its flags can have several. Finding those is the Hamiltonian path
//! problem, so we use a depth-first search that drops hopeless ways early, and limit its work.

use super::task::Task;
use crate::grid::{Direction, Position};
use crate::maze::Path;

/// A search for orders gives up after it has looked at this many rooms, so a report never hangs.
const MOST_WORK: usize = 2_000_000;

/// One room of a way from the start.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub room: usize,
    /// The move into this room. The start has none.
    came_by: Option<Direction>,
    /// The number of moves from the start.
    pub moves: usize,
    /// The superpowers that are left.
    pub power: usize,
}

impl Step {
    /// Standing at the start, with the whole budget.
    pub fn first(task: &Task) -> Step {
        Step {
            room: task.maze().grid().index(task.start()),
            came_by: None,
            moves: 0,
            power: task.budget(),
        }
    }

    /// The next step, unless the outer wall or the budget forbids it.
    pub fn towards(self, side: Direction, task: &Task) -> Option<Step> {
        let walls = task.maze().grid();
        let cost = usize::from(walls.sides(self.room).has_wall(side));
        Some(Step {
            room: walls.neighbor(self.room, side)?,
            came_by: Some(side),
            moves: self.moves + 1,
            power: self.power.checked_sub(cost)?,
        })
    }

    fn with_power(self, power: usize) -> Step {
        Step { power, ..self }
    }
}

/// The moves that lead through these steps.
pub(super) fn moves_of(steps: &[Step]) -> Vec<Direction> {
    steps.iter().filter_map(|step| step.came_by).collect()
}

/// The result of a search for orders.
pub(super) struct Orders {
    pub found: Vec<Path>,
    /// Whether it is certain that there are no others.
    pub is_complete: bool,
}

impl Orders {
    /// The order, if it is certain that there is exactly one.
    pub fn only_one(&self) -> Option<&Path> {
        match &self.found[..] {
            [order] if self.is_complete => Some(order),
            _ => None,
        }
    }
}

/// Finds at most two orders of the flags, which is enough to know that there are several.
pub(super) fn orders_of(task: &Task, flags: &[Position]) -> Orders {
    // `ordered` finds the shortest way through flagged rooms, and gives it only if it takes in all of
    // them. That way has no short cut, and another order would need one, so we look no further.
    match task.ordered(flags) {
        Some(path) => Orders {
            found: vec![path],
            is_complete: true,
        },
        None => Walker::new(task, flags).find(2, |_, _| true),
    }
}

/// A depth-first search through the flagged rooms.
pub(super) struct Walker<'a> {
    task: &'a Task,
    flag_count: usize,
    end: usize,
    /// For each room: whether it is flagged, and not on the way so far.
    is_left: Vec<bool>,
    /// For each room: the number of the last flood fill that reached it. With a new number for each
    /// fill, this table never has to be cleared.
    flooded_by: Vec<usize>,
    /// How many rooms have been looked at.
    work: usize,
}

impl<'a> Walker<'a> {
    pub fn new(task: &'a Task, flags: &[Position]) -> Self {
        let mut is_left = vec![false; task.rooms()];
        for &flag in flags {
            // A flag outside the maze is counted but never reached, so no order will be found.
            if let Ok(room) = task.maze().index(flag) {
                is_left[room] = true;
            }
        }

        Walker {
            task,
            flag_count: flags.len(),
            end: task.maze().grid().index(task.end()),
            is_left,
            flooded_by: vec![0; task.rooms()],
            work: 0,
        }
    }

    /// Finds up to `most` orders. It makes a move only if `allows(from, to)` is true.
    pub fn find(mut self, most: usize, mut allows: impl FnMut(Step, Step) -> bool) -> Orders {
        let first = Step::first(self.task);
        let mut found = Vec::new();
        let mut way: Vec<Step> = Vec::new();
        let mut stack = Vec::new();
        // An order must include both ends.
        if self.is_left[first.room] && self.is_left[self.end] {
            stack.push(first);
        }

        while let Some(step) = stack.pop() {
            self.work += 1;
            if self.work > MOST_WORK || found.len() == most {
                return Orders {
                    found,
                    is_complete: false,
                };
            }

            // Go back to the room that this step leaves from, and then take it.
            for undone in way.drain(step.moves..) {
                self.is_left[undone.room] = true;
            }
            way.push(step);
            self.is_left[step.room] = false;

            if step.room != self.end {
                let choices = self.choices(step);
                stack.extend(choices.into_iter().filter(|&next| allows(step, next)));
            } else if way.len() == self.flag_count {
                let walls = self.task.maze().grid();
                found.push(Path::new(walls, self.task.start(), moves_of(&way)));
            }
        }

        Orders {
            found,
            is_complete: true,
        }
    }

    /// The next steps that may still lead through all the flags.
    fn choices(&mut self, step: Step) -> Vec<Step> {
        let mut choices: Vec<Step> = self.onward(step).collect();
        // The tests below are slow, and are worth making only at a fork.
        if choices.len() < 2 {
            return choices;
        }
        if !self.can_finish(step) {
            return Vec::new();
        }

        // If one room cannot wait, we must go there. If two cannot, no choice is left. A room that waits
        // is entered from another side, so it is judged without the power that this move would spend.
        let mut urgent = choices.clone();
        urgent.retain(|next| !self.can_wait(next.with_power(step.power)));
        choices.retain(|next| urgent.iter().all(|urgent| urgent.room == next.room));
        choices
    }

    /// Whether a room could still be visited later, if we pass it by now. It then needs another way
    /// in, and also a way out unless it is the end.
    fn can_wait(&self, step: Step) -> bool {
        let ways_needed = if step.room == self.end { 1 } else { 2 };
        self.onward(step).count() >= ways_needed
    }

    /// Whether each room that is left can be reached from here, without going through the end.
    fn can_finish(&mut self, step: Step) -> bool {
        // The work only grows, so no earlier flood fill has had this number.
        let flood = self.work;
        let mut reached = 0;
        let mut frontier = vec![step];

        while let Some(here) = frontier.pop() {
            for side in Direction::ALL {
                let Some(next) = here.towards(side, self.task) else {
                    continue;
                };
                if !self.is_left[next.room] || self.flooded_by[next.room] == flood {
                    continue;
                }

                self.flooded_by[next.room] = flood;
                reached += 1;
                if next.room != self.end {
                    // The fill spends no power, so it never rules out a room that can be reached.
                    frontier.push(next.with_power(step.power));
                }
            }
        }

        self.work += reached;
        let rooms_so_far = step.moves + 1;
        rooms_so_far + reached == self.flag_count
    }

    /// The steps from this one into rooms that are left.
    fn onward(&self, step: Step) -> impl Iterator<Item = Step> {
        Direction::ALL
            .into_iter()
            .filter_map(move |side| step.towards(side, self.task))
            .filter(|next| self.is_left[next.room])
    }
}
