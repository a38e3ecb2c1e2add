//! Keeping a set from having the same maze twice.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::error::MazeError;
use crate::file::MazeFile;
use crate::text::counted;

/// A set gives up after this many repeats in a row, plus [`PATIENCE_PER_MAZE`] for each maze that it
/// has. This base is for tiny mazes, of which some are much rarer than others.
const LEAST_PATIENCE: usize = 1000;
/// If one maze is left and all are equally likely, the chance to miss it is then e^-20.
const PATIENCE_PER_MAZE: usize = 20;

/// The mazes that a set has had so far. It takes about 20 bytes for each.
#[derive(Default)]
pub(crate) struct Repeats {
    are_allowed: bool,
    /// The fingerprint of each maze.
    seen: HashSet<u64>,
    /// How many repeats there have been since the last new maze.
    in_a_row: usize,
}

impl Repeats {
    /// Keeps every maze, and remembers none.
    pub fn allowed() -> Repeats {
        Repeats {
            are_allowed: true,
            ..Repeats::default()
        }
    }

    /// A hash of a maze with its ends, which is all that a set remembers of it.
    pub fn fingerprint(file: &MazeFile) -> u64 {
        // This hasher has fixed keys, so every thread gets the same fingerprint.
        BuildHasherDefault::<DefaultHasher>::default().hash_one(file)
    }

    /// Whether the next maze belongs in the set. It fails when there seem to be no new mazes left.
    pub fn keeps(&mut self, fingerprint: u64) -> Result<bool, MazeError> {
        if self.are_allowed {
            return Ok(true);
        }
        if self.seen.insert(fingerprint) {
            self.in_a_row = 0;
            return Ok(true);
        }

        self.in_a_row += 1;
        if self.in_a_row > LEAST_PATIENCE + PATIENCE_PER_MAZE * self.seen.len() {
            let found = counted(self.seen.len(), "different maze");
            return Err(MazeError::invalid(format!(
                "these settings gave only {found}; ask for fewer, or make them larger"
            )));
        }
        Ok(false)
    }
}
