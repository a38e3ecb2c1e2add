//! Comparing a solver's answers with the right ones.

use super::call::searches;
use super::task::Task;
use crate::check::call::{Answer, Call};
use crate::check::drive::Run;
use crate::check::fault::{CallError, Fault};
use crate::check::group::Group;

/// The first thing that went wrong in some calls.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The calls up to the one that failed.
    pub calls: Vec<Call>,
    /// Their answers. After an error, the last call has none.
    pub answers: Vec<Answer>,
    pub error: Option<CallError>,
    pub fault: Fault,
    /// The part of the answer that is wrong.
    pub part: Group,
}

impl Finding {
    /// The first wrong answer of a run, looking only at the `judged` parts of each, or else the
    /// error that ended the run.
    pub fn of(calls: &[Call], run: &Run, judged: &[Group]) -> Option<Finding> {
        let (index, fault, error) = match first_mistake(calls, &run.answers, judged) {
            Some((index, fault)) => (index, fault, None),
            None => (
                run.answers.len(),
                run.error.as_ref()?.fault,
                run.error.clone(),
            ),
        };
        Some(Finding {
            calls: calls[..=index].to_vec(),
            answers: run.answers.iter().take(index + 1).cloned().collect(),
            error,
            fault,
            part: if fault == Fault::WrongFlags {
                Group::Flags
            } else {
                calls[index].part()
            },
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
fn first_mistake(calls: &[Call], answers: &[Answer], judged: &[Group]) -> Option<(usize, Fault)> {
    let mut last_maze = None;
    let mut counts = Vec::new();
    for (index, (call, answer)) in calls.iter().zip(answers).enumerate() {
        let is_judged = judged.contains(&call.part());
        match (call, answer) {
            (Call::Initialize { maze, .. }, _) => last_maze = Some(maze),
            (Call::Solve(task, _), Answer::Path { length, .. }) if !task.has_length(*length) => {
                return Some((index, Fault::WrongLength));
            }
            (Call::Search(search), Answer::Path { length, flags }) => {
                let task = search.on(last_maze.expect("a case has a maze before a search"));
                if is_judged && !task.has_length(*length) {
                    return Some((index, Fault::WrongLength));
                }
                if judged.contains(&Group::Flags) && !task.has_flags(flags) {
                    return Some((index, Fault::WrongFlags));
                }
                if judged.contains(&Group::Reachable) {
                    counts = task.counts();
                }
            }
            (Call::Reachable(k), Answer::Count(count))
                if is_judged && *count != counts.get(*k).map_or(0, |&right| right as i128) =>
            {
                return Some((index, Fault::WrongCount));
            }
            _ => {}
        }
    }
    None
}
