//! Finding the first thing that went wrong in a run.

use super::call::{Answer, Call, searches, with_tasks};
use super::compare::Aspect;
use super::fault::{CallError, Fault};
use super::run::Run;
use super::task::Task;

#[derive(Clone, Debug)]
pub struct Finding {
    /// The calls up to the one that failed.
    pub calls: Vec<Call>,
    /// Their answers. After an error, the last call has none.
    pub answers: Vec<Answer>,
    pub error: Option<CallError>,
    pub fault: Fault,
    pub aspect: Aspect,
}

impl Finding {
    /// The first wrong answer of a run, looking only at the `judged` aspects of each, or else the
    /// error that ended the run.
    pub fn of(calls: &[Call], run: &Run, judged: &[Aspect]) -> Option<Finding> {
        let ((index, fault), error) = match first_mistake(calls, &run.answers, judged) {
            Some(mistake) => (mistake, None),
            None => {
                let error = run.error.clone()?;
                ((run.answers.len(), error.fault), Some(error))
            }
        };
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
        searches(&self.calls).next_back().map(|(.., task)| task)
    }

    /// The answer to the call that failed, if it gave one.
    pub fn last_answer(&self) -> Option<&Answer> {
        self.answers.get(self.calls.len() - 1)
    }
}

/// The index of the first call whose answer is wrong, and how it is wrong.
fn first_mistake(calls: &[Call], answers: &[Answer], judged: &[Aspect]) -> Option<(usize, Fault)> {
    for (index, ((call, task), answer)) in with_tasks(calls).zip(answers).enumerate() {
        let Some(task) = task else { continue };
        if let Some(&fault) = task.faults(call, answer, judged).first() {
            return Some((index, fault));
        }
    }
    None
}
