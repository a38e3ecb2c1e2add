//! Each search by itself, whether or not it would be chosen, against the textbook search.
//!
//! `tests/suite/search.rs` compares the public API with an oracle that shares no code with these.

mod mazes;

use std::cell::Cell;

use super::bands::Bands;
use super::by_length::UNREACHED;
use super::path::{self, shortest_path, shortest_path_among};
use super::patience::without_giving_up;
use super::query::Query;
use super::shut_in::start_is_shut_in;
use super::sweep::Sweep;
use super::trail::PathSearch;
use super::{blocks, bounds, direct, lengths, textbook, ties, tradeoff};
use crate::generate::random::Random;
use crate::grid::{Direction, Length, Walls};
use crate::{Algorithm, Generator, Maze, Path};
use mazes::{any_room, generated, shaped};

/// The path from the pruned search alone.
fn pruned_path(search: PathSearch<'_>, bands: Bands) -> Option<Vec<Direction>> {
    let beginning = without_giving_up(|never| search.run(bands, |_| true, never))?;
    Some(path::complete(search.walls, beginning))
}

/// Each room's length from the pruned search alone.
fn pruned_lengths(walls: &Walls, start: usize, budget: usize) -> Vec<Length> {
    without_giving_up(|never| lengths::pruned(walls, start, budget as u32, |_| true, never))
        .lengths(walls.rooms())
}

/// Compares every way to find a path with the right one, and says whether the direct one applied.
fn compare_paths(
    walls: &Walls,
    query: Query,
    right: Option<&[Direction]>,
    random: &mut Random,
) -> bool {
    let context = format!(
        "{query:?} in {}x{}, cost {}",
        walls.rows(),
        walls.columns(),
        walls.cost()
    );

    // With so little memory, the trail has to forget, as it would in a huge maze.
    let usual = PathSearch::new(walls, query);
    let forgetful = PathSearch {
        most_changes: random.below(20) * random.below(30),
        ..usual
    };
    for search in [usual, forgetful] {
        let context = format!("{} changes: {context}", search.most_changes);
        let guided = pruned_path(search, Bands::towards(walls, query.end, query.start));
        assert_eq!(guided.as_deref(), right, "guided, {context}");
        let bounded = path::within_bounds(search);
        let bounded = bounded.map(|beginning| path::complete(walls, beginning));
        assert_eq!(bounded.as_deref(), right, "bounded, {context}");
    }
    assert_eq!(
        shortest_path(walls, query).as_deref(),
        right,
        "as chosen: {context}"
    );

    assert!(
        right.is_none() || !start_is_shut_in(walls, query),
        "shut in: {context}"
    );

    if walls.cost() != 1 {
        return false;
    }
    let distance = walls.moves_between(query.start, query.end);
    let is_direct = right.is_some_and(|moves| moves.len() == distance);
    let direct = direct::direct_path(walls, query);
    let expected = if is_direct { right } else { None };
    assert_eq!(direct.as_deref(), expected, "direct: {context}");
    is_direct
}

/// Compares the blocks, and the search that would be chosen, with the right lengths.
fn compare_lengths(walls: &Walls, start: usize, budget: usize, right: &[Length]) {
    let context = format!(
        "{}x{} from {start}, budget {budget}",
        walls.rows(),
        walls.columns()
    );

    // `assert_eq!` would print thousands of lengths.
    if walls.cost() % 2 == 1 {
        let found = blocks::least_lengths(walls, start, budget as u32);
        assert!(found.lengths(walls.rooms()) == right, "blocks: {context}");
    }
    let found = lengths::least_lengths(walls, start, budget);
    assert!(
        found.lengths(walls.rooms()) == right,
        "as chosen: {context}"
    );
}

/// The pruned and the bounded search must agree on whether a shortest path has a tie.
fn compare_ties(walls: &Walls, query: Query, moves: &[Direction]) {
    let length = Path::new(walls, walls.position(query.start), moves.to_vec()).length() as Length;
    let tie = without_giving_up(|never| ties::pruned(walls, query, moves, length, never));
    assert_eq!(
        ties::within_bounds(walls, query, moves, length),
        tie,
        "{query:?}"
    );
}

/// The points of the trade-off by rising budget, on which all ways to find them must agree.
fn agreed_tradeoff(maze: &Maze, start: usize, end: usize) -> Vec<(usize, usize)> {
    let walls = maze.grid();
    let query = Query::new(walls, start, end, usize::MAX);
    let fewest = Sweep::fewest_walls(walls, query);
    let points =
        without_giving_up(|never| tradeoff::pruned(walls, query, &fewest, |_| true, never));
    if let Some(&first) = points.first() {
        let by_tolls = tradeoff::by_tolls(walls, query, first, &fewest);
        assert_eq!(by_tolls, points, "{query:?}");
    }

    let points = points
        .into_iter()
        .rev()
        .map(|point| (point.walls as usize, point.length as usize));
    let public = maze
        .tradeoff(walls.position(start), walls.position(end))
        .unwrap();
    assert!(
        public
            .iter()
            .map(|point| (point.power, point.length))
            .eq(points.clone()),
        "{query:?}"
    );
    points.collect()
}

/// Compares the paths and lengths of every search with the textbook's, which it returns.
fn compare_with_textbook(
    walls: &Walls,
    start: usize,
    ends: &[usize],
    budget: usize,
    random: &mut Random,
) -> textbook::Search {
    let right = textbook::search(walls, start, budget);
    let lengths =
        Vec::from_iter((0..walls.rooms()).map(|room| right.length_to(room).unwrap_or(UNREACHED)));
    assert_eq!(pruned_lengths(walls, start, budget), lengths);
    compare_lengths(walls, start, budget, &lengths);
    for &end in ends {
        compare_paths(
            walls,
            Query::new(walls, start, end, budget),
            right.moves_to(end).as_deref(),
            random,
        );
    }
    right
}

/// The points of the trade-off up to `budget`, from the textbook search's length for each number of
/// walls.
fn textbook_tradeoff(right: &textbook::Search, end: usize, budget: usize) -> Vec<(usize, usize)> {
    let mut points: Vec<(usize, usize)> = Vec::new();
    for walls in 0..=budget {
        let Some(length) = right.length_crossing(end, walls) else {
            continue;
        };
        let length = length as usize;
        if points.last().is_none_or(|&(_, shortest)| length < shortest) {
            points.push((walls, length));
        }
    }
    points
}

#[test]
fn every_search_matches_the_textbook_on_small_mazes_and_shapes() {
    let mut random = Random::new(6);
    let mut all = Vec::new();
    for (rows, columns) in [
        (1, 1),
        (1, 2),
        (2, 1),
        (1, 3),
        (3, 1),
        (2, 2),
        (2, 3),
        (3, 2),
    ] {
        all.extend(mazes::every_maze(rows, columns));
    }
    for _ in 0..400 {
        let rows = 1 + random.below(9);
        let columns = 1 + random.below(9);
        let percent = random.below(101);
        all.push(mazes::thin(&mut random, rows, columns, percent));
        all.push(mazes::cells(&mut random, rows, columns, percent));
        all.push(shaped(&mut random, rows, columns));
    }

    for mut maze in all {
        let cost = [1, 1, 1, 1, 3, 3, 2 + random.below(12)][random.below(7)];
        maze.set_wall_cost(cost).unwrap();
        let walls = maze.grid();
        let budget = [0, 1, 2, 3, 5, 8, 8, 300][random.below(8)];
        let start = any_room(&mut random, walls);
        let ends = [(); 3].map(|()| any_room(&mut random, walls));
        let right = compare_with_textbook(walls, start, &ends, budget, &mut random);

        for end in ends {
            if let Some(moves) = right.moves_to(end) {
                compare_ties(walls, Query::new(walls, start, end, budget), &moves);
            }
            let mut points = agreed_tradeoff(&maze, start, end);
            points.retain(|&(power, _)| power <= budget);
            assert_eq!(points, textbook_tradeoff(&right, end, budget));
        }
    }
}

#[test]
fn every_search_matches_the_textbook_on_awkward_mazes() {
    let mut random = Random::new(8);
    let all = mazes::awkward();
    assert_eq!(all.len(), 40);

    for mut maze in all {
        for cost in [1, [2, 3, 1000][random.below(3)]] {
            maze.set_wall_cost(cost).unwrap();
            let walls = maze.grid();
            let middle = walls.index((walls.rows() / 2, walls.columns() / 2));
            let last = walls.rooms() - 1;
            let start = [0, middle][random.below(2)];
            let budget = 1 + random.below(20);

            compare_with_textbook(walls, start, &[0, middle, last], budget, &mut random);
            agreed_tradeoff(&maze, start, last);
        }
    }
}

/// A search of a maze that is too large for the textbook.
struct LargeCase {
    maze: Maze,
    start: usize,
    end: usize,
    budget: usize,
}

impl LargeCase {
    /// Any kind of maze, with any ends.
    fn varied(random: &mut Random, round: usize) -> LargeCase {
        let rows = 40 + random.below(100);
        let columns = 40 + random.below(100);
        let percent = 25 + random.below(50);
        let generator = Generator::new(rows, columns).seed(round as u64);
        let mut maze = match random.below(7) {
            0 => mazes::thin(random, rows, columns, percent),
            1 | 2 => mazes::cells(random, rows, columns, percent),
            3 => generated(generator.algorithm(Algorithm::Backtracker)),
            4 => generated(generator.algorithm(Algorithm::ALL[round % 11]).braid(0.2)),
            5 => shaped(random, rows, columns),
            _ => mazes::winding(rows.min(80), columns),
        };
        maze.set_wall_cost([1, 3][random.below(2)]).unwrap();

        let start = any_room(random, maze.grid());
        let end = any_room(random, maze.grid());
        let budget = random.below(maze.grid().moves_between(start, end) / 2 + 2);
        LargeCase {
            maze,
            start,
            end,
            budget,
        }
    }

    /// A budget that does not fit in a byte, with so many walls and such far ends that it is of use.
    fn with_huge_budget(random: &mut Random) -> LargeCase {
        let rows = 270 + random.below(31);
        let columns = 270 + random.below(31);
        let percent = 75 + random.below(15);
        let mut maze = mazes::thin(random, rows, columns, percent);
        maze.set_wall_cost([1, 3][random.below(2)]).unwrap();

        LargeCase {
            maze,
            start: random.below(10),
            end: rows * columns - 1 - random.below(10),
            budget: 256 + random.below(60),
        }
    }
}

#[test]
fn every_search_matches_the_pruned_search_on_large_mazes() {
    compare_on_large_mazes(7);
}

/// A test of its own, so that a second core can share the work.
#[test]
fn every_search_matches_the_pruned_search_on_other_large_mazes() {
    compare_on_large_mazes(8);
}

fn compare_on_large_mazes(seed: u64) {
    let mut random = Random::new(seed);
    // These show that the random cases include each kind that needs testing.
    let mut direct = 0;
    let mut none = 0;
    let mut above_255 = 0;
    let mut most_points = 0;

    for round in 0..60 {
        let LargeCase {
            maze,
            start,
            end,
            budget,
        } = if round % 30 == 0 {
            LargeCase::with_huge_budget(&mut random)
        } else {
            LargeCase::varied(&mut random, round)
        };
        let walls = maze.grid();
        let query = Query::new(walls, start, end, budget);
        let remembers_all = PathSearch {
            most_changes: usize::MAX,
            ..PathSearch::new(walls, query)
        };
        let right = pruned_path(remembers_all, Bands::ONLY_ONE);

        direct += usize::from(compare_paths(walls, query, right.as_deref(), &mut random));
        none += usize::from(right.is_none());
        above_255 += usize::from(query.budget > 255 && right.is_some());
        if let Some(moves) = &right {
            compare_ties(walls, query, moves);
        }
        most_points = most_points.max(agreed_tradeoff(&maze, start, end).len());
        compare_lengths(walls, start, budget, &pruned_lengths(walls, start, budget));
    }

    let kinds = [direct, none, above_255, most_points];
    assert!(
        direct > 5 && none > 5 && above_255 > 1 && most_points > 20,
        "too few of a kind: {kinds:?}"
    );
}

#[test]
fn a_shape_can_need_more_walls_than_any_rectangle_of_its_size() {
    // A sealed corridor that winds along rows 0, 2 and 4.
    let mut walls = Maze::sealed(5, 5).unwrap().grid().clone();
    walls.cut_out(
        (0..25)
            .map(|room| (5..9).contains(&room) || (16..20).contains(&room))
            .collect(),
    );
    let maze = Maze::from_walls(walls);
    assert_eq!(agreed_tradeoff(&maze, 0, 24), [(16, 16)]);
    assert_eq!(
        maze.reach_from((0, 0), usize::MAX).unwrap().counts(),
        [1; 17]
    );
    assert_eq!((maze.stats().rooms, maze.stats().parts), (17, 17));

    // So its lengths could overflow at a wall cost that its rectangle allows.
    let mut walls = Maze::sealed(300, 300).unwrap().grid().clone();
    assert!(walls.clone().set_cost(10_000).is_ok());
    walls.cut_out((0..90_000).map(|room| room == 1).collect());
    assert!(walls.set_cost(10_000).is_err());
}

#[test]
fn a_budget_too_large_for_the_narrow_table_gives_the_same_answers() {
    let mut maze = Maze::sealed(2, 4200).unwrap();
    for cost in [1, 3] {
        maze.set_wall_cost(cost).unwrap();
        let walls = maze.grid();
        for budget in [4095, 4096, 4199] {
            let reached = pruned_lengths(walls, 0, budget);
            assert_eq!(reached[budget], (budget * cost) as Length);
            assert_eq!(
                reached
                    .iter()
                    .filter(|&&length| length != UNREACHED)
                    .count(),
                2 * budget + 1
            );
            let query = Query::new(walls, 0, budget, budget);
            compare_paths(
                walls,
                query,
                Some(&vec![Direction::East; budget]),
                &mut Random::new(1),
            );
        }
    }
}

/// The path from room 0 to room 5 that keeps to these rooms.
fn path_among(walls: &Walls, budget: usize, rooms: &[usize]) -> Option<Vec<Direction>> {
    let query = Query::new(walls, 0, 5, budget);
    shortest_path_among(walls, query, |room| rooms.contains(&room))
}

#[test]
fn a_path_among_some_rooms_keeps_to_them() {
    use Direction::{East, South};
    let maze = Maze::from_cells(&[[false, false, false], [false, true, false]]).unwrap();
    let walls = maze.grid();

    assert_eq!(
        path_among(walls, 1, &[0, 1, 2, 3, 4, 5]),
        Some(vec![East, East, South])
    );
    assert_eq!(
        path_among(walls, 1, &[0, 3, 4, 5]),
        Some(vec![South, East, East])
    );
    assert_eq!(path_among(walls, 0, &[0, 3, 4, 5]), None);
    assert_eq!(path_among(walls, 1, &[1, 2, 5]), None);
}

#[test]
fn every_search_matches_the_textbook_on_the_usual_mazes() {
    let mut random = Random::new(9);
    for seed in 0..240 {
        let rows = 10 + random.below(40);
        let columns = 10 + random.below(40);
        let generator = Generator::new(rows, columns).seed(seed);
        let mut maze = match seed % 6 {
            0 => generated(generator.algorithm(Algorithm::Backtracker)),
            1 => generated(generator.algorithm(Algorithm::Kruskal)),
            2 => generated(generator.algorithm(Algorithm::Backtracker).braid(0.5)),
            3 => mazes::thin(&mut random, rows, columns, 40),
            4 => mazes::cells(&mut random, rows, columns, 35),
            _ => shaped(&mut random, rows, columns),
        };
        maze.set_wall_cost([1, 1, 2, 3, 10][random.below(5)])
            .unwrap();

        let walls = maze.grid();
        let start = any_room(&mut random, walls);
        let ends = [(); 6].map(|()| any_room(&mut random, walls));
        let budget = [0, 1, 2, 4, 10][random.below(5)];
        compare_with_textbook(walls, start, &ends, budget, &mut random);
    }
}

#[test]
fn a_trail_that_forgets_gives_a_beginning_and_leaves_the_rest() {
    let maze = generated(Generator::new(40, 40).seed(1));
    let walls = maze.grid();
    let query = Query::new(walls, 0, walls.rooms() - 1, 6);
    let search = PathSearch {
        most_changes: 100,
        ..PathSearch::new(walls, query)
    };
    let beginning =
        without_giving_up(|never| search.run(Bands::ONLY_ONE, |_| true, never)).unwrap();

    assert!(!beginning.moves.is_empty() && beginning.rest.is_some());
    let right = textbook::search(walls, 0, 6).moves_to(query.end);
    assert_eq!(Some(path::complete(walls, beginning)), right);
}

/// Whether the pruned search for a path between two corners gives up. Either way, the search that is
/// chosen must find the same path.
fn path_hands_over(maze: &Maze, budget: usize) -> bool {
    let walls = maze.grid();
    let query = Query::new(walls, 0, walls.rooms() - 1, budget);
    let bands = Bands::towards(walls, query.end, query.start);
    let search = PathSearch::new(walls, query);

    assert_eq!(shortest_path(walls, query), pruned_path(search, bands));
    search
        .run(bands, |_| true, &bounds::are_likely_faster)
        .is_err()
}

#[test]
fn a_long_search_hands_over_only_where_that_helps() {
    let random = generated(Generator::new(400, 400).seed(1));
    assert!(path_hands_over(&random, 30));
    assert!(!path_hands_over(&random, 4));
    assert!(!path_hands_over(&mazes::winding(300, 300), 30));

    let walls = random.grid();
    assert!(counts_hand_over(walls, 60));
    assert!(!counts_hand_over(walls, 4));

    // Blocks would give wrong lengths at an even wall cost.
    let mut even = walls.clone();
    even.set_cost(2).unwrap();
    assert!(!counts_hand_over(&even, 60));
}

/// Whether the pruned search for lengths gives up in favour of the blocks.
fn counts_hand_over(walls: &Walls, budget: u32) -> bool {
    lengths::pruned(walls, 0, budget, |_| true, &|progress| {
        blocks::are_likely_faster(walls, budget, progress)
    })
    .is_err()
}

#[test]
fn a_start_that_is_shut_in_does_not_cost_a_search_of_the_whole_maze() {
    // The start is in a corner, behind a fence of solid cells that is two thick.
    let mut cells = vec![vec![false; 200]; 200];
    for row in &mut cells[..6] {
        row[..6].fill(true);
    }
    for row in &mut cells[..4] {
        row[..4].fill(false);
    }
    let maze = Maze::from_cells(&cells).unwrap();
    let walls = maze.grid();

    for budget in 0..=2 {
        let query = Query::new(walls, 0, walls.rooms() - 1, budget);
        let arrivals = Cell::new(0);
        let count_and_allow = |_| {
            arrivals.set(arrivals.get() + 1);
            true
        };
        let bands = Bands::towards(walls, query.end, query.start);
        let search = PathSearch::new(walls, query);
        let found = without_giving_up(|never| search.run(bands, count_and_allow, never));

        assert_eq!(found.is_some(), budget == 2);
        assert_eq!(arrivals.get() < walls.rooms() / 10, budget < 2);
    }
}
