//! Each strategy by itself, whether or not it would be chosen.

#[path = "../../tests/suite/support/mazes.rs"]
mod mazes;
#[path = "../../tests/suite/support/oracle.rs"]
mod oracle;

use super::*;
use crate::{Algorithm, Generator, Maze, Path};
use mazes::{Dice, rooms};
use oracle::Oracle;

fn plain_path(walls: &Walls, query: Query, capacity: usize) -> Option<Vec<Direction>> {
    trail::whole_path(walls, query, |query| trail::first_moves(walls, query, capacity, anywhere))
}

/// Thin walls in a random shape, which may be in several pieces.
fn shaped(dice: &mut Dice, longest: usize) -> Maze {
    let (rows, columns) = (1 + dice.below(longest), 1 + dice.below(longest));
    let (walled, cut) = (dice.below(101), dice.below(40));
    let mut walls = mazes::thin(rows, columns, || dice.below(100) < walled).walls().clone();
    let kept = dice.below(walls.rooms());
    walls.cut_out((0..walls.rooms()).map(|room| room != kept && dice.below(100) < cut).collect());
    Maze::from_walls(walls)
}

/// Holds every way of finding a path against the right one, and says whether the direct one applied.
fn compare_paths(
    maze: &Maze,
    query: Query,
    right: Option<&[Direction]>,
    short_trail: usize,
) -> bool {
    let walls = maze.walls();
    let context = format!("{query:?} in {}x{}, cost {}", maze.rows(), maze.columns(), walls.cost());
    for capacity in [trail::usual_capacity(walls), short_trail] {
        let bounded =
            trail::whole_path(walls, query, |query| bounded_first_moves(walls, query, capacity));
        assert_eq!(bounded.as_deref(), right, "bounded, trail {capacity}: {context}");
    }
    assert_eq!(plain_path(walls, query, short_trail).as_deref(), right, "short trail: {context}");
    assert_eq!(shortest_path(walls, query).as_deref(), right, "chosen: {context}");

    let is_direct = walls.cost() == 1
        && right.is_some_and(|moves| moves.len() == walls.moves_between(query.start, query.end));
    if walls.cost() == 1 {
        assert_eq!(
            direct::direct_path(walls, query).as_deref(),
            right.filter(|_| is_direct),
            "{context}"
        );
    }
    is_direct
}

fn compare_lengths(walls: &Walls, start: usize, budget: u32, right: &[Length]) {
    if blocks::applies(walls, budget) {
        assert!(
            blocks::least_lengths(walls, start, budget, false).unwrap().lengths(walls.rooms())
                == right,
            "blocks, budget {budget}"
        );
    }
    assert!(
        least_lengths(walls, start, budget as usize).lengths(walls.rooms()) == right,
        "chosen, budget {budget}"
    );
}

fn bounded_tie(walls: &Walls, query: Query, moves: &[Direction]) -> bool {
    let length = Path::new(walls, walls.position(query.start), moves.to_vec()).length();
    ties::has_tie(walls, query, moves, Bounds::find(walls, query).unwrap().within(length as Length))
}

#[test]
fn every_strategy_matches_the_oracle_on_small_mazes() {
    let mut dice = Dice::new(6);
    let random: Vec<Maze> = (0..800).map(|_| dice.maze(9)).collect();
    let shaped: Vec<Maze> = (0..500).map(|_| shaped(&mut dice, 9)).collect();
    for (round, mut maze) in mazes::all_tiny().into_iter().chain(random).chain(shaped).enumerate() {
        if round % 7 == 0 {
            maze.set_wall_cost(2 + dice.below(6)).unwrap();
        }
        let walls = maze.walls();
        let (start, budget) = (dice.room(&maze), [0, 1, 2, 3, 5, 8, 300][dice.below(7)]);
        let oracle = Oracle::new(&maze, start, budget);
        let right: Vec<Length> = rooms(&maze)
            .map(|room| oracle.length(room).map_or(UNREACHED, |l| l as Length))
            .collect();
        let textbook = textbook::search(walls, walls.index(start), budget);
        for room in rooms(&maze) {
            let length = textbook.length_to(walls.index(room));
            assert_eq!(length.map(|length| length as usize), oracle.length(room));
            assert_eq!(
                textbook.moves_to(walls.index(room)).as_deref(),
                oracle.canonical_moves(room)
            );
        }
        assert_eq!(
            pruned_lengths(walls, walls.index(start), budget as u32).lengths(walls.rooms()),
            right
        );
        compare_lengths(walls, walls.index(start), budget as u32, &right);

        for end in [dice.room(&maze), dice.room(&maze), dice.room(&maze)] {
            let query = Query::new(walls, walls.index(start), walls.index(end), budget);
            compare_paths(&maze, query, oracle.canonical_moves(end), 2 + dice.below(9));
            if let Some(moves) = oracle.canonical_moves(end) {
                assert_eq!(bounded_tie(walls, query, moves), oracle.routes(end) > 1);
            }
            let points = tradeoff(walls, Query::new(walls, query.start, query.end, usize::MAX));
            let points =
                points.into_iter().map(|(power, length)| (power as usize, length as usize));
            assert_eq!(
                Vec::from_iter(points.filter(|point| point.0 <= budget)),
                oracle.tradeoff(end)
            );
        }
    }
}

#[test]
fn every_strategy_matches_the_plain_search_on_large_mazes() {
    let mut dice = Dice::new(7);
    let (mut direct, mut none, mut above_255) = (0, 0, 0);
    for round in 0..300 {
        let huge_budget = round % 10 == 0;
        let mut side = || {
            if huge_budget {
                270 + dice.below(31)
            } else {
                40 + dice.below([60, 60, 261][round % 3])
            }
        };
        let (rows, columns) = (side(), side());
        let percent = if huge_budget { 75 + dice.below(15) } else { 25 + dice.below(50) };
        let carved =
            |algorithm| Generator::new(rows, columns).algorithm(algorithm).seed(round as u64);
        let mut maze = match dice.below(if huge_budget { 2 } else { 6 }) {
            0 => mazes::thin(rows, columns, || dice.below(100) < percent),
            1 | 2 => mazes::cells(rows, columns, || dice.below(100) < percent),
            3 => carved(Algorithm::Backtracker).generate().unwrap().into_maze(),
            4 => carved(Algorithm::ALL[round % 11]).braid(0.2).generate().unwrap().into_maze(),
            _ => mazes::winding(rows.min(80), columns),
        };
        maze.set_wall_cost([1, 3][dice.below(2)]).unwrap();
        let walls = maze.walls();
        let (mut start, mut end) = (walls.index(dice.room(&maze)), walls.index(dice.room(&maze)));
        let mut budget = dice.below(walls.moves_between(start, end) / 2 + 2);
        if huge_budget {
            (start, end, budget) = (start % 10, walls.rooms() - 1 - end % 10, 256 + dice.below(60));
        }

        let query = Query::new(walls, start, end, budget);
        let right = plain_path(walls, query, usize::MAX >> 3);
        direct += usize::from(compare_paths(
            &maze,
            query,
            right.as_deref(),
            walls.rooms() * (1 + budget / 8),
        ));
        none += usize::from(right.is_none());
        above_255 += usize::from(query.budget > 255 && right.is_some());
        if let Some(moves) = &right {
            assert_eq!(
                bounded_tie(walls, query, moves),
                ties::has_tie(walls, query, moves, anywhere)
            );
        }
        compare_lengths(
            walls,
            start,
            budget as u32,
            &pruned_lengths(walls, start, budget as u32).lengths(walls.rooms()),
        );
    }
    assert!(
        direct > 15 && none > 15 && above_255 > 15,
        "too few of a kind: {direct}, {none}, {above_255}"
    );
}

#[test]
fn blocks_give_up_in_a_long_corridor() {
    let maze = mazes::winding(400, 400);
    assert!(blocks::least_lengths(maze.walls(), 0, 9, true).is_none());
    assert!(
        least_lengths(maze.walls(), 0, 9).counts() == pruned_lengths(maze.walls(), 0, 9).counts()
    );
}
