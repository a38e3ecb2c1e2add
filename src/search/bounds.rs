//! Finding a path with a large budget, by keeping the pruned search to a strip along that path.
//!
//! 1. **Put a toll on walls.** A [`Sweep`] forgets the budget, and charges extra for each wall. That
//!    is quick, and it gives each room a lower bound on the length of the way from the start to it.
//!    (The method is known as Lagrangian relaxation.)
//! 2. **Find a good toll.** A high toll gives a cheapest path with few walls, and a low toll gives one
//!    with many. The bounds are tightest when that path uses about the budget. [`toll`](super::toll)
//!    makes a first guess, and corrects it after each sweep.
//! 3. **Search within a limit.** Guess that the answer is at most some limit. Run the pruned search
//!    from the end, and drop each arrival whose length, plus its room's bound, is over the limit. If
//!    that finds nothing, raise the limit.
//!
//! No arrival on a path within the limit is ever dropped, so the answer is exact, and the path is the
//! canonical one. A poor toll only costs time.

use super::arrival::Arrival;
use super::patience::Progress;
use super::query::Query;
use super::sweep::Sweep;
use super::toll::{Bracket, first_guess};
use crate::grid::{Length, Walls};

/// With less power in use, a room has so few arrivals that they cost less than the sweeps.
const LEAST_POWER_USED: u32 = 8;

/// More sweeps than this gain less than they cost.
const MOST_SWEEPS: usize = 8;

/// After this many tolls, it is worth a sweep to ask whether there is a path at all.
const SWEEPS_BEFORE_DOUBT: usize = 2;

/// The same, once the limit's slack has grown to this many times its first value.
const SLACK_GROWTH_BEFORE_DOUBT: Length = 8;

/// Whether sweeps are likely to be faster than the rest of this pruned search.
pub(super) fn are_likely_faster(progress: Progress) -> bool {
    // A search that visits most rooms once is faster than any sweep.
    let repeats_itself = progress.arrivals_per_room() >= 2;
    // Sweeps are slow in a corridor. There a step has at most two arrivals for each amount of power.
    let most_in_corridor = 2 * (progress.power_used as usize + 1);

    progress.power_used >= LEAST_POWER_USED
        && repeats_itself
        && progress.arrivals_per_step() >= most_in_corridor
}

/// What the sweeps have shown about the paths for one query.
pub(super) struct Bounds<'a> {
    walls: &'a Walls,
    query: Query,
    /// Of the sweeps so far, the one that gives the best bound.
    best: Sweep,
    /// A sweep that counts only walls. It is made only when there may be no path.
    fewest_walls: Option<Sweep>,
    /// The best tolls so far.
    bracket: Bracket,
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
            if sweeps >= SWEEPS_BEFORE_DOUBT && !bounds.has_path() {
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
        // If a sweep has found a path within the budget, the answer is no longer than that.
        let longest = self.bracket.fitting_length().unwrap_or(Length::MAX);
        // The slack is how far the limit lies above the bound. The true length is usually within a
        // toll of the bound, and a search with a low limit is cheap, so we start below that.
        let first_slack = self.best.price.toll() as Length / 4 + 2;
        let mut slack = first_slack;

        loop {
            let limit = self.shortest().saturating_add(slack).min(longest);
            let found = search(&self, limit);
            if found.is_some() || limit == longest {
                return found;
            }

            if slack / SLACK_GROWTH_BEFORE_DOUBT >= first_slack && !self.has_path() {
                return None;
            }
            slack = slack.saturating_mul(2);
        }
    }

    /// A filter for a search from the end. It allows the arrivals that may lie on a path no longer
    /// than `limit`.
    ///
    /// It also drops an arrival at the start that is later than the limit. That one would prove
    /// nothing, since a shorter path may have been dropped on the way.
    pub fn within(&self, limit: Length) -> impl Fn(Arrival) -> bool {
        move |arrival| {
            arrival.length <= limit
                && self
                    .best
                    .allows(arrival.room, arrival.length, arrival.power, limit)
                && self.may_have_enough_power(arrival.room, arrival.power)
        }
    }

    /// Whether this much power may be enough for the way between the start and a room. Without a
    /// sweep that counts walls, we must suppose so.
    #[inline]
    fn may_have_enough_power(&self, room: usize, power: u32) -> bool {
        self.fewest_walls
            .as_ref()
            .is_none_or(|sweep| sweep.cost(room) <= power)
    }

    /// No path within the budget is shorter than this.
    fn shortest(&self) -> Length {
        self.best.least_length(self.query)
    }

    /// Whether any path fits the budget. That takes a sweep, unless one is known already.
    fn has_path(&mut self) -> bool {
        if self.bracket.fitting_length().is_none() && self.fewest_walls.is_none() {
            self.fewest_walls = Some(Sweep::fewest_walls(self.walls, self.query));
        }
        self.may_have_enough_power(self.query.end, self.query.budget)
    }
}
