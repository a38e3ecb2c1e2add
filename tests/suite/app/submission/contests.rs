//! Solutions to the contest problems in each language, as they stand in the judge's editor.

use crate::support::folder::Folder;
use crate::support::marks::{Marks, assert_json_has};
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
    assert_json_has(&marks.failure("crash")["actual"], "at pasted.java:3");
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
    assert_json_has(
        &marks.failure("crash")["actual"],
        "IndexError: list index out of range at pasted.py:6",
    );
}

#[test]
fn a_solution_that_cannot_be_loaded_gets_no_test_for_the_assignment() {
    let folder = Folder::new();
    let correct = contest_solution("obstacles", "py");
    folder.write("a.py", format!("import missing_module\n{correct}"));
    let report = folder.run("check a.py --problem obstacles").out;
    assert!(report.contains("missing_module"), "{report}");
    assert!(!report.contains("To reproduce"), "{report}");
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
    assert_json_has(&marks.failure("crash")["log"], "__n < this->size()");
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
    assert_json_has(
        &marks.failure("crash")["actual"],
        "panicked at pasted.rs:3:",
    );
}

#[test]
#[ignore = "needs a JDK, Python and a C++ compiler"]
fn solutions_pass_as_people_keep_them_and_errors_name_their_cause() {
    let folder = Folder::new();
    let [java, python, cpp, rust] =
        ["java", "py", "cpp", "rs"].map(|extension| contest_solution("obstacles", extension));
    let (imports, class) = java.split_at(java.find("class Solution").unwrap());
    let junit = "@Test public void small() { assertEquals(0, new Solution().shortestPath(new int[][] {{0}}, 1)); }";
    let indented: String = python
        .lines()
        .filter(|line| !line.contains("__future__"))
        .map(|line| format!("    {line}\n"))
        .collect();
    let on_trait = "impl super::Solution for Solution { fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 { Self::shortest_path(grid, k) } }";
    let free = |wrapper: &str, hidden: &str| {
        format!(
            "{}\n{wrapper}",
            hidden
                .replace("Solution", "Hidden")
                .replace("shortestPath", "hidden")
                .replace("shortest_path", "hidden")
        )
    };
    let kept = [
        (
            "inner/P.java",
            format!(
                "import org.junit.Test;\nimport static org.junit.Assert.*;\n{imports}\nclass P {{ {junit}\n{class} }}"
            ),
        ),
        (
            "two/A.java",
            format!("{java}\n{}", class.replace("Solution", "Solution2")),
        ),
        (
            "array/a.py",
            format!("{python}\narray.array('i')\nclass Last: pass\n"),
        ),
        (
            "function/a.py",
            free(
                "def shortestPath(grid, k): return Hidden().hidden(grid, k)",
                &python,
            ),
        ),
        (
            "nested/a.py",
            format!(
                "{}\nclass Outer:\n{indented}",
                python.split("class Solution").next().unwrap()
            ),
        ),
        (
            "spaced/a.cpp",
            format!(
                "const int MOST = 1'000; namespace mine {{ {} }}\nauto size = 1uz;",
                cpp.lines()
                    .filter(|line| !line.starts_with('#'))
                    .collect::<Vec<_>>()
                    .join("\n")
            ),
        ),
        (
            "free/a.cpp",
            free(
                "int shortestPath(vector<vector<int>>& grid, int k) { vector<bool> b(1); return Hidden().hidden(grid, k); }",
                &cpp,
            ),
        ),
        ("parent/a.rs", format!("{rust}\n{on_trait}")),
        (
            "loose/a.rs",
            free(
                "struct Hidden; fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 { Hidden::hidden(grid, k) }",
                &rust,
            ),
        ),
    ];
    let solution = |body: &str| {
        format!(
            "class Solution {{ public: int shortestPath(vector<vector<int>>& grid, int k) {{ {body} }} }};"
        )
    };
    let faulty = [
        ("no-return/a.cpp", solution("if (k > 99) return 0;"), "without a `return`"),
        ("bits/a.cpp", solution("vector<bool> seen(1); return seen[k + 1];"), "outside its `vector`"),
        ("plain-array/a.cpp", solution("static int seen[1]; return seen[k];"), "outside its `vector` or array"),
        ("old/a.py", "class Solution:\n    def shortestPath(self, grid, k):\n        return len(xrange(k))\n".into(), "Python 2"),
    ];
    kept.iter()
        .for_each(|(path, text)| folder.write(&format!("class/{path}"), text));
    faulty
        .iter()
        .for_each(|(path, text, _)| folder.write(&format!("class/{path}"), text));

    let marks = folder.grade("--problem obstacles --group plain");
    let student = |path: &'static str| path.split('/').next().unwrap();
    kept.iter()
        .for_each(|(path, _)| marks.assert_full(student(path)));
    faulty
        .iter()
        .for_each(|(path, _, cause)| assert_json_has(&marks.failure(student(path))["hint"], cause));
    assert_json_has(&marks.failure("plain-array")["log"], "a.cpp:1:");
    assert_json_has(
        &marks.row("two")["notes"],
        "`Solution` and `Solution2`; checked the one in `Solution`",
    );
}

#[test]
#[ignore = "needs clang++ and libc++"]
fn with_clangs_library_all_headers_compile_and_a_bad_index_stops_the_program() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new();
    // On macOS too, `g++` is Clang with its own library.
    folder.write("bin/g++", "#!/bin/sh\nexec clang++ -stdlib=libc++ \"$@\"\n");
    std::fs::set_permissions(folder.path("bin/g++"), PermissionsExt::from_mode(0o755)).unwrap();
    let correct = contest_solution("obstacles", "cpp");
    let all_headers = format!("#include <bits/stdc++.h>\nmt19937 random_numbers;\n{correct}");
    folder.write("class/headers/a.cpp", &all_headers);
    let bad_index = "class Solution { public: int shortestPath(vector<vector<int>>& grid, int k) {
        vector<int> one(1); one.reserve(9); return one[1]; } };";
    folder.write("class/index/a.cpp", bad_index);

    let path = std::env::var("PATH").unwrap();
    let mut grade = folder.command("grade class --json --problem obstacles --group plain");
    grade.env("PATH", format!("{}:{path}", folder.path("bin").display()));
    let marks = Marks::of(crate::support::run::finish(&mut grade, b""));
    marks.assert_full("headers");
    assert_json_has(&marks.failure("index")["kind"], "exited");
}
