//! Running calls on a solver, in this process or in a child.

mod child;
mod connection;
mod host;
mod listen;
pub(crate) mod process;
mod program;
mod protocol;
mod request;
mod serve;
mod thread;

pub(super) use child::ChildDriver;
pub(super) use host::{BORROWED_NOTE, Factory};
pub use program::Program;
pub(super) use request::{Driver, MOST_LOOKS, Request, Run};
pub(super) use serve::serve;
pub(super) use thread::ThreadDriver;
