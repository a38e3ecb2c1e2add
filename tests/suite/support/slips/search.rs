//! The search of the solver that makes slips.

use std::collections::{self, VecDeque};
use std::hash::{BuildHasherDefault, Hasher};
use std::hint::black_box;

use powermaze::{Direction, Maze, Position};

use super::list::Slip::{self, *};

/// The standard hasher would take most of the tests' time.
#[derive(Default)]
pub struct QuickHash(u64);

impl Hasher for QuickHash {
    fn write(&mut self, _: &[u8]) {
        unreachable!("keys are made of usize and i32");
    }

    fn write_i32(&mut self, number: i32) {
        self.write_usize(number as usize);
    }

    fn write_usize(&mut self, number: usize) {
        self.0 = (self.0 ^ number as u64)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            .rotate_left(26);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub type HashMap<K, V> = collections::HashMap<K, V, BuildHasherDefault<QuickHash>>;
pub type HashSet<K> = collections::HashSet<K, BuildHasherDefault<QuickHash>>;
type State = (Position, usize);

/// The state that each state was entered from. Even a quick hash map would take most of the tests' time.
struct Previous {
    rooms: usize,
    columns: usize,
    budget: usize,
    /// A row of rooms for each amount of power that has been spent so far.
    table: Vec<Option<State>>,
}

impl Previous {
    fn new(maze: &Maze, budget: usize) -> Previous {
        Previous {
            rooms: maze.rows() * maze.columns(),
            columns: maze.columns(),
            budget,
            table: Vec::new(),
        }
    }

    fn of(&mut self, ((row, col), power): State) -> &mut Option<State> {
        let row_start = (self.budget - power) * self.rooms;
        if self.table.len() <= row_start {
            self.table.resize(row_start + self.rooms, None);
        }
        &mut self.table[row_start + row * self.columns + col]
    }
}

/// A set of rooms.
struct Rooms {
    columns: usize,
    has: Vec<bool>,
}

impl Rooms {
    fn none_of(maze: &Maze) -> Rooms {
        Rooms {
            columns: maze.columns(),
            has: vec![false; maze.rows() * maze.columns()],
        }
    }

    fn contains(&self, (row, col): Position) -> bool {
        self.has[row * self.columns + col]
    }

    /// Whether the room is new.
    fn insert(&mut self, (row, col): Position) -> bool {
        !std::mem::replace(&mut self.has[row * self.columns + col], true)
    }

    fn to_vec(&self) -> Vec<Position> {
        let all = (0..self.has.len()).map(|room| (room / self.columns, room % self.columns));
        all.filter(|&room| self.contains(room)).collect()
    }
}

pub struct Search<'a> {
    pub maze: &'a Maze,
    pub slips: [Slip; 3],
}

impl Search<'_> {
    fn is(&self, slip: Slip) -> bool {
        self.slips.contains(&slip)
    }

    fn step(
        &self,
        ((row, col), power): State,
        side: Direction,
        came_by_wall: bool,
    ) -> Option<State> {
        if self.is(RowUnderflow) {
            black_box(row - 1);
        }
        let wall = self.maze.room(row, col).unwrap().has_wall(side);
        let wraps = self.is(WrapsAround) && side == Direction::West && col == 0;
        let next = self
            .maze
            .neighbor(row, col, side)
            .or(wraps.then_some((row, self.maze.columns() - 1)));
        assert!(
            next.is_some() || power == 0 || !self.is(CrossesOuterWall),
            "index -1 is out of bounds"
        );
        let refused = (self.is(NoTwoWallsRunning) && came_by_wall)
            || (self.is(NeverBreaksNorth) && side == Direction::North);
        let price = usize::from(wall && !(self.is(PowerNeverRunsOut) && power > 0));
        Some((
            next?,
            power.checked_sub(price).filter(|_| !(wall && refused))?,
        ))
    }

    /// The length, the path from the end back, and the counts.
    pub fn run(
        &self,
        start: Position,
        end: Position,
        budget: usize,
    ) -> (Option<usize>, Vec<Position>, Vec<usize>) {
        let mut previous = Previous::new(self.maze, budget);
        *previous.of((start, budget)) = Some((start, budget));
        let mut first_entered_from = HashMap::default();
        let mut seen = Rooms::none_of(self.maze);
        seen.insert(start);
        let mut counted = Rooms::none_of(self.maze);
        let (mut counts, mut found) = (Vec::new(), None);
        let mut queue = VecDeque::from([((start, budget), 0)]);
        let mut sides = Direction::ALL;
        if self.is(OtherTies) {
            sides.reverse();
        }
        while let Some((state, length)) = if self.is(DepthFirst) {
            queue.pop_back()
        } else {
            queue.pop_front()
        } {
            if counted.insert(state.0) || self.is(CountsStates) {
                let most = if self.is(CountsGrowByOne) {
                    counts.len()
                } else {
                    length
                };
                counts.resize(counts.len().max(length.min(most) + 1), 0);
                counts[length] += 1;
            }
            if state.0 == end && found.is_none() && (state.1 == 0 || !self.is(MustSpendAll)) {
                found = Some((state, length));
            }
            if (found.is_some() && self.is(StopsAtEnd)) || (length == 127 && self.is(DistanceCap)) {
                break;
            }
            let came_by_wall =
                self.is(NoTwoWallsRunning) && previous.of(state).unwrap().1 > state.1;
            for side in sides {
                let Some(next) = self.step(state, side, came_by_wall) else {
                    continue;
                };
                let new_room = seen.insert(next.0);
                if previous.of(next).is_none() && (new_room || !self.is(VisitedPerRoom)) {
                    *previous.of(next) = Some(state);
                    if new_room && self.is(TraceForgetsPower) {
                        first_entered_from.insert(next.0, state.0);
                    }
                    queue.push_back((next, length + 1));
                } else if self.is(CountsArrivals) && !counted.contains(next.0) {
                    counts.resize(counts.len().max(length + 2), 0);
                    counts[length + 1] += 1;
                }
            }
        }

        let states = std::iter::successors(found.map(|found| found.0), |state| {
            previous.of(*state).filter(|before| before != state)
        });
        let path = if self.is(FlagsEverythingSeen) && found.is_some() {
            seen.to_vec()
        } else if self.is(TraceForgetsPower) {
            std::iter::successors(found.map(|_| end), |room| {
                first_entered_from.get(room).copied()
            })
            .collect()
        } else {
            states.map(|state| state.0).collect()
        };
        let extra = found
            .filter(|_| self.is(WallTakesTwoSteps))
            .map_or(0, |((_, power), _)| budget - power);
        (found.map(|(_, length)| length + extra), path, counts)
    }

    /// A* without superpowers, whose estimate is a tenth too high.
    pub fn greedy(&self, start: Position, end: Position) -> (Option<usize>, Vec<Position>) {
        let mut previous = HashMap::default();
        let mut queue = collections::BTreeSet::from([(0, 0, start, None)]);
        while let Some((_, length, room, before)) = queue.pop_first() {
            if previous.contains_key(&room) {
                continue;
            }
            previous.insert(room, before);
            if room == end {
                return (
                    Some(length),
                    std::iter::successors(Some(end), |room| previous[room]).collect(),
                );
            }
            for (next, _) in Direction::ALL
                .into_iter()
                .filter_map(|side| self.step((room, 0), side, false))
            {
                let estimate = 11 * (next.0.abs_diff(end.0) + next.1.abs_diff(end.1));
                queue.insert((10 * (length + 1) + estimate, length + 1, next, Some(room)));
            }
        }
        (None, Vec::new())
    }

    /// The slips that cost time, stack or memory, and change no answer.
    pub fn waste(&self, start: Position, budget: usize, path: &[Position]) {
        let rooms = self.maze.rows() * self.maze.columns();
        for slip in self.slips {
            match slip {
                Recursion => _ = walk_back(path, 1),
                EndlessRecursion => _ = walk_back(path, 0),
                RoomsSquared => _ = black_box(vec![false; rooms * rooms]),
                Exponential => self.try_every_path(&mut vec![start]),
                QueuesDuplicates => self.spend_in_every_way((start, budget)),
                EndlessLoop => while black_box(path.is_empty()) {},
                NothingIsMarked if path.is_empty() => {
                    let mut queue = VecDeque::from([(start, 0)]);
                    while let Some(state) = queue.pop_front() {
                        queue.extend(
                            Direction::ALL
                                .into_iter()
                                .find_map(|side| self.step(state, side, false)),
                        );
                    }
                }
                _ => {}
            }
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

    fn spend_in_every_way(&self, state: State) {
        let next = Direction::ALL
            .into_iter()
            .filter_map(|side| self.step(state, side, false));
        next.filter(|next| next.1 < state.1)
            .for_each(|next| self.spend_in_every_way(black_box(next)));
    }
}

fn walk_back(path: &[Position], step: usize) -> usize {
    if path.is_empty() {
        0
    } else {
        black_box(walk_back(&path[black_box(step)..], step)) + 1
    }
}
