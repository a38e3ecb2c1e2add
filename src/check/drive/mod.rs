//! Running calls on a solver, in this process or in a child.

mod child;
mod connection;
mod driver;
mod host;
mod listen;
mod prober;
pub(crate) mod process;
mod program;
mod protocol;
mod serve;
mod settings;
mod thread;

pub(super) use child::ChildDriver;
pub(super) use driver::Driver;
pub(super) use host::{Factory, contest_factory, factory};
pub(super) use prober::{Prober, WORK_FOR_A_PROCESS};
pub use program::Program;
pub(super) use protocol::parse_position;
pub use serve::{Server, serve};
pub(super) use settings::Settings;
pub(super) use thread::ThreadDriver;
