//! Solutions to the contest problems in each language, as they stand in the judge's editor.

use super::{Folder, Marks, assert_has};
use crate::support::submissions::{contest_solution, replaced};

/// Changes to the correct solutions of one language, each as the old text and the new.
struct Changes {
    extension: &'static str,
    /// Visits each cell only once, in both problems.
    visited_once: (&'static str, &'static str),
    /// The text of the first line inside the obstacles function, and the number of that line.
    first_line: (&'static str, usize),
    /// Code to put before that line: a bad index, a compile error, and habits from the judge.
    crash: &'static str,
    typo: &'static str,
    habits: &'static str,
    /// Makes the BombMan solution rely on a fresh global, as TopCoder allows.
    global: fn(&str) -> String,
    /// What the habits need, to go after the solution. It recurses 50,000 deep.
    helpers: &'static str,
}

fn check_language(changes: Changes) -> Marks {
    let Changes {
        extension,
        first_line: (first, line),
        ..
    } = changes;
    let grade = |problem: &str, more: &[(&str, String)]| {
        let folder = Folder::new();
        let correct = contest_solution(problem, extension);
        let faulty = replaced(&correct, changes.visited_once.0, changes.visited_once.1);
        for (name, text) in [("correct", correct), ("faulty", faulty)]
            .iter()
            .chain(more)
        {
            folder.write(&format!("class/{name}/pasted.{extension}"), text);
        }
        let marks = folder.grade(&format!("--problem {problem}"));
        marks.assert_full("correct");
        assert_eq!(marks.failure("faulty")["kind"], "wrong-length");
        marks
    };
    let global = (changes.global)(&contest_solution("bomb-man", extension));
    grade("bomb-man", &[("global", global)]).assert_full("global");

    let correct = contest_solution("obstacles", extension);
    let starting = |code| replaced(&correct, first, &format!("{code} {first}"));
    let marks = grade(
        "obstacles",
        &[
            ("crash", starting(changes.crash)),
            ("typo", starting(changes.typo)),
            ("habits", starting(changes.habits) + changes.helpers),
        ],
    );
    marks.assert_full("habits");
    marks.assert_blank("typo", &format!("pasted.{extension}:{line}:"));
    marks
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let marks = check_language(Changes {
        extension: "java",
        global: |text| {
            replaced(
                text,
                "int rows =",
                "if (Calls.count++ > 0) return 0; int rows =",
            ) + "class Calls { static int count; }"
        },
        visited_once: ("mostLeft[row][col] = left", "mostLeft[row][col] = 9999"),
        first_line: ("int rows =", 3),
        crash: "k = grid[-1][0];",
        typo: "k = kk;",
        habits: "System.out.println(\"@ \" + new Pair<>(Deep.ONCE, IntStream.of(1).sum()));",
        helpers: "class Deep { static int ONCE = down(50_000);
                  static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); } }",
    });
    assert_has(&marks.failure("crash")["actual"], "at pasted.java:3");
}

#[test]
#[ignore = "needs Python"]
fn python() {
    let marks = check_language(Changes {
        extension: "py",
        global: |text| {
            replaced(text, "rows, columns =", "CALLS.pop(); rows, columns =") + "CALLS = [1]"
        },
        visited_once: (
            "most_left.get(",
            "(lambda cell, _: 9999 if cell in most_left else -1)(",
        ),
        first_line: ("rows, columns =", 6),
        crash: "grid[99];",
        typo: "k = = 1;",
        habits: "print('@', pow(2, 3, 5), inf, heapq.nsmallest(1, Counter('a')));",
        helpers: "def down(n: int) -> Optional[int]: return n and down(n - 1)\ndown(50_000)",
    });
    assert_has(
        &marks.failure("crash")["actual"],
        "IndexError: list index out of range at pasted.py:6",
    );
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    let marks = check_language(Changes {
        extension: "cpp",
        global: |text| {
            replaced(
                text,
                "int rows =",
                "static int calls; if (calls++) return 0; int rows =",
            )
        },
        visited_once: ("mostLeft[row][col] = left", "mostLeft[row][col] = 9999"),
        first_line: ("int rows =", 4),
        crash: "k = grid[99][0];",
        typo: "k = kk;",
        habits: "int down(int); static int once = down(50000); cout << \"@ \" << setw(2) << once;",
        helpers:
            "int down(int n) { volatile int pad[40] = {n}; return n ? down(n - 1) + pad[1] : 0; }
                  int fast = [] { ios::sync_with_stdio(false); cin.tie(0); return 0; }();
                  int main() { return 1; }\n#define int long long",
    });
    assert_eq!(marks.failure("crash")["kind"], "exited");
    assert_has(&marks.failure("crash")["log"], "__n < this->size()");
}

#[test]
#[ignore = "slow: it compiles ten programs"]
fn rust() {
    let marks = check_language(Changes {
        extension: "rs",
        global: |text| {
            replaced(
                text,
                "let start =",
                "static mut USED: bool = false; unsafe { assert!(!USED); USED = true } let start =",
            )
        },
        visited_once: ("most_left[row][col] = left", "most_left[row][col] = 9999"),
        first_line: ("let (rows, columns) =", 3),
        crash: "let k = grid[99][0];",
        typo: "let k = kk;",
        habits: "let gen = *ONCE; print!(\"@ {gen}\");",
        helpers: "use std::collections::VecDeque; struct Solution; fn main() {}
                  static ONCE: std::sync::LazyLock<u32> = std::sync::LazyLock::new(|| down(50_000));
                  fn down(n: u32) -> u32 {
                      let pad = std::hint::black_box([n; 40]);
                      if n == 0 { 0 } else { down(n - 1) ^ std::hint::black_box(pad)[1] }
                  }",
    });
    assert_has(
        &marks.failure("crash")["actual"],
        "panicked at pasted.rs:3:",
    );
}
