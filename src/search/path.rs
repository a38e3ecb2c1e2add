//! Finding the canonical path, with whichever search suits the question.
//!
//! We try the [`direct`] route first, then the pruned search, which leaves a
//! [trail](super::trail). If that gives up, we run it again within [`bounds`].

use super::bands::Bands;
use super::bounds::{self, Bounds};
use super::direct;
use super::patience::{GaveUp, without_giving_up};
use super::query::Query;
use super::trail::{Beginning, PathSearch};
use crate::grid::{Direction, Walls};

/// The moves of the canonical path, or `None` if there is no path within the budget.
pub(crate) fn shortest_path(walls: &Walls, query: Query) -> Option<Vec<Direction>> {
    if query.start == query.end {
        return Some(Vec::new());
    }

    if direct::is_worth_trying(walls, query) {
        if let Some(moves) = direct::direct_path(walls, query) {
            return Some(moves);
        }
    }

    let search = PathSearch::new(walls, query);
    let bands = Bands::towards(walls, query.end, query.start);
    let beginning = match search.run(bands, |_| true, &bounds::are_likely_faster) {
        Ok(found) => found?,
        Err(GaveUp) => within_bounds(search)?,
    };
    Some(complete(walls, beginning))
}

/// Searches only a narrow strip along the path. It gives `None` if there is no path.
pub(super) fn within_bounds(search: PathSearch<'_>) -> Option<Beginning> {
    let bounds = Bounds::find(search.walls, search.query)?;
    bounds.search_with_rising_limit(|bounds, limit| {
        without_giving_up(|never| search.run(Bands::ONLY_ONE, bounds.within(limit), never))
    })
}

/// The whole path. If the trail had to forget the later moves, another search finds them.
pub(super) fn complete(walls: &Walls, beginning: Beginning) -> Vec<Direction> {
    let mut moves = beginning.moves;
    if let Some(rest) = beginning.rest {
        moves.extend(shortest_path(walls, rest).expect("the search came this way"));
    }
    moves
}

/// The canonical path that keeps to the `allowed` rooms. The end is always allowed.
pub(crate) fn shortest_path_among(
    walls: &Walls,
    query: Query,
    allowed: impl Fn(usize) -> bool,
) -> Option<Vec<Direction>> {
    // Cutting the other rooms out of the shape lets the usual search do the work.
    let left_out = (0..walls.rooms())
        .map(|room| walls.is_outside(room) || (room != query.end && !allowed(room)))
        .collect();
    let mut walls = walls.clone();
    walls.cut_out(left_out);

    shortest_path(&walls, query)
}
