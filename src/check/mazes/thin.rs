//! Mazes of thin walls, as the assignment has.

use crate::generate::random::Random;
use crate::generate::{Algorithm, Generator};
use crate::grid::{Direction, Position, Walls};
use crate::judge::Task;
use crate::maze::Maze;

pub type Size = (usize, usize);

/// Asks about each inner wall in reading order, south before east.
pub fn with_walls(size: Size, stands: impl FnMut(Position, Direction) -> bool) -> Maze {
    Maze::from_walls(Walls::from_fn(size, stands))
}

pub fn open(size: Size) -> Maze {
    with_walls(size, |_, _| false)
}

pub fn sealed(size: Size) -> Maze {
    with_walls(size, |_, _| true)
}

/// One corridor that runs along each row in turn, from its beginning to its end.
pub fn winding(side: usize, budget: usize) -> Task {
    let maze = with_walls((side, side), |(row, col), wall| {
        wall == Direction::South && col != [side - 1, 0][row % 2]
    });
    Task::new(maze, (0, 0), (side - 1, [0, side - 1][side % 2]), budget)
}

/// A corridor that goes down and up again at every step, so that a search by sweeps needs thousands.
/// `side` must be twice an odd number.
pub fn meander(side: usize) -> Maze {
    with_walls((side, side), |(row, col), wall| {
        // Each band of two rows is entered at the top, and left at the bottom of its last column.
        let along = if row / 2 % 2 == 0 {
            col
        } else {
            side - 1 - col - usize::from(wall == Direction::East)
        };
        match wall {
            Direction::South => row % 2 == 1 && along != side - 1,
            _ => row % 2 == along % 2,
        }
    })
}

/// Corridors that fork again and again, as the strokes of an H do, so that 4,096 rooms have one length.
pub fn spreading(budget: usize) -> Task {
    const SIDE: usize = 127;
    // A line's rank is how often its number, from 1, can be halved. A stroke reaches as far as that.
    let rank = |line: usize| (line + 1).trailing_zeros();
    let is_stroke = |along: usize, reach: u32| {
        let place = (along + 1) % (4 << reach);
        (1 << reach..3 << reach).contains(&place)
    };
    let maze = with_walls((SIDE, SIDE), |(row, col), wall| match wall {
        Direction::East => !(rank(row) > 0 && is_stroke(col, rank(row) - 1)),
        _ => !(rank(col) < 6 && is_stroke(row, rank(col))),
    });
    Task::new(maze, (SIDE / 2, SIDE / 2), (SIDE - 1, SIDE - 1), budget)
}

/// A corridor along the middle row, with a dead end up and down every column. It has no loops, and
/// yet no way is longer than rows + columns.
pub fn comb(side: usize) -> Maze {
    with_walls((side, side), |(row, _), wall| {
        wall == Direction::East && row != side / 2
    })
}

/// A wall under every row, with a gap at the right. The task goes down the left side, so only a budget
/// that covers every one of those walls shortens the way.
pub fn shelves(side: usize, budget: usize) -> Task {
    let maze = with_walls((side, side), |(_, col), wall| {
        wall == Direction::South && col < side - 1
    });
    Task::new(maze, (0, 0), (side - 1, 0), budget)
}

/// Two columns: a free zigzag of so many rows, and then as many sealed ones. The path needs its whole
/// budget after the zigzag, although spending that in the zigzag gets there sooner.
pub fn saving(budget: usize) -> Task {
    let maze = with_walls((2 * budget + 1, 2), |(row, col), wall| match wall {
        Direction::South => row >= budget || col == row % 2,
        _ => row > budget,
    });
    Task::new(maze, (0, 0), (2 * budget, 0), budget)
}

/// Every maze of one size.
pub fn every_maze((rows, columns): Size) -> impl Iterator<Item = Maze> {
    (0..1u32 << (2 * rows * columns - rows - columns)).map(move |mut pattern| {
        with_walls((rows, columns), |_, _| {
            let stands = pattern & 1 == 1;
            pattern >>= 1;
            stands
        })
    })
}

/// Scattered walls of any density, or a carved maze with or without loops.
pub fn random_maze(random: &mut Random, (rows, columns): Size) -> Maze {
    let generator = Generator::new(rows, columns).seed(random.word());
    let generator = match random.below(10) {
        0 => generator,
        1 => generator.braid(0.5),
        2 => generator.algorithm(Algorithm::Prim),
        tenths => generator
            .algorithm(Algorithm::Scatter)
            .density((tenths - 1) as f64 / 10.0),
    };
    generator
        .generate()
        .expect("a case has valid settings")
        .into_maze()
}

pub fn random_room(random: &mut Random, maze: &Maze) -> Position {
    maze.grid().position(random.below(maze.grid().rooms()))
}

pub fn with_random_ends(random: &mut Random, maze: Maze, budget: usize) -> Task {
    let (start, end) = (random_room(random, &maze), random_room(random, &maze));
    Task::new(maze, start, end, budget)
}

pub fn random_task(random: &mut Random, size: Size, budget: usize) -> Task {
    let maze = random_maze(random, size);
    with_random_ends(random, maze, budget)
}

pub fn rooms(maze: &Maze) -> impl Iterator<Item = Position> + Clone {
    (0..maze.grid().rooms()).map(|room| maze.grid().position(room))
}

/// The same task inside so many rings of sealed rooms that no search gets to the edge.
pub fn far_from_the_edge(task: &Task) -> Task {
    let (inner, rings) = (task.maze(), task.budget() + 1);
    let size = (inner.rows() + 2 * rings, inner.columns() + 2 * rings);
    let maze = with_walls(size, |(row, col), side| {
        let room = inner.room(row.wrapping_sub(rings), col.wrapping_sub(rings));
        room.ok().is_none_or(|room| room.has_wall(side))
    });
    let moved = |(row, col): Position| (row + rings, col + rings);
    Task::new(maze, moved(task.start()), moved(task.end()), task.budget())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn constructed_mazes_have_what_they_are_built_for() {
        assert_eq!(spreading(0).counts().last(), Some(&4096));
        assert_eq!(spreading(0).length(), Some(126));
        let meander = Task::corner_to_corner(meander(14), 0);
        let moves = meander.path().unwrap().moves().iter();
        assert!(moves.filter(|&&side| side == Direction::North).count() >= 40);
    }
}
