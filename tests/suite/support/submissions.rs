//! Submissions on disk, correct and faulty. The benchmark uses them too.

use std::fs;
use std::path::Path;

const JAVA: &str = include_str!("../../../fixtures/solvers/java/solver/MazeSolverWithPower.java");
pub const RUST: &str = include_str!("../../../fixtures/solvers/textbook.rs");
#[allow(dead_code, reason = "the benchmark may not use it")]
pub const PYTHON: &str = include_str!("../../../fixtures/solvers/python/solver.py");
pub const FRAMEWORK: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/src/app/starter/template/java/framework"
);

pub fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// The text with one passage replaced, which must be in it.
#[track_caller]
pub fn replaced(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "`{old}` is not in the text");
    text.replace(old, new)
}

/// The correct Python solver, with this code at its top.
#[allow(dead_code, reason = "the benchmark may not use it")]
pub fn python_with(code: &str) -> String {
    let first = "from __future__ import annotations\n";
    replaced(PYTHON, first, &format!("{first}{code}\n"))
}

pub fn java(kind: &str) -> String {
    match kind {
        "correct" => JAVA.into(),
        "stale-flags" => replaced(JAVA, ".onPath = false", ".onPath |= false"),
        "visited-per-room" => replaced(JAVA, "[next.col][next.power]", "[next.col][0]"),
        "boxed" => replaced(
            JAVA,
            "step.col == endCol",
            "(Integer) step.col == (Integer) endCol",
        ),
        "recursion" => replaced(
            JAVA,
            "for (; step != null; step = step.previous)",
            "if (step == null) return; flag(step.previous);",
        ),
        "large-k" => replaced(
            JAVA,
            "counts.getOrDefault(k, 0)",
            "(new int[maze.getRows() * maze.getColumns() + 1])[k] + counts.getOrDefault(k, 0)",
        ),
        "hangs" => replaced(
            JAVA,
            "flag(found);",
            "while (found == null) {}\n flag(found);",
        ),
        "tries-every-path" => replaced(
            &replaced(
                JAVA,
                "seen[next.row][next.col][next.power]) continue;",
                "isOnOwnPath(next)) continue;",
            ),
            "private void flag(",
            "private boolean isOnOwnPath(Step next) {
                for (Step step = next.previous; step != null; step = step.previous)
                    if (step.row == next.row && step.col == next.col) return true;
                return false;
            }
            private void flag(",
        ),
        "marks-late" => replaced(
            &replaced(JAVA, "seen[next.row][next.col][next.power] = true;", ""),
            "Step step = queue.remove();",
            "Step step = queue.remove(); seen[step.row][step.col][step.power] = true;",
        ),
        "searches-for-each-room" => replaced(
            &replaced(
                JAVA,
                "counts.clear();",
                "last = new int[] {startRow, startCol, superpowers};",
            ),
            "public Integer numReachable(int k) { return counts.getOrDefault(k, 0); }",
            "private int[] last;
            public Integer numReachable(int k) {
                int count = 0;
                for (int row = 0; row < maze.getRows(); row++)
                    for (int col = 0; col < maze.getColumns(); col++)
                        if (Objects.equals(search(last[0], last[1], row, col, last[2]), k)) count++;
                return count;
            }",
        ),
        "does-not-compile" => replaced(JAVA, "counts.clear();", "counts.clean();"),
        _ => panic!("no Java solver is called {kind}"),
    }
}

pub fn rust(kind: &str) -> String {
    match kind {
        "correct" => RUST.into(),
        "stale-flags" => replaced(RUST, "self.maze.clear_path();", ""),
        "does-not-compile" => {
            replaced(RUST, "self.counts = Some(counts);", "self.counts = counts;")
        }
        _ => panic!("no Rust solver is called {kind}"),
    }
}

pub fn write_java(folder: &Path, kind: &str) {
    write(&folder.join("MazeSolverWithPower.java"), &java(kind));
}

/// A correct solution as it stands in the judge's editor. The problem is `obstacles` or `bomb-man`,
/// and the extension is `java`, `py`, `cpp` or `rs`.
#[allow(dead_code, reason = "the benchmark may not use it")]
pub fn contest_solution(problem: &str, extension: &str) -> String {
    let language = match extension {
        "py" => "python",
        "rs" => "rust",
        same => same,
    };
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/solvers");
    fs::read_to_string(format!("{folder}/{language}/{problem}.{extension}")).unwrap()
}
