//! Mazes for cases.

use crate::direction::{Direction, Position};
use crate::generate::random::Random;
use crate::generate::{Algorithm, Generator};
use crate::maze::Maze;
use crate::room::Sides;
use crate::walls::Walls;

impl Maze {
    /// Asks about each inner wall in reading order, south before east.
    pub(in crate::check) fn with_walls(
        rows: usize,
        columns: usize,
        mut stands: impl FnMut(Position, Direction) -> bool,
    ) -> Maze {
        let mut walls =
            Walls::uniform(rows, columns, Sides::OPEN).expect("a case has a valid size");
        for room in 0..walls.rooms() {
            for side in [Direction::South, Direction::East] {
                if !walls.sides(room).is_outer(side) {
                    walls.set(room, side, stands(walls.position(room), side));
                }
            }
        }
        Maze::from_walls(walls)
    }
}

/// Every maze of one size.
pub fn every_maze((rows, columns): (usize, usize)) -> impl Iterator<Item = Maze> {
    (0..1u32 << (2 * rows * columns - rows - columns)).map(move |mut pattern| {
        Maze::with_walls(rows, columns, |_, _| {
            let stands = pattern & 1 == 1;
            pattern >>= 1;
            stands
        })
    })
}

/// Scattered walls of any density, or a carved maze with or without loops.
pub fn random_maze(random: &mut Random, (rows, columns): (usize, usize)) -> Maze {
    let generator = Generator::new(rows, columns).seed(random.word());
    let generator = match random.below(10) {
        0 => generator,
        1 => generator.braid(0.5),
        2 => generator.algorithm(Algorithm::Prim),
        tenths => generator.algorithm(Algorithm::Scatter).density((tenths - 1) as f64 / 10.0),
    };
    generator.generate().expect("a case has valid settings").into_maze()
}

pub fn random_room(random: &mut Random, maze: &Maze) -> Position {
    maze.walls().position(random.below(maze.walls().rooms()))
}

pub fn rooms(maze: &Maze) -> impl Iterator<Item = Position> {
    (0..maze.walls().rooms()).map(|room| maze.walls().position(room))
}

/// Whether the path of a solved maze reaches some room later than it could, to save power.
pub fn arrives_late(solved: &mut Maze) -> bool {
    let rooms: Vec<Position> = solved.path().into_iter().flat_map(|path| path.rooms()).collect();
    solved.reach().is_ok_and(|reach| {
        rooms.iter().enumerate().any(|(length, &(row, col))| reach.length(row, col) < Some(length))
    })
}
