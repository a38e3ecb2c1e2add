//! What a solver did in one search: its answer, and the rooms that it looked at on the way.

use super::text::length_text;
use crate::check::call::{Answer, Call, searches};
use crate::check::drive::{MOST_LOOKS, Run};
use crate::check::fault::CallError;
use crate::check::task::Task;
use crate::grid::Position;
use crate::maze::Path;
use crate::text::counted;

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub task: Task,
    pub answer: Result<Reply, CallError>,
    /// The counts that it gave afterwards, and the error that ended them, if it was asked.
    pub counts: Vec<Result<i128, CallError>>,
    /// The rooms whose walls it read, in order, if it can report them.
    pub looks: Option<Vec<Position>>,
    /// How many of the looks came before the search, when it was given the maze.
    pub looks_before: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Reply {
    pub length: Option<i128>,
    /// `None` in a problem that has no flags.
    pub flags: Option<Vec<Position>>,
}

impl Attempt {
    /// What the solver did in the last search of a run.
    pub(in crate::check) fn of(calls: &[Call], run: &Run) -> Option<Attempt> {
        let (index, _, task) = searches(calls).next_back()?;
        let answer = match run.answers.get(index) {
            Some(Answer::Path { length, flags }) => Ok(Reply {
                length: *length,
                flags: matches!(calls[index], Call::Search(_)).then(|| flags.clone()),
            }),
            _ => Err(run.error.clone()?),
        };
        let counts = run
            .answers
            .iter()
            .skip(index)
            .filter_map(|answer| match *answer {
                Answer::Count(count) => Some(Ok(count)),
                _ => None,
            });
        // A solver may read the walls when it is given the maze.
        let from = if matches!(calls[index - 1], Call::Initialize { .. }) {
            index - 1
        } else {
            index
        };
        let looks = run
            .looks
            .as_ref()
            .map(|looks| looks.get(from..).unwrap_or_default());
        Some(Attempt {
            task,
            answer,
            counts: counts.chain(run.error.clone().map(Err)).collect(),
            looks: looks.map(<[_]>::concat),
            looks_before: looks.map_or(0, |looks| {
                looks.iter().take(index - from).map(Vec::len).sum()
            }),
        })
    }

    pub fn is_right(&self) -> bool {
        self.answer.as_ref().is_ok_and(|reply| {
            self.task.has_length(reply.length)
                && reply
                    .flags
                    .as_ref()
                    .is_none_or(|flags| self.task.has_flags(flags))
        })
    }

    pub fn flags(&self) -> Option<&[Position]> {
        self.answer.as_ref().ok()?.flags.as_deref()
    }

    /// The flags in order, if they form a path.
    pub fn path(&self) -> Option<Path> {
        self.task.flags(self.flags()?).ordered()
    }

    /// Whether the answer is right, and if not what is wrong, in a sentence.
    pub fn verdict(&self) -> String {
        let right = length_text(self.task.length());
        let reply = match &self.answer {
            Ok(reply) => reply,
            Err(error) => return format!("Failed ({}): {}", error.fault, error.message),
        };
        let crossing = self.path().map_or(String::new(), |path| {
            format!(", crossing {}", counted(path.crossed_walls().len(), "wall"))
        });
        // The counts that follow have a verdict of their own.
        let good = if self.counts.is_empty() {
            "Right"
        } else {
            "The search itself is right"
        };
        match reply.length {
            None if self.is_right() => format!("{good}: there is no path"),
            Some(length) if self.is_right() => format!("{good}: length {length}{crossing}"),
            None if self.task.length().is_none() => {
                "Wrong: there is no path, so no room should be flagged".into()
            }
            length if self.task.has_length(length) => format!(
                "Wrong: the length, {right}, is right, but the flags are not a shortest path within the budget"
            ),
            None => format!("Wrong: it found no path, but there is one of length {right}"),
            Some(length) if self.task.length().is_none() => {
                format!("Wrong: it gave length {length}, but there is no path")
            }
            Some(length) => {
                format!("Wrong: it gave length {length}, but the right length is {right}")
            }
        }
    }

    /// The right path that stays with the solver's for longest, and the room where they part.
    pub fn closest_right_path(&self) -> (Option<Path>, Option<Position>) {
        let (task, right) = (&self.task, self.task.path());
        let Some(own) = self.path().filter(|_| right.is_some()) else {
            // Flags that form no path part from a right one just before the first that is missing.
            let flags = self.flags().unwrap_or_default();
            let shared = right
                .into_iter()
                .flat_map(Path::rooms)
                .take_while(|room| flags.binary_search(room).is_ok());
            return (
                right.cloned(),
                shared.last().filter(|&room| room != task.end()),
            );
        };
        let walls = task.maze().walls();
        // The shortest path that starts with so many of the solver's moves, if it is a right one.
        let following = |moves: usize| {
            let shared = Path::new(walls, task.start(), own.moves()[..moves].to_vec());
            let (here, budget) = (
                shared.rooms().last()?,
                task.budget().checked_sub(shared.crossed_walls().len())?,
            );
            let rest = Task::new(task.maze().clone(), here, task.end(), budget);
            let whole = Path::new(
                walls,
                task.start(),
                [shared.moves(), rest.path()?.moves()].concat(),
            );
            (Some(whole.length()) == task.length()).then_some(whole)
        };
        let all: Vec<usize> = (1..=own.moves().len()).collect();
        let shared = all.partition_point(|&moves| following(moves).is_some());
        (
            following(shared),
            own.rooms().nth(shared).filter(|_| shared < all.len()),
        )
    }

    /// Whether the looks follow the search. They do not if the solver searched a copy of the maze.
    pub fn shows_search(&self) -> bool {
        let (looks, maze) = (self.looks.as_deref().unwrap_or_default(), self.task.maze());
        let rooms = maze.walls().rooms();
        let is_in_reading_order =
            |(index, &room): (usize, &Position)| room == maze.walls().position(index % rooms);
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
            Some(looks) if self.shows_search() => {
                return (looks.len() >= MOST_LOOKS)
                    .then(|| format!("The recording was cut short after {MOST_LOOKS} looks."));
            }
            Some([]) => "The solver read no walls",
            Some(_) => "The solver copied the maze up front and searched its copy",
            None => "This solver does not report which rooms it reads",
        };
        Some(format!("{why}, so there is no search to replay."))
    }
}
