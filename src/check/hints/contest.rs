//! Choosing the experiments for a solution to a contest problem.

use super::conditions::{self, BUDGET_AS_SIZE, BUDGET_LIMIT, NOT_SQUARE};
use super::lengths::{
    FEWEST_MOVES, MISCOUNTED, SHORTCUT, exact_cause, likely_cause, nearly_covers_direct_route,
};
use super::limits::fitting_limit;
use super::runaway::{self, REVISITS};
use super::sampler::Sampler;
use super::survey::Survey;
use crate::check::mazes::cells::{self, winding};
use crate::check::mazes::features::cannot_finish;
use crate::check::report::{Diagnosis, Tasks};
use crate::contest::Contest;
use crate::judge::{Fault, SMALL_ROOMS, Task};

pub fn diagnose(contest: &Contest, sampler: &mut Sampler, pool: &[Task]) -> Option<Diagnosis> {
    let finding = sampler.finding;
    let task = &sampler.task.clone();
    let is_large = task.rooms() > SMALL_ROOMS;
    if finding.fault == Fault::StackOverflow {
        return runaway::about_stack(sampler, pool);
    } else if finding.fault.is_runaway() {
        let cause = cannot_finish(finding).then_some(REVISITS);
        let needs_size = is_large && runaway::finishes_small(sampler, pool);
        return needs_size.then(|| Diagnosis::new("It finishes on small grids.", cause));
    }

    let survey = Survey::take(sampler, pool)?;
    let is_rare = survey.wrong().count() == 1;
    if is_rare {
        let mut samples = survey.samples().to_vec();
        samples.extend(
            probes(contest, task)
                .iter()
                .filter_map(|probe| sampler.sample(probe)),
        );
        if let Some(limit) = fitting_limit(&samples, sampler.language()) {
            return Some(limit);
        }
    }
    if is_rare && is_large {
        let extent = format!(
            "It was then tried on {} small grids, and got those right.",
            survey.samples().len() - 1
        );
        return Some(Diagnosis::new(extent, None));
    }

    let mut found = conditions::diagnose(&survey, finding);
    // The words of the other conditions are for the assignment.
    found
        .cause
        .take_if(|cause| ![NOT_SQUARE, BUDGET_AS_SIZE, BUDGET_LIMIT].contains(cause));
    if finding.fault == Fault::WrongLength {
        about_lengths(contest, &survey, &mut found);
    }
    if found.cause.is_none() && found.only_in.is_none() {
        return fitting_limit(survey.samples(), sampler.language()).or(Some(found));
    }
    Some(found)
}

/// Puts a cause of wrong lengths in place of one that a condition suggested.
fn about_lengths(contest: &Contest, survey: &Survey, found: &mut Diagnosis) {
    let mut cause = exact_cause(survey);
    if cause.is_none() && contest.wall_cost > 1 {
        cause = survey.fitting(&[FEWEST_MOVES]);
    } else if cause.is_none() && !matches!(found.only_in, Some(Tasks::OfSize(_))) {
        cause = survey.fitting(&[SHORTCUT]);
        if cause.is_some() {
            found.only_in = Some(Tasks::Where(nearly_covers_direct_route));
        }
    }
    found.cause = cause
        .or_else(|| likely_cause(survey))
        .or(found.cause)
        .or_else(|| survey.fitting(&[MISCOUNTED]));
}

/// Grids that pull size, length and budget apart.
fn probes(contest: &Contest, failing: &Task) -> Vec<Task> {
    let side = contest.longest_side;
    let open = |side| cells::corner_to_corner(contest, (side, side), 1, |_| false);
    let line = |size| cells::corner_to_corner(contest, size, 1, |_| false);
    let lower = failing.with_budget(failing.budget() / 2);
    let probes = [
        open(side),
        open(8),
        open(side - 1),
        line((1, side)),
        line((side, 1)),
        line((1, side - 1)),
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
