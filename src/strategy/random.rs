//! Making a random case.

use std::ops::RangeInclusive;

use proptest::collection::SizeRange;
use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::{Reason, TestRunner};

use super::case::Case;
use super::shrinker::Shrinker;
use super::steps::Minimum;
use crate::error::MazeError;
use crate::generate::Generator;
use crate::generate::random::Random;
use crate::grid::{Position, Walls, checked_rooms};
use crate::judge::Task;
use crate::maze::Maze;

/// One maze in so many is carved, which gives long, winding paths. The others have scattered walls,
/// which give ties and closed-off rooms.
const ONE_CARVED_IN: usize = 4;

/// The strategy for cases within some ranges.
#[derive(Clone, Debug)]
pub struct Cases {
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
    /// `None` if only the maze is wanted. The search is then fixed, so it needs no shrinking.
    budgets: Option<RangeInclusive<usize>>,
}

impl Cases {
    /// # Panics
    /// If a range is empty, or allows a maze that is too large.
    #[track_caller]
    pub fn new(rows: SizeRange, columns: SizeRange, budgets: Option<SizeRange>) -> Cases {
        let rows = at_least(1, rows, "rows");
        let columns = at_least(1, columns, "columns");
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

/// The numbers of a range from `least` up. If there are none, it panics, and calls the range `name`.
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
        let rows = draw(self.rows.clone(), runner)?;
        let columns = draw(self.columns.clone(), runner)?;
        let maze = random_maze((rows, columns), random);

        let task = match &self.budgets {
            Some(budgets) => {
                let start = random_room(&maze, random);
                let end = random_room(&maze, random);
                Task::new(maze, start, end, draw(budgets.clone(), runner)?)
            }
            None => Task::new(maze, (0, 0), (0, 0), 0),
        };
        let minimum = Minimum {
            rows: *self.rows.start(),
            columns: *self.columns.start(),
            budget: self.budgets.as_ref().map_or(0, |budgets| *budgets.start()),
        };
        Ok(Shrinker::new(task, minimum))
    }
}

/// One value of a strategy.
fn draw<S: Strategy>(strategy: S, runner: &mut TestRunner) -> Result<S::Value, Reason> {
    Ok(strategy.new_tree(runner)?.current())
}

/// A carved maze, or scattered walls of any density.
fn random_maze((rows, columns): (usize, usize), random: &mut Random) -> Maze {
    if random.below(ONE_CARVED_IN) == 0 {
        let carved = Generator::new(rows, columns).seed(random.word()).generate();
        return carved.expect("the strategy checked the size").into();
    }

    // From no walls at all to every wall, in tenths.
    let tenths = random.below(11);
    Maze::from_walls(Walls::from_fn((rows, columns), |_, _| {
        random.below(10) < tenths
    }))
}

fn random_room(maze: &Maze, random: &mut Random) -> Position {
    (random.below(maze.rows()), random.below(maze.columns()))
}
