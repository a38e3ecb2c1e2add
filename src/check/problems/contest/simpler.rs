//! Contest cases that are a little simpler than a given one, and still within the limits.

use crate::check::mazes::cells::{self, is_solid};
use crate::check::problems::rules::Candidates;
use crate::contest::Contest;
use crate::judge::call::solve;
use crate::judge::{Call, SMALL_ROOMS, Task};
use crate::shrink::{Cut, Edit, ranges};

/// A case has a `New` and a `Solve` for each task. It has several tasks if the fault needs what the
/// earlier ones leave behind in the process.
const CALLS_FOR_A_TASK: usize = 2;
/// Walls are taken out one by one only in a grid that someone might trace by hand. It takes more
/// whole cells than rooms to draw the same maze.
const MOST_CELLS_TO_TIDY: usize = 2 * SMALL_ROOMS;

/// The case with fewer tasks, and then with one task made simpler, from the last task to the first.
pub fn simpler<'a>(contest: &'a Contest, calls: &'a [Call]) -> Candidates<'a> {
    // The last task is the one that fails, so it stays.
    let earlier_tasks = (calls.len() / CALLS_FOR_A_TASK).saturating_sub(1);
    let fewer = ranges(earlier_tasks).map(|tasks| {
        let before = &calls[..CALLS_FOR_A_TASK * tasks.start];
        let after = &calls[CALLS_FOR_A_TASK * tasks.end..];
        [before, after].concat()
    });

    let indices = (0..calls.len()).rev();
    let one_changed = indices.flat_map(move |index| with_simpler_task(contest, calls, index));
    Box::new(fewer.chain(one_changed))
}

/// The case with each simpler task in place of the one at `index`, if that call is a `Solve`.
fn with_simpler_task(contest: &Contest, calls: &[Call], index: usize) -> Vec<Vec<Call>> {
    let Call::Solve(task, _) = &calls[index] else {
        return Vec::new();
    };

    let before = &calls[..index + 1 - CALLS_FOR_A_TASK];
    let after = &calls[index + 1..];
    simpler_tasks(contest, task)
        .iter()
        .map(|task| [before, &solve(task, contest.rows), after].concat())
        .collect()
}

/// A smaller grid, a smaller budget, or one wall fewer.
fn simpler_tasks(contest: &Contest, task: &Task) -> Vec<Task> {
    let budget = task.budget();
    let mut tasks = Vec::new();
    for cut in Cut::all(task.maze().size()) {
        if let Some(smaller) = cut.task_left(task) {
            // A cut may take walls out of the path, and a smaller grid may allow less budget.
            let budgets = [budget, budget.saturating_sub(1), budget / 2];
            tasks.extend(budgets.map(|budget| smaller.with_budget(budget)));
        }
    }
    tasks.extend(straightened(contest, task));

    let mut edits = Edit::lower_budgets(budget, 0);
    if task.rooms() <= MOST_CELLS_TO_TIDY {
        edits.extend(Edit::openings(task.maze()));
    }
    tasks.extend(edits.iter().map(|edit| edit.on_task(task)));

    tasks.retain(|task| contest.allows(task));
    tasks
}

/// The cells of the shortest path, laid out in one row. No cut takes the corner out of a path.
fn straightened(contest: &Contest, task: &Task) -> Option<Task> {
    let (rows, columns) = task.maze().size();
    if rows == 1 || columns == 1 {
        return None;
    }

    let path = task.path()?;
    let row: Vec<bool> = path.rooms().map(|cell| is_solid(task, cell)).collect();
    cells::corner_to_corner(contest, (1, row.len()), task.budget(), |(_, col)| row[col])
}
