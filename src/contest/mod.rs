//! The problems that this crate solves, generates and checks.
//!
//! Each contest problem is one module, with its solver and a [`Contest`] that describes it. The
//! generator, the checker, the starters and the adapters all work from that description.

pub mod bomb_man;
pub mod obstacles;
mod problem;
mod statement;

pub use problem::Problem;
pub(crate) use statement::{Contest, Rows};
