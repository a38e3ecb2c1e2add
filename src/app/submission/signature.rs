//! What a solver must look like for each problem and language, and one that is correct.

use include_dir::{Dir, include_dir};

use crate::check::Language;
use crate::contest::{Problem, Rows};

static SOLVERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/fixtures/solvers");

/// The usual name of the solver's class. The Rust starter calls its struct `Solver`.
pub fn class(problem: Problem) -> &'static str {
    problem.statement().class
}

/// The name of the method that searches.
pub fn method(problem: Problem, language: Language) -> &'static str {
    match (problem.contest(), language) {
        (None, Language::Rust | Language::Python) => "path_search",
        (None, _) => "pathSearch",
        (Some(_), Language::Rust) => "shortest_path",
        (Some(_), _) => "shortestPath",
    }
}

/// What an adapter hands to the solver: a `maze`, or rows of `numbers` or `strings`.
pub fn input(problem: Problem) -> &'static str {
    match problem.contest().map(|contest| contest.rows) {
        None => "maze",
        Some(Rows::Numbers) => "numbers",
        Some(Rows::Strings) => "strings",
    }
}

/// A correct solver, to prove the set-up with.
pub fn correct_solver(problem: Problem, language: Language) -> &'static str {
    let path = match (problem.contest(), language) {
        (Some(_), _) => &format!("{language}/{problem}.{}", language.extension()),
        (None, Language::Java) => "java/solver/MazeSolverWithPower.java",
        (None, Language::Python) => "python/solver.py",
        (None, _) => "textbook.rs",
    };
    let file = SOLVERS.get_file(path).and_then(|file| file.contents_utf8());
    file.expect("each problem has a correct solver in each of its languages")
}
