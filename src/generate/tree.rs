//! A tree that grows through the rooms.
//!
//! All that is known of a room is one byte, and the walls are opened only at the end, so a large
//! maze misses the cache once a step and not three times. A margin around the rooms saves every
//! test for the edge, and the places outside a shape count as margin too.

use super::carver::Carver;
use super::random::Random;
use crate::grid::{Direction, Position};

const NEW: u8 = 0;
/// Not in the tree, but on Prim's frontier.
const LISTED: u8 = 1;
const MARGIN: u8 = 2;
const ROOT: u8 = 4;
/// Plus the direction of the room that it grew from.
const GROWN: u8 = 8;

/// A room's number among the rooms and the margin.
pub(super) type Node = u32;

pub(super) struct Tree {
    nodes: Vec<u8>,
    stride: usize,
}

impl Tree {
    /// A tree of one room, and that room.
    pub fn planted(carver: &Carver, root: usize) -> (Tree, Node) {
        let stride = carver.walls.columns() + 1;
        let mut nodes = vec![MARGIN; (carver.walls.rows() + 2) * stride];
        for row in 1..=carver.walls.rows() {
            nodes[row * stride + 1..(row + 1) * stride].fill(NEW);
        }
        let outside = carver.walls.outside().unwrap_or_default();
        for (row, outside) in outside.chunks_exact(stride - 1).enumerate() {
            for (state, &outside) in nodes[(row + 1) * stride + 1..].iter_mut().zip(outside) {
                *state = if outside { MARGIN } else { NEW };
            }
        }
        let mut tree = Tree { nodes, stride };
        let root = tree.node(carver.walls.position(root));
        tree.nodes[root as usize] = ROOT;
        (tree, root)
    }

    pub fn node(&self, (row, col): Position) -> Node {
        ((row + 1) * self.stride + col + 1) as Node
    }

    #[inline]
    pub fn is_new(&self, node: Node) -> bool {
        self.nodes[node as usize] == NEW
    }

    /// Grows from a room of the tree to a random new neighbour, if it has one.
    #[inline]
    pub fn grow_from(&mut self, node: Node, random: &mut Random) -> Option<Node> {
        let sides = self.sides_where(node, |state| state == NEW);
        (sides != 0).then(|| {
            let side = random.direction_among(sides);
            let next = self.beside(node, side);
            self.nodes[next as usize] = GROWN + side.opposite() as u8;
            next
        })
    }

    /// Whether a room has a neighbour in the tree.
    #[inline]
    pub fn touches(&self, node: Node) -> bool {
        self.sides_where(node, |state| state >= ROOT) != 0
    }

    pub fn new_neighbors(&self, node: Node) -> impl Iterator<Item = Node> {
        Direction::ALL
            .map(|side| self.beside(node, side))
            .into_iter()
            .filter(|&next| self.is_new(next))
    }

    /// Joins a room to a random neighbour in the tree. It must have one.
    #[inline]
    pub fn attach(&mut self, node: Node, random: &mut Random) {
        let side = random.direction_among(self.sides_where(node, |state| state >= ROOT));
        self.nodes[node as usize] = GROWN + side as u8;
    }

    /// The room that this one grew from, unless it is the root.
    #[inline]
    pub fn parent(&self, node: Node) -> Option<Node> {
        self.grew_from(node).map(|side| self.beside(node, side))
    }

    #[inline]
    fn grew_from(&self, node: Node) -> Option<Direction> {
        let state = self.nodes[node as usize];
        (state >= GROWN).then(|| Direction::ALL[usize::from(state & 3)])
    }

    /// Adds a room's new neighbours to a list, unless they were listed before.
    #[inline]
    pub fn list_neighbors(&mut self, node: Node, list: &mut Vec<Node>) {
        // Adding all and taking back is faster than a branch that cannot be predicted.
        let mut length = list.len();
        list.extend([0; 4]);
        for next in Direction::ALL.map(|side| self.beside(node, side)) {
            list[length] = next;
            length += usize::from(self.is_new(next));
            self.nodes[next as usize] = LISTED.max(self.nodes[next as usize]);
        }
        list.truncate(length);
    }

    /// Counts a room of the tree as finished. Only a film shows its wall opening now.
    #[inline(always)]
    pub fn report(&self, node: Node, carver: &mut Carver) {
        if let (Some(film), Some(side)) = (&mut carver.film, self.grew_from(node)) {
            let (row, col) = (node as usize / self.stride, node as usize % self.stride);
            film.set_wall(carver.walls.index((row - 1, col - 1)), side, false);
        }
        carver.advance(1);
    }

    /// Opens the wall between each room and the one that it grew from.
    pub fn open_walls(&self, carver: &mut Carver) {
        let leads = |state: &u8, side: Direction| *state == GROWN + side as u8;
        carver.open_rows(|row, north, east, _| {
            let first = self.node((row, 0)) as usize;
            let here = &self.nodes[first..];
            for ((north, here), above) in north
                .iter_mut()
                .zip(here)
                .zip(&self.nodes[first - self.stride..])
            {
                *north = leads(here, Direction::North) | leads(above, Direction::South);
            }
            for ((east, here), right) in east.iter_mut().zip(here).zip(&here[1..]) {
                *east = leads(here, Direction::East) | leads(right, Direction::West);
            }
        });
    }

    #[inline]
    pub fn beside(&self, node: Node, side: Direction) -> Node {
        let row = self.stride as i32;
        node.wrapping_add_signed([-row, row, 1, -1][side as usize])
    }

    #[inline]
    fn sides_where(&self, node: Node, wanted: impl Fn(u8) -> bool) -> u8 {
        let bit =
            |side| u8::from(wanted(self.nodes[self.beside(node, side) as usize])) << side as u8;
        bit(Direction::North) | bit(Direction::South) | bit(Direction::East) | bit(Direction::West)
    }
}
