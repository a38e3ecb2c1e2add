//! The explorer's data, against the command and the oracle.

use std::fs;
use std::path::{Path, PathBuf};

use powermaze::{IMazeSolverWithPower, Maze, MazeFile, Position, Reader};
use serde_json::{Value, json};

use super::data;
use crate::support::fixtures;
use crate::support::mazes::{Dice, rooms};
use crate::support::oracle::Oracle;
use crate::support::run::{Ran, command, finish};

pub const SEVERAL_ENDS: &str = "S#E......\n.#######.\n.#######.\n.....E...\n";

/// The folders in which each file is one maze.
const FOLDERS: [&str; 8] = [
    "examples",
    "field-spellings",
    "more-spellings",
    "real-spellings",
    "rooms",
    "serde",
    "spellings",
    "ties",
];

fn run_on(file: &Path, words: &str) -> Ran {
    let mut command = command(file.parent().unwrap(), words);
    finish(command.arg(file), b"")
}

/// The page that `solve` writes for a file with these flags, or `None` if it refuses the file.
pub fn page_of(file: &Path, flags: &str) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = command(folder.path(), &format!("solve -o page.html {flags}"));
    let ran = finish(command.arg(file), b"");

    let page = fs::read_to_string(folder.path().join("page.html")).ok();
    assert_eq!(page.is_none(), ran.status == 2, "{ran:?}");
    page
}

pub fn fixture_files() -> impl Iterator<Item = PathBuf> {
    FOLDERS.into_iter().flat_map(fixtures)
}

fn numbers(list: &Value) -> Vec<i64> {
    serde_json::from_value(list.clone()).unwrap()
}

/// Checks each budget of a page against `solve` and `reach`.
fn assert_agrees_with_the_command(file: &Path, page: &str) {
    let data = data(page);
    let columns = data["maze"]["columns"].as_u64().unwrap();
    let answers = data["answers"].as_array().unwrap();
    for (budget, answer) in answers.iter().enumerate() {
        let context = format!("{} with {budget}", file.display());

        let solved = run_on(file, &format!("solve --json --power {budget}")).json();
        let steps: Vec<[u64; 3]> = serde_json::from_value(answer["path"].clone()).unwrap();
        let path = Vec::from_iter(
            steps
                .iter()
                .map(|[room, ..]| [room / columns, room % columns]),
        );
        assert_eq!(json!(path), solved["path"], "{context}");
        assert_eq!(answer["least"], solved["length"], "{context}");
        if let Some(&[_, left, length]) = steps.last() {
            let crossed = solved["broken"].as_array().unwrap().len();
            assert_eq!(json!(length), solved["length"], "{context}");
            assert_eq!(left as usize, budget - crossed, "{context}");
        }

        let reached = run_on(file, &format!("reach --json --power {budget}")).json();
        let counts = numbers(&reached["counts"]).into_iter().enumerate();
        let counts = Vec::from_iter(counts.filter(|&(_, count)| count > 0));
        assert_eq!(answer["counts"], json!(counts), "{context}");
    }

    // The slider goes as far as the path gets shorter.
    let tradeoff = run_on(file, "tradeoff --json").json();
    let best = tradeoff["points"].as_array().unwrap().last().unwrap();
    assert_eq!(answers.last().unwrap()["least"], best["length"]);
}

/// Checks that the maze, the layers, the path and the steps of a page all show one search.
fn assert_is_one_search(page: &str, context: &str) {
    let data = data(page);
    let layers: Vec<Vec<i64>> = serde_json::from_value(data["layers"].clone()).unwrap();
    for (budget, answer) in data["answers"].as_array().unwrap().iter().enumerate() {
        let layers = &layers[..=budget];
        for (room, length) in numbers(&answer["lengths"]).into_iter().enumerate() {
            let in_layers = layers.iter().map(|layer| layer[room]);
            let least = in_layers.filter(|&length| length >= 0).min();
            assert_eq!(length, least.unwrap_or(-1), "room {room} of {context}");
        }

        let steps: Vec<[usize; 3]> = serde_json::from_value(answer["path"].clone()).unwrap();
        for [room, left, length] in steps {
            assert_eq!(layers[budget - left][room], length as i64, "{context}");
        }

        let greatest = layers.iter().flatten().max();
        assert_eq!(answer["lastStep"], json!(greatest), "{context}");
    }
}

/// Checks the layers of a page against the oracle, in every room but `skipped`.
fn assert_has_the_oracles_layers(page: &str, maze: &Maze, skipped: Option<Position>) {
    let data = data(page);
    let start = data["maze"]["ends"][0].as_u64().unwrap() as usize;
    let start = (start / maze.columns(), start % maze.columns());
    let layers = data["layers"].as_array().unwrap();
    let oracle = Oracle::new(maze, start, layers.len() - 1);

    for (crossed, layer) in layers.iter().enumerate() {
        for (room, length) in rooms(maze).zip(numbers(layer)) {
            let right = oracle.length_crossing(room, crossed);
            let is_right = usize::try_from(length).ok() == right;
            assert!(is_right || Some(room) == skipped, "{room:?} of\n{maze}");
        }
    }
}

#[test]
fn every_fixtures_page_says_what_the_command_says() {
    let folder = tempfile::tempdir().unwrap();
    let mut files = Vec::from_iter(fixture_files());
    let texts = [
        SEVERAL_ENDS,
        // A way could lead on through this solid exit.
        "[[0,0,0],[1,1,0],[0,0,1]]",
        "S##E\n####\nE###\nk = 9",
    ];
    for (number, text) in texts.into_iter().enumerate() {
        files.push(folder.path().join(format!("{number}.txt")));
        fs::write(files.last().unwrap(), text).unwrap();
    }

    let mut pages = 0;
    for file in files {
        let Some(page) = page_of(&file, "") else {
            run_on(&file, "solve").expect(2);
            continue;
        };
        pages += 1;
        assert_agrees_with_the_command(&file, &page);
        assert_is_one_search(&page, &file.to_string_lossy());

        // Only the command reads stored mazes.
        if let Ok(read) = Reader::new().read_file(&file) {
            let title = file.file_name().unwrap().to_str().unwrap();
            assert!(read.to_html(title).unwrap() == page, "{title}");

            // A free exit is checked against the path, above.
            let mut exit = None;
            if page.contains("The exit is solid") {
                exit = rooms(read.maze()).last();
            }
            assert_has_the_oracles_layers(&page, read.maze(), exit);
        }
    }
    assert!(pages > 70, "{pages}");
}

#[test]
fn the_pages_of_awkward_mazes_show_one_search() {
    for file in fixtures("awkward") {
        for text in fs::read_to_string(&file).unwrap().split("\n\n") {
            let maze: Maze = text.parse().unwrap();
            let corner = rooms(&maze).last().unwrap();
            let puzzle = MazeFile::from(maze).with_ends((0, 0), corner).unwrap();
            let page = puzzle.to_html("").unwrap();
            assert_is_one_search(&page, &file.to_string_lossy());
        }
    }
}

#[test]
fn the_pages_of_random_searches_are_the_oracles() {
    let mut dice = Dice::new(32);
    for _ in 0..150 {
        let mut maze = dice.maze(6);
        let start = dice.room(&maze);
        let end = dice.room(&maze);
        maze.path_search_with_power(start.0, start.1, end.0, end.1, dice.below(4))
            .unwrap();

        let page = maze.to_html("").unwrap();
        assert_has_the_oracles_layers(&page, &maze, None);
        assert_is_one_search(&page, &maze.to_string());
        for (budget, answer) in data(&page)["answers"]
            .as_array()
            .unwrap()
            .iter()
            .enumerate()
        {
            let least = Oracle::new(&maze, start, budget).length(end);
            assert_eq!(answer["least"], json!(least), "{maze}");
        }
    }
}
