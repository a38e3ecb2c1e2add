//! The search against the oracle.

use powermaze::{Algorithm, Generator, IMazeSolver, IMazeSolverWithPower, Mask, Maze, Position};

use crate::support::mazes::{self, Dice, rooms};
use crate::support::oracle::Oracle;

/// Searches the maze, and compares all that it then says with the oracle.
fn compare(maze: &mut Maze, oracle: &Oracle, start: Position, end: Position, budget: usize) {
    let context = format!(
        "{start:?} to {end:?}, budget {budget}, cost {}\n{maze}",
        maze.wall_cost()
    );
    let length = maze
        .path_search_with_power(start.0, start.1, end.0, end.1, budget)
        .unwrap();
    assert_eq!(length, oracle.length(end), "{context}");
    assert_eq!(
        maze.path().map(|path| path.moves()),
        oracle.canonical_moves(end),
        "{context}"
    );

    assert_eq!(
        maze.path_is_unique(),
        length.map(|_| oracle.routes(end) == 1),
        "{context}"
    );

    let counts = oracle.counts();
    for k in 0..counts.len() + 2 {
        assert_eq!(
            maze.num_reachable(k),
            Ok(counts.get(k).copied().unwrap_or(0)),
            "{context}"
        );
    }

    assert_eq!(maze.reach_from(start, budget).unwrap().counts(), counts);

    let tradeoff = maze.tradeoff(start, end).unwrap();
    let affordable = tradeoff.iter().filter(|point| point.power <= budget);
    let points = Vec::from_iter(affordable.map(|point| (point.power, point.length)));
    assert_eq!(points, oracle.tradeoff(end), "{context}");

    // Walk the oracle's moves, to learn which rooms and walls the path should have.
    let mut walked = Vec::from_iter(length.map(|_| start));
    let mut crossed = Vec::new();
    for &direction in oracle.canonical_moves(end).unwrap_or_default() {
        let (row, col) = *walked.last().unwrap();
        walked.push(maze.neighbor(row, col, direction).unwrap());
        if maze.room(row, col).unwrap().has_wall(direction) {
            crossed.push(((row, col), *walked.last().unwrap()));
        }
    }
    if let Some(path) = maze.path() {
        assert_eq!(path.rooms().collect::<Vec<_>>(), walked, "{context}");
        assert_eq!(path.crossed_walls(), crossed, "{context}");
    }
    for (row, col) in rooms(maze).filter(|&(row, col)| maze.contains(row, col)) {
        assert_eq!(
            maze.room(row, col).unwrap().on_path(),
            walked.contains(&(row, col)),
            "{context}"
        );
    }
}

#[test]
fn every_tiny_maze_matches_the_oracle() {
    for mut maze in mazes::all_tiny() {
        for (start, budget) in rooms(&maze).flat_map(|start| (0..4).map(move |k| (start, k))) {
            let oracle = Oracle::new(&maze, start, budget);
            for end in rooms(&maze) {
                compare(&mut maze, &oracle, start, end, budget);
            }
        }
    }
}

#[test]
fn random_mazes_match_the_oracle_over_several_searches() {
    let mut dice = Dice::new(1);
    for round in 0..500 {
        let mut maze = dice.maze(10);
        if round % 5 == 0 {
            maze.set_wall_cost(2 + dice.below(6)).unwrap();
        }
        let untouched = maze.clone();
        for _ in 0..4 {
            let start = dice.room(&maze);
            let end = dice.room(&maze);
            let budget = if dice.below(20) == 0 {
                usize::MAX
            } else {
                dice.below(7)
            };
            let oracle = Oracle::new(&maze, start, budget);
            compare(&mut maze, &oracle, start, end, budget);
        }
        maze.clear_path();
        assert_eq!(maze, untouched);
    }
}

#[test]
fn shaped_mazes_match_the_oracle() {
    let mut dice = Dice::new(2);
    for seed in 0..300 {
        // A frame of any thickness round a hole, so that a path may have to go the long way.
        let rows = 3 + dice.below(7);
        let columns = 3 + dice.below(7);
        let hole_rows = 1..2 + dice.below(rows - 2);
        let hole_columns = 1..2 + dice.below(columns - 1);
        let mask = Mask::from_fn(rows, columns, |row, col| {
            !(hole_rows.contains(&row) && hole_columns.contains(&col))
        });
        let generator = Generator::from_mask(mask.unwrap())
            .algorithm(Algorithm::Scatter)
            .density(dice.below(101) as f64 / 100.0);
        let mut maze = generator.seed(seed).generate().unwrap().into_maze();
        maze.set_wall_cost([1, 1, 2, 3][dice.below(4)]).unwrap();

        let start = dice.room(&maze);
        let end = dice.room(&maze);
        let budget = [0, 1, 2, 3, 5, 8, 300][dice.below(7)];
        let oracle = Oracle::new(&maze, start, budget);
        compare(&mut maze, &oracle, start, end, budget);
    }
}

#[test]
fn a_corridor_of_four_million_rooms_solves() {
    let mut maze = mazes::winding(2000, 2000);
    assert_eq!(maze.path_search(0, 0, 1999, 0), Ok(Some(3_999_999)));
    assert_eq!(maze.num_reachable(3_999_999), Ok(1));
    assert_eq!(
        maze.path_search_with_power(0, 0, 1999, 0, usize::MAX),
        Ok(Some(1999))
    );
}

#[test]
fn a_search_that_outgrows_its_trail_still_gives_the_canonical_path() {
    // Each crossing skips two whole rows, and very many choices of rows tie. South sorts first, so
    // the canonical path makes all its crossings at once, and then walks the rest of the corridor.
    let mut maze = mazes::winding(400, 400);
    let length = maze.path_search_with_power(0, 0, 399, 0, 60).unwrap();
    assert_eq!(length, Some(120 + 280 * 400 - 1));
    let crossed = Vec::from_iter((0..60).map(|wall| ((2 * wall, 0), (2 * wall + 1, 0))));
    assert_eq!(maze.path().unwrap().crossed_walls(), crossed);
}
