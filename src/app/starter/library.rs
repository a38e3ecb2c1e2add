//! Where a Rust solver gets the `powermaze` library from. The command carries a copy of its source.

use std::path::Path;

use include_dir::{Dir, include_dir};
use toml_edit::{Array, DocumentMut, Value};

use super::folder::Starter;
use crate::app::error::{At, CommandError, Result};
use crate::app::system::names::LIBRARY_FOLDER;

/// Our own source code and manifest, as they were when the command was built.
static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
const MANIFEST: &str = include_str!("../../../Cargo.toml");
/// What only the command needs, and the copy leaves out.
const COMMAND_ONLY: [&str; 2] = ["main.rs", "app"];
/// The tables of our manifest that the copy has no use for. Cargo would miss the files that they name.
const UNUSED_TABLES: [&str; 6] = [
    "bin",
    "bench",
    "example",
    "test",
    "dev-dependencies",
    "profile",
];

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

        // `Value` puts the text in quotes, and escapes what TOML needs, such as a path's backslashes.
        let dependency = format!("{key} = {}", Value::from(value));
        self.add("Cargo.toml", template.replace("@SOURCE@", &dependency));
        Ok(())
    }

    /// Adds each file in and below this folder of the library's source.
    fn add_source(&mut self, folder: &Dir) {
        for entry in folder.entries() {
            let path = entry.path();
            if COMMAND_ONLY.map(Path::new).contains(&path) {
                continue;
            }

            if let Some(inner) = entry.as_dir() {
                self.add_source(inner);
            } else if let Some(text) = entry.as_file().and_then(|file| file.contents_utf8()) {
                self.add(format!("{LIBRARY_FOLDER}/src/{}", path.display()), text);
            }
        }
    }
}

/// Our own manifest, without the programs and tests that the copy lacks.
fn library_manifest() -> String {
    let mut manifest: DocumentMut = MANIFEST.parse().expect("Cargo has read it");
    for table in UNUSED_TABLES {
        manifest.remove(table);
    }

    // The default feature is the command.
    manifest["features"]["default"] = toml_edit::value(Array::new());
    manifest.to_string()
}

/// The name of the package in a folder, if it has a manifest.
fn package_name(folder: &Path) -> Option<String> {
    let text = std::fs::read_to_string(folder.join("Cargo.toml")).ok()?;
    let manifest: DocumentMut = text.parse().ok()?;
    Some(manifest.get("package")?.get("name")?.as_str()?.into())
}

/// The absolute path of a folder with our source.
fn checkout(path: &Path) -> Result<String> {
    if package_name(path).as_deref() != Some("powermaze") {
        let problem = "--source needs a git URL, or the folder with powermaze's Cargo.toml";
        return Err(CommandError::at(path, problem));
    }

    let absolute = std::path::absolute(path).at(path)?;
    let text = absolute.to_str().map(String::from);
    text.ok_or("Cargo needs a path that is UTF-8").at(path)
}
