//! Single searches of small mazes.
//!
//! None has more than 25 rooms, so even a solver that tries every path gets through, and fails
//! `scale` alone.

use super::mazes::{arrives_late, every_maze, random_maze, random_room, rooms};
use super::{Query, counts_after};
use crate::check::problems::superpower::call::{Call, Search};
use crate::generate::random::Random;
use crate::maze::Maze;

const WITH_ALL_ENDS: [(usize, usize); 6] = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)];
const WITH_SOME_ENDS: [(usize, usize); 4] = [(1, 4), (4, 1), (2, 3), (3, 2)];

pub fn plain(random: &mut Random) -> Vec<Query> {
    let mut queries = tiny(random, |_| vec![None]);
    queries.extend((0..150).map(|_| anywhere("a random maze", random_size(random), None, random)));
    queries
}

pub fn with_power(random: &mut Random, max_power: usize) -> Vec<Query> {
    let mut queries = tiny(random, |random| vec![Some(1), Some([0, 2, 2, 3][random.below(4)])]);
    for _ in 0..200 {
        let power = random.below(5);
        queries.push(anywhere("a random maze", random_size(random), Some(power), random));
    }
    for _ in 0..60 {
        queries.extend(late_arrival(random));
    }
    for (rows, columns) in [(1, 5), (5, 1), (3, 3), (3, 4), (1, 12), (12, 1), (5, 5)] {
        let maze = Maze::with_walls(rows, columns, |_, _| true);
        let (corner, needed) = (maze.bottom_right(), rows + columns - 2);
        for (start, end, power) in
            [((0, 0), corner, needed - 1), ((0, 0), corner, needed), (corner, (0, 0), needed)]
        {
            let search = Search { start, end, power: Some(power) };
            queries.push(Query { name: "several walls running", maze: maze.clone(), search });
        }
    }
    for size in [(1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (3, 4)] {
        for power in [size.0 * size.1 + 1, 17, 65, max_power] {
            queries.push(anywhere("more superpowers than rooms", size, Some(power), random));
        }
    }
    queries.retain(|query| query.search.budget() <= max_power);
    queries
}

/// Every count, now and then out of order, twice over or far too large.
pub fn counts_to_ask(query: &Query, random: &mut Random) -> Vec<Call> {
    let mut counts: Vec<Call> = counts_after(query.search, &query.maze, usize::MAX).collect();
    if query.maze.walls().rooms() <= 2 || random.below(16) == 0 {
        counts.extend_from_within(..);
        counts.push(Call::Reachable(1000));
        random.shuffle(&mut counts);
    }
    counts
}

/// Every tiny maze: the smallest with every pair of ends, the rest with one pair for each budget.
fn tiny(random: &mut Random, budgets: impl Fn(&mut Random) -> Vec<Option<usize>>) -> Vec<Query> {
    const NAME: &str = "every tiny maze";
    let mut queries = Vec::new();
    for maze in WITH_ALL_ENDS.into_iter().flat_map(every_maze) {
        for (start, end) in rooms(&maze).flat_map(|start| rooms(&maze).map(move |end| (start, end)))
        {
            for power in budgets(random) {
                queries.push(Query {
                    name: NAME,
                    maze: maze.clone(),
                    search: Search { start, end, power },
                });
            }
        }
    }
    for maze in WITH_SOME_ENDS.into_iter().flat_map(every_maze) {
        for power in budgets(random) {
            queries.push(with_random_ends(NAME, maze.clone(), power, random));
        }
    }
    queries
}

/// A search whose path must reach some room later than it could, to keep a superpower.
fn late_arrival(random: &mut Random) -> Option<Query> {
    let size = [(2, 3), (3, 2), (2, 4), (4, 2), (3, 4), (4, 4)][random.below(6)];
    (0..500).find_map(|_| {
        let power = 1 + random.below(3) / 2;
        let query = anywhere("a later arrival wins", size, Some(power), random);
        arrives_late(&mut query.search.solved(&query.maze)).then_some(query)
    })
}

fn random_size(random: &mut Random) -> (usize, usize) {
    match random.below(8) {
        0 => (1 + random.below(2), 6 + random.below(5)),
        1 => (6 + random.below(5), 1 + random.below(2)),
        _ => (2 + random.below(4), 2 + random.below(4)),
    }
}

fn anywhere(
    name: &'static str,
    size: (usize, usize),
    power: Option<usize>,
    random: &mut Random,
) -> Query {
    with_random_ends(name, random_maze(random, size), power, random)
}

fn with_random_ends(
    name: &'static str,
    maze: Maze,
    power: Option<usize>,
    random: &mut Random,
) -> Query {
    let search =
        Search { start: random_room(random, &maze), end: random_room(random, &maze), power };
    Query { name, maze, search }
}
