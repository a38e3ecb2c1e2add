//! Comparing a solver's answers with the right ones.

use super::call::{Answer, Call, right_counts};
use crate::check::fault::Fault;
use crate::check::group::Group;
use crate::check::rules::Verdict;
use crate::maze::{Maze, Path};

pub fn judge(calls: &[Call], answers: &[Answer], judged: &[Group]) -> Verdict {
    let mut maze = None;
    let mut solved = Maze::default();
    let mut verdict = Verdict::Right;
    for (index, (call, answer)) in calls.iter().zip(answers).enumerate() {
        let wrong = |fault, part| Verdict::Wrong { call: index, fault, part };
        match (call, answer) {
            (Call::Initialize(given), _) => maze = Some(&given.maze),
            (Call::Search(search), Answer::Path { length, flags }) => {
                solved = search.solved(maze.expect("a case has a maze before a search"));
                let right = solved.path().map(Path::length);
                let length_is_right = *length == right.map(|right| right as i128);
                if !length_is_right && judged.contains(&call.part()) {
                    return wrong(Fault::WrongLength, call.part());
                }
                if judged.contains(&Group::Flags) && !search.flags(&solved, flags).are_right(right)
                {
                    if length_is_right {
                        return wrong(Fault::WrongFlags, Group::Flags);
                    }
                    verdict = Verdict::SetAside;
                }
            }
            (Call::Reachable(k), Answer::Count(count)) if judged.contains(&Group::Reachable) => {
                if *count != *right_counts(&mut solved).get(*k).unwrap_or(&0) as i128 {
                    return wrong(Fault::WrongCount, Group::Reachable);
                }
            }
            _ => {}
        }
    }
    verdict
}
