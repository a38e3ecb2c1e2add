//! The least length to every room with a large budget, by updating whole blocks of rooms at once.
//!
//! Lengths are wanted for all the rooms, so [bounds](super::bounds) towards one end are no help.
//! Instead, this is the pruned search without its list of rooms.
//!
//! Each room holds a number: 0 if it has not been reached, or else one more than the most power that
//! it has been reached with. At each step, a room's number becomes the largest of:
//!
//! - its own number;
//! - the numbers that its open neighbours had one step ago;
//! - one less than the number that any neighbour had a wall's cost ago.
//!
//! So a room's number leaves 0 at the very step of its first arrival, which is its length.
//!
//! Every room does the same sums, so the compiler uses vector instructions, which do up to sixteen at
//! a time. That wins when most rooms change at most steps, as they do with a large budget. Rooms are
//! grouped in *blocks*, and a block where nothing is changing *sleeps*, and costs nothing.
//!
//! # Layout
//!
//! Colour the grid like a chessboard. Every move changes the colour, and if the wall cost is odd,
//! it also adds an odd number to the length. So only one colour can change at each step, and we
//! store the colours apart. A *plane* is a table for the rooms of one colour. Its entries are
//! called *lanes*, as the parts of a vector are. Lane `i` of a row is column `2i` or `2i + 1`,
//! whichever has that colour.

use std::ops::{BitAnd, BitOr, BitXor};

use super::by_length::RoomsByLength;
use super::patience::Progress;
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{Length, Walls};

/// The height of a block. Smaller blocks sleep more often, but each takes some work to visit.
const ROWS: usize = 8;
/// The width of a block in one plane. It covers twice as many columns of the maze.
const LANES: usize = 64;
/// Empty lanes between two rows, so that a room at the edge can read a neighbour that is not there.
const MARGIN: usize = 16;

/// In a lane's *mask*, bit `d` is set if the room is open in direction `d`.
const ALL_SIDES: u8 = 0b1111;
/// This bit of a mask is set if the lane is a room at all, and not margin or outside the shape.
const IS_ROOM: u8 = 1 << 4;

/// Whether blocks are likely to be faster than the rest of this pruned search.
pub(super) fn are_likely_faster(walls: &Walls, budget: u32, progress: Progress) -> bool {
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
    // There is a plane for each of the last `cost + 1` steps, two of masks and two of pending rooms.
    // That is too much if the wall cost is high, or if a narrow maze leaves most of each plane empty.
    let planes = walls.cost() as usize + 5;
    let bytes = size_of::<i16>() * planes * plane_size(walls);
    // This leaves over half of a search's memory for the answer and the maze.
    let most_bytes = 24 * walls.rooms() + (32 << 20);

    walls.cost() % 2 == 1 && budget < i16::MAX as u32 && bytes <= most_bytes
}

/// The least lengths, in a maze that passes [`can_search`].
pub(super) fn least_lengths(walls: &Walls, start: usize, budget: u32) -> RoomsByLength {
    // The start holds one more than the budget. Use the narrowest type of lane that this fits in.
    match u8::try_from(budget + 1) {
        Ok(full) => Board::new(walls).flood(start, full),
        Err(_) => Board::new(walls).flood(start, budget as i16 + 1),
    }
}

/// The lanes in a row of a plane, with a margin that stays 0.
fn stride(walls: &Walls) -> usize {
    walls.columns().div_ceil(2 * LANES) * LANES + MARGIN
}

/// The lanes in a plane.
fn plane_size(walls: &Walls) -> usize {
    // Whole blocks, an empty row above and below them, and one more so that no read passes the end.
    (walls.rows().next_multiple_of(ROWS) + 3) * stride(walls)
}

fn empty_plane<L: Lane>(walls: &Walls) -> Vec<L> {
    vec![L::from(0); plane_size(walls)]
}

/// The number in a lane. A narrow one is faster, since an instruction holds more of them.
trait Lane:
    Copy + Ord + From<u8> + BitOr<Output = Self> + BitXor<Output = Self> + BitAnd<Output = Self>
{
    /// The number after crossing a wall. For 0, it is 0 or less.
    fn less_one(self) -> Self;
}

impl Lane for u8 {
    #[inline]
    fn less_one(self) -> u8 {
        self.saturating_sub(1)
    }
}

/// This is signed because every x86-64 processor has a vector instruction for the maximum of `i16`,
/// but not of `u16`. A -1 does no harm, since a room keeps the largest number, and starts with 0.
impl Lane for i16 {
    #[inline]
    fn less_one(self) -> i16 {
        self - 1
    }
}

/// The maze cut into blocks, and the lengths that have been found so far.
struct Board<'a, L> {
    walls: &'a Walls,
    blocks_down: usize,
    blocks_across: usize,
    /// The distance in a plane from one row to the next.
    stride: usize,
    /// For each colour, a plane of the rooms' masks.
    masks: [Vec<L>; 2],
    /// For each colour, a plane with 1 in the lane of a room that has no length yet.
    pending: [Vec<L>; 2],
    /// For each block, how many rooms have no length yet.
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

        // A room takes numbers from its neighbours, so it needs the walls that are met on the way in.
        let rows = walls.backwards().sides.chunks_exact(walls.columns());
        for (row, sides) in rows.enumerate() {
            for (col, sides) in sides.iter().enumerate() {
                if walls.is_outside(walls.index((row, col))) {
                    continue;
                }
                let block = board.block_of(row, col);
                board.missing[block] += 1;

                let colour = (row + col) % 2;
                let lane = board.lane(row, col / 2);
                board.masks[colour][lane] = L::from(IS_ROOM | (sides.wall_bits() ^ ALL_SIDES));
                board.pending[colour][lane] = L::from(1);
            }
        }
        board
    }

    /// The number of the block that holds a room. Blocks are numbered row by row.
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

    /// The neighbours to the north, south, east and west of one row of a block, which begins at
    /// `lane`. `plane` has the other colour, and the eastern neighbours begin at `east` in it.
    #[inline(always)]
    fn around<'p>(&self, plane: &'p [L], lane: usize, east: usize) -> [&'p [L; LANES]; 4] {
        [
            lanes(plane, lane - self.stride),
            lanes(plane, lane + self.stride),
            lanes(plane, east),
            lanes(plane, east - 1),
        ]
    }

    /// The index in a plane of one lane of a row.
    fn lane(&self, row: usize, lane_in_row: usize) -> usize {
        (row + 1) * self.stride + MARGIN + lane_in_row
    }

    /// Takes steps until every room has its length, or nothing changes any more. `full` is the number
    /// that the start holds.
    fn flood(mut self, start: usize, full: L) -> RoomsByLength {
        let cost = self.walls.cost() as usize;
        let (row, col) = self.walls.position(start);
        let first_block = self.block_of(row, col);

        // The numbers of the last `cost + 1` steps. Step `s` is in the plane at `s % (cost + 1)`.
        let mut planes = Vec::from_iter((0..=cost).map(|_| empty_plane(self.walls)));
        let mut awake = Awake {
            blocks: Vec::new(),
            until: vec![0; self.missing.len()],
        };
        let mut missing = self.walls.rooms_inside();

        for step in 0.. {
            let colour = (row + col + step) % 2;
            // This step overwrites the plane of `cost + 1` steps ago, which has the same colour. It
            // reads `latest`, from one step ago, and `oldest`, from a wall's cost ago.
            let mut plane = std::mem::take(&mut planes[step % (cost + 1)]);
            let latest = &planes[(step + cost) % (cost + 1)];
            let oldest = &planes[(step + 1) % (cost + 1)];

            // Each plane of the start's colour is given the start when it is first used.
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
                    // A change can cause others until it has had time to cross a wall.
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

    /// Updates one block of `plane` for this step, and says whether any of its rooms changed.
    ///
    /// At wall cost 1, `latest` and `oldest` are the same plane. `ONE_PLANE` says so, and the
    /// compiler then makes a copy of this function that reads half as much.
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
            // A room in an odd column has its eastern neighbour in the next lane.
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
            // A room is fresh if it has a number now, but no length yet.
            let fresh: [u8; LANES] =
                std::array::from_fn(|i| u8::from(powers[i].min(pending[i]) != L::from(0)));

            // Few rooms are fresh. Reading eight bytes as one `u64` skips the others quickly.
            for (chunk, bytes) in fresh.chunks_exact(8).enumerate() {
                let mut bits = u64::from_le_bytes(bytes.try_into().expect("eight bytes"));
                while bits != 0 {
                    // Find the lowest bit that is set, and then clear it.
                    let lane = 8 * chunk + bits.trailing_zeros() as usize / 8;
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

    /// Keeps a block and its four neighbours awake until the step `until`.
    fn wake_around(&self, block: usize, until: usize, awake: &mut Awake) {
        let place = (block / self.blocks_across, block % self.blocks_across);
        for (down, across) in Direction::ALL
            .map(|side| side.step(place))
            .into_iter()
            .chain([place])
        {
            // A step off the top or the left wraps round to a huge number, so this tests all four
            // edges.
            if down < self.blocks_down && across < self.blocks_across {
                awake.wake(down * self.blocks_across + across, until);
            }
        }
    }
}

/// The blocks that may change. Keeping a list means that a sleeping block costs nothing.
struct Awake {
    blocks: Vec<usize>,
    /// For each block, the step at which it falls asleep, or 0 if it is asleep.
    until: Vec<usize>,
}

impl Awake {
    /// Wakes a block if it is asleep, and keeps it awake until the step `until`.
    fn wake(&mut self, block: usize, until: usize) {
        if self.until[block] == 0 {
            self.blocks.push(block);
        }
        self.until[block] = until;
    }

    /// Puts to sleep each block whose time is up at this step.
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

/// One row of a block. Its fixed size lets the compiler drop the bounds checks.
#[inline]
fn lanes<L>(plane: &[L], first: usize) -> &[L; LANES] {
    plane[first..]
        .first_chunk()
        .expect("a plane has whole blocks, and a margin")
}

/// Applies the rule at the top of this file to one row of a block. Where a number changes, it sets
/// some bits in `changes`.
///
/// The compiler turns this loop into vector instructions, as long as every lane does the same work.
#[inline]
fn advance_row<L: Lane>(
    powers: &mut [L; LANES],
    changes: &mut [L; LANES],
    masks: &[L; LANES],
    latest: [&[L; LANES]; 4],
    oldest: [&[L; LANES]; 4],
) {
    for i in 0..LANES {
        let mask = masks[i];
        let north = if_open(mask, North, latest[North as usize][i]);
        let south = if_open(mask, South, latest[South as usize][i]);
        let east = if_open(mask, East, latest[East as usize][i]);
        let west = if_open(mask, West, latest[West as usize][i]);
        let walking = north.max(south).max(east.max(west));

        // This needs no test for a wall. Where there is none, walking has already given more.
        let crossing = oldest[0][i]
            .max(oldest[1][i])
            .max(oldest[2][i].max(oldest[3][i]))
            .less_one();

        let power = powers[i].max(walking).max(if_set(mask, IS_ROOM, crossing));
        changes[i] = changes[i] | (power ^ powers[i]);
        powers[i] = power;
    }
}

/// `power` if the room with this mask is open on that side, or else 0.
#[inline(always)]
fn if_open<L: Lane>(mask: L, side: Direction, power: L) -> L {
    if_set(mask, 1 << side as u8, power)
}

/// `power` if the mask has this bit, or else 0.
#[inline(always)]
fn if_set<L: Lane>(mask: L, bit: u8, power: L) -> L {
    let zero = L::from(0);
    if mask & L::from(bit) == zero {
        zero
    } else {
        power
    }
}
