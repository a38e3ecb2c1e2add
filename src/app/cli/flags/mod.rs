//! Groups of flags that several commands share, and the parsers of their values.

pub mod checking;
pub mod input;
pub mod maze;
pub mod output;
pub mod picture;
pub mod sheets;
pub mod solver;
pub mod values;
