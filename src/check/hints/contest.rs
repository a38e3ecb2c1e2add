//! Choosing the experiments for a solution to a contest problem.

use super::conditions::{self, BUDGET_AS_SIZE, NOT_SQUARE};
use super::lengths::{FEWEST_MOVES, SHORTCUT, exact_cause, likely_cause};
use super::limits::fitting_limit;
use super::runaway::{self, REVISITS};
use super::sampler::{Sample, Sampler};
use super::survey::Survey;
use crate::check::mazes::cells::{self, winding};
use crate::check::report::Diagnosis;
use crate::contest::Contest;
use crate::judge::{Fault, SMALL_ROOMS, Task};

/// With so few pairs of a cell and a budget, only a search that repeats itself can run away.
const FEW_STATES: usize = 1000;

pub fn diagnose(contest: &Contest, sampler: &mut Sampler, pool: &[Task]) -> Option<Diagnosis> {
    let finding = sampler.finding;
    let task = &sampler.task.clone();
    let is_large = task.rooms() > SMALL_ROOMS;
    if finding.fault == Fault::StackOverflow {
        return runaway::about_stack(sampler, pool);
    } else if finding.fault.is_runaway() {
        let cause = (task.states() <= FEW_STATES).then_some(REVISITS);
        let needs_size = is_large && runaway::finishes_small(sampler, pool);
        return needs_size.then(|| Diagnosis::new("It finishes on small grids.", cause));
    }

    let survey = Survey::take(sampler, pool)?;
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
        return Some(Diagnosis::new(extent, None));
    }

    let found = conditions::diagnose(&survey, finding.error.is_some());
    let by_cost = if contest.wall_cost == 1 {
        SHORTCUT
    } else {
        FEWEST_MOVES
    };
    let of_lengths = match finding.fault {
        Fault::WrongLength => exact_cause(&survey)
            .or_else(|| survey.fitting(&[by_cost]))
            .or_else(|| likely_cause(&survey)),
        _ => None,
    };
    // The words of the other conditions are for the assignment.
    let of_conditions = found
        .cause
        .filter(|cause| [NOT_SQUARE, BUDGET_AS_SIZE].contains(cause));
    match of_lengths.or(of_conditions) {
        None => fitting_limit(survey.samples()).or(Some(Diagnosis {
            cause: None,
            ..found
        })),
        cause => Some(Diagnosis { cause, ..found }),
    }
}

/// Grids that pull size, length and budget apart.
fn probes(contest: &Contest, failing: &Task) -> Vec<Task> {
    let side = contest.longest_side;
    let open = |side| cells::square(contest, side, 1, |_| false);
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
