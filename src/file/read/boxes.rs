//! Mazes in box-drawing characters, such as our own `box` pictures.

use super::alphabet::look_up;
use super::cells::CellMaze;
use super::diagnostic::{Diagnostic, Notes, Tally};
use super::legend::{Legend, Meaning};
use super::lines::{self, CROSSED};
use super::rows::{Rows, padded};
use crate::file::format::Format;
use crate::file::maze_file::MazeFile;

/// In our pictures: the characters from one post to the next, and those of a whole cell.
const ROOM_WIDTH: usize = 4;
const CELL_WIDTH: usize = 3;

const HEAVY: &str = "╹╻┃╺┗┏┣╸┛┓┫━┻┳╋•";
const SOLID: [char; 2] = ['█', '▒'];

pub(super) fn is_box_character(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c) || c == '•' || SOLID.contains(&c)
}

/// Reads thin walls as `lines`, and whole cells inside a frame as `tiles`.
pub(super) fn parse<'a>(
    rows: Rows<'a>,
    format: Option<Format>,
    legend: &Legend,
    notes: &mut Notes<'a>,
) -> Result<MazeFile, Diagnostic<'a>> {
    let (height, width) = (rows.iter().count(), rows.first().chars().count());
    // Between light walls, heavy lines are a path.
    let has_light_walls = rows.first().starts_with(['┌', '╷', '╶']);
    let to_ascii = |c| match c {
        _ if has_light_walls && HEAVY.contains(c) => '*',
        '─' | '━' | '═' => '-',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' if c != CROSSED => '+',
        _ => c,
    };
    let spacing = lines::spacing(rows, width, |c| matches!(to_ascii(c), '+' | '|'));
    let has_solid_cells = rows.iter().any(|row| row.contains(SOLID));
    let is_only_frame = spacing.as_ref().is_ok_and(|&spacing| spacing + 1 == width);
    let fits_cells = width % CELL_WIDTH == 2 && height > 2;
    let fits_rooms = width % ROOM_WIDTH == 1 && height % 2 == 1;
    if is_only_frame && !has_solid_cells && format.is_none() {
        notes.general("the drawing has no upright walls inside it, so its size is a guess");
    }
    let as_cells = |notes: &mut Notes<'a>| match fits_cells {
        true => parse_cells(
            rows,
            (height - 2, width / CELL_WIDTH),
            to_ascii,
            legend,
            notes,
        ),
        false => Err(Diagnostic::at(
            rows.first(),
            "a frame holds cells of three characters each",
        )),
    };
    let could_be_cells = is_only_frame && fits_cells && format.is_none();
    if format.map_or(has_solid_cells, Format::has_whole_cells) || (could_be_cells && !fits_rooms) {
        return as_cells(notes);
    }
    // With few walls, the spacing can be that of several rooms.
    let spacing = spacing?;
    let usual = [ROOM_WIDTH, 3, 2]
        .into_iter()
        .find(|pitch| spacing % pitch == 0);
    let pitch = usual
        .filter(|&pitch| pitch == ROOM_WIDTH || is_only_frame)
        .unwrap_or(spacing);
    lines::parse_drawing(rows, pitch, to_ascii, legend, notes).or_else(|error| {
        if could_be_cells {
            as_cells(notes).or(Err(error))
        } else {
            Err(error)
        }
    })
}

fn parse_cells<'a>(
    rows: Rows<'a>,
    (height, columns): (usize, usize),
    to_ascii: impl Fn(char) -> char,
    legend: &Legend,
    notes: &mut Notes<'a>,
) -> Result<MazeFile, Diagnostic<'a>> {
    let width = columns * CELL_WIDTH + 2;
    let mut maze = CellMaze::new(height, columns)?;
    let mut drawn = Tally::default();
    for (line, row) in rows.iter().enumerate() {
        if let Some((index, _)) = row.char_indices().nth(width) {
            return Err(Diagnostic::at(
                &row[index..],
                "this line is wider than the frame",
            ));
        }
        let mut is_solid = false;
        for (index, (c, at)) in padded(row, width).enumerate() {
            let (on_side, on_end) = (index == 0 || index + 1 == width, line == 0 || line > height);
            if on_side || on_end {
                let frame = if on_end { "+- " } else { "+| " };
                if !frame.contains(to_ascii(c)) {
                    return Err(Diagnostic::unexpected(at, "the frame belongs here"));
                }
                continue;
            }
            // The first character of a cell says whether it is solid, and the last must agree.
            let within = (index - 1) % CELL_WIDTH;
            is_solid = if within == 0 {
                SOLID.contains(&c)
            } else {
                is_solid
            };
            match (to_ascii(c), look_up(legend, c)) {
                (_, Meaning::Marker(marker)) if within == 1 => maze.mark(marker, at)?,
                ('*', _) if !is_solid => drawn.add(at),
                (CROSSED, _) if is_solid => drawn.add(at),
                _ if (is_solid && SOLID.contains(&c)) || (!is_solid && c == ' ') => {}
                _ => {
                    return Err(Diagnostic::unexpected(
                        at,
                        "a cell is three blocks or three spaces",
                    ));
                }
            }
            if within + 1 == CELL_WIDTH {
                maze.solid.push(is_solid);
            }
        }
    }
    notes.drawn_path(drawn);
    maze.finish(Format::Tiles, notes)
}
