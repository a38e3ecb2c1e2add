//! What is asked of a solver, and what it answers. A *case* is a list of calls that starts with `New`.

use std::sync::Arc;

use super::task::Task;
use crate::contest::Rows;
use crate::grid::Position;
use crate::maze::Maze;

#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    /// Drop the solver, and make a fresh one.
    New,
    Initialize {
        maze: Arc<Maze>,
        /// The Rust that builds the maze, if it is too large to paste.
        recipe: Option<Arc<str>>,
    },
    Search(SearchCall),
    Reachable(usize),
    /// A contest's one call, and how the problem writes its grid.
    Solve(Task, Rows),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchCall {
    pub start: Position,
    pub end: Position,
    /// `None` is `path_search`, which is not the same call as a search with budget 0.
    pub power: Option<usize>,
}

/// The numbers are signed because a program may answer -1, which is wrong but worth showing.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Done,
    Path {
        length: Option<i128>,
        flags: Vec<Position>,
    },
    Count(i128),
}

impl Call {
    pub fn initialize(maze: impl Into<Arc<Maze>>) -> Call {
        Call::Initialize {
            maze: maze.into(),
            recipe: None,
        }
    }

    /// The call as Rust code. Java and Python have the same arguments.
    pub fn in_rust(&self) -> String {
        match self {
            Call::New => "default()".into(),
            Call::Initialize { .. } => "initialize(maze)".into(),
            Call::Search(search @ SearchCall { power: None, .. }) => {
                format!("path_search({})", search.arguments())
            }
            Call::Search(search) => format!("path_search_with_power({})", search.arguments()),
            Call::Reachable(k) => format!("num_reachable({k})"),
            Call::Solve(task, _) => format!("shortest_path(grid, {})", task.budget()),
        }
    }
}

impl SearchCall {
    /// The search for a task. One with a budget is always `with_power`.
    pub fn of(task: &Task, with_power: bool) -> SearchCall {
        let power = (with_power || task.budget() > 0).then_some(task.budget());
        SearchCall {
            start: task.start(),
            end: task.end(),
            power,
        }
    }

    pub fn arguments(self) -> String {
        let SearchCall { start, end, power } = self;
        let power = power.map_or(String::new(), |power| format!(", {power}"));
        format!("{}, {}, {}, {}{power}", start.0, start.1, end.0, end.1)
    }

    pub fn on(self, maze: &Arc<Maze>) -> Task {
        Task::new(maze.clone(), self.start, self.end, self.power.unwrap_or(0))
    }
}

/// A fresh solver does one search, and then gives the counts at these lengths.
pub fn one_search(
    task: &Task,
    with_power: bool,
    lengths: impl IntoIterator<Item = usize>,
) -> Vec<Call> {
    let mut calls = vec![
        Call::New,
        Call::Initialize {
            maze: task.maze().clone(),
            recipe: task.recipe.clone(),
        },
        Call::Search(SearchCall::of(task, with_power)),
    ];
    calls.extend(lengths.into_iter().map(Call::Reachable));
    calls
}

/// A fresh solution to a contest problem solves one task.
pub fn solve(task: &Task, rows: Rows) -> Vec<Call> {
    vec![Call::New, Call::Solve(task.clone(), rows)]
}

/// A task's grid in a contest's own characters.
pub fn grid_rows(task: &Task, rows: Rows) -> Vec<String> {
    let mut lines = vec![String::new(); task.maze().rows()];
    for (cell, room) in task.maze().rooms() {
        lines[cell.0].push(match (rows, room.is_solid()) {
            (Rows::Numbers, true) => '1',
            (Rows::Numbers, false) => '0',
            _ if cell == task.start() => 'B',
            _ if cell == task.end() => 'E',
            (_, true) => '#',
            (_, false) => '.',
        });
    }
    lines
}

/// Rows of digits as the lists that a solution is given.
pub fn numbers(rows: &[String]) -> Vec<Vec<i32>> {
    let digits = |row: &String| row.chars().map(|cell| i32::from(cell == '1')).collect();
    rows.iter().map(digits).collect()
}

/// The answer of a contest's solution, which gives -1 for no path and has no flags.
pub fn contest_answer(number: i128) -> Answer {
    Answer::Path {
        length: (number != -1).then_some(number),
        flags: Vec::new(),
    }
}

/// Every length up to the greatest that has rooms, or an even sample of about `most`.
pub fn lengths_to_count(task: &Task, most: usize) -> Vec<usize> {
    let greatest = task.farthest();
    (0..greatest)
        .step_by((greatest + 1).div_ceil(most))
        .chain([greatest])
        .collect()
}

/// The same, and the first length that no room has.
pub fn lengths_and_beyond(task: &Task, most: usize) -> Vec<usize> {
    [lengths_to_count(task, most), vec![task.counts().len()]].concat()
}

pub fn mazes(calls: &[Call]) -> impl DoubleEndedIterator<Item = &Arc<Maze>> {
    calls.iter().filter_map(|call| match call {
        Call::Initialize { maze, .. } => Some(maze),
        Call::Solve(task, _) => Some(task.maze()),
        _ => None,
    })
}

/// Each search, with its index among the calls and the task that it sets.
pub fn searches(calls: &[Call]) -> impl DoubleEndedIterator<Item = (usize, SearchCall, Task)> {
    let numbered = calls.iter().enumerate();
    numbered.filter_map(|(index, call)| match call {
        Call::Search(search) => {
            let maze = mazes(&calls[..index]).next_back()?;
            Some((index, *search, search.on(maze)))
        }
        Call::Solve(task, _) => Some((index, SearchCall::of(task, true), task.clone())),
        _ => None,
    })
}

/// Each call, with the task of the latest search, once there has been one.
pub fn with_tasks(calls: &[Call]) -> impl Iterator<Item = (&Call, Option<Task>)> {
    let mut searches = searches(calls).peekable();
    let mut task = None;
    calls.iter().enumerate().map(move |(index, call)| {
        if let Some((.., next)) = searches.next_if(|&(at, ..)| at == index) {
            task = Some(next);
        }
        (call, task.clone())
    })
}

/// The rooms of the largest maze.
pub fn most_rooms(calls: &[Call]) -> usize {
    mazes(calls)
        .map(|maze| maze.grid().rooms())
        .max()
        .unwrap_or(0)
}

/// Whether the calls need more of a solver than one search of one maze.
pub fn reuses(calls: &[Call]) -> bool {
    let several = |is_one: fn(&Call) -> bool| calls.iter().filter(|call| is_one(call)).count() > 1;
    several(|call| matches!(call, Call::New))
        || mazes(calls).count() > 1
        || several(|call| matches!(call, Call::Search(_)))
}

/// A length in words, where `None` is no path.
pub fn length_text(length: Option<impl ToString>) -> String {
    length.map_or("none".into(), |length| length.to_string())
}
