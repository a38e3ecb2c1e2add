//! Rust solvers.
//!
//! Cargo builds our `library` once, and never sees a student's files. `rustc` then builds each solver in
//! its own folder, so builds run side by side and add nothing to the cache. The student's manifest and
//! build script are left out. So none of their code runs during the build, and no other crate is available.

mod library;
mod rustc;

use std::sync::OnceLock;

use super::compile::ADAPTER;
use super::source::SourceFile;
use super::tokens::end_of_declaration;
use super::toolchain::{Installed, Job, Runnable, Toolchain, set_up_once};
use super::unchecked::Unchecked;
use crate::app::error::Result;
use crate::app::save::write_file;
use crate::app::starter;
use crate::check::Language;
use crate::contest::{Contest, Interface, Rows};
use crate::text::joined;
use library::Library;

/// The size of a contest solver's stack, which the adapter sets. The memory limit counts it.
const STACK_MIB: u64 = 64;

/// How the versions of `rustc` say that a name may be a crate which it was not given.
const MISSING_CRATE: [&str; 4] = [
    "unlinked crate",
    "undeclared crate",
    "missing crate",
    "find crate",
];

/// The toolchain for Rust.
#[derive(Default)]
pub struct Rust {
    /// It is built when the first solver of the assignment needs it.
    library: OnceLock<Result<Library>>,
}

impl Toolchain for Rust {
    fn language_name(&self) -> &'static str {
        "Rust"
    }

    fn find(&self) -> Result<Installed> {
        rustc::find()
    }

    fn build(&self, job: &Job) -> Result<Runnable, Unchecked> {
        let stack_mib = match &job.settings.problem.statement().interface {
            Interface::Traits => {
                let library = set_up_once(&self.library, || Library::build(job))?;
                build_assignment(job, library)?;
                0 // The assignment's stack is too small to count.
            }
            Interface::OneCall(contest) => {
                build_contest(job, contest)?;
                STACK_MIB
            }
        };

        let program = format!("solver{}", std::env::consts::EXE_SUFFIX);
        Ok(Runnable {
            launch: job.launch(&job.folder.join(program), stack_mib),
            ..Runnable::default()
        })
    }
}

/// Builds a solver of the assignment. Its adapter is one line, since the library has the server.
fn build_assignment(job: &Job, library: &Library) -> Result<(), Unchecked> {
    let mut files = job.solver.files.in_language(Language::Rust);
    let has_power = files.any(|file| file.has_sequence(&["IMazeSolverWithPower", "for"]));
    let (constructor, needed_trait) = if has_power && !job.settings.no_power {
        ("new", "IMazeSolverWithPower")
    } else {
        ("plain", "IMazeSolver")
    };

    let class = &job.solver.class;
    let adapter = format!(
        "pub mod prelude {{}}\n\
         pub fn serve() -> std::io::Result<()> {{ powermaze::check::Server::{constructor}(super::{class}::default).run() }}"
    );
    write_sources(job, &adapter)?;

    let needs = format!(
        "`{class}` must be a type that the crate's root can use, and implement Default and {needed_trait}"
    );
    // The same as the build that the starter's tests check, so that a solver gets the same verdict from each.
    let flags = ["--edition=2024", "-Copt-level=1", "-Cdebug-assertions=on"];
    compile(job, library, &flags, &needs).map_err(name_missing_crate)
}

/// Adds the cause to an error about a crate, since `rustc` advises to add that to `Cargo.toml`.
fn name_missing_crate(mut why: Unchecked) -> Unchecked {
    if !MISSING_CRATE.iter().any(|words| why.detail.contains(words)) {
        return why;
    }

    let lines = why.detail.lines();
    let error = joined(lines.filter(|line| !line.contains("cargo add")), "\n");
    why.detail = format!(
        "{error}\nOther crates are not available, even if Cargo.toml lists them. A solver may use only \
         `std` and `powermaze`."
    );
    why
}

/// Builds a solution to a contest as a judge would: with no library, and without overflow checks, since
/// solutions rely on `row - 1` wrapping around.
fn build_contest(job: &Job, contest: &Contest) -> Result<(), Unchecked> {
    let class = &job.solver.class;
    let row = match contest.rows {
        Rows::Numbers => "digits(line)",
        Rows::Strings => "line",
    };
    // A free function has no class, and then its path is just `super`.
    let path = format!("super::{class}");
    let adapter = include_str!("../adapters/adapter.rs.in")
        .replace("SOLVER_CLASS", job.settings.problem.statement().class)
        .replace("SOLVER_PATH", path.trim_end_matches("::"))
        .replace("ROW_FROM_LINE", row)
        .replace("STACK_MIB", &STACK_MIB.to_string());
    write_sources(job, &adapter)?;

    let parameters = starter::parameters(contest, Language::Rust);
    let needs = format!("{class} must have `fn shortest_path({parameters}) -> i32`");
    let no_library = Library::default();
    let newer = ["--edition=2024", "-Copt-level=1"];
    let older = ["--edition=2021", "-Copt-level=1"];

    // The solution may be written for either edition. If neither builds, the newer one's error is shown.
    compile(job, &no_library, &newer, &needs)
        .or_else(|why| compile(job, &no_library, &older, &needs).or(Err(why)))
}

/// Writes the adapter, and turns the copy of the solver's file into a program that starts it.
fn write_sources(job: &Job, adapter: &str) -> Result<()> {
    let path = job.folder.join(format!("{ADAPTER}.rs"));
    write_file(&path, adapter)?;

    // Blanking comes first, since renaming moves the code that follows.
    let file = job.solver.file;
    let mut text = file.text.clone();
    blank_parent_traits(file, &mut text);
    rename_main(file, &mut text);

    // Our one line goes last, so that the student's lines keep their numbers. As a child module,
    // the adapter may call a function that is not `pub`.
    text += &format!(
        "\nuse {ADAPTER}::prelude::*; #[path = {path:?}] mod {ADAPTER}; \
         fn main() {{ {ADAPTER}::serve().unwrap() }}"
    );
    write_file(&job.source_folder().join(&file.path), text)
}

/// Makes each `impl super::Trait for Type` compile in `text`, which is a copy of the file's. A file
/// that was taken out of a collection of solutions no longer has the parent module with that trait.
fn blank_parent_traits(file: &SourceFile, text: &mut String) {
    let tokens = file.tokens();
    for at in 0..tokens.len() {
        let ["impl", "super", ":", ":", _, word_for @ "for", name, ..] = tokens[at..] else {
            continue;
        };

        let has_own_methods = file.has_sequence(&["impl", name]);
        match end_of_declaration(&tokens[at..]) {
            // The trait's methods only repeat the type's own, so the whole block goes.
            Some(last) if has_own_methods => file.blank(text, tokens[at], last),
            // This leaves `impl Type`, so the methods become the type's own.
            _ => file.blank(text, tokens[at + 1], word_for),
        }
    }
}

/// Renames the student's `main` in `text`, which is a copy of the file's, to make room for ours.
fn rename_main(file: &SourceFile, text: &mut String) {
    // From the end, so that each change leaves the offsets before it as they were.
    for pair in file.tokens().windows(2).rev() {
        if pair == ["fn", "main"] {
            text.insert_str(file.offset_of(pair[1]), "own_");
        }
    }
}

/// Builds the solver's file as a program. It is not built as a library, because `rustc` would then move
/// files between folders, which the first version of Landlock forbids.
fn compile(job: &Job, library: &Library, flags: &[&str], needs: &str) -> Result<(), Unchecked> {
    let rustc = job
        .compiler(&library.readable)
        // Code that was written under Cargo may read these with `env!`.
        .variables([
            ("CARGO_MANIFEST_DIR", "."),
            ("CARGO_PKG_NAME", "maze-solver"),
        ])
        .args(flags)
        .args(&library.flags)
        .args(["--out-dir=..", "--crate-name=solver", "-Cstrip=debuginfo"])
        .args([job.solver_argument()]);
    job.compile(&rustc, needs)
}
