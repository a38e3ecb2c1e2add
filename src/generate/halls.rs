//! Halls: open rectangles that the maze goes round, and joins through a door or two.
//!
//! The halls are cut out of the maze's shape, an algorithm fills what is left, and then they are put
//! back and opened. So any algorithm that honours a shape can have them.

use std::ops::Range;

use super::carver::Carver;
use super::random::Random;
use crate::error::MazeError;
use crate::grid::{Direction, Position, Walls};
use crate::text::{Setting, text};

/// A narrower space looks like a wide corridor.
const SHORTEST_SIDE: usize = 3;
/// A wider space looks like a hole in the maze.
const LONGEST_SIDE: usize = 12;
/// If a hall finds no space in so many random tries, the maze is too full for chance to fill it.
const TRIES: usize = 100;
/// A way in and a way out, so that a route can lead through the hall.
const DOORS: usize = 2;
/// Even at their largest, random halls take one room in so many. The rest is left for the maze.
const ROOMS_PER_HALL_ROOM: usize = 3;

/// The rectangle of rooms that one hall takes.
#[derive(Clone)]
pub(super) struct Hall {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Hall {
    /// Its rooms, in reading order.
    pub fn rooms(&self) -> impl Iterator<Item = Position> + use<> {
        let columns = self.columns.clone();
        let rows = self.rows.clone();
        rows.flat_map(move |row| columns.clone().map(move |col| (row, col)))
    }

    fn contains(&self, (row, col): Position) -> bool {
        self.rows.contains(&row) && self.columns.contains(&col)
    }

    /// The ring of places around it, clockwise. Some may lie off the maze. A row or a column of -1
    /// wraps round to a huge number, which is off the maze too.
    fn surroundings(&self) -> Vec<Position> {
        let above = self.rows.start.wrapping_sub(1);
        let left = self.columns.start.wrapping_sub(1);
        let below = self.rows.end;
        let right = self.columns.end;

        let mut places = vec![(above, left)];
        places.extend(self.columns.clone().map(|col| (above, col)));
        places.push((above, right));
        places.extend(self.rows.clone().map(|row| (row, right)));
        places.push((below, right));
        places.extend(self.columns.clone().rev().map(|col| (below, col)));
        places.push((below, left));
        places.extend(self.rows.clone().rev().map(|row| (row, left)));
        places
    }

    /// Takes down the walls inside it, and opens its doors, on different sides.
    pub fn open(&self, carver: &mut Carver) {
        let mut possible_doors = Vec::new();
        for place in self.rooms() {
            let room = carver.walls.index(place);
            for side in Direction::ALL {
                if self.contains(side.step(place)) {
                    carver.open(room, side);
                } else if !carver.walls.sides(room).is_outer(side) {
                    possible_doors.push((room, side));
                }
            }
        }

        for _ in 0..DOORS {
            // Only one side of the hall may face the maze.
            if possible_doors.is_empty() {
                break;
            }
            let (room, side) = possible_doors[carver.random.below(possible_doors.len())];
            carver.open(room, side);
            possible_doors.retain(|&(_, other_side)| other_side != side);
        }
        carver.end_step();
    }
}

/// Finds space for `count` halls in a shape. No two of them touch, and the rest stays in one piece.
pub(super) fn place(
    shape: &Walls,
    count: usize,
    random: &mut Random,
) -> Result<Vec<Hall>, MazeError> {
    if let Some(halls) = anywhere(shape, count, random) {
        return Ok(halls);
    }

    // Chance found no space, but the smallest halls may still fit if they are packed tightly.
    let mut halls = packed(shape);
    if halls.len() < count {
        let fault = format!("is {count}, but there is space for {}", halls.len());
        let advice = "; lower it, or make the maze larger";
        let message = text(Setting::Named("halls")) + " " + fault + advice;
        return Err(MazeError::Invalid(message));
    }

    random.shuffle(&mut halls);
    halls.truncate(count);
    Ok(halls)
}

/// The shape without its halls, for an algorithm to fill.
pub(super) fn cut_out(shape: &Walls, halls: &[Hall]) -> Walls {
    let mut outside: Vec<bool> = (0..shape.rooms())
        .map(|room| shape.is_outside(room))
        .collect();
    for room in halls.iter().flat_map(Hall::rooms) {
        outside[shape.index(room)] = true;
    }

    let mut rest = shape.clone();
    rest.cut_out(outside);
    rest
}

/// The whole shape again, with the passages that were carved in the rest of it.
pub(super) fn put_back(mut shape: Walls, carved: &Walls) -> Walls {
    for room in 0..carved.rooms() {
        for side in [Direction::South, Direction::East] {
            if !carved.sides(room).has_wall(side) {
                shape.set(room, side, false);
            }
        }
    }
    shape
}

/// Halls of random sizes in random places, if they all find space.
fn anywhere(shape: &Walls, count: usize, random: &mut Random) -> Option<Vec<Hall>> {
    let rooms_for_each = shape.rooms_inside() / ROOMS_PER_HALL_ROOM / count;
    let longest = rooms_for_each.isqrt().clamp(SHORTEST_SIDE, LONGEST_SIDE);

    let mut plan = FloorPlan::new(shape);
    let mut failures = 0;
    while plan.halls.len() < count {
        if failures == TRIES {
            return None;
        }

        let hall = Hall {
            rows: span(shape.rows(), longest, random)?,
            columns: span(shape.columns(), longest, random)?,
        };
        if plan.add(hall) {
            failures = 0;
        } else {
            failures += 1;
        }
    }
    Some(plan.halls)
}

/// The rows or the columns of a random hall, in a maze that has `size` of them. It is `None` if the
/// maze is too narrow for any hall.
fn span(size: usize, longest: usize, random: &mut Random) -> Option<Range<usize>> {
    let spare = longest.min(size).checked_sub(SHORTEST_SIDE)?;
    let length = SHORTEST_SIDE + random.below(spare + 1);
    let start = random.below(size - length + 1);
    Some(start..start + length)
}

/// As many of the smallest halls as fit, in reading order.
fn packed(shape: &Walls) -> Vec<Hall> {
    let mut plan = FloorPlan::new(shape);
    for (row, col) in shape.inside().map(|room| shape.position(room)) {
        plan.add(Hall {
            rows: row..row + SHORTEST_SIDE,
            columns: col..col + SHORTEST_SIDE,
        });
    }
    plan.halls
}

/// The halls that have found space so far.
struct FloorPlan<'a> {
    shape: &'a Walls,
    halls: Vec<Hall>,
    is_in_hall: Vec<bool>,
}

impl<'a> FloorPlan<'a> {
    fn new(shape: &'a Walls) -> FloorPlan<'a> {
        FloorPlan {
            shape,
            halls: Vec::new(),
            is_in_hall: vec![false; shape.rooms()],
        }
    }

    /// Adds the hall if there is space for it, and says whether there was.
    fn add(&mut self, hall: Hall) -> bool {
        let is_free = hall
            .rooms()
            .all(|at| self.is_room(at) && !self.is_taken(at));
        if !is_free || !self.can_go_round(&hall) {
            return false;
        }

        for room in hall.rooms() {
            self.is_in_hall[self.shape.index(room)] = true;
        }
        self.halls.push(hall);
        true
    }

    /// Whether the rooms around a hall are free, and form one unbroken line or a whole ring. Any way
    /// through the hall can then follow that line, so the hall cuts nothing off.
    fn can_go_round(&self, hall: &Hall) -> bool {
        let around = hall.surroundings();
        if around.iter().any(|&place| self.is_taken(place)) {
            return false;
        }

        // Going once round the hall, count the changes between a room and a place that is none.
        // A whole ring has no change, and one unbroken line has two.
        let is_room: Vec<bool> = around.iter().map(|&place| self.is_room(place)).collect();
        let is_next_room = is_room.iter().cycle().skip(1);
        let changes = is_room
            .iter()
            .zip(is_next_room)
            .filter(|(a, b)| a != b)
            .count();
        changes <= 2 && is_room.contains(&true)
    }

    /// Whether a place lies inside both the rectangle and the shape.
    fn is_room(&self, (row, col): Position) -> bool {
        let shape = self.shape;
        row < shape.rows() && col < shape.columns() && !shape.is_outside(shape.index((row, col)))
    }

    /// Whether a place belongs to an earlier hall.
    fn is_taken(&self, place: Position) -> bool {
        self.is_room(place) && self.is_in_hall[self.shape.index(place)]
    }
}
