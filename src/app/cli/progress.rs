//! A progress bar on standard error, drawn only on a terminal and gone when the work is.

use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn bar(message: &'static str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}");
    ProgressBar::new(steps)
        .with_style(style.expect("the template is valid"))
        .with_message(message)
        .with_finish(ProgressFinish::AndClear)
}

/// For work of unknown length.
pub fn spinner(message: &'static str) -> ProgressBar {
    let spinner = ProgressBar::new_spinner()
        .with_message(message)
        .with_finish(ProgressFinish::AndClear);
    if !spinner.is_hidden() {
        let weak = spinner.downgrade();
        let turn = move || {
            while weak.upgrade().map(|spinner| spinner.tick()).is_some() {
                thread::sleep(Duration::from_millis(150));
            }
        };
        // If no thread can start, the spinner only stands still. Indicatif's own would panic.
        let _ = thread::Builder::new().spawn(turn);
    }
    spinner
}
