//! A *sweep*: Dijkstra's algorithm over rooms, with a toll on each wall and no budget.
//!
//! With a toll in place of a budget, each room has a single best way, so a sweep takes the same time
//! whatever the budget. And it gives a bound: if the cheapest way to a room costs `W`, then any way
//! there through at most `p` walls has a length of at least `W - toll × p`.

use std::collections::VecDeque;

use super::query::Query;
use crate::grid::{Direction, Length, Walls};

/// A path costs `step × its length + toll × its walls`. Two numbers allow a toll that is a
/// fraction of a step, and with `step` 0 a sweep counts walls alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Price {
    step: u32,
    toll: u32,
}

impl Price {
    const WALLS_ONLY: Price = Price { step: 0, toll: 1 };
    const LENGTH_ONLY: Price = Price { step: 1, toll: 0 };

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
        Sweep::run_with(
            walls,
            query.start,
            Some(query.end),
            price,
            HIGHEST_COST,
            |_, _| {},
        )
    }

    /// The same, counting only walls. It also stops once those pass the budget.
    pub fn fewest_walls(walls: &Walls, query: Query) -> Sweep {
        Sweep::run_with(
            walls,
            query.start,
            Some(query.end),
            Price::WALLS_ONLY,
            query.budget + 1,
            |_, _| {},
        )
    }

    /// With no toll and no end. It passes each length in turn, with its rooms, to `on_round`.
    pub fn all_lengths(walls: &Walls, start: usize, on_round: impl FnMut(u32, &[u32])) {
        Sweep::run_with(
            walls,
            start,
            None,
            Price::LENGTH_ONLY,
            HIGHEST_COST,
            on_round,
        );
    }

    /// Moves have only two costs, so two plain queues stay sorted and replace the heap. Each round
    /// takes all the rooms of the least cost from both, and passes them to `on_round`.
    fn run_with(
        walls: &Walls,
        start: usize,
        end: Option<usize>,
        price: Price,
        stop_at_cost: u32,
        mut on_round: impl FnMut(u32, &[u32]),
    ) -> Sweep {
        let moves = walls.forwards();
        let [open_cost, wall_cost] = price.of_moves(walls);
        let mut flipped = vec![0; walls.rooms()];
        flipped[start] = !0;
        let mut by_opening = Queue::default();
        let mut by_wall = Queue::default();
        let mut round = vec![start as u32];
        // For each room of a round: its sides, and a bit for each neighbour that it gave a better way.
        let mut notes = Vec::new();
        let mut still_best = Vec::new();
        let offsets = packed_offsets(walls);
        let mut cost = 0;

        while end.is_none_or(|end| !flipped[end] > cost) && cost < stop_at_cost {
            on_round(cost, &round);
            // Walls are as good as random, so nothing here branches on them. And it takes three
            // passes, so that no write's address waits for a read that has missed the cache.
            notes.clear();
            notes.extend(round.iter().map(|&room| (moves.sides[room as usize], 0u8)));
            let reached = [!(cost + open_cost), !(cost + wall_cost)];
            for (&room, (sides, improved)) in round.iter().zip(&mut notes) {
                let mut better = 0;
                for direction in Direction::ALL {
                    let (next, wall) = moves.step_from(*sides, room as usize, direction);
                    let old = flipped[next];
                    let new = reached[usize::from(wall)];
                    flipped[next] = old.max(new);
                    better |= u8::from(new > old) << direction as u8;
                }
                *improved = better;
            }
            let improved = || round.iter().zip(&notes);
            by_opening.push(
                cost + open_cost,
                &offsets,
                improved().map(|(&room, note)| (room, note.1 & !note.0.wall_bits())),
            );
            by_wall.push(
                cost + wall_cost,
                &offsets,
                improved().map(|(&room, note)| (room, note.1 & note.0.wall_bits())),
            );

            let Some(least) = by_opening.least().into_iter().chain(by_wall.least()).min() else {
                cost = HIGHEST_COST;
                break;
            };
            cost = least;
            round.clear();
            round.extend_from_slice(by_opening.take(cost));
            // An open way may have overtaken a crossing while it waited.
            let crossed = by_wall.take(cost);
            still_best.clear();
            still_best.extend(crossed.iter().map(|&room| !flipped[room as usize] == cost));
            let mut kept = round.len();
            round.resize(kept + crossed.len(), 0);
            for (&room, &is_best) in crossed.iter().zip(&still_best) {
                round[kept] = room;
                kept += usize::from(is_best);
            }
            round.truncate(kept);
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

    /// A length that no path within the budget can beat.
    pub fn least_length(&self, query: Query) -> Length {
        let refund = u64::from(self.price.toll) * u64::from(query.budget);
        let cost = u64::from(self.cost(query.end)).saturating_sub(refund) as u32;
        if self.price.step == 0 {
            0
        } else {
            cost.div_ceil(self.price.step)
        }
    }

    /// The length and the walls of one cheapest path, if the sweep got that far and steps count.
    pub fn cheapest_path(&self, walls: &Walls, query: Query) -> Option<(Length, u32)> {
        if self.price.step == 0 || !self.flipped[query.end] > self.horizon {
            return None;
        }
        let moves = walls.backwards();
        let costs = self.price.of_moves(walls);
        let mut room = query.end;
        let mut length = 0;
        let mut crossed = 0;
        while room != query.start {
            let leads_here = |&(from, wall): &(usize, bool)| {
                self.cost(from) + costs[usize::from(wall)] == self.cost(room)
            };
            let (from, wall) = Direction::ALL
                .into_iter()
                .map(|side| moves.step(room, side))
                .find(leads_here)?;
            (room, length, crossed) =
                (from, length + moves.length(wall), crossed + u32::from(wall));
        }
        Some((length, crossed))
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
    /// Each batch's cost and size.
    batches: VecDeque<(u32, u32)>,
}

impl Queue {
    /// Adds a batch: for each room, its neighbours on the sides whose bits are set.
    #[inline]
    fn push(
        &mut self,
        cost: u32,
        offsets: &Offsets,
        rooms: impl ExactSizeIterator<Item = (u32, u8)>,
    ) {
        let most = 4 * rooms.len();
        if self.tail + most > self.rooms.len() {
            self.rooms.copy_within(self.head..self.tail, 0);
            (self.head, self.tail) = (0, self.tail - self.head);
            self.rooms
                .resize(self.rooms.len().max(2 * (self.tail + most)), 0);
        }
        let space = &mut self.rooms[self.tail..];
        let mut added = 0;
        for (room, sides) in rooms {
            // Four are written, and only the real ones count.
            let (offsets, count) = &offsets[usize::from(sides & 15)];
            space[added..added + 4]
                .copy_from_slice(&offsets.map(|offset| room.wrapping_add(offset)));
            added += count;
        }
        if added > 0 {
            self.tail += added;
            self.batches.push_back((cost, added as u32));
        }
    }

    #[inline]
    fn least(&self) -> Option<u32> {
        self.batches.front().map(|&(cost, _)| cost)
    }

    /// The first batch, if it has this cost.
    #[inline]
    fn take(&mut self, cost: u32) -> &[u32] {
        let first = self.head;
        if self.least() == Some(cost) {
            self.head += self
                .batches
                .pop_front()
                .map_or(0, |(_, count)| count as usize);
        }
        &self.rooms[first..self.head]
    }
}
