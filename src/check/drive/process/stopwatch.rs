//! Timing a call so that a busy machine changes no verdict.

use std::time::{Duration, Instant};

/// However busy the machine is, the time shown is at least this share of the wall clock's.
const LEAST_SHARE: u32 = 4;
/// Linux counts processor time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

/// Wall-clock time, without the time that a working process had to wait for a core. Only Linux tells
/// us that; elsewhere it is the wall clock.
pub(crate) struct Stopwatch {
    process: u32,
    started: Instant,
    counted: Duration,
    /// The last reading, and the processor time then. Most calls end before the first.
    last: (Instant, Option<Duration>),
}

impl Stopwatch {
    pub fn start(process: u32) -> Stopwatch {
        let started = Instant::now();
        Stopwatch {
            process,
            started,
            counted: Duration::ZERO,
            last: (started, None),
        }
    }

    pub fn read(&mut self) -> Duration {
        let (then, worked_then) = self.last;
        let passed = then.elapsed();
        if passed >= 4 * TICK {
            let worked = processor_time(self.process);
            // A process that did no work was asleep or stuck, and all of that time counts.
            self.counted += match (worked, worked_then) {
                (Some(now), Some(then)) if now > then => passed.min(now - then),
                _ => passed,
            };
            self.last = (Instant::now(), worked);
        }
        self.counted.max(self.started.elapsed() / LEAST_SHARE)
    }
}

fn processor_time(process: u32) -> Option<Duration> {
    let status = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    // After the name in brackets, the 12th and 13th fields are the ticks in user and in system code.
    let (_, fields) = status.rsplit_once(')')?;
    let ticks = fields.split_whitespace().skip(11).take(2);
    let ticks: Option<u32> = ticks.map(|field| field.parse::<u32>().ok()).sum();
    Some(TICK * ticks?)
}
