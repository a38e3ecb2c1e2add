//! What a running check needs to know, and how long it waits for an answer.

use std::time::{Duration, Instant};

use crate::check::report::{Group, Language};
use crate::judge::SMALL_ROOMS;
use crate::judge::call::{Call, most_rooms, searches};

/// What one call gets, unless the user says otherwise.
pub const TIME_LIMIT: Duration = Duration::from_secs(10);
/// A short limit is one of these shares of the full one, and one more for so many pairs of a room and
/// a number of superpowers.
const SHARES: u32 = 40;
const STATES_FOR_A_SHARE: usize = 10_000;
/// After a hang, a call gets this long for each `SMALL_ROOMS` rooms of its maze.
const SMALL_MAZE_LIMIT: Duration = Duration::from_millis(400);

pub struct Settings {
    /// For one call.
    pub limit: Duration,
    /// For the whole check.
    pub deadline: Option<Instant>,
    /// How a report writes calls, and what its tests call the solver's type.
    pub language: Language,
    pub solver: String,
    pub record_looks: bool,
    /// The one part of the assignment that the solver attempts, if not both.
    pub part: Option<usize>,
    /// Hears of each group as it starts.
    pub progress: Option<fn(Group)>,
}

impl Settings {
    pub fn is_out_of_time(&self) -> bool {
        self.deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// The limit for a solver that has been late before. It grows with the maze, and is hundreds of
    /// times what a sound search needs. A maze of 40×40 rooms gets the whole default limit again.
    pub fn limit_after_hang(&self, calls: &[Call]) -> Duration {
        let small_mazes = most_rooms(calls).div_ceil(SMALL_ROOMS).max(1);
        let limit = SMALL_MAZE_LIMIT.saturating_mul(small_mazes as u32);
        limit.min(self.limit)
    }

    /// The limit for a try that shrinks a failure or looks for its cause. It grows with the work of a sound search,
    /// and leaves a slow one in Python several times what it needs.
    pub fn short_limit(&self, calls: &[Call]) -> Duration {
        let states = searches(calls)
            .map(|(.., task)| task.states())
            .fold(most_rooms(calls), usize::max);
        let shares = 1 + states / STATES_FOR_A_SHARE;
        let share = (self.limit / SHARES).max(Duration::from_millis(200));
        share
            .saturating_mul(shares.min(SHARES as usize) as u32)
            .min(self.limit)
    }
}
