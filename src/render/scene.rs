//! What a picture shows, whatever it is drawn with.
//!
//! Text asks for each [`Spot`], line by line. An image asks for the [`Edge`] on each side of a room, and
//! for where the path goes.

use super::subject::Subject;
use crate::grid::Walls;
use crate::grid::lattice::{self, Slot};
use crate::grid::{Direction, Position};
use crate::maze::Path;

/// Set in a room's marks when it is on the path.
const ON_PATH: u8 = 1 << 4;

/// Set in a room's marks when the path joins it to its neighbour on this side. These are the four
/// bits below [`ON_PATH`].
fn joined_to(side: Direction) -> u8 {
    1 << side as u8
}

/// A maze with its ends, its doors and its path, ready to be asked what is at any place.
pub(super) struct Scene<'a> {
    pub walls: &'a Walls,
    pub start: Option<Position>,
    /// In reading order.
    pub ends: Vec<Position>,
    doors: Vec<(Position, Direction)>,
    /// For each room, how the path passes through it. One byte is enough, even for a huge maze.
    marks: Vec<u8>,
}

/// One place in a picture: a slot of the lattice, or a whole cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    /// A wall, a post or a solid cell.
    pub wall: bool,
    pub on_path: bool,
    /// `S` or `E`.
    pub marker: Option<char>,
    /// It touches no room of the maze's shape.
    pub outside: bool,
}

/// What lies along one side of a room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edge {
    Open,
    /// A wall that a path may cross.
    Wall,
    /// The outer wall, which no path crosses.
    Outer,
    /// A gap that is drawn in the outer wall.
    Door,
    /// The places on both sides are outside the shape.
    Outside,
}

impl<'a> Subject<'a> {
    /// What to draw. With no path, the flags are drawn as they are.
    pub fn scene(&self, path: Option<&Path>) -> Scene<'a> {
        let mut doors = match self.file {
            Some(file) if self.has_drawn_doors => file.drawn_doors(),
            Some(file) => file.doors(),
            None => Vec::new(),
        };
        doors.extend(self.doors);

        let walls = self.maze.grid();
        let marks = match path {
            Some(path) => marks_along(walls, path),
            None => marks_from_flags(walls, self.maze.flags()),
        };
        Scene {
            walls,
            start: self.start,
            ends: self.ends(),
            doors,
            marks,
        }
    }
}

impl Scene<'_> {
    /// How many lines of spots there are, and how many spots in each.
    pub fn size(&self) -> (usize, usize) {
        lattice::size(self.walls)
    }

    /// The spots of one line, from left to right.
    pub fn spots(&self, line: usize) -> impl Iterator<Item = Spot> {
        (0..self.size().1).map(move |column| self.spot(line, column))
    }

    /// What is at one place of the picture in text.
    #[inline]
    pub fn spot(&self, line: usize, column: usize) -> Spot {
        let slot = Slot::drawn_at(self.walls, line, column);
        let mut spot = Spot {
            wall: slot.is_wall(self.walls),
            ..Spot::default()
        };

        match slot {
            Slot::Room(room) => {
                spot.outside = !self.is_room(room);
                if !spot.outside {
                    spot.on_path = self.marks[self.walls.index(room)] & ON_PATH != 0;
                    spot.marker = lattice::marker(room, self.start, &self.ends);
                }
            }
            Slot::Side(room, side) => {
                if self.walls.sides_at(room).is_outer(side) {
                    let edge = self.edge(room, side);
                    spot.wall = edge == Edge::Outer;
                    spot.outside = edge == Edge::Outside;
                } else {
                    spot.on_path = self.goes(room, side);
                }
            }
            Slot::Post => {
                // In a rectangle every post stands, so only a shape needs the slower test.
                if self.walls.outside().is_some() {
                    spot.wall = self.post_touches_a_room(line, column);
                    spot.outside = !spot.wall;
                }
            }
        }
        spot
    }

    fn post_touches_a_room(&self, line: usize, column: usize) -> bool {
        // The post is the top left corner of this room.
        let row = line / 2;
        let col = column / 2;
        // Before the first row or column these wrap round to a huge number, which is no room.
        let above = row.wrapping_sub(1);
        let left = col.wrapping_sub(1);

        let around = [(above, left), (above, col), (row, left), (row, col)];
        around.into_iter().any(|room| self.is_room(room))
    }

    /// Whether a position is within the maze's rectangle, and within its shape.
    pub fn is_room(&self, (row, col): Position) -> bool {
        row < self.walls.rows()
            && col < self.walls.columns()
            && !self.walls.is_outside(self.walls.index((row, col)))
    }

    /// What lies along one side of a place in the rectangle, which may be outside the shape.
    #[inline]
    pub fn edge(&self, room: Position, side: Direction) -> Edge {
        let sides = self.walls.sides_at(room);
        if !sides.is_outer(side) {
            return if sides.has_wall(side) {
                Edge::Wall
            } else {
                Edge::Open
            };
        }

        // A door is listed under the room that it opens into, which may be on either side of it.
        let seen_from = [(room, side), (side.step(room), side.opposite())];
        match seen_from.into_iter().find(|&(room, _)| self.is_room(room)) {
            None => Edge::Outside,
            Some(side_of_room) if self.doors.contains(&side_of_room) => Edge::Door,
            Some(_) => Edge::Outer,
        }
    }

    /// The rooms of the path in reading order, and not in the order in which they are walked.
    pub fn rooms_on_path(&self) -> impl Iterator<Item = Position> {
        let rooms = (0..self.marks.len()).filter(|&room| self.marks[room] & ON_PATH != 0);
        rooms.map(|room| self.walls.position(room))
    }

    /// Whether the path joins a room to its neighbour on that side.
    pub fn goes(&self, room: Position, side: Direction) -> bool {
        self.marks[self.walls.index(room)] & joined_to(side) != 0
    }
}

/// Joins each room of a path to the next.
fn marks_along(walls: &Walls, path: &Path) -> Vec<u8> {
    let mut marks = vec![0; walls.rooms()];
    let mut moves = path.moves().iter();
    for room in path.rooms().map(|room| walls.index(room)) {
        marks[room] |= ON_PATH;
        // The last room has no move.
        if let Some(&direction) = moves.next() {
            marks[room] |= joined_to(direction);
            marks[walls.beyond(room, direction)] |= joined_to(direction.opposite());
        }
    }
    marks
}

/// Joins flagged neighbours, unless a thin wall parts them.
fn marks_from_flags(walls: &Walls, flags: &[bool]) -> Vec<u8> {
    let mut marks = vec![0; walls.rooms()];
    for room in (0..flags.len()).filter(|&room| flags[room]) {
        marks[room] = ON_PATH;
        for side in Direction::ALL {
            let passable = walls.has_whole_cells() || !walls.sides(room).has_wall(side);
            if passable && walls.neighbor(room, side).is_some_and(|next| flags[next]) {
                marks[room] |= joined_to(side);
            }
        }
    }
    marks
}
