//! All that a solver gave for one search and the counts after it, and what is wrong with that.

use super::call::{Answer, Call};
use super::compare::EVERY_ASPECT;
use super::fault::{CallError, Fault};
use super::run::Run;
use super::task::Task;
use crate::grid::Position;

#[derive(Clone, Debug)]
pub struct Outcome {
    pub task: Task,
    /// `None` if the search got no answer.
    pub reply: Option<Reply>,
    pub counts: Vec<Count>,
    /// The call that got no answer, and why. No call was made after it.
    pub failed: Option<(Call, CallError)>,
}

#[derive(Clone, Debug)]
pub struct Reply {
    pub length: Option<i128>,
    /// `None` in a problem that has no flags.
    pub flags: Option<Vec<Position>>,
    pub faults: Vec<Fault>,
}

#[derive(Clone, Debug)]
pub struct Count {
    pub k: usize,
    pub given: i128,
    pub is_right: bool,
}

impl Outcome {
    /// Judges the calls from the index `first` on, which hold one search: that of `task`.
    pub fn of(task: Task, calls: &[Call], run: &Run, first: usize) -> Outcome {
        let mut reply = None;
        let mut counts = Vec::new();
        for (call, answer) in calls.iter().zip(&run.answers).skip(first) {
            let faults = task.faults(call, answer, EVERY_ASPECT);
            match (call, answer) {
                (_, Answer::Path { length, flags }) => {
                    reply = Some(Reply {
                        length: *length,
                        flags: matches!(call, Call::Search(_)).then(|| flags.clone()),
                        faults,
                    });
                }
                (&Call::Reachable(k), &Answer::Count(given)) => {
                    let is_right = faults.is_empty();
                    counts.push(Count { k, given, is_right });
                }
                _ => {}
            }
        }

        let unanswered = calls.get(run.answers.len()).cloned();
        Outcome {
            task,
            reply,
            counts,
            failed: unanswered.zip(run.error.clone()),
        }
    }

    /// Whether the length and the flags are right, whatever the counts are.
    pub fn search_is_right(&self) -> bool {
        self.reply
            .as_ref()
            .is_some_and(|reply| reply.faults.is_empty())
    }

    pub fn flags(&self) -> Option<&[Position]> {
        self.reply.as_ref()?.flags.as_deref()
    }
}
