//! Experiments on a contest solution that has failed.

use super::cases::winding;
use super::grid;
use crate::check::cause::Cause;
use crate::check::fault::Fault;
use crate::check::problems::shared::ideas::{direct_moves, walking_is_quicker};
use crate::check::problems::shared::lengths::{exact_cause, is_too_long, likely_cause};
use crate::check::problems::shared::limits::fitting_limit;
use crate::check::problems::shared::sampler::{Sample, Sampler};
use crate::check::problems::shared::stack;
use crate::check::problems::shared::survey::Survey;
use crate::check::rules::{Diagnosis, SMALL_ROOMS};
use crate::check::task::Task;
use crate::contest::Contest;

/// With so few pairs of a cell and a budget, only a search that repeats itself can run away.
const FEW_STATES: usize = 1000;

pub fn diagnose(contest: &Contest, pool: &[Task], sampler: &mut Sampler) -> Option<Diagnosis> {
    let (finding, task) = (sampler.finding, &sampler.task.clone());
    let is_large = task.rooms() > SMALL_ROOMS;
    if finding.fault == Fault::StackOverflow {
        return stack::diagnose(sampler, pool);
    } else if finding.fault.is_runaway() {
        let cause = (task.states() <= FEW_STATES).then_some(Cause::Revisits);
        let needs_size = is_large && stack::finishes_small(sampler, pool);
        return needs_size
            .then(|| Diagnosis::new(Some("It finishes on small grids.".into()), cause));
    }
    let survey = Survey::take(sampler, pool.iter())?;
    let found = survey.diagnosis(finding.error.is_some());
    if is_large && survey.wrong().count() == 1 {
        let samples: Vec<Sample> = probes(contest, task)
            .iter()
            .chain([task])
            .filter_map(|task| sampler.sample(task))
            .collect();
        if let Some(limit) = fitting_limit(&samples) {
            return Some(limit);
        }
        let extent = format!(
            "It was then tried on {} small grids, and got those right.",
            survey.samples().len() - 1
        );
        return Some(Diagnosis::new(Some(extent), None));
    }
    let cause = match finding.fault {
        Fault::WrongLength => exact_cause(&survey)
            .or_else(|| {
                if contest.wall_cost == 1 {
                    shortcut(&survey)
                } else {
                    fewest_moves(&survey)
                }
            })
            .or_else(|| likely_cause(&survey))
            // The wording of the other causes is for the assignment.
            .or(found.cause.filter(|&found| found == Cause::NotSquare)),
        _ => found
            .cause
            .filter(|found| [Cause::NotSquare, Cause::BudgetAsSize].contains(found)),
    };
    let by_limit = fitting_limit(survey.samples()).filter(|_| cause.is_none());
    by_limit.or(Some(Diagnosis { cause, ..found }))
}

/// Grids that pull size, length and budget apart.
fn probes(contest: &Contest, failing: &Task) -> Vec<Task> {
    let side = contest.longest_side;
    let open = |side| grid::square(contest, side, 1, |_| false);
    let lower = failing.with_budget(failing.budget() / 2);
    let probes = [
        open(side),
        open(8),
        winding(contest, 13, 1),
        winding(contest, side, 1),
        Some(lower),
    ];
    probes
        .into_iter()
        .flatten()
        .filter(|task| contest.allows(task))
        .collect()
}

/// Answering at once is right when k ≥ rows + columns − 3, and the answer is then the direct route.
fn shortcut(survey: &Survey) -> Option<Cause> {
    let is_shortcut = |sample: &Sample| {
        let direct = direct_moves(&sample.task);
        sample.task.budget() + 2 >= direct
            && sample
                .length
                .is_some_and(|length| length.abs_diff(direct as i128) <= 1)
    };
    survey.fitting(&[(Cause::Shortcut, &|sample| {
        !sample.is_wrong || is_shortcut(sample)
    })])
}

/// A queue in order of moves finds a path with the fewest, and each wall on that takes two more.
fn fewest_moves(survey: &Survey) -> Option<Cause> {
    let has_fewest_moves = |sample: &Sample| {
        let moves = sample.task.with_wall_cost(1).length();
        let most = moves.map(|moves| (moves + 2 * sample.task.budget().min(moves - 1)) as i128);
        is_too_long(sample) && sample.length.is_some() && sample.length <= most
    };
    let is_right_where_it_matters =
        |sample: &Sample| !sample.is_wrong && walking_is_quicker(&sample.task);
    survey.fitting(&[(Cause::OrderOfMoves, &|sample| {
        !is_right_where_it_matters(sample) && (!sample.is_wrong || has_fewest_moves(sample))
    })])
}
