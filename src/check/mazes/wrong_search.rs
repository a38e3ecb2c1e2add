//! The textbook search, with each thing that people get wrong as a setting.
//!
//! The hints compare a solver's answers with those of these searches. If one of them gives the same
//! answer in every maze, the solver probably has the same bug.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::grid::{Direction, Position, Walls};
use crate::judge::Task;

/// One way to write the search. The first three settings are no mistakes, but they change what a
/// mistake leads to.
#[derive(Clone, Copy, Debug)]
pub struct WrongSearch {
    /// The order in which it tries the moves from a room.
    pub moves: [Direction; 4],
    /// It marks a state as seen when that enters the queue, and not when it leaves.
    pub marks_when_queued: bool,
    /// It searches backwards, from the end to the start.
    pub starts_at_the_end: bool,

    pub order: Order,
    pub seen: Seen,
    /// What it adds to the length for a move through a wall.
    pub wall_cost: usize,
    /// It never moves up or left.
    pub only_down_and_right: bool,
    /// It compares a column with the number of rows, to see whether it is inside the maze.
    pub mixes_up_sides: bool,
    /// It also pays for a move out of a solid cell.
    pub pays_on_leaving: bool,
    /// What one move spends is gone for the moves that are tried after it.
    pub shares_power: bool,
    /// It answers as soon as the power left, plus this number, covers the direct route to the end.
    pub shortcut: Option<usize>,
    /// It goes on after it has reached the end, and answers with the last arrival there.
    pub keeps_last_arrival: bool,
}

/// Which state leaves the queue next. Ties go by length and then by room, as they do for the tuples
/// that most people put in a heap.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    /// The one with the least length, as in Dijkstra's algorithm.
    Nearest,
    /// The same, but a tie goes to the state with the most power left.
    NearestAndStrongest,
    /// The one that entered first, as in a breadth-first search.
    Oldest,
    /// The one that entered last, as in a depth-first search.
    Newest,
    /// A*, with the direct moves to the end counted this many times.
    Estimate(usize),
    /// A*, with the square of the straight line to the end.
    SquaredEstimate,
}

/// What a search marks as seen, beside the room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seen {
    /// The power that is left on arrival. This is the right one.
    PowerLeft,
    /// The room alone.
    Nothing,
    /// The room alone, and it marks a room even if it cannot pay for the wall.
    NothingEvenIfUnpaid,
    /// The power that it had before the move, even if it cannot pay for the wall.
    PowerBeforePaying,
    /// It looks for the power left, but marks the power before paying.
    MarksBeforePaying,
    /// The same, and it keeps only the most power for each room.
    MostBeforePaying,
    /// The power left, but the room is its row and column with nothing between them.
    JoinedDigits,
}

/// An arrival in a room. The order of the fields breaks ties in the queue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    length: usize,
    room: usize,
    power: usize,
}

impl WrongSearch {
    /// Each way to write a right search, for mazes with this wall cost.
    pub fn right_ones(wall_cost: usize) -> Vec<WrongSearch> {
        let usual = WrongSearch {
            moves: Direction::ALL,
            marks_when_queued: true,
            starts_at_the_end: false,
            // A plain queue is right only if every move costs the same.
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
        };

        let orders = every_order();
        let mut searches = Vec::new();
        for starts_at_the_end in [false, true] {
            for marks_when_queued in [true, false] {
                searches.extend(orders.iter().map(|&moves| WrongSearch {
                    moves,
                    marks_when_queued,
                    starts_at_the_end,
                    ..usual
                }));
            }
        }
        searches
    }

    /// The length that this search answers, or `None` if it finds no path.
    pub fn length(&self, task: &Task) -> Option<usize> {
        let task = if self.starts_at_the_end {
            &task.backwards()
        } else {
            task
        };
        let walls = task.maze().grid();
        let end = walls.index(task.end());

        let mut answer = None;
        for state in Visits::new(self, task) {
            answer = self.answer_at(state, walls, end).or(answer);
            if answer.is_some() && !self.keeps_last_arrival {
                break;
            }
        }
        answer
    }

    /// The length that it answers on visiting a state, if that state is one to answer at.
    fn answer_at(&self, state: State, walls: &Walls, end: usize) -> Option<usize> {
        if state.room == end {
            return Some(state.length);
        }

        let allowed = state.power + self.shortcut?;
        let direct = walls.moves_between(state.room, end);
        if direct > allowed {
            return None;
        }
        Some(state.length + direct)
    }

    /// The length of its first arrival in each room, in reading order.
    pub fn lengths(&self, task: &Task) -> Vec<Option<usize>> {
        let mut lengths = vec![None; task.rooms()];
        for state in Visits::new(self, task) {
            lengths[state.room].get_or_insert(state.length);
        }
        lengths
    }
}

/// A search that is under way. It yields the states in the order that it visits them.
struct Visits<'a> {
    search: &'a WrongSearch,
    task: &'a Task,
    walls: &'a Walls,
    seen: SeenTable<'a>,
    /// The queue of a search that goes by when each state entered, with the oldest at the front.
    line: VecDeque<State>,
    /// The queue of any other search. Each state has a priority, and the least leaves first.
    heap: BinaryHeap<Reverse<(usize, State)>>,
}

impl<'a> Visits<'a> {
    fn new(search: &'a WrongSearch, task: &'a Task) -> Visits<'a> {
        let walls = task.maze().grid();
        let first = State {
            length: 0,
            room: walls.index(task.start()),
            power: task.budget(),
        };

        let mut seen = SeenTable::new(search.seen, task);
        if search.marks_when_queued {
            seen.mark(first.room, first.power, first.power);
        }

        let mut visits = Visits {
            search,
            task,
            walls,
            seen,
            line: VecDeque::new(),
            heap: BinaryHeap::new(),
        };
        visits.push(first);
        visits
    }

    /// Queues the states that are one move away.
    fn queue_moves(&mut self, from: State) {
        let search = self.search;
        let sides = self.walls.sides(from.room);
        let pays_to_leave = search.pays_on_leaving && self.walls.is_solid(from.room);
        let marks_unpaid = search.marks_when_queued
            && matches!(
                search.seen,
                Seen::NothingEvenIfUnpaid | Seen::PowerBeforePaying
            );

        let mut power = from.power;
        for side in search.moves {
            let Some(room) = self.neighbor(from.room, side) else {
                continue;
            };
            let pays = sides.has_wall(side) || pays_to_leave;
            let Some(left) = power.checked_sub(pays.into()) else {
                if marks_unpaid {
                    self.seen.mark(room, power, power);
                }
                continue;
            };

            if !search.marks_when_queued || self.seen.mark(room, power, left) {
                self.push(State {
                    length: from.length + if pays { search.wall_cost } else { 1 },
                    room,
                    power: left,
                });
            }
            if search.shares_power {
                power = left;
            }
        }
    }

    /// The room on one side, unless there is none or this search never goes there.
    fn neighbor(&self, room: usize, side: Direction) -> Option<usize> {
        let next = self.walls.neighbor(room, side)?;
        // Rooms are numbered in reading order, so up and left lead to lower numbers.
        let is_overlooked = (self.search.only_down_and_right && next < room)
            || (self.search.mixes_up_sides && self.walls.position(next).1 >= self.walls.rows());
        if is_overlooked { None } else { Some(next) }
    }

    /// Queues a state, in the queue that this search's order needs.
    fn push(&mut self, state: State) {
        let priority = match self.search.order {
            Order::Oldest | Order::Newest => return self.line.push_back(state),
            Order::Nearest => state.length,
            // One step of length outweighs any difference in power.
            Order::NearestAndStrongest => {
                (state.length + 1) * (self.task.budget() + 1) - state.power
            }
            Order::Estimate(times) => {
                let [down, across] = self.distances_to_end(state.room);
                state.length + times * (down + across)
            }
            Order::SquaredEstimate => {
                let [down, across] = self.distances_to_end(state.room);
                state.length + down * down + across * across
            }
        };
        self.heap.push(Reverse((priority, state)));
    }

    /// Takes the next state out of that queue.
    fn pop(&mut self) -> Option<State> {
        match self.search.order {
            Order::Oldest => self.line.pop_front(),
            Order::Newest => self.line.pop_back(),
            _ => self.heap.pop().map(|Reverse((_, state))| state),
        }
    }

    /// How many rows, and how many columns, a room is from the end.
    fn distances_to_end(&self, room: usize) -> [usize; 2] {
        let (row, col) = self.walls.position(room);
        let (end_row, end_col) = self.task.end();
        [row.abs_diff(end_row), col.abs_diff(end_col)]
    }
}

impl Iterator for Visits<'_> {
    type Item = State;

    fn next(&mut self) -> Option<State> {
        loop {
            let state = self.pop()?;
            if self.search.marks_when_queued || self.seen.mark(state.room, state.power, state.power)
            {
                self.queue_moves(state);
                return Some(state);
            }
        }
    }
}

/// What a search has marked as seen.
///
/// One hint may run thousands of searches of a large maze, so this is a table and not a hash map.
struct SeenTable<'a> {
    rule: Seen,
    walls: &'a Walls,
    budget: usize,
    /// How many different numbers the rooms can have.
    width: usize,
    /// A row for each amount of power spent, with a place for each room's number. Rows are added when
    /// they are first needed, since a budget may be huge.
    is_marked: Vec<bool>,
    /// For [`Seen::MostBeforePaying`] alone: the power that each room was last marked with.
    most: Vec<Option<usize>>,
}

impl<'a> SeenTable<'a> {
    fn new(rule: Seen, task: &'a Task) -> SeenTable<'a> {
        let width = match rule {
            Seen::JoinedDigits => joined_digits(task.maze().bottom_right()) + 1,
            _ => task.rooms(),
        };
        let most = match rule {
            Seen::MostBeforePaying => vec![None; width],
            _ => Vec::new(),
        };

        SeenTable {
            rule,
            walls: task.maze().grid(),
            budget: task.budget(),
            width,
            is_marked: Vec::new(),
            most,
        }
    }

    /// Whether an arrival is new to the search, in which case it is now marked. It had some power
    /// `before` its move, and has some `left`.
    fn mark(&mut self, room: usize, before: usize, left: usize) -> bool {
        // The power that the search looks for, and the power that it marks.
        let (wanted, marked) = match self.rule {
            Seen::PowerLeft | Seen::JoinedDigits => (left, left),
            Seen::Nothing | Seen::NothingEvenIfUnpaid => (self.budget, self.budget),
            Seen::PowerBeforePaying => (before, before),
            Seen::MarksBeforePaying => (left, before),
            Seen::MostBeforePaying => return self.mark_most(room, before, left),
        };
        let number = match self.rule {
            Seen::JoinedDigits => joined_digits(self.walls.position(room)),
            _ => room,
        };

        let is_new = !*self.place(number, wanted);
        if is_new {
            *self.place(number, marked) = true;
        }
        is_new
    }

    /// For a search that keeps one number for each room. An arrival is new if it has more power left than that.
    fn mark_most(&mut self, room: usize, before: usize, left: usize) -> bool {
        let is_new = self.most[room].is_none_or(|most| left > most);
        if is_new {
            self.most[room] = Some(before);
        }
        is_new
    }

    /// The place in the table for a room's number and a power.
    fn place(&mut self, number: usize, power: usize) -> &mut bool {
        let row_start = (self.budget - power) * self.width;
        if self.is_marked.len() <= row_start {
            self.is_marked.resize(row_start + self.width, false);
        }
        &mut self.is_marked[row_start + number]
    }
}

/// The number whose digits are those of the row and then those of the column: 110 for (1, 10).
fn joined_digits((row, col): Position) -> usize {
    let digits_of_col = col.max(1).ilog10() + 1;
    row * 10_usize.pow(digits_of_col) + col
}

/// The 24 orders in which a search can try its moves.
pub fn every_order() -> Vec<[Direction; 4]> {
    let mut orders = Vec::new();
    // Each number of four digits in base 4 is a list of four moves. Those with no repeat are kept.
    for number in 0..4_usize.pow(4) {
        let order = [1, 4, 16, 64].map(|place| Direction::ALL[number / place % 4]);
        if Direction::ALL.iter().all(|side| order.contains(side)) {
            orders.push(order);
        }
    }
    orders
}
