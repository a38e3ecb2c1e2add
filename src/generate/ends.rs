//! What all the ways to choose ends share: the rooms that may be an end, and picking one of them.
//!
//! A room is given by its number in reading order.

use std::cmp::Reverse;

use super::random::Random;
use super::settings::{EndPlacement, Settings};
use crate::grid::Walls;

/// A start and an end.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    pub start: usize,
    pub end: usize,
}

/// A start and an end, with the length of the shortest path between them within the budget.
#[derive(Clone, Copy)]
pub(super) struct MeasuredEnds {
    pub ends: Ends,
    /// `None` if there is no path, or if no setting depends on the length.
    pub length: Option<usize>,
}

/// A room that can be reached from some start, with the length of the shortest path to it.
#[derive(Clone, Copy)]
pub(super) struct Reached {
    pub room: usize,
    pub length: usize,
}

impl Reached {
    /// The ends of the path that leads from `start` to this room.
    pub fn ends_from(self, start: usize) -> MeasuredEnds {
        MeasuredEnds {
            ends: Ends {
                start,
                end: self.room,
            },
            length: Some(self.length),
        }
    }
}

/// The rooms that may be an end, in reading order. They are all the open rooms, or with doors only
/// those on the border.
pub(super) fn candidates(settings: &Settings, walls: &Walls) -> Vec<usize> {
    let mut rooms = if settings.doors {
        border(walls)
    } else {
        (0..walls.rooms()).collect()
    };
    rooms.retain(|&room| !walls.is_outside(room) && !walls.is_solid(room));
    rooms
}

/// The first and the last room of each row and column, in reading order. Other rooms at the edge
/// of a shape are left out, because a door there could lead into a hole.
fn border(walls: &Walls) -> Vec<usize> {
    let columns = walls.columns();
    // `step_by(1)` gives the rows the same type as the columns.
    let each_row = (0..walls.rows()).map(|row| (row * columns..(row + 1) * columns).step_by(1));
    let each_column = (0..columns).map(|col| (col..walls.rooms()).step_by(columns));

    let mut border = Vec::new();
    for line in each_row.chain(each_column) {
        let mut rooms = line.filter(|&room| !walls.is_outside(room));
        border.extend(rooms.next());
        border.extend(rooms.next_back());
    }

    border.sort_unstable();
    border.dedup();
    border
}

/// Picks one of some possible ends, and returns its index. It is `None` only for an empty list.
///
/// For random ends it is any that is far enough. Otherwise, or if none is far enough, it is the
/// farthest. Of several that are equally far, it is the first in reading order.
pub(super) fn pick(settings: &Settings, ends: &[Reached], random: &mut Random) -> Option<usize> {
    let indexes = 0..ends.len();
    if settings.ends == Some(EndPlacement::Random) {
        let least_length = settings.least_length();
        let mut far_enough = indexes
            .clone()
            .filter(|&index| ends[index].length >= least_length);
        let count = far_enough.clone().count();
        if count > 0 {
            return far_enough.nth(random.below(count));
        }
    }

    indexes.max_by_key(|&index| (ends[index].length, Reverse(ends[index].room)))
}
