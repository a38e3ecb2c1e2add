//! Strategies for property tests with [`proptest`]. They need the feature `proptest`.
//!
//! A failing maze shrinks to a few rooms, by losing rows, columns and walls, and prints as a picture.
//!
//! ```
//! # use powermaze::Maze as MySolver;
//! use powermaze::strategy::queries;
//! use proptest::prelude::*;
//!
//! proptest!(|(case in queries(1..=8, 1..=8, 0..=3))| {
//!     let snapshot = case.query().solution(&mut MySolver::default());
//!     prop_assert!(snapshot.is_correct(), "{}", snapshot);
//! });
//! ```

// `random` makes a `case`. If it fails, `shrinker` tries the `steps` on it one by one.
mod case;
mod random;
mod shrinker;
mod steps;

pub use case::Case;

use proptest::collection::SizeRange;
use proptest::strategy::Strategy;

use crate::maze::Maze;
use random::Cases;

/// Mazes with thin walls, from wide open to sealed, whose sizes lie in these ranges.
///
/// A range may be `1..9`, `1..=8` or a single number. A maze has at least one row and one column,
/// even if a range starts at 0. Shrinking stays within the ranges.
///
/// ```
/// use powermaze::Maze;
/// use powermaze::strategy::mazes;
/// use proptest::prelude::*;
///
/// proptest!(|(maze in mazes(1..=6, 4))| {
///     prop_assert_eq!(maze.rooms().count(), maze.rows() * 4);
/// });
/// ```
///
/// # Panics
/// If a range is empty, or allows a maze of more than [`MAX_ROOMS`](crate::MAX_ROOMS).
#[track_caller]
pub fn mazes(
    rows: impl Into<SizeRange>,
    columns: impl Into<SizeRange>,
) -> impl Strategy<Value = Maze> + Clone {
    Cases::new(rows.into(), columns.into(), None).prop_map(|case| case.maze)
}

/// [`mazes`], each with a start, an end, and a number of superpowers from `budgets`.
///
/// The start may be the end, and there may be no path.
///
/// ```
/// use powermaze::strategy::queries;
/// use proptest::prelude::*;
///
/// proptest!(|(case in queries(1..=6, 1..=6, 1..=3))| {
///     prop_assert!(case.start.0 < case.maze.rows());
///     prop_assert!((1..=3).contains(&case.superpowers));
/// });
/// ```
///
/// # Panics
/// As for [`mazes`].
#[track_caller]
pub fn queries(
    rows: impl Into<SizeRange>,
    columns: impl Into<SizeRange>,
    budgets: impl Into<SizeRange>,
) -> impl Strategy<Value = Case> + Clone {
    Cases::new(rows.into(), columns.into(), Some(budgets.into()))
}

/// The examples on the manual's page about testing run as tests. One of them needs this feature.
#[cfg(doctest)]
#[doc = include_str!("../../docs/testing.md")]
struct Manual;
