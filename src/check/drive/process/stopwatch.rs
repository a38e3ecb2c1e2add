//! Timing a call so that a busy machine changes no verdict.
//!
//! When a whole class is graded at once, a solver may spend most of a call waiting for a core. That is not
//! its fault, so the wall clock would be unfair. But processor time alone would never stop a solver that
//! sleeps for ever, as in a deadlock. So we take *samples* of the process, and add up the time between
//! them like this:
//!
//! | At a sample, the process is | We add |
//! |---|---|
//! | Running, or waiting for a core | The processor time that it has used, on all of its threads |
//! | Asleep | The time that has passed, or its processor time if that is more |
//!
//! Only Linux tells us these things. On other systems the stopwatch follows the wall clock.

use std::time::{Duration, Instant};

use super::observe::Process;

/// The least time between two samples. A sample reads several files, but most calls end before the first.
const SAMPLE_INTERVAL: Duration = Duration::from_millis(40);
/// The most sleep that one sample can add. A longer gap between samples means that the checker itself
/// was held up, and so perhaps the solver was too.
const LONGEST_SLEEP: Duration = Duration::from_millis(150);
/// A process that has a core to itself works for at least this share of the time that passes.
const SHARE_OF_A_FREE_CORE: f64 = 0.8;

/// Measures a process's own time in one call: what it works, and what it sleeps.
pub(crate) struct Stopwatch {
    process_id: u32,
    started: Instant,
    /// The process's own time, up to the last sample.
    counted: Duration,
    /// How much of `counted` was processor time.
    computed: Duration,
    last_sample: Instant,
    /// All the processor time that the process had used by the last sample, in earlier calls too.
    worked_by_last_sample: Option<Duration>,
}

impl Stopwatch {
    /// Starts timing the process with this id.
    pub fn start(process_id: u32) -> Stopwatch {
        Stopwatch {
            process_id,
            started: Instant::now(),
            counted: Duration::ZERO,
            computed: Duration::ZERO,
            last_sample: Instant::now(),
            worked_by_last_sample: None,
        }
    }

    /// The process's own time from the first sample to the last, which is zero for a quick call. The
    /// time before the first is left out, since it is mostly the wait for the checker's own threads.
    pub fn measured(&self) -> Duration {
        self.counted.saturating_sub(SAMPLE_INTERVAL)
    }

    /// Whether the process has been working all along, and has neither slept nor waited for a core.
    pub fn was_computing(&self) -> bool {
        self.computed >= self.started.elapsed().mul_f64(SHARE_OF_A_FREE_CORE)
    }

    /// The process's own time so far. This takes a sample if one is due, so it must be called often.
    pub fn read(&mut self) -> Duration {
        let passed = self.last_sample.elapsed();
        if passed < SAMPLE_INTERVAL {
            return self.counted + passed;
        }

        self.last_sample = Instant::now();
        let own_time = self.sample(passed);
        self.counted += own_time;
        self.counted
    }

    /// Takes a sample, and gives the process's own share of the time that has `passed` since the last.
    fn sample(&mut self, passed: Duration) -> Duration {
        let Some(activity) = Process::with_id(self.process_id).activity() else {
            return passed;
        };

        let worked = match self.worked_by_last_sample.replace(activity.worked) {
            Some(before) => activity.worked.saturating_sub(before),
            // The first sample has nothing to compare with, so we take it that the process worked.
            None => SAMPLE_INTERVAL,
        };
        self.computed += worked;

        if activity.is_asleep {
            worked.max(passed.min(LONGEST_SLEEP))
        } else {
            worked
        }
    }
}
