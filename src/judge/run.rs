//! What came back from a list of calls.

use super::call::Answer;
use super::fault::{CallError, Fault};
use crate::grid::Position;

/// The most looks that are recorded in one run. A *look* is one reading of a room's walls.
pub const MOST_LOOKS: usize = 50_000;

/// An answer for each call, or for those before the error.
#[derive(Default)]
pub struct Run {
    pub answers: Vec<Answer>,
    pub error: Option<CallError>,
    /// The fault that ended the process, which may have come after an earlier error.
    pub ended_by: Option<Fault>,
    /// For each call that was made, the rooms whose walls it read, if those were recorded.
    pub looks: Option<Vec<Vec<Position>>>,
    /// The solver's own time. Calls that are too short to measure are left out.
    pub time: std::time::Duration,
    /// The solver computed for nearly all of the call that ended the run. If that call was late, then,
    /// no busy or stalled machine was the cause.
    pub was_computing: bool,
}

impl Run {
    /// The run, after this error has ended the solver's process or thread.
    pub fn ended(mut self, error: CallError) -> Run {
        self.ended_by = Some(error.fault);
        self.error.get_or_insert(error);
        self
    }
}
