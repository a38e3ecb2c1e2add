//! Algorithms that finish one row before they start the next.

use super::carver::Carver;
use super::random::Random;
use crate::grid::Direction::{East, South};

/// Each room opens north or east.
pub(super) fn binary_tree(carver: &mut Carver) {
    carver.open_rows(|row, north, east, random| {
        choose_east(row, east, random);
        for (north, &east) in north.iter_mut().zip(&*east) {
            *north = !east;
        }
    });
}

/// Cuts each row into runs, and opens north from one room of each.
pub(super) fn sidewinder(carver: &mut Carver) {
    let mut run_ends = vec![0; carver.walls.columns()];
    carver.open_rows(|row, north, east, random| {
        choose_east(row, east, random);
        // The runs are listed first, so that no branch depends on a coin.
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

/// A coin for each room, except that the top row is one corridor.
fn choose_east(row: usize, east: &mut [bool], random: &mut Random) {
    let inner = east.len() - 1;
    if row == 0 {
        east[..inner].fill(true);
    } else {
        random.fill_with_coins(&mut east[..inner]);
    }
}

/// Joins neighbours of different sets at random, and sends each set down at least once.
pub(super) fn eller(carver: &mut Carver) {
    let (rows, columns) = (carver.walls.rows(), carver.walls.columns());
    // Each set is a ring of its columns, in order. Sets cannot cross in the plane, so two
    // neighbours share one exactly when one follows the other in its ring.
    let mut after: Vec<usize> = (0..columns).collect();
    let mut before = after.clone();
    for row in 0..rows {
        let is_last = row + 1 == rows;
        for col in 0..columns {
            let room = row * columns + col;
            if col + 1 < columns && after[col] != col + 1 && (is_last || carver.random.coin()) {
                let (next, previous) = (after[col], before[col + 1]);
                (after[previous], before[next]) = (next, previous);
                (after[col], before[col + 1]) = (col + 1, col);
                carver.carve(room, East);
            }
            if after[col] != col && (is_last || carver.random.coin()) {
                // The set goes on elsewhere, so the room below may start its own.
                let (next, previous) = (after[col], before[col]);
                (after[previous], before[next]) = (next, previous);
                (after[col], before[col]) = (col, col);
            } else if !is_last {
                carver.carve(room, South);
            }
        }
    }
}
