//! The `serde` feature. The two fixtures are stored data: never edit them.

use powermaze::{
    Algorithm, Direction, Generator, IMazeSolverWithPower, Maze, MazeFile, Path, Stats,
};
use serde_json::{Value, from_str, from_value, json, to_value};

use crate::support::fixtures;
use crate::support::mazes::Dice;

const ROOMS: &str = include_str!("../../fixtures/serde/rooms.json");
const CELLS: &str = include_str!("../../fixtures/serde/cells.json");

#[test]
fn the_stored_forms_never_change() {
    let file: MazeFile = from_str(ROOMS).unwrap();
    assert_eq!(
        file.to_string(),
        "#######\n#S  #~#\n# #####\n#  E E#\n#######\nwall_cost = 2\nk = 1\n"
    );
    assert_eq!(
        (file.maze().wall_cost(), file.notes()),
        (2, &["a note".to_owned()][..])
    );
    let flagged = file
        .maze()
        .rooms()
        .filter(|(_, room)| room.on_path())
        .map(|(at, _)| at);
    assert_eq!(Vec::from_iter(flagged), [(0, 0), (0, 1), (1, 1)]);
    assert_eq!(to_value(&file).unwrap(), from_str::<Value>(ROOMS).unwrap());

    let mut maze: Maze = "B#E\n.#.".parse().unwrap();
    maze.path_search_with_power(0, 0, 0, 2, 1).unwrap();
    assert_eq!(from_str::<Maze>(CELLS).unwrap(), maze);
    // Formats without field names depend on the order too.
    assert_eq!(
        serde_json::to_string(&maze).unwrap(),
        CELLS.replace([' ', '\n'], "")
    );
}

#[test]
fn nothing_is_lost_but_the_last_search() {
    let mut dice = Dice::new(3);
    for _ in 0..200 {
        let mut maze = dice.maze(6);
        let start = dice.room(&maze);
        let end = dice.room(&maze);
        maze.path_search_with_power(start.0, start.1, end.0, end.1, 2)
            .unwrap();
        let loaded: Maze = from_value(to_value(&maze).unwrap()).unwrap();
        assert_eq!((&loaded, loaded.superpowers()), (&maze, None));
    }
    let paths = ["examples", "rooms", "spellings"]
        .into_iter()
        .flat_map(fixtures);
    let files = Vec::from_iter(paths.filter_map(|path| MazeFile::read(path).ok()));
    assert!(files.len() > 30);
    for file in files {
        assert_eq!(
            from_value::<MazeFile>(to_value(&file).unwrap()).unwrap(),
            file
        );
    }
}

#[test]
fn loading_refuses_what_no_maze_can_be() {
    let changes = [
        (
            "/maze/drawing/0",
            json!("# #####"),
            "line 1, column 2 of the drawing, the outer wall is open",
        ),
        (
            "/maze/drawing/3",
            json!("#  *   "),
            "line 4, column 7 of the drawing, the outer wall is open",
        ),
        (
            "/maze/drawing/1",
            json!("#* * ~#"),
            "line 2, column 5 of the drawing, the outer wall is open",
        ),
        (
            "/maze/drawing/2",
            json!("#  ####"),
            "line 3, column 3 of the drawing, ' ' cannot stand",
        ),
        (
            "/maze/drawing/1",
            json!("#***#~#"),
            "line 2, column 3 of the drawing, '*' cannot stand",
        ),
        (
            "/maze/drawing/1",
            json!("#X *#~#"),
            "line 2, column 2 of the drawing, 'X' cannot stand",
        ),
        (
            "/maze/drawing/1",
            json!("#é*#~#"),
            "line 2 of the drawing must have 7 ASCII characters",
        ),
        (
            "/maze/drawing/4",
            json!("######"),
            "line 5 of the drawing must have 7",
        ),
        (
            "/maze/size",
            json!({"rows": 10_000, "columns": 10_000}),
            "its size needs 20001",
        ),
        ("/maze/size/rows", json!(0), "at least 1 room"),
        ("/maze/size/rows", json!(usize::MAX), "at most 100 million"),
        ("/maze/whole_cells", json!(true), "its size needs 2"),
        ("/maze/wall_cost", json!(0), "the wall cost is 0"),
        ("/format", json!("tiles"), "cannot hold thin walls"),
        ("/format", json!("lines"), "cannot hold a maze with a shape"),
        ("/format", json!("png"), "there is no format called `png`"),
        ("/start", json!([0, 2]), "outside the maze's shape"),
        ("/ends/1", json!([2, 0]), "outside the maze"),
        ("/ends/1", json!([1, 0]), "reading order"),
    ];
    for (place, value, expected) in changes {
        let mut stored: Value = from_str(ROOMS).unwrap();
        *stored.pointer_mut(place).unwrap() = value;
        let error = from_value::<MazeFile>(stored).unwrap_err().to_string();
        assert!(error.contains(expected), "{place}: {error}");
    }
}

/// Why this text does not load as a maze.
fn refusal(text: &str) -> String {
    from_str::<Maze>(text).unwrap_err().to_string()
}

#[test]
fn loading_refuses_an_empty_shape_an_unknown_field_and_a_huge_size() {
    let no_rooms = json!({
        "size": {"rows": 1, "columns": 1}, "whole_cells": false, "wall_cost": 1,
        "drawing": ["###", "#~#", "###"],
    });
    assert!(refusal(&no_rooms.to_string()).contains("no rooms"));
    assert!(refusal(&CELLS.replace("wall_cost", "cost")).contains("unknown field `cost`"));
    // This is cut short, so the size was refused before any of the drawing was read.
    assert!(refusal(r#"{"size": {"rows": 20000, "columns": 20000}, "#).contains("100 million"));
}

#[test]
fn a_generated_file_keeps_its_seed_and_its_one_door() {
    let generator = Generator::new(5, 5).from((2, 2)).doors().seed(9);
    let file = generator.generate().unwrap();
    let loaded: MazeFile = from_value(to_value(&file).unwrap()).unwrap();
    assert_eq!((loaded.seed(), &loaded), (Some(9), &file));

    let tiles = loaded.convert(powermaze::Format::Tiles).unwrap();
    assert_eq!((tiles.start(), tiles.end()), (Some((5, 5)), Some((10, 9))));
}

#[test]
fn paths_names_and_stats_have_forms_that_never_change() {
    let file: MazeFile = "B#E\nk = 1".parse().unwrap();
    let path = file.solve().unwrap().unwrap();
    let all = (path, Direction::North, Algorithm::HuntAndKill, file.stats());
    let stored = json!([
        {"start": [0, 0], "moves": ["east", "east"], "crossed_walls": [[[0, 0], [0, 1]]], "length": 4},
        "north",
        "hunt-and-kill",
        {"rooms": 2, "dead_ends": 0, "junctions": 0, "loops": 0, "parts": 2, "difficulty": 2},
    ]);
    assert_eq!(to_value(&all).unwrap(), stored);
    assert_eq!(
        from_value::<(Path, Direction, Algorithm, Stats)>(stored.clone()).unwrap(),
        all
    );

    let changes = [
        ("/moves/1", json!("north"), "leaves the maze"),
        ("/moves/1", json!("up"), "one of north, south, east, west"),
        ("/start", json!([1, 0]), "not moves of the path"),
        ("/length", json!(1), "length does not fit"),
        ("/crossed_walls", json!([]), "length does not fit"),
    ];
    for (place, value, expected) in changes {
        let mut path = stored[0].clone();
        *path.pointer_mut(place).unwrap() = value;
        let error = from_value::<Path>(path).unwrap_err().to_string();
        assert!(error.contains(expected), "{place}: {error}");
    }
}
