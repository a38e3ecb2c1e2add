//! Reading a solver's route from its flags, and finding where it went wrong.
//!
//! Flags have no order. Unlike a shortest path, a wrong one may pass beside itself, and then there may
//! be several *orders*: ways from the start to the end through all the flagged rooms. The *wrong turn*
//! of an order is its first room from which the end can no longer be reached at the right length.

use std::collections::HashMap;

use super::task::Task;
use crate::grid::{Direction, Position};
use crate::maze::Path;

/// Finding orders is a hard problem, so each search for them gives up after it has seen this many rooms.
const MOST_WORK: usize = 2_000_000;

/// What a solver's flags say about the way that it took.
#[derive(Clone, Debug)]
pub struct Route {
    /// The flags in order, if they have exactly one.
    pub path: Option<Path>,
    pub turn: Turn,
    /// A right path, if there is one. It stays with the solver's up to the wrong turn.
    pub right_path: Option<Path>,
}

/// The wrong turn, or why there is none to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The flags are right, or there are none, or there is no right path to leave.
    None,
    /// Every order goes wrong in this room.
    Into(Position),
    NoOrder,
    OrdersDisagree,
    TooManyOrders,
}

impl Route {
    pub fn of(task: &Task, flags: &[Position]) -> Route {
        let orders = orders_of(task, flags);
        let mut route = Route {
            path: None,
            turn: Turn::None,
            right_path: task.path().cloned(),
        };
        if orders.is_complete && orders.found.len() == 1 {
            route.path = orders.found.first().cloned();
        }
        if task.path().is_none() || flags.is_empty() {
            return route;
        }
        let Some(order) = orders.found.first() else {
            route.turn = if orders.is_complete {
                Turn::NoOrder
            } else {
                Turn::TooManyOrders
            };
            return route;
        };
        if task.has_flags(flags) {
            route.right_path = Some(order.clone());
            return route;
        }

        let mut to_end = LengthsToEnd::new(task);
        let right_steps = to_end.right_steps(order);
        let Some(room) = order.rooms().nth(right_steps.len()) else {
            return route;
        };
        route.turn = match route.path {
            Some(_) => Turn::Into(room),
            None => turn_of_every_order(task, flags, room, &mut to_end),
        };
        if route.turn == Turn::Into(room) {
            route.right_path = finished(task, &right_steps);
        }
        route
    }
}

/// One room of a way from the start.
#[derive(Clone, Copy)]
struct Step {
    room: usize,
    came_by: Option<Direction>,
    moves: usize,
    /// The superpowers that are left.
    power: usize,
}

impl Step {
    fn first(task: &Task) -> Step {
        Step {
            room: task.maze().grid().index(task.start()),
            came_by: None,
            moves: 0,
            power: task.budget(),
        }
    }

    /// The next step, unless the outer wall or the budget forbids it.
    fn towards(self, side: Direction, task: &Task) -> Option<Step> {
        let walls = task.maze().grid();
        let cost = usize::from(walls.sides(self.room).has_wall(side));
        Some(Step {
            room: walls.neighbor(self.room, side)?,
            came_by: Some(side),
            moves: self.moves + 1,
            power: self.power.checked_sub(cost)?,
        })
    }
}

fn moves_of(steps: &[Step]) -> Vec<Direction> {
    steps.iter().filter_map(|step| step.came_by).collect()
}

/// The right path that starts with these right steps.
fn finished(task: &Task, steps: &[Step]) -> Option<Path> {
    let walls = task.maze().grid();
    let last = steps.last()?;
    let rest = Task::new(
        task.maze().clone(),
        walls.position(last.room),
        task.end(),
        last.power,
    );
    let moves = [&moves_of(steps), rest.path()?.moves()].concat();
    Some(Path::new(walls, task.start(), moves))
}

/// A search back from the end, for each number of superpowers that a step may have left.
struct LengthsToEnd<'a> {
    task: &'a Task,
    searches: HashMap<usize, Task>,
}

impl<'a> LengthsToEnd<'a> {
    fn new(task: &'a Task) -> Self {
        LengthsToEnd {
            task,
            searches: HashMap::new(),
        }
    }

    /// Whether the end can still be reached at the right length.
    fn is_right(&mut self, step: Step) -> bool {
        let search = self.searches.entry(step.power);
        let search = search.or_insert_with(|| self.task.backwards().with_budget(step.power));
        search.lengths()[step.room].map(|rest| step.moves + rest) == self.task.length()
    }

    /// The steps of an order that come before its wrong turn.
    fn right_steps(&mut self, order: &Path) -> Vec<Step> {
        let mut here = Step::first(self.task);
        let mut steps = vec![here];
        for &side in order.moves() {
            match here.towards(side, self.task) {
                Some(next) if self.is_right(next) => here = next,
                _ => break,
            }
            steps.push(here);
        }
        steps
    }
}

/// One order goes wrong in `room`. This looks for an order that does not.
fn turn_of_every_order(
    task: &Task,
    flags: &[Position],
    room: Position,
    to_end: &mut LengthsToEnd,
) -> Turn {
    let index = task.maze().grid().index(room);
    let others = Walker::new(task, flags).find(1, |from, to| {
        to.room != index || !to_end.is_right(from) || to_end.is_right(to)
    });
    if !others.found.is_empty() {
        Turn::OrdersDisagree
    } else if others.is_complete {
        Turn::Into(room)
    } else {
        Turn::TooManyOrders
    }
}

struct Orders {
    found: Vec<Path>,
    /// Whether it is certain that there are no others.
    is_complete: bool,
}

/// Two orders at most, which is enough to know that there are several.
fn orders_of(task: &Task, flags: &[Position]) -> Orders {
    match task.ordered(flags) {
        Some(path) => Orders {
            found: vec![path],
            is_complete: true,
        },
        None => Walker::new(task, flags).find(2, |_, _| true),
    }
}

/// A depth-first search through the flagged rooms.
struct Walker<'a> {
    task: &'a Task,
    flags: usize,
    end: usize,
    /// For each room: whether it is flagged, and not on the way so far.
    is_left: Vec<bool>,
    /// For each room: the number of the last flood that reached it.
    flooded_by: Vec<usize>,
    work: usize,
}

impl<'a> Walker<'a> {
    fn new(task: &'a Task, flags: &[Position]) -> Self {
        let mut is_left = vec![false; task.rooms()];
        // A flag outside the maze is never reached, so such flags have no order.
        for room in flags
            .iter()
            .filter_map(|&room| task.maze().index(room).ok())
        {
            is_left[room] = true;
        }
        Walker {
            task,
            flags: flags.len(),
            end: task.maze().grid().index(task.end()),
            is_left,
            flooded_by: vec![0; task.rooms()],
            work: 0,
        }
    }

    /// Finds up to `most` orders in which every move is allowed.
    fn find(mut self, most: usize, mut allows: impl FnMut(Step, Step) -> bool) -> Orders {
        let first = Step::first(self.task);
        let mut found = Vec::new();
        let mut way: Vec<Step> = Vec::new();
        let mut stack = Vec::new();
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
            for undone in way.drain(step.moves..) {
                self.is_left[undone.room] = true;
            }
            way.push(step);
            self.is_left[step.room] = false;

            if step.room != self.end {
                let choices = self.choices(step);
                stack.extend(choices.into_iter().filter(|&next| allows(step, next)));
            } else if way.len() == self.flags {
                found.push(Path::new(
                    self.task.maze().grid(),
                    self.task.start(),
                    moves_of(&way),
                ));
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
        if choices.len() < 2 {
            return choices;
        }
        if !self.can_finish(step) {
            return Vec::new();
        }

        // A room that is passed by still needs a way in, and a way out unless it is the end.
        let mut cannot_wait = choices.clone();
        cannot_wait.retain(|&next| {
            let ways = self
                .onward(Step {
                    power: step.power,
                    ..next
                })
                .count();
            ways < 1 + usize::from(next.room != self.end)
        });
        choices.retain(|next| cannot_wait.iter().all(|urgent| urgent.room == next.room));
        choices
    }

    /// Whether each room that is left can be reached from here, without going through the end.
    fn can_finish(&mut self, step: Step) -> bool {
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
                    frontier.push(Step {
                        power: step.power,
                        ..next
                    });
                }
            }
        }
        self.work += reached;
        step.moves + 1 + reached == self.flags
    }

    /// The steps into rooms that are left.
    fn onward(&self, step: Step) -> impl Iterator<Item = Step> {
        let steps = Direction::ALL
            .into_iter()
            .filter_map(move |side| step.towards(side, self.task));
        steps.filter(|next| self.is_left[next.room])
    }
}
