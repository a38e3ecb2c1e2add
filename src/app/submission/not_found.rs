//! Telling a person why no solver was found, and where it may be.

use std::path::Path;

use super::files::Files;
use super::parts::{WEIGHTED_PART, has_weighted_walls};
use super::settings::BuildSettings;
use super::signature::{self, defines_search, solves};
use super::source::SourceFile;
use super::unchecked::{Reason, Unchecked};
use crate::app::system::names::is_archive;
use crate::check::Language;
use crate::contest::{Interface, Problem};
use crate::text::shown;

/// Explains a submission in which no file declares the solver. The strongest clue is tried first.
pub fn why_no_solver(files: &Files, settings: &BuildSettings) -> Unchecked {
    let problem = settings.problem;
    let class = settings.class_name();

    for file in &files.sources {
        if let Some(why) = solves_other_problem(file, problem) {
            return why;
        }
    }

    if let Some(path) = files.paths.iter().find(|path| is_archive(path)) {
        let name = shown(path);
        let why = format!("found no solver, but it may be in {name}; unpack that");
        return Reason::NotOpened.because(why);
    }

    let searches = files.sources_that(|file| defines_search(file, problem));
    if let Some(file) = searches.first() {
        return Reason::NearMiss.because(misplaced_search(file, settings));
    }

    for path in &files.paths {
        if let Some(language) = other_language(path) {
            return Reason::OtherLanguage.because(format!(
                "{} is {language}, which powermaze does not build; `check -- COMMAND` runs any program",
                shown(path)
            ));
        }
    }

    // Such as a `.class` file or a notebook.
    if let Some(path) = files.other_file_with(class) {
        let name = shown(path);
        let why = format!("found no source file that declares {class}, but {name} names it");
        return Reason::NearMiss.because(why);
    }

    let mut why = format!("found no class {class}");
    if is_assignment(problem) && settings.class.is_none() {
        why += ", and no Rust starter's src/lib.rs";
    }
    why += "; --class names another class, and `check -- COMMAND` runs any program";
    Reason::NoSolver.because(why)
}

/// The reason not to check this file, if it solves some other problem than this one.
pub fn solves_other_problem(file: &SourceFile, problem: Problem) -> Option<Unchecked> {
    let name = file.name();
    let has_method = file.mentions(signature::method(problem, file.language));
    if is_assignment(problem) && has_method && has_weighted_walls(file) {
        return Some(Reason::OtherProblem.because(format!("{name} is for {WEIGHTED_PART}")));
    }

    let solves_this_one = match problem.statement().interface {
        Interface::Traits => has_method,
        // The contests share the name of their method, so the class must fit too.
        Interface::OneCall(_) => solves(file, problem),
    };
    if solves_this_one {
        return None;
    }

    let other = Problem::ALL.iter().find(|&&other| solves(file, other))?;
    let why = format!("{name} looks like a solution to another problem; give --problem {other}");
    Some(Reason::OtherProblem.because(why))
}

/// The message for a file that has the search, but not in the class that was looked for.
fn misplaced_search(file: &SourceFile, settings: &BuildSettings) -> String {
    let name = file.name();
    let class = settings.class_name();

    if file.types.is_empty() {
        format!("{name} has a search, but it is not in a class called {class}")
    } else if is_assignment(settings.problem) && file.language == Language::Rust {
        format!("{name} has a search, but no type that implements IMazeSolver")
    } else {
        format!(
            "found no class {class}, but {name} declares {}; rename the class, or give --class",
            file.types.join(" and ")
        )
    }
}

/// Whether the problem is the course's, and not a contest's.
fn is_assignment(problem: Problem) -> bool {
    match problem.statement().interface {
        Interface::Traits => true,
        Interface::OneCall(_) => false,
    }
}

/// The name of the file's language, if that is a well-known one that we do not build.
fn other_language(path: &Path) -> Option<&'static str> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    Some(match extension.as_str() {
        "c" => "C",
        "cs" => "C#",
        "dart" => "Dart",
        "go" => "Go",
        "groovy" => "Groovy",
        "hs" => "Haskell",
        "jl" => "Julia",
        "js" => "JavaScript",
        "kt" => "Kotlin",
        "lua" => "Lua",
        "m" => "MATLAB",
        "ml" => "OCaml",
        "php" => "PHP",
        "r" => "R",
        "rb" => "Ruby",
        "scala" => "Scala",
        "swift" => "Swift",
        "ts" => "TypeScript",
        _ => return None,
    })
}
