//! The `rooms` format, for a picture that is known to fit the lattice.

use super::alphabet::Alphabet;
use super::diagnostic::{Diagnostic, Notes, Tally};
use super::lattice_fit::LatticeFit;
use super::legend::Meaning;
use super::rows::{Pitch, Rows};
use super::thin::ThinMaze;
use crate::file::format::Format;
use crate::file::maze_file::MazeFile;
use crate::grid::lattice::{OUTSIDE, Slot};

pub(super) fn parse<'a>(
    rows: Rows<'a>,
    alphabet: &Alphabet,
    fit: &LatticeFit<'a>,
    notes: &mut Notes<'a>,
) -> Result<MazeFile, Diagnostic<'a>> {
    let slots = |row: &'a str| {
        let padding = std::iter::repeat((' ', &row[row.len()..]));
        let cells = alphabet.cells(row).chain(padding).take(fit.width);
        cells.map(|(c, at)| (alphabet.meaning(c), at))
    };
    let mut maze = ThinMaze::sealed(fit.height / 2, fit.width / 2)?;
    if rows.iter().any(|row| row.contains(OUTSIDE)) {
        let rooms = rows
            .iter()
            .skip(1)
            .step_by(2)
            .flat_map(|row| slots(row).skip(1).step_by(2));
        maze.cut_out(
            rooms
                .map(|(meaning, _)| meaning == Meaning::Outside)
                .collect(),
        )?;
    }
    let mut walls_in_rooms = Tally::default();
    for (line, row) in rows.iter().enumerate() {
        for (column, (meaning, at)) in slots(row).enumerate() {
            match (Slot::at(line, column), meaning) {
                (Slot::Room(_), Meaning::Wall) => walls_in_rooms.add(at),
                (Slot::Side(room, side), Meaning::Floor) => maze.open(room, side, at),
                (_, Meaning::Wall | Meaning::Floor) | (Slot::Room(_), Meaning::Outside) => {}
                (Slot::Room(room), Meaning::Marker(marker)) => {
                    maze.markers.add(marker, room, at)?
                }
                (Slot::Side(room, side), Meaning::Marker(marker)) => {
                    let room = maze
                        .room_inside(room, side)
                        .ok_or_else(|| misplaced(at, "between rooms"))?;
                    maze.markers.add(marker, room, at)?;
                    notes.at(at, "moved the marker in the outer wall into its room");
                    notes.could_be_tiles = true;
                }
                (Slot::Side(room, side), Meaning::Path) => {
                    maze.drawn.add(at);
                    maze.open(room, side, at);
                }
                (Slot::Room(_), Meaning::Path) | (Slot::Side(..), Meaning::Crossed) => {
                    maze.drawn.add(at);
                }
                (Slot::Room(_), _) => return Err(misplaced(at, "inside a room")),
                _ => return Err(misplaced(at, "between rooms")),
            }
        }
    }
    if alphabet.pitch == Pitch::Doubled {
        notes.general("read at double width: two characters for each room or wall");
    }
    notes.ignored_walls = walls_in_rooms.count > 0;
    notes.tally(walls_in_rooms, |_| {
        format!("ignored a `{}` inside a room", alphabet.wall())
    });
    maze.finish(Format::Rooms, notes)
}

fn misplaced<'a>(at: &'a str, place: &str) -> Diagnostic<'a> {
    Diagnostic::unexpected(at.trim_start(), &format!("that cannot stand {place}"))
}
