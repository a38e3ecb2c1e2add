//! A way from one room to another.

use crate::direction::{Direction, Position};
use crate::walls::Walls;

/// The path that a search found, from [`Maze::path`](crate::Maze::path).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    start: Position,
    moves: Vec<Direction>,
    crossed: Vec<(Position, Position)>,
    length: usize,
}

impl Path {
    pub(crate) fn new(walls: &Walls, start: Position, moves: Vec<Direction>) -> Path {
        let mut crossed = Vec::new();
        let mut here = start;
        for &direction in &moves {
            let next = direction.step(here);
            if walls.sides(walls.index(here)).has_wall(direction) {
                crossed.push((here, next));
            }
            here = next;
        }
        let length = moves.len() + crossed.len() * (walls.cost() as usize - 1);
        Path { start, moves, crossed, length }
    }

    /// One for each open move, and the wall cost for each wall.
    pub fn length(&self) -> usize {
        self.length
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
