//! The tests of a Rust starter.
//!
//! A starter has a `#[test]` for each group in each part, and one for each puzzle. One bug can fail most
//! of them. If each ran the checker by itself, a student would read the same report ten times, and wait
//! for the same hang ten times.
//!
//! So the tests share three checks, one for each [`Stage`]. The first test in [`TESTS`] that meets a
//! fault shows its report, and every other test only names that test.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use super::checker::Checker;
use super::debugger::is_debugging;
use super::starter_main::PRINT_PATH;
use crate::check::drive::{
    BuiltInSearch, ChildDriver, Driver, Program, TIME_LIMIT, ThreadDriver, factory,
};
use crate::check::report::{Failure, Group, GroupReport, Report, Status, shortened};
use crate::error::MazeError;
use crate::file::MazeFile;
use crate::judge::call::one_search;
use crate::judge::{CallError, EVERY_ASPECT, Fault, Finding, SearchMethod, Task, ask};
use crate::maze::IMazeSolverWithPower;
use crate::snapshot::lengths_to_count;

/// The most lines of a report that are printed. With Cargo's own lines and those of the other tests, that
/// fills three screens.
const LONGEST_REPORT: usize = 58;
/// A longer report keeps this many lines of its start, and of its end.
const LINES_AT_EACH_END: usize = LONGEST_REPORT / 2 - 1;

/// The exit status of a `cargo test` that has failed.
const TESTS_FAILED: i32 = 101;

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

/// One of the shared checks. Each includes the groups of the one before, so that it can tell a new fault
/// from an old one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    /// Only the group `plain`. It is run again and again while the first search is written, so it must
    /// be quick.
    Plain,
    /// Every group, without superpowers.
    Part1,
    /// Every group.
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

/// The test of one group, and the check whose result it reads.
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
struct ShownFault<'a> {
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
    /// The optimised build. The first test that needs it builds it, and the others wait.
    program: OnceLock<Program>,
    /// The result of each [`Stage`], which is made in the same way.
    reports: [OnceLock<Report>; 3],
}

impl<S: IMazeSolverWithPower + 'static> StarterTests<S> {
    /// Tests for the solver that `make` gives. `cargo` is the path of Cargo itself. A report that is too
    /// long to print is saved in `scratch_folder`.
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
    ///
    /// # Panics
    /// Unless the group passes.
    pub fn part_1(&self, group: Group) {
        match group {
            Group::Plain => self.check(Test::new(Stage::Plain, group)),
            _ => self.check(Test::new(Stage::Part1, group)),
        }
    }

    /// Checks one group with superpowers.
    ///
    /// # Panics
    /// Unless the group passes.
    pub fn part_2(&self, group: Group) {
        self.check(Test::new(Stage::Part2, group));
    }

    /// Guards the test of one puzzle. If this returns, the test should go on to take its snapshot.
    ///
    /// # Panics
    /// If the solver would hang or end the process. It also panics if another test explains the wrong
    /// answer, unless the puzzles were asked for by name, as in `cargo test puzzle`.
    pub fn before_snapshot(&self, name: &str, puzzle: &MazeFile) {
        // Under a debugger, the student wants to reach the solver, whatever it does.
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
        fail_on_hang(&faults);

        let finding = match self.try_snapshot(puzzle) {
            Ok(Some(finding)) => finding,
            Ok(None) => return,
            Err(error) => fail(&error.to_string()),
        };
        let fatal_error = finding.error.filter(|error| !is_fit_for_snapshot(error));
        match (faults.first(), fatal_error) {
            (Some(shown), Some(_)) => fail(&shown.pointer()),
            (None, Some(error)) => fail(&format!(
                "Failed ({}): {}\n`cargo run -- mazes/{name}.txt` runs this search.",
                error.fault, error.message
            )),
            (Some(shown), None) if !puzzles_are_asked_for() => fail(&format!(
                "{} `cargo test puzzle` shows how the snapshot differs.",
                shown.pointer()
            )),
            // The answer is wrong, and comparing the snapshot will show how.
            _ => {}
        }
    }

    /// Makes the calls of a puzzle's snapshot in a child process, within the limits. Gives the first
    /// that goes wrong.
    fn try_snapshot(&self, puzzle: &MazeFile) -> Result<Option<Finding>, MazeError> {
        let task = Task::of(&puzzle.puzzle()?)?;
        let calls = one_search(&task, SearchMethod::Plain, lengths_to_count(&task));

        let mut driver = ChildDriver::new(self.program(), TIME_LIMIT, None)?;
        let run = driver.run(&calls, TIME_LIMIT);
        Ok(Finding::of(&calls, &run, EVERY_ASPECT))
    }

    /// Fails unless the test's group passes.
    fn check(&self, test: Test) {
        self.stop_after_hang(test.stage);
        let Some(group) = self.report(test.stage).group(test.group) else {
            fail(&format!("`{test}` is not one of the starter's tests."));
        };
        if group.status() == Status::Passed {
            return;
        }

        if let Some(failure) = group.failure() {
            if is_debugging() {
                self.repeat_on_thread(failure);
            }
        }
        fail(&self.explanation(test, group));
    }

    /// What a test that has failed says: the report of its own fault, or which test to look at.
    fn explanation(&self, test: Test, group: &GroupReport) -> String {
        let faults = self.faults(test.stage);
        let own = faults.iter().find(|shown| shown.test == test);
        let repeated = group
            .failure()
            .and_then(|failure| repeated_fault(test, failure, &faults));

        // A group that could not be run has no failure, so the first fault is the one to fix.
        let Some(shown) = own.or(repeated).or(faults.first()) else {
            return group.to_string();
        };
        if shown.test == test && shown.failure.unwritten_method().is_none() {
            self.fit_to_screen(test, shown.failure)
        } else {
            shown.pointer()
        }
    }

    /// Fails if the solver hangs in an earlier stage, since this stage would wait for that again.
    fn stop_after_hang(&self, stage: Stage) {
        for earlier in [Stage::Plain, Stage::Part1] {
            if earlier < stage {
                fail_on_hang(&self.faults(earlier));
            }
        }
    }

    /// Each different fault up to this stage, with the first test that meets it.
    fn faults(&self, stage: Stage) -> Vec<ShownFault<'_>> {
        let mut faults = Vec::new();
        for test in TESTS.into_iter().filter(|test| test.stage <= stage) {
            let group = self.report(test.stage).group(test.group);
            let Some(failure) = group.and_then(GroupReport::failure) else {
                continue;
            };

            if repeated_fault(test, failure, &faults).is_none() {
                faults.push(ShownFault { test, failure });
            }
        }
        faults
    }

    /// The result of a stage, which is checked only once. If the first search is not written yet, this
    /// ends all the tests.
    fn report(&self, stage: Stage) -> &Report {
        let report = self.reports[stage as usize].get_or_init(|| self.run(stage));

        let mut failures = report.groups().iter().filter_map(GroupReport::failure);
        let is_unwritten =
            failures.any(|failure| failure.unwritten_method() == Some("path_search"));
        if is_unwritten && !report.has_answered() {
            exit_as_unwritten();
        }
        report
    }

    fn run(&self, stage: Stage) -> Report {
        let report = stage.checker().run_program(self.program());
        report.unwrap_or_else(|error| fail(&error.to_string()))
    }

    fn program(&self) -> &Program {
        self.program.get_or_init(|| self.build())
    }

    /// Builds the solver with optimisation, and asks the program where it is.
    ///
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

    /// Makes the failing calls again in this process, where a debugger can stop in them.
    fn repeat_on_thread(&self, failure: &Failure) {
        let factory = factory(self.make, ask::with_power);
        let mut driver = ThreadDriver::new(factory, BuiltInSearch::Forbidden);
        driver.run(&failure.finding.calls, Duration::MAX);
    }

    /// The report of a failure. A long one is saved in a file, and only its start and its end are given.
    fn fit_to_screen(&self, test: Test, failure: &Failure) -> String {
        let whole = failure.to_string();
        if whole.lines().count() <= LONGEST_REPORT {
            return whole;
        }

        let name = test.to_string().replace("::", "_") + ".txt";
        let file = Path::new(self.scratch_folder).join(name);
        if std::fs::write(&file, &whole).is_err() {
            // A report that is too long is better than one with a piece missing.
            return whole;
        }

        format!(
            "{}\n\nThe whole report, with any test that reproduces it, is in {}",
            shortened(&failure.in_brief(), LINES_AT_EACH_END),
            file.display()
        )
    }
}

impl ShownFault<'_> {
    /// Whether every later check would wait seconds for this fault. A solver that is only slow on large
    /// mazes can still be checked.
    fn is_hang(&self) -> bool {
        self.failure.fault().is_costly() && self.test.group != Group::Scale
    }

    /// The one line that the other tests print about this fault.
    fn pointer(&self) -> String {
        match self.failure.unwritten_method() {
            Some(method) => format!("`{method}` is not written yet."),
            None => format!("First fix the fault that `cargo test {}` shows.", self.test),
        }
    }
}

/// The fault among `faults` that this test's failure repeats, if it repeats one.
fn repeated_fault<'a, 'b>(
    test: Test,
    failure: &Failure,
    faults: &'a [ShownFault<'b>],
) -> Option<&'a ShownFault<'b>> {
    // A group reports its first failure, and the skills of part 1 come first. So if a group has failed
    // in part 1, its test for part 2 sees the same fault.
    let group = failure.same_as().unwrap_or(test.group);
    if let Some(shown) = faults.iter().find(|shown| shown.test.group == group) {
        return Some(shown);
    }

    // Different checks cannot name each other's faults, but one hint means one cause.
    let hint = failure.hint()?;
    faults
        .iter()
        .find(|shown| shown.test.stage < test.stage && shown.failure.hint() == Some(hint))
}

/// Fails if one of these faults is a hang, and names the test that shows it.
fn fail_on_hang(faults: &[ShownFault]) {
    if let Some(hang) = faults.iter().find(|shown| shown.is_hang()) {
        fail(&hang.pointer());
    }
}

/// Whether the student has picked out the puzzles' tests, as in `cargo test puzzle`.
fn puzzles_are_asked_for() -> bool {
    std::env::args().skip(1).any(|word| word.contains("puzzle"))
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

/// Ends all the tests. Each of them needs `path_search`, so one message says more than a list of failures.
fn exit_as_unwritten() -> ! {
    // The lock keeps the other tests from printing this again.
    let mut stderr = io::stderr().lock();
    let _ = writeln!(
        stderr,
        "\nNothing to test yet: `path_search` in src/lib.rs still has its `todo!()`.\n\
         Write it, and then run `cargo test part_1::plain`.\n"
    );
    std::process::exit(TESTS_FAILED)
}
