//! What a solver did in one search: its answer, and the rooms that it looked at on the way.

use super::diagnosis::Cause;
use crate::grid::{Direction, Position};
use crate::judge::call::searches;
use crate::judge::{Call, Fault, MOST_LOOKS, Outcome, Run, Task, length_text};
use crate::maze::Path;
use crate::render::pages;
use crate::text::counted;

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub outcome: Outcome,
    /// The rooms whose walls it read, in order, if it can report them.
    pub looks: Option<Vec<Position>>,
    /// How many of the looks came before the search, when it was given the maze.
    pub looks_before: usize,
    /// The checker's guess at the cause of a fault.
    pub cause: Option<Cause>,
    /// What it printed, if that was asked for.
    pub log: String,
}

impl Attempt {
    /// What the solver did in the last search of a run, if there is a search.
    pub fn of(calls: &[Call], run: &Run) -> Option<Attempt> {
        let (search, _, task) = searches(calls).next_back()?;
        // A solver may read the walls when it is given the maze.
        let first = match calls[search - 1] {
            Call::Initialize { .. } => search - 1,
            _ => search,
        };
        let looks = run
            .looks
            .as_ref()
            .map(|looks| looks.get(first..).unwrap_or_default());
        let before_search = looks.unwrap_or_default().iter().take(search - first);

        Some(Attempt {
            outcome: Outcome::of(task, calls, run, first),
            looks: looks.map(<[_]>::concat),
            looks_before: before_search.map(Vec::len).sum(),
            cause: None,
            log: String::new(),
        })
    }

    pub fn task(&self) -> &Task {
        &self.outcome.task
    }

    /// The flags in order, if they form a path.
    pub fn path(&self) -> Option<Path> {
        self.task().path_taken(self.outcome.flags()?)
    }

    /// Whether counts were asked for after the search. They have a verdict of their own.
    pub fn has_counts(&self) -> bool {
        !self.outcome.counts.is_empty() || self.outcome.failed.is_some()
    }

    /// Whether the search is right, and if not what is wrong, in a sentence.
    pub fn verdict(&self) -> String {
        let Some(reply) = &self.outcome.reply else {
            let (_, error) = self
                .outcome
                .failed
                .as_ref()
                .expect("a search is answered, or fails");
            return format!("Failed ({}): {}", error.fault, error.message);
        };
        let good = if self.has_counts() {
            "The search itself is right"
        } else {
            "Right"
        };
        let crossing = self.path().map_or(String::new(), |path| {
            format!(", crossing {}", counted(path.crossed_walls().len(), "wall"))
        });
        let right = length_text(self.task().length());

        match (reply.faults.first(), reply.length) {
            (None, None) => format!("{good}: there is no path"),
            (None, Some(length)) => format!("{good}: length {length}{crossing}"),
            (Some(Fault::WrongFlags), None) => {
                "Wrong: there is no path, so no room should be flagged".into()
            }
            (Some(Fault::WrongFlags), Some(_)) => format!(
                "Wrong: the length, {right}, is right, but the flags are not a shortest path within the budget"
            ),
            (Some(_), None) => {
                format!("Wrong: it found no path, but there is one of length {right}")
            }
            (Some(_), Some(length)) if self.task().path().is_none() => {
                format!("Wrong: it gave length {length}, but there is no path")
            }
            (Some(_), Some(length)) => {
                format!("Wrong: it gave length {length}, but the right length is {right}")
            }
        }
    }

    /// The right path that stays with the solver's for longest, and the solver's wrong turn: its first
    /// room from which the end can no longer be reached at the right length.
    pub fn closest_right_path(&self) -> (Option<Path>, Option<Position>) {
        let (Some(own), Some(_)) = (self.path(), self.task().path()) else {
            return (self.task().path().cloned(), None);
        };
        let all: Vec<usize> = (1..=own.moves().len()).collect();
        let shared =
            all.partition_point(|&moves| self.right_path_from(&own.moves()[..moves]).is_some());
        (
            self.right_path_from(&own.moves()[..shared]),
            own.rooms().nth(shared + 1),
        )
    }

    /// A right path that starts with these moves, if there is one.
    fn right_path_from(&self, moves: &[Direction]) -> Option<Path> {
        let task = self.task();
        let shared = Path::new(task.maze().grid(), task.start(), moves.to_vec());
        let budget = task.budget().checked_sub(shared.crossed_walls().len())?;
        let rest = Task::new(
            task.maze().clone(),
            shared.rooms().last()?,
            task.end(),
            budget,
        );

        let moves = [moves, rest.path()?.moves()].concat();
        let whole = Path::new(task.maze().grid(), task.start(), moves);
        (Some(whole.length()) == task.length()).then_some(whole)
    }

    /// For a solver that visits each room once: the first room of the right path that a shorter way
    /// reaches with fewer superpowers left, and a sentence about it.
    pub fn lost_room(&self) -> Option<(Position, String)> {
        if !self.cause?.loses_later_arrival {
            return None;
        }
        let (task, walls) = (self.task(), self.task().maze().grid());
        let is_late =
            |&[room, _, length]: &[i64; 3]| task.lengths()[room as usize] < Some(length as usize);
        let steps = pages::steps(walls, &self.closest_right_path().0?, task.budget());
        let [room, left, length] = steps.into_iter().find(is_late)?;
        let (row, col) = walls.position(room as usize);
        let sooner = task.with_ends(task.start(), (row, col));
        let sentence = format!(
            "The right path reaches row {row}, column {col} at length {length}, with {} left. Another way \
             gets there at length {}, with {} left. A search that then counts the room as seen loses the right path.",
            counted(left as usize, "superpower"),
            sooner.length()?,
            task.budget() - sooner.walls_crossed(),
        );
        Some(((row, col), sentence))
    }

    /// The ends that a solver left out of the path that it found.
    pub fn unflagged_ends(&self) -> Vec<Position> {
        let mut ends = vec![self.task().start(), self.task().end()];
        match (&self.outcome.reply, self.outcome.flags()) {
            (Some(reply), Some(flags)) if reply.length.is_some() => {
                ends.retain(|end| !flags.contains(end))
            }
            _ => ends.clear(),
        }
        ends
    }

    /// What is known about a wrong answer, and then the guess at its cause.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        for end in self.unflagged_ends() {
            let is_start = end == self.task().start();
            let name = if is_start { "start" } else { "end" };
            remarks.push(format!("The {name} is not flagged."));
        }
        if let (_, Some((row, col))) = self.closest_right_path() {
            remarks.push(format!(
                "The first wrong turn is into row {row}, column {col}. From there, the end cannot \
                 be reached at the right length."
            ));
        }
        remarks.extend(self.lost_room().map(|(_, sentence)| sentence));
        remarks.extend(self.cause.map(|cause| format!("A guess: {}", cause.words)));
        remarks
    }

    /// Whether the looks follow the search. They do not if the solver searched a copy of the maze.
    pub fn shows_search(&self) -> bool {
        let looks = self.looks.as_deref().unwrap_or_default();
        let maze = self.task().maze();
        let rooms = maze.grid().rooms();
        let is_in_reading_order =
            |(index, &room): (usize, &Position)| room == maze.grid().position(index % rooms);
        // In a corridor or a tiny maze, a real search may well go in reading order.
        let only_copied = maze.rows().min(maze.columns()) > 1
            && rooms > 4
            && looks.len() >= rooms.min(MOST_LOOKS)
            && looks.iter().enumerate().all(is_in_reading_order);
        looks.len() > self.looks_before && !only_copied
    }

    /// Why the looks do not show the whole search, if they do not.
    pub fn note_on_looks(&self) -> Option<String> {
        let why = match self.looks.as_deref() {
            None => "This solver does not report which rooms it reads",
            Some([]) => "The solver read no walls",
            Some(looks) if looks.len() >= MOST_LOOKS => {
                return Some(format!(
                    "The recording was cut short after {MOST_LOOKS} looks."
                ));
            }
            Some(looks) if looks.len() == self.looks_before => {
                "The solver read the walls only when it was given the maze"
            }
            Some(_) if self.shows_search() => return None,
            Some(_) => "The solver read every room, row by row",
        };
        Some(format!("{why}, so the replay may not show its search."))
    }
}
