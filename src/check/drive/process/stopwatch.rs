//! Timing a call so that a busy machine changes no verdict.

use std::time::{Duration, Instant};

use super::observe::Process;

/// The least time between two looks at the process. Most calls end before the first.
const STEP: Duration = Duration::from_millis(40);
/// A longer gap between two looks means that we were held up ourselves, and so perhaps was it.
const LONGEST_STEP: Duration = Duration::from_millis(150);

/// A process's own time: what it works, on all of its threads, and what it sleeps. Waiting for a core
/// does not count. Only Linux tells us that; elsewhere this is the wall clock.
pub(crate) struct Stopwatch {
    process: u32,
    counted: Duration,
    last_look: Instant,
    /// Its processor time at the last look.
    worked: Option<Duration>,
}

impl Stopwatch {
    pub fn start(process: u32) -> Stopwatch {
        Stopwatch {
            process,
            counted: Duration::ZERO,
            last_look: Instant::now(),
            worked: None,
        }
    }

    /// The time since the first look. What came before that is mostly the wait for our own threads.
    pub fn measured(&self) -> Duration {
        self.counted.saturating_sub(STEP)
    }

    pub fn read(&mut self) -> Duration {
        let passed = self.last_look.elapsed();
        if passed < STEP {
            return self.counted + passed;
        }
        self.last_look = Instant::now();
        let Some(activity) = Process::with_id(self.process).activity() else {
            self.counted += passed;
            return self.counted;
        };

        let worked = match self.worked.replace(activity.worked) {
            Some(before) => activity.worked.saturating_sub(before),
            None => STEP,
        };
        self.counted += if activity.is_asleep {
            worked.max(passed.min(LONGEST_STEP))
        } else {
            worked
        };
        self.counted
    }
}
