//! The parts of the line protocol that every problem shares. `docs/protocol.md` describes it.

use crate::check::call::{Answer, Call};
use crate::check::fault::{CallError, Fault};
use crate::text::excerpt;

/// The variable that tells a program about [`MARK`].
pub const MARK_VARIABLE: &str = "POWERMAZE_MARK";
/// A program may print this on a line, and then start its answers with it in place of `@`. After
/// that, a solver's debug line that starts with `@ ` is only a part of the log.
pub const MARK: &str = "@powermaze";

/// Reads what follows the `@ ` in the answer to a call.
pub fn read_answer(call: &Call, bytes: &[u8]) -> Result<Answer, CallError> {
    let text = String::from_utf8_lossy(bytes);
    let text = text.trim();
    let answer = match text.split_whitespace().next() {
        Some("error") => return Err(CallError::reported(&text["error".len()..])),
        // The other words are the extras that the program offers.
        Some("ok") if *call == Call::New => call.read_answer("ok"),
        _ => call.read_answer(text),
    };
    answer.ok_or_else(|| {
        let problem = if std::str::from_utf8(bytes).is_ok() {
            "not in the protocol"
        } else {
            "not UTF-8"
        };
        CallError::new(
            Fault::BadAnswer,
            format!("`@ {}`, which is {problem}", excerpt(text, 60)),
        )
    })
}

/// The extra requests that a program offers in its answer to `new`.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub looks: bool,
    pub reset: bool,
}

impl Extras {
    pub fn offered_in(answer: &[u8]) -> Extras {
        let has = |extra: &[u8]| {
            answer
                .split(u8::is_ascii_whitespace)
                .any(|word| word == extra)
        };
        let is_ok = answer.trim_ascii_start().starts_with(b"ok");
        Extras {
            looks: is_ok && has(b"looks"),
            reset: is_ok && has(b"reset"),
        }
    }
}
