//! Turning a student's files into a program that the checker can run.
//!
//! `find` picks the solver from the files. The `Toolchain` of its language builds it together with
//! an *adapter*: our code, in that language, which serves the line protocol. `builder` joins these
//! steps, and proves with a correct solver that a failure is not the fault of the set-up.

mod builder;
mod choice;
mod confinement;
mod cpp;
mod files;
mod find;
mod java;
mod parts;
mod python;
mod rust;
mod rust_type;
mod settings;
mod signature;
mod source;
mod tool;
mod toolchain;
mod unchecked;

pub use builder::SubmissionBuilder;
pub use confinement::MEMORY_GAP;
#[cfg(target_os = "linux")]
pub use confinement::become_confined_if_asked;
#[cfg(windows)]
pub use confinement::end_children_with_us;
pub use find::holds_solver;
pub use settings::BuildSettings;
pub use source::is_identifier;
pub use unchecked::{Reason, Unchecked, our_failure, report_of};
