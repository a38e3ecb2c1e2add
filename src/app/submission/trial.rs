//! Building and checking one solver, and deciding whether its report can be trusted.
//!
//! Only what the solver did may cost it marks. So some failures are looked into first:
//!
//! | The solver | What happens |
//! |---|---|
//! | Is killed from outside, or cannot start | The set-up is proved again, and the solver is checked once more |
//! | Passes the time or memory limit | Our own solver runs that group. If it fails too, the command stops. |
//! | Finds the disk full, or is stopped by its confinement | It gets no score |

use super::builder::{Built, SubmissionBuilder};
use super::confinement::is_refusal;
use super::find::Solver;
use super::tool;
use super::unchecked::{Reason, Unchecked};
use crate::app::error::Result;
use crate::check::{Checker, Failure, Fault, Group, Report};

/// What a failure says when the solver was killed from outside, when Java could not start, and when Java
/// or Python could not get a thread.
const RUNTIME_TROUBLE: [&str; 4] = [
    "SIGKILL",
    "initialization of VM",
    "native thread",
    "start new thread",
];

impl SubmissionBuilder {
    /// Builds and checks one solver. If it ran but its marks cannot count, the error holds the report.
    pub(super) fn check_solver(
        &self,
        solver: &Solver,
        checker: &Checker,
        notes: &mut Vec<String>,
    ) -> Result<Report, Unchecked> {
        let built = self.build_with_retry(solver, checker.deadline, notes)?;
        let report = self.run_fairly(&built, checker)?;

        if let Some(error) = full_disk(&report) {
            return Err(Reason::Unclear.after(report, error));
        }

        if !self.settings.no_confine {
            if let Some(error) = refusal(&report) {
                return Err(Reason::Confined.after(report, error));
            }
        }

        if let Some(changes) = built.framework_changes {
            let result = if report.passed() {
                "passes"
            } else {
                "does not pass"
            };
            let why = format!("{changes}; with that it {result}");
            return Err(Reason::OwnFramework.after(report, why));
        }
        Ok(report)
    }

    /// Runs the checker on a solver. Fails if the machine or a limit would fail a correct solver too.
    fn run_fairly(&self, built: &Built, checker: &Checker) -> Result<Report> {
        let language = built.program.language;
        let mut report = checker.run_program(&built.program)?;

        if !report.ran_out_of_time() && report.failures().iter().any(may_be_the_machine) {
            self.prove(language, Group::Plain, checker)?;
            report = checker.run_program(&built.program)?;
        }
        if report.ran_out_of_time() {
            return Ok(report); // There is no time left to prove anything.
        }

        // A limit is unfair if a correct solver cannot keep to it either.
        for failure in report.failures() {
            let is_limit = matches!(failure.fault(), Fault::Timeout | Fault::OutOfMemory);
            if is_limit && !self.has_proved(language, failure.group) {
                self.prove(language, failure.group, checker)?;
            }
        }
        Ok(report)
    }
}

/// The message for a solver that failed because the disk was full, if it did.
fn full_disk(report: &Report) -> Option<String> {
    let mut failures = report.failures().iter();
    let failure = failures.find(|failure| says_any(failure, &tool::FULL_DISK))?;
    let error = failure.actual();
    Some(format!("the solver found the disk full: {error}"))
}

/// The first error which shows that the confinement refused the solver something.
fn refusal(report: &Report) -> Option<String> {
    let errors = report.failures().iter().map(|failure| failure.actual());

    // If an earlier fault took the blame, only the advice still names a limit that was passed.
    let mut messages = errors.chain(report.advice());
    messages.find(|text| is_refusal(text)).map(String::from)
}

/// Whether the program was killed from outside, could not start, or found the system short of something.
fn may_be_the_machine(failure: &Failure) -> bool {
    failure.fault() == Fault::NotListening
        || says_any(failure, &RUNTIME_TROUBLE)
        || says_any(failure, &tool::MACHINE_TROUBLE)
}

/// Whether the failure's error, or what the solver printed, has one of these phrases.
fn says_any(failure: &Failure, phrases: &[&str]) -> bool {
    let printed = [failure.actual(), failure.log()].concat();
    phrases.iter().any(|phrase| printed.contains(phrase))
}
