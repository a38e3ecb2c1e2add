//! Calls and tests, written in the solver's language.

use super::explain::{Expected, maze_name};
use super::group::Group;
use super::language::Language;
use super::text::indented;
use crate::contest::Rows;
use crate::judge::call::{grid_rows, mazes, numbers};
use crate::judge::{Call, Fault, Finding, SearchCall};
use crate::maze::Maze;
use crate::text::{joined, json};

/// Larger mazes are built by their recipe, where the language has one.
const LARGEST_SPELT_OUT: usize = 600;
const MOST_CALLS_LISTED: usize = 30;
const MOST_CALLS_IN_A_TEST: usize = 200;

// A solver that has run away will do so again in the test, so that test keeps the checker's limits.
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

/// The calls, a line each, with the mazes only named.
pub fn listing(calls: &[Call], language: Language) -> String {
    let hidden = calls.len().saturating_sub(MOST_CALLS_LISTED);
    let mut lines = Vec::from_iter((hidden > 0).then(|| format!("({hidden} earlier calls)")));
    for (index, call) in calls.iter().enumerate().skip(hidden) {
        let name = maze_name(calls, mazes(&calls[..=index]).count());
        lines.push(match call {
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
        });
    }
    lines.join("\n")
}

/// What to do, and the code to do it with. There is none if the case is too large to print, or
/// only makes the solver.
pub fn reproduction(
    group: Group,
    finding: &Finding,
    language: Language,
    solver: &str,
) -> Option<(&'static str, String)> {
    let calls = &finding.calls;
    let inputs: Vec<String> = calls.iter().filter_map(judge_input).collect();
    if !inputs.is_empty() {
        return Some(("paste this into the judge's test box", inputs.join("\n")));
    }
    let can_build = calls.iter().all(|call| match call {
        Call::Initialize { maze, recipe } if maze.grid().rooms() > LARGEST_SPELT_OUT => {
            recipe.is_some() && language == Language::Rust
        }
        _ => true,
    });
    if !can_build || !(2..=MOST_CALLS_IN_A_TEST).contains(&calls.len()) {
        return None;
    }

    let body = statements(finding, language, solver);
    Some(match language {
        Language::Rust => (
            "paste this test",
            rust_test(group, finding.fault, solver, body),
        ),
        Language::Java => (
            "paste this JUnit test",
            java_test(group, finding.fault, solver, body),
        ),
        Language::Python => (
            "run this beside solver.py and the starter's maze.py",
            python_test(finding.fault, solver, &body),
        ),
        Language::Cpp | Language::Other if finding.fault.is_costly() => (
            "limit your program's time and memory, and give it this input",
            body,
        ),
        Language::Cpp | Language::Other => ("give your program this input", body),
    })
}

/// A contest's rows and budget, as the judge's test box takes them.
fn judge_input(call: &Call) -> Option<String> {
    let Call::Solve(task, kind) = call else {
        return None;
    };
    let (rows, budget) = (grid_rows(task, *kind), task.budget());
    Some(match kind {
        Rows::Numbers => {
            let grid = json::array(numbers(&rows).iter().map(json::array));
            format!("{grid}\n{budget}")
        }
        Rows::Strings => format!("{{\"{}\"}}\n{budget}", rows.join("\", \"")),
    })
}

/// A search or a count.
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
    let mut expected = vec![Expected::Done; finding.calls.len() - 1];
    expected.push(Expected::of(finding));
    let lines = finding
        .calls
        .iter()
        .zip(expected)
        .map(|(call, expected)| match language {
            Language::Rust => rust_statement(call, expected, solver),
            Language::Java => java_statement(call, expected, solver),
            Language::Python => python_statement(call, expected, solver),
            Language::Cpp | Language::Other => call.to_string(),
        });
    joined(lines, "\n")
}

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

fn rust_test(group: Group, fault: Fault, solver: &str, statements: String) -> String {
    let body = statements + "\nOk(())";
    let body = match fault {
        // Only the checker's own mazes refuse their search.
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
            joined(rooms.iter().map(|(row, col)| format!(" {row},{col}")), "")
        ),
        (_, Expected::Length(None)) => format!("assertNull({asked});"),
        (_, Expected::Length(Some(number)) | Expected::Count(number)) => {
            format!("assertEquals((Integer) {number}, (Integer) {asked});")
        }
        (_, Expected::Done) => format!("{asked};"),
    }
}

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

fn python_test(fault: Fault, solver: &str, statements: &str) -> String {
    let limits = if fault.is_costly() { PYTHON_LIMITS } else { "" };
    format!("{limits}from maze import Maze\nfrom solver import {solver}\n\n{statements}")
}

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

fn quoted_lines(maze: &Maze) -> String {
    indented(&joined(
        maze.to_string().lines().map(|line| format!("{line:?}")),
        ",\n",
    ))
}
