//! What a file can hold beside walls and ends: a shape, doors and a budget.

use crate::support::ends_of;
use powermaze::{Direction, Format, IMazeSolverWithPower, Maze, MazeError, MazeFile};

use super::{ROOMS, meaning, read};
use crate::support::mazes::{self, Dice};

const RING: &str = "#######\n#~#   #\n### # #\n#   # #\n# ### #\n# #~# #\n#######\n";

/// A random maze of thin walls, with about a quarter of its rooms cut out.
fn shaped(dice: &mut Dice) -> MazeFile {
    let (rows, columns) = (1 + dice.below(4), 1 + dice.below(4));
    let mut maze = mazes::thin(rows, columns, || dice.below(3) == 0);
    let kept = dice.room(&maze);
    let outside: Vec<_> = mazes::rooms(&maze)
        .filter(|&room| room != kept && dice.below(4) == 0)
        .collect();
    for (&(row, col), side) in outside
        .iter()
        .flat_map(|room| Direction::ALL.map(|d| (room, d)))
    {
        maze.set_wall(row, col, side, true).unwrap();
    }
    let mut text = maze.to_string().into_bytes();
    for (row, col) in outside {
        text[(2 * row + 1) * (2 * columns + 2) + 2 * col + 1] = b'~';
    }
    read(&String::from_utf8(text).unwrap())
}

#[test]
fn a_shape_is_read_and_written_and_only_rooms_holds_it() {
    let file = read(RING);
    assert_eq!((file.to_string(), file.notes()), (RING.to_owned(), &[][..]));
    assert_eq!(ends_of(&file), ((0, 1), (2, 2)));
    assert!(matches!(
        file.clone().with_ends((0, 0), (2, 2)),
        Err(MazeError::OutsideShape { .. })
    ));
    for format in [Format::Tiles, Format::Grid, Format::Lines] {
        let error = file.clone().convert(format).unwrap_err().to_string();
        assert_eq!(
            error,
            format!("`{format}` cannot hold a maze with a shape; `rooms` can")
        );
    }
    // No superpower takes the short way through the room that is cut out.
    assert_eq!(
        Maze::from(file).path_search_with_power(2, 0, 2, 2, 9),
        Ok(Some(4))
    );
    assert!(
        "#####\n#~ ~#\n#####"
            .parse::<Maze>()
            .unwrap_err()
            .to_string()
            .contains("no room")
    );
}

#[test]
fn doors_show_as_gaps_and_read_back_as_the_same_maze_and_ends() {
    let mut dice = Dice::new(8);
    let mut with_doors = 0;
    for _ in 0..1500 {
        let plain = shaped(&mut dice);
        let (start, end) = (dice.room(plain.maze()), dice.room(plain.maze()));
        let Ok(closed) = plain.with_ends(start, end) else {
            continue;
        };
        let is_on_border = |(row, col)| {
            Direction::ALL
                .iter()
                .any(|&side| closed.maze().neighbor(row, col, side).is_none())
        };
        let file = closed.clone().with_doors();
        assert_eq!(file.is_ok(), is_on_border(start) && is_on_border(end));
        let (Ok(file), true) = (file, start != end) else {
            continue;
        };
        with_doors += 1;
        assert_eq!(meaning(&read(&closed.to_string())), meaning(&closed));
        for format in [Format::Rooms, Format::Lines, Format::Tiles] {
            let Ok(converted) = file.clone().convert(format) else {
                continue;
            };
            assert_eq!(converted.doors().len(), 2);
            let text = converted.to_string();
            let back = read(&text).convert(Format::Rooms).unwrap();
            assert_eq!(
                (back.maze(), back.start(), back.end()),
                (file.maze(), Some(start), Some(end)),
                "\n{text}"
            );
        }
    }
    assert!(with_doors > 400, "{with_doors}");

    let tiles = read(ROOMS)
        .with_doors()
        .unwrap()
        .convert(Format::Tiles)
        .unwrap();
    assert_eq!(
        tiles.to_string(),
        "#S#####\n#...#.#\n###.#.#\n#.....#\n#E#####\n"
    );
}

#[test]
fn every_format_keeps_its_budget_unless_that_is_dropped() {
    for &format in Format::ALL {
        let kept = read(ROOMS).with_budget(7).convert(format).unwrap();
        let back = read(&kept.to_string());
        assert_eq!(
            (back.maze(), back.budget(), back.notes()),
            (kept.maze(), Some(7), &[][..])
        );
        assert_eq!(read(&kept.without_budget().to_string()).budget(), None);
    }
}
