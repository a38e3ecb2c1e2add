//! Pictures in text.

use powermaze::{IMazeSolverWithPower, Maze, MazeFile, Style};

use crate::support::mazes::Dice;
use crate::support::{ends_of, fixtures};

fn in_every_style(maze: &Maze) -> String {
    let pictures = Style::ALL
        .iter()
        .map(|&style| format!("{style}:\n{}\n", maze.picture(style)));
    pictures.collect()
}

#[test]
fn every_fixture_in_every_style() {
    for path in [fixtures("examples"), fixtures("rooms")].concat() {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let budget = match name {
            "bomb-man-2" => 4,
            "bomb-man-3" | "sealed" => 3,
            "bomb-man-1" | "obstacles-1" | "one-row" => 2,
            _ => 1,
        };
        let file = MazeFile::read(&path).unwrap();
        let (start, end) = ends_of(&file);
        let mut maze = file.into_maze();
        let length = maze
            .path_search_with_power(start.0, start.1, end.0, end.1, budget)
            .unwrap();
        let text = format!(
            "budget {budget}, length {length:?}\n{}",
            in_every_style(&maze)
        );
        insta::assert_snapshot!(name, text);
    }
}

#[test]
fn flags_from_another_solver() {
    let mut maze: Maze = "#######\n#   # #\n### # #\n#     #\n#######"
        .parse()
        .unwrap();
    for (row, col) in [(0, 0), (0, 1), (0, 2), (1, 2)] {
        maze.set_on_path(row, col, true).unwrap();
    }
    insta::assert_snapshot!(in_every_style(&maze));
}

#[test]
fn flags_of_a_shortest_path_are_drawn_as_that_path() {
    let mut dice = Dice::new(3);
    let mut crossed = 0;
    for _ in 0..300 {
        let mut flagged = dice.maze(7);
        let mut solved = flagged.clone();
        let (start, end) = (dice.room(&solved), dice.room(&solved));
        solved
            .path_search_with_power(start.0, start.1, end.0, end.1, dice.below(4))
            .unwrap();
        let Some(path) = solved.path() else { continue };
        crossed += path.crossed_walls().len();
        path.rooms()
            .for_each(|(row, col)| flagged.set_on_path(row, col, true).unwrap());

        let with_ends = flagged.picture(Style::Box).ends(start, end);
        assert_eq!(
            with_ends.to_string(),
            solved.picture(Style::Box).to_string()
        );
        assert_eq!(
            flagged.image().ends(start, end).to_svg(),
            solved.image().to_svg()
        );
        // This style does not mark the ends.
        let without_ends = flagged.picture(Style::Classic).flags_as_path();
        assert_eq!(
            without_ends.to_string(),
            solved.picture(Style::Classic).to_string()
        );
        assert!(flagged.to_html("").unwrap().contains("\"flagged\":true"));
    }
    assert!(crossed > 50, "{crossed}");
}

#[test]
fn solid_ends_are_told_from_open_ones() {
    let mut maze = Maze::from_cells(&[[true, false, true, true]]).unwrap();
    maze.path_search_with_power(0, 0, 0, 3, 2).unwrap();
    assert_eq!(maze.picture(Style::Plain).to_string(), "$*X%");
}

#[test]
fn pictures_are_as_wide_as_they_say_and_plain_survives_trimming() {
    let mut dice = Dice::new(2);
    for _ in 0..500 {
        let mut maze = dice.maze(4);
        let (start, end) = (dice.room(&maze), dice.room(&maze));
        maze.path_search_with_power(start.0, start.1, end.0, end.1, dice.below(3))
            .unwrap();
        for picture in Style::ALL.iter().map(|&style| maze.picture(style)) {
            assert!(
                picture
                    .to_string()
                    .lines()
                    .all(|line| line.chars().count() == picture.width())
            );
        }
        let plain = maze.picture(Style::Plain).to_string();
        assert!(
            plain.is_ascii() && plain.lines().all(|line| line == line.trim()),
            "{plain}"
        );
    }
}

#[test]
fn colour_is_opt_in_and_ends_with_each_line() {
    let mut maze = Maze::sealed(1, 2).unwrap();
    maze.path_search_with_power(0, 0, 0, 1, 1).unwrap();
    assert!(!maze.picture(Style::Box).to_string().contains('\x1b'));
    let coloured = maze.picture(Style::Box).color(true).to_string();
    assert!(
        coloured.contains("\x1b[1;33m╳") && coloured.contains("\x1b[0m │\n"),
        "{coloured:?}"
    );
}
