//! One solver that can be told to make any one slip, or to differ in a way that is allowed.

use std::collections::{self, VecDeque};
use std::hash::{BuildHasherDefault, Hasher};
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering};

use powermaze::{Direction, IMazeSolver, IMazeSolverWithPower, Maze, MazeError, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    // No faults.
    OtherTies,
    FlagsStartWithNoPath,
    ChecksNothingAndTalks,

    // The faults of real solvers.
    StaleFlags,
    Recursion,
    VisitedPerRoom,
    EndNotFlagged,
    FlagsSwapped,
    LargeK,
    Exponential,
    PlainKeepsPower,
    CountsLeftOver,
    CacheOutlivesMaze,
    CacheOutlivesStart,
    CacheOutlivesPower,
    RoomsArrayByPower,
    CountsStates,
    StopsAtEnd,
    OneTooHigh,
    Sentinel,
    RoomsSquared,
    DistanceCap,
    TraceForgetsPower,
    NoHoles,
    ByteCoordinates,
    EndlessLoop,
    EndlessQueue,

    // Faults that are not in that sample.
    WrapsAround,
    WallTakesTwoSteps,
    NoTwoWallsRunning,
    NeverBreaksNorth,
    MustSpendAll,
    OneSpareWall,
    PowerInFourBits,
    LengthInTwoBytesTimesThree,
    DepthFirst,
    FlagsEverythingSeen,
    CountsWithin,
    CountIsUsedUp,
    SameEndsNotRemembered,
    NoPathNotRemembered,
    SquareTable,
    ThirdSearchFails,
    StaticSize,
    ErrorForNoPath,
    CountsGrowByOne,
}

/// The standard hasher would take most of the tests' time.
#[derive(Default)]
struct QuickHash(u64);

impl Hasher for QuickHash {
    fn write(&mut self, _: &[u8]) {
        unreachable!("keys are made of usize");
    }

    fn write_usize(&mut self, number: usize) {
        self.0 = (self.0 ^ number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

type HashMap<K, V> = collections::HashMap<K, V, BuildHasherDefault<QuickHash>>;
type HashSet<K> = collections::HashSet<K, BuildHasherDefault<QuickHash>>;
type Found = (Option<usize>, Vec<Position>);
type State = (Position, usize);

pub struct Slipping {
    slip: Slip,
    maze: Maze,
    counts: Vec<usize>,
    last_power: usize,
    searches: usize,
    cache: HashMap<(Position, Position, usize), Found>,
}

static LARGEST_MAZE: AtomicUsize = AtomicUsize::new(0);

impl Slip {
    pub fn solver(self) -> Slipping {
        let (counts, cache) = Default::default();
        Slipping { slip: self, maze: Maze::default(), counts, last_power: 0, searches: 0, cache }
    }
}

impl Slipping {
    fn is(&self, slip: Slip) -> bool {
        self.slip == slip
    }

    fn step(
        &self,
        ((row, col), power): State,
        side: Direction,
        came_by_wall: bool,
    ) -> Option<State> {
        let wraps = self.is(Slip::WrapsAround) && side == Direction::West && col == 0;
        let next = self
            .maze
            .neighbor(row, col, side)
            .or(wraps.then_some((row, self.maze.columns() - 1)))?;
        let wall = self.maze.room(row, col).unwrap().has_wall(side);
        let refused = (self.is(Slip::NoTwoWallsRunning) && came_by_wall)
            || (self.is(Slip::NeverBreaksNorth) && side == Direction::North);
        Some((next, power.checked_sub(wall.into()).filter(|_| !(wall && refused))?))
    }

    /// The length, the path and the counts.
    fn search(
        &self,
        start: Position,
        end: Position,
        budget: usize,
    ) -> (Option<usize>, Vec<Position>, Vec<usize>) {
        let mut previous: HashMap<State, State> =
            HashMap::from_iter([((start, budget), (start, budget))]);
        let mut first_entered_from = HashMap::default();
        let (mut seen, mut counted) = (HashSet::from_iter([start]), HashSet::default());
        let (mut counts, mut found) = (Vec::new(), None);
        let mut queue = VecDeque::from([((start, budget), 0)]);
        let mut sides = Direction::ALL;
        if self.is(Slip::OtherTies) {
            sides.reverse();
        }
        while let Some((state, length)) =
            if self.is(Slip::DepthFirst) { queue.pop_back() } else { queue.pop_front() }
        {
            if counted.insert(state.0) || self.is(Slip::CountsStates) {
                let most = if self.is(Slip::CountsGrowByOne) { counts.len() } else { length };
                counts.resize(counts.len().max(length.min(most) + 1), 0);
                counts[length] += 1;
            }
            if state.0 == end && found.is_none() && (state.1 == 0 || !self.is(Slip::MustSpendAll)) {
                found = Some((state, length));
            }
            if found.is_some() && self.is(Slip::StopsAtEnd)
                || length == 1000 && self.is(Slip::DistanceCap)
            {
                break;
            }
            for next in sides
                .map(|side| self.step(state, side, previous[&state].1 > state.1))
                .into_iter()
                .flatten()
            {
                let new_room = seen.insert(next.0);
                if !previous.contains_key(&next) && (new_room || !self.is(Slip::VisitedPerRoom)) {
                    previous.insert(next, state);
                    first_entered_from.entry(next.0).or_insert(state.0);
                    queue.push_back((next, length + 1));
                }
            }
        }

        let states = std::iter::successors(found.map(|found| found.0), |state| {
            Some(previous[state]).filter(|before| before != state)
        });
        let crossed = found.map_or(0, |((_, power), _)| budget - power);
        let path = match self.slip {
            Slip::FlagsEverythingSeen if found.is_some() => seen.into_iter().collect(),
            Slip::TraceForgetsPower => {
                let back = |room: &Position| (*room != start).then(|| first_entered_from[room]);
                std::iter::successors(found.map(|_| end), back).collect()
            }
            _ => states.map(|state| state.0).collect(),
        };
        let extra = if self.is(Slip::WallTakesTwoSteps) { crossed } else { 0 };
        (found.map(|(_, length)| length + extra), path, counts)
    }

    /// The slips that cost time, stack or memory, and change no answer.
    fn waste(&self, start: Position, path: &[Position]) {
        let rooms = self.maze.rows() * self.maze.columns();
        match self.slip {
            Slip::Recursion => _ = walk_back(path),
            Slip::RoomsSquared => _ = black_box(vec![false; rooms * rooms]),
            Slip::Exponential => self.try_every_path(&mut vec![start]),
            Slip::EndlessLoop => while black_box(path.is_empty()) {},
            Slip::EndlessQueue if path.is_empty() => {
                let mut queue = Vec::new();
                loop {
                    black_box(&mut queue).push([start; 64]);
                }
            }
            _ => {}
        }
    }

    fn try_every_path(&self, trail: &mut Vec<Position>) {
        for side in Direction::ALL {
            let next = self.step((trail[trail.len() - 1], 0), side, false);
            if let Some((room, _)) = next.filter(|(room, _)| !trail.contains(room)) {
                trail.push(room);
                self.try_every_path(black_box(trail));
                trail.pop();
            }
        }
    }

    fn flag(&mut self, start: Position, end: Position, path: &[Position]) {
        if !self.is(Slip::StaleFlags) {
            self.maze.clear_path();
        }
        let lone_start = self.is(Slip::FlagsStartWithNoPath).then_some(start);
        for (row, col) in path.iter().copied().chain(lone_start) {
            let (row, col) = if self.is(Slip::FlagsSwapped) { (col, row) } else { (row, col) };
            let _ =
                self.maze.set_on_path(row, col, (row, col) != end || !self.is(Slip::EndNotFlagged));
        }
    }
}

fn walk_back(path: &[Position]) -> usize {
    if path.is_empty() { 0 } else { black_box(walk_back(&path[1..])) + 1 }
}

impl IMazeSolver for Slipping {
    fn initialize(&mut self, maze: Maze) {
        if !self.is(Slip::CacheOutlivesMaze) {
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
        let power = if self.is(Slip::PlainKeepsPower) { self.last_power } else { 0 };
        self.path_search_with_power(a, b, c, d, power)
    }

    fn num_reachable(&mut self, k: usize) -> Result<usize, MazeError> {
        let rooms = self.maze.rows() * self.maze.columns();
        let count = self.counts.get(k).copied().unwrap_or(0);
        Ok(match self.slip {
            Slip::LargeK => vec![count; rooms + 1][k],
            Slip::NoHoles if self.counts.iter().take(k).any(|&count| count == 0) => 0,
            Slip::CountsWithin => self.counts.iter().take(k + 1).sum(),
            Slip::CountIsUsedUp => self.counts.get_mut(k).map_or(0, std::mem::take),
            _ => count,
        })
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
        let (start, end) = ((a, b), (c, d));
        let (rows, columns) = (self.maze.rows(), self.maze.columns());
        (self.last_power, self.searches) = (power, self.searches + 1);
        let mut budget = power;
        match self.slip {
            Slip::ChecksNothingAndTalks => print!("searching from {start:?} @ "),
            Slip::RoomsArrayByPower => _ = vec![0; rows * columns + 1][power],
            Slip::SquareTable => _ = vec![0; rows * rows][c * columns + d],
            Slip::OneSpareWall if power > 0 => budget += 1,
            Slip::PowerInFourBits => budget %= 16,
            _ => _ = (self.maze.room(a, b)?, self.maze.room(c, d)?),
        }

        let (mut length, mut path, counts) = self.search(start, end, budget);
        self.waste(start, &path);
        let key = match self.slip {
            Slip::CacheOutlivesStart => ((0, 0), end, power),
            Slip::CacheOutlivesPower => (start, end, 0),
            _ => (start, end, power),
        };
        (length, path) = self.cache.entry(key).or_insert((length, path)).clone();
        self.flag(start, end, &path);
        let keeps_old_counts = match self.slip {
            Slip::CountsLeftOver => true,
            Slip::SameEndsNotRemembered => start == end,
            Slip::NoPathNotRemembered => length.is_none(),
            _ => false,
        };
        if self.counts.is_empty() || !keeps_old_counts {
            self.counts = counts;
        }

        Ok(match self.slip {
            Slip::OneTooHigh => length.map(|length| length + 1),
            Slip::Sentinel => length.or(Some(usize::MAX)),
            Slip::ByteCoordinates if c.max(d) > 127 => None,
            Slip::LengthInTwoBytesTimesThree => {
                length.map(|length| usize::from((3 * length) as u16 / 3))
            }
            Slip::ThirdSearchFails if self.searches == 3 => None,
            Slip::StaticSize if LARGEST_MAZE.fetch_max(columns, Ordering::Relaxed) > columns => {
                None
            }
            Slip::ErrorForNoPath if length.is_none() => {
                return Err(MazeError::Other("no way".into()));
            }
            _ => length,
        })
    }
}
