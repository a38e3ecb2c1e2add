//! The one number that the pruned search keeps for each room.

use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::Sides;

/// Orders the arrivals in one room: more power wins, and then the way back that sorts first.
///
/// A rank is 8 × the power, plus 4 if the way back is north, down to 1 if it is west. When the
/// search takes an arrival it *settles* the room, which raises the rank to the next multiple of 8.
/// From then on only more power beats it.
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
        Rank(self.0 - 1).power()
    }

    /// The move back to the previous room, in a rank that is not settled.
    #[inline]
    pub fn way_back(self) -> Direction {
        match -self.0 & 3 {
            0 => North,
            1 => South,
            2 => East,
            _ => West,
        }
    }

    #[inline]
    pub fn settled(self) -> Rank {
        Rank((self.0 | (POWER - 1)) + 1)
    }

    #[inline]
    pub fn is_settled(self) -> bool {
        self.0 % POWER == 0
    }

    /// The rank after a move from a settled room. Into the outer wall, it is the lowest of all.
    #[inline]
    pub fn after(self, sides: Sides, direction: Direction) -> Rank {
        let bits = sides.wall_bits()
            | outer_bit(sides, North)
            | outer_bit(sides, South)
            | outer_bit(sides, East)
            | outer_bit(sides, West);
        Rank(self.0 + CHANGES[usize::from(bits)][direction as usize])
    }

    pub fn fits_in_i16(self) -> bool {
        i16::try_from(self.settled().0).is_ok()
    }
}

/// The part of a rank that says which way is back.
const fn preference(way_back: Direction) -> i32 {
    4 - way_back as i32
}

#[inline]
fn outer_bit(sides: Sides, side: Direction) -> u8 {
    u8::from(sides.is_outer(side)) << (side as u8 + 4)
}

/// By a room's sides and then a direction: what that move adds to a settled rank. Looking it up is
/// faster than testing the walls.
static CHANGES: [[i32; 4]; 256] = {
    let mut changes = [[0; 4]; 256];
    let mut entry = 0;
    while entry < 256 * 4 {
        let sides = entry / 4;
        let side = entry % 4;
        let is_wall = sides >> side & 1 == 1;
        let is_outer = sides >> (side + 4) & 1 == 1;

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
