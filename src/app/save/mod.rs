//! The one place that writes files: the user's, whole or not at all, and our own temporary ones.

mod clashes;
mod file;
mod interrupt;
mod scratch;
mod target;
pub mod unpack;

pub use clashes::check_files;
pub use file::{is_same_file, save, save_text};
pub use interrupt::{hold_off_interruption, temporary_folder};
pub use scratch::{Scratch, write_file};
