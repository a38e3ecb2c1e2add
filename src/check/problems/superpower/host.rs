//! Turning calls into method calls on a Rust solver.

use std::sync::Arc;

use super::call::{Answer, Call, Search};
use crate::check::drive::Factory;
use crate::error::MazeError;
use crate::maze::{IMazeSolver, IMazeSolverWithPower, Maze, Watch};

pub fn factory<S: IMazeSolverWithPower + 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
) -> Factory<Call> {
    Arc::new(move || {
        let mut solver = make();
        Box::new(move |call, watch| match *call {
            Call::Search(Search {
                start,
                end,
                power: Some(power),
            }) => {
                let length =
                    solver.path_search_with_power(start.0, start.1, end.0, end.1, power)?;
                Ok(path_answer(length, solver.maze()))
            }
            _ => ask_plain(&mut solver, call, watch),
        })
    })
}

pub fn plain_factory<S: IMazeSolver + 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
) -> Factory<Call> {
    Arc::new(move || {
        let mut solver = make();
        Box::new(move |call, watch| ask_plain(&mut solver, call, watch))
    })
}

fn ask_plain(
    solver: &mut dyn IMazeSolver,
    call: &Call,
    watch: &Arc<Watch>,
) -> Result<Answer, MazeError> {
    match *call {
        Call::New => Ok(Answer::Done),
        Call::Initialize { ref maze, .. } => {
            solver.initialize(Maze::clone(maze).watched(watch.clone()));
            Ok(Answer::Done)
        }
        Call::Search(Search {
            start,
            end,
            power: None,
        }) => {
            let length = solver.path_search(start.0, start.1, end.0, end.1)?;
            Ok(path_answer(length, solver.maze()))
        }
        Call::Search(_) => Err(MazeError::Other(
            "this solver has no superpowers, so check it without them".into(),
        )),
        Call::Reachable(k) => Ok(Answer::Count(solver.num_reachable(k)? as i128)),
    }
}

fn path_answer(length: Option<usize>, maze: &Maze) -> Answer {
    Answer::Path {
        length: length.map(|length| length as i128),
        flags: maze.flagged(),
    }
}
