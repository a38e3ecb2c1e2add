//! Each budget at which the way gets shorter.

use std::cell::Cell;
use std::ops::ControlFlow;

use super::Query;
use super::pruned::{Arrival, explore};
use super::sweep::{Price, Sweep};
use crate::walls::{Length, Walls};

/// Budgets and their lengths, from the least budget that gets through.
///
/// These are just the useful arrivals at one end, in a search from the other: each is later than
/// the last, and has crossed fewer walls.
pub(crate) fn tradeoff(walls: &Walls, query: Query) -> Vec<(u32, Length)> {
    let fewest_walls = Sweep::run(walls, query, Price::WALLS_ONLY);
    let least = fewest_walls.cost(query.end);
    // The next point must have this much power left when it gets to the start.
    let to_spare = Cell::new(0);
    let allowed = |room, _, power| power >= to_spare.get() + fewest_walls.cost(room);

    let mut points = Vec::new();
    explore(
        walls.backwards(),
        query.end,
        query.budget,
        allowed,
        &mut |arrival: Arrival<()>, length| {
            if arrival.room() == query.start {
                let crossed = query.budget - arrival.power();
                points.push((crossed, length));
                to_spare.set(arrival.power() + 1);
                if crossed == least {
                    return ControlFlow::Break(());
                }
            }
            ControlFlow::Continue(())
        },
    );
    points.reverse();
    points
}
