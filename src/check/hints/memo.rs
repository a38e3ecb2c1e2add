//! A depth-first search that avoids its own path, and yet remembers its answers.
//!
//! It is a common wrong solution. What it finds for a room depends on which rooms were on the path at the
//! time, so the remembered answer can be wrong for the next path that gets there.

use std::collections::HashMap;

use super::sample::Sample;
use crate::check::mazes::wrong_search::every_order;
use crate::check::report::Cause;
use crate::grid::Direction;
use crate::judge::Task;

const DEPENDS_ON_PATH: Cause = Cause::algorithm(
    "a depth-first search remembers answers that depend on the way in. What it found while \
     avoiding one path does not hold for another.",
);
/// The model calls itself for each room of a path, so a larger maze could overflow the stack.
const MOST_ROOMS: usize = 200;

/// The forms in which people write it.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// It remembers an answer for each room and power.
    Usual,
    /// It remembers one for each room.
    KeyLacksPower,
    /// It asks its memory before it asks whether a room is on the path.
    MemoryFirst,
}

/// The cause, if some form of this search gives the length of every sample.
pub fn cause(samples: &[Sample]) -> Option<Cause> {
    if samples
        .iter()
        .any(|sample| sample.task.rooms() > MOST_ROOMS)
    {
        return None;
    }

    for form in [Form::Usual, Form::KeyLacksPower, Form::MemoryFirst] {
        for moves in every_order() {
            if samples
                .iter()
                .all(|sample| sample.found(length(&sample.task, form, moves)))
            {
                return Some(DEPENDS_ON_PATH);
            }
        }
    }
    None
}

/// What the search answers, if it tries its moves in this order.
fn length(task: &Task, form: Form, moves: [Direction; 4]) -> Option<usize> {
    let mut search = MemoSearch {
        task,
        form,
        moves,
        path: Vec::new(),
        memory: HashMap::new(),
    };
    search.best_from(task.maze().grid().index(task.start()), task.budget())
}

/// One such search that is under way.
struct MemoSearch<'a> {
    task: &'a Task,
    form: Form,
    moves: [Direction; 4],
    /// The rooms from the start to the current one.
    path: Vec<usize>,
    /// For a room and a power, the least length that it found from there to the end.
    memory: HashMap<(usize, usize), Option<usize>>,
}

impl MemoSearch<'_> {
    /// The least length that it finds from a room to the end.
    fn best_from(&mut self, room: usize, power: usize) -> Option<usize> {
        if room == self.task.maze().grid().index(self.task.end()) {
            return Some(0);
        }

        let key = match self.form {
            Form::KeyLacksPower => (room, 0),
            Form::Usual | Form::MemoryFirst => (room, power),
        };
        let is_on_path = self.path.contains(&room);
        if !is_on_path || self.form == Form::MemoryFirst {
            if let Some(&known) = self.memory.get(&key) {
                return known;
            }
        }
        if is_on_path {
            return None;
        }

        self.path.push(room);
        let lengths = self.moves.map(|side| self.best_by(room, power, side));
        self.path.pop();

        let best = lengths.into_iter().flatten().min();
        self.memory.insert(key, best);
        best
    }

    /// The same, when its first move is to this side.
    fn best_by(&mut self, room: usize, power: usize, side: Direction) -> Option<usize> {
        let walls = self.task.maze().grid();
        let next = walls.neighbor(room, side)?;
        let is_wall = walls.sides(room).has_wall(side);
        let left = power.checked_sub(is_wall.into())?;

        let step = if is_wall {
            self.task.maze().wall_cost()
        } else {
            1
        };
        Some(step + self.best_from(next, left)?)
    }
}
