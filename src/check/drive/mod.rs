//! Making calls on a solver and collecting its answers, whatever the solver does.
//!
//! The rest of the checker sees only a [`Driver`]. There are two:
//!
//! - `thread` runs a Rust solver on a thread of this process. It cannot stop a solver that hangs.
//! - `child` runs any `program` as a child process, and talks to it in the line `protocol`. A
//!   `connection` is one such process, `listen` reads its output, and `log` keeps what it prints.
//!
//! `serve` is the other end of that protocol, for a Rust solver. It shares `host` with the thread.
//!
//! `time_limits` explains how long a call may take, and `prober` limits the extra runs that follow a
//! failure.

mod child;
mod connection;
mod driver;
mod host;
mod listen;
mod log;
mod prober;
pub(crate) mod process;
mod program;
mod protocol;
mod serve;
mod settings;
mod thread;
mod time_limits;

pub(super) use child::ChildDriver;
pub(super) use driver::Driver;
pub(super) use host::{BuiltInSearch, Factory, contest_factory, factory};
pub(super) use prober::{Prober, WORK_FOR_A_PROCESS};
pub use program::Program;
pub(super) use program::RUST_MEMORY_MIB;
pub(super) use protocol::parse_position;
pub(super) use serve::on_solver_stack;
pub use serve::{Server, serve};
pub(super) use settings::Settings;
pub(super) use thread::ThreadDriver;
pub(super) use time_limits::TIME_LIMIT;
