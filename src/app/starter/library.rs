//! Where a Rust solver gets the `powermaze` library from. The command carries a copy of its source.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::folder::Starter;
use crate::app::error::{At, CommandError, Result};
use crate::app::system::names::LIBRARY_FOLDER;

static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
const MANIFEST: &str = include_str!("../../../Cargo.toml");
/// What only the command needs.
const COMMAND_PARTS: [&str; 2] = ["main.rs", "app"];

impl Starter {
    /// Adds a manifest that depends on the library: on the path or git URL that the user gave, or
    /// else on a copy, which is added too.
    pub fn add_manifest(&mut self, template: &str, source: Option<&str>) -> Result<()> {
        let (key, value) = match source {
            Some(url) if url.contains("://") => ("git", url.into()),
            // Cargo does not take Git's short form, user@host:path.
            Some(short) if short.starts_with("git@") => {
                ("git", format!("ssh://{}", short.replacen(':', "/", 1)))
            }
            Some(path) => ("path", checkout(Path::new(path))?),
            None => {
                self.add(format!("{LIBRARY_FOLDER}/Cargo.toml"), library_manifest());
                self.add_source(&SOURCE);
                ("path", LIBRARY_FOLDER.into())
            }
        };
        // A JSON string is a TOML string too.
        let dependency = format!("{key} = {}", serde_json::Value::from(value));
        self.add("Cargo.toml", template.replace("@SOURCE@", &dependency));
        Ok(())
    }

    fn add_source(&mut self, folder: &Dir) {
        for entry in folder.entries() {
            if COMMAND_PARTS
                .iter()
                .any(|part| entry.path() == Path::new(part))
            {
                continue;
            } else if let Some(inner) = entry.as_dir() {
                self.add_source(inner);
            } else if let Some(text) = entry.as_file().and_then(|file| file.contents_utf8()) {
                self.add(
                    format!("{LIBRARY_FOLDER}/src/{}", entry.path().display()),
                    text,
                );
            }
        }
    }
}

/// Our own manifest, without the programs and tests that the copy lacks.
fn library_manifest() -> String {
    // The tables to drop are [[bin]], [[bench]], [[test]], [dev-dependencies] and the profiles.
    let is_wanted = |table: &&str| {
        !["[b", "[test", "dev-", "profile"]
            .iter()
            .any(|start| table.starts_with(start))
    };
    let tables: Vec<&str> = MANIFEST.split("\n[").filter(is_wanted).collect();
    tables
        .join("\n[")
        .replace(r#"default = ["cli"]"#, "default = []")
}

/// The absolute path of a folder with our source.
fn checkout(path: &Path) -> Result<String> {
    let manifest = std::fs::read_to_string(path.join("Cargo.toml")).unwrap_or_default();
    if !manifest.contains("name = \"powermaze\"") {
        let problem = "--source needs a git URL, or the folder with powermaze's Cargo.toml";
        return Err(CommandError::at(path, problem));
    }
    let absolute = std::path::absolute(path)
        .at(path)?
        .into_os_string()
        .into_string();
    absolute.map_err(|_| CommandError::at(path, "Cargo needs a path that is UTF-8"))
}
