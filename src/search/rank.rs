//! The one number that the pruned search keeps for each room.
//!
//! Of two offers to a room at the same length, the one with more power left is better. If they have
//! the same power, the one whose way back sorts first is better, since that gives the canonical path.
//! A *rank* packs both into one integer, so that the better offer is simply the larger:
//!
//! | Rank | Meaning |
//! |---|---|
//! | 0 | The room has never been reached |
//! | 8 × power + 4, 3, 2 or 1 | An offer whose way back is north, south, east or west |
//! | 8 × power + 8 | The room is *settled*: it has had an arrival with this power |
//!
//! A settled rank beats every offer with the same power, which comes too late to be of use. It loses
//! to every offer with more power.

use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::Sides;

/// An offer to a room, or the state of a settled room. Larger is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(i32);

/// What one superpower adds to a rank.
const POWER: i32 = 8;

impl Rank {
    /// It is as if the room were settled with a power of −1. So a crossing with no power to pay
    /// for it gets in nowhere, and needs no test of its own.
    pub const NEVER_REACHED: Rank = Rank(0);

    /// The rank that a search begins with. Its way back means nothing.
    pub fn first(budget: u32) -> Rank {
        Rank(POWER * budget as i32 + preference(North))
    }

    /// The power that is left, in a rank that is not settled.
    #[inline]
    pub fn power(self) -> u32 {
        self.0 as u32 / POWER as u32
    }

    /// The power that is left, in the rank of any room that has been reached.
    pub fn power_even_if_settled(self) -> u32 {
        // Taking 1 off undoes the rounding up of a settled rank, and changes no other rank's power.
        Rank(self.0 - 1).power()
    }

    /// The move back to the previous room, in a rank that is not settled.
    #[inline]
    pub fn way_back(self) -> Direction {
        // Negating turns 4, 3, 2 and 1 into 0, 1, 2 and 3 in the lowest two bits.
        match -self.0 & 3 {
            0 => North,
            1 => South,
            2 => East,
            _ => West,
        }
    }

    /// The rank of a room that has taken this offer: the next multiple of 8.
    #[inline]
    pub fn settled(self) -> Rank {
        Rank((self.0 | (POWER - 1)) + 1)
    }

    /// Whether the room has no offer that is waiting to be taken.
    #[inline]
    pub fn is_settled(self) -> bool {
        self.0 % POWER == 0
    }

    /// The offer that a settled room makes to its neighbour in one direction. Through the outer wall,
    /// it is so low that it never wins.
    #[inline]
    pub fn after(self, sides: Sides, direction: Direction) -> Rank {
        Rank(self.0 + CHANGES[usize::from(sides.bits())][direction as usize])
    }

    /// Whether an `i16` can hold this rank, even once it is settled.
    pub fn fits_in_i16(self) -> bool {
        i16::try_from(self.settled().0).is_ok()
    }
}

/// The part of a rank that says which way is back.
const fn preference(way_back: Direction) -> i32 {
    4 - way_back as i32
}

/// What a move adds to a settled rank, indexed by the room's [`Sides::bits`] and then by the
/// direction. Looking it up is faster than testing the walls.
static CHANGES: [[i32; 4]; 256] = {
    let mut changes = [[0; 4]; 256];

    // A `for` loop cannot run at compile time.
    let mut entry = 0;
    while entry < 256 * 4 {
        let sides = entry / 4;
        let side = entry % 4;
        let is_wall = sides >> side & 1 == 1;
        let is_outer = sides >> (side + 4) & 1 == 1;

        // Undo the settling, and add the way back. A wall also takes one superpower.
        let open_move = preference(Direction::ALL[side].opposite()) - POWER;
        changes[sides][side] = match (is_outer, is_wall) {
            (true, _) => i32::MIN,
            (false, true) => open_move - POWER,
            (false, false) => open_move,
        };
        entry += 1;
    }
    changes
};

/// A rank as the table holds it. A large search mostly waits for the cache, so a table of `i16` is
/// worth having. The caller has checked that every rank fits.
pub(super) trait StoredRank: Copy + Default + Into<i32> {
    fn pack(rank: Rank) -> Self;

    #[inline]
    fn unpack(self) -> Rank {
        Rank(self.into())
    }
}

impl StoredRank for i16 {
    #[inline]
    fn pack(rank: Rank) -> i16 {
        rank.0 as i16
    }
}

impl StoredRank for i32 {
    #[inline]
    fn pack(rank: Rank) -> i32 {
        rank.0
    }
}
