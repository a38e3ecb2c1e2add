//! Keeping a set from having the same maze twice.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::error::MazeError;
use crate::file::MazeFile;
use crate::text::counted;

/// New mazes have all but run out after this many repeats in a row, and 20 more for each maze found.
const LEAST_PATIENCE: usize = 1000;
/// If one maze is left and all are equally likely, the chance to miss it is then e^-20.
const PATIENCE_PER_MAZE: usize = 20;

/// What a set has had so far.
#[derive(Default)]
pub(crate) struct Repeats {
    are_allowed: bool,
    seen: HashSet<u64>,
    in_a_row: usize,
}

impl Repeats {
    pub fn allowed() -> Repeats {
        Repeats {
            are_allowed: true,
            ..Repeats::default()
        }
    }

    /// All that a set remembers of a maze.
    pub fn fingerprint(file: &MazeFile) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(file)
    }

    /// Whether the next maze belongs in the set. It fails once new mazes have all but run out.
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
