//! `powermaze generate`: one random maze or a set, as text, data, pictures or pages to print.
//!
//! `arguments` holds the command line. `destination` works out from it, once, where the mazes go and
//! in what form. `job` then refuses what could not be done, makes the mazes, and writes them.

mod arguments;
mod destination;
mod job;

pub use arguments::Generate;

use super::outcome::Outcome;
use crate::app::error::Result;
use job::Job;

impl Generate {
    pub fn run(mut self) -> Result<Outcome> {
        self.add_implied_flags();
        Job::new(&self)?.run()?;
        Ok(Outcome::Success)
    }
}
