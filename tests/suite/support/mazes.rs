//! Seeded mazes that owe nothing to the crate's own generator.

use powermaze::{Direction, Maze, Position};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    pub fn room(&mut self, maze: &Maze) -> Position {
        loop {
            let (row, col) = (self.below(maze.rows()), self.below(maze.columns()));
            if maze.contains(row, col) {
                return (row, col);
            }
        }
    }

    /// Thin walls, whole cells or BombMan's cells, at any density, with sides up to `longest`.
    pub fn maze(&mut self, longest: usize) -> Maze {
        let (rows, columns) = (1 + self.below(longest), 1 + self.below(longest));
        let (kind, percent) = (self.below(3), self.below(101));
        let wall = || self.below(100) < percent;
        let mut maze = if kind == 0 {
            thin(rows, columns, wall)
        } else {
            cells(rows, columns, wall)
        };
        maze.set_wall_cost(if kind == 2 { 3 } else { 1 }).unwrap();
        maze
    }
}

pub fn rooms(maze: &Maze) -> impl Iterator<Item = Position> + use<> {
    let (rows, columns) = (maze.rows(), maze.columns());
    (0..rows).flat_map(move |row| (0..columns).map(move |col| (row, col)))
}

pub fn thin(rows: usize, columns: usize, mut wall: impl FnMut() -> bool) -> Maze {
    let mut maze = Maze::open(rows, columns).unwrap();
    for (row, col) in rooms(&maze) {
        for side in [Direction::South, Direction::East] {
            if maze.neighbor(row, col, side).is_some() {
                maze.set_wall(row, col, side, wall()).unwrap();
            }
        }
    }
    maze
}

pub fn cells(rows: usize, columns: usize, mut solid: impl FnMut() -> bool) -> Maze {
    let cells: Vec<Vec<bool>> = (0..rows)
        .map(|_| (0..columns).map(|_| solid()).collect())
        .collect();
    Maze::from_cells(&cells).unwrap()
}

/// One corridor that winds through every room, row by row.
pub fn winding(rows: usize, columns: usize) -> Maze {
    let mut maze = Maze::open(rows, columns).unwrap();
    for (row, col) in rooms(&maze) {
        if col != if row % 2 == 0 { columns - 1 } else { 0 } {
            maze.set_wall(row, col, Direction::South, true).unwrap();
        }
    }
    maze
}

/// Every maze up to 2x3 and 3x2, of all three kinds.
pub fn all_tiny() -> Vec<Maze> {
    let mut mazes = Vec::new();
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
        let bits = |mut pattern: u32| {
            move || {
                let bit = pattern & 1 == 1;
                pattern >>= 1;
                bit
            }
        };
        for pattern in 0..1 << (2 * rows * columns - rows - columns) {
            mazes.push(thin(rows, columns, bits(pattern)));
        }
        for (pattern, cost) in (0..1 << (rows * columns)).flat_map(|p| [(p, 1), (p, 3)]) {
            let mut maze = cells(rows, columns, bits(pattern));
            maze.set_wall_cost(cost).unwrap();
            mazes.push(maze);
        }
    }
    mazes
}
