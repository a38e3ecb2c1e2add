//! A way from one room to another.

use super::watch::assert_has_search;
use crate::grid::{Direction, Length, Position, Walls};
use crate::search::{self, Query, shortest_path};

/// The path that a search found, from [`Maze::shortest_path`](crate::Maze::shortest_path) or
/// [`Maze::path`](crate::Maze::path). If the start is the end, it has one room and no moves.
///
/// ```
/// use powermaze::{IMazeSolverWithPower, Maze};
///
/// let mut maze: Maze = "#######\n#   # #\n#######".parse()?;
/// maze.path_search_with_power(0, 0, 0, 2, 1)?;
/// let path = maze.path().unwrap();
/// assert_eq!(Vec::from_iter(path.rooms()), [(0, 0), (0, 1), (0, 2)]);
/// assert_eq!((path.start(), path.end()), ((0, 0), (0, 2)));
/// assert_eq!(path.crossed_walls(), [((0, 1), (0, 2))]);
/// # Ok::<(), powermaze::MazeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path {
    pub(crate) start: Position,
    pub(crate) moves: Vec<Direction>,
    pub(crate) crossed: Vec<(Position, Position)>,
    pub(crate) length: usize,
}

impl Path {
    /// The path that makes these moves from `start`. They must stay inside the maze.
    pub(crate) fn new(walls: &Walls, start: Position, moves: Vec<Direction>) -> Path {
        let mut crossed = Vec::new();
        let steps = walls.forwards();
        let mut here = walls.index(start);
        for &direction in &moves {
            let next = steps.beyond(here, direction);
            if steps.sides[here].has_wall(direction) {
                crossed.push((walls.position(here), walls.position(next)));
            }
            here = next;
        }

        // A crossing is one of the moves, so 1 of its cost is counted already.
        let length = moves.len() + crossed.len() * (walls.cost() as usize - 1);
        Path {
            start,
            moves,
            crossed,
            length,
        }
    }

    /// The canonical path that answers a query, if there is one.
    pub(crate) fn shortest(walls: &Walls, query: Query) -> Option<Path> {
        assert_has_search();
        let moves = shortest_path(walls, query)?;
        let start = walls.position(query.start);

        // With no budget there are no crossed walls to look for.
        if query.budget == 0 {
            return Some(Path {
                start,
                length: moves.len(),
                moves,
                crossed: Vec::new(),
            });
        }
        Some(Path::new(walls, start, moves))
    }

    /// Whether another path that answers the query is as short as this one.
    pub(crate) fn has_tie(&self, walls: &Walls, query: Query) -> bool {
        search::has_tie(walls, query, &self.moves, self.length as Length)
    }

    /// The length: 1 for each open move, and the wall cost for each move through a wall.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The first room.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The last room. This follows all the moves, so it takes time on a long path.
    pub fn end(&self) -> Position {
        self.rooms().last().unwrap_or(self.start)
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The rooms, in order, with both ends.
    pub fn rooms(&self) -> impl Iterator<Item = Position> + '_ {
        let later = self.moves.iter().scan(self.start, |here, direction| {
            *here = direction.step(*here);
            Some(*here)
        });
        std::iter::once(self.start).chain(later)
    }

    /// The walls that it crosses, in order, each as the room before and the room after.
    pub fn crossed_walls(&self) -> &[(Position, Position)] {
        &self.crossed
    }
}
