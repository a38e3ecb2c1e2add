//! Arrivals, and the one number by which the pruned search compares them.

use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::Sides;

/// A room, reached with some power left.
#[derive(Clone, Copy)]
pub(super) struct Arrival<Mark> {
    pub room: u32,
    pub rank: Rank,
    /// At first, the mark of the arrival that this one came from.
    pub mark: Mark,
}

impl<Mark> Arrival<Mark> {
    #[inline]
    pub fn room(&self) -> usize {
        self.room as usize
    }

    #[inline]
    pub fn power(&self) -> u32 {
        self.rank.0 as u32 / 8
    }

    /// The move that leads back to the previous room.
    #[inline]
    pub fn way_back(&self) -> Direction {
        match self.rank.0.wrapping_neg() & 3 {
            0 => North,
            1 => South,
            2 => East,
            _ => West,
        }
    }
}

/// Orders the arrivals in one room: more power wins, then the way back that sorts first.
///
/// It is 8 × the power, plus a number from 4 for north down to 1 for west. So a room that was never
/// reached has rank 0, and a crossing with no power to pay for it has a rank below even that.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(i32);

impl Rank {
    pub fn new(power: u32) -> Rank {
        Rank(8 * power as i32 + 4)
    }

    /// The rank after an open move with no power left. It needs no look at the walls.
    #[inline]
    pub fn without_power(direction: Direction) -> Rank {
        Rank(4 - direction.opposite() as i32)
    }

    pub fn fits_in_i16(self) -> bool {
        i16::try_from(self.settled().0).is_ok()
    }

    /// The rank of the arrival that a move leads to.
    #[inline]
    pub fn after(self, sides: Sides, direction: Direction) -> Rank {
        let outer = |side: Direction| u8::from(sides.is_outer(side)) << (side as u8 + 4);
        let bits = sides.wall_bits() | outer(North) | outer(South) | outer(East) | outer(West);
        Rank(self.settled().0 + RANK_CHANGES[usize::from(bits)][direction as usize])
    }

    /// What a room holds once it has chosen an arrival: only more power beats it.
    #[inline]
    pub fn settled(self) -> Rank {
        Rank(self.0 | 7)
    }
}

/// By a room's sides and then a direction: what that move adds to a settled rank. Looking it up is
/// faster than testing the walls.
static RANK_CHANGES: [[i32; 4]; 256] = {
    let mut changes = [[0; 4]; 256];
    let mut entry = 0;
    while entry < 256 * 4 {
        let (sides, side) = (entry / 4, entry % 4);
        let (is_wall, is_outer) = (sides >> side & 1 == 1, sides >> (side + 4) & 1 == 1);
        let way_back = Direction::ALL[side].opposite() as i32;
        changes[sides][side] = match (is_outer, is_wall) {
            (true, _) => i32::MIN,
            (false, true) => -3 - way_back - 8,
            (false, false) => -3 - way_back,
        };
        entry += 1;
    }
    changes
};

/// A rank as the table holds it. The caller has checked that every rank fits.
pub(super) trait StoredRank: Copy + Default + Into<i32> {
    fn pack(rank: Rank) -> Self;

    #[inline]
    fn unpack(self) -> Rank {
        Rank(self.into())
    }
}

impl StoredRank for i8 {
    #[inline]
    fn pack(rank: Rank) -> i8 {
        rank.0 as i8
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
