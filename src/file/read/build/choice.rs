//! Which format a file has.
//!
//! `rooms` and `tiles` can look alike, and their lengths differ by a factor of two. Only the course and
//! we write `rooms`, so any sign of another author means `tiles`. But one slip is no such sign: a text
//! that is a lattice but for one line or one character is refused.

use super::builder::Builder;
use super::lattice::{Lattice, Posts};
use crate::file::read::diagnostic::{Result, fail};
use crate::file::read::{settings::Role, split::is_number, symbols::Layout};
use crate::file::{format::Format, maze_file::MazeFile};
use crate::maze::Maze;
use crate::text::{Setting, give, text};

impl Builder<'_> {
    pub(super) fn choose_format(&mut self, lattice: &Lattice) -> Result<Format> {
        // Numbers and words, unlike signs, are the values of a grid.
        let names = [self.names(Role::Wall), self.names(Role::Floor)].concat();
        let mut characters = names.iter().filter(|name| name.chars().count() == 1);
        let has_signs = characters.any(|name| !is_number(name));
        match (self.settings.format, self.symbols.layout) {
            (Some(format), _) | (None, Layout::Only(format)) => return Ok(format),
            _ if !has_signs && !names.is_empty() => return Ok(Format::Grid),
            (None, Layout::Values) => return Ok(Format::Tiles),
            _ if !self.has_our_signs() => return Ok(Format::Tiles),
            _ => {}
        }

        let ideas = [Format::Rooms, Format::Tiles].map(|format| self.settings.with_format(format));
        let format = self.rooms_or_tiles(lattice);
        if matches!(format, Ok(Format::Tiles)) && lattice.check(Posts::Needed).is_ok() {
            let note = text("took each character for a cell, since not all fit rooms; for rooms, ");
            self.note(note + give([Setting::with_choice("format", Format::Rooms)]));
        }
        format.map_err(|error| error.with_ideas(ideas))
    }

    /// Whether this is a picture of `#`, spaces, `S` and `E`, perhaps with our path or one stray dot.
    fn has_our_signs(&self) -> bool {
        let symbols = self.symbols;
        // We draw whole cells with dots, so a path without them runs through rooms.
        if self.legend.has_path() {
            return symbols.has("#") && !symbols.has(".");
        }
        let [wall, floor, start, end] = Role::NAMED.map(|role| self.names(role).concat());
        let has_few_dots = matches!(floor.as_str(), "" | ".") && symbols.count(".") <= 1;
        let has_letters = (start + &end).chars().all(|c| "SsEe".contains(c));
        wall == "#" && symbols.has_spaces() && has_few_dots && has_letters
    }

    /// Decides for a picture in our signs, by where its ends are and how well it fits a lattice.
    fn rooms_or_tiles(&self, lattice: &Lattice) -> Result<Format> {
        let markers = [&self.starts[..], &self.ends].concat();
        let is_off_rooms = markers.iter().any(|&place| lattice.is_in_a_wall(place));
        let mut labels = self.labels.ends.iter().filter_map(|end| end.place);
        if is_off_rooms || labels.any(|room| !lattice.has_room(room)) {
            return Ok(Format::Tiles);
        }

        let dot = self.symbols.kinds.iter().find(|kind| kind.name == ".");
        if let Err(error) = lattice.check(Posts::Needed) {
            let may_be_tiles = !markers.is_empty() || dot.is_some() || self.has_ends_elsewhere();
            if may_be_tiles && !lattice.is_one_line_off() {
                return Ok(Format::Tiles);
            }
            return Err(error);
        }

        // One character that does not fit is a slip, and two mean `tiles`. The course's reader ignores
        // a `#` in a room, but its files have no ends, whether as markers or as two gaps.
        let mut strays = Vec::from_iter(dot.map(|dot| dot.place));
        if !markers.is_empty() || lattice.gaps().len() == 2 {
            let solid_rooms = lattice.rooms_with(Role::Wall).into_iter().take(2);
            strays.extend(solid_rooms.map(|(line, column)| self.symbols.place(line, column)));
        }
        match strays[..] {
            [] => Ok(Format::Rooms),
            [stray] => fail(stray, "only this character does not fit a lattice of rooms"),
            _ => Ok(Format::Tiles),
        }
    }

    /// Whether labels give the ends, or two gaps in a border do.
    fn has_ends_elsewhere(&self) -> bool {
        let maze = self.cells().map(Maze::from_walls);
        let has_gaps = maze.is_ok_and(|maze| !MazeFile::from(maze).gaps_as_ends().is_empty());
        has_gaps || !self.labels.ends.is_empty()
    }
}
