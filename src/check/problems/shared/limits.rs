//! Models of a solver that is right below a limit on one measure of a task, and wrong from there on.

use super::sampler::Sample;
use crate::check::cause::Cause;
use crate::check::rules::Diagnosis;
use crate::check::task::Task;

/// Words for a measure, the measure, and what a limit on it suggests.
type Limit = (&'static str, fn(&Task) -> usize, Cause);

const LIMITS: [Limit; 10] = [
    (
        "the path's length, less the number of rooms,",
        |task| {
            task.length()
                .map_or(0, |length| (length + 1).saturating_sub(task.rooms()))
        },
        Cause::LengthLimit,
    ),
    (
        "the path's length",
        |task| task.length().unwrap_or(0),
        Cause::LengthLimit,
    ),
    (
        "the length to the farthest room",
        Task::farthest,
        Cause::LengthLimit,
    ),
    (
        "the length to the farthest room, less rows + columns,",
        |task| {
            task.farthest()
                .saturating_sub(task.maze().rows() + task.maze().columns())
        },
        Cause::SizedBySides,
    ),
    (
        "the end's row or column",
        |task| task.end().0.max(task.end().1),
        Cause::LargeCoordinate,
    ),
    (
        "the end's column",
        |task| task.end().1,
        Cause::LargeCoordinate,
    ),
    (
        "the longer side",
        |task| task.maze().rows().max(task.maze().columns()),
        Cause::LargeCoordinate,
    ),
    ("the number of rooms", Task::rooms, Cause::RoomLimit),
    (
        "the most rooms at one length",
        |task| task.counts().into_iter().max().unwrap_or(0),
        Cause::QueueLimit,
    ),
    ("the budget", Task::budget, Cause::BudgetLimit),
];

/// The limit that parts the right answers from the wrong ones, if one does. If the samples cannot tell
/// two causes apart, neither is offered.
pub fn fitting_limit(samples: &[Sample]) -> Option<Diagnosis> {
    let fitting: Vec<Diagnosis> = LIMITS
        .iter()
        .filter_map(|limit| explain(limit, samples))
        .collect();
    let is_clear = fitting
        .windows(2)
        .all(|pair| pair[0].cause == pair[1].cause);
    fitting.into_iter().next().filter(|_| is_clear)
}

/// What was seen, if this limit parts the right answers from the wrong ones.
fn explain(&(words, measure, cause): &Limit, samples: &[Sample]) -> Option<Diagnosis> {
    let measures = |is_wrong| {
        samples
            .iter()
            .filter(move |sample| sample.is_wrong == is_wrong)
            .map(|sample| measure(&sample.task))
    };
    let (right, wrong) = (measures(false).max()?, measures(true).min()?);
    let extent = format!(
        "In {} searches, it was right wherever {words} was up to {right}, and wrong from {wrong} on.",
        samples.len()
    );
    (right < wrong).then_some(Diagnosis::new(Some(extent), Some(cause)))
}
