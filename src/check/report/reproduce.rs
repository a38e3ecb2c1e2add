//! A finding as code in the solver's language: a list of its calls to read, and a test to run.
//!
//! A test makes the same calls, and asserts the right answer to the last. So it fails until the fault is
//! fixed, and the student can step through it in a debugger. Each language has a function for one
//! statement, and one that wraps the statements as a test.

use super::explain::{Expected, maze_name};
use super::group::Group;
use super::language::Language;
use super::text::indented;
use crate::contest::Rows;
use crate::judge::call::{grid_rows, mazes, numbers};
use crate::judge::{Call, Fault, Finding, SearchCall};
use crate::maze::Maze;
use crate::text::{joined, json};

/// The most rooms of a maze that a test spells out. A larger one is built by its *recipe*, which is the
/// Rust that makes it. So other languages get no test for it.
const LARGEST_SPELT_OUT: usize = 600;
/// A list shows only this many of the last calls. Those are the ones nearest to the fault.
const MOST_CALLS_LISTED: usize = 30;
/// A test needs every call, so a case that is too long to paste gets none.
const MOST_CALLS_IN_A_TEST: usize = 200;

// A solver that ran out of time or memory will do so again in the test. So that test starts with code
// that enforces the checker's default limits. In Rust, `check::within_limits` does that.
const JAVA_LIMITS: &str = "\
Thread limits = new Thread(() -> {
    Runtime jvm = Runtime.getRuntime();
    try {
        for (int ms = 0; ms < 10_000 && jvm.totalMemory() - jvm.freeMemory() < 512 << 20; ms += 10) Thread.sleep(10);
        System.err.println(\"Stopped: the solver took over 10 s or 512 MiB\");
        jvm.halt(1);
    } catch (InterruptedException finished) {}
});
limits.start();";
const PYTHON_LIMITS: &str = "\
import faulthandler, sys
faulthandler.dump_traceback_later(10, exit=True)  # At most 10 s.
if sys.platform == \"linux\":
    import resource
    resource.setrlimit(resource.RLIMIT_DATA, (512 << 20, 512 << 20))  # At most 512 MiB.

";

/// A way for the student to see a fault again.
#[derive(Clone, Debug)]
pub struct Reproduction {
    /// What to do with the code. It follows the words "To reproduce it,".
    pub instruction: &'static str,
    pub code: String,
}

/// The calls, a line each. The mazes are only named, since the report draws them.
pub fn listing(calls: &[Call], language: Language) -> String {
    let mut lines = Vec::new();
    let left_out = calls.len().saturating_sub(MOST_CALLS_LISTED);
    if left_out > 0 {
        lines.push(format!("({left_out} earlier calls)"));
    }

    for (index, call) in calls.iter().enumerate().skip(left_out) {
        let mazes_so_far = mazes(&calls[..=index]).count();
        lines.push(listed_call(call, &maze_name(calls, mazes_so_far), language));
    }
    lines.join("\n")
}

/// One line of a listing. `name` is what the report calls the current maze.
fn listed_call(call: &Call, name: &str, language: Language) -> String {
    match call {
        Call::Solve(task, _) => {
            let (rows, columns) = task.maze().size();
            let budget = task.budget();
            format!("it gets {name}, {rows}x{columns}, with a budget of {budget}")
        }
        Call::Initialize { maze, .. } => match language {
            Language::Other => format!("maze {} {} ({name})", maze.rows(), maze.columns()),
            _ => format!("initialize({name}, {}x{})", maze.rows(), maze.columns()),
        },
        Call::New if language != Language::Other => "a new solver".into(),
        _ => method_call(call, language),
    }
}

/// A test for a finding, or else the input that shows it. `solver` is the name of the solver's type.
pub fn reproduction(
    group: Group,
    finding: &Finding,
    language: Language,
    solver: &str,
) -> Option<Reproduction> {
    // A contest's solution is tested on the judge's site, in any language.
    let inputs: Vec<String> = finding.calls.iter().filter_map(judge_input).collect();
    if !inputs.is_empty() {
        return Some(Reproduction {
            instruction: "paste this into the judge's test box",
            code: inputs.join("\n"),
        });
    }
    if !can_be_a_test(&finding.calls, language) {
        return None;
    }

    let fault = finding.fault;
    let statements = statements(finding, language, solver);
    Some(match language {
        Language::Rust => Reproduction {
            instruction: "paste this test",
            code: rust_test(group, fault, solver, statements),
        },
        Language::Java => Reproduction {
            instruction: "paste this JUnit test",
            code: java_test(group, fault, solver, statements),
        },
        Language::Python => Reproduction {
            instruction: "run this beside solver.py and the starter's maze.py",
            code: python_test(fault, solver, &statements),
        },
        Language::Cpp | Language::Other => Reproduction {
            instruction: if fault.is_costly() {
                "limit your program's time and memory, and give it this input"
            } else {
                "give your program this input"
            },
            code: statements,
        },
    })
}

/// Whether the calls do more than make the solver, and are short enough to paste.
fn can_be_a_test(calls: &[Call], language: Language) -> bool {
    let can_build_mazes = calls.iter().all(|call| match call {
        Call::Initialize { maze, recipe } if maze.grid().rooms() > LARGEST_SPELT_OUT => {
            recipe.is_some() && language == Language::Rust
        }
        _ => true,
    });
    can_build_mazes && calls.len() > 1 && calls.len() <= MOST_CALLS_IN_A_TEST
}

/// A contest's rows and budget, as the judge's test box takes them.
fn judge_input(call: &Call) -> Option<String> {
    let Call::Solve(task, kind) = call else {
        return None;
    };
    let rows = grid_rows(task, *kind);
    let budget = task.budget();

    Some(match kind {
        Rows::Numbers => {
            let grid = json::array(numbers(&rows).iter().map(json::array));
            format!("{grid}\n{budget}")
        }
        Rows::Strings => format!("{{\"{}\"}}\n{budget}", rows.join("\", \"")),
    })
}

/// A search or a count as the language writes it, without the solver before it.
fn method_call(call: &Call, language: Language) -> String {
    match (call, language) {
        (_, Language::Other) => call.to_string(),
        (Call::Search(search), Language::Java) => format!("pathSearch({})", search.arguments()),
        (Call::Search(search), Language::Python) => format!("path_search({})", search.arguments()),
        (Call::Reachable(k), Language::Java) => format!("numReachable({k})"),
        _ => call.in_rust(),
    }
}

/// A statement for each call. The last one asserts the right answer.
fn statements(finding: &Finding, language: Language, solver: &str) -> String {
    let mut lines = Vec::new();
    for (index, call) in finding.calls.iter().enumerate() {
        let is_last = index + 1 == finding.calls.len();
        let expected = if is_last {
            Expected::of(finding)
        } else {
            Expected::Done
        };

        lines.push(match language {
            Language::Rust => rust_statement(call, expected, solver),
            Language::Java => java_statement(call, expected, solver),
            Language::Python => python_statement(call, expected, solver),
            Language::Cpp | Language::Other => call.to_string(),
        });
    }
    lines.join("\n")
}

/// One call in Rust, with an assertion if an answer is expected.
fn rust_statement(call: &Call, expected: Expected, solver: &str) -> String {
    let asked = format!("solver.{}", call.in_rust());
    match (call, expected) {
        (Call::New, _) => format!("let mut solver = {solver}::default();"),
        (Call::Initialize { maze, recipe }, _) => match recipe {
            Some(recipe) => format!("solver.initialize({recipe});"),
            None => format!(
                "solver.initialize(\"\n{}\n\".parse()?);",
                indented(&maze.to_string())
            ),
        },
        (Call::Search(SearchCall { start, end, power }), Expected::Flags(_)) => {
            let budget = power.unwrap_or(0);
            format!("{asked}?;\ncheck::assert_flags(solver.maze(), {start:?}, {end:?}, {budget});")
        }
        (_, Expected::Length(length)) => format!("assert_eq!({asked}?, {length:?});"),
        (_, Expected::Count(count)) => format!("assert_eq!({asked}?, {count});"),
        _ => format!("{asked}?;"),
    }
}

/// A `#[test]` that is named after the group and the fault.
fn rust_test(group: Group, fault: Fault, solver: &str, statements: String) -> String {
    let body = statements + "\nOk(())";
    let body = match fault {
        // The built-in search is off only during a check, so the calls alone would not fail.
        Fault::BorrowedSearch => format!("check::assert_solver({solver}::default);\nOk(())"),
        _ if fault.is_runaway() => format!("check::within_limits(|| {{\n{}\n}})", indented(&body)),
        _ => body,
    };

    let name = fault.name().replace('-', "_");
    format!(
        "#[test]\nfn {group}_{name}() -> Result<(), powermaze::MazeError> {{\n    use powermaze::*;\n{}\n}}",
        indented(&body)
    )
}

/// One call in Java. A maze goes through a file, since only `Maze.readMaze` works in every copy of the
/// course's framework.
fn java_statement(call: &Call, expected: Expected, solver: &str) -> String {
    let asked = format!("solver.{}", method_call(call, Language::Java));
    match (call, expected) {
        (Call::New, _) => format!("solver = new {solver}();"),
        (Call::Initialize { maze, .. }, _) => format!(
            "java.nio.file.Files.writeString(file, String.join(\"\\n\",\n{}));\n\
             maze = Maze.readMaze(file.toString());\nsolver.initialize(maze);",
            quoted_lines(maze)
        ),
        // Java has no checker to call, so this compares with one right path.
        (_, Expected::Flags(rooms)) => format!(
            "{asked};\nString flags = \"\";\n\
             for (int r = 0; r < maze.getRows(); r++)\n    \
                 for (int c = 0; c < maze.getColumns(); c++)\n        \
                     if (maze.getRoom(r, c).onPath) flags += \" \" + r + \",\" + c;\n\
             assertEquals(\"{}\", flags); // Or another right answer.",
            joined(
                rooms.iter().map(|(row, column)| format!(" {row},{column}")),
                ""
            )
        ),
        (_, Expected::Length(None)) => format!("assertNull({asked});"),
        (_, Expected::Length(Some(number)) | Expected::Count(number)) => {
            // Without the casts, Java could not choose among the forms of `assertEquals`.
            format!("assertEquals((Integer) {number}, (Integer) {asked});")
        }
        (_, Expected::Done) => format!("{asked};"),
    }
}

/// A JUnit method. It names classes in full, so that it can be pasted with no new imports.
fn java_test(group: Group, fault: Fault, solver: &str, mut statements: String) -> String {
    if fault.is_costly() {
        statements = format!(
            "{JAVA_LIMITS}\ntry {{\n{}\n}} finally {{\n    limits.interrupt();\n}}",
            indented(&statements)
        );
    }

    let body = indented(&format!(
        "java.nio.file.Path file = java.nio.file.Files.createTempFile(\"maze\", \".txt\");\n\
         {solver} solver;\nMaze maze;\n{statements}"
    ));
    format!("@Test\npublic void {group}Fault() throws Exception {{\n{body}\n}}")
}

/// A whole script.
fn python_test(fault: Fault, solver: &str, statements: &str) -> String {
    let limits = if fault.is_costly() { PYTHON_LIMITS } else { "" };
    format!("{limits}from maze import Maze\nfrom solver import {solver}\n\n{statements}")
}

/// One call in Python, with an assertion if an answer is expected.
fn python_statement(call: &Call, expected: Expected, solver: &str) -> String {
    let asked = format!("solver.{}", method_call(call, Language::Python));
    match (call, expected) {
        (Call::New, _) => format!("solver = {solver}()"),
        (Call::Initialize { maze, .. }, _) => {
            let lines = quoted_lines(maze);
            format!("maze = Maze([\n{lines},\n])\nsolver.initialize(maze)")
        }
        (_, Expected::Flags(rooms)) => format!(
            "{asked}\nrooms = [(r, c) for r in range(maze.rows) for c in range(maze.columns)]\n\
             flags = [room for room in rooms if maze.room(*room).on_path]\n\
             assert flags == {rooms:?}, flags  # Or another right answer."
        ),
        (_, Expected::Length(None)) => format!("assert {asked} is None"),
        (_, Expected::Length(Some(number)) | Expected::Count(number)) => {
            format!("assert {asked} == {number}")
        }
        (_, Expected::Done) => asked,
    }
}

/// The lines of a maze's drawing as string literals, with commas between them. Java and Python write
/// these as Rust does.
fn quoted_lines(maze: &Maze) -> String {
    let drawing = maze.to_string();
    let literals = drawing.lines().map(|line| format!("{line:?}"));
    indented(&joined(literals, ",\n"))
}
