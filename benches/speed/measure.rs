//! Timing, and printing tables.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// The best time in seconds of seven runs, or of as many as start within four seconds.
pub fn best<T>(mut job: impl FnMut() -> T) -> f64 {
    let began = Instant::now();
    let mut best = f64::INFINITY;
    for _ in 0..7 {
        best = best.min(once(&mut job));
        if began.elapsed() > Duration::from_secs(4) {
            break;
        }
    }
    best
}

/// The best time in seconds of exactly so many runs.
pub fn best_of<T>(runs: usize, mut job: impl FnMut() -> T) -> f64 {
    (0..runs)
        .map(|_| once(&mut job))
        .fold(f64::INFINITY, f64::min)
}

/// The best times of two jobs that take turns, so that a slow spell of the machine hits both.
pub fn best_of_both<A, B>(first: impl FnMut() -> A, second: impl FnMut() -> B) -> (f64, f64) {
    take_turns(3, Duration::from_secs(2), first, second)
}

/// The same, with at least `rounds` turns each, and up to 15 while there is time.
pub fn take_turns<A, B>(
    rounds: usize,
    time: Duration,
    mut first: impl FnMut() -> A,
    mut second: impl FnMut() -> B,
) -> (f64, f64) {
    let began = Instant::now();
    let mut best = (f64::INFINITY, f64::INFINITY);
    for round in 1..=15 {
        best = (best.0.min(once(&mut first)), best.1.min(once(&mut second)));
        if round >= rounds && began.elapsed() > time {
            break;
        }
    }
    best
}

pub fn once<T>(job: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    let result = black_box(job());
    let seconds = started.elapsed().as_secs_f64();
    drop(result);
    seconds
}

pub fn time(seconds: f64) -> String {
    match seconds {
        ..1e-4 => format!("{:.2} µs", seconds * 1e6),
        ..0.1 => format!("{:.1} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

/// Starts a Markdown table.
pub fn table(headings: &[&str]) {
    println!(
        "\n| {} |\n|{}",
        headings.join(" | "),
        "---|".repeat(headings.len())
    );
}
