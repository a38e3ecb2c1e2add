//! The class and the method that a solver must have, for each problem and language.

use crate::Problem;
use crate::check::Language;

/// The usual name of the solver's class. The Rust starter calls its struct `Solver`.
pub fn class(problem: Problem) -> &'static str {
    match problem {
        Problem::Superpower => "MazeSolverWithPower",
        Problem::Obstacles => "Solution",
        Problem::BombMan => "BombMan",
    }
}

/// The name of the method that searches.
pub fn method(problem: Problem, language: Language) -> &'static str {
    match (problem, language) {
        (Problem::Superpower, Language::Rust | Language::Python) => "path_search",
        (Problem::Superpower, _) => "pathSearch",
        (_, Language::Rust) => "shortest_path",
        _ => "shortestPath",
    }
}
