//! Every room's least length, by advancing whole blocks of rooms a step at a time.
//!
//! This is the pruned search without its queue. Each room holds the most power that it has been
//! reached with so far, plus one, or 0. One step later it holds the largest of: its own number, the
//! numbers of its open neighbours, and one less than what any neighbour held a wall's cost ago. So a
//! room's number leaves 0 at the very step of its first arrival, and the lengths are the same.
//!
//! Every room does the same sums, so the compiler does sixteen at a time. That wins when most rooms
//! change at most steps, as they do with a large budget.
//!
//! A grid is coloured like a chessboard, and with an odd wall cost only one colour can change at
//! each step. So a *plane* holds the numbers of one colour. Each number is a *lane*, and stands for
//! whichever of two neighbouring columns has that colour in its row.

use std::ops::{BitAnd, BitOr, BitXor};

use super::by_length::RoomsByLength;
use super::patience::Progress;
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{Length, Walls};

/// The size of a block, in rows and lanes. One that has not changed, nor its neighbours, sleeps.
const ROWS: usize = 8;
const LANES: usize = 64;
/// Empty lanes between two rows.
const MARGIN: usize = 16;

/// Set in the mask of a lane that is a room. The bits below are its open sides.
const IS_ROOM: u8 = 1 << 4;

/// Whether blocks are likely to be faster than the rest of this pruned search.
pub(super) fn look_faster(walls: &Walls, budget: u32, progress: Progress) -> bool {
    // With fewer, the pruned search ends sooner than the blocks that it would keep awake.
    const LEAST_ARRIVALS_PER_ROOM: usize = 10;
    // One step of a block costs about as much as this many arrivals.
    const ARRIVALS_PER_BLOCK: usize = 8;
    // These wake around even the smallest patch of rooms.
    const EXTRA_BLOCKS: usize = 8;

    let rooms_in_block = walls.rows().min(ROWS) * walls.columns().min(2 * LANES);
    let blocks = progress.rooms_reached / rooms_in_block + EXTRA_BLOCKS;
    can_search(walls, budget)
        && progress.arrivals_per_room() >= LEAST_ARRIVALS_PER_ROOM
        && progress.arrivals_per_step() >= ARRIVALS_PER_BLOCK * blocks
}

/// Whether the wall cost is odd, the power fits in a lane, and the planes fit in memory.
fn can_search(walls: &Walls, budget: u32) -> bool {
    // Each step of a wall's cost takes a plane, and a narrow maze leaves most of each plane empty.
    let planes = walls.cost() as usize + 5;
    let bytes = size_of::<i16>() * planes * plane_size(walls);
    // This leaves over half of a search's memory for the answer and the maze.
    let most_bytes = 24 * walls.rooms() + (32 << 20);

    walls.cost() % 2 == 1 && budget < i16::MAX as u32 && bytes <= most_bytes
}

/// The least lengths, in a maze that passes [`can_search`].
pub(super) fn least_lengths(walls: &Walls, start: usize, budget: u32) -> RoomsByLength {
    match u8::try_from(budget + 1) {
        Ok(full) => Board::new(walls).flood(start, full),
        Err(_) => Board::new(walls).flood(start, budget as i16 + 1),
    }
}

/// The lanes in a row of a plane, with a margin that stays 0.
fn stride(walls: &Walls) -> usize {
    walls.columns().div_ceil(2 * LANES) * LANES + MARGIN
}

fn plane_size(walls: &Walls) -> usize {
    (walls.rows().next_multiple_of(ROWS) + 3) * stride(walls)
}

fn empty_plane<L: Lane>(walls: &Walls) -> Vec<L> {
    vec![L::from(0); plane_size(walls)]
}

/// The number in a lane. A narrow one is faster, since an instruction holds more of them.
trait Lane:
    Copy + Ord + From<u8> + BitOr<Output = Self> + BitXor<Output = Self> + BitAnd<Output = Self>
{
    fn less_one(self) -> Self;
}

impl Lane for u8 {
    #[inline]
    fn less_one(self) -> u8 {
        self.saturating_sub(1)
    }
}

/// Signed, since every x86-64 has an instruction for that maximum. A -1 loses to the 0 beside it.
impl Lane for i16 {
    #[inline]
    fn less_one(self) -> i16 {
        self - 1
    }
}

struct Board<'a, L> {
    walls: &'a Walls,
    blocks_down: usize,
    blocks_across: usize,
    stride: usize,
    /// By colour.
    masks: [Vec<L>; 2],
    /// By colour: 1 in the lane of a room that has no length yet.
    pending: [Vec<L>; 2],
    /// By block: how many rooms have no length yet.
    missing: Vec<u32>,
    found: RoomsByLength,
}

impl<'a, L: Lane> Board<'a, L> {
    fn new(walls: &'a Walls) -> Self {
        let blocks_down = walls.rows().div_ceil(ROWS);
        let blocks_across = walls.columns().div_ceil(2 * LANES);
        let mut board = Board {
            walls,
            blocks_down,
            blocks_across,
            stride: stride(walls),
            masks: [empty_plane(walls), empty_plane(walls)],
            pending: [empty_plane(walls), empty_plane(walls)],
            missing: vec![0; blocks_down * blocks_across],
            found: RoomsByLength::with_space_for(walls.rooms()),
        };
        for (row, sides) in walls
            .backwards()
            .sides
            .chunks_exact(walls.columns())
            .enumerate()
        {
            for (col, sides) in sides.iter().enumerate() {
                if walls.is_outside(walls.index((row, col))) {
                    continue;
                }
                let block = board.block_of(row, col);
                board.missing[block] += 1;

                let colour = (row + col) % 2;
                let lane = board.lane(row, col / 2);
                board.masks[colour][lane] = L::from(IS_ROOM | (sides.wall_bits() ^ 0b1111));
                board.pending[colour][lane] = L::from(1);
            }
        }
        board
    }

    fn block_of(&self, row: usize, col: usize) -> usize {
        row / ROWS * self.blocks_across + col / (2 * LANES)
    }

    /// A block's first row, and its first lane in each row.
    fn corner_of(&self, block: usize) -> (usize, usize) {
        (
            block / self.blocks_across * ROWS,
            block % self.blocks_across * LANES,
        )
    }

    /// The lanes to the north, south, east and west of those that begin at `lane`.
    #[inline(always)]
    fn around<'p>(&self, plane: &'p [L], lane: usize, east: usize) -> [&'p [L; LANES]; 4] {
        [
            lanes(plane, lane - self.stride),
            lanes(plane, lane + self.stride),
            lanes(plane, east),
            lanes(plane, east - 1),
        ]
    }

    fn lane(&self, row: usize, lane_in_row: usize) -> usize {
        (row + 1) * self.stride + MARGIN + lane_in_row
    }

    fn flood(mut self, start: usize, full: L) -> RoomsByLength {
        let cost = self.walls.cost() as usize;
        let (row, col) = self.walls.position(start);
        let first_block = self.block_of(row, col);
        // The last few steps, each in the plane at `step % planes.len()`.
        let mut planes = Vec::from_iter((0..=cost).map(|_| empty_plane(self.walls)));
        let mut awake = Awake {
            blocks: Vec::new(),
            until: vec![0; self.missing.len()],
        };
        let mut missing = self.walls.rooms_inside();

        for step in 0.. {
            let colour = (row + col + step) % 2;
            let mut plane = std::mem::take(&mut planes[step % (cost + 1)]);
            let latest = &planes[(step + cost) % (cost + 1)];
            let oldest = &planes[(step + 1) % (cost + 1)];

            let holds_start = step <= cost && step % 2 == 0;
            if holds_start {
                plane[self.lane(row, col / 2)] = full;
                awake.wake(first_block, step + cost + 1);
            }
            // A block that wakes during this step cannot change until the next.
            for index in 0..awake.blocks.len() {
                let block = awake.blocks[index];
                let changed = match cost {
                    1 => self.advance::<true>(block, colour, &mut plane, latest, oldest),
                    _ => self.advance::<false>(block, colour, &mut plane, latest, oldest),
                };
                if changed || (holds_start && block == first_block) {
                    self.wake_around(block, step + cost + 1, &mut awake);
                    missing -= self.record_arrivals(block, colour, &plane, step as Length);
                }
            }
            self.found.end_group(step as Length);
            planes[step % (cost + 1)] = plane;
            awake.move_on_to(step + 1);
            if missing == 0 || awake.blocks.is_empty() {
                break;
            }
        }
        self.found
    }

    /// Takes one block a step on, and says whether it changed. At wall cost 1 the latest plane is
    /// also the oldest, and a copy of this that knows it reads half as much.
    #[inline(never)]
    fn advance<const ONE_PLANE: bool>(
        &self,
        block: usize,
        colour: usize,
        plane: &mut [L],
        latest: &[L],
        oldest: &[L],
    ) -> bool {
        let (top, left) = self.corner_of(block);
        let mut changes = [L::from(0); LANES];
        for row in top..top + ROWS {
            let lane = self.lane(row, left);
            let east = lane + (row + colour) % 2;
            let latest = self.around(latest, lane, east);
            let oldest = if ONE_PLANE {
                latest
            } else {
                self.around(oldest, lane, east)
            };
            let plane = plane[lane..]
                .first_chunk_mut()
                .expect("a plane has whole blocks");
            advance_row(
                plane,
                &mut changes,
                lanes(&self.masks[colour], lane),
                latest,
                oldest,
            );
        }
        changes.into_iter().fold(L::from(0), L::bitor) != L::from(0)
    }

    /// Gives a length to each room of a block that has just been reached, and counts them.
    fn record_arrivals(
        &mut self,
        block: usize,
        colour: usize,
        plane: &[L],
        length: Length,
    ) -> usize {
        if self.missing[block] == 0 {
            return 0;
        }
        let (top, left) = self.corner_of(block);
        let mut arrivals = 0;
        for row in top..top + ROWS {
            let first = self.lane(row, left);
            let powers = lanes(plane, first);
            let pending = lanes(&self.pending[colour], first);
            let fresh: [u8; LANES] =
                std::array::from_fn(|i| u8::from(powers[i].min(pending[i]) != L::from(0)));

            // Few rooms are fresh, so this skips the others eight at a time.
            for (part, bytes) in fresh.chunks_exact(8).enumerate() {
                let mut bits = u64::from_le_bytes(bytes.try_into().expect("eight bytes"));
                while bits != 0 {
                    let lane = 8 * part + bits.trailing_zeros() as usize / 8;
                    bits &= bits - 1;
                    self.pending[colour][first + lane] = L::from(0);
                    let col = 2 * (left + lane) + (row + colour) % 2;
                    self.found.add(self.walls.index((row, col)), length);
                    arrivals += 1;
                }
            }
        }
        self.missing[block] -= arrivals as u32;
        arrivals
    }

    fn wake_around(&self, block: usize, until: usize, awake: &mut Awake) {
        let place = (block / self.blocks_across, block % self.blocks_across);
        for (down, across) in Direction::ALL
            .map(|side| side.step(place))
            .into_iter()
            .chain([place])
        {
            if down < self.blocks_down && across < self.blocks_across {
                awake.wake(down * self.blocks_across + across, until);
            }
        }
    }
}

/// The blocks that may change. Keeping a list means that a sleeping block costs nothing.
struct Awake {
    blocks: Vec<usize>,
    /// By block: the step at which it falls asleep, or 0 if it is asleep.
    until: Vec<usize>,
}

impl Awake {
    fn wake(&mut self, block: usize, until: usize) {
        if self.until[block] == 0 {
            self.blocks.push(block);
        }
        self.until[block] = until;
    }

    fn move_on_to(&mut self, step: usize) {
        self.blocks.retain(|&block| {
            if self.until[block] <= step {
                self.until[block] = 0;
            }
            self.until[block] != 0
        });
        // The cache works best when blocks come in order.
        self.blocks.sort();
    }
}

#[inline]
fn lanes<L>(plane: &[L], first: usize) -> &[L; LANES] {
    plane[first..]
        .first_chunk()
        .expect("a plane has whole blocks, and a margin")
}

/// The loop that the compiler turns into vector instructions.
#[inline]
fn advance_row<L: Lane>(
    powers: &mut [L; LANES],
    changes: &mut [L; LANES],
    masks: &[L; LANES],
    latest: [&[L; LANES]; 4],
    oldest: [&[L; LANES]; 4],
) {
    let zero = L::from(0);
    for i in 0..LANES {
        let if_set = |bit: u8, power: L| {
            if masks[i] & L::from(bit) == zero {
                zero
            } else {
                power
            }
        };
        let through = |side: Direction| if_set(1 << side as u8, latest[side as usize][i]);
        let walking = through(North)
            .max(through(South))
            .max(through(East).max(through(West)));
        let crossing = oldest[0][i]
            .max(oldest[1][i])
            .max(oldest[2][i].max(oldest[3][i]))
            .less_one();
        let power = powers[i].max(walking).max(if_set(IS_ROOM, crossing));
        changes[i] = changes[i] | (power ^ powers[i]);
        powers[i] = power;
    }
}
