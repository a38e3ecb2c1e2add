//! The environment variables and the confinement that each program starts with.
//!
//! A mark must not depend on how the grader's shell is set up. So variables that change how tools
//! behave, such as `JAVA_TOOL_OPTIONS`, `RUSTFLAGS` and `PYTHONPATH`, are never passed on.

use std::ffi::OsStr;

use super::confinement::{Confinement, LARGEST_FILE_MIB};
use super::settings::BuildSettings;
use crate::check::process::Launch;

/// A variable whose name starts with one of these changes what a compiler or a runtime does.
const TOOL_OPTIONS: [&str; 13] = [
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA",
    "CLASSPATH",
    "PYTHON",
    "RUSTFLAGS",
    "RUSTC",
    "RUST_",
    "CARGO_BUILD_",
    "CARGO_ENCODED_",
    "CARGO_INCREMENTAL",
    "CARGO_PROFILE_",
    "CARGO_TARGET_",
];

/// The only variables of ours that a confined program gets, since any other may hold a secret.
const KEPT_WHEN_CONFINED: [&str; 5] = [
    "PATH",
    // Windows needs this to start a program.
    "SystemRoot",
    // On Windows, `rustc` needs these to find a linker.
    "SystemDrive",
    "ProgramData",
    "ProgramFiles(x86)",
];

/// For a tool that sees no student's code. It gets our environment, without the options for tools.
pub fn trusted(launch: Launch) -> Launch {
    let kept = std::env::vars_os().filter(|(name, _)| !is_tool_option(name));
    let variables = kept.chain(launch.variables).collect();
    Launch {
        clears_environment: true,
        variables,
        ..launch
    }
}

/// For a program that compiles or runs a student's code. It runs in the one folder that it may write.
pub fn confined(launch: Launch, confinement: Confinement, settings: &BuildSettings) -> Launch {
    let folder = confinement.writable.clone();
    // We read what tools print, so it must be in English and in UTF-8.
    let mut launch = launch.variables([("LC_ALL", "C.UTF-8")]);
    launch.folder = Some(folder.clone());
    if settings.no_confine {
        return trusted(launch);
    }

    let mut launch = confinement.apply(launch);
    launch.clears_environment = true;
    launch.file_mib = Some(LARGEST_FILE_MIB);
    for name in KEPT_WHEN_CONFINED {
        if let Some(value) = std::env::var_os(name) {
            launch = launch.variables([(name, value)]);
        }
    }

    // Programs expect to be able to write in these folders.
    launch.variables(["HOME", "TMPDIR", "TMP"].map(|name| (name, &folder)))
}

fn is_tool_option(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    TOOL_OPTIONS.iter().any(|start| name.starts_with(start))
}
