//! Choosing the experiments for a solver of the assignment.

use super::lengths::{A_LONGER_PATH, MISCOUNTED, ONLY_THE_LENGTH, exact_cause, likely_cause};
use super::limits::fitting_limit;
use super::sampler::Sampler;
use super::searches::{FIRST_PATH, matching_solver};
use super::survey::Survey;
use super::{conditions, counts, flags, history, runaway};
use crate::check::mazes::thin::{comb, far_from_the_edge, open, sealed, spreading, winding};
use crate::check::report::Diagnosis;
use crate::judge::call::reuses;
use crate::judge::{Aspect, Fault, SMALL_ROOMS, Task};

/// A pool ends with about so many tasks that chance seldom gives. A survey has all of those.
const RARE_TASKS: usize = 264;

/// `pool` holds the small tasks, with superpowers if the search that failed had them.
pub fn diagnose(sampler: &mut Sampler, pool: &[Task]) -> Option<Diagnosis> {
    let finding = sampler.finding;
    let task = &sampler.task.clone();
    if finding.fault == Fault::StackOverflow {
        runaway::about_stack(sampler, pool)
    } else if finding.fault.is_runaway() {
        runaway::about_work(sampler, task)
    } else if reuses(&finding.calls) {
        history::diagnose(sampler)
    } else if task.rooms() > SMALL_ROOMS {
        about_size(sampler, task)
    } else if !sampler.fails(task)? {
        counts::about_asking(sampler, task)
    } else {
        let survey = Survey::take(sampler, &survey_tasks(pool))?;
        Some(about_survey(sampler, &survey))
    }
}

fn survey_tasks(pool: &[Task]) -> Vec<Task> {
    let (common, rare) = pool.split_at(pool.len().saturating_sub(RARE_TASKS));
    let some = common.iter().step_by(5).chain(rare);
    // The same tasks far from the edge show whether the edge matters.
    let tiny = some
        .clone()
        .filter(|task| task.budget() <= 2 && task.rooms() <= 9);
    let inner = tiny.step_by(4).map(far_from_the_edge);
    some.cloned().chain(inner).collect()
}

fn about_survey(sampler: &mut Sampler, survey: &Survey) -> Diagnosis {
    let fault = sampler.finding.fault;
    let found = conditions::diagnose(survey, sampler.finding);
    let exact = match fault {
        Fault::WrongLength => exact_cause(survey),
        _ => None,
    };
    if !survey.has_enough_wrong() {
        if exact.is_some() {
            return Diagnosis {
                cause: exact,
                ..found
            };
        }
        let by_size = about_size(sampler, &survey.failing().task);
        return by_size
            .filter(|by_size| by_size.extent.is_some())
            .unwrap_or(found);
    }

    let lengths = if sampler.with_power {
        Aspect::PowerLength
    } else {
        Aspect::PlainLength
    };
    let (follows_from, cause) = match fault {
        Fault::WrongLength => (
            is_also_wrong_without_power(sampler, survey).then_some(Aspect::PlainLength),
            exact
                .or(found.cause)
                .or_else(|| survey.fitting(&[ONLY_THE_LENGTH]))
                .or_else(|| likely_cause(survey))
                .or_else(|| survey.fitting(&[A_LONGER_PATH, MISCOUNTED])),
        ),
        Fault::WrongFlags if flags::follow_the_lengths(survey) => {
            (Some(lengths), Some(flags::FOLLOW_LENGTHS))
        }
        Fault::WrongFlags => (None, flags::cause(survey).or(found.cause)),
        Fault::WrongCount if counts::follow_the_lengths(sampler, survey) => {
            (Some(lengths), Some(counts::FOLLOW_LENGTHS))
        }
        Fault::WrongCount => (None, counts::cause(survey).or(found.cause)),
        _ => (None, found.cause),
    };
    Diagnosis {
        cause,
        follows_from,
        ..found
    }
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

/// For a fault that needs a large maze.
fn about_size(sampler: &mut Sampler, task: &Task) -> Option<Diagnosis> {
    let mut samples = vec![sampler.sample(task).filter(|sample| sample.is_wrong)?];
    for probe in probes(task.budget(), sampler.with_power) {
        samples.extend(sampler.sample(&probe));
    }

    if samples[1..].iter().all(|sample| !sample.is_wrong) {
        let failing = &samples[0];
        let is_a_longer_path = task.budget() == 0
            && failing.is_too_long()
            && failing.length.is_some()
            && failing.flags_follow_the_length();
        let extent =
            "It is right in long corridors and large open mazes, so size alone is not the trouble.";
        return Some(Diagnosis::new(
            extent,
            is_a_longer_path.then_some(FIRST_PATH),
        ));
    }
    if sampler.finding.fault == Fault::WrongLength {
        if let cause @ Some(_) = matching_solver(&samples) {
            return Some(cause.into());
        }
    }
    fitting_limit(&samples, sampler.language())
}

/// Mazes that pull long paths, large coordinates and many rooms apart.
fn probes(budget: usize, with_power: bool) -> Vec<Task> {
    let few = budget.min(1);
    let mut probes = Vec::new();
    for rooms in [10, 100, 300, 1100] {
        for corridor in [open((1, rooms)), open((rooms, 1))] {
            let whole = Task::corner_to_corner(corridor, few);
            let (row, col) = whole.end();
            let beside_end = (row.saturating_sub(1), col.saturating_sub(1));
            probes.extend([
                whole.with_ends(beside_end, whole.end()),
                whole.backwards(),
                whole,
            ]);
        }
    }
    for side in [6, 12, 40, 160] {
        probes.extend([
            winding(side, few),
            Task::corner_to_corner(open((side, side)), few),
        ]);
    }
    // With one short way to each room, no other route can hide a fault.
    let teeth = Task::corner_to_corner(comb(14), few);
    probes.extend(
        (0..14)
            .flat_map(|far| [(far, 13), (13, far)])
            .map(|end| teeth.with_ends((0, 0), end)),
    );
    probes.push(spreading(few));
    // As long a path as the largest winding one, but a straight one.
    probes.push(Task::corner_to_corner(open((1, 160 * 160)), few));
    let budgets = [4, 12, 40, 100]
        .into_iter()
        .filter(|&more| with_power && more <= budget.max(4));
    probes.extend(budgets.map(|budget| Task::corner_to_corner(sealed((1, budget + 1)), budget)));
    probes
}
