//! Building students' submissions, and turning their reports into marks.

pub mod marks;
pub mod scratch;
pub mod submission;
