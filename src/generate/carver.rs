//! The maze under construction.

use super::film::Film;
use super::random::Random;
use crate::grid::{Direction, Walls};

/// How many rooms are finished between two reports of progress.
const REPORT_EVERY: usize = 1 << 16;

/// Is told now and then the share of the work that is done.
pub(super) type Report<'a> = &'a mut dyn FnMut(f64);

/// What every algorithm works with: the walls, the random numbers and the report of progress.
pub(super) struct Carver<'a> {
    pub walls: Walls,
    pub random: &'a mut Random,
    /// How many rooms there are, not counting places outside a shape.
    pub rooms: usize,
    /// Only for someone who wants the steps.
    pub film: Option<&'a mut Film>,
    report: Report<'a>,
    done: usize,
    next_report: usize,
}

impl<'a> Carver<'a> {
    pub fn new(
        walls: Walls,
        random: &'a mut Random,
        report: Report<'a>,
        film: Option<&'a mut Film>,
    ) -> Carver<'a> {
        let rooms = walls.rooms_inside();
        Carver {
            walls,
            random,
            rooms,
            report,
            done: 0,
            next_report: if film.is_some() { 0 } else { REPORT_EVERY },
            film,
        }
    }

    /// Counts some more rooms as finished.
    #[inline]
    pub fn advance(&mut self, rooms: usize) {
        self.done += rooms;
        if self.done >= self.next_report {
            self.end_step();
            // A tree counts its rooms again as it opens their walls.
            if self.film.is_none() && self.done <= self.rooms {
                self.next_report = self.done + REPORT_EVERY;
                (self.report)(self.done as f64 / self.rooms as f64);
            }
        }
    }

    /// Adds to the film, if there is one.
    #[inline]
    pub fn record(&mut self, add: impl FnOnce(&mut Film)) {
        if let Some(film) = &mut self.film {
            add(film);
        }
    }

    /// Ends a step of the film, if there is one.
    pub fn end_step(&mut self) {
        self.record(Film::end_step);
    }

    #[inline]
    pub fn set(&mut self, room: usize, side: Direction, stands: bool) {
        self.walls.set(room, side, stands);
        if let Some(film) = &mut self.film {
            film.set_wall(room, side, stands);
        }
    }

    /// Opens a wall, which joins one more room to the maze, and gives the room beyond it.
    #[inline]
    pub fn carve(&mut self, room: usize, side: Direction) -> usize {
        self.set(room, side, false);
        self.advance(1);
        self.walls.beyond(room, side)
    }

    /// Opens walls a row at a time. `choose(row, north, east, random)` says which, for each column;
    /// what it wrote for the row above is still there. The outer wall stays whatever it says.
    pub fn open_rows(
        &mut self,
        mut choose: impl FnMut(usize, &mut [bool], &mut [bool], &mut Random),
    ) {
        let columns = self.walls.columns();
        let (mut north, mut east) = (vec![false; columns], vec![false; columns]);
        for row in 0..self.walls.rows() {
            choose(row, &mut north, &mut east, self.random);
            self.walls.open_row(row, &north, &east[..columns - 1]);
            if let Some(film) = &mut self.film {
                film.show_row(&self.walls, row);
            }
            self.advance(columns);
        }
    }

    /// The neighbour on a side, or the room itself at the outer wall.
    #[inline]
    pub fn next(&self, room: usize, side: Direction) -> usize {
        self.walls.forwards().step(room, side).0
    }

    /// One bit for each side with a neighbour that is wanted. `room` itself must not be.
    #[inline]
    pub fn sides_where(&self, room: usize, wanted: impl Fn(usize) -> bool) -> u8 {
        let bit = |side| u8::from(wanted(self.next(room, side))) << side as u8;
        bit(Direction::North) | bit(Direction::South) | bit(Direction::East) | bit(Direction::West)
    }

    pub fn any_room(&mut self) -> usize {
        let number = self.random.below(self.rooms);
        match self.walls.outside() {
            None => number,
            Some(_) => self
                .walls
                .inside()
                .nth(number)
                .expect("there are that many rooms"),
        }
    }

    /// A flag for each place, which is set only outside a shape.
    pub fn outside(&self) -> Vec<bool> {
        self.walls
            .outside()
            .map_or_else(|| vec![false; self.walls.rooms()], <[bool]>::to_vec)
    }
}
