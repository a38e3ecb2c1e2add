//! Algorithms that finish one row before they start the next.

use super::carver::{Carver, Openings};
use super::random::Random;
use crate::grid::Direction::{East, South};

/// Each room opens north or east.
pub(super) fn binary_tree(carver: &mut Carver) {
    carver.open_rows(|row, Openings { north, east }, random| {
        choose_east(row, east, random);
        for (opens_north, &opens_east) in north.iter_mut().zip(east.iter()) {
            *opens_north = !opens_east;
        }
    });
}

/// Cuts each row into *runs* of rooms that are joined from west to east, and opens north from one
/// room of each run.
pub(super) fn sidewinder(carver: &mut Carver) {
    let mut run_ends = vec![0; carver.walls.columns()];
    carver.open_rows(|row, Openings { north, east }, random| {
        choose_east(row, east, random);

        // Every column is written down, but only the end of a run is kept. An `if` on a random
        // coin would be slower, because the processor cannot predict it.
        let mut runs = 0;
        for (col, &goes_on) in east.iter().enumerate() {
            run_ends[runs] = col + 1;
            runs += usize::from(!goes_on);
        }

        north.fill(false);
        let mut run_start = 0;
        for &run_end in &run_ends[..runs] {
            north[run_start + random.below(run_end - run_start)] = true;
            run_start = run_end;
        }
    });
}

/// Tosses a coin for each inner east wall of a row. The top row cannot open north, so it opens all.
fn choose_east(row: usize, east: &mut [bool], random: &mut Random) {
    let inner_walls = east.len() - 1;
    if row == 0 {
        east[..inner_walls].fill(true);
    } else {
        random.fill_with_coins(&mut east[..inner_walls]);
    }
}

/// In each row, joins neighbours of different sets at random, and opens south from at least one
/// room of each set. The last row joins all the sets that are left.
pub(super) fn eller(carver: &mut Carver) {
    let rows = carver.walls.rows();
    let columns = carver.walls.columns();

    let mut sets = RowSets::apart(columns);
    for row in 0..rows {
        let is_last_row = row + 1 == rows;
        for col in 0..columns {
            let room = row * columns + col;

            let can_join = col + 1 < columns && !sets.is_joined_to_next(col);
            if can_join && (is_last_row || carver.random.coin()) {
                sets.join_to_next(col);
                carver.carve(room, East);
            }

            // A room that is alone in its set must open south, or the set would be cut off.
            if !sets.is_alone(col) && (is_last_row || carver.random.coin()) {
                // The wall stays, so the room below starts a set of its own.
                sets.leave(col);
            } else if !is_last_row {
                carver.carve(room, South);
            }
        }
    }
}

/// Which rooms of the current row are joined, by any way through the rows so far.
///
/// Each set is a circular linked list of its columns, from west to east.
struct RowSets {
    after: Vec<usize>,
    before: Vec<usize>,
}

impl RowSets {
    /// A set for each column.
    fn apart(columns: usize) -> RowSets {
        RowSets {
            after: (0..columns).collect(),
            before: (0..columns).collect(),
        }
    }

    #[inline]
    fn is_alone(&self, col: usize) -> bool {
        self.after[col] == col
    }

    /// Whether a column is in the same set as the column east of it. The lists are in order, so it
    /// is enough to look at one link.
    #[inline]
    fn is_joined_to_next(&self, col: usize) -> bool {
        self.after[col] == col + 1
    }

    /// Makes one set of those of a column and of the column east of it. Passages cannot cross each
    /// other, so the new list is in order too.
    #[inline]
    fn join_to_next(&mut self, col: usize) {
        self.link(self.before[col + 1], self.after[col]);
        self.link(col, col + 1);
    }

    /// Moves a column out of its set, into a new one.
    #[inline]
    fn leave(&mut self, col: usize) {
        self.link(self.before[col], self.after[col]);
        self.link(col, col);
    }

    #[inline]
    fn link(&mut self, first: usize, second: usize) {
        self.after[first] = second;
        self.before[second] = first;
    }
}
