//! Finding the solver among a submission's files.
//!
//! A solver is found by the class that it declares, never by the name of its file. So
//! `MazeSolverWithPower-1.java`, `answer.py` and `solver.java.txt` all work.
//!
//! [`candidates`] lists the files that may hold the solver, and `choice` picks one of them. If there
//! are none, `not_found` says why.

use std::path::Path;

use super::choice::choose;
use super::files::Files;
use super::not_found::{solves_other_problem, why_no_solver};
use super::parts::{PART_1_CLASS, may_have_part_2};
use super::rust_type;
use super::settings::BuildSettings;
use super::signature::{self, defines_search};
use super::source::{SourceFile, last_name};
use super::unchecked::{Reason, Unchecked};
use crate::app::system::names::is_archive;
use crate::check::Language;
use crate::contest::{Interface, Problem};

/// A solver that was found.
pub struct Solver<'a> {
    /// The file that declares it. For a Rust crate, this is `lib.rs`.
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

/// The files that may hold the solver, and the name of the class that was looked for.
struct Candidates<'a, 'b> {
    files: Vec<&'a SourceFile>,
    class: &'b str,
}

/// Picks the solver from the files, or says why there is none to check. Each guess that it has to
/// make adds a line to `notes`.
pub fn find<'a>(
    files: &'a Files,
    settings: &BuildSettings,
    notes: &mut Vec<String>,
) -> Result<Solver<'a>, Unchecked> {
    let problem = settings.problem;
    let candidates = candidates(files, settings);
    if candidates.files.is_empty() {
        return Err(why_no_solver(files, settings));
    }

    let choice = choose(&candidates.files, notes)?;
    let file = choice.file;
    if let Some(why) = solves_other_problem(file, problem) {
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
        (Interface::Traits, _) => candidates.class.into(),
        (Interface::OneCall(_), _) => class_with_method(file, candidates.class, problem, notes)?,
    };

    Ok(Solver {
        file,
        class,
        drafts: choice.drafts,
        files,
    })
}

/// The student's separate class for part 1 of the assignment, if part 1 should be marked on it.
pub fn find_part_1<'a>(files: &'a Files, settings: &BuildSettings) -> Option<Solver<'a>> {
    // With either of these settings, only one class is checked.
    if settings.class.is_some() || settings.no_power {
        return None;
    }

    let candidates = match settings.problem.statement().interface {
        Interface::Traits => files_with_class(files, PART_1_CLASS, settings.problem),
        Interface::OneCall(_) => return None,
    };
    if candidates.is_empty() {
        return None;
    }

    // If it is unclear which file counts, the main solver does both parts.
    let file = choose(&candidates, &mut Vec::new()).ok()?.file;
    if !defines_search(file, settings.problem) {
        return None;
    }

    Some(Solver {
        file,
        class: PART_1_CLASS.into(),
        drafts: Vec::new(),
        files,
    })
}

/// Whether this one file holds a solver.
pub fn holds_solver(file: &Path, settings: &BuildSettings) -> bool {
    Files::read(file).is_ok_and(|files| !candidates(&files, settings).files.is_empty())
}

/// The files that may hold the solver of the problem that is being checked.
fn candidates<'a, 'b>(files: &'a Files, settings: &'b BuildSettings) -> Candidates<'a, 'b> {
    match settings.problem.statement().interface {
        Interface::Traits => assignment_candidates(files, settings),
        Interface::OneCall(_) => contest_candidates(files, settings),
    }
}

/// The files with the class for part 2. Those with the class for part 1 take their place if only that
/// part is being checked, or if the student clearly handed in nothing else.
fn assignment_candidates<'a, 'b>(
    files: &'a Files,
    settings: &'b BuildSettings,
) -> Candidates<'a, 'b> {
    let problem = settings.problem;
    let usual = Candidates {
        files: files_with_class(files, settings.class_name(), problem),
        class: settings.class_name(),
    };
    let part_1 = Candidates {
        files: files_with_class(files, PART_1_CLASS, problem),
        class: PART_1_CLASS,
    };

    if settings.class.is_some() || part_1.files.is_empty() {
        return usual;
    }
    if settings.no_power || (usual.files.is_empty() && !may_hide_part_2(files, problem)) {
        return part_1;
    }
    usual
}

/// The files with the contest's class, or else those with its method.
fn contest_candidates<'a, 'b>(files: &'a Files, settings: &'b BuildSettings) -> Candidates<'a, 'b> {
    let problem = settings.problem;
    let class = settings.class_name();
    let mut found = files.sources_that(|file| file.declares(class));

    // A solution may be kept in a class of another name, or in none.
    if found.is_empty() && settings.class.is_none() {
        found = files.sources_that(|file| {
            defines_search(file, problem) && solves_other_problem(file, problem).is_none()
        });
    }

    Candidates {
        files: found,
        class,
    }
}

/// The files that hold this class of the assignment.
fn files_with_class<'a>(files: &'a Files, class: &str, problem: Problem) -> Vec<&'a SourceFile> {
    let is_usual_class = class == problem.statement().class;
    files.sources_that(|file| match file.language {
        // A Rust solver may have any name, so it stands in for the usual class.
        Language::Rust => is_usual_class && rust_type::is_root(file, files),
        _ => file.declares(class),
    })
}

/// Whether part 2 may be there in a form that was not found: under another name, in an archive, or in
/// a file that is not source code. It would then be unfair to give the marks for part 1 alone.
fn may_hide_part_2(files: &Files, problem: Problem) -> bool {
    let has_other_solver = files.sources.iter().any(|file| {
        defines_search(file, problem) && !file.declares(PART_1_CLASS) && may_have_part_2(file)
    });
    let declaration = format!("class {}", problem.statement().class);

    has_other_solver
        || files.paths.iter().any(|path| is_archive(path))
        || files.other_file_with(&declaration).is_some()
}

/// The class that has a contest's method. If several have it, the expected one counts, or else the
/// first.
fn class_with_method(
    file: &SourceFile,
    expected: &str,
    problem: Problem,
    notes: &mut Vec<String>,
) -> Result<String, Unchecked> {
    let name = file.name();
    let method = signature::method(problem, file.language);
    if !file.mentions(method) {
        let why = format!("{name} declares {expected}, but no method {method}");
        return Err(Reason::NearMiss.because(why));
    }

    // Python has no braces to show which class a method is in, so its adapter looks for the class.
    if file.language == Language::Python {
        let tokens = file.tokens();
        let definitions = tokens.windows(2).filter(|pair| pair == &["def", method]);
        if definitions.count() > 1 {
            let classes = file.types.join("` and `");
            notes.push(format!(
                "{name} has {method} more than once, among `{classes}`; \
                 checked the last one in `{expected}`"
            ));
        }
        return Ok(expected.into());
    }

    let owners = file.owners_of(method);
    let usual = owners.iter().find(|owner| last_name(owner) == expected);
    let class = usual.or(owners.first()).map_or(expected, String::as_str);
    if owners.len() > 1 {
        let owners = owners.join("` and `");
        notes.push(format!(
            "{name} has {method} in `{owners}`; checked the one in `{class}`"
        ));
    }
    Ok(class.into())
}
