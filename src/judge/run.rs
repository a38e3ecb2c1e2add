//! What came back from a list of calls.

use super::call::Answer;
use super::fault::{CallError, Fault};
use crate::grid::Position;

/// The most looks that are recorded in one run. A *look* is one reading of a room's walls. Without
/// a limit, a solver in an endless loop would fill the checker's memory.
pub const MOST_LOOKS: usize = 50_000;

/// What a solver did with a list of calls. It stops at the first call that fails.
#[derive(Default)]
pub struct Run {
    /// An answer for each call, or for those before the error.
    pub answers: Vec<Answer>,
    /// Why the next call got no answer.
    pub error: Option<CallError>,
    /// The fault that ended the process, which may have come after an earlier error.
    pub ended_by: Option<Fault>,
    /// For each call that was made, the rooms whose walls it read, if those were recorded.
    pub looks: Option<Vec<Vec<Position>>>,
    /// The solver's own time. Calls that are too short to measure are left out.
    pub time: std::time::Duration,
    /// Whether the solver was using the processor for nearly all of the call that ended the run. If
    /// so, a timeout is the solver's own fault, and not that of a busy machine.
    pub was_computing: bool,
}

impl Run {
    /// Records that this error ended the solver's process or thread. An earlier error is kept.
    pub fn ended(mut self, error: CallError) -> Run {
        self.ended_by = Some(error.fault);
        self.error.get_or_insert(error);
        self
    }
}
