//! Bugs that give wrong counts.

use super::super::mazes::rooms;
use crate::check::call::{Call, lengths_to_count};
use crate::check::cause::Cause;
use crate::check::problems::shared::ideas::{has_budget, no_path, same_ends};
use crate::check::problems::shared::sampler::{Sample, Sampler};
use crate::check::problems::shared::survey::Survey;
use crate::check::rules::Diagnosis;
use crate::check::task::{Task, counts_of};

/// Finds a fault that lies in which counts are asked for. The solver is right in this task when it is
/// asked for each count once.
pub fn about_asking(sampler: &mut Sampler, task: &Task) -> Option<Diagnosis> {
    let &Call::Reachable(k) = sampler.finding.calls.last()? else {
        return None;
    };
    let twice = lengths_to_count(task, usize::MAX).repeat(2);
    let (extent, cause) = if k >= task.counts().len()
        && sampler.sample_with_counts(task, vec![k])?.is_wrong
    {
        (
            "The counts are right up to the farthest room. It goes wrong only for a k beyond that.",
            sampler.finding.error.as_ref().map(|_| Cause::LargeK),
        )
    } else if sampler.sample_with_counts(task, twice)?.is_wrong {
        (
            "The counts are right when each is asked for once, in order.",
            Some(Cause::CountingChanges),
        )
    } else {
        return None;
    };
    Some(Diagnosis::new(Some(extent.into()), cause))
}

/// Whether the wrong counts are just what the solver's own lengths to every room add up to.
pub fn follow_the_lengths(sampler: &mut Sampler, survey: &Survey) -> bool {
    survey.wrong().take(6).all(|sample| {
        let task = &sample.task;
        let mut lengths = Vec::new();
        for end in rooms(task.maze()) {
            let Some(length) =
                sampler.length(&task.with_ends(task.start(), end), sampler.with_power)
            else {
                return false;
            };
            lengths.extend(
                length
                    .and_then(|length| usize::try_from(length).ok())
                    .filter(|&length| length < sample.counts.len()),
            );
        }
        sample.has_counts(counts_of(lengths.into_iter()))
    })
}

pub fn cause(survey: &Survey) -> Option<Cause> {
    let first = survey.failing().counts[0];
    let right = |sample: &Sample| sample.task.counts().into_iter();
    // A fault of the special cases alone has a better description.
    survey
        .wrong()
        .find(|sample| !no_path(&sample.task) && !same_ends(&sample.task))?;
    survey.fitting(&[
        (Cause::ConstantCount, &|sample| {
            sample.counts.iter().all(|&count| count == first)
        }),
        (Cause::CountsWithin, &|sample| {
            sample.has_counts((0..sample.counts.len()).map(|k| right(sample).take(k + 1).sum()))
        }),
        (Cause::CountsShifted, &|sample| {
            sample.has_counts(right(sample).skip(1))
        }),
        (Cause::CountsShifted, &|sample| {
            sample.has_counts([sample.counts[0] as usize].into_iter().chain(right(sample)))
        }),
        (Cause::CountsWithoutPower, &|sample| {
            sample.has_counts(sample.task.with_budget(0).counts())
        }),
        (Cause::StopsAtGap, &|sample| {
            sample.has_counts(right(sample).take_while(|&count| count > 0))
        }),
        (Cause::ClosesGap, &|sample| {
            sample.has_counts(right(sample).filter(|&count| count > 0))
        }),
        (Cause::StopsAtEnd, &stops_at_the_end),
        (Cause::CountsStates, &|sample| {
            !sample.is_wrong || (has_budget(&sample.task) && is_never_less(sample))
        }),
        (Cause::CountsTwice, &is_never_less),
    ])
}

fn is_never_less(sample: &Sample) -> bool {
    sample
        .counts
        .iter()
        .zip(sample.task.counts())
        .all(|(&given, right)| given >= right as i128)
}

/// Right before the end's length, too low from there, and 0 from two steps past it.
fn stops_at_the_end(sample: &Sample) -> bool {
    let Some(end) = sample.task.length() else {
        return !sample.is_wrong;
    };
    let right = sample
        .task
        .counts()
        .into_iter()
        .chain([0])
        .map(|count| count as i128);
    sample
        .counts
        .iter()
        .zip(right)
        .enumerate()
        .all(|(k, (&given, right))| match k {
            _ if k < end => given == right,
            _ if k <= end + 1 => given <= right,
            _ => given == 0,
        })
}
