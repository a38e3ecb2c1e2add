//! The `serde` feature: the forms in which mazes, paths and names are stored.
//!
//! Stored data is a promise. The files in `fixtures/serde/` pin the forms, and a new field must
//! have a default. A binary format may have no field names, so it gets the same fields for ever.

mod file;
mod maze;
mod names;
mod path;
