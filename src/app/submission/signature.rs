//! What a solver must look like for each problem and language, and one that is correct.

use include_dir::{Dir, include_dir};

use super::source::SourceFile;
use crate::check::Language;
use crate::contest::{Interface, Problem, Rows};

/// The correct solvers that the tests use. They are built into the command.
static SOLVERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/fixtures/solvers");

/// The name of the method that searches.
pub fn method(problem: Problem, language: Language) -> &'static str {
    match (&problem.statement().interface, language) {
        (Interface::Traits, Language::Rust | Language::Python) => "path_search",
        (Interface::Traits, _) => "pathSearch",
        (Interface::OneCall(_), Language::Rust) => "shortest_path",
        (Interface::OneCall(_), _) => "shortestPath",
    }
}

/// What an adapter hands to the solver: a `maze`, or rows of `numbers` or `strings`.
pub fn input(problem: Problem) -> &'static str {
    match &problem.statement().interface {
        Interface::Traits => "maze",
        Interface::OneCall(contest) => match contest.rows {
            Rows::Numbers => "numbers",
            Rows::Strings => "strings",
        },
    }
}

/// The source code of a correct solver, to prove the set-up with.
pub fn correct_solver(problem: Problem, language: Language) -> &'static str {
    let path = match (&problem.statement().interface, language) {
        (Interface::Traits, Language::Java) => "java/solver/MazeSolverWithPower.java",
        (Interface::Traits, Language::Python) => "python/solver.py",
        (Interface::Traits, _) => "textbook.rs",
        (Interface::OneCall(_), _) => &format!("{language}/{problem}.{}", language.extension()),
    };

    let file = SOLVERS.get_file(path).and_then(|file| file.contents_utf8());
    file.expect("each problem has a correct solver in each of its languages")
}

/// Whether the file has the problem's usual class and its method.
pub fn solves(file: &SourceFile, problem: Problem) -> bool {
    file.declares(problem.statement().class) && file.mentions(method(problem, file.language))
}

/// Whether the file has the search itself. A test only calls it, and an interface only lists it.
pub fn defines_search(file: &SourceFile, problem: Problem) -> bool {
    // A definition has a return type or a keyword before the name, and a call does not.
    let defined = file.words_after(&["Integer", "int", "def", "fn"]);
    defined.contains(method(problem, file.language)) && !file.mentions("interface")
}
