//! What every layout of thin walls shares: the walls, markers, and gaps in the outer wall.

use super::alphabet::look_up;
use super::diagnostic::{Diagnostic, Notes, Tally};
use super::legend::{Legend, Meaning};
use super::markers::{Ends, Markers};
use crate::file::format::Format;
use crate::file::maze_file::MazeFile;
use crate::grid::Sides;
use crate::grid::Walls;
use crate::grid::{Direction, Position};
use crate::maze::Maze;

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
    pub fn sealed(rows: usize, columns: usize) -> Result<ThinMaze<'a>, Diagnostic<'a>> {
        Ok(ThinMaze {
            walls: Walls::uniform(rows, columns, Sides::WALLED)?,
            markers: Markers::default(),
            drawn: Tally::default(),
            gaps: Tally::default(),
            first_gap_rooms: Vec::new(),
        })
    }

    /// Gives the maze a shape. This comes before any wall is opened.
    pub fn cut_out(&mut self, outside: Vec<bool>) -> Result<(), Diagnostic<'a>> {
        if !outside.contains(&false) {
            return Err(Diagnostic::general(
                "every room is `~`, so the maze has no room",
            ));
        }
        self.walls.cut_out(outside);
        Ok(())
    }

    /// If this side is outer wall, the room that it belongs to. At the edge of a shape, that may
    /// be the neighbour.
    pub fn room_inside(&self, room: Position, side: Direction) -> Option<Position> {
        let is_inside = |&(row, col): &Position| {
            row < self.walls.rows()
                && col < self.walls.columns()
                && !self.walls.is_outside(self.walls.index((row, col)))
        };
        [room, side.step(room)]
            .into_iter()
            .find(is_inside)
            .filter(|_| self.is_outer(room, side))
    }

    #[inline]
    fn is_outer(&self, room: Position, side: Direction) -> bool {
        self.walls.sides(self.walls.index(room)).is_outer(side)
    }

    /// Opens an inner wall. The outer wall stays, but its gaps are remembered.
    #[inline]
    pub fn open(&mut self, room: Position, side: Direction, at: &'a str) {
        if !self.is_outer(room, side) {
            return self.walls.set(self.walls.index(room), side, false);
        }
        let Some(room) = self.room_inside(room, side) else {
            return;
        };
        self.gaps.add(at);
        if self.gaps.count <= 2 {
            self.first_gap_rooms.push(room);
        }
    }

    /// Reads a character inside a room of a line drawing.
    pub fn read_in_room(
        &mut self,
        c: char,
        room: Position,
        at: &'a str,
        legend: &Legend,
    ) -> Result<(), Diagnostic<'a>> {
        match look_up(legend, c) {
            Meaning::Marker(marker) => self.markers.add(marker, room, at)?,
            _ if matches!(c, '*' | '.') => self.drawn.add(at),
            Meaning::Floor => {}
            _ => {
                return Err(Diagnostic::unexpected(
                    at,
                    "a room holds only spaces and markers",
                ));
            }
        }
        Ok(())
    }

    pub fn finish(self, format: Format, notes: &mut Notes<'a>) -> Result<MazeFile, Diagnostic<'a>> {
        let Ends {
            mut start,
            mut ends,
            has_other_start,
            ..
        } = self.markers.into_ends(notes)?;
        let gap_could_be_end = self.gaps.count > 0 && (start.is_none() || ends.is_empty());
        notes.could_be_tiles |= format == Format::Rooms && (has_other_start || gap_could_be_end);
        if self.gaps.count == 2 && start.is_none() && ends.is_empty() {
            notes.general("closed the two gaps in the outer wall, and took them for start and end");
            (start, ends) = (Some(self.first_gap_rooms[0]), vec![self.first_gap_rooms[1]]);
        } else {
            notes.tally(self.gaps, |_| "closed a gap in the outer wall".into());
        }
        notes.drawn_path(self.drawn);
        Ok(MazeFile {
            start,
            ends,
            ..MazeFile::new(Maze::from_walls(self.walls), format)
        })
    }
}
