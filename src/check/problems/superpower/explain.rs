//! A failure in words and pictures, and what a solver did in one search.

use super::reproduce::{Expected, listing, maze_name, reproduction};
use crate::check::call::{Answer, Call, mazes, searches};
use crate::check::fault::Fault;
use crate::check::group::Group;
use crate::check::report::{Explanation, LONGEST_DRAWN, Panel, length_text, rooms_text};
use crate::check::rules::{Finding, SolverName};
use crate::check::task::Task;
use crate::file::{Format, MazeFile};
use crate::grid::Position;
use crate::maze::{IMazeSolverWithPower, Maze};

pub fn explain(group: Group, finding: &Finding, solver: &SolverName) -> Explanation {
    let calls = &finding.calls;
    let task = searches(calls).next_back().map(|(_, _, task)| task);
    let expected = match (calls.last(), &task) {
        (Some(&Call::Reachable(k)), Some(task)) => {
            Expected::Count(task.counts().get(k).copied().unwrap_or(0))
        }
        (Some(Call::Search(_)), Some(task)) if finding.fault == Fault::WrongFlags => {
            Expected::Flags(right_flags(task))
        }
        (Some(Call::Search(_)), Some(task)) => Expected::Length(task.length()),
        _ => Expected::Done,
    };
    let is_drawn = mazes(calls).all(|maze| maze.rows().max(maze.columns()) <= LONGEST_DRAWN);
    Explanation {
        listing: listing(calls, solver.language),
        expected: expected_text(&expected, task.as_ref()),
        actual: actual_text(finding),
        panels: if is_drawn {
            panels(finding, task.as_ref())
        } else {
            Vec::new()
        },
        draws_path: is_drawn && matches!(calls.last(), Some(Call::Search(_))),
        starts_at_b: false,
        reproduction: reproduction(group, finding, &expected, solver),
    }
}

fn right_flags(task: &Task) -> Vec<Position> {
    let mut rooms: Vec<Position> = task
        .path()
        .into_iter()
        .flat_map(|path| path.rooms())
        .collect();
    rooms.sort_unstable();
    rooms
}

fn expected_text(expected: &Expected, task: Option<&Task>) -> String {
    match expected {
        Expected::Done => "ok".into(),
        Expected::Count(count) => count.to_string(),
        Expected::Length(length) => length_text(*length),
        Expected::Flags(rooms) if rooms.is_empty() => "no flags, or only on the start".into(),
        Expected::Flags(rooms) if task.is_some_and(has_ties) => {
            format!("{}, or on another shortest path", rooms_text(rooms))
        }
        Expected::Flags(rooms) => rooms_text(rooms),
    }
}

fn has_ties(task: &Task) -> bool {
    let (mut maze, start, end) = (Maze::clone(task.maze()), task.start(), task.end());
    maze.path_search_with_power(start.0, start.1, end.0, end.1, task.budget())
        .is_ok()
        && maze.path_is_unique() == Some(false)
}

fn actual_text(finding: &Finding) -> String {
    match finding.last_answer() {
        Some(Answer::Path { flags, .. }) if finding.fault == Fault::WrongFlags => rooms_text(flags),
        Some(Answer::Path { length, .. }) => length_text(*length),
        answer => answer.map(Answer::to_string).unwrap_or_default(),
    }
}

/// The last two mazes bare, and the right answer beside the solver's.
fn panels(finding: &Finding, task: Option<&Task>) -> Vec<Panel> {
    let mut panels = Vec::new();
    for (maze, number) in mazes(&finding.calls).zip(1..) {
        panels.push(Panel::maze(maze_name(&finding.calls, number), maze));
    }
    panels.drain(..panels.len().saturating_sub(2));
    match (finding.calls.last(), task) {
        (Some(Call::Reachable(_)), Some(task)) => panels.push(Panel::text(
            "each room's least length",
            lengths_picture(task),
        )),
        (Some(Call::Search(_)), Some(task)) => {
            panels.push(Panel::right_path(task, task.path()));
            if let Some(Answer::Path { flags, .. }) = finding.last_answer() {
                panels.push(Panel::flags(task.flags(flags)));
            }
        }
        _ => {}
    }
    panels
}

/// The `lines` format, with each room's least length in it.
fn lengths_picture(task: &Task) -> String {
    let file = MazeFile::from(Maze::clone(task.maze())).convert(Format::Lines);
    let text = file.map(|file| file.to_string()).unwrap_or_default();
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    for (line, lengths) in lines
        .iter_mut()
        .skip(1)
        .step_by(2)
        .zip(task.lengths().chunks(task.maze().columns()))
    {
        for (col, length) in lengths.iter().enumerate() {
            let length = length.map_or(String::new(), |length| length.to_string());
            line.replace_range(4 * col + 1..4 * col + 4, &format!("{length:^3}"));
        }
    }
    lines.join("\n")
}
