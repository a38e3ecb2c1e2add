//! The command. The tests that start shell scripts or send signals need Unix.

#[cfg(unix)]
mod class;
mod cli;
#[cfg(unix)]
mod marks;
#[cfg(unix)]
mod save;
mod starter;
#[cfg(unix)]
mod submission;
