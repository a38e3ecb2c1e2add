//! The tests of a Rust starter. They share their checks, so that each fault is found and shown once.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use super::checker::Checker;
use super::debugger::is_debugging;
use super::starter_main::PRINT_PATH;
use crate::check::drive::{ChildDriver, Driver, Program, TIME_LIMIT, ThreadDriver, factory};
use crate::check::report::{Failure, Group, GroupReport, Report, Status, shortened};
use crate::error::MazeError;
use crate::file::MazeFile;
use crate::judge::call::one_search;
use crate::judge::{CallError, EVERY_ASPECT, Fault, Finding, Task, ask};
use crate::maze::IMazeSolverWithPower;
use crate::snapshot::lengths_to_count;

/// With Cargo's own lines and those of the other tests, a report of this length fills three screens.
const LONGEST_REPORT: usize = 58;

/// The tests that check one group each, in the order in which to fix them.
const TESTS: [Test; 10] = [
    Test::new(Stage::Plain, Group::Plain),
    Test::new(Stage::Part1, Group::Flags),
    Test::new(Stage::Part1, Group::Reachable),
    Test::new(Stage::Part1, Group::Scale),
    Test::new(Stage::Part1, Group::Reuse),
    Test::new(Stage::Part2, Group::Power),
    Test::new(Stage::Part2, Group::Flags),
    Test::new(Stage::Part2, Group::Reachable),
    Test::new(Stage::Part2, Group::Scale),
    Test::new(Stage::Part2, Group::Reuse),
];

/// One run of the checker. Each takes in the one before, so that it can tell a new fault from an old one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    /// By itself, since it is run again and again while the first search is written.
    Plain,
    Part1,
    Part2,
}

impl Stage {
    fn checker(self) -> Checker {
        match self {
            Stage::Plain => Checker::new().without_power().groups([Group::Plain]),
            Stage::Part1 => Checker::new().without_power(),
            Stage::Part2 => Checker::new(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Test {
    stage: Stage,
    group: Group,
}

impl Test {
    const fn new(stage: Stage, group: Group) -> Test {
        Test { stage, group }
    }
}

/// Its name in the starter's `tests/check.rs`.
impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = if self.stage == Stage::Part2 { 2 } else { 1 };
        write!(f, "part_{part}::{}", self.group)
    }
}

/// A fault, and the one test that shows it.
#[derive(Clone, Copy)]
struct Shown<'a> {
    test: Test,
    failure: &'a Failure,
}

/// What the tests of a starter from `powermaze new` call. Each method fails the test that calls it,
/// unless the solver passes. One test shows each fault, and the others name that test.
///
/// The solver is checked in a process of its own, and is optimised as `powermaze check` optimises
/// it, so that both give one verdict. That build is the starter's example `optimised`.
pub struct StarterTests<S> {
    make: fn() -> S,
    cargo: &'static str,
    scratch_folder: &'static str,
    program: OnceLock<Program>,
    /// For each [`Stage`].
    reports: [OnceLock<Report>; 3],
}

impl<S: IMazeSolverWithPower + 'static> StarterTests<S> {
    /// `cargo` is the path of that program. A report that is too long to print goes into `scratch_folder`.
    pub const fn new(make: fn() -> S, cargo: &'static str, scratch_folder: &'static str) -> Self {
        StarterTests {
            make,
            cargo,
            scratch_folder,
            program: OnceLock::new(),
            reports: [const { OnceLock::new() }; 3],
        }
    }

    /// Checks one group without superpowers.
    pub fn part_1(&self, group: Group) {
        match group {
            Group::Plain => self.check(Test::new(Stage::Plain, group)),
            _ => self.check(Test::new(Stage::Part1, group)),
        }
    }

    /// Checks one group with superpowers.
    pub fn part_2(&self, group: Group) {
        self.check(Test::new(Stage::Part2, group));
    }

    /// Returns if the test should go on to compare its snapshot of this puzzle.
    ///
    /// It fails if the solver would hang or end the process. It also fails if another test explains
    /// the wrong answer, unless the puzzles were asked for by name, as in `cargo test puzzle`.
    pub fn before_snapshot(&self, name: &str, puzzle: &MazeFile) {
        if is_debugging() {
            return;
        }
        let has_power = puzzle.budget() > Some(0);
        let stage = if has_power {
            Stage::Part2
        } else {
            Stage::Part1
        };
        self.stop_after_hang(stage);
        let faults = self.faults(stage);
        if let Some(hang) = faults.iter().find(|shown| shown.is_hang()) {
            fail(&hang.pointer());
        }

        let Some(finding) = self
            .try_snapshot(puzzle)
            .unwrap_or_else(|error| fail(&error.to_string()))
        else {
            return;
        };
        let unfit = finding.error.filter(|error| !is_fit_for_snapshot(error));
        let is_asked_for = std::env::args().skip(1).any(|word| word.contains("puzzle"));
        match (faults.first(), unfit) {
            (Some(shown), Some(_)) => fail(&shown.pointer()),
            (None, Some(error)) => fail(&format!(
                "Failed ({}): {}\n`cargo run -- mazes/{name}.txt` runs this search.",
                error.fault, error.message
            )),
            (Some(shown), None) if !is_asked_for => fail(&format!(
                "{} `cargo test puzzle` shows how the snapshot differs.",
                shown.pointer()
            )),
            _ => {}
        }
    }

    /// Makes the calls of a puzzle's snapshot within the limits, and gives the first that goes wrong.
    fn try_snapshot(&self, puzzle: &MazeFile) -> Result<Option<Finding>, MazeError> {
        let task = Task::of(&puzzle.puzzle()?)?;
        let calls = one_search(&task, false, lengths_to_count(&task));
        let run = ChildDriver::new(self.program(), TIME_LIMIT, None)?.run(&calls, TIME_LIMIT);
        Ok(Finding::of(&calls, &run, EVERY_ASPECT))
    }

    fn check(&self, test: Test) {
        self.stop_after_hang(test.stage);
        let Some(group) = self.report(test.stage).group(test.group) else {
            fail(&format!("`{test}` is not one of the starter's tests."));
        };
        if group.status() == Status::Passed {
            return;
        }
        if let Some(failure) = group.failure().filter(|_| is_debugging()) {
            self.repeat_here(failure);
        }

        let faults = self.faults(test.stage);
        let cause = group
            .failure()
            .and_then(|failure| shown_as(test, failure, &faults));
        let own = faults.iter().find(|shown| shown.test == test);
        match own.or(cause).or(faults.first()) {
            Some(shown) if shown.test == test && shown.failure.unwritten_method().is_none() => {
                fail(&self.fitted(&test.to_string(), shown.failure))
            }
            Some(shown) => fail(&shown.pointer()),
            None => fail(&group.to_string()),
        }
    }

    /// Fails if the solver hangs in an earlier stage, since each stage would wait for that again.
    fn stop_after_hang(&self, stage: Stage) {
        for earlier in [Stage::Plain, Stage::Part1]
            .into_iter()
            .filter(|&earlier| earlier < stage)
        {
            if let Some(hang) = self.faults(earlier).iter().find(|shown| shown.is_hang()) {
                fail(&hang.pointer());
            }
        }
    }

    /// Each different fault up to this stage, with the first test that meets it.
    fn faults(&self, stage: Stage) -> Vec<Shown<'_>> {
        let mut faults = Vec::new();
        for test in TESTS.into_iter().filter(|test| test.stage <= stage) {
            let group = self.report(test.stage).group(test.group);
            let Some(failure) = group.and_then(GroupReport::failure) else {
                continue;
            };
            if shown_as(test, failure, &faults).is_none() {
                faults.push(Shown { test, failure });
            }
        }
        faults
    }

    fn report(&self, stage: Stage) -> &Report {
        let report = self.reports[stage as usize].get_or_init(|| self.run(&stage.checker()));
        let mut failures = report.groups().iter().filter_map(GroupReport::failure);
        if !report.has_answered()
            && failures.any(|failure| failure.unwritten_method() == Some("path_search"))
        {
            exit_as_unwritten();
        }
        report
    }

    fn run(&self, checker: &Checker) -> Report {
        let report = checker.run_program(self.program());
        report.unwrap_or_else(|error| fail(&error.to_string()))
    }

    fn program(&self) -> &Program {
        self.program.get_or_init(|| self.build())
    }

    /// The starter's own profile does not optimise, so that a debugger can show each variable. The
    /// libraries are built alike either way, so Cargo compiles only the solver again.
    fn build(&self) -> Program {
        let built = Command::new(self.cargo)
            .args(["run", "--quiet", "--offline", "--example=optimised"])
            .args(["--config=profile.dev.opt-level=1", "--", PRINT_PATH])
            .output()
            .unwrap_or_else(|error| fail(&format!("Cargo did not start: {error}")));
        if !built.status.success() {
            fail(&String::from_utf8_lossy(&built.stderr));
        }
        let mut program = Program::rust(String::from_utf8_lossy(&built.stdout).trim_end());
        // A pasted test must use the name that `tests/check.rs` imports.
        program.class = "MazeSolverWithPower".into();
        program
    }

    /// Makes the calls that failed in this process, where a debugger can stop in them.
    fn repeat_here(&self, failure: &Failure) {
        let mut driver = ThreadDriver::new(factory(self.make, ask::with_power), false);
        driver.run(&failure.finding.calls, Duration::MAX);
    }

    /// The report of a failure. A long one is saved, and is shown without its test.
    fn fitted(&self, name: &str, failure: &Failure) -> String {
        let whole = failure.to_string();
        let file = Path::new(self.scratch_folder).join(name.replace("::", "_") + ".txt");
        if whole.lines().count() <= LONGEST_REPORT || std::fs::write(&file, &whole).is_err() {
            return whole;
        }
        format!(
            "{}\n\nThe whole report, with any test that reproduces it, is in {}",
            shortened(&failure.in_brief(), LONGEST_REPORT / 2 - 1),
            file.display()
        )
    }
}

impl Shown<'_> {
    /// Whether it takes seconds to see. A solver that is only slow on large mazes can still be checked.
    fn is_hang(&self) -> bool {
        self.failure.fault().is_costly() && self.test.group != Group::Scale
    }

    /// What the other tests say.
    fn pointer(&self) -> String {
        match self.failure.unwritten_method() {
            Some(method) => format!("`{method}` is not written yet."),
            None => format!("First fix the fault that `cargo test {}` shows.", self.test),
        }
    }
}

/// The fault that this test's failure repeats, if it repeats one.
fn shown_as<'a, 'b>(
    test: Test,
    failure: &Failure,
    faults: &'a [Shown<'b>],
) -> Option<&'a Shown<'b>> {
    // A group's failure is that of its first skill, and the skills of part 1 come first.
    let group = failure.same_as().unwrap_or(test.group);
    let of_group = faults.iter().find(|shown| shown.test.group == group);
    let has_same_cause =
        |shown: &&Shown| failure.hint().is_some() && failure.hint() == shown.failure.hint();
    of_group.or_else(|| {
        faults
            .iter()
            .filter(|shown| shown.test.stage < test.stage)
            .find(has_same_cause)
    })
}

/// Whether a snapshot with this error is safe to take in the test's own process, and worth reading.
fn is_fit_for_snapshot(error: &CallError) -> bool {
    matches!(error.fault, Fault::Error | Fault::Panic) && error.todo().is_none()
}

/// Fails the test with this text alone. `panic!` would add our own line number, and a backtrace.
fn fail(text: &str) -> ! {
    println!("{text}");
    std::panic::resume_unwind(Box::new(()))
}

/// Every test needs `path_search`, so one message says more than a list of failures.
fn exit_as_unwritten() -> ! {
    // The lock keeps the other tests from printing this again.
    let mut stderr = io::stderr().lock();
    let _ = writeln!(
        stderr,
        "\nNothing to test yet: `path_search` in src/lib.rs still has its `todo!()`.\n\
         Write it, and then run `cargo test part_1::plain`.\n"
    );
    // This is the status of a failed `cargo test`.
    std::process::exit(101)
}
