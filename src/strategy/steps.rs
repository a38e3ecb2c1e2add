//! Which cuts and edits to try on a failing case, and in which order.
//!
//! Compare two cases by their rooms, then their budgets, then their walls, and then their ends. In
//! that order each step gives a smaller case, so shrinking always comes to an end.

use crate::judge::Task;
use crate::shrink::{Cut, Edit};

/// A maze with more rooms than this has too many [`double_steps`] to try.
const MOST_ROOMS_FOR_DOUBLE_STEPS: usize = 16;

/// The least that a strategy's ranges allow.
#[derive(Clone, Copy, Debug)]
pub struct Minimum {
    pub rows: usize,
    pub columns: usize,
    pub budget: usize,
}

/// Perhaps a cut, and then one edit. The smaller maze is made only when the step is tried.
#[derive(Clone, Debug)]
pub struct Step {
    cut: Option<Cut>,
    edit: Edit,
}

impl Step {
    fn without_cut(edit: Edit) -> Step {
        Step { cut: None, edit }
    }

    fn with_cut(cut: &Cut, edit: Edit) -> Step {
        Step {
            cut: Some(cut.clone()),
            edit,
        }
    }

    /// The task after this step, which must have been made for it.
    pub fn apply(&self, task: &Task) -> Task {
        match &self.cut {
            Some(cut) => self.edit.on_task(&after_cut(task, cut)),
            None => self.edit.on_task(task),
        }
    }
}

/// The usual steps from a task, with those that remove the most first.
pub fn simple_steps(task: &Task, minimum: Minimum) -> Vec<Step> {
    let budget = task.budget();
    let lower_budgets = Edit::lower_budgets(budget, minimum.budget);
    let mut steps = Vec::from_iter(lower_budgets.into_iter().map(Step::without_cut));

    let cuts = cuts(task, minimum);
    steps.extend(
        cuts.iter()
            .map(|cut| Step::with_cut(cut, Edit::Budget(budget))),
    );
    // If the path crossed a wall in what is cut away, the fault shows only with a lower budget.
    if budget > minimum.budget {
        let one_less = Edit::Budget(budget - 1);
        steps.extend(cuts.iter().map(|cut| Step::with_cut(cut, one_less)));
    }

    let mut edits = Edit::openings(task.maze());
    edits.extend(Edit::nearer_ends(task.start(), task.end()));
    steps.extend(edits.into_iter().map(Step::without_cut));
    steps
}

/// For when no simple step helps: each cut, together with any one change to a wall or an end.
pub fn double_steps(task: &Task, minimum: Minimum) -> Vec<Step> {
    if task.rooms() > MOST_ROOMS_FOR_DOUBLE_STEPS {
        return Vec::new();
    }

    let mut steps = Vec::new();
    for cut in cuts(task, minimum) {
        let smaller = after_cut(task, &cut);
        let mut edits = Edit::wall_flips(smaller.maze());
        for (room, _) in smaller.maze().rooms() {
            edits.extend([Edit::Start(room), Edit::End(room)]);
        }
        steps.extend(edits.into_iter().map(|edit| Step::with_cut(&cut, edit)));
    }
    steps
}

/// The cuts that leave at least the minimum, widest first.
fn cuts(task: &Task, minimum: Minimum) -> Vec<Cut> {
    let size = task.maze().size();
    let mut cuts = Cut::all(size);
    cuts.retain(|cut| {
        cut.size_left(size)
            .is_some_and(|(rows, columns)| rows >= minimum.rows && columns >= minimum.columns)
    });
    cuts
}

fn after_cut(task: &Task, cut: &Cut) -> Task {
    cut.task_left(task).expect("only cuts that fit are tried")
}
