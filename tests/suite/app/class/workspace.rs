//! A scratch folder to make a class in.

use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::PathBuf;

use tempfile::TempDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::support::run::{Ran, command, finish};
use crate::support::submissions::replaced;

/// Finds the length of a path, and does nothing else.
pub const LENGTHS: &str = "\
class MazeSolverWithPower:
    def initialize(self, maze):
        self.maze = maze

    def path_search(self, start_row, start_col, end_row, end_col, superpowers=0):
        queue = [(start_row, start_col, 0)]
        seen = {(start_row, start_col)}
        for row, col, length in queue:
            if (row, col) == (end_row, end_col):
                return length
            room = self.maze.room(row, col)
            for wall, step in [
                (room.has_north_wall(), (row - 1, col)),
                (room.has_south_wall(), (row + 1, col)),
                (room.has_east_wall(), (row, col + 1)),
                (room.has_west_wall(), (row, col - 1)),
            ]:
                if not wall and step not in seen:
                    seen.add(step)
                    queue.append((*step, length + 1))
        return None

    def num_reachable(self, k):
        return 0
";

/// With these flags, [`LENGTHS`] scores 2 of 3.
pub const TWO_GROUPS: &str = "--no-power --group plain,flags --weight plain=2,flags=1";

pub fn one_too_long() -> String {
    replaced(LENGTHS, "return length", "return length + 1")
}

pub struct Workspace(TempDir);

impl Workspace {
    pub fn new() -> Workspace {
        Workspace(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The name and the first line of each file in a zip.
    pub fn read_zip(&self, name: &str) -> Vec<String> {
        let mut zip = ZipArchive::new(fs::File::open(self.path(name)).unwrap()).unwrap();
        let count = zip.len();
        let line = |index| {
            let (mut file, mut text) = (zip.by_index(index).unwrap(), String::new());
            file.read_to_string(&mut text).unwrap();
            format!("{} has {}", file.name(), text.lines().next().unwrap())
        };
        (0..count).map(line).collect()
    }

    pub fn command(&self, words: &str) -> std::process::Command {
        command(self.0.path(), words)
    }

    pub fn run(&self, words: &str) -> Ran {
        finish(&mut self.command(words), b"")
    }

    /// Runs a command that must be refused before anyone is marked, and gives its message.
    #[track_caller]
    pub fn refusal(&self, words: &str) -> String {
        let ran = self.run(words).expect(2);
        let reports = fs::read_dir(self.path("powermaze-reports"))
            .into_iter()
            .flatten();
        assert_eq!((reports.count(), ran.out.as_str()), (0, ""), "{words}");
        ran.err
    }
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected\n{part}\nin\n{text}");
}
