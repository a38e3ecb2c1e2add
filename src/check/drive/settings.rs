//! What a running check needs to know.

use std::time::{Duration, Instant};

use crate::check::report::{Group, Language};

/// The settings that the engine and the hints read. `Checker` makes them from its own.
pub struct Settings {
    /// The full time limit for one call. `time_limits.rs` works out the shorter ones from it.
    pub limit: Duration,
    /// When the whole check must end, if it has a total time limit.
    pub deadline: Option<Instant>,
    /// The language in which a report writes calls and tests.
    pub language: Language,
    /// The name of the solver's type, for those tests.
    pub solver: String,
    /// Whether each failure is run once more, to record its replay.
    pub record_looks: bool,
    /// The one part of the assignment that the solver attempts, if not both.
    pub part: Option<usize>,
    /// Called as each group starts, to show progress.
    pub progress: Option<fn(Group)>,
}
