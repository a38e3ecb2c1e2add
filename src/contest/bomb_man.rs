//! BombMan: a TopCoder problem from TCCC04.
//!
//! BombMan must get from `B` to the exit `E` in the least time. He has a few bombs, and each can blow
//! up one wall. [`shortest_path`] solves it.

use super::statement::{Contest, Interface, Rows, Statement};
use crate::error::MazeError;
use crate::grid::Position;
use crate::maze::{IMazeSolverWithPower, Maze};

/// One time unit each for placing a bomb, waiting for it, and entering the cell.
pub(crate) const WALL_COST: usize = 3;

pub(super) const STATEMENT: Statement = Statement {
    class: "BombMan",
    interface: Interface::OneCall(CONTEST),
};

/// The limits are those of the published problem. They bind the checker, but not [`shortest_path`].
const CONTEST: Contest = Contest {
    parameters: ["maze", "bombs"],
    rows: Rows::Strings,
    wall_cost: WALL_COST,
    longest_side: 50,
    budgets: |_| 0..=100,
    limits: "grids of whole cells with sides from 1 to 50, one `B` and one `E`, and 0 to 100 bombs",
    // TopCoder starts a process for each test, and many solutions rely on globals that start as 0.
    shares_process: false,
    examples: &[(1, 8), (2, -1), (4, 17), (3, 76)],
};

/// The least time from `B` to `E`, or `None` where TopCoder answers -1.
///
/// Entering a `.` takes 1 time unit. Entering a `#` takes 3, and one of the bombs.
///
/// ```
/// let maze = ["B.#.E"];
/// assert_eq!(powermaze::bomb_man::shortest_path(&maze, 0)?, None);
/// assert_eq!(powermaze::bomb_man::shortest_path(&maze, 1)?, Some(6));
/// # Ok::<(), powermaze::MazeError>(())
/// ```
///
/// # Errors
/// - [`MazeError::BadCell`] for any other character, or a second `B` or `E`.
/// - [`MazeError::Invalid`] if there is no `B` or no `E`.
/// - [`MazeError::UnevenRows`] or [`MazeError::BadSize`] if the rows do not make a rectangle of an
///   allowed size.
pub fn shortest_path(maze: &[impl AsRef<str>], bombs: usize) -> Result<Option<usize>, MazeError> {
    let rows: Vec<&str> = maze.iter().map(AsRef::as_ref).collect();
    let mut ends = Ends::default();
    let mut maze = Maze::from_rows(&rows, |&byte: &u8, (row, col)| match byte {
        b'#' => Ok(true),
        b'.' => Ok(false),
        b'B' | b'E' => {
            ends.mark(char::from(byte), (row, col))?;
            Ok(false)
        }
        _ => Err(unknown_cell(rows[row], (row, col))),
    })?;

    let start = required(ends.start, 'B')?;
    let end = required(ends.end, 'E')?;
    maze.set_wall_cost(WALL_COST)?;
    maze.path_search_with_power(start.0, start.1, end.0, end.1, bombs)
}

/// Where `B` and `E` are, once they have been seen.
#[derive(Default)]
struct Ends {
    start: Option<Position>,
    end: Option<Position>,
}

impl Ends {
    /// Records a `B` or an `E`. It is an error if that marker has been seen before.
    fn mark(&mut self, marker: char, (row, col): Position) -> Result<(), MazeError> {
        let place = if marker == 'B' {
            &mut self.start
        } else {
            &mut self.end
        };
        if place.is_some() {
            return Err(MazeError::BadCell {
                row,
                col,
                found: format!("a second `{marker}`"),
                rule: "there must be just one",
            });
        }

        *place = Some((row, col));
        Ok(())
    }
}

/// The error for the first character of a line that is no kind of cell.
fn unknown_cell(line: &str, (row, col): Position) -> MazeError {
    // `col` counts bytes. Every earlier byte of the line was ASCII, so a character starts here.
    let found = line[col..].chars().next().unwrap_or_default();
    MazeError::BadCell {
        row,
        col,
        found: format!("{found:?}"),
        rule: "a cell is one of `.`, `#`, `B` and `E`",
    }
}

/// The position of a marker, or an error if the maze has none.
fn required(position: Option<Position>, marker: char) -> Result<Position, MazeError> {
    position.ok_or_else(|| MazeError::invalid(format!("the maze has no `{marker}`, and needs one")))
}
