//! What a picture shows, whatever it is drawn with.

use crate::direction::{Direction, Position};
use crate::file::lattice::{self, Slot};
use crate::maze::{Maze, Path};
use crate::walls::Walls;

/// Set in a room's marks when it is on the path. The bits below say where the path goes on.
const ON_PATH: u8 = 1 << 4;

pub(super) struct Scene<'a> {
    pub walls: &'a Walls,
    pub start: Option<Position>,
    pub end: Option<Position>,
    marks: Vec<u8>,
}

/// One place in a picture: a slot of the lattice, or a whole cell.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub wall: bool,
    pub on_path: bool,
    pub marker: Option<Marker>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marker {
    Start,
    End,
}

impl Marker {
    pub fn letter(self) -> char {
        if self == Marker::Start { 'S' } else { 'E' }
    }
}

impl<'a> Scene<'a> {
    pub fn new(
        maze: &'a Maze,
        path: Option<&Path>,
        start: Option<Position>,
        end: Option<Position>,
    ) -> Scene<'a> {
        let walls = maze.walls();
        let marks = match path {
            Some(path) => marks_along(walls, path),
            None => marks_from_flags(walls, maze.flags()),
        };
        Scene { walls, start, end, marks }
    }

    /// The lines of spots, and the spots in each.
    pub fn size(&self) -> (usize, usize) {
        match self.walls.solid() {
            Some(_) => (self.walls.rows(), self.walls.columns()),
            None => lattice::size(self.walls),
        }
    }

    pub fn spots(&self, line: usize) -> impl Iterator<Item = Spot> {
        (0..self.size().1).map(move |column| self.spot(line, column))
    }

    pub fn spot(&self, line: usize, column: usize) -> Spot {
        let whole_cells = self.walls.solid().is_some();
        let slot = if whole_cells { Slot::Room((line, column)) } else { Slot::at(line, column) };
        match slot {
            Slot::Room(room) => Spot {
                wall: self.walls.solid().is_some_and(|solid| solid[self.walls.index(room)]),
                on_path: self.marks[self.walls.index(room)] & ON_PATH != 0,
                marker: self.marker(room),
            },
            Slot::Side(room, side) => Spot {
                wall: slot.is_wall(self.walls),
                on_path: self.goes(room, side),
                marker: None,
            },
            Slot::Post => Spot { wall: true, on_path: false, marker: None },
        }
    }

    /// In reading order.
    pub fn rooms_on_path(&self) -> impl Iterator<Item = Position> {
        let rooms = (0..self.marks.len()).filter(|&room| self.marks[room] & ON_PATH != 0);
        rooms.map(|room| self.walls.position(room))
    }

    /// Whether the path joins a room to its neighbour on that side.
    pub fn goes(&self, room: Position, side: Direction) -> bool {
        self.marks[self.walls.index(room)] >> side as u8 & 1 != 0
    }

    fn marker(&self, room: Position) -> Option<Marker> {
        if Some(room) == self.start {
            Some(Marker::Start)
        } else {
            (Some(room) == self.end).then_some(Marker::End)
        }
    }
}

fn marks_along(walls: &Walls, path: &Path) -> Vec<u8> {
    let mut marks = vec![0; walls.rooms()];
    let mut moves = path.moves().iter();
    for room in path.rooms().map(|room| walls.index(room)) {
        marks[room] |= ON_PATH;
        if let Some(&direction) = moves.next() {
            marks[room] |= 1 << direction as u8;
            marks[walls.beyond(room, direction)] |= 1 << direction.opposite() as u8;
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
            let passable = walls.solid().is_some() || !walls.sides(room).has_wall(side);
            if passable && walls.neighbor(room, side).is_some_and(|next| flags[next]) {
                marks[room] |= 1 << side as u8;
            }
        }
    }
    marks
}
