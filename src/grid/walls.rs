//! Bare walls: all that a search needs to know about a maze.
//!
//! Rooms are numbered row by row, and each takes one byte. In a maze of whole cells the walls are
//! one-way, so a second byte holds what a search meets when it runs backwards.

use super::direction::{Direction, Position};
use super::limits::{PastLimit, checked_rooms};
use super::room::Sides;

/// A length, in steps or time units. [`Walls::set_cost`] keeps every one far below the maximum.
pub(crate) type Length = u32;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Walls {
    rows: usize,
    columns: usize,
    cost: Length,
    leaving: Vec<Sides>,
    /// Only for whole cells: a solid cell is walled on all sides, and an open one on none.
    entering: Option<Vec<Sides>>,
    solid: Option<Vec<bool>>,
    /// Only for a maze with a shape: the places of the rectangle that are not rooms.
    outside: Option<Vec<bool>>,
}

impl Walls {
    /// Thin walls, the same around every room, inside the outer wall.
    pub fn uniform(rows: usize, columns: usize, sides: Sides) -> Result<Walls, PastLimit> {
        let leaving = vec![sides; checked_rooms(rows, columns)?];
        Ok(Walls {
            rows,
            columns,
            cost: 1,
            leaving: enclosed(leaving, columns),
            entering: None,
            solid: None,
            outside: None,
        })
    }

    /// Thin walls, of a size that is known to be valid. It asks about each inner wall in reading
    /// order, south before east.
    pub fn from_fn(
        (rows, columns): (usize, usize),
        mut stands: impl FnMut(Position, Direction) -> bool,
    ) -> Walls {
        let mut walls = Walls::uniform(rows, columns, Sides::OPEN).expect("the size is valid");
        for room in 0..walls.rooms() {
            for side in [Direction::South, Direction::East] {
                if !walls.sides(room).is_outer(side) {
                    walls.set(room, side, stands(walls.position(room), side));
                }
            }
        }
        walls
    }

    /// Whole cells, given row by row.
    pub fn from_cells(rows: usize, columns: usize, solid: Vec<bool>) -> Result<Walls, PastLimit> {
        let mut walls = Walls::uniform(rows, columns, Sides::OPEN)?;
        let offsets = walls.offsets();
        for (room, sides) in walls.leaving.iter_mut().enumerate() {
            for direction in Direction::ALL {
                if !sides.is_outer(direction) {
                    let next = room.wrapping_add_signed(offsets[direction as usize]);
                    sides.set_wall(direction, solid[next]);
                }
            }
        }
        let around = |&solid: &bool| if solid { Sides::WALLED } else { Sides::OPEN };
        walls.entering = Some(enclosed(solid.iter().map(around).collect(), columns));
        walls.solid = Some(solid);
        Ok(walls)
    }

    /// Gives the walls a shape. Each place that is `outside` gets outer wall on all four sides, so
    /// no move enters or leaves it. It keeps its number, and [`rooms`](Self::rooms) counts it.
    ///
    /// Call this before [`set_cost`](Self::set_cost), whose limit depends on the shape.
    pub fn cut_out(&mut self, outside: Vec<bool>) {
        debug_assert!(outside.len() == self.rooms());
        for table in std::iter::once(&mut self.leaving).chain(&mut self.entering) {
            for (side, offset) in [(Direction::South, self.columns), (Direction::East, 1)] {
                // The last room of a row meets the first of the next here, but at the outer wall.
                let edges = || outside.iter().zip(&outside[offset..]).map(|(a, b)| a | b);
                for (first, side) in [(0, side), (offset, side.opposite())] {
                    for (sides, is_edge) in table[first..].iter_mut().zip(edges()) {
                        let mut closed = *sides;
                        closed.set_outer(side);
                        *sides = if is_edge { closed } else { *sides };
                    }
                }
            }
        }
        self.outside = outside.contains(&true).then_some(outside);
    }

    /// Which places lie outside the shape, or `None` for a whole rectangle.
    pub fn outside(&self) -> Option<&[bool]> {
        self.outside.as_deref()
    }

    #[inline]
    pub fn is_outside(&self, room: usize) -> bool {
        self.outside().is_some_and(|outside| outside[room])
    }

    #[inline]
    pub fn is_solid(&self, room: usize) -> bool {
        self.solid().is_some_and(|solid| solid[room])
    }

    /// Whether a room is open, and has exactly one way out.
    #[inline]
    pub fn is_dead_end(&self, room: usize) -> bool {
        self.sides(room).wall_bits().count_ones() == 3 && !self.is_solid(room)
    }

    pub fn has_whole_cells(&self) -> bool {
        self.solid.is_some()
    }

    /// The rooms in reading order, without the places outside the shape.
    pub fn inside(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.rooms()).filter(|&room| !self.is_outside(room))
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The number of places in the rectangle, and so the size of a table by room.
    pub fn rooms(&self) -> usize {
        self.leaving.len()
    }

    /// The same, without the places outside the shape.
    pub fn rooms_inside(&self) -> usize {
        let inside = |outside: &[bool]| outside.iter().filter(|&&outside| !outside).count();
        self.outside().map_or(self.rooms(), inside)
    }

    /// No shortest path crosses more walls than this, so a larger budget changes nothing.
    ///
    /// In a rectangle, a path with more walls than the direct route has moves is longer than that
    /// route. A shape may block the direct route, but a shortest path never enters a room twice.
    pub fn most_useful_budget(&self) -> usize {
        match self.outside {
            None => self.rows + self.columns - 2,
            Some(_) => self.rooms_inside().saturating_sub(1),
        }
    }

    /// The same for the paths between two rooms.
    pub fn most_useful_budget_between(&self, a: usize, b: usize) -> usize {
        match self.outside {
            None => self.moves_between(a, b),
            Some(_) => self.most_useful_budget(),
        }
    }

    /// What crossing one wall adds to a path's length.
    pub fn cost(&self) -> Length {
        self.cost
    }

    pub fn set_cost(&mut self, cost: usize) -> Result<(), PastLimit> {
        // This keeps the length of every useful path well inside a `Length`.
        let most = (400_000_000 / (self.most_useful_budget() + 2)).min(10_000);
        if !(1..=most).contains(&cost) {
            return Err(PastLimit::WallCost { cost, most });
        }
        self.cost = cost as Length;
        Ok(())
    }

    /// Which cells are solid, in a maze of whole cells.
    pub fn solid(&self) -> Option<&[bool]> {
        self.solid.as_deref()
    }

    #[inline]
    pub fn index(&self, (row, col): Position) -> usize {
        row * self.columns + col
    }

    #[inline]
    pub fn position(&self, room: usize) -> Position {
        (room / self.columns, room % self.columns)
    }

    #[inline]
    pub fn sides(&self, room: usize) -> Sides {
        self.leaving[room]
    }

    #[inline]
    pub fn sides_at(&self, room: Position) -> Sides {
        self.sides(self.index(room))
    }

    /// The room in that direction, or `None` at the outer wall.
    #[inline]
    pub fn neighbor(&self, room: usize, direction: Direction) -> Option<usize> {
        (!self.leaving[room].is_outer(direction)).then(|| self.beyond(room, direction))
    }

    /// The room in that direction. The caller knows that there is one.
    #[inline]
    pub fn beyond(&self, room: usize, direction: Direction) -> usize {
        self.forwards().beyond(room, direction)
    }

    /// Raises or removes a thin inner wall, on both its sides.
    #[inline]
    pub fn set(&mut self, room: usize, direction: Direction, wall: bool) {
        debug_assert!(self.solid.is_none() && !self.leaving[room].is_outer(direction));
        let next = self.beyond(room, direction);
        self.leaving[room].set_wall(direction, wall);
        self.leaving[next].set_wall(direction.opposite(), wall);
    }

    /// Fills or clears one cell, in a maze of whole cells.
    pub fn set_solid(&mut self, room: usize, is_solid: bool) {
        let offsets = self.offsets();
        let (Some(solid), Some(entering)) = (&mut self.solid, &mut self.entering) else {
            return;
        };
        solid[room] = is_solid;
        for side in Direction::ALL {
            if !entering[room].is_outer(side) {
                entering[room].set_wall(side, is_solid);
                let next = room.wrapping_add_signed(offsets[side as usize]);
                self.leaving[next].set_wall(side.opposite(), is_solid);
            }
        }
    }

    /// Opens, for each room of a row, its north and east walls where those say so. It is much
    /// faster than one wall at a time. They must not ask for the outer wall.
    pub fn open_row(&mut self, row: usize, north: &[bool], east: &[bool]) {
        let mut open = |first: usize, side, wanted: &[bool]| {
            for (sides, &open) in self.leaving[first..].iter_mut().zip(wanted) {
                debug_assert!(!(open && sides.is_outer(side)));
                sides.open_if(side, open);
            }
        };
        let first = row * north.len();
        open(first, Direction::East, east);
        open(first + 1, Direction::West, east);
        if row > 0 {
            open(first, Direction::North, north);
            open(first - north.len(), Direction::South, north);
        }
    }

    /// The number of moves between two rooms if there were no walls and no shape.
    pub fn moves_between(&self, a: usize, b: usize) -> usize {
        let (a, b) = (self.position(a), self.position(b));
        a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
    }

    /// The moves as a walker meets them.
    #[inline]
    pub fn forwards(&self) -> Moves<'_> {
        Moves {
            sides: &self.leaving,
            offsets: self.offsets(),
            cost: self.cost,
        }
    }

    /// The moves as a search from the end meets them: each stands for the opposite move.
    pub fn backwards(&self) -> Moves<'_> {
        Moves {
            sides: self.entering.as_ref().unwrap_or(&self.leaving),
            ..self.forwards()
        }
    }

    #[inline]
    fn offsets(&self) -> [isize; 4] {
        let row = self.columns as isize;
        [-row, row, 1, -1]
    }
}

/// Puts the outer wall around some rooms.
fn enclosed(mut rooms: Vec<Sides>, columns: usize) -> Vec<Sides> {
    let last_row = rooms.len() - columns;
    for col in 0..columns {
        rooms[col].set_outer(Direction::North);
        rooms[last_row + col].set_outer(Direction::South);
    }
    for row in rooms.chunks_exact_mut(columns) {
        row[0].set_outer(Direction::West);
        row[columns - 1].set_outer(Direction::East);
    }
    rooms
}

/// The walls, seen in one direction of travel.
#[derive(Clone, Copy)]
pub(crate) struct Moves<'a> {
    pub sides: &'a [Sides],
    pub cost: Length,
    offsets: [isize; 4],
}

impl Moves<'_> {
    /// Where a move leads, and whether it crosses a wall.
    ///
    /// A move into the outer wall stays where it is. Coming back to the same room is never an
    /// improvement, so searches drop such a move without a test for the edge.
    #[inline]
    pub fn step(&self, room: usize, direction: Direction) -> (usize, bool) {
        self.step_from(self.sides[room], room, direction)
    }

    /// The same, for a loop that already has the room's sides.
    #[inline]
    pub fn step_from(&self, sides: Sides, room: usize, direction: Direction) -> (usize, bool) {
        let offset = if sides.is_outer(direction) {
            0
        } else {
            self.offsets[direction as usize]
        };
        (room.wrapping_add_signed(offset), sides.has_wall(direction))
    }

    /// The room in that direction. The caller knows that there is one.
    #[inline]
    pub fn beyond(&self, room: usize, direction: Direction) -> usize {
        room.wrapping_add_signed(self.offsets[direction as usize])
    }

    /// What one move adds to a path's length.
    #[inline]
    pub fn length(&self, wall: bool) -> Length {
        if wall { self.cost } else { 1 }
    }
}
