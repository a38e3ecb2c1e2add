//! Calling a solver, and comparing each of its answers with the right one.

use super::text::Snapshot;
use crate::check::flags::Flags;
use crate::check::panics::catch_quietly;
use crate::error::MazeError;
use crate::grid::Position;
use crate::maze::{IMazeSolver, IMazeSolverWithPower, Maze};
use crate::text::visible;

/// Each field is a method of [`Query`](super::Query), and is described there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    pub any_path: bool,
    pub without_counts: bool,
}

pub struct Recorder<'a> {
    pub maze: &'a Maze,
    pub start: Position,
    pub end: Position,
    pub budget: usize,
    pub options: Options,
}

impl Recorder<'_> {
    /// The snapshot of one search. `search` makes the call that `call` names.
    pub fn record<S: IMazeSolver + ?Sized>(
        &self,
        solver: &mut S,
        call: &str,
        search: impl FnOnce(&mut S) -> Result<Option<usize>, MazeError>,
    ) -> Snapshot {
        let mut snapshot = Snapshot::empty();
        let (start, end) = (room(self.start), room(self.end));
        snapshot.add(format!("query: {start} to {end}, budget {}", self.budget));
        if let Err(error) = self.add_answers(solver, call, search, &mut snapshot) {
            snapshot.add_error(error);
        }
        snapshot
    }

    fn add_answers<S: IMazeSolver + ?Sized>(
        &self,
        solver: &mut S,
        call: &str,
        search: impl FnOnce(&mut S) -> Result<Option<usize>, MazeError>,
        snapshot: &mut Snapshot,
    ) -> Result<(), MazeError> {
        let Recorder {
            maze,
            start,
            end,
            budget,
            options,
        } = *self;
        let mut right = Maze::default();
        right.initialize(maze.clone());
        let unsearched = right.clone();
        let right_length = right.path_search_with_power(start.0, start.1, end.0, end.1, budget)?;

        ask("initialize(maze)", || {
            solver.initialize(unsearched);
            Ok(())
        })?;
        let length = ask(call, || search(solver))?;
        let mut rooms = ask("maze()", || Ok(solver.maze().flagged()))?;
        let flags_are_right = Flags {
            maze,
            start,
            end,
            budget,
            rooms: &rooms,
        }
        .are_right(right_length);
        // With no path a solver may flag the start, and that must not change the text.
        if flags_are_right && (options.any_path || right_length.is_none()) {
            rooms = right.flagged();
        }
        let flags = Flags {
            maze,
            start,
            end,
            budget,
            rooms: &rooms,
        };
        let path = flags.ordered();

        snapshot.add(format!("length: {}", or_none(length)));
        if length != right_length {
            snapshot.add_wrong(format!("the length should be {}", or_none(right_length)));
        }
        if let Some(path) = &path {
            snapshot.add(format!("walls crossed: {}", path.crossed_walls().len()));
        }
        // The path is worth showing even if a count fails.
        if !options.without_counts {
            if let Err(error) = add_counts(solver, maze, right.reach()?.counts(), snapshot) {
                snapshot.add_error(error);
            }
        }
        snapshot.add(match &path {
            Some(path) => format!("path: {}", spaced(path.rooms().map(room))),
            None if rooms.is_empty() => "path: none".into(),
            None => format!("flags: {}", spaced(rooms.iter().copied().map(room))),
        });
        if !flags_are_right {
            snapshot.add_wrong("the flags are not a valid shortest path");
        }
        snapshot.add(match right.path_is_unique() {
            Some(false) if options.any_path => {
                "ties: other paths are as short, and any is accepted"
            }
            Some(false) => "ties: other paths are as short, so another correct solver may differ",
            _ => "ties: none",
        });
        snapshot.add(flags.picture());
        Ok(())
    }
}

fn add_counts<S: IMazeSolver + ?Sized>(
    solver: &mut S,
    maze: &Maze,
    right: &[usize],
    snapshot: &mut Snapshot,
) -> Result<(), MazeError> {
    let mut count = |k| {
        ask(format_args!("num_reachable({k})"), || {
            solver.num_reachable(k)
        })
    };
    let mut counts = (0..=right.len())
        .map(&mut count)
        .collect::<Result<Vec<_>, _>>()?;
    // Drop the zeros at the end, but keep the first count.
    counts.truncate(
        counts
            .iter()
            .rposition(|&count| count > 0)
            .map_or(1, |last| last + 1),
    );
    snapshot.add(format!("counts: {}", spaced(&counts)));
    if counts != right {
        snapshot.add_wrong(format!("the counts should be {}", spaced(right)));
        return Ok(());
    }
    // No path has this length. A table with a place for each room fails there.
    let far = maze.walls().rooms().saturating_mul(2 * maze.wall_cost());
    let answer = count(far)?;
    if answer != 0 {
        snapshot.add_wrong(format!("num_reachable({far}) is {answer}, but should be 0"));
    }
    Ok(())
}

/// Makes one call to the solver. An error or a panic comes back with the call's name.
fn ask<T>(
    name: impl std::fmt::Display,
    call: impl FnOnce() -> Result<T, MazeError>,
) -> Result<T, MazeError> {
    let failure = match catch_quietly(call) {
        Ok(Ok(answer)) => return Ok(answer),
        Ok(Err(error)) => format!("returned an error: {error}"),
        Err(panic) => panic,
    };
    Err(MazeError::Other(format!("{name} {}", visible(&failure))))
}

fn room((row, col): Position) -> String {
    format!("{row},{col}")
}

fn or_none(length: Option<usize>) -> String {
    length.map_or("none".into(), |length| length.to_string())
}

fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}
