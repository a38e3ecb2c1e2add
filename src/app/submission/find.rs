//! Finding the solver among a submission's files, by what they declare and not by their names.

use std::path::Path;

use super::choice::choose;
use super::files::{Files, other_language};
use super::settings::BuildSettings;
use super::signature;
use super::source::SourceFile;
use super::unchecked::{Reason, Unchecked};
use crate::Problem;
use crate::app::error::CommandError;
use crate::app::system::names::is_archive;
use crate::check::Language;
use crate::text::shown;

pub const WEIGHTED_PART: &str = "the course's third part, whose walls have weights (getNorthWall); \
                                 powermaze checks the first two parts, which use hasNorthWall";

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
        let src = self
            .file
            .path
            .ancestors()
            .find(|folder| folder.ends_with("src"));
        src.and_then(Path::parent).unwrap_or(self.file.folder())
    }
}

pub fn find<'a>(
    files: &'a Files,
    settings: &'a BuildSettings,
    notes: &mut Vec<String>,
) -> Result<Solver<'a>, Unchecked> {
    let problem = settings.problem;
    let Some((class, candidates)) = candidates(files, settings) else {
        return Err(why_none(files, settings));
    };
    let (file, drafts) = choose(&candidates, notes)?;
    if let Some(why) = other_problem(file, problem) {
        return Err(why);
    }
    let mut class = class.to_owned();
    let (name, method) = (file.name(), signature::method(problem, file.language));
    match (problem, file.language) {
        (Problem::Superpower, Language::Rust) => class = "Solver".into(),
        (Problem::Superpower, Language::Cpp) => {
            return Err(Reason::OtherLanguage.because(format!(
                "{name} is C++, which is built only for the contest problems; \
                 `check -- COMMAND` runs any program"
            )));
        }
        _ if problem.contest().is_some() && !file.mentions(method) => {
            return Err(Reason::NearMiss
                .because(format!("{name} declares {class}, but no method {method}")));
        }
        _ if problem.contest().is_some() && file.language != Language::Python => {
            let owners = file.owners_of(method);
            let usual = owners
                .iter()
                .find(|owner| owner.rsplit("::").next() == Some(&class));
            class = usual.or(owners.first()).cloned().unwrap_or(class);
            if owners.len() > 1 {
                notes.push(format!(
                    "{name} has {method} in `{}`; checked the one in `{class}`",
                    owners.join("` and `")
                ));
            }
        }
        _ if problem.contest().is_some() => {
            let classes: Vec<&str> = file.types.iter().map(String::as_str).collect();
            if file
                .tokens()
                .windows(2)
                .filter(|pair| pair == &["def", method])
                .count()
                > 1
            {
                notes.push(format!("{name} has {method} more than once, among `{}`; checked the last one in `{class}`", classes.join("` and `")));
            }
        }
        _ => {}
    }
    Ok(Solver {
        file,
        class,
        drafts,
        files,
    })
}

/// The class for part 1, where both parts are checked and the user named no class.
pub fn first_part<'a>(files: &'a Files, settings: &BuildSettings) -> Option<Solver<'a>> {
    let applies =
        settings.problem == Problem::Superpower && settings.class.is_none() && !settings.no_power;
    let candidates: Vec<_> = files
        .sources
        .iter()
        .filter(|file| applies && file.declares(FIRST_CLASS) && file.language != Language::Rust)
        .collect();
    let (file, _) =
        (!candidates.is_empty()).then(|| choose(&candidates, &mut Vec::new()).ok())??;
    defines_search(file, settings.problem).then(|| Solver {
        file,
        class: FIRST_CLASS.into(),
        drafts: Vec::new(),
        files,
    })
}

/// Whether part 2 may be there in a form that was not found. Half the marks would then be unfair.
fn may_hold_second_part(files: &Files) -> bool {
    let is_other_solver = |file: &SourceFile| {
        defines_search(file, Problem::Superpower)
            && !file.declares(FIRST_CLASS)
            && !file.declares("MazeSolverNaive")
    };
    files.sources.iter().any(is_other_solver)
        || files.paths.iter().any(|path| is_archive(path))
        || files.other_file_with("class MazeSolverWithPower").is_some()
}

/// Whether a path is one student's work, and not a class: a file that holds a solver, or a folder
/// with a solver in its `src`, or with its only solver at the top.
pub fn is_single_submission(path: &Path, settings: &BuildSettings) -> bool {
    let Ok(files) = Files::read(path) else {
        return false;
    };
    candidates(&files, settings).is_some_and(|(_, found)| {
        found.iter().any(|file| file.path.starts_with("src"))
            || matches!(found[..], [only] if only.folder() == Path::new(""))
    })
}

/// The best name for the solver's class that any file declares, and the files that declare it.
fn candidates<'a>(
    files: &'a Files,
    settings: &'a BuildSettings,
) -> Option<(&'a str, Vec<&'a SourceFile>)> {
    let usual = signature::class(settings.problem);
    let is_assignment = settings.problem == Problem::Superpower;
    let classes = match &settings.class {
        Some(class) => vec![class.as_str()],
        None if is_assignment && settings.no_power => vec![FIRST_CLASS, usual],
        None if is_assignment && !may_hold_second_part(files) => vec![usual, FIRST_CLASS],
        None => vec![usual],
    };
    // The `Solver` of a Rust crate may be in any module, but the build starts from `lib.rs`.
    let is_crate = |file: &SourceFile| file.path.ends_with("lib.rs") && file.mentions("Solver");
    let has_crate = files.sources.iter().any(is_crate);
    let is_declared = |class| files.sources.iter().any(|file| file.declares(class));
    let holds = |file: &SourceFile, class| match file.language {
        Language::Rust if is_assignment && class != usual => false,
        Language::Rust if is_assignment && has_crate => is_crate(file),
        Language::Rust if is_assignment => file.declares("Solver"),
        // A solution may be kept in a class of another name, or in none.
        _ if !is_assignment && settings.class.is_none() && !is_declared(class) => {
            defines_search(file, settings.problem)
                && other_problem(file, settings.problem).is_none()
        }
        _ => file.declares(class),
    };
    classes.into_iter().find_map(|class| {
        let found: Vec<_> = files
            .sources
            .iter()
            .filter(|file| holds(file, class))
            .collect();
        (!found.is_empty()).then_some((class, found))
    })
}

/// Says so, if the file solves some other problem than this one.
fn other_problem(file: &SourceFile, problem: Problem) -> Option<Unchecked> {
    let name = file.name();
    let why = if problem == Problem::Superpower && has_method(file, problem) {
        has_weighted_walls(file).then(|| format!("{name} is for {WEIGHTED_PART}"))?
    } else if solves(file, problem) {
        return None;
    } else {
        let other = Problem::ALL.iter().find(|&&other| solves(file, other))?;
        format!("{name} looks like a solution to another problem; give --problem {other}")
    };
    Some(Reason::OtherProblem.because(why))
}

fn solves(file: &SourceFile, problem: Problem) -> bool {
    file.declares(signature::class(problem)) && has_method(file, problem)
}

fn has_method(file: &SourceFile, problem: Problem) -> bool {
    file.mentions(signature::method(problem, file.language))
}

/// Whether the code has `getNorthWall` in place of `hasNorthWall`.
pub fn has_weighted_walls(file: &SourceFile) -> bool {
    file.mentions("getNorthWall") && !file.mentions("hasNorthWall")
}

/// Looks for anything that tells a person where the solver may be.
fn why_none(files: &Files, settings: &BuildSettings) -> Unchecked {
    let problem = settings.problem;
    let class = settings
        .class
        .as_deref()
        .unwrap_or(signature::class(problem));
    if let Some(why) = files
        .sources
        .iter()
        .find_map(|file| other_problem(file, problem))
    {
        return why;
    }
    if let Some(name) = files.paths.iter().find(|path| is_archive(path)) {
        let why = format!(
            "found no solver, but it may be in {}; unpack that",
            shown(name)
        );
        return CommandError(why).into();
    }
    if let Some(file) = files
        .sources
        .iter()
        .find(|file| defines_search(file, problem))
    {
        let name = file.name();
        return Reason::NearMiss.because(match &file.types[..] {
            [] => format!("{name} has a search, but it is not in a class called {class}"),
            _ if problem == Problem::Superpower && file.language == Language::Rust => {
                format!("{name} has a search, but no struct called Solver")
            }
            types => format!(
                "found no class {class}, but {name} declares {}; rename the class, or give --class",
                types.join(" and ")
            ),
        });
    }
    if let Some((path, language)) = files
        .paths
        .iter()
        .find_map(|path| Some((path, other_language(path)?)))
    {
        let why = format!(
            "{} is {language}, which powermaze does not build; `check -- COMMAND` runs any program",
            shown(path)
        );
        return Reason::OtherLanguage.because(why);
    }
    if let Some(path) = files.other_file_with(class) {
        let why = format!(
            "found no source file that declares {class}, but {} names it",
            shown(path)
        );
        return Reason::NearMiss.because(why);
    }
    let starter = settings.class.is_none() && problem == Problem::Superpower;
    Reason::NoSolver.because(format!(
        "found no class {class}{}; --class names another class, \
         and `check -- COMMAND` runs any program",
        if starter {
            ", and no Rust starter's src/lib.rs"
        } else {
            ""
        }
    ))
}

/// Whether the file has the search itself. A test only calls it, and an interface only lists it.
fn defines_search(file: &SourceFile, problem: Problem) -> bool {
    let method = signature::method(problem, file.language);
    file.words_after(&["Integer", "int", "def", "fn"])
        .contains(method)
        && !file.mentions("interface")
}
