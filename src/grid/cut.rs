//! The steps that shrink a case, such as cutting rows or columns out of its maze.

use std::cmp::Reverse;
use std::ops::Range;

use super::direction::{Direction, Position};
use super::walls::Walls;

/// Ranges within `0..length`: long ones first, and not too many of any one length.
pub fn ranges(length: usize) -> impl Iterator<Item = Range<usize>> {
    const MOST_OF_A_LENGTH: usize = 24;
    let spans = std::iter::successors(Some(length.div_ceil(2)), |&span| {
        (span > 1).then_some(span / 2)
    });
    spans.filter(|&span| span > 0).flat_map(move |span| {
        let starts = (0..=length - span)
            .rev()
            .step_by(span.div_ceil(2).max(length / MOST_OF_A_LENGTH));
        starts.map(move |start| start..start + span)
    })
}

/// A few numbers below this one, smallest first.
pub fn lower(number: usize) -> impl Iterator<Item = usize> {
    let mut lower = vec![0, 1, number / 2, number.saturating_sub(1)];
    lower.sort_unstable();
    lower.dedup();
    lower.into_iter().filter(move |&lower| lower < number)
}

/// Some rows (axis 0) or columns (axis 1) to take out.
#[derive(Clone, Debug)]
pub struct Cut {
    axis: usize,
    range: Range<usize>,
}

impl Cut {
    /// The cuts to try on mazes of up to this size, largest first.
    pub fn all(rows: usize, columns: usize) -> Vec<Cut> {
        let along = |axis, length| ranges(length).map(move |range| Cut { axis, range });
        let mut cuts: Vec<Cut> = along(0, rows).chain(along(1, columns)).collect();
        cuts.sort_by_key(|cut| Reverse(cut.range.len()));
        cuts
    }

    /// The size that is left, if the cut fits the maze and leaves some of it.
    pub fn size_left(&self, walls: &Walls) -> Option<(usize, usize)> {
        let mut size = [walls.rows(), walls.columns()];
        let fits = self.range.end <= size[self.axis] && self.range.len() < size[self.axis];
        size[self.axis] = size[self.axis].saturating_sub(self.range.len());
        fits.then_some(size.into())
    }

    /// The thin walls that are left, under the same condition.
    pub fn walls_left(&self, walls: &Walls) -> Option<Walls> {
        let had_wall = |room, side| walls.sides_at(self.before(room)).has_wall(side);
        Some(Walls::from_fn(self.size_left(walls)?, had_wall))
    }

    /// Where a room of the smaller maze was before.
    pub fn before(&self, room: Position) -> Position {
        let mut room = <[usize; 2]>::from(room);
        if room[self.axis] >= self.range.start {
            room[self.axis] += self.range.len();
        }
        room.into()
    }

    /// Where a room ends up. One that is cut out moves to the edge of the cut.
    pub fn after(&self, room: Position, size_left: (usize, usize)) -> Position {
        let mut room = <[usize; 2]>::from(room);
        let old = room[self.axis];
        let removed_before = old.clamp(self.range.start, self.range.end) - self.range.start;
        room[self.axis] = (old - removed_before).min(<[usize; 2]>::from(size_left)[self.axis] - 1);
        room.into()
    }
}

/// A few places above a room, and a few to its left.
pub fn nearer_to_corner((row, col): Position) -> impl Iterator<Item = Position> {
    lower(row)
        .map(move |row| (row, col))
        .chain(lower(col).map(move |col| (row, col)))
}

/// Each side between two rooms, once, and whether it has a wall.
pub fn inner_sides(walls: &Walls) -> impl Iterator<Item = (Position, Direction, bool)> {
    let sides =
        (0..walls.rooms()).flat_map(|room| [(room, Direction::South), (room, Direction::East)]);
    let inner = sides.filter(|&(room, side)| walls.neighbor(room, side).is_some());
    inner.map(|(room, side)| (walls.position(room), side, walls.sides(room).has_wall(side)))
}
