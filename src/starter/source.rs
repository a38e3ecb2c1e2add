//! Where a Rust solver gets the `powermaze` library from.

use std::path::Path;
use std::{env, fs};

use crate::command_error::{At, CommandError, Result};
use crate::text::visible;

/// The folder that this command was built from.
const BUILT_FROM: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Debug, PartialEq, Eq)]
pub enum Source {
    Git { url: String, commit: Option<String> },
    Path(String),
}

impl Source {
    /// The source that the user named, or else the one that this command was built from.
    pub fn resolve(given: Option<&str>) -> Result<Source> {
        match given {
            Some(url) if url.contains("://") => Ok(Source::Git { url: url.into(), commit: None }),
            // Cargo does not take Git's short form, user@host:path.
            Some(short) if short.starts_with("git@") => {
                let url = format!("ssh://{}", short.replacen(':', "/", 1));
                Ok(Source::Git { url, commit: None })
            }
            Some(path) => Source::folder(Path::new(path)),
            None => Source::folder(Path::new(BUILT_FROM)).ok().or_else(installed_from).ok_or_else(
                || {
                    let gone = "the source that this command was built from is no longer there";
                    CommandError(format!("{gone}; give --source with powermaze's path or git URL"))
                },
            ),
        }
    }

    /// Like [`resolve`](Self::resolve), for a crate that will be kept or handed out. After
    /// `cargo install --git` it is that URL and commit, since Cargo may delete its own checkout.
    pub fn for_starter(given: Option<&str>) -> Result<Source> {
        let installed = if given.is_none() { installed_from() } else { None };
        installed.map_or_else(|| Source::resolve(given), Ok)
    }

    fn folder(path: &Path) -> Result<Source> {
        let manifest = fs::read_to_string(path.join("Cargo.toml")).unwrap_or_default();
        if !manifest.contains("name = \"powermaze\"") {
            return Err(CommandError::at(
                path,
                "--source needs a git URL, or the folder with powermaze's Cargo.toml",
            ));
        }
        let absolute = fs::canonicalize(path).at(path)?.into_os_string().into_string();
        absolute
            .map(Source::Path)
            .map_err(|_| CommandError::at(path, "Cargo needs a path that is UTF-8"))
    }

    /// The keys and values for `Cargo.toml`. A JSON string is a TOML string too.
    pub fn dependency(&self) -> String {
        use serde_json::json;
        match self {
            Source::Git { url, commit: None } => format!("git = {}", json!(url)),
            Source::Git { url, commit } => format!("git = {}, rev = {}", json!(url), json!(commit)),
            Source::Path(path) => format!("path = {}", json!(path)),
        }
    }

    pub fn describe(&self) -> String {
        match self {
            Source::Git { url, commit } => {
                let at = commit.as_ref().map(|commit| format!(", at commit {commit}"));
                format!(
                    "It gets powermaze from {}.",
                    visible(&(url.clone() + &at.unwrap_or_default()))
                )
            }
            Source::Path(path) => format!(
                "It gets powermaze from {}, on this machine.\n\
                 A starter for a class needs --source with a git URL that the students can reach.",
                visible(path)
            ),
        }
    }
}

/// The URL and commit, if this command came from `cargo install --git`.
///
/// Cargo lists what it has installed in `.crates2.json`, beside the `bin` folder. It builds in
/// `HOME/git/checkouts/NAME/COMMIT`, so a copy of the command can still find the list in `HOME`.
fn installed_from() -> Option<Source> {
    let (command, checkout) = (env::current_exe().ok()?, Path::new(BUILT_FROM));
    let short_commit = checkout.file_name()?.to_str()?;
    let roots = [command.ancestors().nth(2), checkout.ancestors().nth(4)];
    roots.into_iter().flatten().find_map(|root| {
        let list = fs::read(root.join(".crates2.json")).ok()?;
        let list: serde_json::Value = serde_json::from_slice(&list).ok()?;
        list["installs"].as_object()?.keys().find_map(|package| git_source(package, short_commit))
    })
}

/// Reads `powermaze VERSION (git+URL?branch=NAME#COMMIT)`, if it is the commit that was built.
fn git_source(package: &str, short_commit: &str) -> Option<Source> {
    let (_version, source) = package.strip_prefix("powermaze ")?.split_once(" (git+")?;
    let (url, commit) = source.strip_suffix(')')?.rsplit_once('#')?;
    let url = without_login(url.split('?').next()?);
    commit.starts_with(short_commit).then(|| Source::Git { url, commit: Some(commit.into()) })
}

/// A starter goes to a whole class, so it must not hold the password or token of whoever made it.
fn without_login(url: &str) -> String {
    let Some((scheme @ ("http" | "https"), rest)) = url.split_once("://") else {
        return url.into();
    };
    let authority = rest.split('/').next().unwrap_or(rest);
    let host_start = authority.rfind('@').map_or(0, |at| at + 1);
    format!("{scheme}://{}", &rest[host_start..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cargos_record_gives_the_url_and_the_commit() {
        let urls = [
            ("https://example.org/a/maze.git", "https://example.org/a/maze.git"),
            ("https://example.org/maze?branch=next", "https://example.org/maze"),
            ("https://name:secret@example.org/@a/maze", "https://example.org/@a/maze"),
            ("ssh://git@example.org/maze", "ssh://git@example.org/maze"),
            ("file:///srv/maze", "file:///srv/maze"),
        ];
        for (recorded, url) in urls {
            let package = format!("powermaze 0.1.0 (git+{recorded}#abc1234def)");
            let dependency = git_source(&package, "abc1234").unwrap().dependency();
            assert_eq!(dependency, format!("git = \"{url}\", rev = \"abc1234def\""));
            assert_eq!(git_source(&package, "fff1234"), None);
        }
        assert_eq!(git_source("powermaze 0.1.0 (path+file:///srv/abc1234)", "abc1234"), None);
        assert_eq!(git_source("other 0.1.0 (git+file:///srv/a#abc1234def)", "abc1234"), None);
    }
}
