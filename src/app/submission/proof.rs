//! Proving the set-up: showing that a correct solver passes on this machine.
//!
//! Our own solver is built and run with the same tools, framework and limits as the students'. If it
//! fails, their failures would mean nothing, so the command stops with the cause. This is done before
//! anyone is marked, and again after a failure that may not be the student's.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::builder::{Built, SubmissionBuilder};
use super::tool;
use crate::app::error::{CommandError, Result};
use crate::app::system::parallel::{cores, in_parallel};
use crate::check::{Checker, Failure, Fault, Group, Language};
use crate::judge::panics::lock;

impl SubmissionBuilder {
    /// Proves the set-up for each language that these submissions use. Gives notes to show once.
    pub fn prove_setup(&self, submissions: &[PathBuf], checker: &Checker) -> Result<Vec<String>> {
        let found = submissions.iter().filter_map(|path| self.language_of(path));
        let languages = Vec::from_iter(BTreeSet::from_iter(found));

        // A toolchain's first build is slow, so the builds run side by side.
        let builds = in_parallel(&languages, cores(), |&language| {
            self.build_correct_solver(language)
        });

        // The runs have a time limit, so they go one at a time.
        for built in builds {
            self.run_correct_solver(&built?, Group::Plain, checker)?;
        }
        Ok(self.unenforced_limits(&languages))
    }

    /// Fails, with the cause, unless our own solver in this language passes this group now.
    pub(super) fn prove(&self, language: Language, group: Group, checker: &Checker) -> Result<()> {
        let built = self.build_correct_solver(language)?;
        self.run_correct_solver(&built, group, checker)
    }

    /// Whether our own solver in this language has passed this group before.
    pub(super) fn has_proved(&self, language: Language, group: Group) -> bool {
        lock(&self.proved).contains(&(language, group))
    }

    /// Runs our own solver on one group. Fails if it does not pass, and remembers the group if it does.
    fn run_correct_solver(&self, built: &Built, group: Group, checker: &Checker) -> Result<()> {
        let language = built.program.language;
        let checker = checker.clone().seed(0).groups([group]);
        let report = checker.run_program(&built.program)?;
        if let Some(failure) = report.failures().first() {
            return Err(self.broken_setup(language, failure));
        }

        // A run that was cut short proves nothing.
        if !report.ran_out_of_time() {
            lock(&self.proved).push((language, group));
        }
        Ok(())
    }

    /// The error for a failure of our own solver, with advice on the setting that most likely caused it.
    fn broken_setup(&self, language: Language, failure: &Failure) -> CommandError {
        let advice = match failure.fault() {
            Fault::Timeout | Fault::NotListening => "try a higher --time-limit",
            _ if self.settings.memory_limit.is_some() => "try a higher --memory-limit",
            _ if self.settings.framework.is_some() => "check the framework given to --with",
            _ => "check the limits of this machine, or try --no-confine",
        };

        let name = self.toolchain(language).language_name();
        let cause = tool::first_lines([failure.actual()].into_iter().chain(failure.log().lines()));
        CommandError(format!(
            "even a correct {name} solver fails here; {advice}\n{cause}"
        ))
    }
}
