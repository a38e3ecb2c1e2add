//! Decides whether a solver's answer is right. The checker and the snapshots both use this module,
//! so they never disagree.
//!
//! A solver is sent a list of [`Call`]s, and its answers come back as a [`Run`]. Each search among
//! the calls has a [`Task`]: a maze, two ends and a budget. The task knows the right answer, and
//! [`Task::faults`] compares the solver's answer with it.
//!
//! | File | Job |
//! |---|---|
//! | `task.rs` | One search, and its right answer |
//! | `call.rs`, `run.rs` | What a solver is asked, and what comes back |
//! | `ask.rs`, `panics.rs` | Making one call to a Rust solver, which may panic |
//! | `compare.rs`, `flags.rs` | Comparing one answer with the right one |
//! | `fault.rs` | The ways in which a solver can fail |
//! | `finding.rs` | The first fault in a run of many searches, for the checker |
//! | `outcome.rs` | Every answer to one search, right or wrong, for a snapshot or a report |
//! | `route.rs` | Where a wrong path leaves the right one |
//! | `orders.rs` | Putting flagged rooms in order, which `route.rs` needs |

pub mod ask;
pub mod call;
mod compare;
mod fault;
mod finding;
mod flags;
mod orders;
mod outcome;
pub mod panics;
mod route;
mod run;
mod task;

pub(crate) use call::{Answer, Call, SearchCall, SearchMethod, length_text};
pub(crate) use compare::{Aspect, EVERY_ASPECT, LENGTHS, ONLY_COUNTS, ONLY_FLAGS};
pub(crate) use fault::CallError;
pub use fault::Fault;
pub(crate) use finding::Finding;
pub(crate) use outcome::{Outcome, Reply};
pub(crate) use route::{Route, Turn};
pub(crate) use run::{MOST_LOOKS, Run};
pub(crate) use task::{SMALL_ROOMS, Task, counts_of};
