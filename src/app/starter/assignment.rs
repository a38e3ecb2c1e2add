//! The starter for the assignment, in each language.

use include_dir::{Dir, include_dir};

use super::folder::Starter;
use crate::app::error::Result;
use crate::check::Language;
use crate::generate::{Algorithm, Generator};
use crate::maze::Maze;
use crate::snapshot::Query;

/// A maze that comes with the starter, for the student to try a solver on.
struct Puzzle {
    name: &'static str,
    algorithm: Algorithm,
    rows: usize,
    columns: usize,
    budget: usize,
}

const PUZZLES: [Puzzle; 3] = [
    Puzzle {
        name: "no_power",
        algorithm: Algorithm::Backtracker,
        rows: 4,
        columns: 6,
        budget: 0,
    },
    Puzzle {
        name: "one_power",
        algorithm: Algorithm::Kruskal,
        rows: 6,
        columns: 9,
        budget: 1,
    },
    Puzzle {
        name: "three_powers",
        algorithm: Algorithm::HuntAndKill,
        rows: 10,
        columns: 16,
        budget: 3,
    },
];

/// Every starter has the same puzzles, since the tutorial shows them.
const PUZZLE_SEED: u64 = 1;

/// A folder of files for each language. A word between two `@` is filled in.
static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/app/starter/template");

/// `maze.py`, with the classes `Maze` and `Room`. The checker supplies it to a solver too.
pub const PYTHON_MAZE: &str = include_str!("template/python/maze.py");

/// The classes that a Java solver is written against, with the course's signatures, each as the name
/// and the text of its file. Starters hold them, and the checker supplies them to a solver that comes without.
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

    // Each language's templates lie in one flat folder, but a Rust starter has folders of its own.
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

    for puzzle in &PUZZLES {
        add_puzzle(&mut starter, puzzle, language)?;
    }
    Ok(starter)
}

/// Adds the puzzle's maze. A Rust starter also gets a snapshot of the right answer, for its tests.
fn add_puzzle(starter: &mut Starter, puzzle: &Puzzle, language: Language) -> Result<()> {
    let Puzzle { name, budget, .. } = *puzzle;

    // With only one shortest path, every right solver gives the same snapshot.
    let file = Generator::new(puzzle.rows, puzzle.columns)
        .algorithm(puzzle.algorithm)
        .seed(PUZZLE_SEED)
        .unique(budget)
        .min_length(puzzle.rows + puzzle.columns)
        .generate()?
        .with_budget(budget);

    // A file usually calls the budget `k`, but in the assignment that is a number of moves.
    let text = format!("{}budget = {budget}\n", file.rows());
    starter.add(format!("mazes/{name}.txt"), text);

    if language == Language::Rust {
        let answer = Query::from_file(&file)?.solution(&mut Maze::default());
        // The header is the one that `insta` writes.
        let text = format!("---\nsource: tests/check.rs\nexpression: answer\n---\n{answer}\n");
        starter.add(format!("tests/snapshots/check__{name}.snap"), text);
    }
    Ok(())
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

    // The order matters, since the text that one step puts in has names for the later steps to fill.
    template
        .replace("@ASSIGNMENT@", include_str!("template/assignment.md"))
        .replace("@CHECKING@\n", include_str!("template/checking.md"))
        .replace("@POWER_SEARCH@", power_search)
        .replace("@SEARCH@", search)
        .replace("@COUNT@", count)
        .replace("@NONE@", none)
}
