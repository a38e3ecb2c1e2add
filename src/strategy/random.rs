//! Making a random case.

use std::ops::RangeInclusive;

use proptest::collection::SizeRange;
use proptest::prelude::Rng;
use proptest::strategy::{NewTree, Strategy};
use proptest::test_runner::TestRunner;

use super::case::{Case, build_maze};
use super::edit::Minimum;
use super::shrink::Shrinker;
use crate::direction::Position;
use crate::error::checked_rooms;
use crate::generate::Generator;
use crate::maze::Maze;

#[derive(Clone, Debug)]
pub struct Cases {
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
    /// `None` if only the maze is wanted. The search is then fixed, so it needs no shrinking.
    budgets: Option<RangeInclusive<usize>>,
}

impl Cases {
    #[track_caller]
    pub fn new(rows: SizeRange, columns: SizeRange, budgets: Option<SizeRange>) -> Cases {
        let (rows, columns) = (at_least(1, rows, "rows"), at_least(1, columns, "columns"));
        if let Err(error) = checked_rooms(*rows.end(), *columns.end()) {
            panic!("{error}");
        }
        Cases { rows, columns, budgets: budgets.map(|budgets| at_least(0, budgets, "budgets")) }
    }
}

#[track_caller]
fn at_least(least: usize, range: SizeRange, name: &str) -> RangeInclusive<usize> {
    let start = range.start().max(least);
    assert!(start < range.end_excl(), "the range of {name} has no number from {least} up");
    start..=range.end_incl()
}

impl Strategy for Cases {
    type Tree = Shrinker;
    type Value = Case;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let rng = runner.rng();
        let size = (rng.random_range(self.rows.clone()), rng.random_range(self.columns.clone()));
        let mut case = Case { maze: maze(size, rng), start: (0, 0), end: (0, 0), superpowers: 0 };
        let mut minimum =
            Minimum { rows: *self.rows.start(), columns: *self.columns.start(), superpowers: 0 };
        if let Some(budgets) = &self.budgets {
            (case.start, case.end) = (room(size, rng), room(size, rng));
            case.superpowers = rng.random_range(budgets.clone());
            minimum.superpowers = *budgets.start();
        }
        Ok(Shrinker::new(case, minimum))
    }
}

/// Mostly scattered walls, which give ties and closed-off rooms. One maze in four is carved
/// instead, which gives long, winding paths.
fn maze((rows, columns): (usize, usize), rng: &mut impl Rng) -> Maze {
    if rng.random_ratio(1, 4) {
        let carved = Generator::new(rows, columns).seed(rng.random()).generate();
        return carved.expect("the strategy checked the size").into();
    }
    let tenths = rng.random_range(0..=10);
    build_maze((rows, columns), |_, _| rng.random_ratio(tenths, 10))
}

fn room((rows, columns): (usize, usize), rng: &mut impl Rng) -> Position {
    (rng.random_range(0..rows), rng.random_range(0..columns))
}
