//! Running calls on a solver, in this process or in a child.

mod child;
mod connection;
mod driver;
mod echo;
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
pub(super) use program::RUST_MEMORY_MIB;
pub(super) use protocol::parse_position;
pub(super) use serve::on_solver_stack;
pub use serve::{Server, serve};
pub(super) use settings::{Settings, TIME_LIMIT};
pub(super) use thread::ThreadDriver;
