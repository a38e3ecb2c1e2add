//! Where a starter gets the `powermaze` library from.

use std::fs;
use std::path::Path;

use crate::command_error::{At, CommandError, Result};
use crate::text::visible;

pub enum Source {
    Git(String),
    Path(String),
}

impl Source {
    /// The source that the user named, or else the one that this command was built from.
    pub fn resolve(given: Option<&str>) -> Result<Source> {
        match given {
            Some(url) if url.contains("://") => Ok(Source::Git(url.into())),
            // Cargo does not take Git's short form, user@host:path.
            Some(short) if short.starts_with("git@") => {
                Ok(Source::Git(format!("ssh://{}", short.replacen(':', "/", 1))))
            }
            Some(path) => Source::folder(Path::new(path)),
            None => Source::folder(Path::new(env!("CARGO_MANIFEST_DIR"))).map_err(|_| {
                let gone = "the source that this command was built from is no longer there";
                CommandError(format!("{gone}; give --source with powermaze's path or git URL"))
            }),
        }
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

    /// The key and value for `Cargo.toml`. A JSON string is a TOML string too.
    pub fn dependency(&self) -> String {
        match self {
            Source::Git(url) => format!("git = {}", serde_json::json!(url)),
            Source::Path(path) => format!("path = {}", serde_json::json!(path)),
        }
    }

    pub fn describe(&self) -> String {
        match self {
            Source::Git(url) => format!("It gets powermaze from {}.", visible(url)),
            Source::Path(path) => format!(
                "It gets powermaze from {}, on this machine.\n\
                 A starter for a class needs --source with a git URL that the students can reach.",
                visible(path)
            ),
        }
    }
}
