//! Mazes in which a limited number of walls may be crossed.
//!
//! This crate finds shortest paths in such mazes, tests and grades other people's solvers, and
//! generates and draws random mazes.
//!
//! A [`Maze`] is a rectangle of rooms. A room's position is its row and its column, counted from
//! `(0, 0)` at the top left. The number of walls that a path may cross is its *budget*. The
//! assignment calls that `superpowers`, the command `--power`, and a maze file `k`.
//!
//! # Find a path
//!
//! Read a maze from text or [from a file](Maze::read_maze), and search it with one call:
//!
//! ```
//! let maze: powermaze::Maze = ".#.\n...".parse()?;
//!
//! let around = maze.shortest_path((0, 0), (0, 2), 0)?.unwrap();
//! let through = maze.shortest_path((0, 0), (0, 2), 1)?.unwrap();
//! assert_eq!((around.length(), through.length()), (4, 2));
//! # Ok::<(), powermaze::MazeError>(())
//! ```
//!
//! # Write a solver
//!
//! The assignment is to implement two traits, [`IMazeSolver`] and [`IMazeSolverWithPower`]. A
//! solver is given a maze. It returns the length of a shortest path, flags the rooms of that path,
//! and counts the rooms at each length from the start. `Maze` implements both traits, so you can
//! see what yours should do:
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
//! # Test it
//!
//! The [checker](check) tries your solver on many mazes. If it finds a fault, it shrinks the maze and
//! explains what went wrong. Call it from a test:
//!
//! ```no_run
//! # use powermaze::Maze as MySolver;
//! powermaze::check::assert_solver(MySolver::default);
//! ```
//!
//! A [snapshot] records a solver's whole answer to one search as text, for `insta::assert_snapshot!`:
//!
//! ```
//! # use powermaze::Maze as MySolver;
//! use powermaze::{Maze, snapshot::Query};
//!
//! let maze = Maze::sealed(2, 3)?;
//! let query = Query::new(&maze, (0, 0), (1, 2)).power(3).any_path();
//! let snapshot = query.solution(&mut MySolver::default());
//! assert!(snapshot.is_correct(), "{snapshot}");
//! # Ok::<(), powermaze::MazeError>(())
//! ```
//!
//! # Generate a maze
//!
//! A [`Generator`] makes a new maze each time, unless you give it a seed. The result is a
//! [`MazeFile`]: a maze together with its ends and its budget.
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
//! # Where to go next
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
//! Whatever can fail returns a [`MazeError`], which says what was wrong and where.
//!
//! # Features
//!
//! Everything above works with no feature. If you need only the library, set
//! `default-features = false`, and it builds much faster.
//!
//! | Feature | Adds |
//! |---|---|
//! | `cli`, the default | The `powermaze` command, and `png`, `pdf` and `serde` |
//! | `png` | PNG pictures and masks |
//! | `pdf` | PDF pictures and worksheets |
//! | `serde` | `Serialize` and `Deserialize` for mazes, paths and their figures |
//! | `proptest` | Strategies for property tests, in the module `strategy` |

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
mod shrink;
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
#[doc = include_str!("../docs/formats.md")]
#[doc = include_str!("../docs/generating.md")]
#[doc = include_str!("../docs/java.md")]
#[doc = include_str!("../docs/tutorial.md")]
#[doc = include_str!("../README.md")]
struct Manual;
