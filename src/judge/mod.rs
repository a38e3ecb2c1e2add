//! Is this answer right? The one copy, for the checker and for snapshots.
//!
//! A solver is sent [`Call`]s, and what comes back is a [`Run`]. Each search sets a [`Task`], which
//! knows the right answer, and [`Task::faults`] compares an answer with that. A [`Finding`] is the
//! first fault in a run of many searches, and an [`Outcome`] is all that one search gave.

pub mod ask;
pub mod call;
mod compare;
mod fault;
mod finding;
mod flags;
mod outcome;
pub mod panics;
mod route;
mod run;
mod task;

pub(crate) use call::{Answer, Call, SearchCall, length_text};
pub(crate) use compare::{Aspect, EVERY_ASPECT, LENGTHS, ONLY_COUNTS, ONLY_FLAGS};
pub(crate) use fault::CallError;
pub use fault::Fault;
pub(crate) use finding::Finding;
pub(crate) use outcome::{Outcome, Reply};
pub(crate) use route::{Route, Turn};
pub(crate) use run::{MOST_LOOKS, Run};
pub(crate) use task::{SMALL_ROOMS, Task, counts_of};
