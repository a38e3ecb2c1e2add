//! Making a random case.

use std::ops::RangeInclusive;

use proptest::collection::SizeRange;
use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::{Reason, TestRunner};

use super::case::Case;
use super::edit::Minimum;
use super::shrink::Shrinker;
use crate::error::MazeError;
use crate::generate::Generator;
use crate::generate::random::Random;
use crate::grid::{Position, Walls, checked_rooms};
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
        if let Err(error) = checked_rooms(*rows.end(), *columns.end()).map_err(MazeError::from) {
            panic!("{error}");
        }
        Cases {
            rows,
            columns,
            budgets: budgets.map(|budgets| at_least(0, budgets, "budgets")),
        }
    }
}

#[track_caller]
fn at_least(least: usize, range: SizeRange, name: &str) -> RangeInclusive<usize> {
    let start = range.start().max(least);
    assert!(
        start < range.end_excl(),
        "the range of {name} has no number from {least} up"
    );
    start..=range.end_incl()
}

impl Strategy for Cases {
    type Tree = Shrinker;
    type Value = Case;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        // The runner's own generator belongs to a crate whose version proptest may change.
        let random = &mut Random::new(draw(proptest::num::u64::ANY, runner)?);
        let size = (
            draw(self.rows.clone(), runner)?,
            draw(self.columns.clone(), runner)?,
        );
        let mut case = Case {
            maze: maze(size, random),
            start: (0, 0),
            end: (0, 0),
            superpowers: 0,
        };
        let mut minimum = Minimum {
            rows: *self.rows.start(),
            columns: *self.columns.start(),
            superpowers: 0,
        };
        if let Some(budgets) = &self.budgets {
            (case.start, case.end) = (room(size, random), room(size, random));
            case.superpowers = draw(budgets.clone(), runner)?;
            minimum.superpowers = *budgets.start();
        }
        Ok(Shrinker::new(case, minimum))
    }
}

/// One value of a strategy.
fn draw<S: Strategy>(strategy: S, runner: &mut TestRunner) -> Result<S::Value, Reason> {
    Ok(strategy.new_tree(runner)?.current())
}

/// Mostly scattered walls, which give ties and closed-off rooms. One maze in four is carved
/// instead, which gives long, winding paths.
fn maze((rows, columns): (usize, usize), random: &mut Random) -> Maze {
    if random.below(4) == 0 {
        let carved = Generator::new(rows, columns).seed(random.word()).generate();
        return carved.expect("the strategy checked the size").into();
    }
    let tenths = random.below(11);
    Maze::from_walls(Walls::from_fn((rows, columns), |_, _| {
        random.below(10) < tenths
    }))
}

fn room((rows, columns): (usize, usize), random: &mut Random) -> Position {
    (random.below(rows), random.below(columns))
}
