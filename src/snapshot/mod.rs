//! A solver's whole answer to one query, as text for `insta::assert_snapshot!`.
//!
//! Call the macro in your own test, so that insta files the snapshot under your crate:
//!
//! ```
//! # use powermaze::Maze as MySolver;
//! use powermaze::{Maze, snapshot};
//!
//! let maze: Maze = "#######\n#   # #\n#######".parse()?;
//! let query = snapshot::Query::new(&maze, (0, 0), (0, 2)).power(1).any_path();
//! let solution = query.solution(&mut MySolver::default());
//! insta::assert_snapshot!(solution, @r"
//! query: 0,0 to 0,2, budget 1
//! length: 2
//! walls crossed: 1
//! counts: 1 1 1
//! path: 0,0 0,1 0,2
//! ties: none
//! ########
//! ##S**XE#
//! ########
//! ");
//! assert!(solution.is_correct(), "{solution}");
//! # Ok::<(), powermaze::MazeError>(())
//! ```
//!
//! Keep the two assertions in that order. Then insta shows any change as a diff, and a wrong answer
//! still fails the test if someone has accepted its snapshot.
//!
//! The text has no colour or timing in it. That of a right answer stays the same in every release.
//! The wording for a wrong answer may change.

// `query.rs` calls the solver, `record.rs` turns its answers into lines, and `text.rs` holds them.
mod query;
mod record;
mod text;

pub(crate) use query::lengths_to_count;
pub use query::{Query, plain_solution, solution};
#[cfg(feature = "cli")]
pub(crate) use record::ShownPath;
pub use text::Snapshot;
