//! Keeping a solver or a compiler to its own folder.
//!
//! On Linux, Landlock limits the files that it can use, and a seccomp filter limits its system calls.
//! What neither can limit is measured while it runs. Other systems only measure its folder.

#[cfg(target_os = "linux")]
mod enter;
#[cfg(target_os = "linux")]
mod filter;
mod gaps;
mod installed;
#[cfg(target_os = "linux")]
mod paths;
mod rules;
mod usage;

#[cfg(target_os = "linux")]
pub use enter::become_confined_if_asked;
#[cfg(windows)]
pub use gaps::end_children_with_us;
pub use gaps::{MEMORY_GAP, gap};
pub use installed::installed_under;
pub use rules::{Confinement, Role};
pub use usage::{LARGEST_FILE_MIB, is_refusal};
