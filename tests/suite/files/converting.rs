//! Writing a maze as text, and changing its format.

use powermaze::{Format, IMazeSolverWithPower, MazeFile, Reader, Style};

use super::{GRID, ROOMS, TILES, each_line, read};
use crate::support::mazes::{self, Dice};

#[test]
fn writing_then_reading_keeps_the_maze_in_every_format() {
    let mut dice = Dice::new(3);
    for round in 0..1500 {
        let mut maze = dice.maze([1, 2, 3, 9][round % 4]);
        maze.set_wall_cost(1).unwrap();
        assert_eq!(read(&maze.to_string()).maze(), &maze, "\n{maze}");

        let (start, end) = (dice.room(&maze), dice.room(&maze));
        let is_open = |(row, col)| !maze.room(row, col).unwrap().is_solid();
        let mut file = MazeFile::from(maze.clone());
        if start != end && is_open(start) && is_open(end) {
            file = file.with_ends(start, end).unwrap();
        }
        for converted in Format::ALL
            .iter()
            .filter_map(|&format| file.clone().convert(format).ok())
        {
            let text = converted.to_string();
            assert_eq!(read(&text).maze(), converted.maze(), "\n{text}");
            assert_eq!(
                (read(&text).format(), read(&text).start()),
                (converted.format(), converted.start())
            );
            assert_eq!(
                Reader::new()
                    .format(converted.format())
                    .parse(&text)
                    .unwrap()
                    .maze(),
                converted.maze()
            );
            if !maze.has_whole_cells() {
                assert_eq!(converted.convert(Format::Rooms).unwrap().maze(), &maze);
            }
        }
    }
}

#[test]
fn our_own_pictures_of_rooms_read_back() {
    let mut dice = Dice::new(4);
    for _ in 0..2000 {
        let (rows, columns, percent) = (1 + dice.below(4), 1 + dice.below(4), dice.below(101));
        let walls = mazes::thin(rows, columns, || dice.below(100) < percent);
        let (mut maze, start, end) = (walls.clone(), dice.room(&walls), dice.room(&walls));
        maze.path_search_with_power(start.0, start.1, end.0, end.1, dice.below(4))
            .unwrap();
        let [plain, classic] =
            [Style::Plain, Style::Classic].map(|style| read(&maze.picture(style).to_string()));
        assert_eq!(
            [plain.maze(), classic.maze()],
            [&walls; 2],
            "\n{}",
            maze.picture(Style::Plain)
        );
        assert_eq!(
            (plain.start(), plain.end().unwrap_or(start)),
            (Some(start), end)
        );
    }
}

#[test]
fn converting_says_what_changes_and_refuses_what_does_not_fit() {
    let conversions = [
        (ROOMS, Format::Lines),
        (ROOMS, Format::Tiles),
        (ROOMS, Format::Grid),
        ("{\"B#\",\".E\"}\n2", Format::Grid),
        ("[[0,0],[0,1]]", Format::Tiles),
        ("#####\n#S#E#\n#.#.#\n#...#\n#####", Format::Rooms),
        (TILES, Format::Rooms),
        (GRID, Format::Lines),
    ];
    let show = |(text, format)| match read(text).convert(format) {
        Ok(file) => format!(
            "{text:?} as {format}\n{file}{}",
            each_line(&file.notes().join("\n"), |note| format!("note: {note}"))
        ),
        Err(error) => format!("{text:?} as {format}\nerror: {error}\n"),
    };
    insta::assert_snapshot!(conversions.map(show).join("\n"));
}
