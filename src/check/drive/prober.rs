//! Extra runs of a solver that has failed, to shrink its case or to find the cause.
//!
//! These could go on for ever, so they have an allowance. It is counted in *work*, where one unit is
//! roughly one room searched. Counting time would give a fast machine more runs than a slow one, and so
//! a different report for the same solver.

use std::time::Duration;

use super::driver::Driver;
use super::settings::Settings;
use crate::judge::call::most_rooms;
use crate::judge::{Call, Fault, Run};

/// The whole allowance. It pays for about 5,000 runs on tiny mazes.
const ALLOWANCE: usize = 600_000;
/// What any run costs, however small its maze.
const WORK_FOR_A_RUN: usize = 100;
/// What it costs to start a new process. That is slow, so the allowance pays for only 60.
pub const WORK_FOR_A_PROCESS: usize = ALLOWANCE / 60;
/// What it costs when the solver runs out of time, memory or stack. The allowance pays for 3.
const WORK_FOR_A_RUNAWAY: usize = ALLOWANCE / 3;
/// The runs also stop once the solver has used this much time. Only a very slow solver gets so far.
const MOST_SOLVER_TIME: Duration = Duration::from_secs(15);

/// Runs a solver with short time limits, until the allowance is spent.
pub struct Prober<'a> {
    pub driver: &'a mut dyn Driver,
    pub settings: &'a Settings,
    /// Whether each run needs a fresh process, because the solver keeps state outside its objects.
    pub isolate: bool,
    /// How much of the allowance is spent.
    pub work: usize,
    /// The solver's own time in the runs so far.
    time: Duration,
}

impl<'a> Prober<'a> {
    /// A prober with its whole allowance, whose runs share a process.
    pub fn new(driver: &'a mut dyn Driver, settings: &'a Settings) -> Self {
        Prober {
            driver,
            settings,
            isolate: false,
            work: 0,
            time: Duration::ZERO,
        }
    }

    /// Gives it a whole allowance again.
    pub fn renew(&mut self) {
        self.work = 0;
        self.time = Duration::ZERO;
    }

    /// Whether no more runs may be made.
    pub fn is_spent(&self) -> bool {
        self.work >= ALLOWANCE || self.time > MOST_SOLVER_TIME || self.settings.is_out_of_time()
    }

    /// Makes the calls, or gives `None` if the allowance is spent.
    pub fn run(&mut self, calls: &[Call]) -> Option<Run> {
        self.run_by(calls, |driver, limit| driver.run(calls, limit))
    }

    /// The same, but `make_calls` makes them. It gets the driver, and the time limit for each call.
    pub fn run_by(
        &mut self,
        calls: &[Call],
        make_calls: impl FnOnce(&mut dyn Driver, Duration) -> Run,
    ) -> Option<Run> {
        if self.is_spent() {
            return None;
        }
        if self.isolate {
            self.driver.restart();
        }

        let run = make_calls(self.driver, self.settings.short_limit(calls));
        self.time += run.time;
        self.work += WORK_FOR_A_RUN + most_rooms(calls) + calls.len();
        if let Some(fault) = run.ended_by {
            self.work += self.work_for_ending(fault);
        }
        Some(run)
    }

    /// What it costs when this fault ends the solver's process or thread.
    fn work_for_ending(&self, fault: Fault) -> usize {
        if !fault.is_runaway() {
            WORK_FOR_A_PROCESS
        } else if self.driver.can_kill() {
            WORK_FOR_A_RUNAWAY
        } else {
            // The thread is still running. A second one like it would only take another core.
            ALLOWANCE
        }
    }
}
