//! Further tries of a solver that has failed, to shrink its case or to find the cause.

use std::time::Duration;

use super::driver::Driver;
use super::settings::Settings;
use crate::judge::call::most_rooms;
use crate::judge::{Call, Run};

/// The allowance of work is counted roughly in rooms searched, so that the result does not depend on
/// the machine. The limit on the solver's own time only stops one that is very slow.
const WORK: usize = 600_000;
const WORK_FOR_A_RUN: usize = 100;
pub const WORK_FOR_A_PROCESS: usize = WORK / 60;
const WORK_FOR_A_RUNAWAY: usize = WORK / 3;
const LONGEST: Duration = Duration::from_secs(15);

pub struct Prober<'a> {
    pub driver: &'a mut dyn Driver,
    pub settings: &'a Settings,
    /// Each try needs a fresh process, because the solver keeps state outside its objects.
    pub isolate: bool,
    pub work: usize,
    time: Duration,
}

impl<'a> Prober<'a> {
    pub fn new(driver: &'a mut dyn Driver, settings: &'a Settings, isolate: bool) -> Self {
        Prober {
            driver,
            settings,
            isolate,
            work: 0,
            time: Duration::ZERO,
        }
    }

    /// Gives it a whole allowance again.
    pub fn renew(&mut self) {
        self.work = 0;
        self.time = Duration::ZERO;
    }

    pub fn is_spent(&self) -> bool {
        self.work >= WORK || self.time > LONGEST || self.settings.is_out_of_time()
    }

    /// It gives `None` once the allowance is spent.
    pub fn run(&mut self, calls: &[Call]) -> Option<Run> {
        self.run_by(calls, |driver, limit| driver.run(calls, limit))
    }

    /// The same, for any way to make the calls.
    pub fn run_by(
        &mut self,
        calls: &[Call],
        run: impl FnOnce(&mut dyn Driver, Duration) -> Run,
    ) -> Option<Run> {
        if self.is_spent() {
            return None;
        } else if self.isolate {
            self.driver.restart();
        }
        let run = run(self.driver, self.settings.short_limit(calls));
        self.time += run.time;
        self.work += WORK_FOR_A_RUN + most_rooms(calls) + calls.len();
        self.work += match run.ended_by {
            // A second thread that never ends would only take another core.
            Some(fault) if fault.is_runaway() && !self.driver.can_kill() => WORK,
            Some(fault) if fault.is_runaway() => WORK_FOR_A_RUNAWAY,
            Some(_) => WORK_FOR_A_PROCESS,
            None => 0,
        };
        Some(run)
    }
}
