//! Rows of values with a separator between them, as in a table or a list.

use crate::file::read::diagnostic::{Result, fail};
use crate::file::read::symbols::{Layout, Symbols};

pub(super) fn parse<'a>(rows: &[&'a str], separator: char, layout: Layout) -> Result<Symbols<'a>> {
    // A spreadsheet saves the empty columns on the left too.
    let margins = rows.iter().map(|row| row.find(|c| c != separator));
    let margin = margins.flatten().min().unwrap_or(0);

    let mut symbols = Symbols::new(layout);
    for &row in rows {
        let inside = row[margin.min(row.len())..].trim_end_matches("\"\"");
        let inside = inside.trim_end_matches(|c: char| c == separator || c.is_whitespace());
        // NumPy breaks a long row into several lines.
        for cell in inside.split(|c| c == separator || (separator == ' ' && c == '\n')) {
            match cell.trim_ascii() {
                "" if separator == ' ' => {}
                "" | "\"\"" => return fail(cell, "this cell is empty"),
                value => symbols.push_value(value)?,
            }
        }
        symbols.end_row(row);
    }

    symbols.check_lengths()?;
    Ok(symbols)
}
