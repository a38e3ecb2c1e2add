//! The mazes that the searches are compared on.

use std::fs;

use crate::generate::random::Random;
use crate::grid::Direction::{East, South};
use crate::grid::Walls;
use crate::{Algorithm, Format, Generator, Maze};

/// The maze that a generator makes.
pub fn generated(generator: Generator) -> Maze {
    generator.generate().unwrap().into_maze()
}

/// Thin walls, of which about `percent` in a hundred stand.
pub fn thin(random: &mut Random, rows: usize, columns: usize, percent: usize) -> Maze {
    let generator = Generator::new(rows, columns)
        .algorithm(Algorithm::Scatter)
        .format(Format::Rooms)
        .density(percent as f64 / 100.0)
        .seed(random.word());
    generated(generator)
}

/// Whole cells, of which about `percent` in a hundred are solid. The corners may be solid too.
pub fn cells(random: &mut Random, rows: usize, columns: usize, percent: usize) -> Maze {
    let solid = (0..rows * columns).map(|_| random.below(100) < percent);
    Maze::from_walls(Walls::from_cells(rows, columns, solid.collect()).unwrap())
}

/// Thin walls in a random shape, which may be in several pieces.
pub fn shaped(random: &mut Random, rows: usize, columns: usize) -> Maze {
    let percent_walled = random.below(101);
    let percent_cut = random.below(40);
    let mut walls = thin(random, rows, columns, percent_walled).grid().clone();

    let kept = random.below(walls.rooms());
    let cut = (0..walls.rooms()).map(|room| room != kept && random.below(100) < percent_cut);
    walls.cut_out(cut.collect());
    Maze::from_walls(walls)
}

/// One corridor that winds through every room, row by row.
pub fn winding(rows: usize, columns: usize) -> Maze {
    let mut maze = Maze::open(rows, columns).unwrap();
    for row in 0..rows - 1 {
        let turn = if row % 2 == 0 { columns - 1 } else { 0 };
        for col in 0..columns {
            maze.set_wall(row, col, South, col != turn).unwrap();
        }
    }
    maze
}

/// Every maze of this size. Bit `n` of a pattern says whether wall or cell `n` is solid.
pub fn every_maze(rows: usize, columns: usize) -> Vec<Maze> {
    let open = Maze::open(rows, columns).unwrap();
    let mut inner_walls = Vec::new();
    for room in 0..rows * columns {
        let (row, col) = open.grid().position(room);
        for side in [South, East] {
            if open.neighbor(row, col, side).is_some() {
                inner_walls.push((row, col, side));
            }
        }
    }

    let mut mazes = Vec::new();
    for pattern in 0..1_u32 << inner_walls.len() {
        let mut maze = open.clone();
        for (bit, &(row, col, side)) in inner_walls.iter().enumerate() {
            maze.set_wall(row, col, side, pattern >> bit & 1 == 1)
                .unwrap();
        }
        mazes.push(maze);
    }
    for pattern in 0..1_u32 << (rows * columns) {
        let solid = (0..rows * columns).map(|bit| pattern >> bit & 1 == 1);
        let walls = Walls::from_cells(rows, columns, solid.collect()).unwrap();
        mazes.push(Maze::from_walls(walls));
    }
    mazes
}

/// Mazes that are hard on one search or another, such as zigzags and spirals. Each file holds one
/// family in four shapes, with a blank line between them.
pub fn awkward() -> Vec<Maze> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/awkward");
    let entries = fs::read_dir(folder).unwrap();
    let mut files = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    files.sort();

    let mut mazes = Vec::new();
    for file in files {
        let text = fs::read_to_string(file).unwrap();
        mazes.extend(text.split("\n\n").map(|maze| maze.parse::<Maze>().unwrap()));
    }
    mazes
}

/// The index of a random room, never one that is cut out of the maze's shape.
pub fn any_room(random: &mut Random, walls: &Walls) -> usize {
    loop {
        let room = random.below(walls.rooms());
        if !walls.is_outside(room) {
            return room;
        }
    }
}
