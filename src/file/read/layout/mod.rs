//! From the block to rows of symbols. This file detects the layout, and each of the others parses one.

mod drawing;
mod picture;
mod values;

use super::block::Block;
use super::diagnostic::{Diagnostic, Result};
use super::settings::{Role, Settings};
use super::split::{self, SAMPLE};
use super::symbols::{Layout, Symbols};
use crate::file::format::Format;
use crate::grid::{MAX_ROOMS, Position, checked_rooms};
use drawing::Drawing;

pub(super) fn symbols<'a>(block: &Block<'a>, settings: &Settings) -> Result<Symbols<'a>> {
    let rows = &block.rows[..];
    check_padding(rows)?;

    let separator = split::separator(rows);
    if block.is_lists {
        let usual = if rows[0].contains(',') { ',' } else { ' ' };
        values::parse(rows, separator.unwrap_or(usual), Layout::Only(Format::Grid))
    } else if let Some(separator) = separator {
        values::parse(rows, separator, Layout::Values)
    } else if is_drawing(rows, settings) {
        drawn(rows, settings)
    } else {
        picture::parse(rows, picture_layout(rows, settings)?)
    }
}

/// Filling up short rows could make a small file huge, so this refuses that before the work.
fn check_padding(rows: &[&str]) -> Result<()> {
    let widest = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let bytes: usize = rows.iter().map(|row| row.len()).sum();

    // A file that padding would not even double is left to the limit on rooms, which it may yet pass.
    if rows.len().saturating_mul(widest) > MAX_ROOMS.max(2 * bytes) {
        checked_rooms(rows.len(), widest)?;
    }
    Ok(())
}

/// Whether the walls are strokes, both across and upright. A named wall is always a whole character.
fn is_drawing(rows: &[&str], settings: &Settings) -> bool {
    let top = &rows[..rows.len().min(SAMPLE)];
    let has_across = top.iter().any(|row| row.contains(drawing::is_across));
    let has_upright = top.iter().any(|row| row.contains(drawing::is_upright));
    let has_posts = rows[0].starts_with(['+', 'o']) && !top.iter().any(|row| row.contains('.'));

    match settings.format {
        _ if settings.names(Role::Wall) => false,
        Some(Format::Lines) => true,
        Some(_) => rows[0].starts_with('┌'),
        None => (has_across && has_upright) || (has_posts && (has_across || has_upright)),
    }
}

/// A drawing holds rooms, unless it is our `box` style for whole cells.
fn drawn<'a>(rows: &[&'a str], settings: &Settings) -> Result<Symbols<'a>> {
    let drawing = Drawing::new(rows);
    let as_tiles = settings.with_format(Format::Tiles);
    if !drawing.is_bare_frame() || settings.format.is_some_and(|it| !it.has_whole_cells()) {
        let idea = as_tiles.with_symbols(Role::Wall, drawing.strokes());
        return drawing.lattice().map_err(|error| error.with_ideas([idea]));
    }

    if settings.format.is_none() && drawing.may_hold_rooms() {
        let problem = "this frame has no walls, so it may hold rooms or cells";
        let ideas = [settings.with_format(Format::Lines), as_tiles];
        return Err(Diagnostic::at(rows[0], problem).with_ideas(ideas));
    }
    drawing.cells()
}

fn picture_layout(rows: &[&str], settings: &Settings) -> Result<Layout> {
    if rows.iter().all(|row| picture::is_spaced(row)) && rows.iter().any(|row| row.contains(' ')) {
        // With a floor of spaces, only a border shows that every second one is no cell.
        if !rows[0].contains("  ") || !rows[rows.len() - 1].contains("  ") {
            return Ok(Layout::Spaced);
        }
        if !settings.mentions(' ') {
            let problem = "every second space may be floor, or only stand between cells";
            let idea = settings.clone().with_symbols(Role::Floor, ' ');
            return Err(Diagnostic::at(rows[0], problem).with_ideas([idea]));
        }
    } else if settings.format != Some(Format::Tiles) {
        let as_tiles = settings.with_format(Format::Tiles);
        if picture::is_doubled(rows).map_err(|error| error.with_ideas([as_tiles]))? {
            return Ok(Layout::Doubled);
        }
    }
    Ok(Layout::Picture)
}

/// The picture in one of our styles that these lines start with, and how many of them it takes.
pub(super) fn our_style<'a>(
    lines: &[&'a str],
    format: Format,
    (rows, columns): Position,
) -> Result<(Symbols<'a>, usize)> {
    let top = lines.first().copied().unwrap_or_default().trim_end();
    let count = match format {
        Format::Rooms | Format::Lines => rows.saturating_mul(2).saturating_add(1),
        _ if top.starts_with('┌') => rows.saturating_add(2),
        _ => rows,
    };
    if count == 0 || count > lines.len() {
        return Err(Diagnostic::general("the picture lacks some of its rows"));
    }
    let rows: Vec<&str> = lines[..count].iter().map(|row| row.trim_end()).collect();
    check_padding(&rows)?;

    // `plain` always shows the start. `classic` never does, and has double width.
    let is_plain = rows.iter().any(|row| row.contains(['S', '$'])) && top.len() / 2 <= columns;
    let symbols = if top.is_ascii() && is_plain {
        picture::parse(&rows, Layout::Picture)?
    } else if top.is_ascii() {
        picture::parse(&lines[..count], Layout::Doubled)?
    } else if format.has_whole_cells() {
        Drawing::new(&rows).cells()?
    } else {
        Drawing::new(&rows).lattice()?
    };
    Ok((symbols, count))
}
