//! Mazes in which a limited number of walls may be crossed.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod bomb_man;
pub mod obstacles;

mod direction;
mod error;
mod maze;
mod named;
mod room;
mod search;
mod text;
mod walls;

pub use direction::{Direction, Position};
pub use error::{MAX_ROOMS, MazeError, ParseError};
pub use maze::{IMazeSolver, IMazeSolverWithPower, Maze, Path, Reach};
pub use room::Room;
