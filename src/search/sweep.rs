//! A *sweep*: Dijkstra's algorithm over rooms, with a toll on each wall and no budget.
//!
//! Forget the budget, and let each wall cost some extra steps, its *toll*. Now each room has a single
//! best way, so one search finds them all, in the same time whatever the budget.
//!
//! The result is a bound. Say that the cheapest way to a room costs `W`. Any way there through at
//! most `p` walls then has `length + toll × p ≥ W`, and so a length of at least `W - toll × p`.
//!
//! A move has only two possible costs, one through an opening and one through a wall. So two plain
//! queues stay sorted, and replace Dijkstra's heap. Each [`Round`] takes all the rooms of the least
//! cost from both.

use std::collections::VecDeque;

use super::query::{Point, Query};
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

    /// The price for a toll that is given in steps.
    pub fn from_toll(toll: f64) -> Price {
        // Rounding a small toll to whole steps would change it too much, so it is kept in eighths.
        const EIGHTHS: u32 = 8;
        let step = if toll < f64::from(EIGHTHS) {
            EIGHTHS
        } else {
            1
        };
        Price {
            step,
            toll: (toll.min(HIGHEST_TOLL) * f64::from(step)).round() as u32,
        }
    }

    /// The toll, in steps.
    pub fn toll(self) -> f64 {
        f64::from(self.toll) / f64::from(self.step)
    }

    /// What each kind of move costs at this price.
    fn of_moves(self, walls: &Walls) -> ByCrossing {
        [self.step, self.step * walls.cost() + self.toll]
    }
}

/// A cost through an opening, and then one through a wall. It is an array so that a loop can choose
/// between them with an index, and needs no branch.
type ByCrossing = [u32; 2];

/// A sweep stops at this cost, so that adding a move never overflows.
const HIGHEST_COST: u32 = 1 << 31;
/// Higher tolls are lowered to this, which keeps the cost of one move far below [`HIGHEST_COST`].
const HIGHEST_TOLL: f64 = 1e8;

/// Turns a cost into the form in which a sweep stores it, or back again.
///
/// With its bits flipped, the highest cost is stored as 0. So a table of zeros, which the system
/// hands out almost for free, means "no room reached". A cheaper way is stored as a larger number.
#[inline]
const fn flip(cost: u32) -> u32 {
    !cost
}

/// The cost of the cheapest way from the start to each room, at one price.
pub(super) struct Sweep {
    pub price: Price,
    /// Each room's cost, after [`flip`].
    flipped: Vec<u32>,
    /// The cost at which the sweep stopped. Every room that it did not finish costs at least this.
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

    /// Sweeps until the end's cost is final, or the cost of a round reaches `stop_at_cost`.
    fn run_until(walls: &Walls, query: Query, price: Price, stop_at_cost: u32) -> Sweep {
        let [open_cost, wall_cost] = price.of_moves(walls);
        let table = neighbor_table(walls);
        let mut flipped = vec![0; walls.rooms()];
        let mut by_opening = Queue::default();
        let mut by_wall = Queue::default();
        let mut round = Round::default();

        let mut cost = 0;
        flipped[query.start] = flip(cost);
        round.rooms.push(query.start as u32);

        while flip(flipped[query.end]) > cost && cost < stop_at_cost {
            // Each neighbour that this round gives a cheaper way goes into one of the queues.
            let after_move = [cost + open_cost, cost + wall_cost];
            round.improve_neighbors(walls.forwards(), &mut flipped, after_move);
            by_opening.push(cost + open_cost, &table, &round, Note::improved_by_opening);
            by_wall.push(cost + wall_cost, &table, &round, Note::improved_by_wall);

            // The next round is the cheapest batch of either queue, or of both if they tie.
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
        self.horizon.min(flip(self.flipped[room]))
    }

    /// Whether an arrival in a search from the end might still get to the start within `limit`.
    ///
    /// The rest of its way is at least `cost - toll × power` long. The test is
    /// `length + that ≤ limit`, rearranged so that it needs no subtraction or division.
    #[inline]
    pub fn allows(&self, room: usize, length: Length, power: u32, limit: Length) -> bool {
        let Price { step, toll } = self.price;
        u64::from(self.cost(room)) + u64::from(step) * u64::from(length)
            <= u64::from(step) * u64::from(limit) + u64::from(toll) * u64::from(power)
    }

    /// A length that no path within the budget can beat. Not for a sweep that counts only walls.
    pub fn least_length(&self, query: Query) -> Length {
        // A path within the budget has paid at most this much in tolls.
        let refund = u64::from(self.price.toll) * u64::from(query.budget);
        let cost = u64::from(self.cost(query.end)).saturating_sub(refund) as u32;
        cost.div_ceil(self.price.step)
    }

    /// The walls and the length of one cheapest path, if the sweep got to the end. Not for a sweep
    /// that counts only walls.
    pub fn cheapest_path(&self, walls: &Walls, query: Query) -> Option<Point> {
        if flip(self.flipped[query.end]) > self.horizon {
            return None;
        }

        let moves = walls.backwards();
        let costs = self.price.of_moves(walls);
        let mut path = Point {
            walls: 0,
            length: 0,
        };
        let mut room = query.end;
        while room != query.start {
            // Go back to a neighbour whose cost, with the move between them, adds up to this room's.
            let (from, wall) = Direction::ALL
                .into_iter()
                .map(|side| moves.step(room, side))
                .find(|&(from, wall)| {
                    self.cost(from) + costs[usize::from(wall)] == self.cost(room)
                })?;
            room = from;
            path.length += moves.length(wall);
            path.walls += u32::from(wall);
        }
        Some(path)
    }
}

/// The rooms that all have the same cost, which a sweep handles together.
///
/// The processor cannot guess where the walls are, so nothing here branches on them. Each job is
/// also split into a pass that reads and a pass that writes. In a large maze most reads miss the
/// cache, and this way the processor can wait for many of them at once.
#[derive(Default)]
struct Round {
    rooms: Vec<u32>,
    /// One for each room.
    notes: Vec<Note>,
    /// Space for `add_unless_overtaken` to work in.
    is_still_best: Vec<bool>,
}

/// What a round has learnt about one of its rooms.
#[derive(Clone, Copy)]
struct Note {
    sides: Sides,
    /// Bit `d` is set if the neighbour in direction `d` got a cheaper way from this room.
    improved: u8,
}

impl Note {
    /// The bits of the improved neighbours that lie through an opening.
    #[inline]
    fn improved_by_opening(self) -> u8 {
        self.improved & !self.sides.wall_bits()
    }

    /// The bits of those that lie behind a wall.
    #[inline]
    fn improved_by_wall(self) -> u8 {
        self.improved & self.sides.wall_bits()
    }
}

impl Round {
    /// Lowers the cost of each neighbour that has a cheaper way through this round's rooms, and
    /// notes which those are. `after_move` is what a neighbour costs by such a way.
    #[inline]
    fn improve_neighbors(&mut self, moves: Moves<'_>, flipped: &mut [u32], after_move: ByCrossing) {
        self.notes.clear();
        self.notes.extend(self.rooms.iter().map(|&room| Note {
            sides: moves.sides[room as usize],
            improved: 0,
        }));

        let offers = after_move.map(flip);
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

    /// Adds those of the `crossed` rooms that still have this cost. While a room waited in the queue
    /// of crossings, a cheaper way through openings may have reached it.
    #[inline]
    fn add_unless_overtaken(&mut self, crossed: &[u32], flipped: &[u32], cost: u32) {
        self.is_still_best.clear();
        self.is_still_best.extend(
            crossed
                .iter()
                .map(|&room| flip(flipped[room as usize]) == cost),
        );

        // Every room is written, but the next one overwrites it unless it is kept.
        let mut kept = self.rooms.len();
        self.rooms.resize(kept + crossed.len(), 0);
        for (&room, &is_best) in crossed.iter().zip(&self.is_still_best) {
            self.rooms[kept] = room;
            kept += usize::from(is_best);
        }
        self.rooms.truncate(kept);
    }
}

/// The neighbours on some of a room's sides.
#[derive(Clone, Copy, Default)]
struct Neighbors {
    /// What to add to the room's number to get each of them. Only the first `count` are real.
    offsets: [u32; 4],
    count: usize,
}

/// The neighbours for each of the 16 sets of sides. In an index, bit `d` stands for direction `d`.
type NeighborTable = [Neighbors; 16];

fn neighbor_table(walls: &Walls) -> NeighborTable {
    let mut table = NeighborTable::default();
    for (sides, neighbors) in table.iter_mut().enumerate() {
        for side in Direction::ALL {
            if sides >> side as u8 & 1 == 1 {
                // A negative offset wraps round here, and wraps back when it is added to a room.
                neighbors.offsets[neighbors.count] = walls.beyond(0, side) as u32;
                neighbors.count += 1;
            }
        }
    }
    table
}

/// Rooms that wait for their round, in batches of equal cost. The oldest batch is the cheapest.
#[derive(Default)]
struct Queue {
    rooms: Vec<u32>,
    /// The waiting rooms are `rooms[head..tail]`.
    head: usize,
    tail: usize,
    batches: VecDeque<Batch>,
}

/// The next `size` rooms of a queue, which all have this cost.
#[derive(Clone, Copy)]
struct Batch {
    cost: u32,
    size: u32,
}

impl Queue {
    /// Adds a batch: for each room of the round, its neighbours on the sides that `chosen` gives.
    #[inline]
    fn push(
        &mut self,
        cost: u32,
        table: &NeighborTable,
        round: &Round,
        chosen: impl Fn(Note) -> u8,
    ) {
        self.make_space(4 * round.rooms.len());
        let space = &mut self.rooms[self.tail..];
        let mut added = 0;
        for (room, &note) in round.rooms.iter().zip(&round.notes) {
            // Writing all four needs no branch. The next room overwrites those that are not real.
            let Neighbors { offsets, count } = &table[usize::from(chosen(note) & 0b1111)];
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

    /// Makes sure that `needed` more rooms fit after the tail.
    #[inline]
    fn make_space(&mut self, needed: usize) {
        if self.tail + needed <= self.rooms.len() {
            return;
        }

        // Move the waiting rooms to the front, and leave enough space that this is seldom needed.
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

    /// Removes and returns the first batch if it has this cost. Otherwise it returns no rooms.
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
