//! Python solvers.
//!
//! `adapter.py` is run twice: once to check the syntax, which takes the place of compiling, and then to
//! serve the solver. The solver gets our `maze.py`, unless it uses a name that the student added to theirs.

use std::path::Path;

use super::compile::ADAPTER;
use super::confinement::installed_under;
use super::signature;
use super::source::SourceFile;
use super::tool;
use super::toolchain::{Installed, Job, Runnable, Toolchain};
use super::unchecked::Unchecked;
use crate::app::error::{CommandError, Result};
use crate::app::save::write_file;
use crate::app::starter;
use crate::check::Language;
use crate::check::process::Launch;
use crate::contest::Interface;

/// What the user is told to install.
const NEEDED: &str = "Python, version 3.9 or later";
const OLDEST_MINOR_VERSION: u32 = 9;
/// The size of the solver's stack, which the adapter sets. The memory limit counts it.
const STACK_MIB: u64 = 255;

/// The toolchain for Python.
pub struct Python;

impl Toolchain for Python {
    fn language_name(&self) -> &'static str {
        "Python"
    }

    /// The first of Python's usual names that works. On Windows the first two may be stand-ins that
    /// only open the Store, and `py` may be the only one on `PATH`.
    fn find(&self) -> Result<Installed> {
        interpreter("python3").or_else(|why| {
            interpreter("python")
                .or_else(|_| interpreter("py"))
                .or(Err(why))
        })
    }

    fn build(&self, job: &Job) -> Result<Runnable, Unchecked> {
        let adapter = job.folder.join(format!("{ADAPTER}.py"));
        write_file(&adapter, include_str!("adapters/adapter.py"))?;

        // Given only a file, the adapter checks its syntax and runs none of it.
        let check = job.compiler(&[]).args([&adapter, &job.solver.file.path]);
        job.compile(&check, "")?;

        let framework_changes = match job.settings.problem.statement().interface {
            Interface::Traits => supply_maze(job)?,
            Interface::OneCall(_) => None,
        };

        let launch = job
            .launch(&job.tool.program, STACK_MIB)
            // No packages from `pip install --user`, no `__pycache__`, and UTF-8 on every system.
            .args(["-s", "-B", "-X", "utf8"])
            .args([
                &adapter,
                Path::new(signature::input(job.settings.problem)),
                &job.source_folder(),
            ])
            .args([&job.solver.file.path, Path::new(&job.solver.class)])
            // Sets of strings then have the same order in every run.
            .variables([("PYTHONHASHSEED", "0")]);
        Ok(Runnable {
            launch,
            framework_changes,
            ..Runnable::default()
        })
    }
}

/// Writes the `maze.py` that the solver imports. If that must be the student's own, it says why.
fn supply_maze(job: &Job) -> Result<Option<String>> {
    let path = job.folder.join("maze.py");

    if let Some(own) = own_maze(job) {
        let added = added_names(own, job.solver.file).join(", ");
        if !added.is_empty() {
            write_file(&path, &own.text)?;
            return Ok(Some(format!(
                "the solver needs its own copy of the framework (maze.py adds {added})"
            )));
        }
    }

    write_file(&path, starter::PYTHON_MAZE)?;
    Ok(None)
}

/// The `maze.py` beside the solver, unless the solver is in that very file.
fn own_maze<'a>(job: &'a Job) -> Option<&'a SourceFile> {
    let solver = job.solver.file;
    let path = solver.folder().join("maze.py");
    if path == solver.path {
        return None;
    }

    let sources = &job.solver.files.sources;
    sources.iter().find(|file| file.path == path)
}

/// The functions, classes and fields that the student's `maze.py` adds to ours, and that the solver uses.
fn added_names<'a>(own_maze: &'a SourceFile, solver: &SourceFile) -> Vec<&'a str> {
    let mut declared = own_maze.words_after(&["def", "class"]);
    for three in own_maze.tokens().windows(3) {
        if let ["self", ".", field] = *three {
            declared.insert(field);
        }
    }

    let ours = SourceFile::new("maze.py", Language::Python, starter::PYTHON_MAZE);
    declared
        .into_iter()
        .filter(|name| !ours.mentions(name) && takes_from_elsewhere(solver, name))
        .collect()
}

/// Whether the solver imports this name, or asks for it of something other than `self`.
fn takes_from_elsewhere(solver: &SourceFile, name: &str) -> bool {
    let is_used = solver.tokens().windows(3).any(|three| match three {
        [_, "import", word] => *word == name,
        [owner, ".", word] => *word == name && *owner != "self",
        _ => false,
    });

    // A name that the solver declares too is its own.
    is_used && !solver.words_after(&["def", "class"]).contains(name)
}

/// Asks the Python of this name on `PATH` for its version, and for where it is installed.
fn interpreter(name: &str) -> Result<Installed> {
    let script = "import sys; print(*sys.version_info[1:3], sys.executable, sys.prefix, \
                  sys.base_prefix, sep='\\n')";
    let ask = Launch::new(tool::installed(name, NEEDED)?).args(["-I", "-X", "utf8", "-c", script]);
    let printed = tool::ask(ask)?.out;

    let unsuitable = CommandError(format!("the `{name}` on PATH is not {NEEDED}"));
    let lines: Vec<&str> = printed.lines().collect();
    let [minor, patch, program, prefix, base_prefix] = lines[..] else {
        return Err(unsuitable);
    };
    if !matches!(minor.parse(), Ok(OLDEST_MINOR_VERSION..)) {
        return Err(unsuitable);
    }

    // The two prefixes differ in a virtual environment, which needs the files of both.
    let mut readable = installed_under(Path::new(prefix));
    readable.extend(installed_under(Path::new(base_prefix)));
    readable.push(Path::new(prefix).join("pyvenv.cfg"));

    Ok(Installed {
        program: program.into(),
        // The syntax check is isolated from the user's settings, and prints no warnings.
        flags: vec!["-I", "-W", "ignore"],
        version: format!("Python 3.{minor}.{patch}"),
        readable,
    })
}
