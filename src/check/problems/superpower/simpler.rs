//! Cases that are a little simpler than a given one. Each is simpler by some measure that cannot
//! fall for ever, so shrinking ends.

use std::collections::HashMap;
use std::ops::Range;

use super::call::{Call, Search, mazes, most_rooms};
use super::cases::{random_maze, random_room};
use crate::direction::{Direction, Position};
use crate::generate::random::Random;
use crate::maze::Maze;

/// Walls and ends are tidied one by one only in mazes that someone might trace by hand.
const TIDY_ROOMS: usize = 64;

pub type Candidates<'a> = crate::check::rules::Candidates<'a, Call>;

/// Ranges within `0..length`: long ones first, and not too many of any one length.
fn ranges(length: usize) -> impl Iterator<Item = Range<usize>> {
    const MOST_OF_A_LENGTH: usize = 24;
    let spans =
        std::iter::successors(Some(length.div_ceil(2)), |&span| (span > 1).then_some(span / 2));
    spans.filter(|&span| span > 0).flat_map(move |span| {
        let starts =
            (0..=length - span).rev().step_by(span.div_ceil(2).max(length / MOST_OF_A_LENGTH));
        starts.map(move |start| start..start + span)
    })
}

pub fn fewer_calls(calls: &[Call]) -> Candidates<'_> {
    let last_search = calls.iter().rposition(|call| matches!(call, Call::Search(_)));
    let last_maze = calls.iter().rposition(|call| matches!(call, Call::Initialize(_)));
    let bare = (0..calls.len())
        .filter(|&index| {
            [Some(0), last_maze, last_search, Some(calls.len() - 1)].contains(&Some(index))
        })
        .map(|index| calls[index].clone());
    let without =
        |range: Range<usize>| [&calls[..range.start + 1], &calls[range.end + 1..]].concat();
    let all = std::iter::once(bare.collect::<Vec<_>>())
        .chain(ranges(calls.len().saturating_sub(2)).map(without));
    Box::new(all.filter(|fewer| fewer.len() < calls.len()))
}

/// Cuts rows or columns out of all the mazes at once, or out of one.
pub fn smaller_mazes(calls: &[Call]) -> Candidates<'_> {
    let count = mazes(calls).count();
    let choices = std::iter::once(None).chain((0..count).filter(move |_| count > 1).map(Some));
    Box::new(choices.flat_map(move |only| {
        let along = move |axis| {
            let longest = mazes(calls).map(|maze| size(maze)[axis]).max().unwrap_or(0);
            ranges(longest).map(move |range| Cut { axis, range })
        };
        let mut cuts: Vec<Cut> = along(0).chain(along(1)).collect();
        cuts.sort_by_key(|cut| std::cmp::Reverse(cut.range.len()));
        cuts.into_iter().filter_map(move |cut| cut.apply(calls, only))
    }))
}

pub fn smaller_numbers(calls: &[Call]) -> Candidates<'_> {
    let lower = |number: usize| {
        let mut lower = vec![0, number / 2, number.saturating_sub(1)];
        lower.dedup();
        lower.into_iter().filter(move |&lower| lower < number)
    };
    one_call_changed(calls, move |call| match *call {
        Call::Reachable(k) => lower(k).map(Call::Reachable).collect(),
        Call::Search(search) if search.power.is_some() => {
            let powers = std::iter::once(None).chain(lower(search.budget()).map(Some));
            powers.map(|power| Call::Search(Search { power, ..search })).collect()
        }
        _ => Vec::new(),
    })
}

/// Opens one wall, or moves one end up or to the left.
pub fn tidier(calls: &[Call]) -> Candidates<'_> {
    if most_rooms(calls) > TIDY_ROOMS {
        return Box::new(std::iter::empty());
    }
    let nearer = |(row, col): Position| {
        [row.checked_sub(1).map(|row| (row, col)), col.checked_sub(1).map(|col| (row, col))]
            .into_iter()
            .flatten()
    };
    one_call_changed(calls, move |call| match call {
        Call::Initialize(given) => {
            let walls = given.maze.walls();
            let sides = (0..walls.rooms())
                .flat_map(|room| [(room, Direction::South), (room, Direction::East)]);
            let standing = sides.filter(|&(room, side)| {
                walls.sides(room).has_wall(side) && !walls.sides(room).is_outer(side)
            });
            let opened = standing.map(|(room, side)| {
                let mut walls = walls.clone();
                walls.set(room, side, false);
                Call::initialize(Maze::from_walls(walls))
            });
            opened.collect()
        }
        &Call::Search(search) => {
            let starts = nearer(search.start).map(|start| Search { start, ..search });
            let ends = nearer(search.end).map(|end| Search { end, ..search });
            starts.chain(ends).map(Call::Search).collect()
        }
        _ => Vec::new(),
    })
}

/// The same calls on random tiny mazes, for when no one step makes a maze smaller. Equal ends stay
/// equal.
pub fn on_tiny_mazes(calls: &[Call]) -> Candidates<'_> {
    const SIZES: [(usize, usize); 8] =
        [(2, 2), (1, 5), (2, 3), (3, 2), (2, 4), (4, 2), (1, 8), (8, 1)];
    let mut random = Random::new(0);
    Box::new((0..2000).map(move |attempt| {
        let size = SIZES[attempt % SIZES.len()];
        let any = random_maze(&mut random, size);
        let mut moved = HashMap::new();
        let replace = |call: &Call| match *call {
            Call::Initialize(_) => Call::initialize(random_maze(&mut random, size)),
            Call::Search(mut search) => {
                for room in [&mut search.start, &mut search.end] {
                    *room = *moved.entry(*room).or_insert_with(|| random_room(&mut random, &any));
                }
                search.power = search.power.map(|power| {
                    if random.coin() { power } else { random.below(power.min(3) + 1) }
                });
                Call::Search(search)
            }
            _ => call.clone(),
        };
        calls.iter().map(replace).collect()
    }))
}

fn one_call_changed<'a>(
    calls: &'a [Call],
    changes: impl Fn(&Call) -> Vec<Call> + 'a,
) -> Candidates<'a> {
    Box::new(calls.iter().enumerate().flat_map(move |(index, call)| {
        changes(call)
            .into_iter()
            .map(move |call| [&calls[..index], &[call], &calls[index + 1..]].concat())
    }))
}

fn size(maze: &Maze) -> [usize; 2] {
    [maze.rows(), maze.columns()]
}

/// Some rows (axis 0) or columns (axis 1) to take out.
struct Cut {
    axis: usize,
    range: Range<usize>,
}

impl Cut {
    /// Cuts every maze that is large enough, or only the one with this number, and moves the ends
    /// to match.
    fn apply(&self, calls: &[Call], only: Option<usize>) -> Option<Vec<Call>> {
        let mut numbers = 0..;
        let (mut cut_size, mut changed) = (None, false);
        let cut_call = |call: &Call| match (call, cut_size) {
            (Call::Initialize(given), _) => {
                let length = size(&given.maze)[self.axis];
                let number = numbers.next();
                let fits = self.range.end <= length && self.range.len() < length;
                let cut =
                    (fits && (only.is_none() || only == number)).then(|| self.maze(&given.maze));
                cut_size = cut.as_ref().map(size);
                changed |= cut.is_some();
                cut.map_or_else(|| call.clone(), Call::initialize)
            }
            (&Call::Search(search), Some(size)) => {
                let (start, end) = (self.room(search.start, size), self.room(search.end, size));
                Call::Search(Search { start, end, ..search })
            }
            _ => call.clone(),
        };
        let cut = calls.iter().map(cut_call).collect();
        changed.then_some(cut)
    }

    fn maze(&self, maze: &Maze) -> Maze {
        let mut smaller = size(maze);
        smaller[self.axis] -= self.range.len();
        Maze::with_walls(smaller[0], smaller[1], |room, side| {
            let mut old = <[usize; 2]>::from(room);
            if old[self.axis] >= self.range.start {
                old[self.axis] += self.range.len();
            }
            maze.walls().sides(maze.walls().index(old.into())).has_wall(side)
        })
    }

    /// Where a room ends up. One that is cut out moves to the edge of the cut.
    fn room(&self, room: Position, cut_size: [usize; 2]) -> Position {
        let mut room = <[usize; 2]>::from(room);
        let old = room[self.axis];
        let removed_before = old.clamp(self.range.start, self.range.end) - self.range.start;
        room[self.axis] = (old - removed_before).min(cut_size[self.axis] - 1);
        room.into()
    }
}

pub fn all(calls: &[Call]) -> Candidates<'_> {
    let steps: [fn(&[Call]) -> Candidates<'_>; 4] =
        [fewer_calls, smaller_mazes, smaller_numbers, tidier];
    let stuck = (9..=100).contains(&most_rooms(calls));
    let all = steps
        .into_iter()
        .flat_map(|step| step(calls))
        .chain(on_tiny_mazes(calls).take_while(move |_| stuck));
    Box::new(all.filter(|candidate| super::call::is_fair(candidate)).flat_map(move |candidate| {
        let other = (most_rooms(&candidate) < most_rooms(calls))
            .then(|| with_other_counts(&candidate))
            .flatten();
        std::iter::once(candidate).chain(other)
    }))
}

/// In a smaller maze, a count that goes wrong does so at another length.
fn with_other_counts(calls: &[Call]) -> Option<Vec<Call>> {
    let (Call::Reachable(_), before) = calls.split_last()? else {
        return None;
    };
    let (search, maze) = super::call::searches(calls).next_back()?;
    Some(before.iter().cloned().chain(super::cases::counts_after(search, maze, 30)).collect())
}
