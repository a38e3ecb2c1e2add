//! The `grid` format: rows of values, which are usually 0 and 1.

use super::cells::CellMaze;
use super::diagnostic::{Diagnostic, Notes};
use super::fields::{Fields, plain_value};
use super::items::QUOTES;
use super::legend::{Legend, Meaning, SymbolKind};
use super::rows::Rows;
use crate::file::format::Format;
use crate::file::maze_file::MazeFile;
use crate::text::{counted, excerpt};

pub(super) fn parse<'a>(
    rows: Rows<'a>,
    legend: &Legend,
    notes: &mut Notes<'a>,
) -> Result<MazeFile, Diagnostic<'a>> {
    let look_up = |field: &str| legend.meaning(&plain_value(field), SymbolKind::Values);
    // Nearly every value is one of these two, so they are looked up only once.
    let bits = [look_up("0"), look_up("1")];
    let may_pack = !rows.are_lists();
    let first = Fields::of(rows.first(), may_pack);
    let (height, width) = (rows.iter().count(), first.iter().count());
    let mut maze = CellMaze::new(height, width)?;
    for row in rows.iter() {
        let fields = Fields::of(row, may_pack);
        if fields.empty_before != first.empty_before {
            return Err(Diagnostic::at(
                row,
                "this row starts in another column than the first; is a value missing?",
            ));
        }
        let mut found = 0;
        for field in fields.iter() {
            let meaning = match field.as_bytes() {
                [digit @ (b'0' | b'1')] => bits[usize::from(digit - b'0')],
                _ => look_up(field),
            };
            match meaning {
                Meaning::Wall | Meaning::Floor => {}
                Meaning::Marker(marker) => maze.mark(marker, field)?,
                _ => return Err(unexpected(field, legend)),
            }
            found += 1;
            if found <= width {
                maze.solid.push(meaning == Meaning::Wall);
            }
        }
        if found != width {
            let found = counted(found, "value");
            return Err(Diagnostic::after(
                row,
                format!("this row has {found}, but the first has {width}"),
            ));
        }
    }
    if rows.first().ends_with([',', ';']) && may_pack {
        notes.general("skipped the empty fields at the ends of rows");
    }
    if first.empty_before > 0 {
        notes.general(format!(
            "skipped {} on the left",
            counted(first.empty_before, "empty column")
        ));
    }
    maze.finish(Format::Grid, notes)
}

fn unexpected<'a>(field: &'a str, legend: &Legend) -> Diagnostic<'a> {
    let value = field.trim().trim_matches(QUOTES).trim();
    if value.is_empty() {
        return Diagnostic::at(field, "a value is missing; a grid has one in each cell");
    }
    let expected = match (&legend.wall, &legend.floor) {
        (None, None) => "a wall is 1 and the floor is 0",
        _ => "that is neither the wall nor the floor",
    };
    Diagnostic::at(
        value,
        format!("found `{}`, but {expected}", excerpt(value, 20)),
    )
}
