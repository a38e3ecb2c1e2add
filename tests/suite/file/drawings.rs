//! Mazes drawn in box characters or with underscores.

use powermaze::{
    Algorithm, Direction, Format, Generator, IMazeSolverWithPower, Maze, MazeFile, Style,
};

use super::{each_line, outcomes, read};
use crate::support::mazes::Dice;

#[test]
fn our_own_box_pictures_read_back_with_their_ends() {
    let mut dice = Dice::new(11);
    let mut compared = 0;
    for _ in 0..1000 {
        let mut walls = dice.maze(6);
        walls.set_wall_cost(1).unwrap();
        let (mut maze, start, end) = (walls.clone(), dice.room(&walls), dice.room(&walls));
        maze.path_search_with_power(start.0, start.1, end.0, end.1, dice.below(4))
            .unwrap();
        let picture = maze.picture(Style::Box).to_string();
        // An empty frame may be drawn alike for rooms and for cells.
        let file = match picture.parse::<MazeFile>() {
            Err(error) if error.to_string().contains("may hold rooms or cells") => continue,
            _ => read(&picture),
        };
        let found = (file.maze(), file.start(), file.end().unwrap_or(start));
        assert_eq!(found, (&walls, Some(start), end), "\n{picture}");
        compared += 1;
    }
    assert!(compared > 950, "{compared}");
}

fn perfect_mazes() -> impl Iterator<Item = Maze> {
    (0..60).map(|seed| {
        let generator = Generator::new(2 + seed as usize % 4, 2 + seed as usize % 5);
        generator
            .algorithm(Algorithm::Wilson)
            .seed(seed)
            .generate()
            .unwrap()
            .into_maze()
    })
}

#[test]
fn boxes_of_any_stroke_and_width_are_the_same_maze() {
    let restyle = |picture: &str, strokes: &str| -> String {
        let stroke = |c| {
            "─│┌┐└┘├┤┬┴┼╵╷╶╴"
                .chars()
                .zip(strokes.chars())
                .find(|pair| pair.0 == c)
        };
        picture
            .chars()
            .map(|c| stroke(c).map_or(c, |pair| pair.1))
            .collect()
    };
    for maze in perfect_mazes() {
        let light = maze.picture(Style::Box).to_string();
        let narrow = |kept: usize| {
            let keep = |&(column, _): &(usize, char)| column % 4 < kept;
            each_line(&light, |line| {
                line.chars().enumerate().filter(keep).map(|c| c.1).collect()
            })
        };
        let styles = ["━┃┏┓┗┛┣┫┳┻╋╹╻╺╸", "═║╔╗╚╝╠╣╦╩╬║║══", "─│╭╮╰╯├┤┬┴┼││──"];
        let texts = styles.map(|strokes| restyle(&light, strokes));
        for text in texts.into_iter().chain([narrow(2), narrow(3)]) {
            assert_eq!(read(&text).maze(), &maze, "\n{text}");
        }
    }
}

#[test]
fn underscores_of_any_width_are_the_same_maze() {
    for maze in perfect_mazes() {
        for (post, width) in [(' ', 1), ('_', 1), ('.', 1), (' ', 2), ('_', 3)] {
            let mut text = format!("{post}{}", "_".repeat(width)).repeat(maze.columns());
            for row in 0..maze.rows() {
                text += "\n|";
                for room in (0..maze.columns()).map(|col| maze.room(row, col).unwrap()) {
                    text += &if room.has_wall(Direction::South) {
                        "_"
                    } else {
                        " "
                    }
                    .repeat(width);
                    text.push(if room.has_wall(Direction::East) {
                        '|'
                    } else {
                        post
                    });
                }
            }
            let file = read(&text);
            assert_eq!(
                (file.maze(), file.format()),
                (&maze, Format::Lines),
                "\n{text}"
            );
        }
    }
}

#[test]
fn ends_and_mistakes_in_drawings() {
    let texts = [
        "   ___\n|_  | |\n|___  |",
        " _____\n|S  | |\n|____E|",
        " _____\n|_ | |\n|_____|",
        " _____\n|_ ?| |\n|_____|",
        "╷   ╶───┐\n│       │\n└───╴   ╵",
        "┌───┬───┐\n│ P │ T │\n└───┴───┘",
        "┌───┬───┐\n│  │   │\n└───┴───┘",
        "┌──────┐\n│███ S │\n│ E ██ │\n└──────┘",
        "o---o---o\n| G   G |\no   o---o\n| G | S |\no---o---o",
    ];
    insta::assert_snapshot!(outcomes(&texts));
}
