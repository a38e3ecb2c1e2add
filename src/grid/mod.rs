//! The bare grid: directions, rooms and walls. It knows nothing of flags, files or searches.

pub mod cut;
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
