//! Models of a solver that is right below a limit on one measure of a task, and wrong from there on.

use super::conditions::BUDGET_LIMIT;
use super::sampler::Sample;
use crate::check::report::{Cause, Diagnosis, Language};
use crate::judge::Task;

/// A bug, and the measures that it may set a limit on.
struct Limit {
    words: &'static str,
    measures: &'static [Measure],
}

/// Words for a number, and how to find it.
type Measure = (&'static str, fn(&Task) -> usize);

const LIMITS: &[Limit] = &[
    Limit {
        words: "lengths may have a limit. Is there a number that stands for infinity, an array of a \
             fixed size, too small a type or, in Java, `==` on two `Integer`s?",
        measures: &[
            ("the path's length, less the number of rooms,", |task| {
                task.length()
                    .map_or(0, |length| (length + 1).saturating_sub(task.rooms()))
            }),
            ("the path's length", |task| task.length().unwrap_or(0)),
            ("the length to the farthest room", Task::farthest),
        ],
    },
    Limit {
        words: "something may assume that a path is not much longer than rows + columns. A path can \
             wind through every room.",
        measures: &[(
            "the length to the farthest room, less rows + columns,",
            |task| {
                task.farthest()
                    .saturating_sub(task.maze().rows() + task.maze().columns())
            },
        )],
    },
    Limit {
        words: "a row or column number may be kept in too small a type or, in Java, in an `Integer` \
             that is compared with `==`. Or an array of a fixed size may be too small.",
        measures: &[
            ("the end's row or column", |task| {
                task.end().0.max(task.end().1)
            }),
            ("the end's column", |task| task.end().1),
            ("the longer side", |task| {
                task.maze().rows().max(task.maze().columns())
            }),
        ],
    },
    Limit {
        words: "rooms may be numbered in too small a type or, in Java, in an `Integer` that is \
             compared with `==`. Or something may hold only so many rooms.",
        measures: &[("the number of rooms", Task::rooms)],
    },
    Limit {
        words: "the queue may hold only so many rooms at once. Does it overwrite those that still wait?",
        measures: &[("the most rooms at one length", |task| {
            task.counts().iter().copied().max().unwrap_or(0)
        })],
    },
    Limit {
        words: BUDGET_LIMIT.words,
        measures: &[("the budget", Task::budget)],
    },
];

/// The limit that parts the right answers from the wrong ones, if one does. If the samples cannot tell
/// two causes apart, neither is offered.
pub fn fitting_limit(samples: &[Sample], language: Language) -> Option<Diagnosis> {
    if let (Language::Java, Some(boxed)) = (language, boxed_integers(samples)) {
        return Some(boxed);
    }
    let mut fitting = LIMITS.iter().filter_map(|limit| {
        let extent = limit
            .measures
            .iter()
            .find_map(|measure| parted_by(measure, samples))?;
        Some(Diagnosis::new(extent, Some(Cause::new(limit.words))))
    });
    match (fitting.next(), fitting.next()) {
        (only, None) => only,
        _ => None,
    }
}

const BOXED: Cause = Cause::new(
    "two `Integer`s may be compared with `==`, which works only up to 127. Use `equals`, or `int`. A \
     `byte` has the same limit.",
);
const LEAST_NOT_CACHED: usize = 128;

/// The first sample has been shrunk, so it shows just where a limit lies, whichever measure has it.
fn boxed_integers(samples: &[Sample]) -> Option<Diagnosis> {
    let measures = LIMITS.iter().flat_map(|limit| limit.measures);
    let mut at_the_limit =
        measures.filter(|(_, measure)| measure(&samples[0].task) == LEAST_NOT_CACHED);
    let extent = at_the_limit.find_map(|measure| parted_by(measure, samples))?;
    Some(Diagnosis::new(extent, Some(BOXED)))
}

/// What was seen, if this measure parts the right answers from the wrong ones.
fn parted_by((words, measure): &Measure, samples: &[Sample]) -> Option<String> {
    let (wrong, right): (Vec<_>, Vec<_>) = samples.iter().partition(|sample| sample.is_wrong);
    let right = right.iter().map(|sample| measure(&sample.task)).max()?;
    let wrong = wrong.iter().map(|sample| measure(&sample.task)).min()?;
    if right >= wrong {
        return None;
    }
    Some(format!(
        "In {} searches, it was right wherever {words} was up to {right}, and wrong from {wrong} on.",
        samples.len()
    ))
}
