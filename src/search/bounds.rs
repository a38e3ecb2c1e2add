//! Keeping the pruned search near the shortest path (Lagrangian relaxation).
//!
//! A [`Sweep`] gives each room a lower bound on the length of the way from the start to it. The
//! pruned search then runs from the end with a limit on the length, and drops each arrival that
//! cannot finish within it. No arrival on a path within the limit is dropped, so the answer is the
//! same, path included.
//!
//! A high toll gives a cheapest path with few walls, and a low toll gives one with many. The bound
//! is tightest when that path uses about the budget, so most of this file looks for that toll.

use super::arrival::Arrival;
use super::patience::Progress;
use super::query::Query;
use super::sweep::{Price, Sweep};
use crate::grid::{Length, Walls};

/// With less, a room has so few arrivals that they cost less than the sweeps.
const LEAST_POWER_USED: u32 = 8;

/// More sweeps than this gain less than they cost.
const MOST_SWEEPS: usize = 8;
const MOST_SAMPLES: usize = 3;

/// In random mazes, a wall saves about the square of the moves between two walls, divided by this.
/// It is only a first guess, so a wrong value costs time but changes no answer.
const TOLL_DIVISOR: f64 = 80.0;

/// Whether sweeps are likely to be faster than the rest of this pruned search.
pub(super) fn look_faster(progress: Progress) -> bool {
    // A search that visits most rooms once is faster than any sweep.
    let repeats_itself = progress.arrivals_per_room() >= 2;
    // Sweeps are slow in a corridor. There a step has at most two arrivals for each amount of power.
    let most_in_corridor = 2 * (progress.power_used as usize + 1);
    progress.power_used >= LEAST_POWER_USED
        && repeats_itself
        && progress.arrivals_per_step() >= most_in_corridor
}

pub(super) struct Bounds<'a> {
    walls: &'a Walls,
    query: Query,
    /// Of the sweeps so far, the one that gives the best bound.
    best: Sweep,
    fewest_walls: Option<Sweep>,
    bracket: Bracket,
}

/// The cheapest path at one toll.
#[derive(Clone, Copy, Debug)]
struct Trial {
    toll: f64,
    length: Length,
    walls: u32,
}

impl Trial {
    /// Within a twelfth of the budget, another sweep gains less than it costs.
    fn uses_about(self, budget: f64) -> bool {
        (f64::from(self.walls) - budget).abs() <= 1.0 + budget / 12.0
    }
}

/// The nearest trials on either side of the budget.
#[derive(Default, Debug)]
struct Bracket {
    too_many: Option<Trial>,
    fits: Option<Trial>,
}

impl<'a> Bounds<'a> {
    /// Looks for a good toll. It gives `None` if it learns that there is no path.
    pub fn find(walls: &'a Walls, query: Query) -> Option<Bounds<'a>> {
        let guess = first_guess(walls, query);
        let mut fewest_walls = None;
        if guess.budget_looks_short {
            let sweep = fewest_walls.insert(Sweep::fewest_walls(walls, query));
            if sweep.cost(query.end) > query.budget {
                return None;
            }
        }

        let mut bracket = Bracket::default();
        let best = bracket.try_toll(walls, query, guess.toll);
        let mut bounds = Bounds {
            walls,
            query,
            best,
            fewest_walls,
            bracket,
        };
        for sweeps in 1..MOST_SWEEPS {
            let Some(toll) = bounds.bracket.next_toll(query.budget, bounds.shortest()) else {
                break;
            };
            // After two tolls, it is worth asking whether there is a path at all.
            if sweeps >= 2 && !bounds.has_path() {
                return None;
            }
            let sweep = bounds.bracket.try_toll(walls, query, toll);
            if sweep.least_length(query) > bounds.shortest() {
                bounds.best = sweep;
            }
        }
        Some(bounds)
    }

    /// Calls `search` with a rising limit on the length until it finds a path, if there is one.
    pub fn search_with_rising_limit<T>(
        mut self,
        search: impl Fn(&Bounds, Length) -> Option<T>,
    ) -> Option<T> {
        let longest = self.bracket.fits.map_or(Length::MAX, |trial| trial.length);
        // The true length is usually within a toll of the bound.
        let first_slack = self.best.price.toll() as Length / 4 + 2;
        let mut slack = first_slack;
        loop {
            let limit = self.shortest().saturating_add(slack).min(longest);
            let found = search(&self, limit);
            if found.is_some() || limit == longest {
                return found;
            }
            // After a few failures, it is worth asking whether there is a path at all.
            if slack / 8 >= first_slack && !self.has_path() {
                return None;
            }
            slack = slack.saturating_mul(2);
        }
    }

    /// The filter for a search from the end, for paths no longer than `limit`.
    ///
    /// It also drops an arrival at the start that is later than the limit. That one would prove
    /// nothing, since a shorter path may have been dropped on the way.
    pub fn within(&self, limit: Length) -> impl Fn(Arrival) -> bool {
        move |arrival| {
            let Arrival {
                room,
                length,
                power,
                ..
            } = arrival;
            length <= limit
                && self.best.allows(room, length, power, limit)
                && self
                    .fewest_walls
                    .as_ref()
                    .is_none_or(|sweep| sweep.cost(room) <= power)
        }
    }

    /// No path within the budget is shorter than this.
    fn shortest(&self) -> Length {
        self.best.least_length(self.query)
    }

    /// Whether any path fits the budget. That takes a sweep, unless one is known already.
    fn has_path(&mut self) -> bool {
        if self.bracket.fits.is_none() && self.fewest_walls.is_none() {
            self.fewest_walls = Some(Sweep::fewest_walls(self.walls, self.query));
        }
        let Query { end, budget, .. } = self.query;
        self.fewest_walls
            .as_ref()
            .is_none_or(|sweep| sweep.cost(end) <= budget)
    }
}

struct Guess {
    toll: f64,
    /// Even the highest toll that was tried gave too many walls, so there may be no path.
    budget_looks_short: bool,
}

/// A guess at the best toll. Most mazes are alike all over, so it tries the first quarter of the
/// way with a quarter of the budget. A sweep of that covers about a sixteenth of the rooms.
fn first_guess(walls: &Walls, query: Query) -> Guess {
    // The longer the way between two walls, the more a wall is worth.
    let spacing = walls.moves_between(query.start, query.end) as f64 / f64::from(query.budget + 1);
    let mut toll = spacing * spacing / TOLL_DIVISOR;

    let start = walls.position(query.start);
    let end = walls.position(query.end);
    let end = walls.index(((3 * start.0 + end.0) / 4, (3 * start.1 + end.1) / 4));
    let sample = Query {
        end,
        budget: query.budget / 4,
        ..query
    };
    if walls.is_outside(end) || sample.budget < 2 {
        return Guess {
            toll,
            budget_looks_short: false,
        };
    }
    let mut bracket = Bracket::default();
    for _ in 0..MOST_SAMPLES {
        let sweep = bracket.try_toll(walls, sample, toll);
        let Some(next) = bracket.next_toll(sample.budget, sweep.least_length(sample)) else {
            return Guess {
                toll,
                budget_looks_short: false,
            };
        };
        toll = next;
    }
    Guess {
        toll,
        budget_looks_short: bracket.fits.is_none(),
    }
}

impl Bracket {
    /// Sweeps at this toll, and takes note of the cheapest path, if there is one.
    fn try_toll(&mut self, walls: &Walls, query: Query, toll: f64) -> Sweep {
        let sweep = Sweep::run(walls, query, Price::from_toll(toll));
        if let Some((length, crossed)) = sweep.cheapest_path(walls, query) {
            let trial = Trial {
                toll: sweep.price.toll(),
                length,
                walls: crossed,
            };
            self.add(trial, query.budget);
        }
        sweep
    }

    fn add(&mut self, trial: Trial, budget: u32) {
        if trial.walls > budget {
            if self.too_many.is_none_or(|old| old.toll <= trial.toll) {
                self.too_many = Some(trial);
            }
        } else if self.fits.is_none_or(|old| old.toll >= trial.toll) {
            self.fits = Some(trial);
        }
    }

    /// The toll to try next, or `None` if `bound` is good enough.
    fn next_toll(&self, budget: u32, bound: Length) -> Option<f64> {
        let budget = f64::from(budget);
        if self.fits.is_some_and(|fits| fits.length <= bound)
            || self
                .fits
                .into_iter()
                .chain(self.too_many)
                .any(|trial| trial.uses_about(budget))
        {
            return None;
        }
        match (self.too_many, self.fits) {
            (Some(low), Some(high)) => {
                // Both paths cost the same at this toll. No bound can be better than theirs there.
                let even = (f64::from(high.length) - f64::from(low.length))
                    / f64::from(low.walls - high.walls);
                let best_bound = f64::from(low.length) + even * (f64::from(low.walls) - budget);
                // A gain of two steps is not worth a sweep.
                if best_bound <= f64::from(bound) + 2.0 {
                    return None;
                }
                Some(even)
            }
            (Some(only), None) | (None, Some(only)) => {
                // In most mazes, a toll that is four times as high halves the walls.
                let excess = (f64::from(only.walls) + 1.0) / (budget + 1.0);
                Some(only.toll.max(0.1) * excess * excess)
            }
            (None, None) => None,
        }
    }
}
