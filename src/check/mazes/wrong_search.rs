//! The textbook search, with each thing that people get wrong as a setting.
//!
//! Hints compare a solver's answers with those of these searches.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use crate::grid::{Direction, Walls};
use crate::judge::Task;

#[derive(Clone, Copy, Debug)]
pub struct WrongSearch {
    // These three are no mistakes, but they change what a mistake leads to.
    pub moves: [Direction; 4],
    pub marks_when_queued: bool,
    pub starts_at_the_end: bool,

    pub order: Order,
    pub seen: Seen,
    pub wall_cost: usize,
    pub only_down_and_right: bool,
    /// A column is compared with the number of rows.
    pub mixes_up_sides: bool,
    pub pays_on_leaving: bool,
    /// What one move spends is gone for the moves that are tried after it.
    pub shares_power: bool,
    /// It answers as soon as the power left, and so much more, covers the direct route to the end.
    pub shortcut: Option<usize>,
    pub keeps_last_arrival: bool,
}

/// Which state leaves the queue next. In a heap, ties go by length and then by room, as they do for the
/// tuples that most people put there.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    Nearest,
    /// The same, but a tie goes to the state with the most power left.
    NearestAndStrongest,
    Oldest,
    Newest,
    /// A*, with the straight distance to the end counted so many times.
    Estimate(usize),
    SquaredEstimate,
}

/// What a search marks as seen, beside the room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seen {
    PowerLeft,
    Nothing,
    /// Nothing, and it marks a room even if it cannot pay for the wall.
    NothingEvenIfUnpaid,
    PowerBeforePaying,
    /// It looks for the power left, but marks the power before paying.
    MarksBeforePaying,
    /// The same, and it keeps only the most power for each room.
    MostBeforePaying,
    /// The power left, but the room is its row and column with nothing between them.
    JoinedDigits,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    length: usize,
    room: usize,
    power: usize,
}

impl WrongSearch {
    /// Each way to write a right search, for mazes with this wall cost.
    pub fn right_ones(wall_cost: usize) -> Vec<WrongSearch> {
        let mut searches = Vec::new();
        for (starts_at_the_end, marks_when_queued) in
            [(false, true), (false, false), (true, true), (true, false)]
        {
            searches.extend(every_order().into_iter().map(|moves| WrongSearch {
                moves,
                marks_when_queued,
                starts_at_the_end,
                order: if wall_cost == 1 {
                    Order::Oldest
                } else {
                    Order::Nearest
                },
                seen: Seen::PowerLeft,
                wall_cost,
                only_down_and_right: false,
                mixes_up_sides: false,
                pays_on_leaving: false,
                shares_power: false,
                shortcut: None,
                keeps_last_arrival: false,
            }));
        }
        searches
    }

    pub fn length(&self, task: &Task) -> Option<usize> {
        let task = if self.starts_at_the_end {
            &task.backwards()
        } else {
            task
        };
        let walls = task.maze().grid();
        let end = walls.index(task.end());

        let mut length = None;
        for state in self.visits(task) {
            let rest = walls.moves_between(state.room, end);
            if rest == 0 || self.shortcut.is_some_and(|more| state.power + more >= rest) {
                length = Some(state.length + rest);
                if !self.keeps_last_arrival {
                    break;
                }
            }
        }
        length
    }

    /// The length of its first arrival in each room, in reading order.
    pub fn lengths(&self, task: &Task) -> Vec<Option<usize>> {
        let mut lengths = vec![None; task.rooms()];
        for state in self.visits(task) {
            lengths[state.room].get_or_insert(state.length);
        }
        lengths
    }

    /// The states in the order that they leave the queue.
    fn visits(&self, task: &Task) -> impl Iterator<Item = State> {
        let walls = task.maze().grid();
        let first = State {
            length: 0,
            room: walls.index(task.start()),
            power: task.budget(),
        };
        let mut marks = Marks {
            seen: self.seen,
            walls,
            marked: HashMap::new(),
        };
        if self.marks_when_queued {
            marks.mark(first.room, first.power, first.power);
        }
        let mut queue = BinaryHeap::from([Reverse((0, first))]);
        let mut queued = 0;

        std::iter::from_fn(move || {
            loop {
                let Reverse((_, state)) = queue.pop()?;
                if self.marks_when_queued || marks.mark(state.room, state.power, state.power) {
                    for next in self.next_states(state, &mut marks) {
                        queued += 1;
                        queue.push(Reverse((self.priority(task, next, queued), next)));
                    }
                    return Some(state);
                }
            }
        })
    }

    fn next_states(&self, from: State, marks: &mut Marks) -> Vec<State> {
        let walls = marks.walls;
        let mut power = from.power;
        let mut states = Vec::new();
        for side in self.moves {
            let Some(room) = walls.neighbor(from.room, side) else {
                continue;
            };
            if (self.only_down_and_right && room < from.room)
                || (self.mixes_up_sides && walls.position(room).1 >= walls.rows())
            {
                continue;
            }

            let pays = walls.sides(from.room).has_wall(side)
                || (self.pays_on_leaving && walls.is_solid(from.room));
            let Some(left) = power.checked_sub(pays.into()) else {
                if self.marks_when_queued
                    && matches!(
                        self.seen,
                        Seen::NothingEvenIfUnpaid | Seen::PowerBeforePaying
                    )
                {
                    marks.mark(room, power, power);
                }
                continue;
            };
            if !self.marks_when_queued || marks.mark(room, power, left) {
                let length = from.length + if pays { self.wall_cost } else { 1 };
                states.push(State {
                    length,
                    room,
                    power: left,
                });
            }
            if self.shares_power {
                power = left;
            }
        }
        states
    }

    /// The state with the least leaves the queue first. It is the `queued`th to enter.
    fn priority(&self, task: &Task, state: State, queued: usize) -> usize {
        let (row, col) = task.maze().grid().position(state.room);
        let [down, across] = [row.abs_diff(task.end().0), col.abs_diff(task.end().1)];
        match self.order {
            Order::Nearest => state.length,
            Order::NearestAndStrongest => (state.length + 1) * (task.budget() + 1) - state.power,
            Order::Oldest => queued,
            Order::Newest => usize::MAX - queued,
            Order::Estimate(times) => state.length + times * (down + across),
            Order::SquaredEstimate => state.length + down * down + across * across,
        }
    }
}

/// What a search has seen.
struct Marks<'a> {
    seen: Seen,
    walls: &'a Walls,
    /// For a room and a power, or for a room alone: the most power that was marked.
    marked: HashMap<(usize, usize), usize>,
}

impl Marks<'_> {
    /// Marks an arrival that had some power `before` its move and has some `left`, if it is new.
    fn mark(&mut self, room: usize, before: usize, left: usize) -> bool {
        let (row, col) = self.walls.position(room);
        let (wanted, marked) = match self.seen {
            Seen::PowerLeft => ((room, left), (room, left)),
            Seen::Nothing | Seen::NothingEvenIfUnpaid | Seen::MostBeforePaying => {
                ((room, 0), (room, 0))
            }
            Seen::PowerBeforePaying => ((room, before), (room, before)),
            Seen::MarksBeforePaying => ((room, left), (room, before)),
            Seen::JoinedDigits => {
                let digits = row * 10_usize.pow(col.max(1).ilog10() + 1) + col;
                ((digits, left), (digits, left))
            }
        };

        let is_new = match self.marked.get(&wanted) {
            Some(&most) => self.seen == Seen::MostBeforePaying && left > most,
            None => true,
        };
        if is_new {
            self.marked.insert(marked, before);
        }
        is_new
    }
}

/// The 24 orders in which a search can try its moves.
pub fn every_order() -> Vec<[Direction; 4]> {
    let mut orders = Vec::new();
    for number in 0..4_usize.pow(4) {
        let order = [1, 4, 16, 64].map(|place| Direction::ALL[number / place % 4]);
        if Direction::ALL.iter().all(|side| order.contains(side)) {
            orders.push(order);
        }
    }
    orders
}
