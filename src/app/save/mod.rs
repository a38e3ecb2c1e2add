//! The one place that writes files: the user's, whole or not at all, and our own temporary ones.

mod clashes;
mod draft;
mod file;
mod interrupt;
mod scratch;
mod target;
pub mod unpack;

pub use clashes::check_files;
pub use draft::Draft;
pub use file::{is_same_file, save, save_bytes, save_text};
pub use interrupt::hold_off_interruption;
pub use scratch::{Scratch, make_folder, write_file};
