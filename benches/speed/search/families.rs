//! Families of mazes that are hard on one search or another, at any size.

use powermaze::{Direction, Maze, Position};

use super::dice::Dice;

/// A name, and a maze with so many rows and columns.
pub type Family = (&'static str, fn(usize, usize) -> Maze);

pub const FAMILIES: &[Family] = &[
    ("open", |rows, columns| Maze::open(rows, columns).unwrap()),
    ("sealed", |rows, columns| {
        Maze::sealed(rows, columns).unwrap()
    }),
    ("zigzag by rows", |rows, columns| {
        let turn = |row: usize| if row % 2 == 0 { columns - 1 } else { 0 };
        drawn(rows, columns, |(row, col), side| {
            side == Direction::South && col != turn(row)
        })
    }),
    ("zigzag by columns", |rows, columns| {
        let turn = |col: usize| if col % 2 == 0 { rows - 1 } else { 0 };
        drawn(rows, columns, |(row, col), side| {
            side == Direction::East && row != turn(col)
        })
    }),
    ("stripes", |rows, columns| {
        // A wall under every fourth row, with one gap.
        let mut dice = Dice::new(1);
        let gaps = Vec::from_iter((0..rows).map(|_| dice.below(columns)));
        drawn(rows, columns, |(row, col), side| {
            side == Direction::South && row % 4 == 0 && col != gaps[row]
        })
    }),
    ("spiral", spiral),
    ("comb", |rows, columns| {
        drawn(rows, columns, |(row, _), side| {
            side == Direction::East && row > 0
        })
    }),
    ("checkerboard", |rows, columns| {
        cells(rows, columns, |(row, col)| (row + col) % 2 == 1)
    }),
    ("scattered cells", |rows, columns| {
        let mut dice = Dice::new(2);
        cells(rows, columns, |_| dice.below(100) < 42)
    }),
    ("half open", |rows, columns| {
        // One corner says nothing about the other.
        let mut dice = Dice::new(3);
        drawn(rows, columns, |(row, col), _| {
            row + col > (rows + columns) / 2 && dice.below(100) < 55
        })
    }),
];

/// A maze from a rule that says whether a room has a wall to the south or the east.
fn drawn(rows: usize, columns: usize, mut wall: impl FnMut(Position, Direction) -> bool) -> Maze {
    let mut maze = Maze::open(rows, columns).unwrap();
    for room in 0..rows * columns {
        let (row, col) = (room / columns, room % columns);
        for side in [Direction::South, Direction::East] {
            if wall((row, col), side) {
                maze.set_wall(row, col, side, true).unwrap();
            }
        }
    }
    maze
}

/// A maze of whole cells, from a rule that says whether a cell is solid.
fn cells(rows: usize, columns: usize, mut is_solid: impl FnMut(Position) -> bool) -> Maze {
    let cells: Vec<Vec<bool>> = (0..rows)
        .map(|row| (0..columns).map(|col| is_solid((row, col))).collect())
        .collect();
    Maze::from_cells(&cells).unwrap()
}

/// One corridor from the top left corner, clockwise into the middle.
fn spiral(rows: usize, columns: usize) -> Maze {
    let mut maze = Maze::sealed(rows, columns).unwrap();
    let mut here = (0, 0);
    let (mut across, mut down) = (columns - 1, rows - 1);
    let turns = [
        Direction::East,
        Direction::South,
        Direction::West,
        Direction::North,
    ];
    for (leg, side) in turns.into_iter().cycle().enumerate() {
        let moves = if leg % 2 == 0 { &mut across } else { &mut down };
        if *moves == 0 && leg > 0 {
            break;
        }
        for _ in 0..*moves {
            maze.set_wall(here.0, here.1, side, false).unwrap();
            here = maze.neighbor(here.0, here.1, side).unwrap();
        }
        *moves -= usize::from(leg > 0);
    }
    maze
}
