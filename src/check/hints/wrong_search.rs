//! Small wrong solvers, for any of the problems. One is offered as the cause of a fault only if it
//! gives the student's length in every search of a survey.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::sampler::Sample;
use crate::check::report::Cause;
use crate::grid::Direction::{self, East, South};
use crate::judge::Task;

const MOST_ROOMS_FOR_RECURSION: usize = 200;

/// Which state leaves the queue next. In a heap, ties go by length and then by room, as they do for the
/// tuples that most people put there.
#[derive(Clone, Copy, Default)]
enum Order {
    #[default]
    Nearest,
    Oldest,
    Newest,
    /// A*, with the straight distance to the end counted so many times.
    Estimate(usize),
    SquaredEstimate,
}

/// What a search marks as seen, beside the room.
#[derive(Clone, Copy, Default)]
enum Seen {
    #[default]
    PowerLeft,
    Nothing,
    /// Nothing, and it marks a room even if it cannot pay for the wall.
    NothingEvenIfUnpaid,
    PowerBeforePaying,
    /// The power left, but the room is its row and column with nothing between them.
    JoinedDigits,
}

/// The textbook search, with each thing that people get wrong as a setting.
#[derive(Default)]
struct WrongSearch<'a> {
    moves: &'a [Direction],
    order: Order,
    seen: Seen,
    marks_when_queued: bool,
    wall_cost: usize,
    pays_on_leaving: bool,
    /// What one move spends is gone for the moves that are tried after it.
    shares_power: bool,
}

/// A cause, and the changes that each put that bug into a right search.
struct Slip {
    cause: Cause,
    changes: &'static [fn(&mut WrongSearch)],
}

pub const LATE_ARRIVAL: Cause = Cause {
    words: "the search may give up on a room that it has seen before. A way that gets there no \
            sooner, but has crossed fewer walls, can still win.",
    loses_later_arrival: true,
};
pub const ORDER_OF_MOVES: Cause = Cause::new(
    "paths may be explored in order of their moves, and not of their time. A plain queue is right \
     only if every move costs the same.",
);
pub const FIRST_PATH: Cause = Cause::new(
    "the search finds a real path, but not always the shortest. Does it explore paths in order of \
     their length, and does a room keep its first arrival?",
);

const SLIPS: &[Slip] = &[
    Slip {
        cause: Cause::new(
            "the search moves only down and right. A shortest path may also go up or left.",
        ),
        changes: &[|search| search.moves = &[South, East]],
    },
    Slip {
        cause: Cause::new(
            "leaving a wall's cell may be counted as crossing a wall. Only entering one is.",
        ),
        changes: &[|search| search.pays_on_leaving = true],
    },
    Slip {
        cause: Cause::new(
            "a wall has the wrong cost. How long does it take in all to break a wall and enter its \
             cell?",
        ),
        // In place of 3, these give 1, 2 and 4. They leave a cost of 1 as it is.
        changes: &[
            |search| search.wall_cost = 1,
            |search| search.wall_cost = search.wall_cost.div_ceil(2),
            |search| search.wall_cost += search.wall_cost / 2,
        ],
    },
    Slip {
        cause: LATE_ARRIVAL,
        changes: &[|search| search.seen = Seen::Nothing],
    },
    Slip {
        cause: Cause::new(
            "a place is marked as seen before its wall is paid for. Mark it only once the move is \
             allowed, and with the budget that is then left.",
        ),
        changes: &[
            |search| search.seen = Seen::NothingEvenIfUnpaid,
            |search| search.seen = Seen::PowerBeforePaying,
        ],
    },
    Slip {
        cause: Cause::new(
            "two rooms may have the same key, as 1,10 and 11,0 do with nothing between them.",
        ),
        changes: &[|search| search.seen = Seen::JoinedDigits],
    },
    Slip {
        cause: Cause::new(
            "what one move spends may be gone for the next move that is tried from the same room.",
        ),
        changes: &[|search| search.shares_power = true],
    },
    Slip {
        cause: ORDER_OF_MOVES,
        changes: &[|search| search.order = Order::Oldest],
    },
    Slip {
        cause: FIRST_PATH,
        changes: &[|search| search.order = Order::Newest],
    },
    Slip {
        cause: Cause::new(
            "the estimate of the way that is left may be too high. A* finds the shortest path only \
             if it never is.",
        ),
        changes: &[
            |search| search.order = Order::Estimate(2),
            |search| search.order = Order::Estimate(3),
            |search| search.order = Order::SquaredEstimate,
        ],
    },
];

/// The cause of the first wrong solver that gives the length of every sample.
pub fn matching_solver(samples: &[Sample]) -> Option<Cause> {
    // What a wrong solver gives depends on the order in which it tries the moves.
    let orders = every_order();
    for Slip { cause, changes } in SLIPS {
        for &change in *changes {
            if orders.iter().any(|moves| fits(samples, moves, change)) {
                return Some(*cause);
            }
        }
    }

    let are_small = samples
        .iter()
        .all(|sample| sample.task.rooms() <= MOST_ROOMS_FOR_RECURSION);
    let has_memo = are_small
        && orders
            .iter()
            .any(|moves| gives_all(samples, |task| with_memo(task, moves)));
    has_memo.then_some(MEMO_DEPENDS_ON_PATH)
}

/// Whether a right search, with this one change, gives every length.
fn fits(samples: &[Sample], moves: &[Direction], change: fn(&mut WrongSearch)) -> bool {
    let wall_cost = samples[0].task.maze().wall_cost();
    [true, false].into_iter().any(|marks_when_queued| {
        let mut search = WrongSearch {
            moves,
            order: if wall_cost == 1 {
                Order::Oldest
            } else {
                Order::Nearest
            },
            marks_when_queued,
            wall_cost,
            ..WrongSearch::default()
        };
        change(&mut search);
        gives_all(samples, |task| search.length(task))
    })
}

fn gives_all(samples: &[Sample], solver: impl Fn(&Task) -> Option<usize>) -> bool {
    samples
        .iter()
        .all(|sample| sample.length == solver(&sample.task).map(|length| length as i128))
}

fn every_order() -> Vec<[Direction; 4]> {
    let orders = (0..256).map(|bits| [0, 2, 4, 6].map(|shift| Direction::ALL[bits >> shift & 3]));
    orders
        .filter(|order| Direction::ALL.iter().all(|side| order.contains(side)))
        .collect()
}

impl WrongSearch<'_> {
    fn length(&self, task: &Task) -> Option<usize> {
        let walls = task.maze().grid();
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
        let mut queue = BinaryHeap::from([Reverse((0, 0, start, task.budget()))]);
        let mut queued = 0;
        while let Some(Reverse((_, length, room, mut power))) = queue.pop() {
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
                let marked = match self.seen {
                    Seen::NothingEvenIfUnpaid | Seen::PowerBeforePaying => Some(power),
                    _ => left,
                };
                power = left.filter(|_| self.shares_power).unwrap_or(power);
                let is_new = !self.marks_when_queued
                    || marked.is_some_and(|power| seen.insert(key(next, power)));
                let Some(left) = left.filter(|_| is_new) else {
                    continue;
                };
                let length = length + if pays { self.wall_cost } else { 1 };
                queued += 1;
                let priority = match self.order {
                    Order::Nearest => length,
                    Order::Oldest => queued,
                    Order::Newest => usize::MAX - queued,
                    Order::Estimate(times) => length + times * walls.moves_between(next, end),
                    Order::SquaredEstimate => {
                        let (at, end) = (walls.position(next), task.end());
                        length + at.0.abs_diff(end.0).pow(2) + at.1.abs_diff(end.1).pow(2)
                    }
                };
                queue.push(Reverse((priority, length, next, left)));
            }
        }
        None
    }
}

const MEMO_DEPENDS_ON_PATH: Cause = Cause::new(
    "a depth-first search remembers answers that depend on the way in. What it found while \
     avoiding one path does not hold for another.",
);

/// A depth-first search that avoids its own path, and yet remembers each state's answer.
fn with_memo(task: &Task, moves: &[Direction]) -> Option<usize> {
    let start = task.maze().grid().index(task.start());
    let path = &mut vec![start];
    best_from(task, moves, path, task.budget(), &mut Memo::new())
}

type Memo = HashMap<(usize, usize), Option<usize>>;

fn best_from(
    task: &Task,
    moves: &[Direction],
    path: &mut Vec<usize>,
    power: usize,
    memo: &mut Memo,
) -> Option<usize> {
    let (walls, room) = (task.maze().grid(), *path.last()?);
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
