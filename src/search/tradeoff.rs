//! The trade-off between walls and length: each budget at which the way gets shorter.
//!
//! Each such budget, with its length, is a [`Point`]. In a pruned search from the end, the points are
//! just the useful arrivals at the start: each is later than the one before, and has crossed fewer
//! walls. So one search finds them all, at a cost of up to rooms × budget.
//!
//! If that search gives up, [`by_tolls`] finds the same points a few at a time. The paths of
//! neighbouring points are all nearly the cheapest at one toll, so one [`Sweep`] can keep the search
//! to a strip along them. The toll then goes up for the next few points.

use super::arrival::{Arrival, Visitor};
use super::bands::Bands;
use super::bounds;
use super::patience::{GaveUp, GiveUpIf, without_giving_up};
use super::pruned::{Plan, explore};
use super::query::{Point, Query};
use super::sweep::{Price, Sweep};
use crate::grid::{Length, Walls};

/// Up to this many points cost less in one search than with sweeps.
const FEW_POINTS: u32 = 4;

/// The worth of a wall is averaged over this many of the latest points.
const RECENT_POINTS: usize = 4;

/// The fewer walls a path has, the more steps each of them saves. So the toll for the next points is
/// this many times what a wall saved among the last ones.
const TOLL_GROWTH: f64 = 1.5;

/// The toll to use while too little is known about what a wall saves.
const LEAST_TOLL: f64 = 2.0;

/// Each budget at which the way gets shorter, with that length, the shortest first. `best` is the
/// first of them: the walls and the length of the canonical path.
pub(crate) fn tradeoff(walls: &Walls, query: Query, best: Point) -> Vec<Point> {
    // More walls than the canonical path has gain nothing.
    let query = Query {
        budget: best.walls,
        ..query
    };
    let fewest_walls = Sweep::fewest_walls(walls, query);

    pruned(
        walls,
        query,
        &fewest_walls,
        |_| true,
        &bounds::are_likely_faster,
    )
    .unwrap_or_else(|GaveUp| by_tolls(walls, query, best, &fewest_walls))
}

/// The points within the budget from one pruned search, the shortest first. `fewest_walls` is a sweep
/// that counts walls.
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

/// The visitor that records each arrival at the start.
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
        // It needs enough power for the rest of the way, and to do better than the last point.
        (self.allowed)(arrival)
            && arrival.power >= self.to_spare + self.fewest_walls.cost(arrival.room)
    }

    #[inline(always)]
    fn visit(&mut self, arrival: Arrival) {
        if arrival.room == self.query.start {
            self.points.push(Point {
                walls: self.query.budget - arrival.power,
                length: arrival.length,
            });
            self.to_spare = arrival.power + 1;
        }
    }

    #[inline(always)]
    fn end_step(&mut self, _length: Length) -> bool {
        // Stop once no path can have fewer walls than the last point.
        self.to_spare + self.fewest_walls.cost(self.query.end) > self.query.budget
    }
}

/// Finds all the points with the help of sweeps, given the first.
pub(super) fn by_tolls(
    walls: &Walls,
    query: Query,
    first: Point,
    fewest_walls: &Sweep,
) -> Vec<Point> {
    let least_walls = fewest_walls.cost(query.end);
    let mut points = vec![first];
    loop {
        let last = points[points.len() - 1];
        if last.walls == least_walls {
            return points;
        }

        // The points that are left all have fewer walls than the last one.
        let query = Query {
            budget: last.walls - 1,
            ..query
        };
        if query.budget < least_walls + FEW_POINTS {
            points.extend(without_giving_up(|never| {
                pruned(walls, query, fewest_walls, |_| true, never)
            }));
            return points;
        }

        let toll = (TOLL_GROWTH * worth_of_a_wall(&points)).max(LEAST_TOLL);
        points.extend(next_points(walls, query, fewest_walls, toll, last.length));
    }
}

/// Finds the first few points within the budget, and at least one. None of them is shorter than
/// `least_length`.
fn next_points(
    walls: &Walls,
    query: Query,
    fewest_walls: &Sweep,
    toll: f64,
    least_length: Length,
) -> Vec<Point> {
    let sweep = Sweep::run(walls, query, Price::from_toll(toll));

    // Search a wider and wider strip, until it yields a point.
    let mut slack = toll.ceil() as Length;
    loop {
        let limit = least_length.saturating_add(slack);
        let found = without_giving_up(|never| {
            pruned(
                walls,
                query,
                fewest_walls,
                |arrival| sweep.allows(arrival.room, arrival.length, arrival.power, limit),
                never,
            )
        });

        let certain = certain_points(found, query, &sweep, limit);
        if !certain.is_empty() {
            return certain;
        }
        slack = slack.saturating_mul(2);
    }
}

/// The points from a search of a strip, up to the first that a path outside the strip might beat.
fn certain_points(found: Vec<Point>, query: Query, sweep: &Sweep, limit: Length) -> Vec<Point> {
    let mut certain = Vec::new();
    let mut to_spare = 0;
    for point in found {
        // A point is certain if the strip would have held any path that is as short, and has fewer
        // walls than the point before.
        if !sweep.allows(query.start, point.length, to_spare, limit) {
            break;
        }
        certain.push(point);
        to_spare = query.budget - point.walls + 1;
    }
    certain
}

/// How many steps each wall saved, over the last few points.
fn worth_of_a_wall(points: &[Point]) -> f64 {
    let earlier = points[points.len().saturating_sub(RECENT_POINTS)];
    let last = points[points.len() - 1];
    f64::from(last.length - earlier.length) / f64::from((earlier.walls - last.walls).max(1))
}
