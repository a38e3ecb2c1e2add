//! How long the checker waits for an answer.
//!
//! The limits have two aims. A solver that is slow but right must pass, even on a busy machine. And a
//! solver that hangs on thousands of cases must not take all day to check. So there are three limits
//! for one call:
//!
//! | Limit | Used for | By default |
//! |---|---|---|
//! | [`Settings::limit`] | Every case, until the solver first runs out of time or memory | 10 s |
//! | [`Settings::limit_after_hang`] | Every case after that | 0.4 s for each 64 rooms |
//! | [`Settings::short_limit`] | Shrinking a failure, and experiments for a hint | 0.25 s, and more for a large search |
//!
//! Neither of the last two is ever longer than the first.
//!
//! These rules go with them:
//!
//! - A program's time is what it works and what it sleeps. On Linux, waiting for a core does not count
//!   (`process/stopwatch.rs`). A solver on a thread is timed by the wall clock.
//! - A new process gets the full limit for its first answer, since starting takes time (`child.rs`).
//! - One stall is no fault. A program that is late gets a second try in a fresh process, and fails
//!   only if it is late again (`engine/`).
//! - Once a search has run out of time or memory on a large maze, the rest of `scale` is not tried in
//!   that part, nor is any maze of a third of that size or more (`engine/`).
//!
//! No rule can help a solver that needs very nearly a limit. It may get different marks on two runs, or
//! on a faster machine.

use std::time::{Duration, Instant};

use super::settings::Settings;
use crate::judge::SMALL_ROOMS;
use crate::judge::call::{Call, most_rooms, tasks};

/// The full limit for one call, unless the user gives another. It lets any search pass that takes
/// polynomial time, since the cases are kept small enough for that.
pub const TIME_LIMIT: Duration = Duration::from_secs(10);

/// After a hang, a call gets this long for each [`SMALL_ROOMS`] rooms of its maze. A correct search of
/// so few rooms takes milliseconds.
const SMALL_MAZE_LIMIT: Duration = Duration::from_millis(400);

/// A short limit is a whole number of steps, and the full limit is this many. So a user who raises the
/// full limit for a slow solver raises the short ones too.
const STEPS_IN_FULL_LIMIT: u32 = 40;
/// A step is never shorter, even under a low full limit. A short pause of the machine, or of a garbage
/// collector, would otherwise look like a hang.
const SHORTEST_STEP: Duration = Duration::from_millis(200);
/// A search gets one more step for this many states. A *state* is a room with an amount of budget left,
/// and a correct search visits each at most once. Even a slow one in Python then has several times what
/// it needs.
const STATES_PER_STEP: usize = 10_000;

impl Settings {
    /// Whether the time for the whole check has run out.
    pub fn is_out_of_time(&self) -> bool {
        self.deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// The limit for each of these calls, for a solver that has hung before. It grows with the largest
    /// maze, so that one of 40×40 rooms gets the whole default limit again.
    pub fn limit_after_hang(&self, calls: &[Call]) -> Duration {
        let small_mazes = most_rooms(calls).div_ceil(SMALL_ROOMS).max(1);
        let limit = SMALL_MAZE_LIMIT.saturating_mul(small_mazes as u32);
        limit.min(self.limit)
    }

    /// The limit for each of these calls, in a run that shrinks a failure or looks for its cause. It
    /// grows with the largest search.
    pub fn short_limit(&self, calls: &[Call]) -> Duration {
        // A maze that is never searched must still be read, so its rooms count too.
        let states = tasks(calls)
            .map(|task| task.states())
            .fold(most_rooms(calls), usize::max);
        let steps = (1 + states / STATES_PER_STEP).min(STEPS_IN_FULL_LIMIT as usize);

        let step = (self.limit / STEPS_IN_FULL_LIMIT).max(SHORTEST_STEP);
        step.saturating_mul(steps as u32).min(self.limit)
    }
}
