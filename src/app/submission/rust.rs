//! Rust solvers.
//!
//! Cargo builds this library once, and never sees a student's files. `rustc` then builds each
//! solver in its own folder, so builds run side by side and add nothing to the cache. The student's
//! manifest and build script are left out, so none of their code runs during the build.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde_json::Value;

use super::source::{SourceFile, end_of_declaration};
use super::tool::{self, ADAPTER};
use super::toolchain::{Installed, Job, Runnable, Toolchain, set_up_once};
use super::unchecked::Unchecked;
use crate::app::error::{At, CommandError, Result};
use crate::app::save::write_file;
use crate::app::starter;
use crate::app::submission::confinement::installed_under;
use crate::check::Language;
use crate::check::process::Launch;
use crate::contest::{Contest, Interface, Rows};
use crate::text::joined;

/// The size of a contest solver's stack, which the adapter sets. The memory limit counts it.
const STACK_MIB: u64 = 64;

/// How the versions of `rustc` say that a name may be a crate which it was not given.
const MISSING_CRATE: [&str; 4] = [
    "unlinked crate",
    "undeclared crate",
    "missing crate",
    "find crate",
];

#[derive(Default)]
pub struct Rust {
    library: OnceLock<Result<Library>>,
}

/// The `powermaze` library, built. A contest solver has none.
#[derive(Default)]
struct Library {
    /// The flags with which `rustc` finds it.
    flags: Vec<String>,
    folders: Vec<PathBuf>,
}

impl Toolchain for Rust {
    fn find(&self) -> Result<Installed> {
        let sysroot = PathBuf::from(ask_rustc("--print=sysroot", "")?);
        Ok(Installed {
            program: sysroot.join("bin").join("rustc"),
            flags: vec!["--cap-lints=allow", "--color=never", "-Cembed-bitcode=no"],
            version: format!("Rust {}", ask_rustc("-vV", "release: ")?),
            readable: installed_under(&sysroot),
        })
    }

    fn build(&self, job: &Job) -> Result<Runnable, Unchecked> {
        let stack_mib = match &job.settings.problem.statement().interface {
            Interface::Traits => {
                build_assignment(job, set_up_once(&self.library, || build_library(job))?)?;
                0
            }
            Interface::OneCall(contest) => {
                build_contest(job, contest)?;
                STACK_MIB
            }
        };
        let program = job
            .folder
            .join(format!("solver{}", std::env::consts::EXE_SUFFIX));
        Ok(Runnable {
            launch: job.launch(&program, stack_mib),
            ..Runnable::default()
        })
    }
}

fn build_assignment(job: &Job, library: &Library) -> Result<(), Unchecked> {
    let implements = |file: &SourceFile| {
        file.tokens()
            .windows(2)
            .any(|pair| pair == ["IMazeSolverWithPower", "for"])
    };
    let has_power = job.solver.files.in_language(Language::Rust).any(implements);
    let (server, traits) = match job.settings.no_power || !has_power {
        true => ("plain", "IMazeSolver"),
        false => ("new", "IMazeSolverWithPower"),
    };
    let class = &job.solver.class;
    let adapter = format!(
        "pub mod prelude {{}}\n\
         pub fn serve() -> std::io::Result<()> {{ powermaze::check::Server::{server}(super::{class}::default).run() }}"
    );
    let needs = format!(
        "`{class}` must be a type that the crate's root can use, and implement Default and {traits}"
    );
    // The same as the build that the starter's tests check, so that a solver gets the same verdict from each.
    let flags = ["--edition=2024", "-Copt-level=1", "-Cdebug-assertions=on"];
    compile(job, library, &flags, &adapter, &needs).map_err(name_missing_crate)
}

/// Adds the cause to an error about a crate, since `rustc` advises to add that to `Cargo.toml`.
fn name_missing_crate(mut why: Unchecked) -> Unchecked {
    if MISSING_CRATE.iter().any(|words| why.detail.contains(words)) {
        let lines = why
            .detail
            .lines()
            .filter(|line| !line.contains("cargo add"));
        why.detail = format!(
            "{}\nOther crates are not available, even if Cargo.toml lists them. A solver may use only \
             `std` and `powermaze`.",
            joined(lines, "\n")
        );
    }
    why
}

fn build_contest(job: &Job, contest: &Contest) -> Result<(), Unchecked> {
    let class = &job.solver.class;
    let row = match contest.rows {
        Rows::Numbers => "digits(line)",
        Rows::Strings => "line",
    };
    let parameters = starter::parameters(contest, Language::Rust);
    // A free function has no class.
    let path = format!("super::{class}");
    let adapter = include_str!("adapters/adapter.rs.in")
        .replace("SOLVER_CLASS", job.settings.problem.statement().class)
        .replace("SOLVER_PATH", path.trim_end_matches("::"))
        .replace("ROW_FROM_LINE", row)
        .replace("STACK_MIB", &STACK_MIB.to_string());
    let needs = format!("{class} must have `fn shortest_path({parameters}) -> i32`");
    // Judges build without overflow checks, and solutions rely on `row - 1` wrapping around.
    let library = Library::default();
    let [newer, older] = ["--edition=2024", "--edition=2021"].map(|flag| [flag, "-Copt-level=1"]);
    compile(job, &library, &newer, &adapter, &needs)
        .or_else(|why| compile(job, &library, &older, &adapter, &needs).or(Err(why)))
}

/// Builds the student's code as a program, with the adapter as a module of it. To build a library, `rustc`
/// moves files between folders, which the first version of Landlock forbids.
fn compile(
    job: &Job,
    library: &Library,
    flags: &[&str],
    adapter: &str,
    needs: &str,
) -> Result<(), Unchecked> {
    let (file, path) = (job.solver.file, job.folder.join(format!("{ADAPTER}.rs")));
    write_file(&path, adapter)?;
    let mut text = file.text.clone();
    let tokens = file.tokens();
    // A trait of a parent module is not here. Its methods stay, unless they only repeat the type's own.
    for at in 0..tokens.len() {
        if let ["impl", "super", ":", ":", _, end @ "for", name, ..] = tokens[at..] {
            match end_of_declaration(&tokens[at..])
                .filter(|_| tokens.windows(2).any(|pair| pair == ["impl", name]))
            {
                Some(last) => file.blank(&mut text, tokens[at], last),
                None => file.blank(&mut text, tokens[at + 1], end),
            }
        }
    }
    for pair in tokens
        .windows(2)
        .rev()
        .filter(|pair| pair == &["fn", "main"])
    {
        text.insert_str(file.offset_of(pair[1]), "own_");
    }
    // Our one line goes last, so that the student's lines keep their numbers. As a child module,
    // the adapter may call a function that is not `pub`.
    text += &format!(
        "\nuse {ADAPTER}::prelude::*; #[path = {path:?}] mod {ADAPTER}; \
         fn main() {{ {ADAPTER}::serve().unwrap() }}"
    );
    write_file(&job.source_folder().join(&file.path), text)?;
    let rustc = job
        .compiler(&library.folders)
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

/// A tool that runs in the root folder, so that it finds no `.cargo` or `rust-toolchain` by chance.
fn away_from_projects(program: &str) -> Result<Launch> {
    Ok(Launch {
        folder: Some("/".into()),
        ..Launch::new(tool::installed(program, "Rust")?)
    })
}

/// The rest of the line that starts with `key`, in what `rustc` prints for this flag.
fn ask_rustc(flag: &str, key: &str) -> Result<String> {
    let printed = tool::ask(away_from_projects("rustc")?.args([flag]))?.out;
    let value = printed.lines().find_map(|line| line.strip_prefix(key));
    Ok(value.unwrap_or_default().into())
}

fn build_library(job: &Job) -> Result<Library> {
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
            &ask_rustc("-vV", "host: ")?,
        ])
        .args([Path::new("--manifest-path"), &package.join("Cargo.toml")])
        .args([Path::new("--target-dir"), &cache.join("target")])
        .variables([("RUSTC", &job.tool.program)])
        .variables([
            ("CARGO_ENCODED_RUSTFLAGS", "--cap-lints=allow"),
            ("CARGO_INCREMENTAL", "0"),
        ])
        // Each solver is linked with this build, so it must have no search to borrow. Cargo builds
        // again when the value changes, and would otherwise take one copy of the library for another.
        .variables([("POWERMAZE_WITHOUT_SEARCH", &package)]);
    let output = tool::ask(cargo.clone().args(["--offline"])).or_else(|_| tool::ask(cargo));
    let output = output.map_err(|why| CommandError(format!("cannot build powermaze: {why}")))?;

    Ok(library_in(&output.out))
}

/// Cargo prints a line of JSON for each crate, with the files that it made.
fn library_in(printed: &str) -> Library {
    let mut flags = Vec::new();
    let mut folders = BTreeSet::new();
    for line in printed.lines() {
        let message: Value = serde_json::from_str(line).unwrap_or_default();
        let files = message["filenames"].as_array().into_iter().flatten();
        for file in files.filter_map(Value::as_str) {
            let folder = Path::new(file).with_file_name("");
            if folder.ends_with("deps") && folders.insert(folder.clone()) {
                flags.push(format!("-Ldependency={}", folder.display()));
            }
            if message["target"]["name"] == "powermaze" {
                flags.push(format!("--extern=powermaze={file}"));
                folders.insert(file.into());
            }
        }
    }
    Library {
        flags,
        folders: folders.into_iter().collect(),
    }
}
