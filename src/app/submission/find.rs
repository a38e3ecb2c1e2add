//! Finding the solver among a submission's files, by what they declare and not by their names.

use std::path::Path;

use super::choice::choose;
use super::files::{Files, other_language};
use super::parts::{WEIGHTED_PART, has_weighted_walls, may_have_second_part};
use super::rust_type;
use super::settings::BuildSettings;
use super::signature::{self, defines_search, solves};
use super::source::SourceFile;
use super::unchecked::{Reason, Unchecked};
use crate::app::system::names::is_archive;
use crate::check::Language;
use crate::contest::{Interface, Problem};
use crate::text::shown;

/// The class that the course asks for in part 1.
pub const FIRST_CLASS: &str = "MazeSolver";

/// A solver that was found.
pub struct Solver<'a> {
    pub file: &'a SourceFile,
    /// For a contest it may be nested, as in `Outer::Solution`, or empty for a free function.
    pub class: String,
    /// Other versions of it, which were passed over.
    pub drafts: Vec<&'a SourceFile>,
    /// The whole submission.
    pub files: &'a Files,
}

impl Solver<'_> {
    /// Where its author would run it: the folder that holds its `src`, or else its own.
    pub fn project_folder(&self) -> &Path {
        let src = self.file.src_folder();
        src.and_then(Path::parent).unwrap_or(self.file.folder())
    }
}

/// Picks the solver from the files, or says why there is none to check.
pub fn find<'a>(
    files: &'a Files,
    settings: &BuildSettings,
    notes: &mut Vec<String>,
) -> Result<Solver<'a>, Unchecked> {
    let problem = settings.problem;
    let (class, candidates) = candidates(files, settings);
    if candidates.is_empty() {
        return Err(why_none(files, settings));
    }
    let (file, drafts) = choose(&candidates, notes)?;
    if let Some(why) = other_problem(file, problem) {
        return Err(why);
    }

    let class = match (&problem.statement().interface, file.language) {
        (Interface::Traits, Language::Cpp) => {
            return Err(Reason::OtherLanguage.because(format!(
                "{} is C++, which is built only for the contest problems; \
                 `check -- COMMAND` runs any program",
                file.name()
            )));
        }
        (Interface::Traits, Language::Rust) => rust_type::solver_type(file, files, notes),
        (Interface::Traits, _) => class.into(),
        (Interface::OneCall(_), _) => class_with_method(file, class, problem, notes)?,
    };
    Ok(Solver {
        file,
        class,
        drafts,
        files,
    })
}

/// The class that has a contest's method. If several have it, the expected one counts.
fn class_with_method(
    file: &SourceFile,
    expected: &str,
    problem: Problem,
    notes: &mut Vec<String>,
) -> Result<String, Unchecked> {
    let (name, method) = (file.name(), signature::method(problem, file.language));
    if !file.mentions(method) {
        let why = format!("{name} declares {expected}, but no method {method}");
        return Err(Reason::NearMiss.because(why));
    }
    // Python's adapter looks for the class itself.
    if file.language == Language::Python {
        let tokens = file.tokens();
        let definitions = tokens.windows(2).filter(|pair| pair == &["def", method]);
        if definitions.count() > 1 {
            notes.push(format!(
                "{name} has {method} more than once, among `{}`; checked the last one in `{expected}`",
                file.types.join("` and `")
            ));
        }
        return Ok(expected.into());
    }

    let owners = file.owners_of(method);
    let usual = owners
        .iter()
        .find(|owner| owner.rsplit("::").next() == Some(expected));
    let class = usual.or(owners.first()).map_or(expected, String::as_str);
    if owners.len() > 1 {
        let owners = owners.join("` and `");
        notes.push(format!(
            "{name} has {method} in `{owners}`; checked the one in `{class}`"
        ));
    }
    Ok(class.into())
}

/// The class for part 1, where both parts are checked and the user named no class.
pub fn first_part<'a>(files: &'a Files, settings: &BuildSettings) -> Option<Solver<'a>> {
    let candidates = match settings.problem.statement().interface {
        Interface::Traits => with_traits(files, FIRST_CLASS, settings.problem),
        Interface::OneCall(_) => return None,
    };
    if candidates.is_empty() || settings.class.is_some() || settings.no_power {
        return None;
    }
    // If it is unclear which file counts, the main solver does both parts.
    let (file, _drafts) = choose(&candidates, &mut Vec::new()).ok()?;
    defines_search(file, settings.problem).then(|| Solver {
        file,
        class: FIRST_CLASS.into(),
        drafts: Vec::new(),
        files,
    })
}

/// Whether part 2 may be there in a form that was not found. Half the marks would then be unfair.
fn may_hold_second_part(files: &Files, problem: Problem) -> bool {
    let has_other_solver = files.sources.iter().any(|file| {
        defines_search(file, problem) && !file.declares(FIRST_CLASS) && may_have_second_part(file)
    });
    let declaration = format!("class {}", problem.statement().class);
    has_other_solver
        || files.paths.iter().any(|path| is_archive(path))
        || files.other_file_with(&declaration).is_some()
}

/// Whether this one file holds a solver.
pub fn holds_solver(file: &Path, settings: &BuildSettings) -> bool {
    Files::read(file).is_ok_and(|files| !candidates(&files, settings).1.is_empty())
}

/// The best name for the solver's class, and the files that may hold it.
fn candidates<'a, 'b>(
    files: &'a Files,
    settings: &'b BuildSettings,
) -> (&'b str, Vec<&'a SourceFile>) {
    let (problem, class) = (settings.problem, settings.class_name());
    match problem.statement().interface {
        Interface::Traits => {
            let found = with_traits(files, class, problem);
            let first = with_traits(files, FIRST_CLASS, problem);
            let takes_first = settings.class.is_none()
                && !first.is_empty()
                && (settings.no_power
                    || (found.is_empty() && !may_hold_second_part(files, problem)));
            if takes_first {
                (FIRST_CLASS, first)
            } else {
                (class, found)
            }
        }
        Interface::OneCall(_) => {
            let mut found = files.sources_that(|file| file.declares(class));
            // A solution may be kept in a class of another name, or in none.
            if found.is_empty() && settings.class.is_none() {
                found = files.sources_that(|file| {
                    defines_search(file, problem) && other_problem(file, problem).is_none()
                });
            }
            (class, found)
        }
    }
}

/// The files that hold this class for the traits. A Rust solver stands in for the usual class.
fn with_traits<'a>(files: &'a Files, class: &str, problem: Problem) -> Vec<&'a SourceFile> {
    files.sources_that(|file| match file.language {
        Language::Rust if class != problem.statement().class => false,
        Language::Rust => rust_type::is_root(file, files),
        _ => file.declares(class),
    })
}

/// Says so, if the file solves some other problem than this one.
fn other_problem(file: &SourceFile, problem: Problem) -> Option<Unchecked> {
    let name = file.name();
    let has_method = file.mentions(signature::method(problem, file.language));
    let why = match problem.statement().interface {
        Interface::Traits if has_method && has_weighted_walls(file) => {
            format!("{name} is for {WEIGHTED_PART}")
        }
        Interface::Traits if has_method => return None,
        Interface::OneCall(_) if solves(file, problem) => return None,
        Interface::Traits | Interface::OneCall(_) => {
            let other = Problem::ALL.iter().find(|&&other| solves(file, other))?;
            format!("{name} looks like a solution to another problem; give --problem {other}")
        }
    };
    Some(Reason::OtherProblem.because(why))
}

/// Looks for anything that tells a person where the solver may be.
fn why_none(files: &Files, settings: &BuildSettings) -> Unchecked {
    let (problem, class) = (settings.problem, settings.class_name());
    let has_rust_starter = match problem.statement().interface {
        Interface::Traits => true,
        Interface::OneCall(_) => false,
    };

    for file in &files.sources {
        if let Some(why) = other_problem(file, problem) {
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
        let name = file.name();
        return Reason::NearMiss.because(match &file.types[..] {
            [] => format!("{name} has a search, but it is not in a class called {class}"),
            _ if has_rust_starter && file.language == Language::Rust => {
                format!("{name} has a search, but no type that implements IMazeSolver")
            }
            types => format!(
                "found no class {class}, but {name} declares {}; rename the class, or give --class",
                types.join(" and ")
            ),
        });
    }
    for path in &files.paths {
        if let Some(language) = other_language(path) {
            return Reason::OtherLanguage.because(format!(
                "{} is {language}, which powermaze does not build; `check -- COMMAND` runs any program",
                shown(path)
            ));
        }
    }
    if let Some(path) = files.other_file_with(class) {
        let name = shown(path);
        let why = format!("found no source file that declares {class}, but {name} names it");
        return Reason::NearMiss.because(why);
    }

    let mut why = format!("found no class {class}");
    if has_rust_starter && settings.class.is_none() {
        why += ", and no Rust starter's src/lib.rs";
    }
    why += "; --class names another class, and `check -- COMMAND` runs any program";
    Reason::NoSolver.because(why)
}
