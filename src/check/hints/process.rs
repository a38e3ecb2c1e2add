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
/// Names that Python 3 no longer has, as its errors quote them.
const ONLY_IN_PYTHON_2: [&str; 5] = [
    "'xrange'",
    "'maxint'",
    "'has_key'",
    "'Queue'",
    "'iteritems'",
];

// C++ is built with checks that stop it at a missing `return` and at a bad index. Some compilers print
// one of these phrases then. Others only end the process with a trap, at a missing `return`.
const NO_RETURN: Cause = Cause::new("a function may end without a `return`.");
const TRAPS: [&str; 2] = ["SIGILL", "SIGTRAP"];
const RETURN_CHECK: &str = "without returning a value";
const BAD_INDEX: Cause = Cause::new("an index lies outside its `vector` or array.");
const INDEX_CHECKS: [&str; 3] = ["__n < this->size()", "out-of-bounds", "out of bounds"];

/// A failure after it was shrunk, and repeated in a fresh process.
pub struct Evidence {
    pub finding: Finding,
    /// What the solver printed in that run.
    pub log: String,
    /// It happened once, and not again.
    pub unconfirmed: bool,
}

/// The cause of a failure, if that is plain without any experiment.
pub fn cause(evidence: &Evidence, language: Language) -> Option<Cause> {
    let Finding {
        calls,
        error,
        fault,
        ..
    } = &evidence.finding;
    // The last solver's calls pass in a fresh process, or shrinking would have dropped the others.
    // A runaway is not shrunk, so it shows no such thing.
    let needs_an_earlier_solver = calls[1..].contains(&Call::New) && !fault.is_runaway();

    if *fault == Fault::BorrowedSearch {
        Some(BORROWED)
    } else if evidence.unconfirmed {
        Some(CHANCE)
    } else if needs_an_earlier_solver {
        Some(STATIC_STATE)
    } else if error.as_ref().is_some_and(|error| error.todo().is_some()) {
        Some(NOT_WRITTEN)
    } else {
        from_messages(evidence, language).or_else(|| from_fault(&evidence.finding, language))
    }
}

/// A cause that the solver's language has named, in its error or its output.
fn from_messages(evidence: &Evidence, language: Language) -> Option<Cause> {
    let error = evidence.finding.error.as_ref();
    let message = error.map_or("", |error| &error.message);
    let is_cpp = language == Language::Cpp;

    if has_any(message, &ONLY_IN_PYTHON_2) {
        Some(PYTHON_2)
    } else if is_cpp && (has_any(message, &TRAPS) || evidence.log.contains(RETURN_CHECK)) {
        Some(NO_RETURN)
    } else if is_cpp && has_any(&evidence.log, &INDEX_CHECKS) {
        Some(BAD_INDEX)
    } else {
        None
    }
}

/// A cause that follows from how the call ended.
fn from_fault(finding: &Finding, language: Language) -> Option<Cause> {
    let is_initializing = matches!(finding.calls.last(), Some(Call::Initialize { .. }));
    match (finding.fault, language) {
        (Fault::OutOfMemory, _) if is_initializing => Some(KEEPS_TOO_MUCH),
        // In any other language, it is our adapter that speaks the protocol.
        (Fault::NotListening, Language::Other) => Some(NOT_LISTENING),
        (Fault::BadAnswer, Language::Other) => Some(BAD_ANSWER),
        (Fault::Flood, _) => Some(PRINTING_LOOP),
        _ => None,
    }
}

fn has_any(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}
