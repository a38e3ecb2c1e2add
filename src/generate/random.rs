//! Every random choice, drawn from `next_u64` alone.
//!
//! A seed must give the same maze on every platform and in every release. `rand` promises that for
//! the raw stream of Xoshiro256++, but not for its seeding, ranges or shuffle, so those are here.
//! Any change to this file changes users' mazes.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::grid::Direction;

/// A number that 1, 2, 3 and 4 all divide. So a table of this length can hold the members of any set
/// of directions equally often.
const SLOTS: usize = 12;
/// How many different sets of the four directions there are.
const DIRECTION_SETS: usize = 16;

/// The random numbers of one seed. A clone gives the same numbers again.
#[derive(Clone)]
pub(crate) struct Random {
    stream: Xoshiro256PlusPlus,
    /// What is left of the last draw, for choices that need only a bit or two.
    spare: u64,
    /// How many bits of `spare` are still unused.
    spare_bits: u32,
}

impl Random {
    pub fn new(seed: u64) -> Random {
        // SplitMix64 spreads the seed over the state, so that 0 is as good as any other seed.
        let mut state = [0; 32];
        let mut counter = seed;
        for word in state.chunks_exact_mut(size_of::<u64>()) {
            word.copy_from_slice(&split_mix(&mut counter).to_le_bytes());
        }

        Random {
            stream: Xoshiro256PlusPlus::from_seed(state),
            spare: 0,
            spare_bits: 0,
        }
    }

    /// 64 random bits.
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.stream.next_u64()
    }

    /// A number from 0 to `limit - 1`. For any limit that a maze has, the bias is below 2^-36.
    #[inline]
    pub fn below(&mut self, limit: usize) -> usize {
        self.draw().below(limit as u32) as usize
    }

    /// One draw to share between a few choices.
    #[inline]
    pub fn draw(&mut self) -> Draw {
        Draw(self.word())
    }

    /// True with this probability.
    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        // This takes only as many bits as an `f64` holds. Both sides of the test are then exact, so
        // no platform rounds them differently.
        const BITS: u32 = f64::MANTISSA_DIGITS;
        let number = self.word() >> (u64::BITS - BITS);
        (number as f64) < probability * (1u64 << BITS) as f64
    }

    /// True half of the time.
    #[inline]
    pub fn coin(&mut self) -> bool {
        self.bits(1) == 1
    }

    /// Tosses a coin for each place of the slice.
    pub fn fill_with_coins(&mut self, coins: &mut [bool]) {
        for chunk in coins.chunks_mut(u64::BITS as usize) {
            let word = self.word();
            for (bit, coin) in chunk.iter_mut().enumerate() {
                *coin = word >> bit & 1 == 1;
            }
        }
    }

    /// Any of the four directions.
    #[inline]
    pub fn direction(&mut self) -> Direction {
        Direction::ALL[self.bits(2)]
    }

    /// One of a set of directions, which has bit `direction as u8` set for each. It must not be empty.
    #[inline]
    pub fn direction_among(&mut self, sides: u8) -> Direction {
        // The remainder changes nothing, but it spares the compiler a check of the index.
        CHOICES[usize::from(sides) % DIRECTION_SETS][self.below(SLOTS)]
    }

    /// Puts the items in a random order, by the Fisher-Yates method.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A number of `count` random bits. Many such numbers share one draw.
    #[inline]
    fn bits(&mut self, count: u32) -> usize {
        if self.spare_bits < count {
            self.spare = self.word();
            self.spare_bits = u64::BITS;
        }

        let bits = self.spare & ((1 << count) - 1);
        self.spare >>= count;
        self.spare_bits -= count;
        bits as usize
    }
}

/// The next number of the SplitMix64 generator. The constants are those of its published form.
fn split_mix(counter: &mut u64) -> u64 {
    *counter = counter.wrapping_add(0x9e37_79b9_7f4a_7c15);

    let mut mixed = *counter;
    mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

/// A random fraction from 0 to 1, in units of 2^-64. It can serve several choices, as long as the
/// product of their limits is far below 2^64.
pub(crate) struct Draw(u64);

impl Draw {
    /// A number from 0 to `limit - 1`. This multiplies the fraction by the limit, returns the whole
    /// number, and keeps the new fraction for the next choice.
    #[inline]
    pub fn below(&mut self, limit: u32) -> u32 {
        let product = u128::from(self.0) * u128::from(limit);
        self.0 = product as u64;
        (product >> u64::BITS) as u32
    }
}

/// For each set of directions, its members over and over. A random slot is then a random member.
const CHOICES: [[Direction; SLOTS]; DIRECTION_SETS] = {
    // A constant cannot use `for`, so these are `while` loops. The empty set, 0, is never asked for.
    let mut choices = [[Direction::North; SLOTS]; DIRECTION_SETS];
    let mut sides = 1;
    while sides < DIRECTION_SETS {
        let mut filled = 0;
        let mut direction = 0;
        while filled < SLOTS {
            if sides >> direction & 1 == 1 {
                choices[sides][filled] = Direction::ALL[direction];
                filled += 1;
            }
            direction = (direction + 1) % Direction::ALL.len();
        }
        sides += 1;
    }
    choices
};
