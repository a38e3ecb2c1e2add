//! What the tests share.

#[cfg(unix)]
pub mod browser;
pub mod mazes;
pub mod oracle;
#[cfg(feature = "cli")]
pub mod run;
pub mod slips;
#[cfg(feature = "cli")]
pub mod submissions;
#[path = "../../../fixtures/solvers/textbook.rs"]
pub mod textbook;

use std::path::{Path, PathBuf};

/// A path within this crate.
pub fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The mazes in one folder of fixtures, by name.
pub fn fixtures(folder: &str) -> Vec<PathBuf> {
    let entries = in_crate("fixtures").join(folder).read_dir().unwrap();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| !file.ends_with("expected.tsv"));
    files.sort();
    files
}

/// The text of a file within this crate.
#[cfg(feature = "cli")]
pub fn text_of(path: &str) -> String {
    std::fs::read_to_string(in_crate(path)).unwrap()
}
