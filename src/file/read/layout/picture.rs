//! Rows in which each symbol takes one character, or two.

use crate::file::read::diagnostic::{Result, fail};
use crate::file::read::symbols::{Layout, Symbols};

pub(super) fn parse<'a>(rows: &[&'a str], layout: Layout) -> Result<Symbols<'a>> {
    let mut symbols = Symbols::new(layout);
    for &row in rows {
        if row.is_empty() {
            symbols.push_row([' '], row)?; // It was all spaces, so the maze has that floor.
        } else if layout == Layout::Picture {
            symbols.push_row(row.chars(), row)?;
        } else {
            // At double width, a marker may be in either half.
            let halves = pairs(row).map(|[one, other]| if one == ' ' { other } else { one });
            symbols.push_row(halves, row)?;
        }
    }
    Ok(symbols)
}

/// The characters of a row, two at a time. A space completes the last pair.
fn pairs(row: &str) -> impl Iterator<Item = [char; 2]> {
    let mut characters = row.chars();
    std::iter::from_fn(move || Some([characters.next()?, characters.next().unwrap_or(' ')]))
}

/// Whether every second character is a space.
pub(super) fn is_spaced(row: &str) -> bool {
    pairs(row).all(|[_, second]| second == ' ')
}

/// Whether this is a walled picture with a floor of spaces, in which each symbol is written twice. It
/// is an error if it would be, but for a row of another width.
pub(super) fn is_doubled(rows: &[&str]) -> Result<bool> {
    // The smallest such picture is one room: three rows of three pairs.
    let wall = rows[0].chars().next().unwrap_or(' ');
    if rows.len() < 3 || rows[0].chars().count() < 5 {
        return Ok(false);
    }

    let mut has_floor = false;
    let mut odd_rows = Vec::new();
    for row in rows {
        if pairs(row).all(|pair| is_one_symbol(pair, wall)) {
            has_floor |= row.contains(wall) && row.contains([' ', 'P']);
        } else if row.chars().count() % 2 == 1 && odd_rows.len() < 2 {
            // The two ends may each be an emoji, which is one character but as wide as two.
            odd_rows.push(row);
        } else {
            return Ok(false);
        }
    }

    let problem = "the other rows have double width, but this one has a cell of one character";
    match odd_rows.first() {
        Some(row) if has_floor => fail(row, problem),
        _ => Ok(has_floor),
    }
}

/// Whether a pair is one character twice, or a marker with a space beside it.
fn is_one_symbol(pair: [char; 2], wall: char) -> bool {
    match pair {
        // Dots and digits are never doubled, so two of them are two cells.
        [one, other] if one == other => one != '.' && !one.is_ascii_digit(),
        [' ', marker] | [marker, ' '] => marker.is_alphabetic() && marker != wall,
        _ => false,
    }
}
