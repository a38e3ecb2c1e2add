//! Models of a solver that is right below a limit on one measure of a task, and wrong from there on.

use super::conditions::BUDGET_LIMIT;
use super::sample::Sample;
use crate::check::report::{Cause, Diagnosis, Language};
use crate::judge::Task;

/// A bug, and the measures that it may set a limit on.
struct Limit {
    words: &'static str,
    measures: &'static [Measure],
}

/// A number that a task has.
struct Measure {
    /// What a report calls it.
    words: &'static str,
    of: fn(&Task) -> usize,
}

const LIMITS: &[Limit] = &[
    Limit {
        words: "lengths may have a limit. Is there a number that stands for infinity, an array of a \
             fixed size, too small a type or, in Java, `==` on two `Integer`s?",
        measures: &[
            Measure {
                words: "the path's length, less the number of rooms,",
                of: length_past_rooms,
            },
            Measure {
                words: "the path's length",
                of: |task| task.length().unwrap_or(0),
            },
            Measure {
                words: "the length to the farthest room",
                of: Task::farthest,
            },
        ],
    },
    Limit {
        words: "something may assume that a path is not much longer than rows + columns. A path can \
             wind through every room.",
        measures: &[Measure {
            words: "the length to the farthest room, less rows + columns,",
            of: farthest_past_sides,
        }],
    },
    Limit {
        words: "a row or column number may be kept in too small a type or, in Java, in an `Integer` \
             that is compared with `==`. Or an array of a fixed size may be too small.",
        measures: &[
            Measure {
                words: "the end's row or column",
                of: |task| task.end().0.max(task.end().1),
            },
            Measure {
                words: "the end's column",
                of: |task| task.end().1,
            },
            Measure {
                words: "the longer side",
                of: |task| task.maze().rows().max(task.maze().columns()),
            },
        ],
    },
    Limit {
        words: "rooms may be numbered in too small a type or, in Java, in an `Integer` that is \
             compared with `==`. Or something may hold only so many rooms.",
        measures: &[Measure {
            words: "the number of rooms",
            of: Task::rooms,
        }],
    },
    Limit {
        words: "the queue may hold only so many rooms at once. Does it overwrite those that still wait?",
        measures: &[Measure {
            words: "the most rooms at one length",
            of: largest_count,
        }],
    },
    Limit {
        words: BUDGET_LIMIT.words,
        measures: &[Measure {
            words: "the budget",
            of: Task::budget,
        }],
    },
];

/// How far the path's length exceeds that of a walk through every room. Only costly walls can make it so.
fn length_past_rooms(task: &Task) -> usize {
    task.length()
        .map_or(0, |length| (length + 1).saturating_sub(task.rooms()))
}

/// How far the length to the farthest room exceeds rows + columns.
fn farthest_past_sides(task: &Task) -> usize {
    let (rows, columns) = task.maze().size();
    task.farthest().saturating_sub(rows + columns)
}

/// The most rooms that have one length. A breadth-first search has them all in its queue at once.
fn largest_count(task: &Task) -> usize {
    task.counts().iter().copied().max().unwrap_or(0)
}

/// The limit that separates the right answers from the wrong ones, if one does. The first sample must be
/// the shrunk failure.
pub fn fitting_limit(samples: &[Sample], language: Language) -> Option<Diagnosis> {
    if language == Language::Java {
        if let Some(boxed) = boxed_integers(samples) {
            return Some(boxed);
        }
    }

    let mut fitting = Vec::new();
    for limit in LIMITS {
        let mut measures = limit.measures.iter();
        if let Some(extent) = measures.find_map(|measure| separated_by(measure, samples)) {
            fitting.push(Diagnosis::new(extent, Some(Cause::new(limit.words))));
        }
    }

    // If the samples cannot tell two causes apart, neither is offered.
    if fitting.len() == 1 {
        fitting.pop()
    } else {
        None
    }
}

const BOXED: Cause = Cause::new(
    "two `Integer`s may be compared with `==`, which works only up to 127. Use `equals`, or `int`. A \
     `byte` has the same limit.",
);
/// Java keeps one `Integer` object for each number below this, so `==` happens to work for those.
const LEAST_NOT_CACHED: usize = 128;

/// The first sample has been shrunk, so it shows just where a limit lies, whichever measure has it.
fn boxed_integers(samples: &[Sample]) -> Option<Diagnosis> {
    let extent = LIMITS
        .iter()
        .flat_map(|limit| limit.measures)
        .filter(|measure| (measure.of)(&samples[0].task) == LEAST_NOT_CACHED)
        .find_map(|measure| separated_by(measure, samples))?;
    Some(Diagnosis::new(extent, Some(BOXED)))
}

/// A sentence on what was seen, if this measure is less in every right sample than in any wrong one.
fn separated_by(measure: &Measure, samples: &[Sample]) -> Option<String> {
    let (wrong, right): (Vec<_>, Vec<_>) = samples.iter().partition(|sample| sample.is_wrong);
    let most_right = right
        .iter()
        .map(|sample| (measure.of)(&sample.task))
        .max()?;
    let least_wrong = wrong
        .iter()
        .map(|sample| (measure.of)(&sample.task))
        .min()?;
    if most_right >= least_wrong {
        return None;
    }

    Some(format!(
        "In {} searches, it was right wherever {} was up to {most_right}, and wrong from {least_wrong} on.",
        samples.len(),
        measure.words
    ))
}
