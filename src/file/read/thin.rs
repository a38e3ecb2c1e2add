//! What `rooms` and `lines` share: thin walls, markers, and gaps in the outer wall.

use super::markers::Markers;
use super::remark::{Notes, Remark, Tally};
use crate::direction::{Direction, Position};
use crate::file::format::Format;
use crate::file::maze_file::MazeFile;
use crate::maze::Maze;
use crate::room::Sides;
use crate::walls::Walls;

/// A maze of thin walls, as far as it has been read. Every wall stands until it is opened.
pub(super) struct ThinMaze<'a> {
    walls: Walls,
    pub markers: Markers<'a>,
    /// Characters of a path that was drawn in the picture.
    pub drawn: Tally<'a>,
    gaps: Tally<'a>,
    first_gap_rooms: Vec<Position>,
}

impl<'a> ThinMaze<'a> {
    pub fn sealed(rows: usize, columns: usize) -> Result<ThinMaze<'a>, Remark<'a>> {
        Ok(ThinMaze {
            walls: Walls::uniform(rows, columns, Sides::WALLED)?,
            markers: Markers::default(),
            drawn: Tally::default(),
            gaps: Tally::default(),
            first_gap_rooms: Vec::new(),
        })
    }

    /// Gives the maze a shape. This comes before any wall is opened.
    pub fn cut_out(&mut self, outside: Vec<bool>) -> Result<(), Remark<'a>> {
        if !outside.contains(&false) {
            return Err(Remark::general("every room is `~`, so the maze has no room"));
        }
        self.walls.cut_out(outside);
        Ok(())
    }

    #[inline]
    pub fn is_outer(&self, room: Position, side: Direction) -> bool {
        self.walls.sides(self.walls.index(room)).is_outer(side)
    }

    /// Opens an inner wall. The outer wall stays, but its gaps are remembered.
    #[inline]
    pub fn open(&mut self, room: Position, side: Direction, at: &'a str) {
        if !self.is_outer(room, side) {
            return self.walls.set(self.walls.index(room), side, false);
        }
        let is_inside = |&(row, col): &Position| {
            row < self.walls.rows()
                && col < self.walls.columns()
                && !self.walls.is_outside(self.walls.index((row, col)))
        };
        let Some(room) = [room, side.step(room)].into_iter().find(is_inside) else { return };
        self.gaps.add(at);
        if self.gaps.count <= 2 {
            self.first_gap_rooms.push(room);
        }
    }

    pub fn finish(self, format: Format, notes: &mut Notes<'a>) -> Result<MazeFile, Remark<'a>> {
        let mut ends = self.markers.into_ends(notes)?;
        if self.gaps.count == 2 && ends.start.is_none() && ends.end.is_none() {
            notes.general("closed the two gaps in the outer wall, and took them for start and end");
            ends.start = Some(self.first_gap_rooms[0]);
            ends.end = Some(self.first_gap_rooms[1]);
        } else {
            notes.tally(self.gaps, |_| "closed a gap in the outer wall".into());
        }
        note_drawn_path(self.drawn, notes);
        let file = MazeFile::new(Maze::from_walls(self.walls), format);
        Ok(MazeFile { start: ends.start, ends: Vec::from_iter(ends.end), ..file })
    }
}

pub(super) fn note_drawn_path<'a>(drawn: Tally<'a>, notes: &mut Notes<'a>) {
    if let Some(at) = drawn.first {
        notes.at(at, "ignored the path that is drawn in the maze; walls that it crosses stand");
    }
}
