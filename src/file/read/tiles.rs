//! The `tiles` format: one character a cell.

use super::alphabet::Alphabet;
use super::cells::CellMaze;
use super::diagnostic::{Diagnostic, Notes, Tally};
use super::legend::Meaning;
use super::rows::Rows;
use super::symbols::Symbols;
use crate::file::format::Format;
use crate::file::maze_file::MazeFile;
use crate::grid::Direction;
use crate::text::counted;

pub(super) fn parse<'a>(
    rows: Rows<'a>,
    alphabet: &Alphabet,
    symbols: &Symbols,
    notes: &mut Notes<'a>,
) -> Result<MazeFile, Diagnostic<'a>> {
    let has_other_floor = symbols.find(|c| c != ' ' && alphabet.meaning(c) == Meaning::Floor);
    let may_fill = symbols.has(' ') && has_other_floor.is_none();
    let (height, width) = measure(rows, alphabet, may_fill, notes)?;
    if let Some(line) = notes.row_of_spaces.filter(|_| may_fill) {
        notes.at(
            line,
            "skipped a line of spaces; if it is a row, write the floor as `.`",
        );
    }
    let mut maze = CellMaze::new(height, width)?;
    let mut drawn = Tally::default();
    // The markers, and the cells of a path that is drawn between them.
    let mut on_path = vec![false; height * width];
    for (row, text) in rows.iter().enumerate() {
        for (cell, at) in alphabet.cells(text) {
            let meaning = alphabet.meaning(cell);
            match meaning {
                Meaning::Wall | Meaning::Floor => {}
                Meaning::Marker(marker) => maze.mark(marker, at)?,
                Meaning::Path | Meaning::Crossed => drawn.add(at),
                Meaning::Outside | Meaning::Unknown => return Err(alphabet.unexpected(at)),
            }
            if !matches!(meaning, Meaning::Wall | Meaning::Floor) {
                on_path[maze.solid.len()] = true;
            }
            maze.solid
                .push(matches!(meaning, Meaning::Wall | Meaning::Crossed));
        }
        maze.solid.resize((row + 1) * width, false);
    }

    let file = maze.finish(Format::Tiles, notes)?;
    if let Some(at) = drawn.first.filter(|_| !looks_like_path(&file, &on_path)) {
        return Err(alphabet.unexpected(at));
    }
    notes.drawn_path(drawn);
    Ok(file)
}

/// The rows and columns. Where the floor is spaces, short rows have lost those at their ends.
fn measure<'a>(
    rows: Rows<'a>,
    alphabet: &Alphabet,
    may_fill: bool,
    notes: &mut Notes<'a>,
) -> Result<(usize, usize), Diagnostic<'a>> {
    let width_of = |row| alphabet.pitch.width(row);
    let first = width_of(rows.first());
    let (mut height, mut width) = (0, 0);
    for row in rows.iter() {
        let found = width_of(row);
        if found != first && !may_fill {
            let problem = format!(
                "this row has {}, but the first has {first}",
                counted(found, "cell")
            );
            return Err(Diagnostic::after(row, problem));
        }
        (height, width) = (height + 1, width.max(found));
    }
    let mut short = Tally::default();
    rows.iter()
        .filter(|row| width_of(row) < width)
        .for_each(|row| short.add(row));
    notes.tally(short, |_| "filled a short row with floor".into());
    Ok((height, width))
}

/// Whether the cells form a line between the ends: each touches two others, and an end touches one.
///
/// A path may touch itself, and so have more. But in a maze with no other walls, such a lump of
/// cells is more likely the walls.
fn looks_like_path(file: &MazeFile, on_path: &[bool]) -> bool {
    let walls = file.maze.walls();
    let has_walls = walls.solid().is_some_and(|solid| solid.contains(&true));
    let fits = |cell: usize| {
        let around = Direction::ALL
            .into_iter()
            .filter_map(|side| walls.neighbor(cell, side));
        let touching = around.filter(|&next| on_path[next]).count();
        let needed = if file.is_marked(walls.position(cell)) {
            1
        } else {
            2
        };
        touching == needed || (touching > needed && has_walls)
    };
    file.start.is_some()
        && file.ends.len() == 1
        && (0..on_path.len()).filter(|&cell| on_path[cell]).all(fits)
}
