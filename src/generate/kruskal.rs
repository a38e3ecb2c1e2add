//! Kruskal's maze: take the walls in random order, and open each one that parts two sets of rooms.
//!
//! Done literally, that jumps all over memory, and ten times the rooms take forty times as long.
//! But the first wall in the order around any set is sure to be opened, whatever happens elsewhere.
//! So each round opens that wall for every set at once, in reading order, and at least halves the
//! number of sets. This is Borůvka's method, and it opens exactly the same walls.

use super::carver::Carver;
use crate::grid::{Direction, Walls};

/// A wall's turn, which is its place in the order: random bits, and below them the wall's number.
type Turn = u64;
const NUMBER_BITS: u32 = 28;

pub(super) fn kruskal(carver: &mut Carver) {
    let mut undecided = draw_turns(carver);
    if carver.film.is_some() {
        return in_turn(carver, undecided);
    }
    let mut sets = Sets::apart(carver.walls.rooms());
    let mut roots: Vec<u32> = carver.walls.inside().map(|room| room as u32).collect();
    let mut first_turn = vec![Turn::MAX; carver.walls.rooms()];
    while roots.len() > 1 {
        let mut kept = 0;
        for index in 0..undecided.len() {
            let turn = undecided[index];
            let [a, b] = rooms_beside(&carver.walls, turn).map(|room| sets.root(room));
            let parts_two_sets = if a == b { Turn::MAX } else { turn };
            first_turn[a] = first_turn[a].min(parts_two_sets);
            first_turn[b] = first_turn[b].min(parts_two_sets);
            undecided[kept] = turn;
            kept += usize::from(a != b);
        }
        undecided.truncate(kept);

        for &root in &roots {
            let turn = std::mem::replace(&mut first_turn[root as usize], Turn::MAX);
            if sets.join(rooms_beside(&carver.walls, turn)) {
                let (room, side) = wall_of(turn);
                carver.carve(room, side);
            }
        }
        roots.retain(|&room| sets.0[room as usize] == room);
        sets.flatten();
    }
}

/// The algorithm done literally, as someone who watches expects it.
#[cold]
fn in_turn(carver: &mut Carver, mut turns: Vec<Turn>) {
    let mut sets = Sets::apart(carver.walls.rooms());
    turns.sort_unstable();
    for turn in turns {
        if sets.join(rooms_beside(&carver.walls, turn)) {
            let (room, side) = wall_of(turn);
            carver.carve(room, side);
        }
    }
}

fn draw_turns(carver: &mut Carver) -> Vec<Turn> {
    let mut turns = Vec::with_capacity(2 * carver.walls.rooms());
    for number in 0..2 * carver.walls.rooms() as u64 {
        let (room, side) = wall_of(number);
        if !carver.walls.sides(room).is_outer(side) {
            turns.push(carver.random.word() << NUMBER_BITS | number);
        }
    }
    turns
}

fn wall_of(turn: Turn) -> (usize, Direction) {
    let number = (turn % (1 << NUMBER_BITS)) as usize;
    (number / 2, [Direction::South, Direction::East][number % 2])
}

#[inline(always)]
fn rooms_beside(walls: &Walls, turn: Turn) -> [usize; 2] {
    let (room, side) = wall_of(turn);
    [room, walls.beyond(room, side)]
}

/// Disjoint sets. Each room points to an earlier one of its set, and the first to itself.
struct Sets(Vec<u32>);

impl Sets {
    fn apart(rooms: usize) -> Sets {
        Sets((0..rooms as u32).collect())
    }

    #[inline(always)]
    fn root(&mut self, room: usize) -> usize {
        let mut parent = self.0[room];
        while self.0[parent as usize] != parent {
            self.0[parent as usize] = self.0[self.0[parent as usize] as usize];
            parent = self.0[parent as usize];
        }
        parent as usize
    }

    /// Joins the sets of two rooms, and says whether they were apart.
    #[inline(always)]
    fn join(&mut self, rooms: [usize; 2]) -> bool {
        let [a, b] = rooms.map(|room| self.root(room));
        self.0[a.max(b)] = a.min(b) as u32;
        a != b
    }

    /// Points every room straight at its root.
    fn flatten(&mut self) {
        for room in 0..self.0.len() {
            self.0[room] = self.0[self.0[room] as usize];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::random::Random;
    use crate::grid::Sides;

    fn build(seed: u64, algorithm: impl Fn(&mut Carver)) -> Walls {
        let (mut random, mut report) = (Random::new(seed), |_| {});
        let mut carver = Carver::new(
            Walls::uniform(30, 41, Sides::WALLED).unwrap(),
            &mut random,
            &mut report,
            None,
        );
        algorithm(&mut carver);
        carver.walls
    }

    #[test]
    fn opens_the_same_walls_as_taking_them_one_by_one() {
        let one_by_one = |carver: &mut Carver| {
            let turns = draw_turns(carver);
            in_turn(carver, turns);
        };
        for seed in 0..20 {
            assert_eq!(build(seed, kruskal), build(seed, one_by_one));
        }
    }
}
