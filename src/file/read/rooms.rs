//! The `rooms` format, once a survey has found its lattice sound.

use super::alphabet::{Alphabet, Meaning};
use super::remark::{Notes, Remark, Tally};
use super::rows::{Pitch, Rows};
use super::survey::Survey;
use super::thin::ThinMaze;
use crate::file::format::Format;
use crate::file::lattice::Slot;
use crate::file::maze_file::MazeFile;

pub(super) fn parse<'a>(
    rows: Rows<'a>,
    alphabet: Alphabet,
    survey: &Survey<'a>,
    notes: &mut Notes<'a>,
) -> Result<MazeFile, Remark<'a>> {
    let mut maze = ThinMaze::sealed(survey.height / 2, survey.width / 2)?;
    if rows.iter().any(|row| row.contains('~')) {
        let mut outside = Vec::new();
        for row in rows.iter().skip(1).step_by(2) {
            let rooms = alphabet.cells(row).map(|(c, _)| c).chain(std::iter::repeat(' '));
            let rooms = rooms.skip(1).step_by(2).take(survey.width / 2);
            outside.extend(rooms.map(|c| alphabet.meaning(c) == Meaning::Outside));
        }
        maze.cut_out(outside)?;
    }
    let mut walls_in_rooms = Tally::default();
    for (line, row) in rows.iter().enumerate() {
        let padding = std::iter::repeat((' ', &row[row.len()..]));
        for (column, (cell, at)) in
            alphabet.cells(row).chain(padding).take(survey.width).enumerate()
        {
            match (Slot::at(line, column), alphabet.meaning(cell)) {
                (Slot::Room(_), Meaning::Wall) => walls_in_rooms.add(at),
                (Slot::Side(room, side), Meaning::Floor) => maze.open(room, side, at),
                (_, Meaning::Wall | Meaning::Floor) | (Slot::Room(_), Meaning::Outside) => {}
                (Slot::Room(room), Meaning::Marker) => maze.markers.add(cell, room, at)?,
                (Slot::Side(room, side), Meaning::Marker) if maze.is_outer(room, side) => {
                    maze.markers.add(cell, room, at)?;
                    notes.at(at, format!("moved the `{cell}` in the outer wall into its room"));
                }
                (Slot::Side(room, side), Meaning::Path) => {
                    maze.drawn.add(at);
                    maze.open(room, side, at);
                }
                (Slot::Room(_), Meaning::Path) | (Slot::Side(..), Meaning::Crossed) => {
                    maze.drawn.add(at);
                }
                (slot, _) => {
                    let place = if matches!(slot, Slot::Room(_)) {
                        "inside a room"
                    } else {
                        "between rooms"
                    };
                    return Err(Remark::at(at, format!("a `{cell}` cannot stand {place}"))
                        .with_advice("if each character is a cell, give --format tiles"));
                }
            }
        }
    }
    if alphabet.pitch == Pitch::Doubled {
        notes.general("read at double width: two characters for each room or wall");
    }
    notes.tally(walls_in_rooms, |_| format!("ignored a `{}` inside a room", alphabet.wall));
    maze.finish(Format::Rooms, notes)
}
