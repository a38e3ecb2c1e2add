//! Recursive division: splits an area by a wall with one gap, until every area is a corridor.
//!
//! The usual code builds each wall in a loop. Most areas are tiny, and the processor cannot predict
//! where such short loops end, so that is slow. This code works the other way round. The maze starts
//! with every wall up, and what must be opened is the corridors and the gaps. A gap counts as a
//! corridor of two rooms. Each corridor is only marked at its two ends, and one last pass opens
//! everything that lies between two marks.

use super::carver::{Carver, Openings};
use super::film::Film;
use super::random::Draw;
use crate::grid::{Direction, Walls};

/// How many areas are split in one go. They do not depend on each other, so the processor can work
/// on several at once. The number decides the order of the draws, so it must never change.
const BATCH: usize = 64;

/// The bit in a room's mark for the end of a corridor that runs from north to south.
const RUNS_SOUTH: u8 = 1;
/// The same for a corridor that runs from west to east.
const RUNS_EAST: u8 = 2;

pub(super) fn division(carver: &mut Carver) {
    let mut marks = Marks::new(&carver.walls);
    let whole = Area {
        top_left: 0,
        rows: carver.walls.rows() as u32,
        columns: marks.maze_columns,
    };

    if whole.is_corridor() {
        marks.add(whole);
    } else {
        divide(carver, whole, &mut marks);
    }
    marks.open_corridors(carver);
}

/// Splits an area until only corridors are left, and marks those and the gaps between them.
fn divide(carver: &mut Carver, whole: Area, marks: &mut Marks) {
    let mut waiting = vec![whole];
    // What one batch is split into: the corridors, and the areas that must be split again.
    let mut corridors = [Area::default(); 2 * BATCH];
    let mut others = [Area::default(); 2 * BATCH];

    while !waiting.is_empty() {
        let mut corridor_count = 0;
        let mut other_count = 0;
        let batch_start = waiting.len().saturating_sub(BATCH);
        for area in waiting.drain(batch_start..) {
            let split = area.split(marks.maze_columns, carver.random.draw());
            marks.add(split.gap);
            if let Some(film) = &mut carver.film {
                split.record(&carver.walls, film);
            }

            // Each new area is written to both lists, but only one of them counts it. That is
            // faster than an `if` that the processor cannot predict.
            for new_area in [split.first, split.second] {
                corridors[corridor_count] = new_area;
                others[other_count] = new_area;
                corridor_count += usize::from(new_area.is_corridor());
                other_count += usize::from(!new_area.is_corridor());
            }
        }

        for &corridor in &corridors[..corridor_count] {
            marks.add(corridor);
        }
        waiting.extend_from_slice(&others[..other_count]);
    }
}

/// A rectangle of rooms.
#[derive(Clone, Copy, Default)]
struct Area {
    /// The number of its first room, in the whole maze.
    top_left: u32,
    rows: u32,
    columns: u32,
}

impl Area {
    #[inline]
    fn is_corridor(self) -> bool {
        (self.rows == 1) | (self.columns == 1)
    }

    /// Cuts the longer side in two, or a random side of a square.
    #[inline]
    fn split(self, maze_columns: u32, mut draw: Draw) -> Split {
        let Area {
            top_left,
            rows,
            columns,
        } = self;

        // One of these is 1 and the other is 0. They say whether the second area lies beside the
        // first or below it. Multiplying by them takes the place of an unpredictable `if`.
        let beside = u32::from(columns + draw.below(2) > rows);
        let below = 1 - beside;

        // The room just before the gap fixes both the wall and the gap.
        let row = draw.below(rows - below);
        let col = draw.below(columns - beside);
        let gap = Area {
            top_left: top_left + row * maze_columns + col,
            rows: 1 + below,
            columns: 1 + beside,
        };

        // How far into this area the second one starts. One of the two is 0.
        let rows_skipped = below * (row + 1);
        let columns_skipped = beside * (col + 1);
        let first = Area {
            top_left,
            rows: rows_skipped + beside * rows,
            columns: columns_skipped + below * columns,
        };
        let second = Area {
            top_left: top_left + rows_skipped * maze_columns + columns_skipped,
            rows: rows - rows_skipped,
            columns: columns - columns_skipped,
        };
        Split { first, second, gap }
    }
}

/// An area that has been cut in two by a wall.
#[derive(Clone, Copy)]
struct Split {
    /// The area north or west of the wall.
    first: Area,
    /// The area south or east of the wall.
    second: Area,
    /// The two rooms that the gap in the wall joins.
    gap: Area,
}

impl Split {
    /// Records the step as a viewer expects it: a wall goes up in an open area.
    #[cold]
    fn record(self, walls: &Walls, film: &mut Film) {
        let Split { second, gap, .. } = self;
        // The wall runs along the west side or the north side of the second area.
        let (side, length, stride) = if gap.rows == 1 {
            (Direction::West, second.rows, walls.columns())
        } else {
            (Direction::North, second.columns, 1)
        };

        for index in 0..length as usize {
            let room = second.top_left as usize + index * stride;
            let is_gap = walls.beyond(room, side) == gap.top_left as usize;
            if !is_gap {
                film.close(room, side);
            }
        }
        film.end_step();
    }
}

/// Where the corridors start and end.
struct Marks {
    /// For each room: [`RUNS_SOUTH`], [`RUNS_EAST`], both or neither.
    bits: Vec<u8>,
    maze_columns: u32,
}

impl Marks {
    fn new(walls: &Walls) -> Marks {
        Marks {
            bits: vec![0; walls.rooms()],
            maze_columns: walls.columns() as u32,
        }
    }

    /// Marks both ends of a corridor.
    #[inline]
    fn add(&mut self, corridor: Area) {
        let bit = if corridor.rows == 1 {
            RUNS_EAST
        } else {
            RUNS_SOUTH
        };
        let first = corridor.top_left;
        let last = first + (corridor.rows - 1) * self.maze_columns + corridor.columns - 1;

        // Where one corridor ends and the next starts, the two marks cancel, which joins them.
        self.bits[first as usize] ^= bit;
        self.bits[last as usize] ^= bit;
    }

    /// Opens each wall that lies between a corridor's two marks. Along a row or a column, the
    /// first mark starts the opening, the next one stops it, and so on.
    fn open_corridors(&self, carver: &mut Carver) {
        let columns = self.maze_columns as usize;
        carver.open_rows(|row, Openings { north, east }, _| {
            let mut marks_so_far = 0;
            for (opens_east, mark) in east.iter_mut().zip(&self.bits[row * columns..]) {
                marks_so_far ^= mark;
                *opens_east = marks_so_far & RUNS_EAST != 0;
            }

            // `north` still has the flags of the row above, and a mark in that row flips them.
            if row > 0 {
                let marks_above = &self.bits[(row - 1) * columns..];
                for (opens_north, mark) in north.iter_mut().zip(marks_above) {
                    *opens_north ^= mark & RUNS_SOUTH != 0;
                }
            }
        });
    }
}
