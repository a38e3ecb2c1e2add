//! One solver that can be told to make up to three slips, or to differ in a way that is allowed.

mod list;
mod search;

pub use list::Slip;
pub use search::{HashMap, HashSet};

use std::hint::black_box;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use list::Slip::*;
use powermaze::{IMazeSolver, IMazeSolverWithPower, Maze, MazeError, Position};
use search::Search;

/// The ends and the budget of a search.
type Key = (Position, Position, usize);

pub struct Slipping {
    slips: [Slip; 3],
    maze: Maze,
    counts: Vec<usize>,
    last_power: usize,
    searches: usize,
    cache: HashMap<Key, (Option<usize>, Vec<Position>)>,
}

static LARGEST_MAZE: AtomicUsize = AtomicUsize::new(0);
static COUNTS: Mutex<Vec<usize>> = Mutex::new(Vec::new());

impl Slip {
    pub fn solver(self) -> Slipping {
        self.and(Nothing)
    }

    pub fn and(self, other: Slip) -> Slipping {
        Slip::all(&[self, other])
    }

    pub fn all(slips: &[Slip]) -> Slipping {
        let (counts, cache) = Default::default();
        Slipping {
            slips: [0, 1, 2].map(|index| slips.get(index).copied().unwrap_or(Nothing)),
            maze: Maze::default(),
            counts,
            last_power: 0,
            searches: 0,
            cache,
        }
    }
}

impl Slipping {
    fn is(&self, slip: Slip) -> bool {
        self.slips.contains(&slip)
    }

    fn search(
        &mut self,
        start: Position,
        end: Position,
        power: usize,
    ) -> Result<Option<usize>, MazeError> {
        (self.last_power, self.searches) = (power, self.searches + 1);
        let budget = self.budget(start, end, power)?;
        let search = Search {
            maze: &self.maze,
            slips: self.slips,
        };
        let (mut length, mut path, mut counts) = search.run(start, end, budget);
        search.waste(start, budget, &path);
        if self.is(GreedyEstimate) && budget == 0 {
            (length, path) = search.greedy(start, end);
        }
        if self.is(CountsWithoutPower) {
            counts = search.run(start, end, 0).2;
        }

        let key = self.cache_key(start, end, power);
        let was_cached = self.cache.contains_key(&key);
        (length, path) = self.cache.entry(key).or_insert((length, path)).clone();
        self.flag(start, end, &path);
        let keeps_old_counts = self.is(CountsLeftOver)
            || (self.is(SameEndsNotRemembered) && start == end)
            || (self.is(NoPathNotRemembered) && length.is_none())
            || (self.is(CacheIgnoresDirection) && was_cached);
        if self.counts.is_empty() || !keeps_old_counts {
            self.keep(counts);
        }
        self.slips
            .into_iter()
            .try_fold(length, |length, slip| self.spoil(slip, length, start, end))
    }

    fn budget(&self, start: Position, end: Position, power: usize) -> Result<usize, MazeError> {
        let (rows, columns) = (self.maze.rows(), self.maze.columns());
        let mut budget = power;
        // Rooms are read here once for each of the first two slips, which the tests of looks expect.
        for (index, slip) in self.slips.into_iter().enumerate() {
            match slip {
                ChecksNothingAndTalks => print!("@ searching from {start:?}\n@ "),
                RoomsArrayByPower => _ = vec![0; rows * columns + 1][power],
                SquareTable => _ = vec![vec![0; rows]; columns][end.0][end.1],
                OneSpareWall if power > 0 => budget += 1,
                OneWallShort => budget = budget.saturating_sub(1),
                PowerInFourBits => budget %= 16,
                _ if index == 2 => {}
                _ => {
                    _ = (
                        self.maze.room(start.0, start.1)?,
                        self.maze.room(end.0, end.1)?,
                    )
                }
            }
        }
        Ok(budget)
    }

    fn cache_key(&self, start: Position, end: Position, power: usize) -> Key {
        let joined = |(row, col): Position| (format!("1{row}{col}").parse().unwrap(), 0);
        self.slips
            .into_iter()
            .fold((start, end, power), |key, slip| match slip {
                CacheOutlivesStart => ((0, 0), key.1, key.2),
                CacheOutlivesPower => (key.0, key.1, 0),
                CacheIgnoresDirection => (key.0.min(key.1), key.0.max(key.1), key.2),
                CacheJoinsDigits => (joined(key.0), joined(key.1), key.2),
                _ => key,
            })
    }

    fn flag(&mut self, start: Position, end: Position, path: &[Position]) {
        if !self.is(StaleFlags) {
            self.maze.clear_path();
        }
        let lone_start = self.is(FlagsStartWithNoPath).then_some(start);
        for room in path.iter().copied().chain(lone_start) {
            let is_left_out = |slip| match slip {
                NoFlags | Skeleton => true,
                LongPathsNotFlagged => self.last_power == 0 && path.len() > 200,
                OnlyStartFlagged => room != start,
                OnlyEndFlagged => room != end,
                StartNotFlagged => room == start,
                EndNotFlagged => room == end,
                _ => false,
            };
            let (row, col) = if self.is(FlagsSwapped) {
                (room.1, room.0)
            } else {
                room
            };
            let _ = self
                .maze
                .set_on_path(row, col, !self.slips.into_iter().any(is_left_out));
        }
    }

    fn keep(&mut self, mut counts: Vec<usize>) {
        if self.is(CountsSizedBySides) {
            black_box(vec![0; self.maze.rows() + self.maze.columns() + 20][counts.len() - 1]);
        }
        if self.is(CountsAppended) {
            counts.retain(|&count| count > 0);
        }
        let mut shared = COUNTS
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner());
        let earlier = if self.is(StaticCounts) {
            &*shared
        } else {
            &self.counts
        };
        if self.is(CountsAddUp) || self.is(StaticCounts) {
            counts.resize(counts.len().max(earlier.len()), 0);
            counts
                .iter_mut()
                .zip(earlier)
                .for_each(|(count, earlier)| *count += earlier);
        }
        if self.is(StaticCounts) {
            shared.clone_from(&counts);
        }
        self.counts = counts;
    }

    fn spoil(
        &self,
        slip: Slip,
        length: Option<usize>,
        start: Position,
        end: Position,
    ) -> Result<Option<usize>, MazeError> {
        let columns = self.maze.columns();
        Ok(match slip {
            Skeleton => None,
            OneTooHigh => length.map(|length| length + 1),
            Sentinel => length.or(Some(usize::MAX - 1)),
            SameEndsHaveNoPath if start == end => None,
            ByteCoordinates if end.0.max(end.1) > 127 => None,
            LengthInTwoBytesTimesThree => {
                length.map(|length| usize::from(length.wrapping_mul(3) as u16 / 3))
            }
            NoPathAboveEightPowers if self.last_power > 8 => None,
            ThirdSearchFails if self.searches == 3 => None,
            SearchNumberInAByte if self.searches == 256 => None,
            StaticSize if LARGEST_MAZE.fetch_max(columns, Ordering::Relaxed) > columns => None,
            ErrorForNoPath if length.is_none() => return Err(MazeError::Other("no way".into())),
            _ => length,
        })
    }
}

impl IMazeSolver for Slipping {
    fn initialize(&mut self, maze: Maze) {
        if !self.is(CacheOutlivesMaze) {
            self.cache.clear();
        }
        self.maze = maze;
        self.counts.clear();
    }

    fn maze(&self) -> &Maze {
        &self.maze
    }

    fn path_search(
        &mut self,
        a: usize,
        b: usize,
        c: usize,
        d: usize,
    ) -> Result<Option<usize>, MazeError> {
        self.search(
            (a, b),
            (c, d),
            if self.is(PlainKeepsPower) {
                self.last_power
            } else {
                0
            },
        )
    }

    fn num_reachable(&mut self, k: usize) -> Result<usize, MazeError> {
        let (rows, columns) = (self.maze.rows(), self.maze.columns());
        let mut count = self.counts.get(k).copied().unwrap_or(0);
        for slip in self.slips {
            count = match slip {
                Skeleton | CountsUnwritten => 0,
                LargeK => vec![count; rows * columns + 1][k],
                NoHoles if self.counts.iter().take(k).any(|&count| count == 0) => 0,
                CountsWithin => self.counts.iter().take(k + 1).sum(),
                CountsShifted => self.counts.get(k + 1).copied().unwrap_or(0),
                CountIsUsedUp => self.counts.get_mut(k).map_or(0, std::mem::take).min(count),
                SearchForEachRoom => {
                    let search = Search {
                        maze: &self.maze,
                        slips: [Nothing; 3],
                    };
                    (0..rows * columns).for_each(|_| _ = black_box(search.run((0, 0), (0, 0), 0)));
                    count
                }
                _ => count,
            };
        }
        Ok(count)
    }
}

impl IMazeSolverWithPower for Slipping {
    fn path_search_with_power(
        &mut self,
        a: usize,
        b: usize,
        c: usize,
        d: usize,
        power: usize,
    ) -> Result<Option<usize>, MazeError> {
        if self.is(PowerUnwritten) {
            todo!()
        } else if self.is(PowerGivesNone) {
            return Ok(None);
        }
        self.search(
            (a, b),
            (c, d),
            if self.is(PowerIgnored) { 0 } else { power },
        )
    }
}
