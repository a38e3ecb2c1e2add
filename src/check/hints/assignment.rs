//! Choosing the experiments for a solver of the assignment, and which cause to prefer if several fit.

use super::lengths::{A_LONGER_PATH, MISCOUNTED, ONLY_THE_LENGTH, exact_cause, likely_cause};
use super::limits::fitting_limit;
use super::sample::Sample;
use super::sample_set::SampleSet;
use super::sampler::Sampler;
use super::searches::{FIRST_PATH, matching_solver};
use super::{conditions, counts, flags, history, runaway};
use crate::check::mazes::thin::{comb, far_from_the_edge, open, sealed, spreading, winding};
use crate::check::report::{Cause, Diagnosis};
use crate::judge::call::reuses;
use crate::judge::{Aspect, Fault, SMALL_ROOMS, SearchMethod, Task};
use crate::maze::Maze;

/// The pool with superpowers ends with about so many tasks that chance seldom gives. All of those are
/// asked, and one in `COMMON_STEP` of the rest.
const RARE_TASKS: usize = 264;
const COMMON_STEP: usize = 5;
/// One in so many of the tiny tasks is also asked far from the edge. The maze for that grows with the
/// budget, so the budget must be tiny too.
const INNER_STEP: usize = 4;
const MOST_INNER_ROOMS: usize = 9;
const MOST_INNER_BUDGET: usize = 2;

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
        // The same search is right when each count is asked for once, in order.
        counts::about_asking(sampler, task)
    } else {
        let set = SampleSet::take(sampler, &tasks_to_sample(pool))?;
        Some(about_small_mazes(sampler, &set))
    }
}

/// The few hundred tasks of the pool that the experiments ask, and some of them again in a larger maze.
fn tasks_to_sample(pool: &[Task]) -> Vec<Task> {
    let (common, rare) = pool.split_at(pool.len().saturating_sub(RARE_TASKS));
    let some = common.iter().step_by(COMMON_STEP).chain(rare);

    // The same tasks far from the edge show whether the edge matters.
    let tiny = some
        .clone()
        .filter(|task| task.budget() <= MOST_INNER_BUDGET && task.rooms() <= MOST_INNER_ROOMS);
    let inner = tiny.step_by(INNER_STEP).map(far_from_the_edge);
    some.cloned().chain(inner).collect()
}

/// For a fault that shows in one search of a small maze.
fn about_small_mazes(sampler: &mut Sampler, set: &SampleSet) -> Diagnosis {
    let mut found = conditions::diagnose(set, sampler.finding);
    if !set.has_enough_wrong() {
        return about_a_rare_fault(sampler, set, found);
    }

    // The aspect that a wrong length of this search counts as.
    let own_length = match sampler.method {
        SearchMethod::Plain => Aspect::PlainLength,
        SearchMethod::WithPower => Aspect::PowerLength,
    };
    match sampler.finding.fault {
        Fault::WrongLength => {
            found.cause = cause_of_lengths(set, found.cause);
            if is_also_wrong_without_power(sampler, set) {
                found.follows_from = Some(Aspect::PlainLength);
            }
        }
        Fault::WrongFlags => {
            if flags::follow_the_lengths(set) {
                found.cause = Some(flags::FOLLOW_LENGTHS);
                found.follows_from = Some(own_length);
            } else {
                found.cause = flags::cause(set).or(found.cause);
            }
        }
        Fault::WrongCount => {
            if counts::follow_the_lengths(sampler, set) {
                found.cause = Some(counts::FOLLOW_LENGTHS);
                found.follows_from = Some(own_length);
            } else {
                found.cause = counts::cause(set).or(found.cause);
            }
        }
        // A crash has no answer for a model to predict.
        _ => {}
    }
    found
}

/// The first cause that fits, from the one that predicts the most to the one that predicts the least.
fn cause_of_lengths(set: &SampleSet, by_condition: Option<Cause>) -> Option<Cause> {
    exact_cause(set)
        .or(by_condition)
        .or_else(|| set.fitting(&[ONLY_THE_LENGTH]))
        .or_else(|| likely_cause(set))
        .or_else(|| set.fitting(&[A_LONGER_PATH, MISCOUNTED]))
}

/// For a fault that hardly any other small maze shows. `found` says how few do.
fn about_a_rare_fault(sampler: &mut Sampler, set: &SampleSet, mut found: Diagnosis) -> Diagnosis {
    if sampler.finding.fault == Fault::WrongLength {
        if let Some(cause) = exact_cause(set) {
            found.cause = Some(cause);
            return found;
        }
    }

    // The failing maze may be just past some limit on size, which the others are within.
    match about_size(sampler, &set.failing().task) {
        Some(by_size) if by_size.extent.is_some() => by_size,
        _ => found,
    }
}

/// Whether the plain search has the same fault: it gives the same wrong lengths, and not just one.
fn is_also_wrong_without_power(sampler: &mut Sampler, set: &SampleSet) -> bool {
    if sampler.method == SearchMethod::Plain || set.failing().task.budget() > 0 {
        return false;
    }

    for sample in set
        .samples()
        .iter()
        .filter(|sample| sample.task.budget() == 0)
    {
        let plain = sampler.search(&sample.task, SearchMethod::Plain);
        if plain.is_none_or(|plain| plain.length != sample.length) {
            return false;
        }
    }
    true
}

/// For a fault that needs a large maze.
fn about_size(sampler: &mut Sampler, task: &Task) -> Option<Diagnosis> {
    let failing = sampler.sample(task)?;
    if !failing.is_wrong {
        return None;
    }
    let mut samples = vec![failing];
    for probe in size_probes(task.budget(), sampler.method) {
        samples.extend(sampler.sample(&probe));
    }

    if samples[1..].iter().all(|sample| !sample.is_wrong) {
        let extent =
            "It is right in long corridors and large open mazes, so size alone is not the trouble.";
        let cause = if is_a_longer_plain_path(&samples[0]) {
            Some(FIRST_PATH)
        } else {
            None
        };
        return Some(Diagnosis::new(extent, cause));
    }

    if sampler.finding.fault == Fault::WrongLength {
        if let Some(cause) = matching_solver(&samples) {
            return Some(Some(cause).into());
        }
    }
    fitting_limit(&samples, sampler.language())
}

/// Whether a search with no budget has flagged a real path that is not the shortest.
fn is_a_longer_plain_path(sample: &Sample) -> bool {
    sample.task.budget() == 0
        && sample.is_too_long()
        && sample.length.is_some()
        && sample.flags_follow_the_length()
}

/// The lengths of the corridors. They lie on both sides of the usual limits, such as a byte or 1,000.
const CORRIDORS: [usize; 4] = [10, 100, 300, 1100];
/// The sides of the squares, up to that of the largest case.
const SQUARES: [usize; 4] = [6, 12, 40, LARGEST_SIDE];
const LARGEST_SIDE: usize = 160;
/// Its coordinates have one digit or two.
const COMB_SIDE: usize = 14;
/// The first of these budgets is always asked. The others are if the failure had as much.
const BUDGETS: [usize; 4] = [4, 12, 40, 100];

/// Mazes that are each large in another way: in the path's length, the coordinates, the number of rooms
/// or the budget. Those that fail show which of these the solver has a limit on.
fn size_probes(failing_budget: usize, method: SearchMethod) -> Vec<Task> {
    let budget = failing_budget.min(1);
    let mut probes = Vec::new();

    for rooms in CORRIDORS {
        probes.extend(corridor_probes(open((1, rooms)), budget));
        probes.extend(corridor_probes(open((rooms, 1)), budget));
    }
    for side in SQUARES {
        probes.push(winding(side, budget));
        probes.push(Task::corner_to_corner(open((side, side)), budget));
    }

    // With one short way to each room, no other route can hide a fault.
    let teeth = Task::corner_to_corner(comb(COMB_SIDE), budget);
    let last = COMB_SIDE - 1;
    for along in 0..COMB_SIDE {
        probes.push(teeth.with_ends((0, 0), (along, last)));
        probes.push(teeth.with_ends((0, 0), (last, along)));
    }

    probes.push(spreading(budget));
    // As long a path as the largest winding one, but a straight one.
    let straight = open((1, LARGEST_SIDE * LARGEST_SIDE));
    probes.push(Task::corner_to_corner(straight, budget));

    if method == SearchMethod::WithPower {
        let most = failing_budget.max(BUDGETS[0]);
        for walls in BUDGETS.into_iter().filter(|&walls| walls <= most) {
            probes.push(Task::corner_to_corner(sealed((1, walls + 1)), walls));
        }
    }
    probes
}

/// Its last move alone, which has large coordinates but a short path, and then all of it in each direction.
fn corridor_probes(corridor: Maze, budget: usize) -> [Task; 3] {
    let whole = Task::corner_to_corner(corridor, budget);
    let (row, col) = whole.end();
    let beside_end = (row.saturating_sub(1), col.saturating_sub(1));
    [
        whole.with_ends(beside_end, whole.end()),
        whole.backwards(),
        whole,
    ]
}
