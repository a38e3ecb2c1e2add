//! Puzzles with one right answer.

use super::random::Random;
use crate::error::MazeError;
use crate::file::MazeFile;
use crate::maze::Maze;
use crate::search::farthest_unique_end;
use crate::text::counted;
use crate::walls::Walls;

/// Bounds the attempts by rooms × budget and not by time, so that a seed's fate is the same on
/// every machine.
const WORK: usize = 15_000_000;
const MOST_ATTEMPTS: usize = 30_000;

#[derive(Clone, Copy)]
pub(super) struct Puzzle {
    pub power: usize,
    pub min_length: usize,
}

impl Puzzle {
    /// Refuses what no maze of this size can give.
    pub fn check(self, rows: usize, columns: usize) -> Result<(), MazeError> {
        let (most_power, longest) = (rows + columns - 2, rows * columns - 1);
        let problem = if longest == 0 {
            "has no room for both a start and an end; raise --size".into()
        } else if self.power > most_power {
            format!("never needs more than {most_power} superpowers; lower --power or raise --size")
        } else if self.min_length > longest {
            format!("has no path longer than {longest}; lower --min-length or raise --size")
        } else {
            return Ok(());
        };
        Err(MazeError::Invalid(format!("a {rows}x{columns} maze {problem}")))
    }

    /// Tries maze after maze, each from a random start to the farthest end that will do.
    pub fn find(
        self,
        rooms: usize,
        random: &mut Random,
        mut next_maze: impl FnMut(&mut Random, f64) -> Result<Walls, MazeError>,
    ) -> Result<MazeFile, MazeError> {
        let attempts = (WORK / rooms / (self.power + 1)).clamp(2, MOST_ATTEMPTS);
        let mut longest = None;
        for attempt in 0..attempts {
            let walls = next_maze(random, attempt as f64 / attempts as f64)?;
            let start = random.below(rooms);
            let Some((end, length)) = farthest_unique_end(&walls, start, self.power as u32) else {
                continue;
            };
            if length as usize >= self.min_length {
                let (start, end) = (walls.position(start), walls.position(end));
                return MazeFile::from(Maze::from_walls(walls)).with_ends(start, end);
            }
            longest = longest.max(Some(length));
        }
        let advice = match longest {
            Some(length) => format!(
                "the longest had length {length}, so lower --min-length to that, or raise --size"
            ),
            None => "none had a single best route that needs the whole budget, so lower --power, \
                     raise --size, or leave more walls (less --braid, more --density)"
                .into(),
        };
        Err(MazeError::Invalid(format!(
            "found no such puzzle in {}: {advice}",
            counted(attempts, "maze")
        )))
    }
}
