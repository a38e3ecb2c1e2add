//! Keeping the pruned search near the shortest path (Lagrangian relaxation).
//!
//! A [`Sweep`] gives each room a lower bound on the length of the way from the start to it. The
//! pruned search then runs from the end with a limit on the length, and drops each arrival that
//! cannot finish within it. No arrival on a path within the limit is dropped, so the answer is the
//! same, path included.
//!
//! A high toll gives a cheapest path with few walls, and a low toll gives one with many. The bound
//! is tightest when that path uses about the budget, so most of this file looks for that toll.

use super::query::Query;
use super::race::{KeepGoing, Stopped};
use super::sweep::{Price, Sweep};
use crate::grid::{Length, Walls};

/// More sweeps than this gain less than they cost.
const MOST_SWEEPS: usize = 8;
const MOST_SAMPLES: usize = 3;

pub(super) struct Bounds<'a> {
    walls: &'a Walls,
    query: Query,
    /// The two sweeps that give the best bounds, the best first.
    sweeps: Vec<Sweep>,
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
    fn of(sweep: &Sweep, walls: &Walls, query: Query) -> Option<Trial> {
        let (length, walls) = sweep.cheapest_path(walls, query)?;
        Some(Trial {
            toll: sweep.price.toll(),
            length,
            walls,
        })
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
    pub fn find(
        walls: &'a Walls,
        query: Query,
        keep_going: KeepGoing,
    ) -> Result<Option<Bounds<'a>>, Stopped> {
        let mut bounds = Bounds {
            walls,
            query,
            sweeps: Vec::new(),
            fewest_walls: None,
            bracket: Bracket::default(),
        };
        let mut toll = first_toll(walls, query, keep_going)?;
        for round in 0..MOST_SWEEPS {
            let sweep = Sweep::run(walls, query, Price::from_toll(toll), keep_going)?;
            if let Some(trial) = Trial::of(&sweep, walls, query) {
                bounds.bracket.add(trial, query.budget);
            }
            bounds.sweeps.push(sweep);
            bounds
                .sweeps
                .sort_by_key(|sweep| std::cmp::Reverse(sweep.least_length(query)));
            bounds.sweeps.truncate(2);

            let Some(next) = bounds.bracket.next_toll(query.budget, bounds.shortest()) else {
                break;
            };
            if round > 0 && !bounds.has_path(keep_going)? {
                return Ok(None);
            }
            toll = next;
        }
        Ok(Some(bounds))
    }

    /// Calls `search` with a rising limit on the length until it finds a path, if there is one.
    pub fn search_with_rising_limit<T>(
        mut self,
        keep_going: KeepGoing,
        search: impl Fn(&Bounds, Length) -> Result<Option<T>, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        let longest = self.bracket.fits.map_or(Length::MAX, |trial| trial.length);
        // The true length is usually within a toll of the bound.
        let first_slack = self.sweeps[0].price.toll() as Length / 4 + 2;
        let mut slack = first_slack;
        loop {
            let limit = self.shortest().saturating_add(slack).min(longest);
            let found = search(&self, limit)?;
            if found.is_some() || limit == longest {
                return Ok(found);
            }
            // After a few failures, it is worth asking whether there is a path at all.
            if slack / 8 >= first_slack && !self.has_path(keep_going)? {
                return Ok(None);
            }
            slack = slack.saturating_mul(2);
        }
    }

    /// The filter for a search from the end, for paths no longer than `limit`.
    ///
    /// It also drops an arrival at the start that is later than the limit. That one would prove
    /// nothing, since a shorter path may have been dropped on the way.
    pub fn within(&self, limit: Length) -> impl Fn(usize, Length, u32) -> bool {
        move |room, length, power| {
            let mut sweeps = self.sweeps.iter().chain(&self.fewest_walls);
            length <= limit && sweeps.all(|sweep| sweep.allows(room, length, power, limit))
        }
    }

    /// No path within the budget is shorter than this.
    fn shortest(&self) -> Length {
        self.sweeps[0].least_length(self.query)
    }

    /// Whether any path fits the budget. That takes a sweep, unless one is known already.
    fn has_path(&mut self, keep_going: KeepGoing) -> Result<bool, Stopped> {
        if self.bracket.fits.is_none() && self.fewest_walls.is_none() {
            let sweep = Sweep::run(self.walls, self.query, Price::WALLS_ONLY, keep_going)?;
            self.fewest_walls = Some(sweep);
        }
        let Query { end, budget, .. } = self.query;
        Ok(self
            .fewest_walls
            .as_ref()
            .is_none_or(|sweep| sweep.cost(end) <= budget))
    }
}

/// A guess at the best toll. Most mazes are alike all over, so it tries the first quarter of the
/// way with a quarter of the budget. A sweep of that covers about a sixteenth of the rooms.
fn first_toll(walls: &Walls, query: Query, keep_going: KeepGoing) -> Result<f64, Stopped> {
    // The longer the way between two walls, the more a wall is worth.
    let spacing = walls.moves_between(query.start, query.end) as f64 / f64::from(query.budget + 1);
    let mut toll = spacing * spacing / 80.0;

    let (start, end) = (walls.position(query.start), walls.position(query.end));
    let end = walls.index(((3 * start.0 + end.0) / 4, (3 * start.1 + end.1) / 4));
    let sample = Query {
        end,
        budget: query.budget / 4,
        ..query
    };
    if walls.is_outside(end) || sample.budget < 2 {
        return Ok(toll);
    }
    let mut bracket = Bracket::default();
    for _ in 0..MOST_SAMPLES {
        let sweep = Sweep::run(walls, sample, Price::from_toll(toll), keep_going)?;
        let Some(trial) = Trial::of(&sweep, walls, sample) else {
            break;
        };
        bracket.add(trial, sample.budget);
        let Some(next) = bracket.next_toll(sample.budget, sweep.least_length(sample)) else {
            break;
        };
        toll = next;
    }
    Ok(toll)
}

impl Bracket {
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
        let close = |trial: Trial| (f64::from(trial.walls) - budget).abs() <= 1.0 + budget / 12.0;
        if self.fits.is_some_and(|fits| fits.length <= bound)
            || self.fits.into_iter().chain(self.too_many).any(close)
        {
            return None;
        }
        match (self.too_many, self.fits) {
            (Some(low), Some(high)) => {
                // Both paths cost the same at this toll. No bound can be better than theirs there.
                let even = (f64::from(high.length) - f64::from(low.length))
                    / f64::from(low.walls - high.walls);
                let best_bound = f64::from(low.length) + even * (f64::from(low.walls) - budget);
                (best_bound > f64::from(bound) + 2.0).then_some(even)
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
