//! Experiments that find out how widely a fault occurs, and what causes it.

mod counts;
mod flags;
mod history;
mod runaway;
mod size;

use super::mazes::far_from_the_edge;
use crate::check::call::reuses;
use crate::check::cause::Cause;
use crate::check::fault::Fault;
use crate::check::group::Group;
use crate::check::problems::shared::lengths::{exact_cause, is_too_long, likely_cause};
use crate::check::problems::shared::sampler::{Sample, Sampler};
use crate::check::problems::shared::stack;
use crate::check::problems::shared::survey::{FEWEST_WRONG, Survey};
use crate::check::rules::{Diagnosis, SMALL_ROOMS};
use crate::check::task::Task;

/// `pool` holds the small tasks, with superpowers if the search that failed had them.
pub fn diagnose(sampler: &mut Sampler, pool: &[Task]) -> Option<Diagnosis> {
    let (finding, task) = (sampler.finding, sampler.task.clone());
    if finding.fault == Fault::StackOverflow {
        return stack::diagnose(sampler, pool);
    } else if finding.fault.is_runaway() {
        return runaway::diagnose(sampler, &task);
    } else if reuses(&finding.calls) {
        return history::diagnose(sampler);
    } else if task.rooms() > SMALL_ROOMS {
        return size::diagnose(sampler, &task);
    }

    // The end of the pool holds the rare tasks. The same tasks far from the edge show whether the
    // edge matters.
    let (common, rare) = pool.split_at(pool.len().saturating_sub(200));
    let some = common.iter().step_by(5).chain(rare);
    let inner = some
        .clone()
        .filter(|task| task.budget() <= 2 && task.rooms() <= 9)
        .step_by(4);
    let inner: Vec<Task> = inner.map(far_from_the_edge).collect();
    if !sampler.fails(&task)? {
        return counts::about_asking(sampler, &task);
    }
    let survey = Survey::take(sampler, some.chain(&inner))?;
    let found = survey.diagnosis(finding.error.is_some());
    if survey.wrong().count() < FEWEST_WRONG {
        let cause = exact_cause(&survey).filter(|_| finding.fault == Fault::WrongLength);
        let by_size = || size::diagnose(sampler, &task).filter(|by_size| by_size.extent.is_some());
        return cause
            .is_none()
            .then(by_size)
            .flatten()
            .or(Some(Diagnosis { cause, ..found }));
    }

    let lengths = if sampler.with_power {
        Group::Power
    } else {
        Group::Plain
    };
    let (follows_from, cause) = match finding.fault {
        Fault::WrongLength => (
            is_also_wrong_without_power(sampler, &survey).then_some(Group::Plain),
            exact_cause(&survey)
                .or(found.cause)
                .or(length_cause(&survey)),
        ),
        Fault::WrongFlags if flags::follow_the_lengths(&survey) => {
            (Some(lengths), Some(Cause::FlagsFollowLengths))
        }
        Fault::WrongFlags => (None, flags::cause(&survey).or(found.cause)),
        Fault::WrongCount if counts::follow_the_lengths(sampler, &survey) => {
            (Some(lengths), Some(Cause::CountsFollowLengths))
        }
        Fault::WrongCount => (None, counts::cause(&survey).or(found.cause)),
        _ => (None, found.cause),
    };
    Some(Diagnosis {
        extent: found.extent,
        cause,
        follows_from,
    })
}

fn length_cause(survey: &Survey) -> Option<Cause> {
    let only_the_length = |sample: &Sample| {
        sample.task.has_flags(&sample.flags)
            && sample.length.is_some() == sample.task.path().is_some()
    };
    // A way that enters a room twice may flag just the rooms of a right path.
    let is_a_longer_path = |sample: &Sample| {
        is_too_long(sample)
            && sample.length.is_some()
            && (flags::follow_the_length(sample) || sample.task.has_flags(&sample.flags))
    };
    let first_path = || {
        survey.fitting(&[(Cause::FirstPath, &|sample| {
            !sample.is_wrong || is_a_longer_path(sample)
        })])
    };
    survey
        .fitting(&[(Cause::OnlyTheLength, &only_the_length)])
        .or_else(|| likely_cause(survey))
        .or_else(first_path)
}

/// Whether the plain search has the same fault: it gives the same wrong lengths, and not just one.
fn is_also_wrong_without_power(sampler: &mut Sampler, survey: &Survey) -> bool {
    let mut without_budget = survey
        .samples()
        .iter()
        .filter(|sample| sample.task.budget() == 0);
    sampler.with_power
        && survey.failing().task.budget() == 0
        && without_budget.all(|sample| sampler.length(&sample.task, false) == Some(sample.length))
}
