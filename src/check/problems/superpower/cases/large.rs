//! Mazes that only a sound algorithm gets through. A side of 160 shows every fault of size that
//! real solvers have, and leaves slow but sound ones well within the time limit.

use std::sync::Arc;

use super::counts_after;
use super::mazes::{random_maze, random_room};
use crate::check::problems::superpower::call::{Call, GivenMaze, Search};
use crate::check::rules::Case;
use crate::direction::{Direction, Position};
use crate::generate::Generator;
use crate::generate::random::Random;
use crate::maze::Maze;

const SIDE: usize = 160;

pub fn cases(random: &mut Random, max_power: Option<usize>) -> Vec<Case<Call>> {
    let mut cases = Vec::new();
    let mut add =
        |name, given: GivenMaze, ends: Option<(Position, Position)>, powers: &[Option<usize>]| {
            let given = Arc::new(given);
            let (start, end) = ends.unwrap_or(((0, 0), given.maze.bottom_right()));
            // `None` sorts below every budget, so plain searches always stay.
            for &power in powers.iter().filter(|&&power| power <= max_power) {
                let search = Search { start, end, power };
                let first = [Call::New, Call::Initialize(given.clone()), Call::Search(search)];
                let most = if given.maze.walls().rooms() < 1000 { 30 } else { 3 };
                let counts = counts_after(search, &given.maze, most);
                cases.push(Case { name, calls: first.into_iter().chain(counts).collect() });
            }
        };

    // First, since an exponential search is hopeless here but might just finish a random maze.
    add("an open maze", uniform(24, 24, false), None, &[None, Some(2)]);
    for _ in 0..30 {
        let size = (6 + random.below(15), 6 + random.below(15));
        let maze = random_maze(random, size);
        let ends = (random_room(random, &maze), random_room(random, &maze));
        add(
            "a random maze",
            GivenMaze { maze, recipe: None },
            Some(ends),
            &[None, Some(1 + random.below(8))],
        );
    }
    add("many superpowers", uniform(1, 101, true), None, &[Some(99), Some(100)]);
    add("many superpowers", uniform(12, 12, true), None, &[Some(21), Some(22)]);
    for (rows, columns) in [(1, 300), (300, 1), (3, 1100), (1100, 3)] {
        add("a lopsided maze", braided(rows, columns, random.word()), None, &[None, Some(2)]);
    }
    add("a winding corridor", winding(), Some(((0, 0), (SIDE - 1, 0))), &[None, Some(1)]);
    add("a large open maze", uniform(SIDE, SIDE, false), None, &[None]);
    let backwards = ((SIDE - 1, SIDE - 1), (0, 0));
    add("a large maze", braided(SIDE, SIDE, random.word()), Some(backwards), &[None, Some(5)]);
    cases
}

fn uniform(rows: usize, columns: usize, sealed: bool) -> GivenMaze {
    let constructor = if sealed { "sealed" } else { "open" };
    GivenMaze {
        maze: Maze::with_walls(rows, columns, |_, _| sealed),
        recipe: Some(format!("Maze::{constructor}({rows}, {columns})?")),
    }
}

fn braided(rows: usize, columns: usize, seed: u64) -> GivenMaze {
    let file = Generator::new(rows, columns).seed(seed).braid(0.2).generate();
    GivenMaze {
        maze: file.expect("the settings are valid").into_maze(),
        recipe: Some(format!(
            "Generator::new({rows}, {columns}).seed({seed}).braid(0.2).generate()?.into_maze()"
        )),
    }
}

fn winding() -> GivenMaze {
    let last = SIDE - 1;
    let stands = |(row, col), side| side == Direction::South && col != [last, 0][row % 2];
    let recipe = format!(
        "{{
    let mut maze = Maze::open({SIDE}, {SIDE})?;
    for row in 0..{last} {{
        for col in 0..{SIDE} {{
            maze.set_wall(row, col, Direction::South, col != [{last}, 0][row % 2])?;
        }}
    }}
    maze
}}"
    );
    GivenMaze { maze: Maze::with_walls(SIDE, SIDE, stands), recipe: Some(recipe) }
}
