//! The starter crate that students fill in.

mod framework;
mod source;

pub use framework::{JAVA_FRAMEWORK, PYTHON_MAZE};
pub use source::Source;

use std::fs;
use std::path::Path;

use crate::{Algorithm, Generator, Maze, snapshot};

use crate::command_error::{At, Result};

pub const MAIN: &str = include_str!("template/rust/main.rs");
pub const UNSOLVED: &str = include_str!("template/rust/lib.rs");

/// Name, algorithm, size and budget.
const PUZZLES: [(&str, Algorithm, (usize, usize), usize); 3] = [
    ("no_power", Algorithm::Backtracker, (4, 6), 0),
    ("one_power", Algorithm::Kruskal, (6, 9), 1),
    ("three_powers", Algorithm::HuntAndKill, (10, 16), 3),
];

/// Files by their paths within a crate.
pub type Files = Vec<(String, String)>;

/// The manifest, with or without what only the tests need.
pub fn manifest(source: &Source, for_tests: bool) -> String {
    let insta = if for_tests { "\n[dev-dependencies]\ninsta = \"1\"\n" } else { "" };
    include_str!("template/rust/Cargo.toml.in")
        .replace("@DEV_DEPENDENCIES@", insta)
        .replace("@SOURCE@", &source.dependency())
}

pub fn files(source: &Source) -> Result<Files> {
    let mut files = Files::new();
    let mut tests = include_str!("template/rust/puzzles.rs").to_owned();
    for (name, algorithm, (rows, columns), power) in PUZZLES {
        let generator = Generator::new(rows, columns).algorithm(algorithm).seed(1);
        let mut puzzle = generator.unique(power).min_length(rows + columns).generate()?;
        let (start, end) = puzzle.choose_ends(None, None)?;
        let answer = snapshot::solution(&mut Maze::default(), puzzle.maze(), start, end, power);
        let expression = format!("solve(\"{name}\", {power})");
        tests +=
            &format!("\n#[test]\nfn {name}() {{\n    insta::assert_snapshot!({expression});\n}}\n");
        files.push((format!("mazes/{name}.txt"), puzzle.to_string()));
        files.push((
            format!("tests/snapshots/puzzles__{name}.snap"),
            format!("---\nsource: tests/puzzles.rs\nexpression: {expression:?}\n---\n{answer}\n"),
        ));
    }
    let manifest = manifest(source, true);
    let fixed = [
        ("Cargo.toml", manifest.as_str()),
        ("README.md", include_str!("template/rust/README.md")),
        (".gitignore", "/target\n*.snap.new\n"),
        ("src/lib.rs", UNSOLVED),
        ("src/main.rs", MAIN),
        ("tests/check.rs", include_str!("template/rust/check.rs")),
        ("tests/puzzles.rs", &tests),
    ];
    files.extend(fixed.map(|(path, text)| (path.into(), text.into())));
    Ok(files)
}

/// Writes files into a folder of our own, making the folders that they need.
pub fn write(folder: &Path, files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Result<()> {
    for (path, content) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder)).at(&path)?;
        fs::write(&path, content).at(&path)?;
    }
    Ok(())
}
