//! A failure in words and pictures.

use super::call::{Answer, Call, mazes, right_counts, searches};
use super::protocol::length_text;
use super::reproduce::Wording;
use crate::check::fault::Fault;
use crate::check::group::Group;
use crate::check::report::Explanation;
use crate::check::rules::{Finding, SolverName};
use crate::direction::Position;
use crate::file::{Format, MazeFile};
use crate::maze::{Maze, Path};
use crate::render::Style;

/// The longest side of a maze that a report draws.
const LONGEST_DRAWN: usize = 20;

pub fn explain(group: Group, finding: &Finding<Call>, solver: &SolverName) -> Explanation {
    let calls = &finding.calls;
    let wording = Wording { language: solver.language, solver: solver.name.clone() };
    let maze = mazes(calls).next_back().cloned();
    let is_drawn =
        maze.is_some() && mazes(calls).all(|maze| maze.rows().max(maze.columns()) <= LONGEST_DRAWN);
    let expected = expected(finding);
    Explanation {
        listing: wording.listing(calls),
        requests: calls.iter().map(Call::to_string).collect(),
        actual: actual(finding),
        pictures: if is_drawn { pictures(finding) } else { Vec::new() },
        legend: matches!(calls.last(), Some(Call::Search(_)))
            .then_some("S start, E end, * path, X crossed wall"),
        reproduction: wording.reproduction(group, finding, &expected),
        expected,
        maze,
    }
}

fn expected(finding: &Finding<Call>) -> String {
    let solved = searches(&finding.calls).next_back().map(|(search, maze)| search.solved(maze));
    match (finding.calls.last(), solved) {
        (Some(Call::Reachable(k)), Some(mut solved)) => {
            right_counts(&mut solved).get(*k).unwrap_or(&0).to_string()
        }
        (Some(Call::Search(_)), Some(solved)) if finding.fault == Fault::WrongFlags => {
            expected_flags(&solved)
        }
        (Some(Call::Search(_)), Some(solved)) => length_text(solved.path().map(Path::length)),
        _ => "ok".into(),
    }
}

fn actual(finding: &Finding<Call>) -> String {
    match (&finding.error, finding.last_answer()) {
        (Some(error), _) => error.message.clone(),
        (_, Some(Answer::Path { flags, .. })) if finding.fault == Fault::WrongFlags => list(flags),
        (_, Some(Answer::Path { length, .. })) => length_text(*length),
        (_, answer) => answer.map(Answer::to_string).unwrap_or_default(),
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

/// The earlier mazes bare, and the last with the right answer beside the solver's.
fn pictures(finding: &Finding<Call>) -> Vec<(String, String)> {
    let Finding { calls, answers, .. } = finding;
    let count = mazes(calls).count();
    let name = |number| if count > 1 { format!("maze {number}") } else { "the maze".into() };
    let bare =
        |(maze, number): (&Maze, usize)| (name(number), maze.picture(Style::Plain).to_string());
    let mut pictures: Vec<_> = mazes(calls).zip(1..).map(bare).collect();
    pictures.drain(..count.saturating_sub(2));

    if let (Some(Call::Search(_) | Call::Reachable(_)), Some((search, maze))) =
        (calls.last(), searches(calls).next_back())
    {
        let mut solved = search.solved(maze);
        if let Some(Call::Reachable(_)) = calls.last() {
            pictures.push(("each room's least length".into(), lengths_picture(&mut solved)));
        } else {
            let title = if solved.path().is_some() { "a right path" } else { "right: no path" };
            pictures.push((title.into(), solved.picture(Style::Plain).to_string()));
        }
        if let Some(Answer::Path { flags, .. }) = answers.get(calls.len() - 1) {
            pictures.push(("your flags".into(), search.flags(maze, flags).picture_without_ends()));
        }
    }
    pictures
}

/// The `lines` format, with each room's least length in it.
fn lengths_picture(solved: &mut Maze) -> String {
    let file = MazeFile::from(solved.clone()).convert(Format::Lines);
    let text = file.map(|file| file.to_string()).unwrap_or_default();
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let columns = solved.columns();
    if let Ok(reach) = solved.reach() {
        for (row, line) in lines.iter_mut().skip(1).step_by(2).enumerate() {
            for col in 0..columns {
                let length =
                    reach.length(row, col).map_or(String::new(), |length| length.to_string());
                line.replace_range(4 * col + 1..4 * col + 4, &format!("{length:^3}"));
            }
        }
    }
    lines.join("\n")
}
