//! Python solvers.

use std::path::Path;

use super::signature;
use super::source::SourceFile;
use super::tool::{self, ADAPTER};
use super::toolchain::{Installed, Job, Runnable, Toolchain};
use super::unchecked::Unchecked;
use crate::app::error::{CommandError, Result};
use crate::app::save::write_file;
use crate::app::starter;
use crate::app::submission::confinement::installed_under;
use crate::check::Language;
use crate::check::process::Launch;
use crate::contest::Interface;

const NEEDED: &str = "Python, version 3.9 or later";
/// The size of the solver's stack, which the adapter sets. The memory limit counts it.
const STACK_MIB: u64 = 255;

pub struct Python;

impl Toolchain for Python {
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
        let check = job.compiler(&[]).args([&adapter, &job.solver.file.path]);
        job.compile(&check, "")?;

        let framework_changes = match job.settings.problem.statement().interface {
            Interface::Traits => supply_maze(job)?,
            Interface::OneCall(_) => None,
        };
        let launch = job
            .launch(&job.tool.program, STACK_MIB)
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
    let Some((own, added)) = own_maze(job) else {
        return write_file(&path, starter::PYTHON_MAZE).map(|()| None);
    };
    write_file(&path, &own.text)?;
    let changes = format!("the solver needs its own copy of the framework (maze.py adds {added})");
    Ok(Some(changes))
}

/// The student's `maze.py`, if the solver uses names that it adds to ours, and those names.
fn own_maze<'a>(job: &'a Job) -> Option<(&'a SourceFile, String)> {
    let solver = job.solver.file;
    let path = solver.folder().join("maze.py");
    let sources = &job.solver.files.sources;
    let own = sources.iter().find(|file| file.path == path)?;
    let ours = SourceFile::new("maze.py", Language::Python, starter::PYTHON_MAZE);
    let tokens = own.tokens();
    let fields = tokens
        .windows(3)
        .filter(|three| three[..2] == ["self", "."])
        .map(|three| three[2]);
    let mut declared = own.words_after(&["def", "class"]);
    declared.extend(fields);
    let added: Vec<&str> = declared
        .into_iter()
        .filter(|name| !ours.mentions(name) && takes_from_elsewhere(solver, name))
        .collect();
    (own.path != solver.path && !added.is_empty()).then(|| (own, added.join(", ")))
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

fn interpreter(name: &str) -> Result<Installed> {
    let script = "import sys; print(*sys.version_info[1:3], sys.executable, sys.prefix, \
                  sys.base_prefix, sep='\\n')";
    let ask = Launch::new(tool::installed(name, NEEDED)?).args(["-I", "-X", "utf8", "-c", script]);
    let printed = tool::ask(ask)?.out;
    match printed.lines().collect::<Vec<_>>()[..] {
        [minor, patch, program, prefix, base]
            if minor.parse().is_ok_and(|minor: u32| minor >= 9) =>
        {
            // The two prefixes differ in a virtual environment.
            let mut readable = [prefix, base].map(Path::new).map(installed_under).concat();
            readable.push(Path::new(prefix).join("pyvenv.cfg"));
            let version = format!("Python 3.{minor}.{patch}");
            Ok(Installed {
                program: program.into(),
                flags: vec!["-I", "-W", "ignore"],
                version,
                readable,
            })
        }
        _ => Err(CommandError(format!(
            "the `{name}` on PATH is not {NEEDED}"
        ))),
    }
}
