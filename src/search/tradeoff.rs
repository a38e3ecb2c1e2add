//! Each budget at which the way gets shorter.
//!
//! These points are the useful arrivals at the start, in a pruned search from the end: each is
//! later than the one before, and has crossed fewer walls. One search finds them all, at a cost of
//! rooms × budget.
//!
//! [`by_tolls`] finds the same points a few at a time. The paths of neighbouring points are all
//! nearly the cheapest at one toll, so one [`Sweep`] keeps the search near those paths.

use super::arrival::{Arrival, Visitor};
use super::bands::Bands;
use super::bounds;
use super::patience::{GaveUp, GiveUpIf, to_the_end};
use super::pruned::{Plan, explore};
use super::query::Query;
use super::sweep::{Price, Sweep};
use crate::grid::{Length, Walls};

/// The walls that a path crosses, and its length.
pub(crate) type Point = (u32, Length);

/// Up to this many points cost less in one search than with sweeps.
const FEW_POINTS: u32 = 4;

/// Each budget at which the way gets shorter, with that length, the shortest first. `best` is the
/// first of them: the walls and the length of the canonical path.
pub(crate) fn tradeoff(walls: &Walls, query: Query, best: Point) -> Vec<Point> {
    let query = Query {
        budget: best.0,
        ..query
    };
    let fewest_walls = Sweep::fewest_walls(walls, query);
    pruned(walls, query, &fewest_walls, |_| true, &bounds::look_faster)
        .unwrap_or_else(|GaveUp| by_tolls(walls, query, best, &fewest_walls))
}

/// The points within the budget, the shortest first. `fewest_walls` is a sweep that counts walls.
pub(super) fn pruned(
    walls: &Walls,
    query: Query,
    fewest_walls: &Sweep,
    allowed: impl Fn(Arrival) -> bool,
    give_up_if: GiveUpIf,
) -> Result<Vec<Point>, GaveUp> {
    let mut finder = PointFinder {
        query,
        fewest_walls,
        allowed,
        to_spare: 0,
        points: Vec::new(),
    };
    explore(
        Plan::from_end(walls, query, Bands::ONLY_ONE),
        &mut finder,
        give_up_if,
    )?;
    Ok(finder.points)
}

struct PointFinder<'a, Allowed> {
    query: Query,
    fewest_walls: &'a Sweep,
    allowed: Allowed,
    /// The next point must have this much power left when it gets to the start.
    to_spare: u32,
    points: Vec<Point>,
}

impl<Allowed: Fn(Arrival) -> bool> Visitor for PointFinder<'_, Allowed> {
    #[inline(always)]
    fn allows(&self, arrival: Arrival) -> bool {
        (self.allowed)(arrival)
            && arrival.power >= self.to_spare + self.fewest_walls.cost(arrival.room)
    }

    #[inline(always)]
    fn visit(&mut self, arrival: Arrival) {
        if arrival.room == self.query.start {
            self.points
                .push((self.query.budget - arrival.power, arrival.length));
            self.to_spare = arrival.power + 1;
        }
    }

    #[inline(always)]
    fn end_step(&mut self, _length: Length) -> bool {
        // No path has fewer walls than the last point.
        self.to_spare + self.fewest_walls.cost(self.query.end) > self.query.budget
    }
}

/// The same points, given the first.
pub(super) fn by_tolls(
    walls: &Walls,
    query: Query,
    first: Point,
    fewest_walls: &Sweep,
) -> Vec<Point> {
    let least = fewest_walls.cost(query.end);
    let mut points = vec![first];
    loop {
        let (crossed, length) = points[points.len() - 1];
        if crossed == least {
            return points;
        }
        let query = Query {
            budget: crossed - 1,
            ..query
        };
        if query.budget < least + FEW_POINTS {
            points.extend(to_the_end(|never| {
                pruned(walls, query, fewest_walls, |_| true, never)
            }));
            return points;
        }

        // The points to come are worth more than the last ones, so the toll aims ahead.
        let toll = (1.5 * worth_of_a_wall(&points)).max(2.0);
        let sweep = Sweep::run(walls, query, Price::from_toll(toll));
        let mut slack = toll.ceil() as Length;
        let known = points.len();
        while points.len() == known {
            let limit = length.saturating_add(slack);
            let allowed =
                |arrival: Arrival| sweep.allows(arrival.room, arrival.length, arrival.power, limit);
            let found = to_the_end(|never| pruned(walls, query, fewest_walls, allowed, never));
            // A point is certain if the search would have allowed any path that is as short, and
            // has fewer walls than the point before.
            let mut to_spare = 0;
            for (crossed, length) in found {
                if !sweep.allows(query.start, length, to_spare, limit) {
                    break;
                }
                points.push((crossed, length));
                to_spare = query.budget - crossed + 1;
            }
            slack = slack.saturating_mul(2);
        }
    }
}

/// How many steps each wall saved, over the last few points.
fn worth_of_a_wall(points: &[Point]) -> f64 {
    let earlier = points[points.len().saturating_sub(4)];
    let last = points[points.len() - 1];
    f64::from(last.1 - earlier.1) / f64::from((earlier.0 - last.0).max(1))
}
