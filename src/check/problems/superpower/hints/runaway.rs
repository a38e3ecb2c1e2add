//! Hangs, and running out of memory. The solver's looks show where its work goes.

use super::super::mazes::open;
use crate::check::cause::Cause;
use crate::check::drive::MOST_LOOKS;
use crate::check::fault::Fault;
use crate::check::problems::shared::ideas::no_path;
use crate::check::problems::shared::sampler::Sampler;
use crate::check::problems::shared::stack::FEW_STATES;
use crate::check::report::Attempt;
use crate::check::rules::Diagnosis;
use crate::check::task::Task;

type Found = (Option<String>, Option<Cause>);

pub fn diagnose(sampler: &mut Sampler, task: &Task) -> Option<Diagnosis> {
    let (extent, cause) = if task.states() <= FEW_STATES && task.budget() <= 6 {
        endless_loop(sampler, task)?
    } else {
        growth_with_budget(sampler, task).or_else(|| growth_with_size(sampler, task))?
    };
    Some(Diagnosis::new(extent, cause))
}

fn endless_loop(sampler: &mut Sampler, task: &Task) -> Option<Found> {
    let size = (task.maze().rows().max(3), task.maze().columns().max(3));
    let easy = sampler.watch(&Task::new(
        open(size),
        task.start(),
        task.end(),
        task.budget(),
    ))?;
    let extent = (no_path(task) && has_finished(&easy))
        .then(|| "There is no path here. It finishes in a maze that has one.".into());
    let looks = sampler
        .watch(task)
        .and_then(|attempt| attempt.looks)
        .map(|looks| looks.len());
    let cause = match looks {
        Some(looks) if looks > 20 * FEW_STATES => Some(Cause::SearchNeverEnds),
        // A solver that searches its own copy of the maze makes no looks, whichever loop it is in.
        Some(_) if has_finished(&easy) && easy.shows_search() => Some(Cause::LoopOutsideSearch),
        _ => None,
    };
    Some((extent, cause))
}

/// A sound search does at most about twice the work for twice the budget.
fn growth_with_budget(sampler: &mut Sampler, task: &Task) -> Option<Found> {
    if task.budget() <= 6 {
        return None;
    }
    let low = sampler.watch(&task.with_budget(3)).filter(has_finished)?;
    let high = sampler.watch(&task.with_budget(6)).filter(has_finished)?;
    Some(match (looks(&low), looks(&high)) {
        (Some(low), Some(high)) if high > 4 * low => (
            Some(format!(
                "The same search finishes with a budget of 3 after {low} looks at rooms, and with a budget of 6 after {high}."
            )),
            Some(Cause::GrowsWithBudget),
        ),
        _ => (
            Some("The same search finishes with a budget of 6.".into()),
            None,
        ),
    })
}

/// A sound search looks at each room about as often in a large maze as in a small one.
fn growth_with_size(sampler: &mut Sampler, task: &Task) -> Option<Found> {
    let open = |side| Task::corner_to_corner(open((side, side)), task.budget().min(1));
    let small = sampler.watch(&open(4)).filter(has_finished)?;
    let large = sampler.watch(&open(8))?;
    let (Some(few), Some(many)) = (looks(&small), looks(&large)) else {
        return Some((Some("It finishes in a small maze.".into()), None));
    };
    let many_text = if has_finished(&large) && many < MOST_LOOKS {
        many.to_string()
    } else {
        "far more".into()
    };
    let mut extent = format!(
        "It takes {few} looks (reads of a room) at the 16 rooms of an open 4x4 maze, and {many_text} at the 64 rooms of an open 8x8 maze."
    );
    if many / few <= 7 {
        extent +=
            " That is as it should be, so the cost lies in something other than reading rooms.";
    }
    // Each search of the maze reads the start, and one that goes astray seldom comes back to it.
    let at_start = large
        .looks
        .iter()
        .flatten()
        .filter(|&&room| room == (0, 0))
        .count();
    let cause = match many / few {
        ..=7 => (sampler.finding.fault == Fault::OutOfMemory).then_some(Cause::KeepsTooMuch),
        8..=9 => None,
        10..=30 if at_start >= 32 => Some(Cause::SearchForEachRoom),
        _ => Some(Cause::Revisits),
    };
    Some((Some(extent), cause))
}

fn has_finished(attempt: &Attempt) -> bool {
    attempt.answer.is_ok() && attempt.counts.iter().all(Result::is_ok)
}

/// The number of looks, if they show the search.
fn looks(attempt: &Attempt) -> Option<usize> {
    attempt
        .looks
        .as_ref()
        .filter(|_| attempt.shows_search())
        .map(Vec::len)
}
