//! Causes that a failure shows by itself, in how the solver's process ended or what it said.

use super::history::STATIC_STATE;
use super::runaway::KEEPS_TOO_MUCH;
use crate::check::report::{Cause, Language};
use crate::judge::{Call, Fault, Finding};

const BORROWED: Cause = Cause::new(
    "the solver calls the search that is built into `Maze`. The checker turns that off, since \
     writing the search is the assignment.",
);
const CHANCE: Cause = Cause::new(
    "this did not happen again in a fresh process. The solver may depend on chance, on timing, or \
     on something that it keeps in a file.",
);
const NOT_LISTENING: Cause = Cause::new(
    "the program may not be reading its input, or not flushing its output. Each request needs one \
     line that starts with `@ `.",
);
const BAD_ANSWER: Cause = Cause::new(
    "an answer may be missing, extra or misspelt. Each request gets one of `@ ok`, `@ LENGTH R,C \
     R,C ...`, `@ none`, `@ NUMBER` and `@ error TEXT`.",
);
const PRINTING_LOOP: Cause = Cause::new("something may be printing inside a loop that never ends.");
const NOT_WRITTEN: Cause = Cause::new("this part is not written yet.");

const PYTHON_2: Cause = Cause::new("this is Python 2, but it is run with Python 3.");
const ONLY_IN_PYTHON_2: [&str; 5] = [
    "'xrange'",
    "'maxint'",
    "'has_key'",
    "'Queue'",
    "'iteritems'",
];

// C++ is built to stop on these two. Where it cannot say why, it traps on the first.
const NO_RETURN: Cause = Cause::new("a function may end without a `return`.");
const TRAPS: [&str; 2] = ["SIGILL", "SIGTRAP"];
const RETURN_CHECK: &str = "without returning a value";
const BAD_INDEX: Cause = Cause::new("an index lies outside its `vector` or array.");
const INDEX_CHECKS: [&str; 3] = ["__n < this->size()", "out-of-bounds", "out of bounds"];

/// A failure after it was shrunk, and repeated in a fresh process.
pub struct Evidence {
    pub finding: Finding,
    pub log: String,
    /// It happened once, and not again.
    pub unconfirmed: bool,
}

pub fn cause(evidence: &Evidence, language: Language) -> Option<Cause> {
    let Finding {
        calls,
        error,
        fault,
        ..
    } = &evidence.finding;
    let message = error.as_ref().map_or("", |error| &error.message);

    Some(match (fault, language) {
        (Fault::BorrowedSearch, _) => BORROWED,
        _ if evidence.unconfirmed => CHANCE,
        // The same calls pass in a fresh process, or they would have been shrunk to one solver.
        _ if calls[1..].contains(&Call::New) && !fault.is_runaway() => STATIC_STATE,
        _ if error.as_ref().is_some_and(|error| error.todo().is_some()) => NOT_WRITTEN,
        _ if has_any(message, &ONLY_IN_PYTHON_2) => PYTHON_2,
        (_, Language::Cpp) if has_any(message, &TRAPS) => NO_RETURN,
        (_, Language::Cpp) if evidence.log.contains(RETURN_CHECK) => NO_RETURN,
        (_, Language::Cpp) if has_any(&evidence.log, &INDEX_CHECKS) => BAD_INDEX,
        (Fault::OutOfMemory, _) if matches!(calls.last()?, Call::Initialize { .. }) => {
            KEEPS_TOO_MUCH
        }
        // In any other language, it is our adapter that speaks the protocol.
        (Fault::NotListening, Language::Other) => NOT_LISTENING,
        (Fault::BadAnswer, Language::Other) => BAD_ANSWER,
        (Fault::Flood, _) => PRINTING_LOOP,
        _ => return None,
    })
}

fn has_any(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}
