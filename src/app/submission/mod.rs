//! Turning a student's files into a program that the checker can run.
//!
//! A submission is a folder or one file. It is only ever read: all else happens in a scratch copy.
//!
//! 1. `files` reads it, and `find` picks the solver from the files.
//! 2. `builder` gives the solver to the `Toolchain` of its language: `java`, `python`, `rust` or `cpp`.
//!    That builds it together with an *adapter*: our code, in that language, which serves the line
//!    protocol. Both the compiler and the solver run under `confinement`.
//! 3. `versions` decides which of the student's classes and drafts to check. `trial` checks one of
//!    them, and uses `proof` to rule out that a failure is the fault of the set-up.
//!
//! Work that cannot be marked fairly ends as an [`Unchecked`], which gives the reason.

mod builder;
mod choice;
mod compile;
mod confinement;
mod cpp;
mod environment;
mod files;
mod find;
mod java;
mod not_found;
mod parts;
mod proof;
mod python;
mod rust;
mod rust_type;
mod settings;
mod signature;
mod source;
mod tokens;
mod tool;
mod toolchain;
mod trial;
mod unchecked;
mod versions;

pub use builder::SubmissionBuilder;
pub use confinement::MEMORY_GAP;
#[cfg(target_os = "linux")]
pub use confinement::become_confined_if_asked;
#[cfg(windows)]
pub use confinement::end_children_with_us;
pub use find::holds_solver;
pub use settings::BuildSettings;
pub use tokens::is_identifier;
pub use unchecked::{Reason, Unchecked, our_failure, report_of};
