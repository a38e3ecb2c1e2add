//! Each budget at which the way gets shorter.
//!
//! These points are the useful arrivals at the start, in a pruned search from the end: each is
//! later than the one before, and has crossed fewer walls. One search finds them all, at a cost of
//! rooms × budget.
//!
//! [`by_tolls`] finds the same points a few at a time. The paths of neighbouring points are all
//! nearly the cheapest at one toll, so one [`Sweep`] keeps the search near those paths.

use std::cell::Cell;
use std::ops::ControlFlow;

use super::arrival::Arrival;
use super::pruned::{TieRule, anywhere, explore};
use super::query::Query;
use super::race::{KeepGoing, Stopped};
use super::sweep::{Price, Sweep};
use crate::grid::{Length, Walls};

/// The walls that a path crosses, and its length.
pub(crate) type Point = (u32, Length);

/// Up to this many points cost less in one search than with sweeps.
const FEW_POINTS: u32 = 4;

/// The points within the budget, the shortest first. `fewest_walls` is a sweep that counts walls.
pub(super) fn pruned(
    walls: &Walls,
    query: Query,
    fewest_walls: &Sweep,
    allowed: impl Fn(usize, Length, u32) -> bool,
    keep_going: KeepGoing,
) -> Result<Vec<Point>, Stopped> {
    // The next point must have this much power left when it gets to the start.
    let to_spare = Cell::new(0);
    let allowed = |room, length, power| {
        allowed(room, length, power) && power >= to_spare.get() + fewest_walls.cost(room)
    };
    let mut points = Vec::new();
    let mut visit = |arrival: Arrival<()>, length| {
        if arrival.room() == query.start {
            let crossed = query.budget - arrival.power();
            points.push((crossed, length));
            to_spare.set(arrival.power() + 1);
            if crossed == fewest_walls.cost(query.end) {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    };
    explore(
        walls.backwards(),
        query.end,
        query.budget,
        TieRule::fastest(walls),
        allowed,
        &mut visit,
        keep_going,
    )?;
    Ok(points)
}

/// The same points, given the first.
pub(super) fn by_tolls(
    walls: &Walls,
    query: Query,
    first: Point,
    fewest_walls: &Sweep,
    keep_going: KeepGoing,
) -> Result<Vec<Point>, Stopped> {
    let least = fewest_walls.cost(query.end);
    let mut points = vec![first];
    loop {
        let (crossed, length) = points[points.len() - 1];
        if crossed == least {
            return Ok(points);
        }
        let query = Query {
            budget: crossed - 1,
            ..query
        };
        if query.budget < least + FEW_POINTS {
            points.extend(pruned(walls, query, fewest_walls, anywhere, keep_going)?);
            return Ok(points);
        }

        // The points to come are worth more than the last ones, so the toll aims ahead.
        let toll = (1.5 * worth_of_a_wall(&points)).max(2.0);
        let sweep = Sweep::run(walls, query, Price::from_toll(toll), keep_going)?;
        let mut slack = toll.ceil() as Length;
        let known = points.len();
        while points.len() == known {
            let limit = length.saturating_add(slack);
            let allowed = |room, length, power| sweep.allows(room, length, power, limit);
            let found = pruned(walls, query, fewest_walls, allowed, keep_going)?;
            // A point is certain if the search would have allowed any path that is as short, and
            // has fewer walls than the point before.
            let mut to_spare = 0;
            for (crossed, length) in found {
                if !allowed(query.start, length, to_spare) {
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
    let (earlier, last) = (
        points[points.len().saturating_sub(4)],
        points[points.len() - 1],
    );
    f64::from(last.1 - earlier.1) / f64::from((earlier.0 - last.0).max(1))
}
