//! Reading a solver's route from its flags, and finding where it went wrong.
//!
//! Flags have no order, so `orders.rs` first finds the *orders*: the ways from the start to the end
//! through all the flagged rooms. The *wrong turn* of an order is its first room from which the end
//! can no longer be reached at the right length. A report points at that room only if every order
//! goes wrong there, since we cannot know which order the solver meant.

use std::collections::HashMap;

use super::orders::{Step, Walker, moves_of, orders_of};
use super::task::Task;
use crate::grid::Position;
use crate::maze::Path;

/// What a solver's flags say about the way that it took.
#[derive(Clone, Debug)]
pub struct Route {
    /// The flags as a path, if they have exactly one order.
    pub path: Option<Path>,
    pub turn: Turn,
    /// A right path, if there is one. It follows the solver's path up to the wrong turn.
    pub right_path: Option<Path>,
}

/// The wrong turn, or why there is none to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The flags are right, or there are none, or there is no right path to leave.
    None,
    /// Every order goes wrong in this room.
    Into(Position),
    /// The flags make no way from the start to the end.
    NoOrder,
    /// There are several orders, and they go wrong in different rooms.
    OrdersDisagree,
    /// The search for orders gave up before it could tell.
    TooManyOrders,
}

impl Route {
    /// Works out the route from the rooms that a solver flagged for a task.
    pub fn of(task: &Task, flags: &[Position]) -> Route {
        let orders = orders_of(task, flags);
        let mut route = Route {
            path: orders.only_one().cloned(),
            turn: Turn::None,
            right_path: task.path().cloned(),
        };
        if task.path().is_none() || flags.is_empty() {
            return route;
        }

        match orders.found.first() {
            None if orders.is_complete => route.turn = Turn::NoOrder,
            None => route.turn = Turn::TooManyOrders,
            // The solver's path is as good as the canonical one, so it is the one to show.
            Some(order) if task.has_flags(flags) => route.right_path = Some(order.clone()),
            Some(order) => route.find_wrong_turn(task, flags, order),
        }
        route
    }

    /// Fills in the wrong turn, and a right path that leaves the solver's there. `order` is any one
    /// order of the flags.
    fn find_wrong_turn(&mut self, task: &Task, flags: &[Position], order: &Path) {
        let mut to_end = LengthsToEnd::new(task);
        let right_steps = to_end.right_steps(order);
        let Some(room) = order.rooms().nth(right_steps.len()) else {
            return;
        };

        self.turn = match self.path {
            Some(_) => Turn::Into(room),
            None => turn_of_every_order(task, flags, room, &mut to_end),
        };
        if self.turn == Turn::Into(room) {
            self.right_path = right_path_after(task, &right_steps);
        }
    }
}

/// A right path that starts with these right steps.
fn right_path_after(task: &Task, steps: &[Step]) -> Option<Path> {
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

/// How far each room is from the end, which depends on the superpowers that are left there.
struct LengthsToEnd<'a> {
    task: &'a Task,
    /// For each number of superpowers that was asked about: a search back from the end.
    searches: HashMap<usize, Task>,
}

impl<'a> LengthsToEnd<'a> {
    fn new(task: &'a Task) -> Self {
        LengthsToEnd {
            task,
            searches: HashMap::new(),
        }
    }

    /// Whether, after this step, the end can still be reached at the right length.
    fn is_right(&mut self, step: Step) -> bool {
        let search = self.searches.entry(step.power);
        let search = search.or_insert_with(|| self.task.backwards().with_budget(step.power));
        let best_total = search.lengths()[step.room].map(|rest| step.moves + rest);
        best_total == self.task.length()
    }

    /// The steps of an order that come before its wrong turn.
    fn right_steps(&mut self, order: &Path) -> Vec<Step> {
        let mut here = Step::first(self.task);
        let mut steps = vec![here];
        for &side in order.moves() {
            let Some(next) = here.towards(side, self.task) else {
                break;
            };
            if !self.is_right(next) {
                break;
            }
            steps.push(next);
            here = next;
        }
        steps
    }
}

/// Given that one order goes wrong in `room`, finds out whether all of them do.
fn turn_of_every_order(
    task: &Task,
    flags: &[Position],
    room: Position,
    to_end: &mut LengthsToEnd,
) -> Turn {
    let index = task.maze().grid().index(room);

    // Forbid that wrong turn. Any order that is still found goes wrong somewhere else.
    let others = Walker::new(task, flags).find(1, |from, to| {
        let is_that_turn = to.room == index && to_end.is_right(from) && !to_end.is_right(to);
        !is_that_turn
    });

    if !others.found.is_empty() {
        Turn::OrdersDisagree
    } else if others.is_complete {
        Turn::Into(room)
    } else {
        Turn::TooManyOrders
    }
}
