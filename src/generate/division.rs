//! Recursive division: splits an area by a wall with one gap, until every part is a corridor.
//!
//! Most areas are tiny, so a loop along each wall would be mostly mispredicted branches. Instead
//! the maze starts sealed, each gap and corridor is marked at its two ends, and one last pass opens
//! what lies between the marks.

use super::carver::Carver;
use super::film::Film;
use super::random::Draw;
use crate::grid::{Direction, Walls};

/// How many areas are split in one go. They do not wait for each other, as a part waits for the
/// area that it comes from.
const BATCH: usize = 64;

const RUNS_SOUTH: u8 = 1;
const RUNS_EAST: u8 = 2;

#[derive(Clone, Copy, Default)]
struct Area {
    top_left: u32,
    rows: u32,
    columns: u32,
}

impl Area {
    #[inline]
    fn is_corridor(self) -> bool {
        (self.rows == 1) | (self.columns == 1)
    }

    /// Cuts the longer side, or either side of a square. Gives the two rooms beside the gap, and
    /// the two parts.
    #[inline]
    fn split(self, width: u32, mut draw: Draw) -> (Area, [Area; 2]) {
        let Area {
            top_left,
            rows,
            columns,
        } = self;
        // One of these is 1 and the other 0, so the same sums serve for both kinds of wall.
        let across = u32::from(columns + draw.below(2) > rows);
        let down = 1 - across;
        let (row, col) = (draw.below(rows - down), draw.below(columns - across));
        let (above, left) = (down * (row + 1), across * (col + 1));
        let gap = Area {
            top_left: top_left + row * width + col,
            rows: 1 + down,
            columns: 1 + across,
        };
        let first = Area {
            top_left,
            rows: above + across * rows,
            columns: left + down * columns,
        };
        let second = Area {
            top_left: top_left + above * width + left,
            rows: rows - above,
            columns: columns - left,
        };
        (gap, [first, second])
    }

    /// Builds the wall above this part or left of it, whichever has the gap.
    #[cold]
    fn wall_off(self, gap: Area, walls: &Walls, film: &mut Film) {
        let (side, rooms, stride) = match gap.rows {
            1 => (Direction::West, self.rows, walls.columns()),
            _ => (Direction::North, self.columns, 1),
        };
        for room in (self.top_left as usize..)
            .step_by(stride)
            .take(rooms as usize)
        {
            film.set_wall(
                room,
                side,
                walls.beyond(room, side) != gap.top_left as usize,
            );
        }
        film.end_step();
    }

    /// Marks both ends of a corridor.
    #[inline]
    fn mark(self, width: u32, marks: &mut [u8]) {
        let run = if self.rows == 1 {
            RUNS_EAST
        } else {
            RUNS_SOUTH
        };
        marks[self.top_left as usize] ^= run;
        marks[(self.top_left + (self.rows - 1) * width + self.columns - 1) as usize] ^= run;
    }
}

pub(super) fn division(carver: &mut Carver) {
    let width = carver.walls.columns() as u32;
    let mut marks = vec![0; carver.walls.rooms()];
    let whole = Area {
        top_left: 0,
        rows: carver.walls.rows() as u32,
        columns: width,
    };
    let mut waiting = Vec::new();
    if whole.is_corridor() {
        whole.mark(width, &mut marks);
    } else {
        waiting.push(whole);
    }

    // Each part goes into both lists, and counts in one, which takes no branch.
    let (mut corridors, mut others) = ([Area::default(); 2 * BATCH], [Area::default(); 2 * BATCH]);
    while !waiting.is_empty() {
        let (mut corridor_count, mut other_count) = (0, 0);
        for area in waiting.drain(waiting.len().saturating_sub(BATCH)..) {
            let (gap, parts) = area.split(width, carver.random.draw());
            gap.mark(width, &mut marks);
            // A film shows the usual picture: walls that go up in an open area.
            if let Some(film) = &mut carver.film {
                parts[1].wall_off(gap, &carver.walls, film);
            }
            for part in parts {
                (corridors[corridor_count], others[other_count]) = (part, part);
                corridor_count += usize::from(part.is_corridor());
                other_count += usize::from(!part.is_corridor());
            }
        }
        for corridor in &corridors[..corridor_count] {
            corridor.mark(width, &mut marks);
        }
        waiting.extend_from_slice(&others[..other_count]);
    }
    open_between_marks(carver, &marks);
}

fn open_between_marks(carver: &mut Carver, marks: &[u8]) {
    let columns = carver.walls.columns();
    carver.open_rows(|row, north, east, _| {
        let mut inside = 0;
        for (east, mark) in east.iter_mut().zip(&marks[row * columns..]) {
            inside ^= mark;
            *east = inside & RUNS_EAST != 0;
        }
        if row > 0 {
            for (north, mark) in north.iter_mut().zip(&marks[(row - 1) * columns..]) {
                *north ^= mark & RUNS_SOUTH != 0;
            }
        }
    });
}
