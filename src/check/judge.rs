//! Holding a solver's answers against the right ones.

use super::call::{Answer, Call, Search, right_counts};
use super::drive::Run;
use super::fault::Fault;
use super::flags::Flags;
use super::group::Group;
use super::protocol::length_text;
use crate::direction::Position;
use crate::maze::{Maze, Path};

pub(super) enum Verdict {
    Right,
    /// The flags are wrong, but so is the length, and that is another group's business.
    SetAside,
    Wrong(Finding),
}

/// The first thing that went wrong in some calls.
#[derive(Clone, Debug)]
pub(super) struct Finding {
    /// The calls up to the one that failed.
    pub calls: Vec<Call>,
    /// The answers so far. After a mishap, the last call has none.
    pub answers: Vec<Answer>,
    pub fault: Fault,
    /// The basic group that looks after this part of an answer.
    pub part: Group,
    pub expected: String,
    pub actual: String,
}

/// Judges the parts of the answers that the `judged` groups look after, and any mishap.
pub(super) fn judge(calls: &[Call], run: Run, judged: &[Group]) -> Verdict {
    let mut maze = None;
    let mut solved = Maze::default();
    let mut verdict = Verdict::Right;
    for (index, call) in calls.iter().enumerate() {
        let (part, expected) = match call {
            Call::New => (Group::Plain, "ok".into()),
            Call::Initialize(layout) => {
                maze = Some(&layout.maze);
                (Group::Plain, "ok".into())
            }
            Call::Search(search) => {
                solved = search.solved(maze.expect("a case has a maze before a search"));
                let part = if search.power.is_some() { Group::Power } else { Group::Plain };
                (part, length_text(solved.path().map(Path::length)))
            }
            Call::Reachable(k) => {
                (Group::Reachable, right_counts(&mut solved).get(*k).unwrap_or(&0).to_string())
            }
        };
        let wrong = |fault, part, expected, actual| {
            let answers = run.answers.iter().take(index + 1).cloned().collect();
            Verdict::Wrong(Finding {
                calls: calls[..=index].to_vec(),
                answers,
                fault,
                part,
                expected,
                actual,
            })
        };

        match (call, run.answers.get(index)) {
            (_, None) => {
                let mishap = run.mishap.as_ref().expect("only a mishap ends a run early");
                return wrong(mishap.fault, part, expected, mishap.what.clone());
            }
            (_, Some(Answer::Count(count)))
                if judged.contains(&part) && count.to_string() != expected =>
            {
                return wrong(Fault::WrongCount, part, expected, count.to_string());
            }
            (Call::Search(search), Some(Answer::Path { length, flags })) => {
                let length_is_right = length_text(*length) == expected;
                if !length_is_right && judged.contains(&part) {
                    return wrong(Fault::WrongLength, part, expected, length_text(*length));
                }
                let right = solved.path().map(Path::length);
                if judged.contains(&Group::Flags) && !search.flags(&solved, flags).are_right(right)
                {
                    if length_is_right {
                        return wrong(
                            Fault::WrongFlags,
                            Group::Flags,
                            expected_flags(&solved),
                            list(flags),
                        );
                    }
                    verdict = Verdict::SetAside;
                }
            }
            _ => {}
        }
    }
    verdict
}

impl Search {
    pub fn flags<'a>(self, maze: &'a Maze, rooms: &'a [Position]) -> Flags<'a> {
        Flags { maze, start: self.start, end: self.end, budget: self.budget(), rooms }
    }
}

fn expected_flags(solved: &Maze) -> String {
    match solved.path() {
        Some(_) if solved.path_is_unique() == Some(true) => list(&solved.flagged()),
        Some(_) => format!("{}, or on another shortest path", list(&solved.flagged())),
        None => "no flags, or only on the start".into(),
    }
}

fn list(rooms: &[Position]) -> String {
    const MOST: usize = 12;
    let shown: String = rooms.iter().take(MOST).map(|(row, col)| format!(" {row},{col}")).collect();
    match rooms.len() {
        0 => "no flags".into(),
        1..=MOST => format!("flags on{shown}"),
        all => format!("flags on{shown} and {} more", all - MOST),
    }
}
