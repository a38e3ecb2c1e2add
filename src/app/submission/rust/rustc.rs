//! Finding Rust's tools.

use std::path::PathBuf;

use crate::app::error::Result;
use crate::app::submission::confinement::installed_under;
use crate::app::submission::tool;
use crate::app::submission::toolchain::Installed;
use crate::check::process::Launch;

/// The real `rustc`. The one on `PATH` is usually rustup's stand-in, which needs the user's home folder.
pub fn find() -> Result<Installed> {
    let sysroot = PathBuf::from(ask_rustc("--print=sysroot", "")?);
    Ok(Installed {
        program: sysroot.join("bin").join("rustc"),
        // No lint may stop a build, even if the code has `#![deny(warnings)]`.
        flags: vec!["--cap-lints=allow", "--color=never", "-Cembed-bitcode=no"],
        version: format!("Rust {}", ask_rustc("-vV", "release: ")?),
        readable: installed_under(&sysroot),
    })
}

/// The name of this machine's target, such as `x86_64-unknown-linux-gnu`.
pub fn host() -> Result<String> {
    ask_rustc("-vV", "host: ")
}

/// A tool that runs in the root folder, so that it finds no `.cargo` or `rust-toolchain` by chance.
pub fn away_from_projects(program: &str) -> Result<Launch> {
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
