//! BombMan: a TopCoder problem from TCCC04.

use super::statement::{Contest, Interface, Rows, Statement};
use crate::error::MazeError;
use crate::grid::Position;
use crate::maze::{IMazeSolverWithPower, Maze};

/// Placing a bomb, waiting for it, and entering the cell.
pub(crate) const WALL_COST: usize = 3;

pub(super) const STATEMENT: Statement = Statement {
    class: "BombMan",
    interface: Interface::OneCall(CONTEST),
};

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
/// For rows of different lengths, any other character, or not exactly one `B` and one `E`.
pub fn shortest_path(maze: &[impl AsRef<str>], bombs: usize) -> Result<Option<usize>, MazeError> {
    let rows: Vec<&str> = maze.iter().map(AsRef::as_ref).collect();
    let (mut start, mut end) = (None, None);
    let mut maze = Maze::from_rows(&rows, |&byte: &u8, (row, col)| {
        let (found, rule) = match byte {
            b'#' | b'.' => return Ok(byte == b'#'),
            b'B' if start.replace((row, col)).is_none() => return Ok(false),
            b'E' if end.replace((row, col)).is_none() => return Ok(false),
            b'B' | b'E' => (
                format!("a second `{}`", char::from(byte)),
                "there must be just one",
            ),
            // Every earlier byte of the row was ASCII, so a character starts here.
            _ => {
                let found = rows[row][col..].chars().next().unwrap_or_default();
                (
                    format!("{found:?}"),
                    "a cell is one of `.`, `#`, `B` and `E`",
                )
            }
        };
        Err(MazeError::BadCell {
            row,
            col,
            found,
            rule,
        })
    })?;
    let (start, end) = (required(start, 'B')?, required(end, 'E')?);
    maze.set_wall_cost(WALL_COST)?;
    maze.path_search_with_power(start.0, start.1, end.0, end.1, bombs)
}

fn required(position: Option<Position>, marker: char) -> Result<Position, MazeError> {
    position.ok_or_else(|| MazeError::invalid(format!("the maze has no `{marker}`, and needs one")))
}
