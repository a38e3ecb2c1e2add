//! Small wrong solvers, for any of the problems. One is offered as the cause of a fault only if it
//! gives the student's length in every search of a survey.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::sampler::Sample;
use crate::check::cause::Cause;
use crate::check::task::Task;
use crate::grid::Direction::{self, East, South};

const MOST_ROOMS_FOR_RECURSION: usize = 200;

/// Which state leaves the queue next.
#[derive(Clone, Copy)]
enum Order {
    Nearest,
    Oldest,
    Newest,
    /// A*, with the straight distance to the end counted so many times.
    Estimate(usize),
    SquaredEstimate,
}

/// What a search marks as seen, beside the room.
#[derive(Clone, Copy, PartialEq)]
enum Seen {
    PowerLeft,
    Nothing,
    /// Nothing, and it marks a room even if it cannot pay for the wall.
    NothingEvenIfUnpaid,
    PowerBeforePaying,
    /// The power left, but the room is its row and column with nothing between them.
    JoinedDigits,
}

/// The textbook search, with each thing that people get wrong as a setting.
#[derive(Clone, Copy)]
struct Search<'a> {
    moves: &'a [Direction],
    order: Order,
    seen: Seen,
    marks_when_queued: bool,
    wall_cost: Option<usize>,
    pays_on_leaving: bool,
    /// What one move spends is gone for the moves that are tried after it.
    shares_power: bool,
}

const RIGHT: Search = Search {
    moves: &Direction::ALL,
    order: Order::Nearest,
    seen: Seen::PowerLeft,
    marks_when_queued: false,
    wall_cost: None,
    pays_on_leaving: false,
    shares_power: false,
};

/// The cause of the first wrong solver that gives the length of every sample.
pub fn matching_solver(samples: &[Sample]) -> Option<Cause> {
    let gives_all = |solver: &dyn Fn(&Task) -> Option<usize>| {
        samples
            .iter()
            .all(|sample| sample.length == solver(&sample.task).map(|length| length as i128))
    };
    let with_cost = |cost| {
        (
            Cause::WrongWallCost,
            Search {
                wall_cost: Some(cost),
                ..RIGHT
            },
        )
    };
    let mut models = vec![
        (
            Cause::OnlyDownAndRight,
            Search {
                moves: &[South, East],
                ..RIGHT
            },
        ),
        (
            Cause::PaysOnLeaving,
            Search {
                pays_on_leaving: true,
                ..RIGHT
            },
        ),
    ];
    let has_cost = samples[0].task.maze().wall_cost() > 1;
    models.extend([1, 2, 4].map(with_cost).into_iter().filter(|_| has_cost));

    // What these give depends on the order in which they try the moves.
    let orders = every_order();
    let queue = if has_cost {
        Order::Nearest
    } else {
        Order::Oldest
    };
    let queued = |seen| Search {
        order: queue,
        seen,
        ..RIGHT
    };
    let ordered = |order| Search { order, ..RIGHT };
    for (cause, search) in [
        (Cause::LateArrival, queued(Seen::Nothing)),
        (Cause::SeenBeforePaid, queued(Seen::NothingEvenIfUnpaid)),
        (Cause::SeenBeforePaid, queued(Seen::PowerBeforePaying)),
        (Cause::JoinedDigits, queued(Seen::JoinedDigits)),
        (
            Cause::SharedPower,
            Search {
                shares_power: true,
                ..queued(Seen::PowerLeft)
            },
        ),
        (Cause::OrderOfMoves, ordered(Order::Oldest)),
        (Cause::FirstPath, ordered(Order::Newest)),
        (Cause::EstimateTooHigh, ordered(Order::Estimate(2))),
        (Cause::EstimateTooHigh, ordered(Order::Estimate(3))),
        (Cause::EstimateTooHigh, ordered(Order::SquaredEstimate)),
    ] {
        for (moves, marks_when_queued) in orders
            .iter()
            .flat_map(|moves| [(moves, true), (moves, false)])
        {
            models.push((
                cause,
                Search {
                    moves,
                    marks_when_queued,
                    ..search
                },
            ));
        }
    }
    let search = models
        .iter()
        .find(|(_, search)| gives_all(&|task| search.length(task)));
    let are_small = samples
        .iter()
        .all(|sample| sample.task.rooms() <= MOST_ROOMS_FOR_RECURSION);
    let has_memo = || {
        are_small
            && orders
                .iter()
                .any(|moves| gives_all(&|task| with_memo(task, moves)))
    };
    search
        .map(|&(cause, _)| cause)
        .or_else(|| has_memo().then_some(Cause::MemoDependsOnPath))
}

fn every_order() -> Vec<[Direction; 4]> {
    let orders = (0..256).map(|bits| [0, 2, 4, 6].map(|shift| Direction::ALL[bits >> shift & 3]));
    orders
        .filter(|order| Direction::ALL.iter().all(|side| order.contains(side)))
        .collect()
}

impl Search<'_> {
    fn length(self, task: &Task) -> Option<usize> {
        let walls = task.maze().walls();
        let (start, end) = (walls.index(task.start()), walls.index(task.end()));
        let key = |room, power| match (self.seen, walls.position(room)) {
            (Seen::Nothing | Seen::NothingEvenIfUnpaid, _) => (room, 0),
            (Seen::JoinedDigits, (row, col)) => {
                (row * 10_usize.pow(col.max(1).ilog10() + 1) + col, power)
            }
            _ => (room, power),
        };
        let mut seen = HashSet::new();
        seen.extend(self.marks_when_queued.then(|| key(start, task.budget())));
        let mut queue = BinaryHeap::from([Reverse((0, 0, 0, start, task.budget()))]);
        let mut queued = 0;
        while let Some(Reverse((_, _, length, room, mut power))) = queue.pop() {
            if room == end {
                return Some(length);
            } else if !self.marks_when_queued && !seen.insert(key(room, power)) {
                continue;
            }
            for &side in self.moves {
                let Some(next) = walls.neighbor(room, side) else {
                    continue;
                };
                let pays = walls.sides(room).has_wall(side)
                    || (self.pays_on_leaving && walls.is_solid(room));
                let left = power.checked_sub(pays.into());
                let marked = if matches!(
                    self.seen,
                    Seen::NothingEvenIfUnpaid | Seen::PowerBeforePaying
                ) {
                    Some(power)
                } else {
                    left
                };
                power = left.filter(|_| self.shares_power).unwrap_or(power);
                let is_new = !self.marks_when_queued
                    || marked.is_some_and(|power| seen.insert(key(next, power)));
                let Some(left) = left.filter(|_| is_new) else {
                    continue;
                };
                let length = length
                    + if pays {
                        self.wall_cost.unwrap_or(task.maze().wall_cost())
                    } else {
                        1
                    };
                queued += 1;
                let priority = match self.order {
                    Order::Nearest => length,
                    Order::Oldest => 0,
                    Order::Newest => usize::MAX - queued,
                    Order::Estimate(times) => length + times * walls.moves_between(next, end),
                    Order::SquaredEstimate => {
                        let (at, end) = (walls.position(next), task.end());
                        length + at.0.abs_diff(end.0).pow(2) + at.1.abs_diff(end.1).pow(2)
                    }
                };
                queue.push(Reverse((priority, queued, length, next, left)));
            }
        }
        None
    }
}

/// A depth-first search that avoids its own path, and yet remembers each state's answer.
fn with_memo(task: &Task, moves: &[Direction]) -> Option<usize> {
    let start = task.maze().walls().index(task.start());
    best_from(
        task,
        moves,
        &mut vec![start],
        task.budget(),
        &mut HashMap::new(),
    )
}

type Memo = HashMap<(usize, usize), Option<usize>>;

fn best_from(
    task: &Task,
    moves: &[Direction],
    path: &mut Vec<usize>,
    power: usize,
    memo: &mut Memo,
) -> Option<usize> {
    let (walls, room) = (task.maze().walls(), *path.last()?);
    if room == walls.index(task.end()) {
        return Some(0);
    } else if let Some(&known) = memo.get(&(room, power)) {
        return known;
    }
    let through = |&side: &Direction| {
        let next = walls
            .neighbor(room, side)
            .filter(|next| !path.contains(next))?;
        let is_wall = walls.sides(room).has_wall(side);
        let left = power.checked_sub(is_wall.into())?;
        path.push(next);
        let rest = best_from(task, moves, path, left, memo);
        path.pop();
        Some(rest? + if is_wall { task.maze().wall_cost() } else { 1 })
    };
    let best = moves.iter().filter_map(through).min();
    memo.insert((room, power), best);
    best
}
