//! Lengths and paths over bare walls.
//!
//! Start reading at [`textbook`], which answers every question plainly. [`pruned`] is the same
//! search without the states that cannot help, and [`bands`] points it at the goal. Those answer
//! nearly every call. A path comes from the [`trail`] that such a search leaves. [`direct`] and
//! [`shut_in`] are shortcuts, for a very easy path and for none.
//!
//! With a large budget in a large maze, the pruned search comes back to each room many times.
//! [`patience`] then hands a path over to [`bounds`], and lengths to [`blocks`].
//!
//! Each question has a file, which chooses among the searches: [`path`], [`lengths`], [`ties`] and
//! [`tradeoff`](mod@tradeoff). Every search gives the same answer, and none starts a thread.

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
mod tradeoff;
mod trail;

pub(crate) use by_length::{RoomsByLength, UNREACHED};
pub(crate) use lengths::least_lengths;
pub(crate) use path::{shortest_path, shortest_path_among};
pub(crate) use query::Query;
pub(crate) use ties::has_tie;
pub(crate) use tradeoff::tradeoff;
