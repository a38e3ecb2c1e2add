//! Kruskal's maze: take the walls in random order, and open each whose two rooms are not yet joined.
//!
//! Done literally, that jumps all over memory, and ten times the rooms take forty times as long.
//! So this file uses Borůvka's method, which opens exactly the same walls.
//!
//! Call the rooms that are joined so far a *set*. Of all the walls around a set, the one with the
//! first turn is sure to be opened, whatever happens elsewhere. So each round goes through the walls
//! in reading order, finds that wall for every set, and opens them all. A round at least halves the
//! number of sets.

use super::carver::Carver;
use crate::grid::{Direction, Walls};

/// A wall's place in the random order. The high bits are random, and the low bits hold the wall's
/// number. So no two turns are equal, and a turn says which wall it is for.
type Turn = u64;
/// How many low bits of a turn hold the number. The largest maze has 200 million walls.
const NUMBER_BITS: u32 = 28;
/// Later than any wall's turn.
const NEVER: Turn = Turn::MAX;

/// Each room has two of the numbered walls. Its other two belong to its neighbours.
const OWN_SIDES: [Direction; 2] = [Direction::South, Direction::East];

pub(super) fn kruskal(carver: &mut Carver) {
    let turns = draw_turns(carver);
    if carver.film.is_some() {
        open_in_rounds(carver, turns.clone());
        record_in_turn(carver, turns);
    } else {
        open_in_rounds(carver, turns);
    }
}

/// A turn for each inner wall, in reading order.
fn draw_turns(carver: &mut Carver) -> Vec<Turn> {
    let wall_count = OWN_SIDES.len() * carver.walls.rooms();
    let mut turns = Vec::with_capacity(wall_count);
    for number in 0..wall_count as u64 {
        let (room, side) = wall_of(number);
        if !carver.walls.sides(room).is_outer(side) {
            turns.push(carver.random.word() << NUMBER_BITS | number);
        }
    }
    turns
}

/// Opens walls until all rooms are in one set. It records nothing on the film.
fn open_in_rounds(carver: &mut Carver, mut undecided: Vec<Turn>) {
    let mut sets = Sets::apart(carver.walls.rooms());
    let mut roots: Vec<u32> = carver.walls.inside().map(|room| room as u32).collect();
    let mut first_turns = vec![NEVER; carver.walls.rooms()];

    while roots.len() > 1 {
        find_first_turns(&carver.walls, &mut sets, &mut undecided, &mut first_turns);

        for &root in &roots {
            let turn = std::mem::replace(&mut first_turns[root as usize], NEVER);
            // Two sets may have chosen the same wall, and then only the first opens it.
            if sets.join(rooms_beside(&carver.walls, turn)) {
                let (room, side) = wall_of(turn);
                carver.walls.set(room, side, false);
                carver.advance(1);
            }
        }

        roots.retain(|&room| sets.is_root(room));
        sets.flatten();
    }
}

/// Notes the first turn among the walls around each set, under the set's root. It also drops each
/// undecided wall that now lies inside a set, because that wall will never be opened.
#[inline]
fn find_first_turns(
    walls: &Walls,
    sets: &mut Sets,
    undecided: &mut Vec<Turn>,
    first_turns: &mut [Turn],
) {
    // This loop does the same writes for every wall, and counts only those to keep. That is faster
    // than `retain`, whose `if` the processor cannot predict.
    let mut kept = 0;
    for index in 0..undecided.len() {
        let turn = undecided[index];
        let [a, b] = rooms_beside(walls, turn).map(|room| sets.root(room));

        let offered = if a == b { NEVER } else { turn };
        first_turns[a] = first_turns[a].min(offered);
        first_turns[b] = first_turns[b].min(offered);

        undecided[kept] = turn;
        kept += usize::from(a != b);
    }
    undecided.truncate(kept);
}

/// Records the opened walls in the order of their turns, which is how a viewer expects Kruskal's
/// algorithm to open them.
#[cold]
fn record_in_turn(carver: &mut Carver, mut turns: Vec<Turn>) {
    turns.sort_unstable();
    for turn in turns {
        let (room, side) = wall_of(turn);
        carver.record_wall(room, side);
        carver.end_step();
    }
}

/// The wall that a turn is for, as a room and a side of it.
fn wall_of(turn: Turn) -> (usize, Direction) {
    let number = (turn % (1 << NUMBER_BITS)) as usize;
    (
        number / OWN_SIDES.len(),
        OWN_SIDES[number % OWN_SIDES.len()],
    )
}

/// The rooms on the two sides of a turn's wall.
#[inline(always)]
fn rooms_beside(walls: &Walls, turn: Turn) -> [usize; 2] {
    let (room, side) = wall_of(turn);
    [room, walls.beyond(room, side)]
}

/// Disjoint sets of rooms, also known as union-find. A set's *root* is its first room.
struct Sets {
    /// For each room, an earlier room of its set. For a root it is the room itself.
    parents: Vec<u32>,
}

impl Sets {
    /// A set for each room.
    fn apart(rooms: usize) -> Sets {
        Sets {
            parents: (0..rooms as u32).collect(),
        }
    }

    #[inline(always)]
    fn is_root(&self, room: u32) -> bool {
        self.parents[room as usize] == room
    }

    #[inline(always)]
    fn root(&mut self, room: usize) -> usize {
        let mut ancestor = self.parents[room];
        while !self.is_root(ancestor) {
            // Each room on the way is pointed at its grandparent, which shortens the next search.
            let parent = self.parents[ancestor as usize];
            let grandparent = self.parents[parent as usize];
            self.parents[ancestor as usize] = grandparent;
            ancestor = grandparent;
        }
        ancestor as usize
    }

    /// Joins the sets of two rooms, and returns whether they were apart.
    #[inline(always)]
    fn join(&mut self, rooms: [usize; 2]) -> bool {
        let [a, b] = rooms.map(|room| self.root(room));
        self.parents[a.max(b)] = a.min(b) as u32;
        a != b
    }

    /// Points every room straight at its root. One pass is enough, since a parent comes earlier
    /// and so is already done.
    fn flatten(&mut self) {
        for room in 0..self.parents.len() {
            self.parents[room] = self.parents[self.parents[room] as usize];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::film::{Change, Film};
    use crate::generate::random::Random;
    use crate::grid::Sides;

    /// The steps that an algorithm takes in a sealed maze.
    fn steps_of(algorithm: fn(&mut Carver), seed: u64) -> Vec<Vec<Change>> {
        let sealed = Walls::uniform(30, 41, Sides::WALLED).unwrap();
        let mut film = Film::new(sealed.clone());
        let mut random = Random::new(seed);
        algorithm(&mut Carver::new(
            sealed,
            &mut random,
            &mut |_| {},
            Some(&mut film),
        ));
        film.steps().map(<[Change]>::to_vec).collect()
    }

    /// The algorithm as a textbook gives it.
    fn one_by_one(carver: &mut Carver) {
        let mut turns = draw_turns(carver);
        turns.sort_unstable();

        let mut sets = Sets::apart(carver.walls.rooms());
        for turn in turns {
            if sets.join(rooms_beside(&carver.walls, turn)) {
                let (room, side) = wall_of(turn);
                carver.carve(room, side);
            }
        }
    }

    #[test]
    fn shows_the_same_steps_as_taking_the_walls_one_by_one() {
        for seed in 0..20 {
            assert_eq!(steps_of(kruskal, seed), steps_of(one_by_one, seed));
        }
    }
}
