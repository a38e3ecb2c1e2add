//! Families of mazes that are hard on one search or another, at any size.

use powermaze::{Direction, Maze, Position};

use super::mazes::{Dice, cells, rooms, thin, winding};

/// A name, and a maze with so many rows and columns.
pub type Family = (&'static str, fn(usize, usize) -> Maze);

pub const FAMILIES: &[Family] = &[
    ("open", |rows, columns| thin(rows, columns, || false)),
    ("sealed", |rows, columns| thin(rows, columns, || true)),
    ("zigzag by rows", winding),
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
        let row = |row: usize| Vec::from_iter((0..columns).map(|col| (row + col) % 2 == 1));
        Maze::from_cells(&Vec::from_iter((0..rows).map(row))).unwrap()
    }),
    ("scattered cells", |rows, columns| {
        let mut dice = Dice::new(2);
        cells(rows, columns, || dice.below(100) < 42)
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
    for (row, col) in rooms(&maze) {
        for side in [Direction::South, Direction::East] {
            if wall((row, col), side) {
                maze.set_wall(row, col, side, true).unwrap();
            }
        }
    }
    maze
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
