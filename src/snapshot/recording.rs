//! A program's answers, played back through the traits so that a snapshot can be taken of them.

use crate::check::{Attempt, CallError};
use crate::error::MazeError;
use crate::maze::{IMazeSolver, IMazeSolverWithPower, Maze};

/// Gives the answers of one attempt, whatever it is asked to search.
pub(crate) struct Recording<'a> {
    attempt: &'a Attempt,
    flagged: Maze,
}

impl<'a> Recording<'a> {
    pub fn of(attempt: &'a Attempt) -> Recording<'a> {
        Recording {
            attempt,
            flagged: attempt
                .task
                .flags(attempt.flags().unwrap_or_default())
                .on_maze(),
        }
    }
}

impl IMazeSolver for Recording<'_> {
    fn initialize(&mut self, _: Maze) {}

    fn maze(&self) -> &Maze {
        &self.flagged
    }

    fn path_search(
        &mut self,
        _: usize,
        _: usize,
        _: usize,
        _: usize,
    ) -> Result<Option<usize>, MazeError> {
        self.attempt
            .answer
            .as_ref()
            .map_err(error)?
            .length
            .map(whole)
            .transpose()
    }

    fn num_reachable(&mut self, k: usize) -> Result<usize, MazeError> {
        // The program was asked up to one past the farthest room, which stands for all beyond.
        let counts = &self.attempt.counts;
        let count = counts.get(k).or(counts.last()).ok_or(MazeError::NoSearch)?;
        whole(*count.as_ref().map_err(error)?)
    }
}

impl IMazeSolverWithPower for Recording<'_> {
    fn path_search_with_power(
        &mut self,
        start_row: usize,
        start_col: usize,
        end_row: usize,
        end_col: usize,
        _: usize,
    ) -> Result<Option<usize>, MazeError> {
        self.path_search(start_row, start_col, end_row, end_col)
    }
}

fn error(error: &CallError) -> MazeError {
    MazeError::Other(error.message.trim_start_matches("error: ").into())
}

fn whole(number: i128) -> Result<usize, MazeError> {
    usize::try_from(number).map_err(|_| MazeError::Other(format!("the answer was {number}")))
}
