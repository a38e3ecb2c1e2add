//! Every random choice, drawn from `next_u64` alone.
//!
//! A seed must give the same maze on every platform and in every release. `rand` promises that for
//! the raw stream of Xoshiro256++, but not for its seeding, ranges or shuffle, so those are here.
//! Any change to this file changes users' mazes.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::grid::Direction;

#[derive(Clone)]
pub(crate) struct Random {
    stream: Xoshiro256PlusPlus,
    /// What is left of the last draw, for choices that need only a bit or two.
    spare: u64,
    spare_bits: u32,
}

impl Random {
    pub fn new(seed: u64) -> Random {
        // SplitMix64 spreads the seed over the state, so that 0 is as good as any other.
        let mut state = [0; 32];
        let mut counter = seed;
        for word in state.chunks_exact_mut(8) {
            counter = counter.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (counter ^ counter >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            word.copy_from_slice(&(mixed ^ mixed >> 31).to_le_bytes());
        }
        Random {
            stream: Xoshiro256PlusPlus::from_seed(state),
            spare: 0,
            spare_bits: 0,
        }
    }

    /// 64 fair coins.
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

    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        // Both sides are exact, so no platform rounds them differently.
        ((self.word() >> 11) as f64) < probability * (1u64 << 53) as f64
    }

    #[inline]
    pub fn coin(&mut self) -> bool {
        self.bits(1) == 1
    }

    pub fn fill_with_coins(&mut self, coins: &mut [bool]) {
        for chunk in coins.chunks_mut(64) {
            let word = self.word();
            for (bit, coin) in chunk.iter_mut().enumerate() {
                *coin = word >> bit & 1 == 1;
            }
        }
    }

    #[inline]
    pub fn direction(&mut self) -> Direction {
        Direction::ALL[self.bits(2)]
    }

    /// One of the directions whose bits are set. There must be one.
    #[inline]
    pub fn direction_among(&mut self, sides: u8) -> Direction {
        CHOICES[usize::from(sides & 15)][self.below(12)]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    #[inline]
    fn bits(&mut self, count: u32) -> usize {
        if self.spare_bits < count {
            (self.spare, self.spare_bits) = (self.word(), 64);
        }
        let bits = self.spare & ((1 << count) - 1);
        self.spare >>= count;
        self.spare_bits -= count;
        bits as usize
    }
}

/// A random fraction, which is as good as several draws while their limits' product is small.
pub(crate) struct Draw(u64);

impl Draw {
    /// Multiplies by the limit, gives the whole part and keeps the rest.
    #[inline]
    pub fn below(&mut self, limit: u32) -> u32 {
        let product = u128::from(self.0) * u128::from(limit);
        self.0 = product as u64;
        (product >> 64) as u32
    }
}

/// For each set of directions, its members in turn. One, two, three and four all divide twelve.
const CHOICES: [[Direction; 12]; 16] = {
    let mut choices = [[Direction::North; 12]; 16];
    let mut sides = 1;
    while sides < 16 {
        let (mut filled, mut direction) = (0, 0);
        while filled < 12 {
            if sides >> direction & 1 == 1 {
                choices[sides][filled] = Direction::ALL[direction];
                filled += 1;
            }
            direction = (direction + 1) % 4;
        }
        sides += 1;
    }
    choices
};
