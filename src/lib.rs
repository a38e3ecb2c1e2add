//! Mazes in which a limited number of walls may be crossed.
//!
//! A [`Maze`] is a rectangle of rooms. The number of walls that a path may cross is its *budget*.
//! The assignment calls that `superpowers`, the command `--power`, and a maze file `k`.
//!
//! The assignment's two traits are the heart of the crate. Your solver implements them, and so does
//! `Maze`:
//!
//! ```
//! use powermaze::{IMazeSolver, IMazeSolverWithPower, Maze};
//!
//! let mut solver = Maze::default();
//! solver.initialize("#######\n#   # #\n# # ###\n# # # #\n#######".parse()?);
//! assert_eq!(solver.path_search(1, 0, 1, 2)?, None);
//! assert_eq!(solver.path_search_with_power(1, 0, 1, 2, 1)?, Some(4));
//! assert!(solver.maze().room(1, 2)?.on_path());
//! assert_eq!(solver.num_reachable(1)?, 2);
//! # Ok::<(), powermaze::MazeError>(())
//! ```
//!
//! If you only want an answer, a search is one call:
//!
//! ```
//! let maze: powermaze::Maze = ".#.\n...".parse()?;
//! assert_eq!(maze.shortest_path((0, 0), (0, 2), 1)?.unwrap().length(), 2);
//! # Ok::<(), powermaze::MazeError>(())
//! ```
//!
//! A snapshot test records a solver's whole answer as text, for `insta::assert_snapshot!`:
//!
//! ```
//! use powermaze::{Maze, snapshot::Query};
//!
//! let maze = Maze::sealed(2, 3)?;
//! let snapshot = Query::new(&maze, (0, 0), (1, 2)).power(3).any_path().solution(&mut Maze::default());
//! assert!(snapshot.is_correct(), "{snapshot}");
//! # Ok::<(), powermaze::MazeError>(())
//! ```
//!
//! A generated maze is new each time, unless you give a seed. It knows its own ends and budget:
//!
//! ```
//! use powermaze::{Difficulty, Generator, Style};
//!
//! let level = Generator::new(10, 16).difficulty(Difficulty::Hard).generate()?;
//! println!("{}", level.picture(Style::Box).path(&level.solve()?));
//!
//! let puzzle = Generator::new(6, 6).unique(2).seed(1).generate()?;
//! assert_eq!(puzzle.solve()?.unwrap().length(), 7);
//! # Ok::<(), powermaze::MazeError>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | Write your own solver | [`IMazeSolver`], [`IMazeSolverWithPower`], [`Maze::room`], [`Maze::neighbor`] |
//! | Check it, or snapshot its answers | [`check`], [`snapshot`] |
//! | Read, write and convert files | [`Maze::read_maze`], [`MazeFile`], [`Reader`] |
//! | Make random mazes and puzzles | [`Generator`], [`Difficulty`], [`Mask`] |
//! | Put one in a game | [`Maze::walls`], [`Maze::to_cells`], [`Maze::dead_ends`], [`Reach::farthest`] |
//! | Draw | [`Maze::picture`], [`Maze::image`], [`Maze::heat_map`], [`Maze::to_html`] |
//! | Ask more of a maze | [`Maze::path`], [`Maze::reach`], [`Maze::tradeoff`], [`Maze::stats`] |
//! | Solve the contest problems | [`bomb_man`], [`obstacles`] |
//!
//! The default feature, `cli`, builds the command and turns on `png` and `pdf`, for those pictures,
//! and `serde`, which stores mazes and paths. `proptest` adds strategies for property tests. The rest
//! needs none.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

// The tests share files with outside crates, which call this one by its name.
#[cfg(test)]
extern crate self as powermaze;

#[cfg(feature = "cli")]
mod app;
pub mod check;
mod contest;
mod error;
mod file;
mod generate;
mod grid;
mod judge;
mod maze;
mod named;
mod render;
mod search;
pub mod snapshot;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "proptest")]
pub mod strategy;
mod text;

#[cfg(feature = "cli")]
pub use app::run_command;
pub use contest::{Problem, bomb_man, obstacles};
pub use error::{MazeError, ParseError};
pub use file::{Format, MAX_INPUT_BYTES, MazeFile, Reader};
pub use generate::{Algorithm, Carving, Change, Difficulty, EndPlacement, Generator, Mask};
pub use grid::{Direction, MAX_ROOMS, Position, Room};
pub use maze::{IMazeSolver, IMazeSolverWithPower, Maze, Path, Reach, Stats, TradeoffPoint};
pub use render::{Image, Picture, Style};
#[cfg(feature = "pdf")]
pub use render::{Paper, Worksheet};
pub use text::Message;

/// The manual's Rust examples run as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/generating.md")]
#[doc = include_str!("../docs/java.md")]
#[doc = include_str!("../docs/tutorial.md")]
#[doc = include_str!("../README.md")]
struct Manual;
