//! Finding the first thing that went wrong in a run.

use super::call::{Answer, Call, tasks, with_tasks};
use super::compare::Aspect;
use super::fault::{CallError, Fault};
use super::run::Run;
use super::task::Task;

/// The first thing that went wrong in a run, with the calls that led to it.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The calls up to and including the one that failed.
    pub calls: Vec<Call>,
    /// Their answers. After an error, the last call has none.
    pub answers: Vec<Answer>,
    /// `None` if the last call gave an answer, but a wrong one.
    pub error: Option<CallError>,
    pub fault: Fault,
    /// What the fault counts against.
    pub aspect: Aspect,
}

impl Finding {
    /// The first wrong answer of a run, looking only at the `judged` aspects of each, or else the
    /// error that ended the run.
    pub fn of(calls: &[Call], run: &Run, judged: &[Aspect]) -> Option<Finding> {
        let Mistake {
            index,
            fault,
            error,
        } = first_mistake(calls, run, judged)?;
        Some(Finding {
            calls: calls[..=index].to_vec(),
            answers: run.answers.iter().take(index + 1).cloned().collect(),
            error,
            fault,
            aspect: Aspect::of_fault(fault, &calls[index]),
        })
    }

    /// The task of the last search, unless the solver failed before it had one.
    pub fn task(&self) -> Option<Task> {
        tasks(&self.calls).next_back()
    }

    /// The answer to the call that failed, if it gave one.
    pub fn last_answer(&self) -> Option<&Answer> {
        self.answers.get(self.calls.len() - 1)
    }
}

/// Which call failed, and how.
struct Mistake {
    index: usize,
    fault: Fault,
    error: Option<CallError>,
}

fn first_mistake(calls: &[Call], run: &Run, judged: &[Aspect]) -> Option<Mistake> {
    for (index, ((call, task), answer)) in with_tasks(calls).zip(&run.answers).enumerate() {
        // Before the first search there is nothing to judge.
        let Some(task) = task else { continue };
        if let Some(&fault) = task.faults(call, answer, judged).first() {
            return Some(Mistake {
                index,
                fault,
                error: None,
            });
        }
    }

    // Every answer is right, but the run may have stopped early.
    let error = run.error.clone()?;
    Some(Mistake {
        index: run.answers.len(),
        fault: error.fault,
        error: Some(error),
    })
}
