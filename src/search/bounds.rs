//! Confining the exact search with tolls (Lagrangian relaxation).
//!
//! A high toll gives a cheapest path with few walls, and a low one a path with many. The toll at
//! which that path uses about the budget gives a very tight bound. The exact search then runs with
//! a limit on the length, and drops each arrival that the bound says cannot finish within it. No
//! arrival on a path within the limit is dropped, so the answer is the same, path included.

use std::thread;

use super::Query;
use super::sweep::{Price, Sweep};
use crate::walls::{Length, Walls};

/// More rounds than this gain less than they cost.
const MOST_ROUNDS: usize = 6;
const HIGHEST_TOLL: f64 = 1e8;
/// Below this, a sweep is over before a thread has started.
const ROOMS_FOR_A_THREAD: usize = 20_000;

pub(super) struct Bounds {
    query: Query,
    /// The two sweeps that give the best bounds.
    sweeps: Vec<Sweep>,
    fewest_walls: Option<Sweep>,
    /// The length of a path that is known to fit the budget.
    longest: Length,
}

/// What one toll led to.
#[derive(Clone, Copy, Debug)]
struct Trial {
    toll: f64,
    length: Length,
    walls: u32,
}

/// The nearest trials on either side of the budget.
#[derive(Default, Debug)]
struct Bracket {
    too_many: Option<Trial>,
    fits: Option<Trial>,
}

impl Bounds {
    /// Looks for a good toll. It gives `None` if it learns that there is no path.
    pub fn find(walls: &Walls, query: Query) -> Option<Bounds> {
        let mut bounds =
            Bounds { query, sweeps: Vec::new(), fewest_walls: None, longest: Length::MAX };
        let mut bracket = Bracket::default();
        // The longer the way between two walls, the more one is worth. Mazes that branch a lot
        // need about the first of these tolls, and winding ones the second.
        let spacing =
            walls.moves_between(query.start, query.end) as f64 / f64::from(query.budget.max(1));
        let mut prices = [200.0, 30.0].map(|share| price(spacing * spacing / share));

        for _ in 0..MOST_ROUNDS {
            for sweep in sweep_both(walls, query, prices) {
                if !sweep.allows(query.end, Length::MAX, query.budget) {
                    return None;
                } else if sweep.price == Price::WALLS_ONLY {
                    bounds.fewest_walls = Some(sweep);
                    continue;
                }
                if let Some((length, walls)) = sweep.cheapest_path(walls, query) {
                    let toll = f64::from(sweep.price.toll) / f64::from(sweep.price.step);
                    bracket.add(Trial { toll, length, walls }, query.budget);
                }
                bounds.sweeps.push(sweep);
            }
            bounds.sweeps.sort_by_key(|sweep| std::cmp::Reverse(sweep.least_length(query)));
            bounds.sweeps.truncate(2);
            bounds.longest = bracket.fits.map_or(Length::MAX, |trial| trial.length);

            let known_to_fit = bracket.fits.is_some() || bounds.fewest_walls.is_some();
            let next = bracket.next_tolls(query.budget, bounds.shortest());
            prices = match next.map(|tolls| tolls.map(price)) {
                next if !known_to_fit => {
                    [next.map_or(prices[1], |next| next[1]), Price::WALLS_ONLY]
                }
                Some(next) => next,
                None => break,
            };
        }
        Some(bounds)
    }

    /// Calls `search(limit)` with a rising limit until it finds a path. There is one, so it will.
    pub fn tighten<T>(&self, mut search: impl FnMut(Length) -> Option<T>) -> Option<T> {
        // The true length is usually within a toll of the bound.
        let Price { step, toll } = self.sweeps[0].price;
        let mut slack = toll / step / 4 + 2;
        loop {
            let limit = self.shortest().saturating_add(slack).min(self.longest);
            let found = search(limit);
            if found.is_some() || limit == self.longest {
                return found;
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
            length <= limit && sweeps.all(|sweep| sweep.allows(room, limit - length, power))
        }
    }

    fn shortest(&self) -> Length {
        self.sweeps[0].least_length(self.query)
    }
}

impl Bracket {
    fn add(&mut self, trial: Trial, budget: u32) {
        if trial.walls > budget {
            self.too_many = self.too_many.filter(|old| old.toll > trial.toll).or(Some(trial));
        } else {
            self.fits = self.fits.filter(|old| old.toll < trial.toll).or(Some(trial));
        }
    }

    /// Two tolls to try next, or `None` if the bound is good enough.
    fn next_tolls(&self, budget: u32, bound: Length) -> Option<[f64; 2]> {
        let budget = f64::from(budget);
        let excess = |trial: Trial| (f64::from(trial.walls) + 1.0) / (budget + 1.0);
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
                // In most mazes the walls fall as a power of the toll.
                let share = excess(low).ln() / (excess(low) / excess(high)).ln();
                let guess = low.toll.max(0.1) * (high.toll / low.toll.max(0.1)).powf(share);
                (best_bound > f64::from(bound) + 2.0).then_some([guess, even])
            }
            (Some(only), None) | (None, Some(only)) => {
                let factor = excess(only).powf(1.5);
                // Where walls hardly answer to the toll, only a bold step brackets the budget.
                let factors = [factor, if factor > 1.0 { 3.0 * factor } else { factor / 3.0 }];
                (only.toll < HIGHEST_TOLL)
                    .then(|| factors.map(|factor| only.toll.max(0.1) * factor))
            }
            (None, None) => None,
        }
    }
}

/// A toll in steps, to the nearest eighth where it is small.
fn price(toll: f64) -> Price {
    let step = if toll < 8.0 { 8 } else { 1 };
    Price { step, toll: (toll.min(HIGHEST_TOLL) * f64::from(step)).round() as u32 }
}

/// Two sweeps, on two cores where that pays.
fn sweep_both(walls: &Walls, query: Query, [first, second]: [Price; 2]) -> [Sweep; 2] {
    let sweep = |price| Sweep::run(walls, query, price);
    thread::scope(|scope| {
        let spawn = || thread::Builder::new().spawn_scoped(scope, move || sweep(second)).ok();
        let helper = (walls.rooms() >= ROOMS_FOR_A_THREAD).then(spawn).flatten();
        [
            sweep(first),
            helper.and_then(|helper| helper.join().ok()).unwrap_or_else(|| sweep(second)),
        ]
    })
}
