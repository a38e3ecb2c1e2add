//! Bugs that a small wrong search has too. One is offered as the cause of a fault only if that search
//! gives the solver's length in every sample.

use super::conditions::NOT_SQUARE;
use super::memo;
use super::sample::Sample;
use crate::check::mazes::features::later_arrival_wins;
use crate::check::mazes::wrong_search::{Order, Seen, WrongSearch};
use crate::check::report::{Cause, Kind, Mend};
use crate::judge::Task;

pub const LATE_ARRIVAL: Cause = Cause {
    words: "the search may give up on a room that it has seen before. A way that gets there no \
            sooner, but has crossed fewer walls, can still win.",
    kind: Kind::Algorithm,
    loses_later_arrival: true,
};
pub const ORDER_OF_MOVES: Cause = Cause::algorithm(
    "paths may be explored in order of their moves, and not of their time. A plain queue is right \
     only if every move costs the same.",
);
pub const FIRST_PATH: Cause = Cause::algorithm(
    "the search finds a real path, but not always the shortest. Does it explore paths in order of \
     their length, and does a room keep its first arrival?",
);
const SEEN_BEFORE_PAID: &str = "a place is marked as seen before its wall is paid for. Mark it only \
    once the move is allowed, and with the budget that is then left.";

/// A way to put a bug into a right search.
type Change = fn(&mut WrongSearch);

/// A bug that people write. Unless its cause is a wrong algorithm, it is a slip.
struct Bug {
    cause: Cause,
    /// Each of these is one form of the bug.
    changes: &'static [Change],
}

/// Searches that visit each room once. The second prefers the most power left, if two ways are as long.
const VISITS_ONCE: &[Change] = &[
    |search| search.seen = Seen::Nothing,
    |search| {
        search.seen = Seen::Nothing;
        search.order = Order::NearestAndStrongest;
    },
];

/// If two bugs give the same answers, the earlier one is offered.
const BUGS: &[Bug] = &[
    Bug {
        cause: Cause::algorithm(
            "the search moves only down and right. A shortest path may also go up or left.",
        ),
        changes: &[|search| search.only_down_and_right = true],
    },
    Bug {
        cause: NOT_SQUARE,
        changes: &[|search| search.mixes_up_sides = true],
    },
    Bug {
        cause: Cause::new(
            "leaving a wall's cell may be counted as crossing a wall. Only entering one is.",
        ),
        changes: &[|search| search.pays_on_leaving = true],
    },
    Bug {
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
    Bug {
        cause: LATE_ARRIVAL,
        changes: VISITS_ONCE,
    },
    Bug {
        // This one also visits each room only once.
        cause: Cause::algorithm(SEEN_BEFORE_PAID),
        changes: &[|search| search.seen = Seen::NothingEvenIfUnpaid],
    },
    Bug {
        cause: Cause::new(SEEN_BEFORE_PAID),
        changes: &[
            |search| search.seen = Seen::PowerBeforePaying,
            |search| search.seen = Seen::MarksBeforePaying,
            |search| search.seen = Seen::MostBeforePaying,
        ],
    },
    Bug {
        cause: Cause::new(
            "two rooms may have the same key, as 1,10 and 11,0 do with nothing between them.",
        ),
        changes: &[|search| search.seen = Seen::JoinedDigits],
    },
    Bug {
        cause: Cause::new(
            "what one move spends may be gone for the next move that is tried from the same room.",
        ),
        changes: &[|search| search.shares_power = true],
    },
    Bug {
        cause: ORDER_OF_MOVES,
        changes: &[|search| search.order = Order::Oldest],
    },
    Bug {
        cause: FIRST_PATH,
        changes: &[|search| search.order = Order::Newest],
    },
    Bug {
        cause: Cause::new(
            "a later arrival at the end may replace the first. The first one has the least length.",
        ),
        changes: &[|search| search.keeps_last_arrival = true],
    },
    Bug {
        cause: Cause::algorithm(
            "the estimate of the way that is left may be too high. A* finds the shortest path only \
             if it never is.",
        ),
        changes: &[
            |search| search.order = Order::Estimate(2),
            |search| search.order = Order::Estimate(3),
            |search| search.order = Order::SquaredEstimate,
        ],
    },
    Bug {
        cause: Cause::algorithm(
            "the search may answer as soon as the budget that is left covers the direct route. \
             Another way that is still in the queue can be shorter.",
        ),
        changes: &[
            |search| search.shortcut = Some(0),
            |search| search.shortcut = Some(1),
        ],
    },
];

/// The cause of the first wrong search that gives the length of every sample. The first sample should be
/// the failure, since that rules out most searches at once.
pub fn matching_solver(samples: &[Sample]) -> Option<Cause> {
    let wall_cost = samples[0].task.maze().wall_cost();
    for Bug { cause, changes } in BUGS {
        let mut searches = with_changes(changes, wall_cost);
        let Some(search) = searches.find(|search| gives_every_length(search, samples)) else {
            continue;
        };

        // The search that matched also says how to undo a slip in later answers.
        return Some(match cause.kind {
            Kind::Algorithm => *cause,
            _ => Cause::slip(cause.words, Mend::Search(search)),
        });
    }
    memo::cause(samples)
}

fn gives_every_length(search: &WrongSearch, samples: &[Sample]) -> bool {
    samples
        .iter()
        .all(|sample| sample.found(search.length(&sample.task)))
}

/// Whether every search from the start that visits each room once gets this task wrong, however it
/// breaks its ties.
pub fn needs_a_later_arrival(task: &Task) -> bool {
    // This takes one search, and rules out most tasks.
    if !later_arrival_wins(task) {
        return false;
    }

    with_changes(VISITS_ONCE, task.maze().wall_cost())
        .filter(|search| !search.starts_at_the_end)
        .all(|search| search.length(task) != task.length())
}

/// Every form of a right search, with each of these changes in turn.
fn with_changes(changes: &[Change], wall_cost: usize) -> impl Iterator<Item = WrongSearch> {
    changes
        .iter()
        .flat_map(move |&change| with_change(change, wall_cost))
}

/// Every form of a right search, with one change made to it.
fn with_change(change: Change, wall_cost: usize) -> Vec<WrongSearch> {
    let mut searches = WrongSearch::right_ones(wall_cost);
    searches.iter_mut().for_each(change);
    searches
}

/// For each change, every form of the search that has it.
#[cfg(test)]
pub fn near_right_searches(wall_cost: usize) -> Vec<Vec<WrongSearch>> {
    let changes = BUGS.iter().flat_map(|bug| bug.changes);
    changes
        .map(|&change| with_change(change, wall_cost))
        .collect()
}
