//! Checks that take one line in a `#[test]`.

use super::checker::Checker;
use crate::grid::Position;
use crate::judge::Task;
use crate::maze::{IMazeSolver, IMazeSolverWithPower, Maze};

/// Checks a solver with superpowers. `make` gives a fresh one. To change any setting, use a [`Checker`].
///
/// ```no_run
/// # use powermaze::Maze as MySolver;
/// powermaze::check::assert_solver(MySolver::default);
/// ```
///
/// # Panics
/// With the whole report, unless the solver passes.
#[track_caller]
pub fn assert_solver<S: IMazeSolverWithPower + 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
) {
    Checker::new().run(make).assert_passed();
}

/// Like [`assert_solver`], for a solver that has only [`IMazeSolver`].
///
/// # Panics
/// With the whole report, unless the solver passes.
#[track_caller]
pub fn assert_plain_solver<S: IMazeSolver + 'static>(make: impl Fn() -> S + Send + Sync + 'static) {
    Checker::new().run_plain(make).assert_passed();
}

/// Checks that a maze's flags are a right answer to this search. Any one shortest path is right. If there
/// is no path, only the start may be flagged.
///
/// ```
/// use powermaze::{IMazeSolver, Maze, check};
///
/// let mut maze = Maze::open(2, 2)?;
/// maze.path_search(0, 0, 1, 1)?;
/// check::assert_flags(&maze, (0, 0), (1, 1), 0);
/// # Ok::<(), powermaze::MazeError>(())
/// ```
///
/// # Panics
/// With a picture of the flags if they are wrong, or if an end is not in the maze.
#[track_caller]
pub fn assert_flags(maze: &Maze, start: Position, end: Position, superpowers: usize) {
    let task = match Task::checked(maze, start, end, superpowers) {
        Ok(task) => task,
        Err(error) => panic!("{error}"),
    };

    let rooms = maze.flagged();
    assert!(
        task.has_flags(&rooms),
        "the flags {rooms:?} are not a shortest path\n{}",
        task.picture(&rooms)
    );
}

/// Checks a solution to LeetCode 1293.
///
/// ```
/// fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 {
///     // Put your own here.
/// #   let grid: Vec<Vec<u8>> = grid.iter().map(|row| row.iter().map(|&cell| cell as u8).collect()).collect();
/// #   powermaze::obstacles::shortest_path(&grid, k as usize).unwrap().map_or(-1, |length| length as i32)
/// }
/// powermaze::check::assert_obstacles(shortest_path);
/// ```
///
/// # Panics
/// With the whole report, unless the solution passes.
#[track_caller]
pub fn assert_obstacles(shortest_path: impl Fn(Vec<Vec<i32>>, i32) -> i32 + Send + Sync + 'static) {
    Checker::new().run_obstacles(shortest_path).assert_passed();
}

/// Checks a solution to BombMan.
///
/// ```
/// fn shortest_path(maze: Vec<String>, bombs: i32) -> i32 {
///     // Put your own here.
/// #   powermaze::bomb_man::shortest_path(&maze, bombs as usize).unwrap().map_or(-1, |time| time as i32)
/// }
/// powermaze::check::assert_bomb_man(shortest_path);
/// ```
///
/// # Panics
/// With the whole report, unless the solution passes.
#[track_caller]
pub fn assert_bomb_man(shortest_path: impl Fn(Vec<String>, i32) -> i32 + Send + Sync + 'static) {
    Checker::new().run_bomb_man(shortest_path).assert_passed();
}
