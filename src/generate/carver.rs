//! The maze under construction, and the tools that every algorithm uses on it.
//!
//! A room is given by its number in reading order.

use super::film::Film;
use super::random::Random;
use crate::grid::{Direction, Walls};

/// How many rooms are finished between two reports of progress. So many take about a millisecond,
/// which makes the cost of a report too small to measure.
const REPORT_EVERY: usize = 1 << 16;

/// A function that is told, now and then, the share of the work that is done.
pub(super) type Progress<'a> = &'a mut dyn FnMut(f64);

/// Which walls of one row to open. Each list has a flag for each column.
pub(super) struct Openings<'a> {
    pub north: &'a mut [bool],
    pub east: &'a mut [bool],
}

/// What every algorithm works with: the walls, the random numbers and the report of progress.
pub(super) struct Carver<'a> {
    pub walls: Walls,
    pub random: &'a mut Random,
    /// How many rooms there are, not counting places outside a shape.
    pub rooms: usize,
    /// Where the steps are recorded, if someone has asked for them.
    pub film: Option<&'a mut Film>,
    progress: Progress<'a>,
    rooms_done: usize,
    /// When `rooms_done` gets to this, [`advance`](Self::advance) has more to do than to count.
    next_report: usize,
}

impl<'a> Carver<'a> {
    pub fn new(
        walls: Walls,
        random: &'a mut Random,
        progress: Progress<'a>,
        film: Option<&'a mut Film>,
    ) -> Carver<'a> {
        let rooms = walls.rooms_inside();
        // With a film this stays 0, so that every room ends a step. In this way `advance` needs
        // only one test, for both the film and the progress.
        let next_report = if film.is_some() { 0 } else { REPORT_EVERY };
        Carver {
            walls,
            random,
            rooms,
            film,
            progress,
            rooms_done: 0,
            next_report,
        }
    }

    /// Counts some more rooms as finished. That ends a step of the film, and may report progress.
    #[inline]
    pub fn advance(&mut self, rooms: usize) {
        self.rooms_done += rooms;
        if self.rooms_done < self.next_report {
            return;
        }

        self.end_step();
        // A `Tree` counts its rooms a second time when it opens their walls. That is not reported.
        if self.film.is_none() && self.rooms_done <= self.rooms {
            self.next_report = self.rooms_done + REPORT_EVERY;
            (self.progress)(self.rooms_done as f64 / self.rooms as f64);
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

    /// Shows an inner wall in the film as it now is in the maze, if there is a film.
    #[inline]
    pub fn record_wall(&mut self, room: usize, side: Direction) {
        if let Some(film) = &mut self.film {
            film.copy_wall(&self.walls, room, side);
        }
    }

    /// Opens an inner wall.
    #[inline]
    pub fn open(&mut self, room: usize, side: Direction) {
        self.walls.set(room, side, false);
        self.record(|film| film.open(room, side));
    }

    /// Opens a wall that joins one more room to the maze, and returns the room beyond that wall.
    #[inline]
    pub fn carve(&mut self, room: usize, side: Direction) -> usize {
        self.open(room, side);
        self.advance(1);
        self.walls.beyond(room, side)
    }

    /// Opens walls a row at a time, which is much faster than a wall at a time.
    ///
    /// `choose` gets the row's number, and sets the flags of the walls to open. When it is called,
    /// the flags are still those of the row above. Flags for the outer wall have no effect.
    pub fn open_rows(&mut self, mut choose: impl FnMut(usize, Openings, &mut Random)) {
        let columns = self.walls.columns();
        let mut north = vec![false; columns];
        let mut east = vec![false; columns];

        for row in 0..self.walls.rows() {
            let openings = Openings {
                north: &mut north,
                east: &mut east,
            };
            choose(row, openings, self.random);

            self.walls.open_row(row, &north, &east[..columns - 1]);
            if let Some(film) = &mut self.film {
                film.copy_row(&self.walls, row);
            }
            self.advance(columns);
        }
    }

    /// The neighbour on a side. At the outer wall it is the room itself.
    #[inline]
    pub fn next(&self, room: usize, side: Direction) -> usize {
        let (next, _is_wall) = self.walls.forwards().step(room, side);
        next
    }

    /// The [`side_bits`] of the sides whose [`next`](Self::next) room is wanted.
    #[inline]
    pub fn sides_where(&self, room: usize, is_wanted: impl Fn(usize) -> bool) -> u8 {
        side_bits(|side| is_wanted(self.next(room, side)))
    }

    /// A random room inside the shape.
    pub fn any_room(&mut self) -> usize {
        let number = self.random.below(self.rooms);
        // In a rectangle every place is a room, so there is no need to count through them.
        if self.walls.outside().is_none() {
            return number;
        }
        let room = self.walls.inside().nth(number);
        room.expect("there are that many rooms")
    }

    /// A flag for each place, which is set if the place lies outside the shape.
    pub fn outside_flags(&self) -> Vec<bool> {
        match self.walls.outside() {
            Some(flags) => flags.to_vec(),
            None => vec![false; self.walls.rooms()],
        }
    }
}

/// A set of sides, as [`Random::direction_among`] takes it: bit `side as u8` is set for each side
/// that is wanted.
#[inline(always)]
pub(super) fn side_bits(is_wanted: impl Fn(Direction) -> bool) -> u8 {
    use Direction::{East, North, South, West};

    // The four sides are written out, so that the innermost loops have no branch here.
    u8::from(is_wanted(North)) << North as u8
        | u8::from(is_wanted(South)) << South as u8
        | u8::from(is_wanted(East)) << East as u8
        | u8::from(is_wanted(West)) << West as u8
}
