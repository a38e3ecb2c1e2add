//! Choosing the toll that gives [`bounds`](super::bounds) the tightest bound.
//!
//! The best toll is one whose cheapest path crosses about as many walls as the budget allows. If a
//! sweep's path has too many walls, the toll must go up, and if it has too few, down. Each try
//! costs a sweep of the maze, so we make the first guess from a small sample, and stop when we are
//! close.
//!
//! The numbers in this file affect only the speed. Any toll gives the right answer.

use super::query::Query;
use super::sweep::{Price, Sweep};
use crate::grid::{Length, Walls};

/// In random mazes, a wall saves about the square of the moves between two walls, divided by this.
const TOLL_DIVISOR: f64 = 80.0;

/// The most sweeps of the sample that a first guess may take.
const MOST_SAMPLES: usize = 3;

/// A sample with a smaller budget says too little about what a wall is worth.
const LEAST_SAMPLE_BUDGET: u32 = 2;

/// Raising the bound by this many steps, or fewer, is not worth a sweep.
const SMALL_GAIN: f64 = 2.0;

/// A toll is corrected by multiplying it, so one of 0 is first raised to this.
const LEAST_TOLL: f64 = 0.1;

/// The toll to begin with.
pub(super) struct Guess {
    pub toll: f64,
    /// Even the highest toll that was tried gave too many walls, so there may be no path.
    pub budget_looks_short: bool,
}

/// Guesses the best toll, from a formula and then from a few sweeps of a sample.
pub(super) fn first_guess(walls: &Walls, query: Query) -> Guess {
    // The longer the way between two walls, the more a wall is worth.
    let spacing = walls.moves_between(query.start, query.end) as f64 / f64::from(query.budget + 1);
    let mut guess = Guess {
        toll: spacing * spacing / TOLL_DIVISOR,
        budget_looks_short: false,
    };
    let Some(sample) = first_quarter(walls, query) else {
        return guess;
    };

    let mut bracket = Bracket::default();
    for _ in 0..MOST_SAMPLES {
        let sweep = bracket.try_toll(walls, sample, guess.toll);
        match bracket.next_toll(sample.budget, sweep.least_length(sample)) {
            Some(toll) => guess.toll = toll,
            None => return guess,
        }
    }

    guess.budget_looks_short = bracket.fits.is_none();
    guess
}

/// A sample of a query: the first quarter of the way, with a quarter of the budget. Most mazes are
/// alike all over, and a sweep of this covers only about a sixteenth of the rooms.
fn first_quarter(walls: &Walls, query: Query) -> Option<Query> {
    let (start_row, start_col) = walls.position(query.start);
    let (end_row, end_col) = walls.position(query.end);
    let end = walls.index(((3 * start_row + end_row) / 4, (3 * start_col + end_col) / 4));
    let budget = query.budget / 4;

    if walls.is_outside(end) || budget < LEAST_SAMPLE_BUDGET {
        return None;
    }
    Some(Query {
        end,
        budget,
        ..query
    })
}

/// A toll that was tried, with the length and the walls of its cheapest path.
#[derive(Clone, Copy, Debug)]
struct Trial {
    toll: f64,
    length: Length,
    walls: u32,
}

impl Trial {
    /// Whether the path's walls are within a twelfth of the budget. Another sweep would then gain
    /// less than it costs.
    fn uses_about(self, budget: f64) -> bool {
        (f64::from(self.walls) - budget).abs() <= 1.0 + budget / 12.0
    }
}

/// The nearest trials on either side of the budget. The best toll lies between theirs.
#[derive(Default, Debug)]
pub(super) struct Bracket {
    /// The highest toll whose path crosses too many walls.
    too_many: Option<Trial>,
    /// The lowest toll whose path fits the budget.
    fits: Option<Trial>,
}

impl Bracket {
    /// Sweeps at this toll, and takes note of the cheapest path, if there is one.
    pub fn try_toll(&mut self, walls: &Walls, query: Query, toll: f64) -> Sweep {
        let sweep = Sweep::run(walls, query, Price::from_toll(toll));
        if let Some(path) = sweep.cheapest_path(walls, query) {
            let trial = Trial {
                toll: sweep.price.toll(),
                length: path.length,
                walls: path.walls,
            };
            self.add(trial, query.budget);
        }
        sweep
    }

    /// Keeps a trial if it is the nearest yet on its side of the budget.
    fn add(&mut self, trial: Trial, budget: u32) {
        if trial.walls > budget {
            if self.too_many.is_none_or(|old| old.toll <= trial.toll) {
                self.too_many = Some(trial);
            }
        } else if self.fits.is_none_or(|old| old.toll >= trial.toll) {
            self.fits = Some(trial);
        }
    }

    /// The length of a path that is known to fit the budget, if a sweep has found one.
    pub fn fitting_length(&self) -> Option<Length> {
        self.fits.map(|trial| trial.length)
    }

    /// The toll to try next, or `None` if it is not worth trying another. `bound` is the best lower
    /// bound so far on the length of the answer.
    pub fn next_toll(&self, budget: u32, bound: Length) -> Option<f64> {
        let budget = f64::from(budget);
        let bound_is_exact = self.fitting_length().is_some_and(|length| length <= bound);
        let mut trials = self.fits.into_iter().chain(self.too_many);
        if bound_is_exact || trials.any(|trial| trial.uses_about(budget)) {
            return None;
        }

        match (self.too_many, self.fits) {
            (Some(low), Some(high)) => toll_between(low, high, budget, bound),
            (Some(only), None) | (None, Some(only)) => {
                // In most mazes, a toll that is four times as high halves the walls.
                let excess = (f64::from(only.walls) + 1.0) / (budget + 1.0);
                Some(only.toll.max(LEAST_TOLL) * excess * excess)
            }
            (None, None) => None,
        }
    }
}

/// The toll at which the paths of a too low and a too high toll cost the same, unless it cannot
/// improve much on `bound`.
fn toll_between(low: Trial, high: Trial, budget: f64, bound: Length) -> Option<f64> {
    let steps_saved = f64::from(high.length) - f64::from(low.length);
    let toll = steps_saved / f64::from(low.walls - high.walls);

    // The cheapest path at any toll costs no more than these two, so no bound is better than this.
    let best_bound = f64::from(low.length) + toll * (f64::from(low.walls) - budget);
    if best_bound <= f64::from(bound) + SMALL_GAIN {
        return None;
    }
    Some(toll)
}
