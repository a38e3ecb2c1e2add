//! Bugs that give wrong flags.

use super::sampler::Sample;
use super::survey::{Model, Survey};
use crate::check::mazes::features::{is_special, not_square};
use crate::check::report::{Cause, Kind, Mend};
use crate::grid::Position;
use crate::judge::Task;

pub const FOLLOW_LENGTHS: Cause = Cause::new(
    "the flags agree with the solver's own length, which is wrong. Fix the length first.",
);

/// A search that is wrong can still hit the right length by luck. Its flags then join the ends too.
pub fn follow_the_lengths(survey: &Survey) -> bool {
    survey.failing().flags_follow_the_length()
        || (survey.wrong().any(Sample::flags_follow_the_length)
            && survey
                .wrong()
                .all(|sample| sample.flags_follow_the_length() || sample.flags_both_ends()))
}

pub fn cause(survey: &Survey) -> Option<Cause> {
    // A model says little unless it explains a wrong answer on an ordinary search.
    survey.wrong().find(|sample| {
        !is_special(&sample.task) && !not_square(&sample.task) && !is_apart(sample)
    })?;

    match survey.fitting(MODELS) {
        None if survey.wrong().any(crosses_too_many) => survey.fitting(&[FORGETS_POWER, TOO_MANY]),
        None => survey.fitting(&[TOO_MANY]),
        found => found,
    }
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
        predicts: |sample, _| is_apart(sample) || sample.flags == [sample.task.start()],
    },
    Model {
        words: "only the end is ever flagged. Look at the loop that traces the path back.",
        kind: Kind::Other,
        predicts: |sample, _| is_apart(sample) || sample.flags == [sample.task.end()],
    },
    Model {
        words: "the end is not flagged. Both ends are on the path.",
        kind: Kind::Slip(Mend::Flags(|task, flags| add(flags, task.end()))),
        predicts: |sample, _| is_apart(sample) || lacks_only(sample, sample.task.end()),
    },
    Model {
        words: "the start is not flagged. Both ends are on the path.",
        kind: Kind::Slip(Mend::Flags(|task, flags| add(flags, task.start()))),
        predicts: |sample, _| is_apart(sample) || lacks_only(sample, sample.task.start()),
    },
    Model {
        words: "neither end is flagged. Both ends are on the path.",
        kind: Kind::Slip(Mend::Flags(add_ends)),
        predicts: |sample, _| {
            let mut flags = sample.flags.clone();
            add_ends(&sample.task, &mut flags);
            is_apart(sample) || (!sample.flags_both_ends() && sample.task.has_flags(&flags))
        },
    },
    Model {
        words: "row and column are swapped when the flags are set.",
        kind: Kind::Other,
        predicts: |sample, _| {
            let swapped: Vec<_> = sample.flags.iter().map(|&(row, col)| (col, row)).collect();
            // In a maze that is not square, a swapped flag may fall outside and be lost.
            is_apart(sample) || not_square(&sample.task) || sample.task.has_flags(&swapped)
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
        !sample.is_wrong || is_apart(sample) || has_extra
    },
};

/// Special searches are often handled apart, and wrong lengths are another bug.
fn is_apart(sample: &Sample) -> bool {
    (is_special(&sample.task) && !sample.is_wrong) || sample.flags_follow_the_length()
}

fn add(flags: &mut Vec<Position>, room: Position) {
    if !flags.contains(&room) {
        flags.push(room);
    }
}

fn add_ends(task: &Task, flags: &mut Vec<Position>) {
    add(flags, task.start());
    add(flags, task.end());
}

fn lacks_only(sample: &Sample, room: Position) -> bool {
    !sample.flags.contains(&room)
        && sample
            .task
            .has_flags(&[&sample.flags[..], &[room]].concat())
}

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
