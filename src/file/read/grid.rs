//! The `grid` format: rows of 0 and 1.

use super::literal::QUOTES;
use super::remark::{Notes, Remark};
use super::rows::Rows;
use crate::error::checked_rooms;
use crate::file::format::Format;
use crate::file::maze_file::MazeFile;
use crate::maze::Maze;
use crate::text::{counted, excerpt};
use crate::walls::Walls;

pub(super) fn parse<'a>(
    rows: Rows<'a>,
    wall: Option<char>,
    notes: &mut Notes<'a>,
) -> Result<MazeFile, Remark<'a>> {
    let one_is_solid = match wall {
        None | Some('1') => true,
        Some('0') => false,
        Some(other) => {
            return Err(Remark::general(format!("a grid's wall is `0` or `1`, not `{other}`")));
        }
    };
    let may_pack = !rows.are_lists();
    let first = Fields::of(rows.first(), may_pack);
    let (height, width) = (rows.iter().count(), first.iter().count());
    let mut solid = Vec::with_capacity(checked_rooms(height, width)?);
    for (number, row) in rows.iter().enumerate() {
        let fields = Fields::of(row, may_pack);
        if fields.empty_before != first.empty_before {
            return Err(Remark::at(
                row,
                "this row starts in another column than the first; is a value missing?",
            ));
        }
        let mut found = 0;
        for field in fields.iter() {
            let one = bit(field)?;
            found += 1;
            if found <= width {
                solid.push(one == one_is_solid);
            }
        }
        if solid.len() < (number + 1) * width || found > width {
            let found = counted(found, "value");
            return Err(Remark::after(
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
    Ok(MazeFile::new(Maze::from_walls(Walls::from_cells(height, width, solid)?), Format::Grid))
}

/// Whether two lines would be rows of the same width.
pub(super) fn same_shape(a: &str, b: &str) -> bool {
    let (a, b) = (Fields::of(a, true), Fields::of(b, true));
    a.iter().all(|field| bit(field).is_ok()) && a.iter().count() == b.iter().count()
}

/// Whether a line is a row like this one, except that some of its values are bad.
pub(super) fn is_spoilt_row(line: &str, row: &str) -> bool {
    let (line, row) = (Fields::of(line, false), Fields::of(row, false));
    line.split == row.split
        && line.iter().count() == row.iter().count()
        && line.iter().any(|field| bit(field).is_ok())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Split {
    At(char),
    AtSpaces,
    /// Digits with nothing between them.
    Packed,
}

/// One row, without the empty fields that a spreadsheet puts at its ends.
#[derive(Clone, Copy)]
struct Fields<'a> {
    text: &'a str,
    split: Split,
    empty_before: usize,
}

impl<'a> Fields<'a> {
    fn of(row: &'a str, may_pack: bool) -> Fields<'a> {
        let row = row.trim();
        // A comma comes last, since it is the decimal mark where the others are used.
        let Some(separator) = [';', '|', ',']
            .into_iter()
            .find(|&c| row.contains(c) && !(c == ',' && has_bare_tab(row)))
        else {
            let unquoted = row.trim_matches(QUOTES);
            let packed = may_pack && !unquoted.contains([' ', '\t', '.']);
            let (text, split) = match packed {
                true => (unquoted, Split::Packed),
                false if row.contains('\t') && !row.contains(' ') => (row, Split::At('\t')),
                false => (row, Split::AtSpaces),
            };
            return Fields { text, split, empty_before: 0 };
        };
        let is_empty = |c: char| c == separator || c.is_whitespace() || c == '"';
        let text = row.trim_start_matches(is_empty);
        let empty_before = row[..row.len() - text.len()].matches(separator).count();
        Fields { text: text.trim_end_matches(is_empty), split: Split::At(separator), empty_before }
    }

    fn iter(self) -> impl Iterator<Item = &'a str> {
        let mut rest = self.text;
        std::iter::from_fn(move || {
            let first = rest.chars().next()?;
            let (field, after) = match self.split {
                Split::Packed => rest.split_at(first.len_utf8()),
                Split::AtSpaces => rest.split_once(char::is_whitespace).unwrap_or((rest, "")),
                Split::At(separator) => {
                    // Fields are too short for a vectorised search to pay.
                    let end = rest.bytes().position(|byte| char::from(byte) == separator);
                    end.map_or((rest, ""), |end| (&rest[..end], &rest[end + 1..]))
                }
            };
            rest = if matches!(self.split, Split::AtSpaces) { after.trim_start() } else { after };
            Some(field)
        })
    }
}

/// Whether a tab separates values by itself, and does not just follow a comma.
fn has_bare_tab(row: &str) -> bool {
    row.contains('\t')
        && row.as_bytes().windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1] == b'\t')
}

/// Whether a field holds 1 and not 0, however it is written: `1`, `"1"`, `1.0`, `1,0` or `1e+00`.
#[inline]
fn bit(field: &str) -> Result<bool, Remark<'_>> {
    if let "0" | "1" = field {
        return Ok(field == "1");
    }
    let value = field.trim().trim_matches(QUOTES).trim();
    // Leading zeros are more likely packed digits that do not belong here.
    let is_packed = value.len() > 1 && value.bytes().all(|byte| byte.is_ascii_digit());
    let number = (!is_packed && value.len() < 40).then(|| value.replace(',', ".").parse::<f64>());
    match number {
        Some(Ok(0.0)) => Ok(false),
        Some(Ok(1.0)) => Ok(true),
        _ if value.is_empty() => {
            Err(Remark::at(field, "a value is missing; a grid holds 0 or 1 in each cell"))
        }
        _ => Err(Remark::at(
            value,
            format!("found `{}`, but a grid holds only 0 and 1", excerpt(value, 20)),
        )),
    }
}
