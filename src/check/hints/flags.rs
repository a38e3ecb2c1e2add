//! Bugs that give wrong flags.
//!
//! Flags are often wrong only because the search has found a wrong path. [`follow_the_lengths`] tells
//! that apart, and [`cause`] is for a bug in the flags themselves.

use super::sample::Sample;
use super::sample_set::{Model, SampleSet};
use crate::check::mazes::features::{is_special, not_square};
use crate::check::report::{Cause, Kind, Mend};
use crate::grid::Position;
use crate::judge::Task;

pub const FOLLOW_LENGTHS: Cause = Cause::new(
    "the flags agree with the solver's own length, which is wrong. Fix the length first.",
);

/// Whether the flags are wrong only because they show the solver's own wrong path.
pub fn follow_the_lengths(set: &SampleSet) -> bool {
    if set.failing().flags_follow_the_length() {
        return true;
    }

    // A search that is wrong can still hit the right length by luck. Its flags then join the ends too.
    set.wrong().any(Sample::flags_follow_the_length)
        && set
            .wrong()
            .all(|sample| sample.flags_follow_the_length() || sample.flags_both_ends())
}

/// The bug that predicts the flags of every sample.
pub fn cause(set: &SampleSet) -> Option<Cause> {
    // A model says little unless it explains a wrong answer on an ordinary search.
    if !set.wrong().any(is_ordinary) {
        return None;
    }
    if let Some(cause) = set.fitting(MODELS) {
        return Some(cause);
    }

    // These two predict less. The first would fit any short cut, so it needs a path that shows it.
    if set.wrong().any(crosses_too_many) {
        set.fitting(&[FORGETS_POWER, TOO_MANY])
    } else {
        set.fitting(&[TOO_MANY])
    }
}

/// Whether a sample is an ordinary search of a square maze, which every model must predict.
fn is_ordinary(sample: &Sample) -> bool {
    !is_special(&sample.task) && !not_square(&sample.task) && !is_exempt(sample)
}

const MODELS: &[Model] = &[
    Model {
        words: "no room is ever flagged. Are the flags set on the maze that the solver was given?",
        kind: Kind::Other,
        predicts: |sample, _| sample.flags.is_empty(),
    },
    Model {
        words: "only the start is ever flagged. Look at the loop that traces the path back.",
        kind: Kind::Other,
        predicts: |sample, _| is_exempt(sample) || sample.flags == [sample.task.start()],
    },
    Model {
        words: "only the end is ever flagged. Look at the loop that traces the path back.",
        kind: Kind::Other,
        predicts: |sample, _| is_exempt(sample) || sample.flags == [sample.task.end()],
    },
    Model {
        words: "the end is not flagged. Both ends are on the path.",
        kind: Kind::Slip(Mend::Flags(|task, flags| add(flags, task.end()))),
        predicts: |sample, _| is_exempt(sample) || lacks_only(sample, sample.task.end()),
    },
    Model {
        words: "the start is not flagged. Both ends are on the path.",
        kind: Kind::Slip(Mend::Flags(|task, flags| add(flags, task.start()))),
        predicts: |sample, _| is_exempt(sample) || lacks_only(sample, sample.task.start()),
    },
    Model {
        words: "neither end is flagged. Both ends are on the path.",
        kind: Kind::Slip(Mend::Flags(add_ends)),
        predicts: |sample, _| {
            let mut flags = sample.flags.clone();
            add_ends(&sample.task, &mut flags);
            is_exempt(sample) || (!sample.flags_both_ends() && sample.task.has_flags(&flags))
        },
    },
    Model {
        words: "row and column are swapped when the flags are set.",
        kind: Kind::Other,
        predicts: |sample, _| {
            let swapped: Vec<_> = sample.flags.iter().map(|&(row, col)| (col, row)).collect();
            // In a maze that is not square, a swapped flag may fall outside and be lost.
            is_exempt(sample) || not_square(&sample.task) || sample.task.has_flags(&swapped)
        },
    },
];

const FORGETS_POWER: Model = Model {
    words: "the flagged path crosses more walls than the budget allows. When you trace the path back, \
         do you know how much power each step had?",
    kind: Kind::Other,
    predicts: |sample, _| !sample.is_wrong || takes_a_short_cut(sample),
};

const TOO_MANY: Model = Model {
    words: "more rooms are flagged than the path has. Are rooms flagged that the search only looked at?",
    kind: Kind::Other,
    predicts: |sample, _| {
        let has_extra = sample
            .task
            .length()
            .is_none_or(|length| sample.flags.len() > length + 1 && sample.flags_both_ends());
        !sample.is_wrong || is_exempt(sample) || has_extra
    },
};

/// Whether no model needs to predict this sample. A special search that is right often has code of its
/// own in the solver, and a wrong length is another bug.
fn is_exempt(sample: &Sample) -> bool {
    (is_special(&sample.task) && !sample.is_wrong) || sample.flags_follow_the_length()
}

/// Flags a room, unless it is flagged already.
fn add(flags: &mut Vec<Position>, room: Position) {
    if !flags.contains(&room) {
        flags.push(room);
    }
}

fn add_ends(task: &Task, flags: &mut Vec<Position>) {
    add(flags, task.start());
    add(flags, task.end());
}

/// Whether the flags would be right with just this room added.
fn lacks_only(sample: &Sample, room: Position) -> bool {
    !sample.flags.contains(&room)
        && sample
            .task
            .has_flags(&[&sample.flags[..], &[room]].concat())
}

/// Whether the flags form a path through more walls than the budget allows.
fn crosses_too_many(sample: &Sample) -> bool {
    let path = sample.task.ordered(&sample.flags);
    path.is_some_and(|path| path.crossed_walls().len() > sample.task.budget())
}

/// The length is right, but the flags join the ends by another way that is no longer.
fn takes_a_short_cut(sample: &Sample) -> bool {
    let task = &sample.task;
    task.budget() > 0
        && task.has_length(sample.length)
        && sample.flags_both_ends()
        && Some(sample.flags.len() - 1) <= task.length()
}
