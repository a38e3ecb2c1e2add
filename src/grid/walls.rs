//! Bare walls: all that a search needs to know about a maze.
//!
//! Rooms are numbered row by row from the top left, and each has one byte for its [`Sides`].
//!
//! A maze of whole cells uses the same model. Every cell is a room, with a wall on each side where
//! its neighbour is solid. So entering a solid cell crosses a wall, and leaving one does not. Since
//! those walls are one-way, a second byte holds what a search meets when it runs backwards.

use super::direction::{Direction, Position};
use super::limits::{PastLimit, checked_rooms};
use super::room::Sides;

/// A length, in steps or time units. [`Walls::set_cost`] keeps every one far below the maximum.
pub(crate) type Length = u32;

/// The highest wall cost that any maze may have.
const HIGHEST_WALL_COST: usize = 10_000;

/// The most that all the walls of one path may add to its length. With a move for each room as well,
/// a length stays under an eighth of what a [`Length`] can hold, so searches can add lengths freely.
const HIGHEST_TOTAL_COST: usize = 400_000_000;

/// The walls of a maze, with its shape and its wall cost.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Walls {
    rows: usize,
    columns: usize,
    /// What crossing a wall adds to a path's length.
    cost: Length,
    /// For each room, the walls that a move out of it meets.
    leaving: Vec<Sides>,
    /// Only for whole cells: the walls that a move into each one meets. A solid cell has them on all
    /// sides, and an open one on none.
    entering: Option<Vec<Sides>>,
    /// Only for whole cells: which of them are solid.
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

    /// Thin walls, of a size that is known to be valid. It asks `stands` about each inner wall, in
    /// reading order and south before east.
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

        let entering = solid
            .iter()
            .map(|&is_solid| if is_solid { Sides::WALLED } else { Sides::OPEN });
        walls.entering = Some(enclosed(entering.collect(), columns));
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
            close_edges(table, &outside, Direction::South, self.columns);
            // This also pairs the last room of a row with the first of the next. That does no harm,
            // since the outer wall is there already.
            close_edges(table, &outside, Direction::East, 1);
        }

        // A shape that leaves nothing out must equal the plain rectangle.
        self.outside = if outside.contains(&true) {
            Some(outside)
        } else {
            None
        };
    }

    /// Which places lie outside the shape, or `None` for a whole rectangle.
    pub fn outside(&self) -> Option<&[bool]> {
        self.outside.as_deref()
    }

    /// Whether a place of the rectangle lies outside the maze's shape.
    #[inline]
    pub fn is_outside(&self, room: usize) -> bool {
        self.outside().is_some_and(|outside| outside[room])
    }

    /// Whether a room is a solid cell. With thin walls, none is.
    #[inline]
    pub fn is_solid(&self, room: usize) -> bool {
        self.solid().is_some_and(|solid| solid[room])
    }

    /// Whether a room is open, and has exactly one way out.
    #[inline]
    pub fn is_dead_end(&self, room: usize) -> bool {
        self.sides(room).wall_bits().count_ones() == 3 && !self.is_solid(room)
    }

    /// Whether the walls are solid cells, and not thin ones between rooms.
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
        match self.outside() {
            Some(outside) => outside.iter().filter(|&&is_outside| !is_outside).count(),
            None => self.rooms(),
        }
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

    /// Sets the wall cost, unless it is 0 or so high that a length could overflow.
    pub fn set_cost(&mut self, cost: usize) -> Result<(), PastLimit> {
        // The 2 is a margin, since a search also looks at moves beyond its last wall.
        let most_walls = self.most_useful_budget() + 2;
        let most = (HIGHEST_TOTAL_COST / most_walls).min(HIGHEST_WALL_COST);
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

    /// The number of the room at a position. It does not check that there is one.
    #[inline]
    pub fn index(&self, (row, col): Position) -> usize {
        row * self.columns + col
    }

    /// The row and column of a room.
    #[inline]
    pub fn position(&self, room: usize) -> Position {
        (room / self.columns, room % self.columns)
    }

    /// The walls that a move out of this room meets.
    #[inline]
    pub fn sides(&self, room: usize) -> Sides {
        self.leaving[room]
    }

    /// The same, by position.
    #[inline]
    pub fn sides_at(&self, room: Position) -> Sides {
        self.sides(self.index(room))
    }

    /// The room in that direction, or `None` at the outer wall.
    #[inline]
    pub fn neighbor(&self, room: usize, direction: Direction) -> Option<usize> {
        if self.leaving[room].is_outer(direction) {
            return None;
        }
        Some(self.beyond(room, direction))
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

        // Each move into the cell now crosses a wall, or no longer does. Both tables must show that.
        for side in Direction::ALL {
            if !entering[room].is_outer(side) {
                entering[room].set_wall(side, is_solid);
                let next = room.wrapping_add_signed(offsets[side as usize]);
                self.leaving[next].set_wall(side.opposite(), is_solid);
            }
        }
    }

    /// Opens the north and east walls of a whole row, which is much faster than one wall at a time.
    ///
    /// `north` and `east` say for each room whether to open that wall. They must not ask for the
    /// outer wall.
    pub fn open_row(&mut self, row: usize, north: &[bool], east: &[bool]) {
        let columns = north.len();
        let first = row * columns;

        // Each wall is stored twice, once for the room on either side of it.
        self.open_sides(first, Direction::East, east);
        self.open_sides(first + 1, Direction::West, east);
        if row > 0 {
            self.open_sides(first, Direction::North, north);
            self.open_sides(first - columns, Direction::South, north);
        }
    }

    /// Opens one side of the rooms from number `first` on, for each room where `wanted` is true.
    #[inline]
    fn open_sides(&mut self, first: usize, side: Direction, wanted: &[bool]) {
        for (sides, &open) in self.leaving[first..].iter_mut().zip(wanted) {
            debug_assert!(!(open && sides.is_outer(side)));
            sides.open_if(side, open);
        }
    }

    /// The number of moves between two rooms if there were no walls and no shape.
    pub fn moves_between(&self, a: usize, b: usize) -> usize {
        let (a_row, a_col) = self.position(a);
        let (b_row, b_col) = self.position(b);
        a_row.abs_diff(b_row) + a_col.abs_diff(b_col)
    }

    /// The walls as a search from the start meets them.
    #[inline]
    pub fn forwards(&self) -> Moves<'_> {
        Moves {
            sides: &self.leaving,
            offsets: self.offsets(),
            cost: self.cost,
        }
    }

    /// The walls as a search from the end meets them. Each of its moves stands for the opposite move
    /// of the path. With thin walls, that makes no difference.
    pub fn backwards(&self) -> Moves<'_> {
        Moves {
            sides: self.entering.as_ref().unwrap_or(&self.leaving),
            ..self.forwards()
        }
    }

    /// What a move in each direction adds to a room's number.
    #[inline]
    fn offsets(&self) -> [isize; 4] {
        let row = self.columns as isize;
        [-row, row, 1, -1]
    }
}

/// Puts outer wall between each room and its neighbour on `side`, if either of them is `outside`. The
/// neighbour's number is `offset` more than the room's.
#[inline]
fn close_edges(table: &mut [Sides], outside: &[bool], side: Direction, offset: usize) {
    // One pass closes the rooms' own side, and another the facing side of their neighbours.
    for (first, side) in [(0, side), (offset, side.opposite())] {
        let edges = outside.iter().zip(&outside[offset..]).map(|(a, b)| a | b);
        for (sides, is_edge) in table[first..].iter_mut().zip(edges) {
            // Writing in either case lets the compiler do many rooms with one instruction.
            let mut closed = *sides;
            closed.set_outer(side);
            *sides = if is_edge { closed } else { *sides };
        }
    }
}

/// Puts the outer wall around a rectangle of rooms.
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

/// The walls, as seen forwards or backwards. It is small, so that a search's loop can keep a copy.
#[derive(Clone, Copy)]
pub(crate) struct Moves<'a> {
    /// For each room, the walls that a move out of it meets.
    pub sides: &'a [Sides],
    /// What crossing a wall adds to a path's length.
    pub cost: Length,
    /// What a move in each direction adds to a room's number.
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

    /// What one move adds to a path's length. `wall` is whether it crosses one, as `step` gives it.
    #[inline]
    pub fn length(&self, wall: bool) -> Length {
        if wall { self.cost } else { 1 }
    }
}
