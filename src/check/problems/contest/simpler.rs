//! Contest cases that are a little simpler than a given one, and still within the limits.

use crate::check::mazes::cells::{self, is_solid};
use crate::check::problems::rules::Candidates;
use crate::contest::Contest;
use crate::grid::cut::{Cut, lower, ranges};
use crate::judge::call::{searches, solve};
use crate::judge::{Call, SMALL_ROOMS, Task};

pub fn simpler<'a>(contest: &'a Contest, calls: &'a [Call]) -> Candidates<'a> {
    // Each task comes with its `new`, and the last one stays.
    let fewer = ranges((calls.len() / 2).saturating_sub(1))
        .map(|range| [&calls[..2 * range.start], &calls[2 * range.end..]].concat());
    let one_changed = searches(calls).rev().flat_map(move |(index, _, task)| {
        let (before, after) = (&calls[..index - 1], &calls[index + 1..]);
        let simpler = simpler_tasks(contest, &task).into_iter();
        simpler.map(move |task| [before, &solve(&task, contest.rows), after].concat())
    });
    Box::new(fewer.chain(one_changed))
}

/// A smaller grid, a smaller budget, or one wall fewer.
fn simpler_tasks(contest: &Contest, task: &Task) -> Vec<Task> {
    let (rows, columns) = task.maze().size();
    let mut tasks = Vec::new();
    for cut in Cut::all(rows, columns) {
        let Some(size) = cut.size_left(task.maze().grid()) else {
            continue;
        };
        let ends = (cut.after(task.start(), size), cut.after(task.end(), size));
        // A cut may take walls out of the path, and a smaller grid may allow less budget.
        let old = task.budget();
        for budget in [old, old.saturating_sub(1), old / 2] {
            tasks.extend(cells::task(contest, size, ends, budget, |cell| {
                is_solid(task, cut.before(cell))
            }));
        }
    }
    // No cut takes the corner out of a path, so try its cells in one row.
    if let Some(path) = task.path().filter(|_| rows.min(columns) > 1) {
        let row: Vec<_> = path.rooms().map(|cell| is_solid(task, cell)).collect();
        let size = (1, row.len());
        let ends = cells::corners(size);
        tasks.extend(cells::task(
            contest,
            size,
            ends,
            task.budget(),
            |(_, col)| row[col],
        ));
    }
    tasks.extend(lower(task.budget()).map(|budget| task.with_budget(budget)));
    if task.rooms() <= 2 * SMALL_ROOMS {
        for (cell, _) in task.maze().rooms().filter(|(_, room)| room.is_solid()) {
            tasks.extend(cells::with_cell_flipped(contest, task, cell));
        }
    }
    tasks.retain(|task| contest.allows(task));
    tasks
}
