//! The one place that writes files: the user's, whole or not at all, and our own temporary ones.
//!
//! A command saves its results in three steps:
//!
//! 1. Before any work, `endings` and `clashes` refuse a name that could not or should not be written.
//! 2. A `batch` writes each file as a `draft`, in a hidden folder beside its destination. Some
//!    outputs, such as a pipe, cannot wait like that, and `target` finds out which.
//! 3. When every file is complete, the batch renames the drafts to their real names.
//!
//! Work that the user never sees, such as a build, goes in a `scratch` folder, and `unpack` copies a
//! student's files there. `interrupt` removes drafts and scratch folders on Ctrl-C.

mod batch;
mod clashes;
mod draft;
mod endings;
mod interrupt;
mod scratch;
mod target;
pub mod unpack;

pub use batch::{Batch, save_bytes, save_text};
pub use clashes::{SAME_OUTPUT, check_files, is_same_file};
pub use draft::Draft;
pub use endings::{check_ending, kind_of};
pub use interrupt::hold_off_interruption;
pub use scratch::{Scratch, make_folder, write_file};
pub use target::final_path;
