//! What all commands need from the machine: `names` says what a file is from its name, `read` lists
//! and reads files within limits, and `parallel` spreads work over the cores.

pub mod names;
pub mod parallel;
pub mod read;
