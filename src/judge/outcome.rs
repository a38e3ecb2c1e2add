//! All that a solver gave for one search and the counts after it, and what is wrong with that.

use super::call::{Answer, Call};
use super::compare::EVERY_ASPECT;
use super::fault::{CallError, Fault};
use super::run::Run;
use super::task::Task;
use crate::grid::Position;

/// A solver's answers to one search and to the counts after it, each already judged.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub task: Task,
    /// `None` if the search got no answer.
    pub reply: Option<Reply>,
    /// In the order in which they were asked for.
    pub counts: Vec<Count>,
    /// The call that got no answer, and why. No call was made after it.
    pub failed: Option<(Call, CallError)>,
}

/// The answer to the search itself.
#[derive(Clone, Debug)]
pub struct Reply {
    /// `None` if the solver says that there is no path.
    pub length: Option<i128>,
    /// `None` in a problem that has no flags.
    pub flags: Option<Vec<Position>>,
    /// Empty if the length and the flags are right.
    pub faults: Vec<Fault>,
}

/// The answer to one call of `num_reachable`.
#[derive(Clone, Debug)]
pub struct Count {
    /// The length that was asked about.
    pub k: usize,
    /// The solver's number of rooms.
    pub given: i128,
    pub is_right: bool,
}

impl Outcome {
    /// Judges the answers to `calls[first..]`. Those calls must hold just one search, that of `task`.
    pub fn of(task: Task, calls: &[Call], run: &Run, first: usize) -> Outcome {
        let mut reply = None;
        let mut counts = Vec::new();
        for (call, answer) in calls.iter().zip(&run.answers).skip(first) {
            let faults = task.faults(call, answer, EVERY_ASPECT);
            match (call, answer) {
                (_, Answer::Path { length, flags }) => {
                    let flags = match call {
                        Call::Search(_) => Some(flags.clone()),
                        _ => None,
                    };
                    reply = Some(Reply {
                        length: *length,
                        flags,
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

        // A run stops at its first error, so that belongs to the first call without an answer.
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

    /// The rooms that the solver flagged, if it answered and the problem has flags.
    pub fn flags(&self) -> Option<&[Position]> {
        self.reply.as_ref()?.flags.as_deref()
    }
}
