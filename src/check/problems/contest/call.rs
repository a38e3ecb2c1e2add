//! What is asked of a contest solution, and what it answers.

use std::fmt;
use std::sync::Arc;

use crate::check::drive::{Factory, Request};
use crate::check::task::Task;
use crate::contest::Contest;

#[derive(Clone, PartialEq)]
pub enum Call {
    /// Make a fresh solution object.
    New,
    /// With the grid in the problem's own characters.
    Solve { task: Task, rows: Arc<[String]> },
}

#[derive(Clone, Copy)]
pub enum Answer {
    Done,
    /// `None` stands for -1.
    Length(Option<i128>),
}

/// A fresh solution solves one task.
pub fn solve(contest: &Contest, task: &Task) -> Vec<Call> {
    let [floor, wall, start, end] = contest.cells();
    let maze = task.maze();
    let cell = |room| match room {
        _ if room == task.start() => start,
        _ if room == task.end() => end,
        (row, col) if maze.room(row, col).is_ok_and(|room| room.is_solid()) => wall,
        _ => floor,
    };
    let rows =
        (0..maze.rows()).map(|row| (0..maze.columns()).map(|col| cell((row, col))).collect());
    vec![
        Call::New,
        Call::Solve {
            task: task.clone(),
            rows: rows.collect(),
        },
    ]
}

pub fn tasks(calls: &[Call]) -> impl DoubleEndedIterator<Item = &Task> {
    calls.iter().filter_map(|call| match call {
        Call::Solve { task, .. } => Some(task),
        Call::New => None,
    })
}

/// Makes a solver of a Rust function, which gets the rows and the budget.
pub fn factory(function: impl Fn(&[String], i32) -> i32 + Send + Sync + 'static) -> Factory<Call> {
    let function = Arc::new(function);
    Arc::new(move || {
        let function = function.clone();
        Box::new(move |call, _| {
            Ok(match call {
                Call::New => Answer::Done,
                Call::Solve { task, rows } => length(function(rows, task.budget() as i32).into()),
            })
        })
    })
}

fn length(number: i128) -> Answer {
    Answer::Length((number != -1).then_some(number))
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Call::New => f.write_str("new"),
            Call::Solve { task, rows } => write!(
                f,
                "solve {} {} {}\n{}",
                rows.len(),
                task.maze().columns(),
                task.budget(),
                rows.join("\n")
            ),
        }
    }
}

impl Request for Call {
    type Answer = Answer;
    const NEW: Call = Call::New;

    fn read_answer(&self, text: &str) -> Option<Answer> {
        match self {
            Call::New => (text == "ok").then_some(Answer::Done),
            Call::Solve { .. } => text.parse().ok().map(length),
        }
    }
}
