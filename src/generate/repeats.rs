//! Noticing when a set has the same maze twice.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::error::MazeError;
use crate::file::MazeFile;
use crate::text::counted;

/// Unless repeats must be passed over, only so many mazes are remembered, so that memory stays flat.
pub(crate) const MOST_REMEMBERED: usize = 100_000;

#[derive(Default)]
pub(crate) struct Repeats {
    are_passed_over: bool,
    seen: HashSet<u64>,
    in_a_row: usize,
    pub count: usize,
}

impl Repeats {
    pub fn new(are_passed_over: bool) -> Repeats {
        Repeats {
            are_passed_over,
            ..Repeats::default()
        }
    }

    /// Whether the next maze belongs in the set. It fails once new mazes have all but run out.
    pub fn keeps(&mut self, file: &MazeFile) -> Result<bool, MazeError> {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(file);
        let is_repeat = self.seen.contains(&hash);
        if self.are_passed_over || self.seen.len() < MOST_REMEMBERED {
            self.seen.insert(hash);
        }
        self.count += usize::from(is_repeat);
        self.in_a_row = if is_repeat && self.are_passed_over {
            self.in_a_row + 1
        } else {
            0
        };
        if self.in_a_row > 1000 + 20 * self.seen.len() {
            let found = counted(self.seen.len(), "different maze");
            return Err(MazeError::invalid(format!(
                "these settings gave only {found}; ask for fewer, or make them larger"
            )));
        }
        Ok(self.in_a_row == 0)
    }
}
