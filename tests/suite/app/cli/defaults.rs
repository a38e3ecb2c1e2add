//! Results that must be right with no flag.

use std::fs;
use std::path::Path;

use powermaze::{Difficulty, Direction, Format, Generator, IMazeSolver, Maze, MazeError, MazeFile};
use serde_json::json;

use crate::support::run::{pipe, run, run_in};

const PUZZLE: &str = "generate --size 6x6 --unique --power 2 --seed 1";

/// The bytes of the picture that a command writes to a file with this ending.
fn picture(words: &str, ending: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &format!("{words} -o maze.{ending}")).expect(0);
    fs::read(folder.path().join(format!("maze.{ending}"))).unwrap()
}

/// The command's picture of one 8×8 maze, with these flags.
fn svg(flags: &str) -> String {
    let words = format!("generate --size 8x8 --seed 1 {flags}");
    String::from_utf8(picture(&words, "svg")).unwrap()
}

fn json_in(file: &Path) -> serde_json::Value {
    fs::read_to_string(file).unwrap().parse().unwrap()
}

fn is_flagged(maze: &Maze) -> bool {
    maze.rooms().any(|(_, room)| room.on_path())
}

#[test]
fn a_puzzle_keeps_its_budget_through_generate_and_convert() {
    let puzzle = run(PUZZLE).expect(0).out;
    assert_eq!(pipe(&puzzle, "solve - -q").out, "7\n");
    let lines = pipe(&puzzle, "convert - --into lines").expect(0).out;
    assert_eq!(pipe(&lines, "solve - -q").out, "7\n");

    let bare = puzzle.strip_suffix("k = 2\n").unwrap();
    assert_eq!(run(&format!("{PUZZLE} --keep-budget=false")).out, bare);
    assert_eq!(pipe(&puzzle, "convert - --keep-budget=false").out, bare);
}

#[test]
fn a_generated_picture_has_ends_and_doors_where_they_fit() {
    let plain = "generate --size 6x6 --seed 1";
    for kind in ["svg", "png", "pdf"] {
        assert!(picture(plain, kind) == picture(&format!("{plain} --doors"), kind));
        assert!(picture(plain, kind) != picture(&format!("{plain} --ends none"), kind));
    }
    assert!(picture(PUZZLE, "svg") == picture(&format!("{PUZZLE} --caption"), "svg"));
}

#[test]
fn the_librarys_image_of_a_generated_maze_is_the_commands() {
    let plain = Generator::new(8, 8).seed(1);
    let requests = [
        ("", plain.clone()),
        ("--unique --power 2", plain.clone().unique(2)),
        ("--format tiles", plain.clone().format(Format::Tiles)),
        (
            "--difficulty hard --halls 1",
            plain.clone().difficulty(Difficulty::Hard).halls(1),
        ),
    ];
    for (words, generator) in requests {
        assert!(
            generator.generate().unwrap().image().to_svg().unwrap() == svg(words),
            "{words}"
        );
    }
    let closed = plain.generate().unwrap().maze().image().to_svg().unwrap();
    assert!(closed == svg("--ends none") && closed != svg(""));
}

#[test]
fn a_file_holds_what_its_name_says_or_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path();

    run_in(here, &format!("{PUZZLE} -o p.json")).expect(0);
    assert_eq!(json_in(&here.join("p.json"))["k"], 2);
    run_in(here, "solve p.json -o s.json").expect(0);
    assert_eq!(json_in(&here.join("s.json"))["length"], 7);
    for verb in ["reach", "stats", "tradeoff"] {
        run_in(here, &format!("{verb} p.json -o s.json")).expect(0);
        assert_eq!(json_in(&here.join("s.json"))["rows"], 6);
    }
    run_in(here, "generate --size 1x2 --seed 1 -o g.csv").expect(0);
    assert_eq!(fs::read_to_string(here.join("g.csv")).unwrap(), "0,0,0\n");
    run_in(here, "convert p.json -o p.csv").expect(0);
    let as_grid = run_in(here, "convert p.json --into grid").out;
    assert_eq!(run_in(here, "convert p.csv").out, as_grid);

    for words in [
        "solve p.json -o x.jpg",
        "show p.json -o x.json",
        "stats p.json -o x.csv",
        "convert p.json -o x.xlsx",
    ] {
        assert!(
            run_in(here, words).expect(2).err.contains("does not write"),
            "{words}"
        );
    }
    run_in(here, "generate --size 3x3 --format rooms -o x.csv").expect(2);
    assert!(!folder.path().join("x.csv").exists());
}

#[test]
fn the_tradeoff_takes_the_nearest_end_at_each_budget() {
    let maze = "###########\n#E#S     E#\n###########";
    let points =
        json!([{"power": 0, "length": 3, "end": [0, 4]}, {"power": 1, "length": 1, "end": [0, 0]}]);
    assert_eq!(pipe(maze, "tradeoff - --json").json()["points"], points);
    assert_eq!(pipe(maze, "solve - -q --power 1").out, "1\n");
}

#[test]
fn changing_a_maze_leaves_no_stale_flags() {
    let mut thin = Maze::open(2, 2).unwrap();
    thin.path_search(0, 0, 0, 1).unwrap();
    thin.set_wall(0, 0, Direction::East, true).unwrap();
    assert!(!is_flagged(&thin));
    assert_eq!(thin.set_solid(0, 0, true), Err(MazeError::ThinWalls));

    let mut cells: Maze = "...\n...".parse().unwrap();
    cells.path_search(0, 0, 0, 2).unwrap();
    cells.set_solid(0, 1, true).unwrap();
    assert_eq!(cells, ".#.\n...".parse().unwrap());
    cells.set_on_path(0, 0, true).unwrap();
    cells.set_wall_cost(2).unwrap();
    assert!(!is_flagged(&cells));
}

#[test]
fn one_call_gives_what_the_command_gives_and_changes_nothing() {
    for text in [
        "[[0,1],[0,1]]",
        "###########\n#E#S     E#\n###########\nk = 1",
        "B#E\nk = 1",
        "S#E",
    ] {
        let file: MazeFile = text.parse().unwrap();
        let length = file.solve().unwrap().map(|path| path.length());
        assert_eq!(
            json!(length),
            pipe(text, "solve - --json").json()["length"],
            "{text}"
        );
    }
    let maze = Maze::sealed(2, 2).unwrap();
    assert_eq!(
        maze.shortest_path((0, 0), (1, 1), 2)
            .unwrap()
            .unwrap()
            .length(),
        2
    );
    assert_eq!((maze.path(), &maze), (None, &Maze::sealed(2, 2).unwrap()));
}
