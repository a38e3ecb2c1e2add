//! What every part needs from the machine: the names of files, their content, and the cores.

pub mod names;
pub mod parallel;
pub mod read;
