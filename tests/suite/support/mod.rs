//! What the tests share.

#[cfg(all(feature = "cli", unix))]
pub mod browser;
#[cfg(all(feature = "cli", unix))]
pub mod class;
#[cfg(all(feature = "cli", unix))]
pub mod folder;
#[cfg(all(feature = "cli", unix))]
pub mod marks;
pub mod mazes;
pub mod oracle;
#[cfg(feature = "cli")]
pub mod run;
pub mod slips;
#[cfg(feature = "cli")]
pub mod submissions;

use std::path::{Path, PathBuf};

use powermaze::snapshot::Query;
use powermaze::{Maze, MazeFile, Position};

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
pub fn text_of(path: &str) -> String {
    std::fs::read_to_string(in_crate(path)).unwrap()
}

#[cfg(feature = "cli")]
#[track_caller]
pub fn assert_has(text: &str, words: &str) {
    assert!(text.contains(words), "`{words}` is not in:\n{text}");
}

/// The start and the end of the search that a file asks for.
pub fn ends_of(file: &MazeFile) -> (Position, Position) {
    let query = Query::from_file(file).unwrap().without_counts();
    let text = query.solution(&mut Maze::default()).to_string();
    let numbers = text.split([' ', ',']).filter_map(|word| word.parse().ok());
    let numbers: Vec<usize> = numbers.take(4).collect();
    ((numbers[0], numbers[1]), (numbers[2], numbers[3]))
}
