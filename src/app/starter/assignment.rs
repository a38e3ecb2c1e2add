//! The starter for the assignment, in each language.

use include_dir::{Dir, include_dir};

use super::folder::Starter;
use crate::app::error::Result;
use crate::check::Language;
use crate::generate::{Algorithm, Generator};
use crate::maze::Maze;
use crate::snapshot::Query;

/// Name, algorithm, size and budget.
const PUZZLES: [(&str, Algorithm, (usize, usize), usize); 3] = [
    ("no_power", Algorithm::Backtracker, (4, 6), 0),
    ("one_power", Algorithm::Kruskal, (6, 9), 1),
    ("three_powers", Algorithm::HuntAndKill, (10, 16), 3),
];

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/app/starter/template");

/// `maze.py`, with the classes `Maze` and `Room`. The checker supplies it to a solver too.
pub const PYTHON_MAZE: &str = include_str!("template/python/maze.py");

/// The classes that a Java solver is written against, with the course's signatures. Starters hold
/// them, and the checker supplies them to a solver that comes without.
pub fn java_framework() -> impl Iterator<Item = (&'static str, &'static str)> {
    templates_in("java/framework")
}

/// The starter in Rust, Java or Python. Only Rust has a use for `source`.
pub fn assignment(language: Language, source: Option<&str>) -> Result<Starter> {
    let (first_command, ignored) = match language {
        Language::Rust => ("cargo test", "/target\n*.snap.new\n"),
        Language::Java => ("powermaze check .", "/classes\n*.class\n"),
        _ => ("powermaze check .", "__pycache__/\n"),
    };
    let mut starter = Starter::new(first_command);
    starter.add(".gitignore", ignored);
    for (name, text) in templates_in(language.name()) {
        match name {
            "README.md" => starter.add(name, readme(text, language)),
            "Cargo.toml.in" => starter.add_manifest(text, source)?,
            "lib.rs" | "main.rs" => starter.add(format!("src/{name}"), text),
            "check.rs" => starter.add("tests/check.rs", text),
            "optimised.rs" => starter.add(".powermaze/optimised.rs", text),
            _ => starter.add(name, text),
        }
    }
    if language == Language::Java {
        for (name, text) in java_framework() {
            starter.add(name, text);
        }
    }
    for (name, algorithm, (rows, columns), power) in PUZZLES {
        let generator = Generator::new(rows, columns).algorithm(algorithm).seed(1);
        let puzzle = generator
            .unique(power)
            .min_length(rows + columns)
            .generate()?;
        let puzzle = puzzle.with_budget(power);
        // A file usually calls the budget `k`, but in the assignment that is a number of moves.
        let text = format!("{}budget = {power}\n", puzzle.rows());
        starter.add(format!("mazes/{name}.txt"), text);
        if language == Language::Rust {
            let answer = Query::from_file(&puzzle)?.solution(&mut Maze::default());
            let text = format!("---\nsource: tests/check.rs\nexpression: answer\n---\n{answer}\n");
            starter.add(format!("tests/snapshots/check__{name}.snap"), text);
        }
    }
    Ok(starter)
}

/// The name and the text of each file that lies directly in a folder of `template/`.
fn templates_in(folder: &str) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
    let files = TEMPLATES.get_dir(folder).into_iter().flat_map(Dir::files);
    files.filter_map(|file| Some((file.path().file_name()?.to_str()?, file.contents_utf8()?)))
}

/// Fills in the assignment's text, with what this language calls each thing.
fn readme(template: &str, language: Language) -> String {
    let (search, count, none) = match language {
        Language::Java => ("pathSearch", "numReachable", "null"),
        _ => ("path_search", "num_reachable", "None"),
    };
    let power_search = match language {
        Language::Rust => "`path_search_with_power`",
        _ => "`@SEARCH@` with a fifth argument",
    };
    template
        .replace("@ASSIGNMENT@", include_str!("template/assignment.md"))
        .replace("@CHECKING@\n", include_str!("template/checking.md"))
        .replace("@POWER_SEARCH@", power_search)
        .replace("@SEARCH@", search)
        .replace("@COUNT@", count)
        .replace("@NONE@", none)
}
