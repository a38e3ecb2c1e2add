//! A solver's whole answer to one query, as text for `insta::assert_snapshot!`.
//!
//! Call the macro in your own test, so that insta files the snapshot under your crate:
//!
//! ```
//! # use powermaze::Maze as MySolver;
//! use powermaze::{Maze, snapshot};
//!
//! let maze: Maze = "#######\n#   # #\n#######".parse()?;
//! let solution = snapshot::solution(&mut MySolver::default(), &maze, (0, 0), (0, 2), 1);
//! insta::assert_snapshot!(solution, @r"
//! query: 0,0 to 0,2, budget 1
//! length: 2
//! walls crossed: 1
//! counts: 1 1 1
//! path: 0,0 0,1 0,2
//! ties: none
//! ########
//! ##S**XE#
//! ########
//! ");
//! # Ok::<(), powermaze::MazeError>(())
//! ```
//!
//! The text has no colour or timing in it, and stays the same in every release.

use std::fmt;

use crate::check::flags::Flags;
use crate::direction::Position;
use crate::error::MazeError;
use crate::maze::{IMazeSolver, IMazeSolverWithPower, Maze};

/// What a solver answered. `Display` shows the query, the length, the walls crossed, the counts and
/// the solver's own path. Lines that start with `wrong:` say where it differs from the right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Snapshot {
    lines: Vec<String>,
}

/// Gives the solver a copy of the maze, searches with superpowers, and asks for every count.
pub fn solution<S: IMazeSolverWithPower + ?Sized>(
    solver: &mut S,
    maze: &Maze,
    start: Position,
    end: Position,
    superpowers: usize,
) -> Snapshot {
    let search =
        |solver: &mut S| solver.path_search_with_power(start.0, start.1, end.0, end.1, superpowers);
    Snapshot::take(solver, Flags { maze, start, end, budget: superpowers, rooms: &[] }, search)
}

/// Like [`solution`], through [`path_search`](IMazeSolver::path_search).
pub fn plain_solution<S: IMazeSolver + ?Sized>(
    solver: &mut S,
    maze: &Maze,
    start: Position,
    end: Position,
) -> Snapshot {
    let search = |solver: &mut S| solver.path_search(start.0, start.1, end.0, end.1);
    Snapshot::take(solver, Flags { maze, start, end, budget: 0, rooms: &[] }, search)
}

impl Snapshot {
    fn take<S: IMazeSolver + ?Sized>(
        solver: &mut S,
        query: Flags<'_>,
        search: impl FnOnce(&mut S) -> Result<Option<usize>, MazeError>,
    ) -> Snapshot {
        let Flags { start, end, budget, .. } = query;
        let mut lines = vec![format!("query: {} to {}, budget {budget}", room(start), room(end))];
        if let Err(error) = describe(solver, query, search, &mut lines) {
            lines.push(format!("error: {error}"));
        }
        Snapshot { lines }
    }
}

impl fmt::Display for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines.join("\n"))
    }
}

fn describe<S: IMazeSolver + ?Sized>(
    solver: &mut S,
    query: Flags<'_>,
    search: impl FnOnce(&mut S) -> Result<Option<usize>, MazeError>,
    lines: &mut Vec<String>,
) -> Result<(), MazeError> {
    let Flags { maze, start, end, budget, .. } = query;
    let mut right = Maze::default();
    right.initialize(maze.clone());
    let unsearched = right.clone();
    let right_length = right.path_search_with_power(start.0, start.1, end.0, end.1, budget)?;

    solver.initialize(unsearched);
    let length = search(solver)?;
    let mut rooms = solver.maze().flagged();
    let flags_are_right = Flags { rooms: &rooms, ..query }.are_right(right_length);
    if flags_are_right && right_length.is_none() {
        rooms.clear(); // Flagging the start is allowed then, and must not change the snapshot.
    }
    let flags = Flags { rooms: &rooms, ..query };
    let path = flags.ordered();

    let or_none = |length: Option<usize>| length.map_or("none".into(), |length| length.to_string());
    lines.push(format!("length: {}", or_none(length)));
    if length != right_length {
        lines.push(format!("wrong: the length should be {}", or_none(right_length)));
    }
    if let Some(path) = &path {
        lines.push(format!("walls crossed: {}", path.crossed_walls().len()));
    }

    let right_counts = right.reach()?.counts();
    let mut counts =
        (0..=right_counts.len()).map(|k| solver.num_reachable(k)).collect::<Result<Vec<_>, _>>()?;
    counts.truncate(counts.iter().rposition(|&count| count > 0).map_or(1, |last| last + 1));
    lines.push(format!("counts: {}", spaced(&counts)));
    if counts != right_counts {
        lines.push(format!("wrong: the counts should be {}", spaced(right_counts)));
    }

    lines.push(match &path {
        Some(path) => format!("path: {}", spaced(path.rooms().map(room))),
        None if rooms.is_empty() => "path: none".into(),
        None => format!("flags: {}", spaced(rooms.iter().copied().map(room))),
    });
    if !flags_are_right {
        lines.push("wrong: the flags are not a valid shortest path".into());
    }
    lines.push(match right.path_is_unique() {
        Some(false) => {
            "ties: other paths are as short, so another correct solver may differ".into()
        }
        _ => "ties: none".into(),
    });
    lines.push(flags.picture());
    Ok(())
}

fn room((row, col): Position) -> String {
    format!("{row},{col}")
}

fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
