//! The bare grid: directions, rooms and walls. It knows nothing of files or searches.
//!
//! [`Walls`] is the main type. It keeps one byte, a [`Sides`], for each room. Users never see it:
//! they get a [`Room`] from a `Maze`. [`lattice`] says where each room and wall goes in a drawing.

mod direction;
pub mod lattice;
mod limits;
mod room;
mod walls;

pub use direction::{Direction, Position};
pub use limits::MAX_ROOMS;
pub(crate) use limits::{PastLimit, checked_rooms};
pub use room::Room;
pub(crate) use room::Sides;
pub(crate) use walls::{Length, Moves, Walls};
