//! The checker, on solvers with known faults and with none.

mod contests;
mod faults;
mod library;
mod marks;
#[cfg(target_os = "linux")]
mod processes;
mod reports;

#[cfg(all(feature = "cli", unix))]
mod programs;
#[cfg(all(feature = "cli", unix))]
mod replays;
#[cfg(all(feature = "cli", unix))]
mod running;
#[cfg(all(feature = "cli", unix))]
mod strangers;
