//! The languages that solvers are written in.

use crate::named::named_enum;

named_enum! {
    /// The language in which a report writes calls and tests.
    pub enum Language ("language", pub(crate) ALL) {
        /// Rust, against this crate's traits.
        Rust = "rust",
        /// Java, against the assignment's interfaces.
        Java = "java",
        /// Any other language. Calls are written as requests of the line protocol.
        Other = "other",
        /// Python, against the starter's class.
        Python = "python",
        /// C++, for the contest problems.
        Cpp = "cpp",
    }
}
