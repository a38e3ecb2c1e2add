//! A scratch folder in which the command checks and grades. Submissions go into its `class`.

use std::fs;
use std::io::Read;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;
use zip::ZipArchive;

use super::marks::Marks;
use super::run::{Ran, command, finish};
use super::submissions::{FRAMEWORK, replaced};

/// All tests share one cache, so that the library is compiled for Rust solvers only once.
const BUILD_CACHE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/submissions");

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// Copies our Java framework into a folder.
    pub fn write_framework(&self, folder: &str) {
        for file in fs::read_dir(FRAMEWORK).unwrap().map(Result::unwrap) {
            let name = format!("{folder}/{}", file.file_name().to_str().unwrap());
            self.write(&name, fs::read(file.path()).unwrap());
        }
    }

    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        self.write(name, replaced(&self.read(name), old, new));
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The name and the first line of each file in a zip.
    pub fn read_zip(&self, name: &str) -> Vec<String> {
        let mut zip = ZipArchive::new(fs::File::open(self.path(name)).unwrap()).unwrap();
        let mut lines = Vec::new();
        for index in 0..zip.len() {
            let mut file = zip.by_index(index).unwrap();
            let mut text = String::new();
            file.read_to_string(&mut text).unwrap();
            lines.push(format!(
                "{} has {}",
                file.name(),
                text.lines().next().unwrap()
            ));
        }
        lines
    }

    /// The words start with `check`, `grade` or `run`.
    pub fn command(&self, words: &str) -> Command {
        let mut command = command(self.0.path(), words);
        command.args(["--build-cache", BUILD_CACHE]);
        command
    }

    pub fn run(&self, words: &str) -> Ran {
        finish(&mut self.command(words), b"")
    }

    pub fn grade(&self, flags: &str) -> Marks {
        Marks::of(self.run(&format!("grade class --json {flags}")))
    }

    /// Runs a command that must be refused before anyone is marked, and gives its message.
    #[track_caller]
    pub fn refusal(&self, words: &str) -> String {
        let ran = self.run(words).expect(2);
        let reports = fs::read_dir(self.path("powermaze-reports")).map_or(0, Iterator::count);
        assert_eq!((reports, ran.out.as_str()), (0, ""), "{words}");
        ran.err
    }
}
