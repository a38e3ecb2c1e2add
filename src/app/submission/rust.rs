//! Rust solvers.
//!
//! Cargo builds this library once, and never sees a student's files. `rustc` then builds each
//! solver in its own folder, so builds run side by side and add nothing to the cache. The student's
//! manifest and build script are left out, so none of their code runs during the build.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde_json::Value;

use super::tool::{self, ADAPTER};
use super::toolchain::{Job, Runnable, Toolchain};
use super::unchecked::Unchecked;
use crate::app::error::{At, CommandError, Result};
use crate::app::starter;
use crate::app::submission::confinement::installed_under;
use crate::check::Language;
use crate::check::process::Launch;
use crate::contest::{Contest, Rows};

/// The size of a contest solver's stack, which the adapter sets. The memory limit counts it.
const STACK_MIB: u64 = 64;

#[derive(Default)]
pub struct Rust {
    compiler: OnceLock<Result<Compiler>>,
    library: OnceLock<Result<Library>>,
}

struct Compiler {
    /// The real `rustc`, and not rustup's stand-in, which needs the user's home folder.
    program: PathBuf,
    version: String,
    /// The name of this machine's target.
    host: String,
    readable: Vec<PathBuf>,
}

/// The `powermaze` library, built. A contest solver has none.
#[derive(Default)]
struct Library {
    /// The flags with which `rustc` finds it.
    flags: Vec<OsString>,
    folders: Vec<PathBuf>,
}

impl Toolchain for Rust {
    fn build(&self, job: &Job) -> std::result::Result<Runnable, Unchecked> {
        let compiler = self
            .compiler
            .get_or_init(find_compiler)
            .as_ref()
            .map_err(Clone::clone)?;
        job.copy_sources()?;
        let mut memory_mib = job.settings.memory_mib();
        if let Some(contest) = job.settings.problem.contest() {
            build_contest(job, compiler, contest)?;
            memory_mib = memory_mib.map(|limit| limit.saturating_add(STACK_MIB));
        } else {
            let library = self.library.get_or_init(|| build_library(compiler, job));
            build_assignment(job, compiler, library.as_ref().map_err(Clone::clone)?)?;
        }
        let program = job
            .folder
            .join("solver")
            .with_extension(std::env::consts::EXE_EXTENSION);
        Ok(Runnable {
            launch: Launch {
                memory_mib,
                ..Launch::new(program)
            },
            ..Runnable::default()
        })
    }
}

fn build_assignment(
    job: &Job,
    compiler: &Compiler,
    library: &Library,
) -> std::result::Result<(), Unchecked> {
    let (server, traits) = match job.settings.no_power {
        true => ("plain", "IMazeSolver"),
        false => ("new", "IMazeSolverWithPower"),
    };
    let main = format!("powermaze::check::Server::{server}(maze_solver::Solver::default).run()");
    let needs = format!("there must be a `pub struct Solver` that implements Default and {traits}");
    // The same as the starter's profiles, so that a solver gets the same verdict from each.
    let flags = ["--edition=2024", "-Copt-level=1", "-Cdebug-assertions=on"];
    compile(job, compiler, library, &flags, &main, &needs)
}

fn build_contest(
    job: &Job,
    compiler: &Compiler,
    contest: &Contest,
) -> std::result::Result<(), Unchecked> {
    let (class, file) = (job.solver.class, job.solver.file);
    let row = if contest.rows == Rows::Numbers {
        "digits(line)"
    } else {
        "line"
    };
    let parameters = starter::parameters(contest, Language::Rust);
    let adapter = include_str!("adapters/adapter.rs.in")
        .replace("SOLVER_CLASS", class)
        .replace("ROW_FROM_LINE", row)
        .replace("STACK_MIB", &STACK_MIB.to_string());
    starter::write(job.folder, &[("contest/powermaze_adapter.rs", adapter)])?;
    // Our one line goes last, so that the student's lines keep their numbers. As a child module,
    // the adapter may call a function that is not `pub`.
    let path = job.folder.join("contest/powermaze_adapter.rs");
    let ours = format!("use {ADAPTER}::prelude::*; #[path = {path:?}] pub mod {ADAPTER};");
    starter::write(
        &job.source_folder(),
        &[(&file.path, format!("{}\n{ours}", file.text))],
    )?;

    let main = format!("maze_solver::{ADAPTER}::serve()");
    let needs = format!("{class} must have `fn shortest_path({parameters}) -> i32`");
    // Judges build without overflow checks, and solutions rely on `row - 1` wrapping around.
    let with_edition = |edition| {
        compile(
            job,
            compiler,
            &Library::default(),
            &[edition, "-Copt-level=1"],
            &main,
            &needs,
        )
    };
    with_edition("--edition=2024").or_else(|why| with_edition("--edition=2021").or(Err(why)))
}

/// Builds the student's code as a library, and then a program whose `main` is this expression.
fn compile(
    job: &Job,
    compiler: &Compiler,
    library: &Library,
    flags: &[&str],
    main: &str,
    needs: &str,
) -> std::result::Result<(), Unchecked> {
    let main = format!("fn main() -> std::io::Result<()> {{ {main} }}");
    starter::write(job.folder, &[(format!("{ADAPTER}.rs"), main)])?;
    let rustc = job
        .compiler(
            &compiler.program,
            &[&compiler.readable[..], &library.folders].concat(),
        )
        .variables([
            ("CARGO_MANIFEST_DIR", "."),
            ("CARGO_PKG_NAME", "maze-solver"),
        ])
        .args([
            "--cap-lints=allow",
            "--color=never",
            "--out-dir=..",
            "-Cembed-bitcode=no",
        ])
        .args(flags)
        .args(&library.flags);
    let solver = rustc
        .clone()
        .args(["--crate-name=maze_solver", "--crate-type=lib"]);
    tool::compile(
        &solver.args([job.solver_argument()]),
        &compiler.version,
        needs,
    )?;
    let program = rustc
        .args([
            "--crate-name=solver",
            "--extern=maze_solver=../libmaze_solver.rlib",
        ])
        .args(["-Cstrip=debuginfo", &format!("../{ADAPTER}.rs")]);
    tool::compile(&program, &compiler.version, needs)
}

/// A tool that runs in the root folder, so that it finds no `.cargo` or `rust-toolchain` by chance.
fn away_from_projects(program: &str) -> Result<Launch> {
    Ok(Launch {
        folder: Some("/".into()),
        ..Launch::new(tool::installed(program, "Rust")?)
    })
}

fn find_compiler() -> Result<Compiler> {
    let rustc = away_from_projects("rustc")?;
    let sysroot = PathBuf::from(
        tool::ask(rustc.clone().args(["--print=sysroot"]))?
            .out
            .trim(),
    );
    let about = tool::ask(rustc.args(["--version", "--verbose"]))?.out;
    let value = |key| {
        about
            .lines()
            .find_map(|line| line.strip_prefix(key))
            .unwrap_or_default()
    };
    Ok(Compiler {
        program: sysroot.join("bin").join("rustc"),
        version: format!("Rust {}", value("release: ")),
        host: value("host: ").into(),
        readable: installed_under(&sysroot),
    })
}

fn build_library(compiler: &Compiler, job: &Job) -> Result<Library> {
    let cache = job
        .settings
        .build_cache
        .clone()
        .unwrap_or(job.scratch.path().join("rust"));
    let cache = std::path::absolute(&cache).at(&cache)?;
    let mut package = starter::Starter::default();
    package.add("src/lib.rs", "");
    package.add_manifest(
        include_str!("adapters/Cargo.toml.in"),
        job.settings.source.as_deref(),
    )?;
    let package = package.create_once(&cache)?;

    // The user's Cargo settings may name a mirror, so they stay. Those that change code are replaced.
    let cargo = away_from_projects("cargo")?
        .args(["build", "--quiet", "--package=powermaze", "--color=never"])
        .args([
            "--message-format=json-render-diagnostics",
            "--target",
            &compiler.host,
        ])
        .args([Path::new("--manifest-path"), &package.join("Cargo.toml")])
        .args([Path::new("--target-dir"), &cache])
        .variables([("RUSTC", &compiler.program)])
        .variables([
            ("CARGO_ENCODED_RUSTFLAGS", "--cap-lints=allow"),
            ("CARGO_INCREMENTAL", "0"),
        ]);
    let output = tool::ask(cargo.clone().args(["--offline"])).or_else(|_| tool::ask(cargo));
    let output = output.map_err(|why| CommandError(format!("cannot build powermaze: {why}")))?;

    // Cargo prints a line of JSON for each crate, with the files that it made.
    let mut flags = Vec::new();
    let mut folders = BTreeSet::new();
    for message in output
        .out
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line).ok())
    {
        let files = message["filenames"].as_array().into_iter().flatten();
        for file in files.filter_map(Value::as_str) {
            folders.extend(
                Path::new(file)
                    .parent()
                    .filter(|folder| folder.ends_with("deps"))
                    .map(PathBuf::from),
            );
            if message["target"]["name"] == "powermaze" {
                flags.push(format!("--extern=powermaze={file}").into());
                folders.insert(file.into());
            }
        }
    }
    let search = folders.iter().filter(|folder| folder.is_dir());
    flags.extend(search.map(|folder| format!("-Ldependency={}", folder.display()).into()));
    Ok(Library {
        flags,
        folders: folders.into_iter().collect(),
    })
}
