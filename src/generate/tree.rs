//! A tree that grows through the rooms, for the algorithms in `growing.rs`.
//!
//! In a large maze, most of the time goes on waiting for memory. So all that is known of a room is
//! kept in one byte, and the walls are opened only at the end.
//!
//! A margin lies around the rooms, so that every room has four neighbours and no code has to test
//! for the edge. It has a row above, a row below, and one column, which is both left of one row and
//! right of the row before. Places outside a shape count as margin too.
//!
//! The steps that run for every room are `#[inline(always)]`. Without that, `growing-tree` takes a
//! tenth longer.

use super::carver::{Carver, Openings, side_bits};
use super::random::Random;
use crate::grid::{Direction, Position, Walls};

// The states of a node. Their order matters: `ROOT` and all above it are in the tree.

/// A room that is not in the tree.
const NEW: u8 = 0;
/// A room that is not in the tree, but is on Prim's frontier.
const LISTED: u8 = 1;
/// A place that is no room.
const MARGIN: u8 = 2;
/// The first room of the tree.
const ROOT: u8 = 4;
/// Any other room of the tree has this state plus the direction of its parent. See [`grown`].
const GROWN: u8 = 8;
/// The bits of a grown state that hold the direction.
const DIRECTION_BITS: u8 = 0b11;

/// The state of a room whose parent lies on this side.
#[inline]
fn grown(parent_side: Direction) -> u8 {
    GROWN + parent_side as u8
}

#[inline]
fn is_in_tree(state: u8) -> bool {
    state >= ROOT
}

/// A place's number in reading order, counting the margin too.
pub(super) type Node = u32;

pub(super) struct Tree {
    /// The state of each node.
    states: Vec<u8>,
    /// How many nodes a row has: one for each column, and one of margin.
    stride: usize,
    root: Node,
}

impl Tree {
    /// A tree of one room, which is given by its number in `walls`.
    pub fn planted(walls: &Walls, root: usize) -> Tree {
        let columns = walls.columns();
        let stride = columns + 1;
        let mut tree = Tree {
            states: vec![MARGIN; (walls.rows() + 2) * stride],
            stride,
            root: 0,
        };

        for row in 0..walls.rows() {
            let first = tree.node((row, 0)) as usize;
            let states = &mut tree.states[first..first + columns];
            states.fill(NEW);
            if let Some(outside) = walls.outside() {
                for (state, &is_outside) in states.iter_mut().zip(&outside[row * columns..]) {
                    *state = if is_outside { MARGIN } else { NEW };
                }
            }
        }

        tree.root = tree.node(walls.position(root));
        tree.states[tree.root as usize] = ROOT;
        tree
    }

    pub fn root(&self) -> Node {
        self.root
    }

    pub fn node(&self, (row, col): Position) -> Node {
        ((row + 1) * self.stride + col + 1) as Node
    }

    /// The opposite of [`node`](Self::node).
    fn position(&self, node: Node) -> Position {
        let node = node as usize;
        (node / self.stride - 1, node % self.stride - 1)
    }

    /// The node next to a room, which may be margin.
    #[inline]
    pub fn beside(&self, node: Node, side: Direction) -> Node {
        let row = self.stride as i32;
        // North, south, east and west, as in `Direction`.
        let offsets = [-row, row, 1, -1];
        node.wrapping_add_signed(offsets[side as usize])
    }

    /// Whether a node is a room that is neither in the tree nor listed.
    #[inline]
    pub fn is_new(&self, node: Node) -> bool {
        self.states[node as usize] == NEW
    }

    /// Whether a room has a neighbour in the tree.
    #[inline]
    pub fn touches(&self, node: Node) -> bool {
        self.sides_where(node, is_in_tree) != 0
    }

    pub fn new_neighbors(&self, node: Node) -> impl Iterator<Item = Node> {
        Direction::ALL
            .map(|side| self.beside(node, side))
            .into_iter()
            .filter(|&next| self.is_new(next))
    }

    /// The room that this one grew from, unless it is the root.
    #[inline]
    pub fn parent(&self, node: Node) -> Option<Node> {
        self.parent_side(node).map(|side| self.beside(node, side))
    }

    #[inline]
    fn parent_side(&self, node: Node) -> Option<Direction> {
        let state = self.states[node as usize];
        if state < GROWN {
            return None;
        }
        Some(Direction::ALL[usize::from(state & DIRECTION_BITS)])
    }

    /// Grows from a room of the tree to a random new neighbour, and returns that neighbour.
    #[inline(always)]
    pub fn grow_from(&mut self, node: Node, random: &mut Random) -> Option<Node> {
        let sides = self.sides_where(node, |state| state == NEW);
        if sides == 0 {
            return None;
        }

        let side = random.direction_among(sides);
        let next = self.beside(node, side);
        self.states[next as usize] = grown(side.opposite());
        Some(next)
    }

    /// Joins a room to a random neighbour in the tree. It must have one.
    #[inline(always)]
    pub fn attach(&mut self, node: Node, random: &mut Random) {
        let side = random.direction_among(self.sides_where(node, is_in_tree));
        self.states[node as usize] = grown(side);
    }

    /// Adds a room's new neighbours to a list. No room is ever listed twice.
    #[inline(always)]
    pub fn list_neighbors(&mut self, node: Node, list: &mut Vec<Node>) {
        // Every neighbour is written to the list, but only a new one is counted and so kept. That
        // is faster than an `if` that the processor cannot predict.
        let mut length = list.len();
        list.extend([0; Direction::ALL.len()]);
        for next in Direction::ALL.map(|side| self.beside(node, side)) {
            list[length] = next;
            length += usize::from(self.is_new(next));
            // This turns `NEW` into `LISTED`, and leaves every other state as it is.
            self.states[next as usize] = LISTED.max(self.states[next as usize]);
        }
        list.truncate(length);
    }

    /// Tells the carver that a room has joined the tree. A film shows its wall opening now, though
    /// the real wall waits for [`open_walls`](Self::open_walls).
    #[inline(always)]
    pub fn report(&self, node: Node, carver: &mut Carver) {
        if let (Some(film), Some(side)) = (&mut carver.film, self.parent_side(node)) {
            film.open(carver.walls.index(self.position(node)), side);
        }
        carver.advance(1);
    }

    /// Opens the wall between each room and its parent.
    pub fn open_walls(&self, carver: &mut Carver) {
        use Direction::{East, North, South, West};

        // A wall opens if the room on either side of it is the other's parent.
        carver.open_rows(|row, Openings { north, east }, _| {
            let first = self.node((row, 0)) as usize;
            let this_row = &self.states[first..];
            let row_above = &self.states[first - self.stride..];

            for ((opens, &here), &above) in north.iter_mut().zip(this_row).zip(row_above) {
                *opens = (here == grown(North)) | (above == grown(South));
            }
            for ((opens, &here), &right) in east.iter_mut().zip(this_row).zip(&this_row[1..]) {
                *opens = (here == grown(East)) | (right == grown(West));
            }
        });
    }

    /// The [`side_bits`] of the neighbours whose state is wanted.
    #[inline(always)]
    fn sides_where(&self, node: Node, is_wanted: impl Fn(u8) -> bool) -> u8 {
        side_bits(|side| is_wanted(self.states[self.beside(node, side) as usize]))
    }
}
