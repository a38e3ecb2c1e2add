//! Bugs that give wrong lengths.
//!
//! [`exact_cause`] has the models that predict each length, and [`likely_cause`] those that predict only
//! where it is too great. The models at the end each suit only some problems, which pick their own.

use super::sample::{Sample, real_length};
use super::sample_set::{Model, SampleSet};
use super::searches::{
    FIRST_PATH, LATE_ARRIVAL, ORDER_OF_MOVES, matching_solver, needs_a_later_arrival,
};
use crate::check::mazes::features::*;
use crate::check::report::{Cause, Kind, Mend};
use crate::grid::Position;
use crate::judge::Task;

/// The bug that predicts every length in the set exactly.
pub fn exact_cause(set: &SampleSet) -> Option<Cause> {
    // With only the shortest of paths, too many of the models would fit.
    if set.all(|sample| sample.task.length() <= Some(1)) {
        return None;
    }

    set.fitting(EXACT)
        .or_else(|| matching_solver(set.samples()))
}

const EXACT: &[Model] = &[
    Model {
        words: "every search gives the same answer, whatever the maze. Is the search written, and is \
             its result returned?",
        kind: Kind::Algorithm,
        predicts: |sample, set| sample.length == set.failing().length,
    },
    Model {
        words: "lengths are one too high. A length counts moves, not rooms.",
        kind: Kind::Slip(Mend::Length(|_, length, _| Some(length? - 1))),
        predicts: |sample, _| {
            let one_less = sample.length.map(|length| length - 1);
            // A start that is also the end is often answered apart.
            sample.task.has_length(one_less) || (same_ends(&sample.task) && !sample.is_wrong)
        },
    },
    Model {
        words: "lengths are one too low. Is the move into the end counted?",
        kind: Kind::Slip(Mend::Length(|_, length, _| Some(length? + 1))),
        predicts: |sample, _| {
            let one_more = sample.length.map(|length| length + 1);
            sample.task.has_length(one_more) || (same_ends(&sample.task) && !sample.is_wrong)
        },
    },
    Model {
        words: "a special number stands in for \"no path\", which has its own answer.",
        kind: Kind::Slip(Mend::Length(without_sentinel)),
        predicts: |sample, set| match sample.task.path() {
            None => sample.length == set.failing().length,
            Some(_) => !sample.is_wrong,
        },
    },
    Model {
        words: "the solver never crosses a wall. Its answers are those for a budget of 0.",
        kind: Kind::Algorithm,
        predicts: |sample, _| is_as_with(sample, 0),
    },
    Model {
        words: "the solver crosses any number of walls. Is the budget spent when a wall is crossed, \
             and is it checked?",
        kind: Kind::Algorithm,
        predicts: |sample, _| is_as_with(sample, sample.task.rooms()) || is_right_at_zero(sample),
    },
    Model {
        words: "the solver crosses one wall more than it may.",
        kind: Kind::Slip(Mend::Task(|task| task.with_budget(task.budget() + 1))),
        predicts: |sample, _| {
            is_as_with(sample, sample.task.budget() + 1) || is_right_at_zero(sample)
        },
    },
    Model {
        words: "the solver crosses one wall fewer than it may.",
        kind: Kind::Slip(Mend::Task(|task| {
            task.with_budget(task.budget().saturating_sub(1))
        })),
        predicts: |sample, _| is_as_with(sample, sample.task.budget().saturating_sub(1)),
    },
];

/// Turns a special number into "no path". It may also stand where another bug has missed a path.
fn without_sentinel(task: &Task, length: Option<i128>, _: &[Position]) -> Option<i128> {
    if no_path(task) {
        return None;
    }
    real_length(task, length).and(length)
}

/// The right length, if the solver gave some length and has flagged a shortest path.
fn length_of_flags(task: &Task, length: Option<i128>, flags: &[Position]) -> Option<i128> {
    match task.length() {
        Some(right) if length.is_some() && task.has_flags(flags) => Some(right as i128),
        _ => length,
    }
}

/// Whether the length is the right one for another budget.
fn is_as_with(sample: &Sample, budget: usize) -> bool {
    sample.found(sample.task.with_budget(budget).length())
}

/// Many solvers hand a budget of 0 to their plain search.
fn is_right_at_zero(sample: &Sample) -> bool {
    !has_budget(&sample.task) && !sample.is_wrong
}

const MUST_SPEND_ALL: Cause = Cause::new(
    "the solver may accept the end only with no budget left. A path need not use it all.",
);

/// A bug that predicts where lengths are too great, but not by how much.
pub fn likely_cause(set: &SampleSet) -> Option<Cause> {
    if loses_later_arrivals(set) {
        Some(LATE_ARRIVAL)
    } else if must_spend_all(set) {
        Some(MUST_SPEND_ALL)
    } else {
        None
    }
}

/// It is wrong only where a later arrival wins, and always where no luck in ties could save it.
fn loses_later_arrivals(set: &SampleSet) -> bool {
    // A length with no rooms always comes with a later arrival, but has a cause of its own.
    let has_a_clear_example = set
        .wrong()
        .any(|sample| later_arrival_wins(&sample.task) && !has_gap(&sample.task));

    has_a_clear_example
        && is_too_long_only_where(set, later_arrival_wins_somewhere)
        && set.all(|sample| sample.is_wrong || !needs_a_later_arrival(&sample.task))
}

/// It is wrong only where the shortest path leaves some of the budget unused.
fn must_spend_all(set: &SampleSet) -> bool {
    // No other bug misses an end that is one open move away, with a budget of just 1.
    let has_a_clear_example = set.wrong().any(|Sample { task, .. }| {
        task.length() == Some(1) && task.walls_crossed() == 0 && task.budget() == 1
    });
    has_a_clear_example && is_too_long_only_where(set, budget_to_spare)
}

/// Whether every wrong length is too great, and in a task for which something `holds`.
fn is_too_long_only_where(set: &SampleSet, holds: fn(&Task) -> bool) -> bool {
    set.has_enough_wrong()
        && set
            .wrong()
            .all(|sample| sample.is_too_long() && holds(&sample.task))
}

/// For a solver that has flags, which show whether its search is right.
pub const ONLY_THE_LENGTH: Model = Model {
    words: "the flags are right, so the bug may be only in how the length is counted.",
    kind: Kind::Slip(Mend::Length(length_of_flags)),
    predicts: |sample, _| {
        sample.task.has_flags(&sample.flags) && sample.length.is_some() != no_path(&sample.task)
    },
};

pub const MISCOUNTED: Model = Model {
    words: "the moves are miscounted. Each wrong length is one that no way between the ends has, so \
            look at where the count starts and where it goes up.",
    kind: Kind::Other,
    predicts: |sample, _| !sample.is_wrong || sample.is_miscounted(),
};

/// For a solver that has flags, which show whether its path is a real one.
pub const A_LONGER_PATH: Model = Model {
    words: FIRST_PATH.words,
    kind: Kind::Algorithm,
    predicts: |sample, _| {
        // A way that enters a room twice may flag just the rooms of a right path.
        let is_real = sample.flags_follow_the_length() || sample.task.has_flags(&sample.flags);
        let is_longer = sample.is_too_long() && sample.length.is_some();
        !sample.is_wrong || (is_longer && is_real && !sample.is_miscounted())
    },
};

/// Where the shortcut below may be taken. A right one needs a budget of one less than the direct moves,
/// since the end is no wall. One that is off by one is taken with two less.
pub fn nearly_covers_direct_route(task: &Task) -> bool {
    task.budget() + 2 >= direct_moves(task)
}

/// Where every move takes 1, a budget of rows + columns − 3 allows the direct route between corners.
pub const SHORTCUT: Model = Model {
    words: "a shortcut for a large budget may be off by one. How many cells lie between the ends on a \
         direct route, and how many moves does it take?",
    kind: Kind::Other,
    predicts: |sample, _| {
        let direct = direct_moves(&sample.task);
        let is_near = sample
            .length
            .is_some_and(|length| length.abs_diff(direct as i128) <= 1);
        !sample.is_wrong || (nearly_covers_direct_route(&sample.task) && is_near)
    },
};

/// Where a wall takes longer, a queue in order of moves finds a path with the fewest moves.
pub const FEWEST_MOVES: Model = Model {
    words: ORDER_OF_MOVES.words,
    kind: Kind::Algorithm,
    predicts: |sample, _| takes_the_fewest_moves(sample),
};

/// Whether the length could be that of a path with the fewest moves, and is wrong only if that is slower.
fn takes_the_fewest_moves(sample: &Sample) -> bool {
    let task = &sample.task;
    if !sample.is_wrong {
        return !walking_is_quicker(task);
    }
    let (Some(length), Some(moves)) = (sample.length, task.with_wall_cost(1).length()) else {
        return false;
    };

    // Which of the paths with the fewest moves it finds is not known, so any of their lengths will do.
    // The last move enters the end, which is no wall.
    let most_walls = task.budget().min(moves - 1);
    let most = moves + most_walls * (task.maze().wall_cost() - 1);
    sample.is_too_long() && length <= most as i128
}
