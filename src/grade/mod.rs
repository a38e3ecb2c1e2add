//! Building students' submissions, and turning their reports into marks.
//!
//! [`single`] checks one solver, and [`class`] grades many. Both follow a [`plan`], have
//! [`submission`] build and run the code, and write [`marks`].

pub mod class;
pub mod destinations;
pub mod marks;
pub mod plan;
pub mod scratch;
pub mod single;
pub mod submission;

mod export;
mod gradebook;
mod parallel;
mod platform;
mod student;
