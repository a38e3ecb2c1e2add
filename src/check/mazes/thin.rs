//! Mazes of thin walls, as the assignment has: some that are built to show one bug, and random ones.

use crate::generate::random::Random;
use crate::generate::{Algorithm, Generator};
use crate::grid::{Direction, Position, Walls};
use crate::judge::Task;
use crate::maze::Maze;

/// Rows and columns.
pub type Size = (usize, usize);

/// A maze with the inner walls for which `stands` says so. It is asked about each room in reading
/// order, south before east.
pub fn with_walls(size: Size, stands: impl FnMut(Position, Direction) -> bool) -> Maze {
    Maze::from_walls(Walls::from_fn(size, stands))
}

/// A maze with no inner walls.
pub fn open(size: Size) -> Maze {
    with_walls(size, |_, _| false)
}

/// A maze with every wall.
pub fn sealed(size: Size) -> Maze {
    with_walls(size, |_, _| true)
}

/// One corridor that runs along each row in turn, from its beginning to its end.
pub fn winding(side: usize, budget: usize) -> Task {
    let maze = with_walls((side, side), |(row, col), wall| {
        wall == Direction::South && col != turning_column(row, side)
    });
    let last_row = side - 1;
    let end = (last_row, turning_column(last_row, side));
    Task::new(maze, (0, 0), end, budget)
}

/// The column at which a winding corridor leaves its `lap`th row: the last and the first by turns.
pub fn turning_column(lap: usize, columns: usize) -> usize {
    if lap % 2 == 0 { columns - 1 } else { 0 }
}

/// A corridor that goes down and up again at every step. A solver that sweeps the rows until nothing
/// changes needs a sweep for each of those steps. `side` must be twice an odd number.
pub fn meander(side: usize) -> Maze {
    with_walls((side, side), |(row, col), wall| {
        // The corridor crosses the maze in bands of two rows, rightwards and leftwards by turns.
        // This is how far along its band the wall is.
        let along = if row / 2 % 2 == 0 {
            col
        } else {
            side - 1 - col - usize::from(wall == Direction::East)
        };

        match wall {
            // A band is left only at the bottom of its last column.
            Direction::South => row % 2 == 1 && along != side - 1,
            _ => row % 2 == along % 2,
        }
    })
}

/// Corridors that fork again and again, as the strokes of an H do. 4,096 rooms are then equally far
/// from the middle, which overflows a queue of a fixed size.
pub fn spreading(budget: usize) -> Task {
    /// Each H has a smaller one at its four tips, and so there are 4^6 tips in the end.
    const LEVELS: u32 = 6;
    const SIDE: usize = (2 << LEVELS) - 1;

    let maze = with_walls((SIDE, SIDE), |(row, col), wall| {
        let is_open = match wall {
            Direction::East => level(row) > 0 && is_in_stroke(col, level(row) - 1),
            _ => level(col) < LEVELS && is_in_stroke(row, level(col)),
        };
        !is_open
    });
    Task::new(maze, (SIDE / 2, SIDE / 2), (SIDE - 1, SIDE - 1), budget)
}

/// How often the number of a row or column, counted from 1, can be halved. As with the marks on a
/// ruler, the lines of a higher level are fewer and have longer strokes.
fn level(line: usize) -> u32 {
    (line + 1).trailing_zeros()
}

/// Whether a stroke of this level passes from `along` to the next room of its line. The line is divided
/// into lengths of four units, and a stroke covers the middle two of each.
fn is_in_stroke(along: usize, level: u32) -> bool {
    let unit = 1 << level;
    let place = (along + 1) % (4 * unit);
    (unit..3 * unit).contains(&place)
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

/// Two columns: a free zigzag of `budget` rows, and then as many sealed ones. The path needs its whole
/// budget after the zigzag, although spending it in the zigzag gets there sooner.
pub fn saving(budget: usize) -> Task {
    let maze = with_walls((2 * budget + 1, 2), |(row, col), wall| match wall {
        Direction::South => row >= budget || col == row % 2,
        _ => row > budget,
    });
    Task::new(maze, (0, 0), (2 * budget, 0), budget)
}

/// Every maze of one size, which must be tiny.
pub fn every_maze((rows, columns): Size) -> impl Iterator<Item = Maze> {
    let inner_walls = (rows - 1) * columns + rows * (columns - 1);
    // Each bit of a pattern says whether one wall stands.
    (0..1u32 << inner_walls).map(move |mut pattern| {
        with_walls((rows, columns), |_, _| {
            let stands = pattern & 1 == 1;
            pattern >>= 1;
            stands
        })
    })
}

/// Three times in ten a carved maze, with or without loops. Otherwise scattered walls, with a density
/// from 0.2 to 0.8.
fn random_maze(random: &mut Random, (rows, columns): Size) -> Maze {
    let generator = Generator::new(rows, columns).seed(random.word());
    let generator = match random.below(10) {
        0 => generator,
        1 => generator.braid(0.5),
        2 => generator.algorithm(Algorithm::Prim),
        tenths => generator
            .algorithm(Algorithm::Scatter)
            .density((tenths - 1) as f64 / 10.0),
    };

    let file = generator.generate().expect("a case has valid settings");
    file.into_maze()
}

pub fn random_room(random: &mut Random, maze: &Maze) -> Position {
    maze.grid().position(random.below(maze.grid().rooms()))
}

/// A search between any two rooms, which may be the same one.
pub fn with_random_ends(random: &mut Random, maze: Maze, budget: usize) -> Task {
    let start = random_room(random, &maze);
    let end = random_room(random, &maze);
    Task::new(maze, start, end, budget)
}

/// A random maze with random ends. There may be no path.
pub fn random_task(random: &mut Random, size: Size, budget: usize) -> Task {
    let maze = random_maze(random, size);
    with_random_ends(random, maze, budget)
}

/// The position of each room, in reading order.
pub fn rooms(maze: &Maze) -> impl Iterator<Item = Position> + Clone {
    (0..maze.grid().rooms()).map(|room| maze.grid().position(room))
}

/// The same task inside so many rings of sealed rooms that no search gets to the edge.
pub fn far_from_the_edge(task: &Task) -> Task {
    let inner = task.maze();
    let rings = task.budget() + 1;
    let size = (inner.rows() + 2 * rings, inner.columns() + 2 * rings);

    let maze = with_walls(size, |(row, col), side| {
        // Above or to the left of the inner maze, the subtraction wraps to a number that is outside too.
        let room = inner.room(row.wrapping_sub(rings), col.wrapping_sub(rings));
        room.ok().is_none_or(|room| room.has_wall(side))
    });
    let [start, end] = [task.start(), task.end()].map(|(row, col)| (row + rings, col + rings));
    Task::new(maze, start, end, task.budget())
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
