//! Lengths and paths over bare walls.
//!
//! Start reading at [`textbook`], and then [`pruned`]. Each of them alone answers every question.
//! The other searches give the same answers faster in most large mazes, and this file lets each of
//! them race the pruned search.

mod arrival;
mod blocks;
mod bounds;
mod by_length;
mod direct;
mod lengths;
mod pruned;
mod query;
mod race;
mod sweep;
#[cfg(test)]
mod tests;
pub(crate) mod textbook;
mod ties;
mod tradeoff;
mod trail;

pub(crate) use by_length::{RoomsByLength, UNREACHED};
pub(crate) use query::Query;

use crate::grid::{Direction, Length, Walls};
use bounds::Bounds;
use pruned::anywhere;
use race::{KeepGoing, Stopped, alone, race};
use sweep::{Price, Sweep};
use tradeoff::Point;
use trail::{Outline, TrailSize};

/// Up to this budget the pruned search is as fast as any, so it runs alone.
const SMALL_BUDGET: u32 = 4;

/// The answer of whichever search finishes first.
fn first_of<T: Send + Sync>(
    budget: u32,
    pruned: impl FnOnce(KeepGoing) -> Result<T, Stopped>,
    fast: impl Fn(KeepGoing) -> Result<T, Stopped> + Sync,
) -> T {
    if budget <= SMALL_BUDGET {
        alone(pruned)
    } else {
        race(pruned, fast)
    }
}

/// The moves of the canonical path, or `None` if there is no path within the budget.
pub(crate) fn shortest_path(walls: &Walls, query: Query) -> Option<Vec<Direction>> {
    if query.start == query.end {
        return Some(Vec::new());
    }
    // Both searches keep a trail at once. The bounded one has fewer arrivals, so it gets fewer links.
    let outline = first_of(
        query.budget,
        |keep_going| Outline::find(walls, query, TrailSize::new(walls, query, 4), keep_going),
        |keep_going| match direct::direct_path(walls, query, keep_going)? {
            Some(moves) => Ok(Some(Outline::whole(moves))),
            None => bounded_outline(walls, query, TrailSize::new(walls, query, 1), keep_going),
        },
    );
    outline.map(|outline| outline.fill_in(walls))
}

fn bounded_outline(
    walls: &Walls,
    query: Query,
    size: TrailSize,
    keep_going: KeepGoing,
) -> Result<Option<Outline>, Stopped> {
    let Some(bounds) = Bounds::find(walls, query, keep_going)? else {
        return Ok(None);
    };
    bounds.search_with_rising_limit(keep_going, |bounds, limit| {
        Outline::from_end(walls, query, size, bounds.within(limit), keep_going)
    })
}

/// The canonical path through allowed rooms only.
pub(crate) fn shortest_path_among(
    walls: &Walls,
    query: Query,
    allowed: impl Fn(usize) -> bool,
) -> Option<Vec<Direction>> {
    let mut walls = walls.clone();
    let is_left_out = |room| walls.is_outside(room) || (room != query.end && !allowed(room));
    walls.cut_out((0..walls.rooms()).map(is_left_out).collect());
    shortest_path(&walls, query)
}

/// Whether another path within the budget is as short as this shortest one.
pub(crate) fn has_tie(walls: &Walls, query: Query, path: &[Direction], length: Length) -> bool {
    first_of(
        query.budget,
        |keep_going| ties::has_tie(walls, query, path, anywhere, keep_going),
        |keep_going| {
            let bounds = Bounds::find(walls, query, keep_going)?.ok_or(Stopped)?;
            ties::has_tie(walls, query, path, bounds.within(length), keep_going)
        },
    )
}

/// Every room's least length from `start` within the budget.
pub(crate) fn least_lengths(walls: &Walls, start: usize, budget: usize) -> RoomsByLength {
    let ample = lengths::ample_budget(walls, start);
    let (is_ample, budget) = (budget >= ample, budget.min(ample) as u32);
    first_of(
        budget,
        |keep_going| lengths::pruned(walls, start, budget, keep_going),
        |keep_going| {
            if is_ample {
                lengths::with_ample_budget(walls, start, keep_going)
            } else {
                blocks::least_lengths(walls, start, budget, keep_going)
            }
        },
    )
}

/// Each budget at which the way gets shorter, with that length, the shortest first. `best` is the
/// first of them: the walls and the length of the canonical path.
pub(crate) fn tradeoff(walls: &Walls, query: Query, best: Point) -> Vec<Point> {
    let query = Query {
        budget: best.0,
        ..query
    };
    let fewest_walls = alone(|keep_going| Sweep::run(walls, query, Price::WALLS_ONLY, keep_going));
    first_of(
        query.budget,
        |keep_going| tradeoff::pruned(walls, query, &fewest_walls, anywhere, keep_going),
        |keep_going| tradeoff::by_tolls(walls, query, best, &fewest_walls, keep_going),
    )
}
