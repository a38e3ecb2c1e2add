//! The kinds of failure.

use std::time::Duration;

use crate::error::MazeError;
use crate::text::excerpt;
use crate::text::named_enum;

named_enum! {
    /// How a solver failed.
    pub enum Fault ("fault", pub(crate) ALL) {
        /// It gave the wrong length, or was wrong about whether there is a path.
        WrongLength = "wrong-length",
        /// Its flags are not one shortest path.
        WrongFlags = "wrong-flags",
        /// It gave the wrong number of rooms.
        WrongCount = "wrong-count",
        /// It returned an error, or threw an exception.
        Error = "error",
        /// It panicked.
        Panic = "panic",
        /// It called the search that is built into `Maze`.
        BorrowedSearch = "borrowed-search",
        /// It ran out of stack.
        StackOverflow = "stack-overflow",
        /// It passed the memory limit.
        OutOfMemory = "out-of-memory",
        /// It passed the time limit.
        Timeout = "timeout",
        /// The program never answered its first request.
        NotListening = "not-listening",
        /// The program ended before its input did.
        Exited = "exited",
        /// The program printed without end.
        Flood = "flood",
        /// The program's answer is not in the protocol.
        BadAnswer = "bad-answer",
    }
}

impl Fault {
    /// Whether the solver was stopped at some limit. Where that happens depends on the machine and
    /// the build, and finding out is slow.
    pub(super) fn is_runaway(self) -> bool {
        self.is_costly() || self == Fault::StackOverflow
    }

    /// Whether the solver was stopped by the clock, which a stall of the machine can also cause.
    pub(super) fn is_late(self) -> bool {
        matches!(self, Fault::Timeout | Fault::NotListening | Fault::Flood)
    }

    /// Whether it takes seconds to see this fault each time.
    pub(super) fn is_costly(self) -> bool {
        self.is_late() || self == Fault::OutOfMemory
    }

    /// The fault that an error message of Rust, Java, Python or C++ names.
    pub(super) fn named_in(text: &str) -> Option<Fault> {
        let has = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
        if has(&[
            "overflowed its stack",
            "StackOverflowError",
            "RecursionError",
        ]) {
            Some(Fault::StackOverflow)
        } else if has(&[
            "memory allocation of",
            "MemoryError",
            "bad_alloc",
            "out of memory",
        ]) {
            Some(Fault::OutOfMemory)
        } else {
            has(&["SearchRefused", &MazeError::SearchRefused.to_string()])
                .then_some(Fault::BorrowedSearch)
        }
    }
}

/// A call that got no proper answer.
#[derive(Clone, Debug)]
pub(crate) struct CallError {
    pub fault: Fault,
    /// What happened, in a few words that are safe to print.
    pub message: String,
}

impl CallError {
    pub fn new(fault: Fault, message: impl Into<String>) -> CallError {
        CallError {
            fault,
            message: message.into(),
        }
    }

    /// An error in the solver's own words.
    pub fn reported(text: &str) -> CallError {
        let what = excerpt(text.trim(), 300);
        match Fault::named_in(text) {
            None if text.starts_with("panicked") => CallError::new(Fault::Panic, what),
            fault => CallError::new(fault.unwrap_or(Fault::Error), format!("error: {what}")),
        }
    }

    pub fn timeout(limit: Duration) -> CallError {
        CallError::new(
            Fault::Timeout,
            format!("no answer within {} s", limit.as_secs_f64()),
        )
    }
}
