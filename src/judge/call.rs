//! What is asked of a solver, and what it answers.
//!
//! A *case* is a list of calls that starts with [`Call::New`]. After the types come the functions
//! that build cases, and then those that answer questions about a case.

use std::sync::Arc;

use super::task::Task;
use crate::contest::Rows;
use crate::grid::Position;
use crate::maze::Maze;

/// One request to a solver.
#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    /// Drop the solver, and make a fresh one.
    New,
    /// Give the solver a maze.
    Initialize {
        maze: Arc<Maze>,
        /// Rust code that builds the maze, for a report to show when the maze is too large to print.
        recipe: Option<Arc<str>>,
    },
    /// Search the latest maze.
    Search(SearchCall),
    /// Count the rooms at this length, with `num_reachable`.
    Reachable(usize),
    /// A contest's one call, and how the problem writes its grid.
    Solve(Task, Rows),
}

/// The arguments of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchCall {
    pub start: Position,
    pub end: Position,
    /// `None` is `path_search`, which is not the same call as a search with budget 0.
    pub power: Option<usize>,
}

/// Which of a solver's two search methods is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchMethod {
    /// `path_search`.
    Plain,
    /// `path_search_with_power`.
    WithPower,
}

/// One search among the calls of a case.
#[derive(Clone, Debug)]
pub struct CaseSearch {
    /// Its place in the list of calls.
    pub index: usize,
    pub call: SearchCall,
    /// The search together with its maze.
    pub task: Task,
}

/// What a solver gives back for one call.
///
/// The numbers are signed because a program may answer -1, which is wrong but worth showing.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The call returned, and has no result.
    Done,
    /// The result of a search.
    Path {
        /// `None` if the solver says that there is no path.
        length: Option<i128>,
        /// The rooms that were flagged when the search returned.
        flags: Vec<Position>,
    },
    /// The result of `num_reachable`.
    Count(i128),
}

impl Call {
    /// The call that gives a solver this maze, with no recipe.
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
    /// The call that asks for a task. A task with a budget needs `path_search_with_power`, so
    /// `method` decides only for a budget of 0.
    pub fn of(task: &Task, method: SearchMethod) -> SearchCall {
        let power = match (method, task.budget()) {
            (SearchMethod::Plain, 0) => None,
            (_, budget) => Some(budget),
        };
        SearchCall {
            start: task.start(),
            end: task.end(),
            power,
        }
    }

    /// The method that this call goes to.
    pub fn method(self) -> SearchMethod {
        match self.power {
            None => SearchMethod::Plain,
            Some(_) => SearchMethod::WithPower,
        }
    }

    /// The arguments as they are written in code, such as `0, 0, 2, 3, 1`.
    pub fn arguments(self) -> String {
        let SearchCall { start, end, power } = self;
        let power = power.map_or(String::new(), |power| format!(", {power}"));
        format!("{}, {}, {}, {}{power}", start.0, start.1, end.0, end.1)
    }

    /// The task that this call sets for a solver that holds `maze`.
    pub fn on(self, maze: &Arc<Maze>) -> Task {
        Task::new(maze.clone(), self.start, self.end, self.power.unwrap_or(0))
    }
}

/// The case in which a fresh solver does one search, and then gives the counts at these lengths.
pub fn one_search(
    task: &Task,
    method: SearchMethod,
    lengths: impl IntoIterator<Item = usize>,
) -> Vec<Call> {
    let mut calls = vec![
        Call::New,
        Call::Initialize {
            maze: task.maze().clone(),
            recipe: task.recipe.clone(),
        },
        Call::Search(SearchCall::of(task, method)),
    ];
    calls.extend(lengths.into_iter().map(Call::Reachable));
    calls
}

/// The case in which a fresh solution to a contest problem solves one task.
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

/// Turns rows of the digits 0 and 1 into the lists of numbers that a solution is given.
pub fn numbers(rows: &[String]) -> Vec<Vec<i32>> {
    rows.iter()
        .map(|row| row.chars().map(|cell| i32::from(cell == '1')).collect())
        .collect()
}

/// The answer of a contest's solution, which gives -1 for no path and has no flags.
pub fn contest_answer(number: i128) -> Answer {
    Answer::Path {
        length: if number == -1 { None } else { Some(number) },
        flags: Vec::new(),
    }
}

/// The lengths to ask `num_reachable` about: from 0 to that of the farthest room.
///
/// If there are more than `most` of them, it takes about `most`, evenly spaced. The last one is
/// always among them.
pub fn lengths_to_count(task: &Task, most: usize) -> Vec<usize> {
    let greatest = task.farthest();
    let spacing = (greatest + 1).div_ceil(most);
    (0..greatest).step_by(spacing).chain([greatest]).collect()
}

/// Like [`lengths_to_count`], and then the length just past the farthest room, whose count is 0.
pub fn lengths_and_beyond(task: &Task, most: usize) -> Vec<usize> {
    let mut lengths = lengths_to_count(task, most);
    lengths.push(task.farthest() + 1);
    lengths
}

/// Each maze that the calls give to the solver, in order.
pub fn mazes(calls: &[Call]) -> impl DoubleEndedIterator<Item = &Arc<Maze>> {
    calls.iter().filter_map(|call| match call {
        Call::Initialize { maze, .. } => Some(maze),
        Call::Solve(task, _) => Some(task.maze()),
        _ => None,
    })
}

/// Each search among the calls, in order.
fn searches(calls: &[Call]) -> impl DoubleEndedIterator<Item = CaseSearch> {
    (0..calls.len()).filter_map(|index| search_at(calls, index))
}

/// The call at `index`, if it is a search.
fn search_at(calls: &[Call], index: usize) -> Option<CaseSearch> {
    match &calls[index] {
        &Call::Search(call) => {
            // A search is of the latest maze that the solver was given.
            let maze = mazes(&calls[..index]).next_back()?;
            Some(CaseSearch {
                index,
                call,
                task: call.on(maze),
            })
        }
        Call::Solve(task, _) => Some(CaseSearch {
            index,
            call: SearchCall::of(task, SearchMethod::WithPower),
            task: task.clone(),
        }),
        _ => None,
    }
}

/// The last search among the calls, if there is one.
pub fn last_search(calls: &[Call]) -> Option<CaseSearch> {
    searches(calls).next_back()
}

/// The task of each search, in order.
pub fn tasks(calls: &[Call]) -> impl DoubleEndedIterator<Item = Task> {
    searches(calls).map(|search| search.task)
}

/// Each call, with the task of the latest search, once there has been one.
pub fn with_tasks(calls: &[Call]) -> impl Iterator<Item = (&Call, Option<Task>)> {
    let mut task = None;
    calls.iter().enumerate().map(move |(index, call)| {
        if let Some(search) = search_at(calls, index) {
            task = Some(search.task);
        }
        (call, task.clone())
    })
}

/// The number of rooms in the largest maze among the calls.
pub fn most_rooms(calls: &[Call]) -> usize {
    mazes(calls)
        .map(|maze| maze.grid().rooms())
        .max()
        .unwrap_or(0)
}

/// Whether the calls need more of a solver than one search of one maze.
pub fn reuses(calls: &[Call]) -> bool {
    let solvers = calls.iter().filter(|call| matches!(call, Call::New));
    let searches = calls.iter().filter(|call| matches!(call, Call::Search(_)));
    solvers.count() > 1 || mazes(calls).count() > 1 || searches.count() > 1
}

/// A length in words, where `None` is no path.
pub fn length_text(length: Option<impl ToString>) -> String {
    length.map_or("none".into(), |length| length.to_string())
}
