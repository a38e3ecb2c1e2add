//! Running calls on a solver, in this process or in a child.

mod child;
mod connection;
mod driver;
mod host;
mod listen;
mod methods;
pub(crate) mod process;
mod program;
mod protocol;
mod serve;
mod thread;
mod wire;

pub(super) use child::ChildDriver;
pub(super) use driver::{Driver, MOST_LOOKS, Run};
pub(super) use host::Factory;
pub(super) use methods::{contest_factory, factory, plain_factory};
pub use program::Program;
pub(super) use serve::serve;
pub(super) use thread::ThreadDriver;
pub(super) use wire::parse_position;
