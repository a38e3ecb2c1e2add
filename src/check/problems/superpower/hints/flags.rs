//! Bugs that give wrong flags.

use crate::check::cause::Cause;
use crate::check::problems::shared::ideas::{no_path, not_square, same_ends};
use crate::check::problems::shared::sampler::Sample;
use crate::check::problems::shared::survey::Survey;
use crate::grid::Position;

/// Whether the length is wrong, and the flags show a path of just that length.
pub fn follow_the_length(sample: &Sample) -> bool {
    let agrees = match sample.length {
        None => sample.flags.iter().all(|&room| room == sample.task.start()),
        Some(length) => {
            sample
                .task
                .ordered(&sample.flags)
                .is_some_and(|path| path.length() as i128 == length)
                || has_rooms_for(sample, length)
        }
    };
    agrees && !sample.task.has_length(sample.length)
}

/// Whether wrong lengths explain the wrong flags. A search that is wrong can still hit the right
/// length by luck, so most samples are enough.
pub fn follow_the_lengths(survey: &Survey) -> bool {
    let following = survey
        .wrong()
        .filter(|sample| follow_the_length(sample))
        .count();
    follow_the_length(survey.failing()) || 2 * following > survey.wrong().count()
}

/// A wrong path may pass close to itself or enter a room twice, and its flags then have no one order.
fn has_rooms_for(sample: &Sample, length: i128) -> bool {
    let rooms = sample.flags.len();
    let fits = rooms as i128 == length + 1
        || (Some(rooms) > sample.task.length() && rooms as i128 <= length);
    has_both_ends(sample) && fits && !sample.task.has_flags(&sample.flags)
}

pub fn cause(survey: &Survey) -> Option<Cause> {
    // These cases are often handled apart, and wrong lengths are another bug.
    let is_apart = |sample: &Sample| {
        let is_special = no_path(&sample.task) || same_ends(&sample.task);
        (is_special && !sample.is_wrong) || follow_the_length(sample)
    };
    let is_only = |sample: &Sample, room| is_apart(sample) || sample.flags == [room];
    let lacks = |sample: &Sample, room: Position| {
        is_apart(sample)
            || (!sample.flags.contains(&room)
                && sample
                    .task
                    .has_flags(&[&sample.flags[..], &[room]].concat()))
    };
    // A model says little unless it explains a wrong answer on an ordinary search.
    let is_ordinary = |sample: &Sample| {
        !no_path(&sample.task) && !same_ends(&sample.task) && !not_square(&sample.task)
    };
    survey
        .wrong()
        .find(|sample| is_ordinary(sample) && !is_apart(sample))?;
    let often_too_many = 2 * survey
        .wrong()
        .filter(|sample| crosses_too_many(sample))
        .count()
        > survey.wrong().count();
    survey.fitting(&[
        (Cause::NoFlags, &|sample| sample.flags.is_empty()),
        (Cause::OnlyStart, &|sample| {
            is_only(sample, sample.task.start())
        }),
        (Cause::OnlyEnd, &|sample| is_only(sample, sample.task.end())),
        (Cause::EndMissing, &|sample| {
            lacks(sample, sample.task.end())
        }),
        (Cause::StartMissing, &|sample| {
            lacks(sample, sample.task.start())
        }),
        (Cause::Swapped, &|sample| {
            is_apart(sample) || is_swapped(sample)
        }),
        (Cause::TraceForgetsPower, &|sample| {
            !sample.is_wrong || (often_too_many && takes_a_short_cut(sample))
        }),
        (Cause::TooManyFlags, &|sample| {
            !sample.is_wrong || is_apart(sample) || has_extra(sample)
        }),
    ])
}

/// In a maze that is not square, a swapped flag may fall outside and be lost.
fn is_swapped(sample: &Sample) -> bool {
    let swapped: Vec<Position> = sample.flags.iter().map(|&(row, col)| (col, row)).collect();
    not_square(&sample.task) || sample.task.has_flags(&swapped)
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
        && has_both_ends(sample)
        && Some(sample.flags.len() - 1) <= task.length()
}

fn has_extra(sample: &Sample) -> bool {
    sample
        .task
        .length()
        .is_none_or(|length| sample.flags.len() > length + 1 && has_both_ends(sample))
}

fn has_both_ends(sample: &Sample) -> bool {
    sample.flags.contains(&sample.task.start()) && sample.flags.contains(&sample.task.end())
}
