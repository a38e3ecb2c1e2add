//! The starter for a contest problem: the judge's empty editor, the statement and the examples.

use super::folder::Starter;
use crate::check::Language;
use crate::problem::Problem;

struct Contest {
    statement: &'static str,
    class: &'static str,
    /// The method's parameters in each language.
    java: &'static str,
    python: &'static str,
    cpp: &'static str,
    rust: &'static str,
    /// The published examples: a maze, its budget and the answer.
    examples: &'static [(&'static str, usize, i32)],
}

const OBSTACLES: Contest = Contest {
    statement: include_str!("template/contest/obstacles.md"),
    class: "Solution",
    java: "int[][] grid, int k",
    python: "grid: list[list[int]], k: int",
    cpp: "vector<vector<int>>& grid, int k",
    rust: "grid: Vec<Vec<i32>>, k: i32",
    examples: &[
        (include_str!("../../fixtures/examples/obstacles-0.json"), 1, 6),
        (include_str!("../../fixtures/examples/obstacles-1.json"), 1, -1),
    ],
};

const BOMB_MAN: Contest = Contest {
    statement: include_str!("template/contest/bomb-man.md"),
    class: "BombMan",
    java: "String[] maze, int bombs",
    python: "maze: list[str], bombs: int",
    cpp: "vector<string> maze, int bombs",
    rust: "maze: Vec<String>, bombs: i32",
    examples: &[
        (include_str!("../../fixtures/examples/bomb-man-0.txt"), 1, 8),
        (include_str!("../../fixtures/examples/bomb-man-1.txt"), 2, -1),
        (include_str!("../../fixtures/examples/bomb-man-2.txt"), 4, 17),
        (include_str!("../../fixtures/examples/bomb-man-3.txt"), 3, 76),
    ],
};

/// The starter, or `None` if this is not a contest problem or not one of the judges' languages.
pub fn contest(problem: Problem, language: Language) -> Option<Starter> {
    let contest = match problem {
        Problem::Obstacles => OBSTACLES,
        Problem::BombMan => BOMB_MAN,
        Problem::Superpower => return None,
    };
    let (file, editor, parameters) = match language {
        Language::Java => ("@CLASS@.java", include_str!("template/contest/java.in"), contest.java),
        Language::Python => {
            ("solution.py", include_str!("template/contest/python.in"), contest.python)
        }
        Language::Cpp => ("solution.cpp", include_str!("template/contest/cpp.in"), contest.cpp),
        Language::Rust => ("solution.rs", include_str!("template/contest/rust.in"), contest.rust),
        Language::Other => return None,
    };
    let file = file.replace("@CLASS@", contest.class);
    let mut starter = Starter::new(format!("powermaze check {file} --problem {problem}"));
    starter
        .add(&file, editor.replace("@CLASS@", contest.class).replace("@PARAMETERS@", parameters));

    let mut table = String::new();
    for (number, (maze, budget, answer)) in (1..).zip(contest.examples) {
        starter
            .add(format!("examples/{number}.txt"), format!("{}\nk = {budget}\n", maze.trim_end()));
        table += &format!("| `examples/{number}.txt` | {answer} |\n");
    }
    let readme = include_str!("template/contest/README.md")
        .replace("@STATEMENT@", contest.statement)
        .replace("@EXAMPLES@", &table)
        .replace("@FILE@", &file)
        .replace("@PROBLEM@", problem.name());
    starter.add("README.md", readme);
    Some(starter)
}
