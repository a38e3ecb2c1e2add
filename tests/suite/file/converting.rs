//! Writing a maze as text, and changing its format.

use powermaze::{Format, IMazeSolverWithPower, MazeFile, Reader, Style};

use super::{GRID, ROOMS, TILES, each_line, meaning, read};
use crate::support::mazes::{self, Dice};

#[test]
fn writing_then_reading_keeps_walls_ends_budget_and_answer_in_every_format() {
    let mut dice = Dice::new(3);
    let length = |file: &MazeFile| file.solve().ok().map(|path| path.map(|path| path.length()));
    let mut compared = 0;
    for round in 0..3000 {
        let maze = dice.maze([1, 2, 3, 9][round % 4]);
        let (start, end) = (dice.room(&maze), dice.room(&maze));
        let mut file = MazeFile::from(maze.clone());
        if dice.below(4) > 0 {
            file = file.with_ends(start, end).unwrap();
        }
        if dice.below(2) > 0 {
            file = file.with_budget(dice.below(4));
        }
        for &format in Format::ALL {
            let converted = match file.clone().convert(format) {
                Ok(converted) => converted,
                Err(error) => {
                    assert!(error.to_string().contains("cannot"), "{error}");
                    continue;
                }
            };
            let text = converted.to_string();
            for back in [
                read(&text),
                Reader::new().format(format).parse(&text).unwrap(),
            ] {
                assert_eq!(meaning(&back), meaning(&converted), "\n{text}");
                assert_eq!(
                    (back.budget(), length(&back)),
                    (file.budget(), length(&converted)),
                    "\n{text}"
                );
            }
            if converted.maze().has_whole_cells() == maze.has_whole_cells()
                && length(&file).is_some()
            {
                assert_eq!(length(&converted), length(&file), "\n{file}\n{text}");
            } else if !maze.has_whole_cells() {
                assert_eq!(converted.convert(Format::Rooms).unwrap().maze(), &maze);
            }
            compared += 1;
        }
    }
    assert!(compared > 6000, "{compared}");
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
