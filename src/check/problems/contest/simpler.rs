//! Contest cases that are a little simpler than a given one, and still within the limits.

use super::call::{Call, solve};
use super::grid::{self, is_solid};
use crate::check::rules::{Candidates, SMALL_ROOMS};
use crate::check::task::Task;
use crate::contest::Contest;
use crate::grid::cut::{Cut, lower, ranges};

pub fn simpler<'a>(contest: &'a Contest, calls: &'a [Call]) -> Candidates<'a, Call> {
    // Each task comes with its `new`, and the last one stays.
    let fewer = ranges((calls.len() / 2).saturating_sub(1))
        .map(|range| [&calls[..2 * range.start], &calls[2 * range.end..]].concat());
    let one_changed = calls
        .iter()
        .enumerate()
        .rev()
        .flat_map(move |(index, call)| {
            let tasks = match call {
                Call::Solve { task, .. } => Some(simpler_tasks(contest, task)),
                Call::New => None,
            };
            tasks.into_iter().flatten().map(move |task| {
                [
                    &calls[..index - 1],
                    &solve(contest, &task),
                    &calls[index + 1..],
                ]
                .concat()
            })
        });
    Box::new(fewer.chain(one_changed))
}

/// A smaller grid, a smaller budget, or one wall fewer.
fn simpler_tasks<'a>(contest: &'a Contest, task: &'a Task) -> impl Iterator<Item = Task> + 'a {
    let (rows, columns) = grid::size(task);
    let smaller = Cut::all(rows, columns).into_iter().flat_map(move |cut| {
        // A cut may take walls out of the path, and a smaller grid may allow less budget.
        [
            task.budget(),
            task.budget().saturating_sub(1),
            task.budget() / 2,
        ]
        .into_iter()
        .filter_map(move |budget| {
            let size = cut.size_left(task.maze().walls())?;
            let ends = (cut.after(task.start(), size), cut.after(task.end(), size));
            grid::task(contest, size, ends, budget, |cell| {
                is_solid(task, cut.before(cell))
            })
        })
    });
    let less = lower(task.budget())
        .map(|budget| task.with_budget(budget))
        .filter(|task| contest.allows(task));
    let walls = (0..task.rooms())
        .map(move |cell| (cell / columns, cell % columns))
        .filter(|&cell| task.rooms() <= 2 * SMALL_ROOMS && is_solid(task, cell));
    smaller
        .chain(less)
        .chain(walls.filter_map(|cell| grid::with_cell_flipped(contest, task, cell)))
}
