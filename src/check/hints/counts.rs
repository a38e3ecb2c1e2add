//! Bugs that give wrong counts.
//!
//! [`about_asking`] is for a fault that depends on which counts are asked for, and [`follow_the_lengths`]
//! for counts that only pass on a wrong search. [`cause`] is for a bug in the counting itself.

use super::sample::Sample;
use super::sample_set::{Model, SampleSet};
use super::sampler::Sampler;
use crate::check::mazes::features::{has_budget, is_special};
use crate::check::mazes::thin::rooms;
use crate::check::report::{Cause, Diagnosis, Kind, Mend};
use crate::judge::call::lengths_to_count;
use crate::judge::{Call, Task, counts_of};

const LARGE_K: Cause = Cause::new(
    "k may be used as an index without a check. No room is this far away, so the answer is 0.",
);
const COUNTING_CHANGES: Cause =
    Cause::new("counting changes something. Asking for the same count twice gives two answers.");

/// Finds a fault that lies in which counts are asked for. The solver is right in this task when it is
/// asked for each count once.
pub fn about_asking(sampler: &mut Sampler, task: &Task) -> Option<Diagnosis> {
    let &Call::Reachable(k) = sampler.finding.calls.last()? else {
        return None;
    };

    if k > task.farthest() && sampler.sample_with_counts(task, vec![k])?.is_wrong {
        let extent =
            "The counts are right up to the farthest room. It goes wrong only for a k beyond that.";
        let crashes = sampler.finding.error.is_some();
        let cause = if crashes { Some(LARGE_K) } else { None };
        return Some(Diagnosis::new(extent, cause));
    }

    let twice = lengths_to_count(task, usize::MAX).repeat(2);
    if sampler.sample_with_counts(task, twice)?.is_wrong {
        let extent = "The counts are right when each is asked for once, in order.";
        return Some(Diagnosis::new(extent, Some(COUNTING_CHANGES)));
    }
    None
}

pub const FOLLOW_LENGTHS: Cause = Cause::new(
    "the counts agree with the solver's own lengths, which are wrong. Fix the lengths first.",
);
/// Each takes a search for every room, so only so many samples are tried.
const MOST_SAMPLES_TO_ADD_UP: usize = 6;

/// Whether the wrong counts are just what the solver's own lengths to every room add up to.
pub fn follow_the_lengths(sampler: &mut Sampler, set: &SampleSet) -> bool {
    for sample in set.wrong().take(MOST_SAMPLES_TO_ADD_UP) {
        let own = own_counts(sampler, sample);
        if !own.is_some_and(|own| sample.has_counts(own)) {
            return false;
        }
    }
    true
}

/// Asks the solver for its length to each room, and counts the rooms at each of those lengths.
fn own_counts(sampler: &mut Sampler, sample: &Sample) -> Option<Vec<usize>> {
    let task = &sample.task;
    let mut lengths = Vec::new();
    for end in rooms(task.maze()) {
        let answer = sampler.search(&task.with_ends(task.start(), end), sampler.method)?;
        lengths.extend(answer.length);
    }

    // A wrong length may be negative or huge. No count was asked for there.
    lengths.retain(|length| (0..sample.counts.len() as i128).contains(length));
    Some(counts_of(lengths.into_iter().map(|length| length as usize)))
}

/// The bug that predicts the counts of every sample.
pub fn cause(set: &SampleSet) -> Option<Cause> {
    // A fault of the special searches alone is better described by its condition.
    if set.wrong().all(|sample| is_special(&sample.task)) {
        return None;
    }
    set.fitting(MODELS)
}

/// The first that fits is offered, so those that predict each count come before the vaguer ones.
const MODELS: &[Model] = &[
    Model {
        words: "every count is the same number. Is the counting written?",
        kind: Kind::Other,
        predicts: |sample, set| {
            sample
                .counts
                .iter()
                .all(|&count| count == set.failing().counts[0])
        },
    },
    Model {
        words: "every count after the start's is 0. Does the search store what the counts need, \
                where the counting looks for it?",
        kind: Kind::Other,
        predicts: |sample, _| sample.has_counts([1]),
    },
    Model {
        words: "the start is not counted. It is the one room at 0 steps.",
        kind: Kind::Slip(Mend::Count(
            |task, k| if k == 0 { 0 } else { task.count(k) },
        )),
        predicts: |sample, _| {
            sample.has_counts([0].into_iter().chain(right_counts(sample).skip(1)))
        },
    },
    Model {
        words: "this counts the rooms within k steps, but the question is about exactly k.",
        kind: Kind::Slip(Mend::Count(|task, k| {
            task.counts().iter().take(k + 1).sum()
        })),
        predicts: |sample, _| {
            sample.has_counts((0..).map(|k| right_counts(sample).take(k + 1).sum()))
        },
    },
    Model {
        words: SHIFTED,
        kind: Kind::Slip(Mend::Count(|task, k| task.count(k + 1))),
        predicts: |sample, _| sample.has_counts(right_counts(sample).skip(1)),
    },
    Model {
        words: SHIFTED,
        kind: Kind::Slip(Mend::Count(|task, k| {
            k.checked_sub(1).map_or(0, |k| task.count(k))
        })),
        predicts: |sample, _| {
            // Nothing moves into the first place, so any count will do there.
            sample.has_counts(
                [sample.counts[0] as usize]
                    .into_iter()
                    .chain(right_counts(sample)),
            )
        },
    },
    Model {
        words: "the counts are measured from the end. They are about the start, whichever way the \
                search goes.",
        kind: Kind::Slip(Mend::Count(|task, k| task.backwards().count(k))),
        predicts: |sample, _| sample.has_counts(sample.task.backwards().counts().to_vec()),
    },
    Model {
        words: "the counts are those without superpowers. They should use the last search's budget.",
        kind: Kind::Other,
        predicts: |sample, _| sample.has_counts(sample.task.with_budget(0).counts().to_vec()),
    },
    Model {
        words: "counting stops at a length that has no rooms. With superpowers, a later length can \
             still have some.",
        kind: Kind::Other,
        predicts: |sample, _| {
            sample.has_counts(right_counts(sample).take_while(|&count| count > 0))
        },
    },
    Model {
        words: "a length that has no rooms is skipped, so the later counts move down. Are counts \
             appended to a list, and not stored by length?",
        kind: Kind::Other,
        predicts: |sample, _| sample.has_counts(right_counts(sample).filter(|&count| count > 0)),
    },
    Model {
        words: "the search may stop at the end. The counts cover the whole maze, wherever the end was.",
        kind: Kind::Other,
        predicts: |sample, _| stops_at_the_end(sample),
    },
    Model {
        words: "a room may be counted again when it is reached with a different number of \
             superpowers. Each room counts once, at its least length.",
        kind: Kind::Other,
        predicts: |sample, _| {
            !sample.is_wrong || (has_budget(&sample.task) && is_never_less(sample))
        },
    },
    Model {
        words: "a room may be counted more than once. Each room counts once, at its least length.",
        kind: Kind::Other,
        predicts: |sample, _| is_never_less(sample),
    },
    Model {
        words: "some rooms are counted at too great a length. Does a later arrival overwrite the \
                length that a room got first?",
        kind: Kind::Other,
        predicts: |sample, set| is_never_ahead(sample) && set.wrong().any(has_a_count_too_high),
    },
];

const SHIFTED: &str =
    "each count is the one for the next k, or for the one before. The start alone is at 0 steps.";

/// From k = 0 up to the farthest room.
fn right_counts(sample: &Sample) -> impl Iterator<Item = usize> {
    sample.task.counts().iter().copied()
}

/// Whether no count is too low.
fn is_never_less(sample: &Sample) -> bool {
    sample
        .counts
        .iter()
        .zip(right_counts(sample))
        .all(|(&given, right)| given >= right as i128)
}

fn has_a_count_too_high(sample: &Sample) -> bool {
    (0..)
        .zip(&sample.counts)
        .any(|(k, &given)| given > sample.task.count(k) as i128)
}

/// Whether it never has more rooms within k steps than there are.
fn is_never_ahead(sample: &Sample) -> bool {
    // How many more rooms it has counted so far than it should have.
    let mut lead = 0;
    for (k, given) in sample.counts.iter().enumerate() {
        lead += given - sample.task.count(k) as i128;
        if lead > 0 {
            return false;
        }
    }
    true
}

/// Whether the counts are those of a search that stops when it gets to the end.
fn stops_at_the_end(sample: &Sample) -> bool {
    // With no path, the search has no end to stop at.
    let Some(end) = sample.task.length() else {
        return !sample.is_wrong;
    };

    sample.counts.iter().enumerate().all(|(k, &given)| {
        let right = sample.task.count(k) as i128;
        if k < end {
            given == right
        } else if k <= end + 1 {
            // It has seen only some of the rooms at the end's length, and queued some at the next.
            given <= right
        } else {
            given == 0
        }
    })
}
