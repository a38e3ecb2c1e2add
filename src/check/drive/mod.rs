//! Running calls on a solver, in this process or in a child.

mod child;
mod connection;
mod driver;
mod host;
mod listen;
pub(crate) mod process;
mod program;
mod protocol;
mod serve;
mod thread;

pub(super) use child::ChildDriver;
pub(super) use driver::{Driver, MOST_LOOKS, Run};
pub(super) use host::{Factory, contest_factory, factory, plain_factory};
pub use program::Program;
pub(super) use protocol::parse_position;
pub use serve::{Server, serve};
pub(super) use thread::ThreadDriver;
