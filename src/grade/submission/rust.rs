//! A Rust submission: the student's sources, built in our own starter.
//!
//! Their manifest, build script and `main.rs` are left out, so nothing of theirs runs until the
//! checker is watching.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::PoisonError;

use crate::check::Program;

use super::files::{has_extension, read_source};
use super::{SubmissionBuilder, Unchecked, tool};
use crate::command_error::{At, CommandError, Result};
use crate::starter;

pub fn build(
    solver: &Path,
    files: &[PathBuf],
    build_dir: &Path,
    builder: &SubmissionBuilder,
) -> std::result::Result<(Program, String), Unchecked> {
    let sources = solver.parent().unwrap_or(solver);
    for file in files.iter().filter(|file| has_extension(file, "rs")) {
        if let Ok(name) = file.strip_prefix(sources) {
            starter::write(&build_dir.join("src"), &[(name, read_source(file)?)])?;
        }
    }

    let mut library = builder.cargo.lock().unwrap_or_else(PoisonError::into_inner);
    library.get_or_insert_with(|| build_library(builder)).clone()?;
    if let Some(complaints) = cargo(build_dir, true, builder)? {
        return Err(Unchecked::DoesNotCompile(tool::first_error(&complaints)));
    }
    let mut program = Program::rust(build_dir.join(PROGRAM));
    if let Some(limit) = builder.settings.memory_limit {
        program = program.memory_limit_mib(Some(limit).filter(|&limit| limit > 0));
    }
    Ok((program, "Solver".into()))
}

const PROGRAM: &str = if cfg!(windows) { "solver.exe" } else { "solver" };

/// Builds the unsolved starter, so that trouble with Cargo or the network is not blamed on a student.
fn build_library(builder: &SubmissionBuilder) -> Result<()> {
    let build_dir = builder.temp_dir()?;
    starter::write(build_dir.path(), &[("src/lib.rs", starter::UNSOLVED)])?;
    if cargo(build_dir.path(), true, builder)?.is_none() {
        return Ok(());
    }
    cargo(build_dir.path(), false, builder)?.map_or(Ok(()), |complaints| {
        Err(CommandError(format!(
            "Cargo cannot build even the empty starter:\n{}",
            tool::first_error(&complaints)
        )))
    })
}

/// Builds the sources in a folder into [`PROGRAM`] there, or gives Cargo's complaints.
fn cargo(build_dir: &Path, offline: bool, builder: &SubmissionBuilder) -> Result<Option<String>> {
    // Cargo tells packages in one cache apart by name, and must never take one student's for another's.
    let name = build_dir.file_name().unwrap_or_default().to_string_lossy();
    let manifest =
        starter::manifest(&starter::Source::resolve(builder.settings.source.as_deref())?, false);
    let manifest =
        manifest.replacen("maze-solver", &name, 1).replace("[lib]", "build = false\n\n[lib]");
    starter::write(
        build_dir,
        &[("Cargo.toml", manifest.as_str()), ("src/main.rs", starter::MAIN)],
    )?;

    let own_cache = builder.scratch.path().join("target");
    let cache = builder.settings.build_cache.as_deref().unwrap_or(&own_cache);
    let cache = std::path::absolute(cache).at(cache)?;
    let mut cargo = tool::command("cargo", "Rust", build_dir)?;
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
        let program = build_dir.join(PROGRAM);
        fs::hard_link(&built, &program)
            .or_else(|_| fs::copy(&built, &program).map(drop))
            .at(&built)?;
    }
    Ok(complaints)
}
