//! A progress bar on standard error, drawn only on a terminal and gone when the work is.

use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};

/// Often enough for a spinner to look alive, and seldom enough to cost nothing.
const TICK: Duration = Duration::from_millis(150);

/// A bar for work with a known number of steps.
pub fn bar(message: &'static str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}");
    ProgressBar::new(steps)
        .with_style(style.expect("the template is valid"))
        .with_message(message)
        .with_finish(ProgressFinish::AndClear)
}

/// A spinner for work of unknown length. It turns by itself until it is dropped.
pub fn spinner(message: &'static str) -> ProgressBar {
    let spinner = ProgressBar::new_spinner()
        .with_message(message)
        .with_finish(ProgressFinish::AndClear);

    if !spinner.is_hidden() {
        let weak = spinner.downgrade();
        // If no thread can start, ours only stands still. Indicatif's own ticker would panic.
        let _ = thread::Builder::new().spawn(move || turn_until_dropped(&weak));
    }
    spinner
}

fn turn_until_dropped(weak: &WeakProgressBar) {
    while let Some(spinner) = weak.upgrade() {
        spinner.tick();
        // Holding it while asleep would keep it on the screen after its owner has dropped it.
        drop(spinner);
        thread::sleep(TICK);
    }
}
