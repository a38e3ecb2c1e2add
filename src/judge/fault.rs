//! The ways in which a solver can fail, and the error of a call that got no answer.

use std::time::Duration;

use crate::error::MazeError;
use crate::named::named_enum;
use crate::text::excerpt;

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
    /// Whether the solver ran on until a limit on time, memory, stack or output stopped it. The
    /// smallest maze that does this depends on the machine and the build, and is slow to find.
    pub(crate) fn is_runaway(self) -> bool {
        self.is_costly() || self == Fault::StackOverflow
    }

    /// Whether the solver was stopped by the clock, which a stall of the machine can also cause.
    pub(crate) fn is_late(self) -> bool {
        matches!(self, Fault::Timeout | Fault::NotListening | Fault::Flood)
    }

    /// Whether each run that ends in this fault takes seconds, so that it should seldom be repeated.
    pub(crate) fn is_costly(self) -> bool {
        self.is_late() || self == Fault::OutOfMemory
    }

    /// The fault that a message from the runtime of Rust, Java, Python or C++ names.
    pub(crate) fn named_in(text: &str) -> Option<Fault> {
        let named = RUNTIME_PHRASES
            .iter()
            .find(|(phrase, _)| text.contains(phrase));
        named.map(|&(_, fault)| fault)
    }
}

/// What the runtimes print when a program runs out of stack or memory.
const RUNTIME_PHRASES: [(&str, Fault); 7] = [
    ("overflowed its stack", Fault::StackOverflow),
    ("StackOverflowError", Fault::StackOverflow),
    ("RecursionError", Fault::StackOverflow),
    ("memory allocation of", Fault::OutOfMemory),
    ("MemoryError", Fault::OutOfMemory),
    ("bad_alloc", Fault::OutOfMemory),
    ("out of memory", Fault::OutOfMemory),
];

/// The most characters of a solver's own message that are shown. It is a few lines of a terminal.
const LONGEST_QUOTE: usize = 300;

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

    /// An error whose message is the solver's own `text`, shortened and made safe to print.
    pub fn quoting(fault: Fault, text: &str) -> CallError {
        let quote = excerpt(text.trim(), LONGEST_QUOTE);
        match fault {
            // The text of a panic already starts with "panicked".
            Fault::Panic => CallError::new(fault, quote),
            _ => CallError::new(fault, format!("error: {quote}")),
        }
    }

    /// The error for a solver that called the search that is built into `Maze`.
    pub fn borrowed_search() -> CallError {
        CallError::quoting(Fault::BorrowedSearch, &MazeError::SearchRefused.to_string())
    }

    /// If the solver stopped at a `todo!()`, the message of that `todo!()`. Python's
    /// `NotImplementedError` counts as one.
    pub fn todo(&self) -> Option<&str> {
        let phrases = ["not yet implemented", "NotImplementedError"];
        let (_, rest) = phrases
            .iter()
            .find_map(|phrase| self.message.split_once(phrase))?;
        Some(rest.trim_start_matches([':', ' ']))
    }

    /// The error for a call that was not answered within `limit`.
    pub fn timeout(limit: Duration) -> CallError {
        CallError::new(
            Fault::Timeout,
            format!("no answer within {} s", limit.as_secs_f64()),
        )
    }
}
