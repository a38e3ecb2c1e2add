//! Where a starter gets the `powermaze` library from.

use std::fs;
use std::path::Path;

use crate::failure::{At, Failure, Result};
use crate::text::visible;

#[derive(clap::Args)]
pub struct SourceFlag {
    /// Where a Rust solver gets powermaze from [default: the source that this command was built from]
    #[arg(long, value_name = "PATH_OR_GIT_URL")]
    source: Option<String>,
}

pub enum Source {
    Git(String),
    Path(String),
}

impl SourceFlag {
    pub fn resolve(&self) -> Result<Source> {
        match self.source.as_deref() {
            Some(url) if url.contains("://") => Ok(Source::Git(url.into())),
            // Cargo does not take Git's short form, user@host:path.
            Some(short) if short.starts_with("git@") => {
                Ok(Source::Git(format!("ssh://{}", short.replacen(':', "/", 1))))
            }
            Some(path) => Source::folder(Path::new(path)),
            None => Source::folder(Path::new(env!("CARGO_MANIFEST_DIR"))).map_err(|_| {
                let gone = "the source that this command was built from is no longer there";
                Failure(format!("{gone}; give --source with powermaze's path or git URL"))
            }),
        }
    }
}

impl Source {
    fn folder(path: &Path) -> Result<Source> {
        let manifest = fs::read_to_string(path.join("Cargo.toml")).unwrap_or_default();
        if !manifest.contains("name = \"powermaze\"") {
            return Err(Failure::at(
                path,
                "--source needs a git URL, or the folder with powermaze's Cargo.toml",
            ));
        }
        let absolute = fs::canonicalize(path).at(path)?.into_os_string().into_string();
        absolute
            .map(Source::Path)
            .map_err(|_| Failure::at(path, "Cargo needs a path that is UTF-8"))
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
