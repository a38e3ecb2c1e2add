//! Timing a call so that a busy machine changes no verdict.

use std::time::{Duration, Instant};

use super::observe::Process;

/// The least time between two looks at the process. Most calls end before the first.
const STEP: Duration = Duration::from_millis(40);
/// A longer gap between two looks means that we were held up ourselves, and so perhaps was it.
const LONGEST_STEP: Duration = Duration::from_millis(150);
/// A process that has a core to itself works for at least this share of the time that passes.
const SHARE_OF_A_FREE_CORE: f64 = 0.8;

/// A process's own time: what it works, on all of its threads, and what it sleeps. Waiting for a core
/// does not count. Only Linux tells us that; elsewhere this is the wall clock.
pub(crate) struct Stopwatch {
    process: u32,
    started: Instant,
    counted: Duration,
    /// The part of `counted` that is known to be work.
    computed: Duration,
    last_look: Instant,
    /// Its processor time at the last look.
    worked: Option<Duration>,
}

impl Stopwatch {
    pub fn start(process: u32) -> Stopwatch {
        Stopwatch {
            process,
            started: Instant::now(),
            counted: Duration::ZERO,
            computed: Duration::ZERO,
            last_look: Instant::now(),
            worked: None,
        }
    }

    /// The time since the first look. What came before that is mostly the wait for our own threads.
    pub fn measured(&self) -> Duration {
        self.counted.saturating_sub(STEP)
    }

    /// Whether the process has been working all along, and has neither slept nor waited for a core.
    pub fn was_computing(&self) -> bool {
        self.computed >= self.started.elapsed().mul_f64(SHARE_OF_A_FREE_CORE)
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
        self.computed += worked;
        self.counted += if activity.is_asleep {
            worked.max(passed.min(LONGEST_STEP))
        } else {
            worked
        };
        self.counted
    }
}
