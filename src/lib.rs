//! Mazes in which a limited number of walls may be crossed.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

// The tests share files with outside crates, which call this one by its name.
#[cfg(test)]
extern crate self as powermaze;

pub mod bomb_man;
pub mod check;
pub mod obstacles;
pub mod snapshot;

mod direction;
mod error;
mod file;
mod generate;
mod maze;
mod named;
mod process;
mod render;
mod room;
mod search;
mod text;
mod walls;

pub use direction::{Direction, Position};
pub use error::{MAX_ROOMS, MazeError, ParseError};
pub use file::{Format, MAX_INPUT_BYTES, MazeFile, Reader};
pub use generate::{Algorithm, Generator};
pub use maze::{IMazeSolver, IMazeSolverWithPower, Maze, Path, Reach, Stats, TradeoffPoint};
pub use render::{Image, Picture, Style};
pub use room::Room;
