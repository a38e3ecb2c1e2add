//! The `serde` feature: the forms in which mazes, paths and names are stored.
//!
//! Each type has a private twin here, such as `StoredMaze`, whose fields are the stored form. So a
//! type's own fields can change, and data is checked before it becomes a value of that type.
//!
//! What users have stored must always load again. The files in `fixtures/serde/` pin the forms, and a
//! new field must have a default. A binary format may store fields by position and not by name, so
//! its fields can never change.

mod file;
mod maze;
mod names;
mod path;
