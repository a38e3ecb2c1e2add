//! Building the `powermaze` library that solvers of the assignment are linked with.
//!
//! This build refuses every search, so that no solver can borrow ours. One command builds it once, and
//! `--build-cache` keeps it for the next. That cache holds nothing of any student's.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::rustc::{away_from_projects, host};
use crate::app::error::{At, CommandError, Result};
use crate::app::starter::Starter;
use crate::app::submission::tool;
use crate::app::submission::toolchain::Job;

/// The library, built. The default stands for no library.
#[derive(Default)]
pub struct Library {
    /// The flags with which `rustc` finds it.
    pub flags: Vec<String>,
    /// The files and folders that `rustc` must be able to read for it.
    pub readable: Vec<PathBuf>,
}

impl Library {
    /// Builds it with Cargo, as the dependency of an empty package.
    pub fn build(job: &Job) -> Result<Library> {
        let cache = match &job.settings.build_cache {
            Some(folder) => folder.clone(),
            None => job.scratch.path().join("rust"),
        };
        let cache = std::path::absolute(&cache).at(&cache)?;
        let package = empty_package(job.settings.source.as_deref())?.create_once(&cache)?;

        // The user's Cargo settings may name a mirror, so they stay. Those that change code are replaced.
        let cargo = away_from_projects("cargo")?
            .args(["build", "--quiet", "--package=powermaze", "--color=never"])
            .args(["--message-format=json-render-diagnostics"])
            .args(["--target", &host()?])
            .args([Path::new("--manifest-path"), &package.join("Cargo.toml")])
            .args([Path::new("--target-dir"), &cache.join("target")])
            .variables([("RUSTC", &job.tool.program)])
            .variables([
                ("CARGO_ENCODED_RUSTFLAGS", "--cap-lints=allow"),
                ("CARGO_INCREMENTAL", "0"),
            ])
            // Any value turns the searches off. Cargo builds again when the value changes, so with the
            // package's path it cannot take one copy of the library for another.
            .variables([("POWERMAZE_WITHOUT_SEARCH", &package)]);

        // The network is needed only if Cargo has never fetched the library's dependencies.
        let output = tool::ask(cargo.clone().args(["--offline"]))
            .or_else(|_| tool::ask(cargo))
            .map_err(|why| CommandError(format!("cannot build powermaze: {why}")))?;
        Ok(Library::from_messages(&output.out))
    }

    /// Reads what Cargo printed: a line of JSON for each crate, with the files that it made.
    fn from_messages(printed: &str) -> Library {
        let mut flags = Vec::new();
        let mut readable = BTreeSet::new();

        for line in printed.lines() {
            let message: Value = serde_json::from_str(line).unwrap_or_default();
            let files = message["filenames"].as_array().into_iter().flatten();

            for file in files.filter_map(Value::as_str) {
                let folder = Path::new(file).with_file_name("");
                if folder.ends_with("deps") && !readable.contains(&folder) {
                    flags.push(format!("-Ldependency={}", folder.display()));
                    readable.insert(folder);
                }

                if message["target"]["name"] == "powermaze" {
                    flags.push(format!("--extern=powermaze={file}"));
                    readable.insert(file.into());
                }
            }
        }

        Library {
            flags,
            readable: readable.into_iter().collect(),
        }
    }
}

/// A package with no code, which depends on the library at `source`, or else on a copy of our own.
fn empty_package(source: Option<&str>) -> Result<Starter> {
    let mut package = Starter::default();
    package.add("src/lib.rs", "");
    package.add_manifest(include_str!("../adapters/Cargo.toml.in"), source)?;
    Ok(package)
}
