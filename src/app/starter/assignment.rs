//! The starter for the assignment, in each language.

use super::folder::Starter;
use super::framework::{JAVA_FRAMEWORK, PYTHON_MAZE};
use crate::app::error::Result;
use crate::file::MazeFile;
use crate::generate::{Algorithm, Generator};
use crate::maze::Maze;
use crate::snapshot::Query;

/// Name, algorithm, size and budget.
const PUZZLES: [(&str, Algorithm, (usize, usize), usize); 3] = [
    ("no_power", Algorithm::Backtracker, (4, 6), 0),
    ("one_power", Algorithm::Kruskal, (6, 9), 1),
    ("three_powers", Algorithm::HuntAndKill, (10, 16), 3),
];

/// What a language calls the things in the assignment's text.
struct Names {
    search: &'static str,
    power_search: &'static str,
    count: &'static str,
    none: &'static str,
}

pub fn rust(source: Option<&str>) -> Result<Starter> {
    let names = Names {
        search: "path_search",
        power_search: "`path_search_with_power`",
        count: "num_reachable",
        none: "None",
    };
    let mut starter = Starter::new("cargo test");
    starter.add(
        "README.md",
        readme(include_str!("template/rust/README.md"), &names),
    );
    starter.add(".gitignore", "/target\n*.snap.new\n");
    starter.add_manifest(include_str!("template/rust/Cargo.toml.in"), source)?;
    starter.add("src/lib.rs", include_str!("template/rust/lib.rs"));
    starter.add("src/main.rs", include_str!("template/rust/main.rs"));
    starter.add("tests/check.rs", include_str!("template/rust/check.rs"));
    for (name, puzzle) in add_puzzles(&mut starter)? {
        let answer = Query::from_file(&puzzle)?.solution(&mut Maze::default());
        let text = format!("---\nsource: tests/check.rs\nexpression: answer\n---\n{answer}\n");
        starter.add(format!("tests/snapshots/check__{name}.snap"), text);
    }
    Ok(starter)
}

pub fn java() -> Result<Starter> {
    let names = Names {
        search: "pathSearch",
        power_search: "`pathSearch` with `superpowers`",
        count: "numReachable",
        none: "null",
    };
    let mut starter = Starter::new("powermaze check .");
    starter.add(
        "README.md",
        readme(include_str!("template/java/README.md"), &names),
    );
    starter.add(".gitignore", "/classes\n*.class\n");
    starter.add(
        "MazeSolverWithPower.java",
        include_str!("template/java/MazeSolverWithPower.java"),
    );
    starter.add("RunMaze.java", include_str!("template/java/RunMaze.java"));
    for &(class, text) in JAVA_FRAMEWORK {
        starter.add(format!("{class}.java"), text);
    }
    add_puzzles(&mut starter)?;
    Ok(starter)
}

pub fn python() -> Result<Starter> {
    let names = Names {
        search: "path_search",
        power_search: "`path_search` with `superpowers`",
        count: "num_reachable",
        none: "None",
    };
    let mut starter = Starter::new("powermaze check .");
    starter.add(
        "README.md",
        readme(include_str!("template/python/README.md"), &names),
    );
    starter.add(".gitignore", "__pycache__/\n");
    starter.add("solver.py", include_str!("template/python/solver.py"));
    starter.add("run_maze.py", include_str!("template/python/run_maze.py"));
    starter.add("maze.py", PYTHON_MAZE);
    add_puzzles(&mut starter)?;
    Ok(starter)
}

fn readme(template: &str, names: &Names) -> String {
    template
        .replace("@ASSIGNMENT@", include_str!("template/assignment.md"))
        .replace("@CHECKING@\n", include_str!("template/checking.md"))
        .replace("@SEARCH@", names.search)
        .replace("@POWER_SEARCH@", names.power_search)
        .replace("@COUNT@", names.count)
        .replace("@NONE@", names.none)
}

/// Adds the files in `mazes/`, and returns each with its name.
fn add_puzzles(starter: &mut Starter) -> Result<Vec<(&'static str, MazeFile)>> {
    let mut puzzles = Vec::new();
    for (name, algorithm, (rows, columns), power) in PUZZLES {
        let generator = Generator::new(rows, columns).algorithm(algorithm).seed(1);
        let puzzle = generator
            .unique(power)
            .min_length(rows + columns)
            .generate()?;
        let puzzle = puzzle.with_budget(power).keep_budget();
        starter.add(format!("mazes/{name}.txt"), puzzle.to_string());
        puzzles.push((name, puzzle));
    }
    Ok(puzzles)
}
