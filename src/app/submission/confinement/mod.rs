//! Keeping a solver or a compiler to its own folder.
//!
//! On Linux, Landlock limits the files that it can use, and a seccomp filter limits its system calls.
//! What neither can limit is measured while it runs. Other systems only measure its folder.
//!
//! 1. `rules` wraps a launch, so that it starts a copy of this command with the rules as arguments.
//! 2. In that copy, `enter` allows the files that `paths` lists, applies the `filter`, and then becomes
//!    the program.
//! 3. While the program runs, `usage` measures it.
//!
//! None of this needs privileges. Where the system lacks a part, `gaps` has the sentence that the user
//! sees once, and the command goes on. `docs/submissions.md` lists what a solver can and cannot do.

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
