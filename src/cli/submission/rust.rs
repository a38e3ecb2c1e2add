//! A Rust submission: the student's sources, built in our own starter.
//!
//! Their manifest, build script and `main.rs` are left out, so nothing of theirs runs until the
//! checker is watching.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::PoisonError;

use powermaze::check::Program;

use super::files::{has_extension, read_source};
use super::{Built, Unchecked, Workshop, tool};
use crate::failure::{At, Failure, Result};
use crate::starter;

pub fn build(
    solver: &Path,
    files: &[PathBuf],
    bench: &Path,
    workshop: &Workshop,
) -> std::result::Result<Built, Unchecked> {
    let sources = solver.parent().unwrap_or(solver);
    for file in files.iter().filter(|file| has_extension(file, "rs")) {
        if let Ok(name) = file.strip_prefix(sources) {
            starter::write(&bench.join("src"), &[(name, read_source(file)?)])?;
        }
    }

    let mut library = workshop.cargo.lock().unwrap_or_else(PoisonError::into_inner);
    library.get_or_insert_with(|| build_library(workshop)).clone()?;
    if let Some(complaints) = cargo(bench, true, workshop)? {
        return Err(Unchecked::DoesNotCompile(tool::first_error(&complaints)));
    }
    let mut program = Program::rust(bench.join(PROGRAM));
    if let Some(limit) = workshop.memory_limit {
        program = program.memory_limit_mib(Some(limit).filter(|&limit| limit > 0));
    }
    Ok(Built { program, solver: "Solver".into() })
}

const PROGRAM: &str = if cfg!(windows) { "solver.exe" } else { "solver" };

/// Builds the unsolved starter, so that trouble with Cargo or the network is not blamed on a student.
fn build_library(workshop: &Workshop) -> Result<()> {
    let bench = workshop.bench()?;
    starter::write(bench.path(), &[("src/lib.rs", starter::UNSOLVED)])?;
    if cargo(bench.path(), true, workshop)?.is_none() {
        return Ok(());
    }
    cargo(bench.path(), false, workshop)?.map_or(Ok(()), |complaints| {
        Err(Failure(format!(
            "Cargo cannot build even the empty starter:\n{}",
            tool::first_error(&complaints)
        )))
    })
}

/// Builds the sources on a bench into [`PROGRAM`] there, or gives Cargo's complaints.
fn cargo(bench: &Path, offline: bool, workshop: &Workshop) -> Result<Option<String>> {
    // Cargo tells packages in one cache apart by name, and must never take one student's for another's.
    let name = bench.file_name().unwrap_or_default().to_string_lossy();
    let manifest = starter::manifest(&workshop.flags.source.resolve()?, false);
    let manifest =
        manifest.replacen("maze-solver", &name, 1).replace("[lib]", "build = false\n\n[lib]");
    starter::write(bench, &[("Cargo.toml", manifest.as_str()), ("src/main.rs", starter::MAIN)])?;

    let own_cache = workshop.scratch.path().join("target");
    let cache = workshop.flags.build_cache.as_deref().unwrap_or(&own_cache);
    let cache = std::path::absolute(cache).at(cache)?;
    let mut cargo = tool::command("cargo", "Rust", bench)?;
    cargo
        .args(["build", "--quiet", "--color", "never", "--bin", &name, "--target-dir"])
        .arg(&cache);
    cargo
        .args(offline.then_some("--offline"))
        .env("CARGO_INCREMENTAL", "0")
        .env("CARGO_PROFILE_DEV_DEBUG", "0");
    let complaints = tool::complaints(&mut cargo)?;
    if complaints.is_none() {
        let built = cache.join("debug").join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
        // A link, where it can: a copy is briefly open for writing, and could not be run just then.
        let program = bench.join(PROGRAM);
        fs::hard_link(&built, &program)
            .or_else(|_| fs::copy(&built, &program).map(drop))
            .at(&built)?;
    }
    Ok(complaints)
}
