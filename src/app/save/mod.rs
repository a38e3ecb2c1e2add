//! The one place that writes files: the user's, whole or not at all, and our own temporary ones.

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
