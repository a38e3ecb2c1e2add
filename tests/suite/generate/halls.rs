//! Halls, and the carving as data.

use powermaze::{Algorithm, Difficulty, Direction, Format, Generator, Mask, Maze, Position};

use super::ends::ends;
use crate::support::in_crate;
use crate::support::mazes::rooms;
use crate::support::oracle::Oracle;

/// Whether a square with this top left room and this side has no wall inside.
fn is_open(maze: &Maze, (top, left): Position, side: usize) -> bool {
    let square = (0..side * side).map(|index| (index / side, index % side));
    square.into_iter().all(|(down, right)| {
        maze.room(top + down, left + right).is_ok_and(|room| {
            (down + 1 == side || !room.has_wall(Direction::South))
                && (right + 1 == side || !room.has_wall(Direction::East))
                && !room.is_solid()
        })
    })
}

/// The open rectangles of at least this side, counted by their top left corners.
fn halls(maze: &Maze, side: usize) -> usize {
    rooms(maze)
        .filter(|&room| is_corner_of_hall(maze, room, side))
        .count()
}

/// Whether an open square starts at this room, and none starts just above it or left of it.
fn is_corner_of_hall(maze: &Maze, (row, col): Position, side: usize) -> bool {
    is_open(maze, (row, col), side)
        && (row == 0 || !is_open(maze, (row - 1, col), side))
        && (col == 0 || !is_open(maze, (row, col - 1), side))
}

#[test]
fn every_algorithm_that_honours_a_shape_joins_its_halls() {
    let heart = Mask::read(in_crate("fixtures/masks/heart.txt")).unwrap();
    let requests = [
        (Generator::new(15, 22), 4),
        (Generator::new(3, 4), 1),
        (Generator::new(11, 11), 9),
        (Generator::from_mask(heart), 5),
    ];
    for &algorithm in Algorithm::ALL {
        let shape = Generator::from_mask("..\n.X".parse().unwrap()).algorithm(algorithm);
        for (generator, count) in requests.clone() {
            for seed in 0..5 {
                let generator = generator.clone().algorithm(algorithm).halls(count);
                let Ok(file) = generator.seed(seed).generate() else {
                    assert!(shape.generate().is_err(), "{algorithm}");
                    continue;
                };
                if algorithm == Algorithm::Scatter {
                    assert!(halls(file.maze(), 3) >= 1, "{file}");
                } else {
                    assert_eq!(
                        (halls(file.maze(), 3), file.stats().parts),
                        (count, 1),
                        "{file}"
                    );
                }
            }
        }
    }
}

#[test]
fn halls_go_with_braids_puzzles_and_whole_cells() {
    for seed in 0..5 {
        let generator = Generator::new(14, 14).halls(3).seed(seed);
        let braided = generator.clone().braid(1.0).generate().unwrap();
        assert!(halls(braided.maze(), 3) >= 3 && braided.stats().dead_ends == 0);

        let puzzle = generator.clone().unique(2).generate().unwrap();
        let (start, end) = ends(&puzzle);
        assert_eq!(Oracle::new(puzzle.maze(), start, 2).routes(end), 1);
        assert_eq!(halls(puzzle.maze(), 3), 3);

        // Three rooms and the two walls between them make five cells, with no pillars.
        let tiles = generator.clone().format(Format::Tiles);
        let in_cells = [
            tiles.clone(),
            tiles.clone().doors(),
            tiles.clone().difficulty(Difficulty::Hard),
            generator.format(Format::Grid),
        ];
        for file in in_cells.map(|generator| generator.generate().unwrap()) {
            assert_eq!(
                (halls(file.maze(), 5), file.stats().parts),
                (3, 1),
                "{file}"
            );
        }

        let scattered = tiles.algorithm(Algorithm::Scatter).density(1.0);
        assert_eq!(halls(scattered.generate().unwrap().maze(), 3), 3);
    }
}

#[test]
fn halls_that_cannot_be_had_are_refused_and_a_seeds_never_change() {
    let requests = [
        Generator::new(6, 12).halls(2),
        Generator::new(8, 8).halls(5),
        Generator::new(3, 3).halls(1),
        Generator::new(2, 50).halls(usize::MAX),
        Generator::new(8, 8).halls(1).algorithm(Algorithm::Eller),
    ];
    let results = requests.map(|generator| match generator.seed(1).generate() {
        Ok(file) => file.to_string(),
        Err(error) => error.to_string(),
    });
    insta::assert_snapshot!(results.join("\n"));
}

#[test]
fn the_steps_of_a_carving_make_the_seeds_maze() {
    let plain = Generator::new(9, 12).seed(4);
    let mut generators = vec![
        plain.clone().halls(2).braid(0.5),
        plain.clone().halls(1).difficulty(Difficulty::Easy),
        plain
            .clone()
            .algorithm(Algorithm::Scatter)
            .format(Format::Tiles)
            .halls(1),
        // No page could hold this one.
        Generator::new(200, 200).seed(4),
    ];
    generators.extend(Algorithm::ALL.iter().map(|&it| plain.clone().algorithm(it)));

    for generator in generators {
        let carving = generator.carving().unwrap();
        let mut maze = carving.blank().clone();
        assert!(carving.steps().len() >= 9);
        for change in carving.steps().flatten() {
            change.apply(&mut maze).unwrap();
        }
        let file = generator.generate().unwrap();
        assert_eq!((&maze, carving.file()), (file.maze(), &file));
    }
}
