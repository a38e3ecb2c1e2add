//! A *sweep*: Dijkstra's algorithm over rooms, with a toll on each wall and no budget.
//!
//! With a toll in place of a budget, each room has a single best way, so a sweep takes the same time
//! whatever the budget. And it gives a bound: if the cheapest way to a room costs `W`, then any way
//! there through at most `p` walls has a length of at least `W - toll × p`.

use std::collections::VecDeque;

use super::query::Query;
use crate::grid::{Direction, Length, Moves, Sides, Walls};

/// A path costs `step × its length + toll × its walls`. Two numbers allow a toll that is a
/// fraction of a step, and with `step` 0 a sweep counts walls alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Price {
    step: u32,
    toll: u32,
}

impl Price {
    const WALLS_ONLY: Price = Price { step: 0, toll: 1 };

    /// A toll in steps, to the nearest eighth where it is small.
    pub fn from_toll(toll: f64) -> Price {
        let step = if toll < 8.0 { 8 } else { 1 };
        Price {
            step,
            toll: (toll.min(HIGHEST_TOLL) * f64::from(step)).round() as u32,
        }
    }

    /// The toll, in steps.
    pub fn toll(self) -> f64 {
        f64::from(self.toll) / f64::from(self.step)
    }

    /// What an open move costs, and what a crossing does.
    fn of_moves(self, walls: &Walls) -> [u32; 2] {
        [self.step, self.step * walls.cost() + self.toll]
    }
}

/// A sweep stops at this cost, so that adding a move never overflows.
const HIGHEST_COST: u32 = 1 << 31;
const HIGHEST_TOLL: f64 = 1e8;

pub(super) struct Sweep {
    pub price: Price,
    /// Each room's cost, with its bits flipped, so that untouched zeroed memory means "not reached".
    flipped: Vec<u32>,
    /// Where the sweep stopped. Every room that it did not finish costs at least this.
    horizon: u32,
}

impl Sweep {
    /// Dijkstra's algorithm from the start, until it has finished the end.
    pub fn run(walls: &Walls, query: Query, price: Price) -> Sweep {
        Sweep::run_until(walls, query, price, HIGHEST_COST)
    }

    /// The same, counting only walls. It also stops once those pass the budget.
    pub fn fewest_walls(walls: &Walls, query: Query) -> Sweep {
        Sweep::run_until(walls, query, Price::WALLS_ONLY, query.budget + 1)
    }

    /// Moves have only two costs, so two plain queues stay sorted and replace the heap. Each round
    /// takes all the rooms of the least cost from both.
    fn run_until(walls: &Walls, query: Query, price: Price, stop_at_cost: u32) -> Sweep {
        let [open_cost, wall_cost] = price.of_moves(walls);
        let offsets = packed_offsets(walls);
        let mut flipped = vec![0; walls.rooms()];
        let mut by_opening = Queue::default();
        let mut by_wall = Queue::default();
        let mut round = Round::default();

        let mut cost = 0;
        flipped[query.start] = !cost;
        round.rooms.push(query.start as u32);

        while !flipped[query.end] > cost && cost < stop_at_cost {
            let after_move = [cost + open_cost, cost + wall_cost];
            round.improve_neighbors(walls.forwards(), &mut flipped, after_move);
            by_opening.push(
                cost + open_cost,
                &offsets,
                &round,
                Note::improved_by_opening,
            );
            by_wall.push(cost + wall_cost, &offsets, &round, Note::improved_by_wall);

            cost = by_opening.least_cost().min(by_wall.least_cost());
            round.rooms.clear();
            round.rooms.extend_from_slice(by_opening.take(cost));
            round.add_unless_overtaken(by_wall.take(cost), &flipped, cost);
        }
        Sweep {
            price,
            flipped,
            horizon: cost,
        }
    }

    /// The least that any way from the start to a room can cost.
    #[inline]
    pub fn cost(&self, room: usize) -> u32 {
        self.horizon.min(!self.flipped[room])
    }

    /// Whether an arrival in a search from the end might get to the start within `limit`, where each
    /// superpower that it has left by then raises the limit by the toll.
    #[inline]
    pub fn allows(&self, room: usize, length: Length, power: u32, limit: Length) -> bool {
        let Price { step, toll } = self.price;
        u64::from(self.cost(room)) + u64::from(step) * u64::from(length)
            <= u64::from(step) * u64::from(limit) + u64::from(toll) * u64::from(power)
    }

    /// A length that no path within the budget can beat. Steps must count in the price.
    pub fn least_length(&self, query: Query) -> Length {
        let refund = u64::from(self.price.toll) * u64::from(query.budget);
        let cost = u64::from(self.cost(query.end)).saturating_sub(refund) as u32;
        cost.div_ceil(self.price.step)
    }

    /// The length and the walls of one cheapest path, if the sweep got that far. Steps must count
    /// in the price.
    pub fn cheapest_path(&self, walls: &Walls, query: Query) -> Option<(Length, u32)> {
        if !self.flipped[query.end] > self.horizon {
            return None;
        }
        let moves = walls.backwards();
        let costs = self.price.of_moves(walls);
        let mut room = query.end;
        let mut length = 0;
        let mut crossed = 0;
        while room != query.start {
            let (from, wall) = Direction::ALL
                .into_iter()
                .map(|side| moves.step(room, side))
                .find(|&(from, wall)| {
                    self.cost(from) + costs[usize::from(wall)] == self.cost(room)
                })?;
            room = from;
            length += moves.length(wall);
            crossed += u32::from(wall);
        }
        Some((length, crossed))
    }
}

/// The rooms of one cost.
///
/// Walls are as good as random, so nothing here branches on them. And each job is split into passes,
/// so that the address of a write never waits for a read that has missed the cache.
#[derive(Default)]
struct Round {
    rooms: Vec<u32>,
    /// One for each room.
    notes: Vec<Note>,
    /// Space for `add_unless_overtaken` to work in.
    is_still_best: Vec<bool>,
}

#[derive(Clone, Copy)]
struct Note {
    sides: Sides,
    /// A bit for each neighbour that got a better way from this room.
    improved: u8,
}

impl Note {
    #[inline]
    fn improved_by_opening(self) -> u8 {
        self.improved & !self.sides.wall_bits()
    }

    #[inline]
    fn improved_by_wall(self) -> u8 {
        self.improved & self.sides.wall_bits()
    }
}

impl Round {
    /// `after_move` is what a neighbour costs through an opening, and through a wall.
    #[inline]
    fn improve_neighbors(&mut self, moves: Moves<'_>, flipped: &mut [u32], after_move: [u32; 2]) {
        self.notes.clear();
        self.notes.extend(self.rooms.iter().map(|&room| Note {
            sides: moves.sides[room as usize],
            improved: 0,
        }));

        let offers = after_move.map(|cost| !cost);
        for (&room, note) in self.rooms.iter().zip(&mut self.notes) {
            let mut improved = 0;
            for direction in Direction::ALL {
                let (next, wall) = moves.step_from(note.sides, room as usize, direction);
                let old = flipped[next];
                let new = offers[usize::from(wall)];
                flipped[next] = old.max(new);
                improved |= u8::from(new > old) << direction as u8;
            }
            note.improved = improved;
        }
    }

    /// Adds the rooms behind walls that still have this cost. An open way may have overtaken a
    /// crossing while it waited.
    #[inline]
    fn add_unless_overtaken(&mut self, crossed: &[u32], flipped: &[u32], cost: u32) {
        self.is_still_best.clear();
        self.is_still_best
            .extend(crossed.iter().map(|&room| !flipped[room as usize] == cost));

        let mut kept = self.rooms.len();
        self.rooms.resize(kept + crossed.len(), 0);
        for (&room, &is_best) in crossed.iter().zip(&self.is_still_best) {
            self.rooms[kept] = room;
            kept += usize::from(is_best);
        }
        self.rooms.truncate(kept);
    }
}

/// For each set of sides: what to add to a room to get its neighbours there, and how many they are.
type Offsets = [([u32; 4], usize); 16];

fn packed_offsets(walls: &Walls) -> Offsets {
    std::array::from_fn(|sides| {
        let mut offsets = [0; 4];
        let mut count = 0;
        for side in Direction::ALL
            .into_iter()
            .filter(|&side| sides >> side as u8 & 1 == 1)
        {
            offsets[count] = walls.beyond(0, side) as u32;
            count += 1;
        }
        (offsets, count)
    })
}

/// Rooms in batches of equal cost, oldest first.
#[derive(Default)]
struct Queue {
    rooms: Vec<u32>,
    /// The part of `rooms` that is in use.
    head: usize,
    tail: usize,
    batches: VecDeque<Batch>,
}

#[derive(Clone, Copy)]
struct Batch {
    cost: u32,
    size: u32,
}

impl Queue {
    /// Adds a batch: for each room of the round, its neighbours on the sides that `chosen` gives.
    #[inline]
    fn push(&mut self, cost: u32, offsets: &Offsets, round: &Round, chosen: impl Fn(Note) -> u8) {
        self.make_space(4 * round.rooms.len());
        let space = &mut self.rooms[self.tail..];
        let mut added = 0;
        for (room, &note) in round.rooms.iter().zip(&round.notes) {
            // Four are written, and only the real ones count.
            let (offsets, count) = &offsets[usize::from(chosen(note) & 0b1111)];
            space[added..added + 4]
                .copy_from_slice(&offsets.map(|offset| room.wrapping_add(offset)));
            added += count;
        }

        if added > 0 {
            self.tail += added;
            self.batches.push_back(Batch {
                cost,
                size: added as u32,
            });
        }
    }

    #[inline]
    fn make_space(&mut self, needed: usize) {
        if self.tail + needed <= self.rooms.len() {
            return;
        }
        self.rooms.copy_within(self.head..self.tail, 0);
        self.tail -= self.head;
        self.head = 0;
        let size = self.rooms.len().max(2 * (self.tail + needed));
        self.rooms.resize(size, 0);
    }

    /// The cost of the first batch. With none, it is the cost at which a sweep stops.
    #[inline]
    fn least_cost(&self) -> u32 {
        self.batches
            .front()
            .map_or(HIGHEST_COST, |batch| batch.cost)
    }

    /// The first batch, if it has this cost.
    #[inline]
    fn take(&mut self, cost: u32) -> &[u32] {
        let first = self.head;
        if let Some(batch) = self.batches.front().filter(|batch| batch.cost == cost) {
            self.head += batch.size as usize;
            self.batches.pop_front();
        }
        &self.rooms[first..self.head]
    }
}
