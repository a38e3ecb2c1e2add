//! Choosing the experiments for a solution to a contest problem, and which cause to prefer if several fit.

use super::conditions::{self, BUDGET_AS_SIZE, BUDGET_LIMIT, NOT_SQUARE};
use super::lengths::{
    FEWEST_MOVES, MISCOUNTED, SHORTCUT, exact_cause, likely_cause, nearly_covers_direct_route,
};
use super::limits::fitting_limit;
use super::runaway::{self, REVISITS};
use super::sample_set::SampleSet;
use super::sampler::Sampler;
use crate::check::mazes::cells::{self, winding};
use crate::check::mazes::features::cannot_finish;
use crate::check::report::{Cause, Diagnosis, Tasks};
use crate::contest::Contest;
use crate::judge::{Fault, SMALL_ROOMS, Task};

/// The causes from [`conditions`] that suit a contest. The words of the others are for the assignment.
const SUITABLE_CAUSES: [Cause; 3] = [NOT_SQUARE, BUDGET_AS_SIZE, BUDGET_LIMIT];

/// `pool` holds the problem's small tasks.
pub fn diagnose(contest: &Contest, sampler: &mut Sampler, pool: &[Task]) -> Option<Diagnosis> {
    let finding = sampler.finding;
    if finding.fault == Fault::StackOverflow {
        return runaway::about_stack(sampler, pool);
    }
    if finding.fault.is_runaway() {
        return about_a_hang(sampler, pool);
    }

    let set = SampleSet::take(sampler, pool)?;
    if set.wrong().count() == 1 {
        if let Some(by_size) = about_size(contest, sampler, &set) {
            return Some(by_size);
        }
    }

    let mut found = conditions::diagnose(&set, finding);
    found.cause = found.cause.filter(|cause| SUITABLE_CAUSES.contains(cause));
    if finding.fault == Fault::WrongLength {
        about_lengths(contest, &set, &mut found);
    }

    // A limit may be so low that the small grids show it.
    if found.cause.is_none() && found.only_in.is_none() {
        return fitting_limit(set.samples(), sampler.language()).or(Some(found));
    }
    Some(found)
}

/// A solution gets its grid as plain data, so there are no looks to count. Only the size can be tried.
fn about_a_hang(sampler: &mut Sampler, pool: &[Task]) -> Option<Diagnosis> {
    if sampler.task.rooms() <= SMALL_ROOMS || !runaway::finishes_small(sampler, pool) {
        return None;
    }
    let cause = cannot_finish(sampler.finding).then_some(REVISITS);
    Some(Diagnosis::new("It finishes on small grids.", cause))
}

/// For a fault that none of the small grids shows.
fn about_size(contest: &Contest, sampler: &mut Sampler, set: &SampleSet) -> Option<Diagnosis> {
    let failing = &set.failing().task;
    let mut samples = set.samples().to_vec();
    for probe in size_probes(contest, failing) {
        samples.extend(sampler.sample(&probe));
    }
    if let Some(limit) = fitting_limit(&samples, sampler.language()) {
        return Some(limit);
    }

    if failing.rooms() <= SMALL_ROOMS {
        return None;
    }
    let others = set.samples().len() - 1;
    let extent = format!("It was then tried on {others} small grids, and got those right.");
    Some(Diagnosis::new(extent, None))
}

/// Puts a cause of wrong lengths in place of one that a condition suggested.
fn about_lengths(contest: &Contest, set: &SampleSet, found: &mut Diagnosis) {
    let mut cause = exact_cause(set);
    let is_in_one_size = matches!(found.only_in, Some(Tasks::OfSize(_)));

    if cause.is_none() && contest.wall_cost > 1 {
        cause = set.fitting(&[FEWEST_MOVES]);
    } else if cause.is_none() && !is_in_one_size {
        cause = set.fitting(&[SHORTCUT]);
        if cause.is_some() {
            // The search is right wherever the shortcut is not taken, so this counts as a slip.
            found.only_in = Some(Tasks::Where(nearly_covers_direct_route));
        }
    }

    found.cause = cause
        .or_else(|| likely_cause(set))
        .or(found.cause)
        .or_else(|| set.fitting(&[MISCOUNTED]));
}

/// Grids that are each large in another way: in the number of cells, one side, the path's length or the
/// budget. Those that fail show which of these the solution has a limit on.
fn size_probes(contest: &Contest, failing: &Task) -> Vec<Task> {
    let most = contest.longest_side;
    let mut probes = Vec::new();

    // A side of one less than the most shows an array that is one too short.
    let squares = [(most, most), (8, 8), (most - 1, most - 1)];
    let lines = [(1, most), (most, 1), (1, most - 1)];
    for size in [squares, lines].concat() {
        probes.extend(cells::corner_to_corner(contest, size, 1, |_| false));
    }
    for side in [13, most] {
        probes.extend(winding(contest, side, 1));
    }
    probes.push(failing.with_budget(failing.budget() / 2));

    probes.retain(|task| contest.allows(task));
    probes
}
