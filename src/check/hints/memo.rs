//! A depth-first search that avoids its own path, and yet remembers its answers.

use std::collections::HashMap;

use super::sampler::Sample;
use crate::check::mazes::wrong_search::every_order;
use crate::check::report::Cause;
use crate::grid::Direction;
use crate::judge::Task;

const DEPENDS_ON_PATH: Cause = Cause::algorithm(
    "a depth-first search remembers answers that depend on the way in. What it found while \
     avoiding one path does not hold for another.",
);
/// The model calls itself for each room of a path.
const MOST_ROOMS: usize = 200;

/// The forms in which people write it.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Usual,
    KeyLacksPower,
    /// It asks its memory before it asks whether a room is on the path.
    MemoryFirst,
}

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

fn length(task: &Task, form: Form, moves: [Direction; 4]) -> Option<usize> {
    let mut search = Search {
        task,
        form,
        moves,
        path: Vec::new(),
        memory: HashMap::new(),
    };
    search.best_from(task.maze().grid().index(task.start()), task.budget())
}

struct Search<'a> {
    task: &'a Task,
    form: Form,
    moves: [Direction; 4],
    path: Vec<usize>,
    memory: HashMap<(usize, usize), Option<usize>>,
}

impl Search<'_> {
    fn best_from(&mut self, room: usize, power: usize) -> Option<usize> {
        let walls = self.task.maze().grid();
        let key = (
            room,
            if self.form == Form::KeyLacksPower {
                0
            } else {
                power
            },
        );
        let is_on_path = self.path.contains(&room);
        match self.memory.get(&key) {
            _ if room == walls.index(self.task.end()) => return Some(0),
            Some(&known) if !is_on_path || self.form == Form::MemoryFirst => return known,
            _ if is_on_path => return None,
            _ => {}
        }

        self.path.push(room);
        let lengths = self.moves.map(|side| {
            let is_wall = walls.sides(room).has_wall(side);
            let rest = self.best_from(
                walls.neighbor(room, side)?,
                power.checked_sub(is_wall.into())?,
            )?;
            Some(rest + walls.forwards().length(is_wall) as usize)
        });
        self.path.pop();

        let best = lengths.into_iter().flatten().min();
        self.memory.insert(key, best);
        best
    }
}
