//! A progress bar on standard error, drawn only on a terminal and gone when the work is.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn bar(message: &'static str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}");
    ProgressBar::new(steps)
        .with_style(style.expect("the template is valid"))
        .with_message(message)
        .with_finish(ProgressFinish::AndClear)
}
