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

/// The side of the largest square that still counts as small.
const SMALL_SIDE: usize = SMALL_ROOMS.isqrt();
/// A winding corridor in a square of this side is about 70 moves long. That is far more than rows +
/// columns, although the grid is of modest size.
const WINDING_SIDE: usize = 13;
/// A grid that tests size has a small budget, so that a limit on the budget does not show there too.
const PROBE_BUDGET: usize = 1;

/// Runs a failed solution on more tasks, to find where it goes wrong and why. `pool` holds the problem's
/// small tasks. It is `None` if the experiments show nothing.
pub fn diagnose(contest: &Contest, sampler: &mut Sampler, pool: &[Task]) -> Option<Diagnosis> {
    let finding = sampler.finding;
    if finding.fault == Fault::StackOverflow {
        return runaway::about_stack(sampler, pool);
    }
    if finding.fault.is_runaway() {
        return about_a_hang(sampler, pool);
    }

    let set = SampleSet::take(sampler, pool)?;
    // The set includes the failure itself. If nothing else is wrong, its size may be the trouble.
    if set.wrong().count() == 1 {
        if let Some(by_size) = about_size(contest, sampler, &set) {
            return Some(by_size);
        }
    }

    // Look for something that all the wrong tasks share, such as a grid that is not square.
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

/// For a solution that ran out of time or memory. It gets its grid as plain data, so we cannot watch
/// which cells it reads. All that we can try is whether it finishes on small grids.
fn about_a_hang(sampler: &mut Sampler, pool: &[Task]) -> Option<Diagnosis> {
    if sampler.task.rooms() <= SMALL_ROOMS || !runaway::finishes_small(sampler, pool) {
        return None;
    }

    // If the task has few states, only a search that repeats them can fail to finish it.
    let cause = if cannot_finish(sampler.finding) {
        Some(REVISITS)
    } else {
        None
    };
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

/// Looks for the cause of wrong lengths. The more exactly a cause predicts them, the more it is preferred.
fn about_lengths(contest: &Contest, set: &SampleSet, found: &mut Diagnosis) {
    let cause = exact_cause(set).or_else(|| cause_for_problem(contest, set, found));

    // `MISCOUNTED` says the least, so even the cause that a condition suggested comes before it.
    found.cause = cause
        .or_else(|| likely_cause(set))
        .or(found.cause)
        .or_else(|| set.fitting(&[MISCOUNTED]));
}

/// Tries the mistake that is typical of this problem. If that narrows down the tasks that go wrong,
/// this records them in `found`.
fn cause_for_problem(contest: &Contest, set: &SampleSet, found: &mut Diagnosis) -> Option<Cause> {
    // Where a wall takes longer than a step, the path with the fewest moves need not be the quickest.
    if contest.wall_cost > 1 {
        return set.fitting(&[FEWEST_MOVES]);
    }
    // A fault in only one size of grid has been narrowed down already.
    if matches!(found.only_in, Some(Tasks::OfSize(_))) {
        return None;
    }

    // Where every move takes 1, a solution may skip its search if the budget allows the direct route.
    let cause = set.fitting(&[SHORTCUT])?;
    // The search is right on all other tasks, so this is marked as a small mistake.
    found.only_in = Some(Tasks::Where(nearly_covers_direct_route));
    Some(cause)
}

/// Grids that are each large in another way: in the number of cells, one side, the path's length or the
/// budget. Those that fail show which of these the solution has a limit on.
fn size_probes(contest: &Contest, failing: &Task) -> Vec<Task> {
    let most = contest.longest_side;
    let mut probes = Vec::new();

    // A side of one less than the most shows an array that is one too short.
    let squares = [(most, most), (SMALL_SIDE, SMALL_SIDE), (most - 1, most - 1)];
    let lines = [(1, most), (most, 1), (1, most - 1)];
    for size in [squares, lines].concat() {
        // No cell is solid.
        probes.extend(cells::corner_to_corner(contest, size, PROBE_BUDGET, |_| {
            false
        }));
    }
    for side in [WINDING_SIDE, most] {
        probes.extend(winding(contest, side, PROBE_BUDGET));
    }
    // If this one is right, the budget is the trouble, and not the grid.
    probes.push(failing.with_budget(failing.budget() / 2));

    probes.retain(|task| contest.allows(task));
    probes
}
