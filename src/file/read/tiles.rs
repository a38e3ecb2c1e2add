//! The `tiles` format: one character a cell.

use super::alphabet::{Alphabet, Census, Meaning};
use super::markers::{Ends, Markers};
use super::remark::{Notes, Remark, Tally};
use super::rows::Rows;
use super::thin::note_drawn_path;
use crate::bomb_man;
use crate::direction::Direction;
use crate::error::checked_rooms;
use crate::file::format::Format;
use crate::file::maze_file::MazeFile;
use crate::maze::Maze;
use crate::search::{self, Query};
use crate::text::counted;
use crate::walls::Walls;

pub(super) fn parse<'a>(
    rows: Rows<'a>,
    alphabet: Alphabet,
    notes: &mut Notes<'a>,
) -> Result<MazeFile, Remark<'a>> {
    let (height, width) = measure(rows, alphabet, notes)?;
    let mut solid = Vec::with_capacity(checked_rooms(height, width)?);
    let mut markers = Markers::default();
    let mut drawn = Tally::default();
    // Which cells could be a path drawn in `*` and `X`.
    let mut traced = vec![false; height * width];
    for (row, text) in rows.iter().enumerate() {
        for (col, (cell, at)) in alphabet.cells(text).enumerate() {
            let meaning = alphabet.meaning(cell);
            match meaning {
                Meaning::Marker => markers.add(cell, (row, col), at)?,
                Meaning::Path | Meaning::Crossed => drawn.add(at),
                Meaning::Outside => return Err(alphabet.unexpected(at)),
                _ => {}
            }
            if cell == '*' || matches!(meaning, Meaning::Marker | Meaning::Path | Meaning::Crossed)
            {
                traced[solid.len()] = true;
            }
            solid.push(matches!(meaning, Meaning::Wall | Meaning::Crossed));
        }
        solid.resize((row + 1) * width, false);
    }

    let mut ends = markers.into_ends(notes)?;
    if ends.end.is_none() && solid.iter().filter(|&&solid| !solid).count() == 1 {
        ends.end = ends.start; // There is nowhere else to go.
    }
    let mut walls = Walls::from_cells(height, width, solid)?;
    if let Some(at) = drawn.first.filter(|_| !is_one_path(&walls, &ends, &traced)) {
        return Err(alphabet.unexpected(at));
    }
    if alphabet.inferred && alphabet.wall == '*' && is_one_path(&walls, &ends, &traced) {
        return Err(Remark::general("the `*` could be walls, or a path drawn from start to end")
            .with_advice("give --wall '*' for walls, or --wall '#' for a path"));
    }
    note_drawn_path(drawn, notes);
    if ends.bomb_man {
        walls.set_cost(bomb_man::WALL_COST)?;
    }
    let file = MazeFile::new(Maze::from_walls(walls), Format::Tiles);
    Ok(MazeFile { start: ends.start, ends: Vec::from_iter(ends.end), ..file })
}

/// The rows and columns. Short rows are floor that lost its trailing spaces, unless the floor is
/// not made of spaces.
fn measure<'a>(
    rows: Rows<'a>,
    alphabet: Alphabet,
    notes: &mut Notes<'a>,
) -> Result<(usize, usize), Remark<'a>> {
    let width_of = |row| alphabet.pitch.width(row);
    let first = width_of(rows.first());
    let (height, width) =
        rows.iter().fold((0, 0), |(n, most), row| (n + 1, width_of(row).max(most)));
    let mut short = Tally::default();
    rows.iter().filter(|row| width_of(row) < width).for_each(|row| short.add(row));
    if short.count > 0 {
        let census = Census::take(rows, alphabet.pitch);
        let uneven = rows.iter().find(|row| width_of(row) != first);
        if let Some(row) = uneven.filter(|_| !census.has(' ') || census.has(alphabet.floor)) {
            let found = counted(width_of(row), "cell");
            return Err(Remark::after(
                row,
                format!("this row has {found}, but the first has {first}"),
            ));
        }
    }
    notes.tally(short, |_| "filled a short row with floor".into());
    Ok((height, width))
}

/// Whether the traced cells are one path between the ends, with none to spare.
fn is_one_path(walls: &Walls, ends: &Ends, traced: &[bool]) -> bool {
    let Some((start, end)) = ends.start.zip(ends.end) else {
        return false;
    };
    let query = Query::new(walls, walls.index(start), walls.index(end), 0);
    let spare = |room: usize| {
        let around = Direction::ALL.iter().filter_map(|&side| walls.neighbor(room, side));
        traced[room]
            && room != query.start
            && room != query.end
            && around.filter(|&next| traced[next]).count() < 2
    };
    let untraced = traced.iter().map(|&traced| !traced).collect();
    !(0..traced.len()).any(spare)
        && Walls::from_cells(walls.rows(), walls.columns(), untraced)
            .is_ok_and(|trace| search::shortest_path(&trace, query).is_some())
}
