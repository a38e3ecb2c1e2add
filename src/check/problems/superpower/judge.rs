//! Comparing a solver's answers with the right ones.

use super::call::{Answer, Call};
use crate::check::fault::Fault;
use crate::check::group::Group;
use crate::check::rules::Mistake;

pub fn judge(calls: &[Call], answers: &[Answer], judged: &[Group]) -> Option<Mistake> {
    let mut last_maze = None;
    let mut counts = Vec::new();
    for (index, (call, answer)) in calls.iter().zip(answers).enumerate() {
        let mistake = |fault, part| {
            Some(Mistake {
                call: index,
                fault,
                part,
            })
        };
        match (call, answer) {
            (Call::Initialize { maze, .. }, _) => last_maze = Some(maze),
            (Call::Search(search), Answer::Path { length, flags }) => {
                let task = search.on(last_maze.expect("a case has a maze before a search"));
                if judged.contains(&call.part()) && !task.has_length(*length) {
                    return mistake(Fault::WrongLength, call.part());
                }
                if judged.contains(&Group::Flags) && !task.has_flags(flags) {
                    return mistake(Fault::WrongFlags, Group::Flags);
                }
                if judged.contains(&Group::Reachable) {
                    counts = task.counts();
                }
            }
            (Call::Reachable(k), Answer::Count(count)) => {
                let right = counts.get(*k).map_or(0, |&right| right as i128);
                if judged.contains(&Group::Reachable) && *count != right {
                    return mistake(Fault::WrongCount, Group::Reachable);
                }
            }
            _ => {}
        }
    }
    None
}
