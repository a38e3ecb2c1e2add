//! The `serde` feature: the forms in which a `Maze` and a `MazeFile` are stored.
//!
//! Stored data is a promise. The files in `fixtures/serde/` pin both forms, and a new field must
//! have a default. Every field is always written, so formats without field names work too.

mod file;
mod maze;
