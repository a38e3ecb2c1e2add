//! Smaller numbers, and ranges to leave out of a list.
//!
//! Each try costs a run of the solver. So these give a few choices and not all, with the boldest first.

use std::iter::successors;
use std::ops::Range;

/// About how many ranges of one width are tried in a long list.
const MOST_OF_A_WIDTH: usize = 24;

/// A few numbers below this one, smallest first.
pub fn lower(number: usize) -> impl Iterator<Item = usize> {
    let mut choices = vec![0, 1, number / 2, number.saturating_sub(1)];
    choices.retain(|&choice| choice < number);
    choices.sort_unstable();
    choices.dedup();
    choices.into_iter()
}

/// Ranges within `0..length`. The first ones cover half of it, and the width then halves down to 1.
pub fn ranges(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = successors(Some(length.div_ceil(2)), |width| Some(width / 2));
    widths
        .take_while(|&width| width > 0)
        .flat_map(move |width| ranges_of_width(length, width))
}

/// From the last range to the first. Each overlaps the next by half, unless that gives too many.
fn ranges_of_width(length: usize, width: usize) -> impl Iterator<Item = Range<usize>> {
    let step = width.div_ceil(2).max(length / MOST_OF_A_WIDTH);
    let starts = (0..=length - width).rev().step_by(step);
    starts.map(move |start| start..start + width)
}
