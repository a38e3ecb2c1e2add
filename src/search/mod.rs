//! Shortest paths and least lengths, through a limited number of walls.
//!
//! Read [`textbook`] first. It solves the whole problem in a hundred lines, but its time and memory
//! grow as rooms × budget. Everything else here gives exactly the same answers, faster.
//!
//! Read [`pruned`] next. It is the textbook search without the states that cannot help, and it
//! answers nearly every call. The other searches are for cases in which it would be slow.
//!
//! # Which search runs, and why
//!
//! For one path, [`path`] tries these in order:
//!
//! 1. [`direct`], if a wall costs 1 and the budget is generous. A route that heads straight for the
//!    end cannot be beaten, and takes one quick pass to find. If none fits the budget, we go on.
//! 2. [`pruned`], steered by [`bands`] so that it looks first at the rooms that lie on the way. If it
//!    takes long, it asks [`shut_in`] once whether the start is walled in, so that it can stop early.
//! 3. [`bounds`], if the pruned search keeps coming back to the same rooms, as it does with a large
//!    budget in a large maze. A few [sweeps](sweep) show which rooms are worth searching.
//!
//! For the length to every room, [`lengths`] tries:
//!
//! 1. [`pruned`]. A room's first arrival gives its length.
//! 2. [`blocks`], if the pruned search keeps coming back to the same rooms. It updates many rooms
//!    with each instruction.
//!
//! [`ties`] (is there a second shortest path?) and [`tradeoff`](mod@tradeoff) (what does each
//! superpower save?) also begin with the pruned search, and change to sweeps in the same way.
//! [`patience`] says when a search gives up in favour of another.
//!
//! The remaining files are the machinery of the pruned search, and [`pruned`] introduces them.
//!
//! # Rules for any change
//!
//! - Every search gives the same answer as the textbook's, down to the choice among equal paths.
//!   `tests/` runs each one by itself to check this.
//! - The choice of a search depends on counts, never on a clock, and no search starts a thread.
//! - A search needs at most 64 bytes a room plus 64 MiB, whatever the budget and the wall cost.
//!   [`trail`] and [`blocks`] each limit their tables to keep to this.
//! - Several inner loops avoid `if` on purpose. The processor guesses the outcome of each branch in
//!   advance, and a wrong guess is slow. In a random maze it cannot guess, so those loops do the
//!   work in either case, and then count it or not. Measure with `cargo bench --bench speed` before
//!   and after you change one.
//!
//! The searches see only [`Walls`](crate::grid::Walls), so the same code serves thin walls and whole
//! cells, at any wall cost. A room is known by its number, counted row by row from the top left.

mod arrival;
mod bands;
mod blocks;
mod bounds;
mod by_length;
mod direct;
mod lengths;
mod path;
mod patience;
mod pruned;
mod query;
mod queues;
mod rank;
mod shut_in;
mod step;
mod sweep;
#[cfg(test)]
mod tests;
pub(crate) mod textbook;
mod ties;
mod toll;
mod tradeoff;
mod trail;

pub(crate) use by_length::{RoomsByLength, UNREACHED};
pub(crate) use lengths::least_lengths;
pub(crate) use path::{shortest_path, shortest_path_among};
pub(crate) use query::{Point, Query};
pub(crate) use ties::has_tie;
pub(crate) use tradeoff::tradeoff;
