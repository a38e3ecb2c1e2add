//! The canonical path, from the trail that the pruned search leaves.
//!
//! The first useful arrival at the far end is the shortest, and has the most power left, so the
//! fewest walls. Every arrival keeps a *link* to the one before it, and the links give its path.
//! That path's moves sort first in a search from the start under [`TieRule::FirstToCome`], and in
//! a search from the end under [`TieRule::FirstWayBack`].
//!
//! A link for every arrival could take rooms × budget of memory. So when the links are full, the
//! trail keeps only a *waypoint* every so many moves. Any part of a canonical path is itself
//! canonical, so a small search between each two waypoints finds the moves that were not kept.

use std::ops::ControlFlow;

use super::arrival::Arrival;
use super::pruned::{TieRule, Visitor, anywhere, explore};
use super::query::Query;
use super::race::{KeepGoing, Stopped, alone};
use crate::grid::{Direction, Length, Walls};

/// How much a trail may keep.
#[derive(Clone, Copy, Debug)]
pub(super) struct TrailSize {
    /// At least 1.
    pub links: usize,
    /// One arrival in this many becomes a waypoint.
    pub spacing: u64,
}

impl TrailSize {
    /// A link takes 4 bytes, and waypoints take about 8 bytes a room. Small mazes get 24 MiB more.
    pub fn new(walls: &Walls, query: Query, links_per_room: usize) -> TrailSize {
        let most_arrivals = walls.rooms() as u64 * (u64::from(query.budget) + 1);
        let waypoints = (walls.rooms() / 2 + (1 << 20)) as u64;
        TrailSize {
            links: links_per_room * walls.rooms() + (2 << 20),
            // Each small search has a cost of its own, so waypoints should not be too close.
            spacing: most_arrivals.div_ceil(waypoints).max(256),
        }
    }
}

/// The canonical path as far as a trail kept it: some moves, then waypoints, then more moves.
#[derive(Default)]
pub(super) struct Outline {
    first_moves: Vec<Direction>,
    waypoints: Vec<Waypoint>,
    last_moves: Vec<Direction>,
}

impl Outline {
    /// Searches for the canonical path, from whichever end the wall cost makes faster.
    pub fn find(
        walls: &Walls,
        query: Query,
        size: TrailSize,
        keep_going: KeepGoing,
    ) -> Result<Option<Outline>, Stopped> {
        let rule = TieRule::fastest(walls);
        if rule == TieRule::FirstWayBack {
            return Outline::from_end(walls, query, size, anywhere, keep_going);
        }
        let mut trail = Trail::new(walls, query.end, query.budget, size);
        let moves = walls.forwards();
        explore(
            moves,
            query.start,
            query.budget,
            rule,
            anywhere,
            &mut trail,
            keep_going,
        )?;
        Ok(trail.follow().map(Outline::reversed))
    }

    /// Searches from the end, among the arrivals that are allowed.
    pub fn from_end(
        walls: &Walls,
        query: Query,
        size: TrailSize,
        allowed: impl Fn(usize, Length, u32) -> bool,
        keep_going: KeepGoing,
    ) -> Result<Option<Outline>, Stopped> {
        let mut trail = Trail::new(walls, query.start, query.budget, size);
        let (moves, rule) = (walls.backwards(), TieRule::FirstWayBack);
        explore(
            moves,
            query.end,
            query.budget,
            rule,
            allowed,
            &mut trail,
            keep_going,
        )?;
        Ok(trail.follow())
    }

    /// A trail is followed backwards, so that of a search from the start must be turned round.
    fn reversed(mut self) -> Outline {
        self.waypoints.reverse();
        self.first_moves = self
            .last_moves
            .drain(..)
            .rev()
            .map(Direction::opposite)
            .collect();
        self
    }

    /// An outline with no gaps.
    pub fn whole(moves: Vec<Direction>) -> Outline {
        Outline {
            first_moves: moves,
            ..Outline::default()
        }
    }

    /// All the moves of the path.
    pub fn fill_in(self, walls: &Walls) -> Vec<Direction> {
        let mut moves = self.first_moves;
        for pair in self.waypoints.windows(2) {
            moves.extend(moves_between(walls, pair[0], pair[1]));
        }
        moves.extend(self.last_moves);
        moves
    }
}

/// Searches a copy of the part of the maze that the path between two waypoints can lie in.
fn moves_between(walls: &Walls, from: Waypoint, to: Waypoint) -> Vec<Direction> {
    let budget = to.power.abs_diff(from.power);
    let moves = from.length.abs_diff(to.length) - budget * (walls.cost() - 1);
    let (from, to) = (from.room as usize, to.room as usize);
    // Each move away from the goal needs a move back.
    let margin = (moves as usize - walls.moves_between(from, to)) / 2;
    let (part, [start, end]) = walls.part_around([from, to], margin);
    let query = Query { start, end, budget };
    let size = TrailSize::new(&part, query, 1);
    let outline = alone(|keep_going| Outline::find(&part, query, size, keep_going));
    outline.expect("a path joins two waypoints").fill_in(&part)
}

/// The number of the previous link or waypoint, then two bits for the way back.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    #[inline]
    fn new(arrival: Arrival<u32>) -> Link {
        Link(arrival.mark << 2 | arrival.way_back() as u32)
    }

    fn previous(self) -> usize {
        self.0 as usize >> 2
    }

    fn way_back(self) -> Direction {
        Direction::ALL[self.0 as usize & 3]
    }
}

#[derive(Clone, Copy)]
struct Waypoint {
    link: Link,
    room: u32,
    power: u32,
    length: Length,
}

impl Waypoint {
    fn new(arrival: Arrival<u32>, length: Length) -> Waypoint {
        let (room, power) = (arrival.room() as u32, arrival.power());
        Waypoint {
            link: Link::new(arrival),
            room,
            power,
            length,
        }
    }
}

/// Links are numbered from 0, and the numbers of waypoints carry on from theirs. An arrival's mark
/// is the number of the latest one on its path.
struct Trail {
    size: TrailSize,
    wall_cost: Length,
    links: Vec<Link>,
    waypoints: Vec<Waypoint>,
    /// The first begins when the links are full.
    round: Round,
    /// The room that the search is looking for, and its arrival there.
    goal: usize,
    at_goal: Option<Waypoint>,
}

/// Waypoints are made in rounds. In each round, every path that is still growing gets one.
#[derive(Default)]
struct Round {
    first_number: u32,
    /// By this length, every path has made an arrival in this round.
    all_done_at: Length,
    /// The next round begins after this many more arrivals. Each waypoint adds the spacing.
    arrivals_left: u64,
}

impl Visitor for Trail {
    type Mark = u32;

    #[inline(always)]
    fn visit(&mut self, mut arrival: Arrival<u32>, length: Length) -> ControlFlow<(), u32> {
        if self.links.len() < self.size.links {
            self.links.push(Link::new(arrival));
            arrival.mark = self.links.len() as u32 - 1;
        } else if length > self.round.all_done_at && self.round.arrivals_left > 0 {
            self.round.arrivals_left -= 1;
        } else {
            arrival.mark = self.add_waypoint(arrival, length);
        }
        if arrival.room() != self.goal {
            return ControlFlow::Continue(arrival.mark);
        }
        self.at_goal = Some(Waypoint::new(arrival, length));
        ControlFlow::Break(())
    }
}

impl Trail {
    fn new(walls: &Walls, goal: usize, budget: u32, size: TrailSize) -> Trail {
        // Growing by doubling could ask for twice the memory that was planned.
        let links = Vec::with_capacity(size.links.min(walls.rooms() * (budget as usize + 2)));
        let wall_cost = walls.cost();
        Trail {
            size,
            wall_cost,
            links,
            waypoints: Vec::new(),
            round: Round::default(),
            goal,
            at_goal: None,
        }
    }

    /// Makes the arrival a waypoint, unless its path has one from this round. It gives the new mark.
    #[inline(never)]
    fn add_waypoint(&mut self, arrival: Arrival<u32>, length: Length) -> u32 {
        let number = (self.links.len() + self.waypoints.len()) as u32;
        if self.waypoints.is_empty() || length > self.round.all_done_at {
            self.round = Round {
                first_number: number,
                all_done_at: length + self.wall_cost,
                arrivals_left: 0,
            };
        }
        if arrival.mark >= self.round.first_number {
            return arrival.mark;
        }
        if self.waypoints.len() == self.waypoints.capacity() {
            self.waypoints
                .reserve_exact(self.waypoints.len() / 8 + 1024);
        }
        self.waypoints.push(Waypoint::new(arrival, length));
        self.round.arrivals_left += self.size.spacing;
        number
    }

    /// Walks from the arrival at the goal, if there was one, back to the first arrival. It gives
    /// the waypoints that it passes, and the moves after the last of them.
    fn follow(&self) -> Option<Outline> {
        let at_goal = self.at_goal?;
        let (mut waypoints, mut last_moves) = (Vec::new(), Vec::new());
        let mut number = at_goal.link.previous();
        if number >= self.links.len() {
            waypoints.push(at_goal);
            while number >= self.links.len() {
                waypoints.push(self.waypoints[number - self.links.len()]);
                number = waypoints[waypoints.len() - 1].link.previous();
            }
            // The last waypoint is one move from a link.
            last_moves.push(waypoints[waypoints.len() - 1].link.way_back());
        }
        while number != 0 {
            // A corridor's links lie in a row, where no read has to wait for the one before.
            for (below, link) in self.links[1..=number].iter().enumerate().rev() {
                last_moves.push(link.way_back());
                number = link.previous();
                if number != below {
                    break;
                }
            }
        }
        Some(Outline {
            first_moves: Vec::new(),
            waypoints,
            last_moves,
        })
    }
}
