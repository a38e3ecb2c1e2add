//! The `lines` format: `+--+` or `o---o`, with bars for the side walls.

use super::markers::is_marker;
use super::remark::{Notes, Remark};
use super::rows::{Pitch, Rows};
use super::thin::ThinMaze;
use crate::file::format::Format;
use crate::file::lattice::Slot;
use crate::file::maze_file::MazeFile;
use crate::text::counted;

pub(super) const POSTS: [char; 3] = ['+', 'o', 'O'];

pub(super) fn parse<'a>(rows: Rows<'a>, notes: &mut Notes<'a>) -> Result<MazeFile, Remark<'a>> {
    let top = rows.first();
    let width = top.chars().count();
    // From one post to the next.
    let pitch = top.chars().skip(1).position(|c| POSTS.contains(&c)).map_or(0, |gap| gap + 1);
    if pitch < 2 || (width - 1) % pitch != 0 {
        return Err(Remark::at(top, "the top line needs posts at even distances, as in `+--+--+`"));
    }
    let height = rows.iter().count();
    let mut maze = ThinMaze::sealed((height / 2).max(1), width / pitch)?;

    for (line, row) in rows.iter().enumerate() {
        if line + 1 == height && (line % 2 == 1 || line == 0) {
            return Err(Remark::at(row, "the maze ends here, but needs a line of walls below"));
        }
        let length = row.chars().count();
        if length > width || (length < width && line % 2 == 0) {
            let found = counted(length, "character");
            return Err(Remark::after(
                row,
                format!("this line has {found}, but the top has {width}"),
            ));
        }
        let padding = std::iter::repeat((' ', &row[row.len()..]));
        let mut previous = ' ';
        for (index, (c, at)) in Pitch::Single.cells(row, '|').chain(padding).take(width).enumerate()
        {
            let within = index % pitch;
            let on_edge = index == 0 || index + 1 == width;
            match (Slot::at(line, index / pitch * 2 + within.min(1)), c) {
                (Slot::Post, _) if POSTS.contains(&c) || (!on_edge && " -|".contains(c)) => {}
                (Slot::Post, _) => return Err(Remark::unexpected(at, "a post belongs here")),
                (Slot::Room(_), ' ') => {}
                (Slot::Room(_), '*' | '.') => maze.drawn.add(at),
                (Slot::Room(room), _) if is_marker(c) => maze.markers.add(c, room, at)?,
                (Slot::Room(_), _) => {
                    return Err(Remark::unexpected(at, "a room holds only spaces and markers"));
                }
                (Slot::Side(..), '|') if within == 0 => {}
                (Slot::Side(room, side), ' ') if within <= 1 => maze.open(room, side, at),
                (Slot::Side(..), _) if within == 0 => {
                    return Err(Remark::unexpected(at, "a `|` or a space belongs here"));
                }
                (Slot::Side(..), '-' | ' ') if within == 1 || c == previous => {}
                (Slot::Side(..), _) => {
                    return Err(Remark::unexpected(at, "a wall is all dashes, or all spaces"));
                }
            }
            previous = c;
        }
    }
    maze.finish(Format::Lines, notes)
}
