//! Starters: the files of a solver for someone to fill in. Their text is in `template/`.
//!
//! `assignment` and `contest` each fill in the templates for their kind of problem, and give a
//! [`Starter`], which `folder` writes to disk. `library` adds the `powermaze` library to a Rust starter.

mod assignment;
mod contest;
mod folder;
mod library;

pub use assignment::{PYTHON_MAZE, java_framework};
pub use contest::parameters;
pub use folder::Starter;

use crate::app::error::{CommandError, Result};
use crate::check::Language;
use crate::contest::{Interface, Problem};
use crate::text::joined;

/// The starter for a problem. `source` is where it gets the library from, if not from a copy.
pub fn new(problem: Problem, language: Language, source: Option<&str>) -> Result<Starter> {
    match (&problem.statement().interface, language) {
        (Interface::Traits, Language::Rust) => assignment::assignment(language, source),
        _ if source.is_some() => Err(CommandError(
            "leave out --source: only the assignment's Rust starter depends on powermaze".into(),
        )),
        (Interface::Traits, Language::Cpp) => {
            let contests = Problem::ALL
                .iter()
                .filter(|other| matches!(other.statement().interface, Interface::OneCall(_)));
            let names = joined(contests, " or --problem ");
            Err(CommandError(format!(
                "--language cpp needs --problem {names}"
            )))
        }
        (Interface::Traits, _) => assignment::assignment(language, None),
        (Interface::OneCall(details), _) => Ok(contest::contest(problem, details, language)),
    }
}
