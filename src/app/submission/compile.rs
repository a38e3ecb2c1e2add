//! Running a compiler on a student's code, and deciding whose fault a failure is.
//!
//! Code "does not compile" only if an error names a line of it, or of the adapter that calls it. Any
//! other failure may be the machine's, and must not count against the student. This reads the errors of
//! `rustc`, GCC, Clang and our Python adapter. Those of Java come as data.

use std::time::Instant;

use super::tool::{self, MACHINE_TROUBLE, did_not_start, first_lines};
use super::unchecked::{Reason, Unchecked};
use crate::check::process::Launch;

/// The name of each file of ours that is compiled with a student's starts with this.
pub const ADAPTER: &str = "powermaze_adapter";

/// Runs a compiler. An error inside our adapter means that the solver lacks what the adapter calls,
/// so `needs`, which says what that is, is shown in its place.
pub fn compile(
    launch: &Launch,
    version: &str,
    needs: &str,
    deadline: Option<Instant>,
) -> Result<(), Unchecked> {
    let output = tool::run(launch, deadline).map_err(did_not_start)?;
    if output.succeeded() {
        return Ok(());
    }

    // A compiler that was killed has no exit code, and what it printed until then is no verdict.
    let has_exit_code = output.status.is_some_and(|status| status.code().is_some());
    if has_exit_code {
        if let Some(error) = error_in_code(&output.err, needs) {
            let why = format!("{error}\n(built with {version})");
            return Err(Reason::DoesNotCompile.because(why));
        }
    }
    Err(Reason::CompilerFailed.because(output.failure()))
}

/// The first error that points at the student's code, with the lines that explain it.
fn error_in_code(printed: &str, needs: &str) -> Option<String> {
    if MACHINE_TROUBLE.iter().any(|words| printed.contains(words)) {
        return None;
    }

    let lines: Vec<&str> = printed.lines().collect();
    let mut has_error_in_adapter = false;
    // Each error runs up to the line that starts the next one.
    for error in lines.chunk_by(|_, next| !starts_error(next)) {
        let Some(place) = place_of(error) else {
            continue;
        };
        if place.contains(ADAPTER) {
            has_error_in_adapter = true;
            continue;
        }

        let shown = use_of_template(&lines).into_iter();
        let shown = shown.chain(error.iter().copied());
        return Some(first_lines(shown.filter(|line| !line.contains(ADAPTER))));
    }

    if has_error_in_adapter {
        Some(format!("error: {needs}"))
    } else {
        None
    }
}

/// For an error inside a C++ template, the line that says where the student used the template. GCC
/// prints that before the error itself.
fn use_of_template<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let before_errors = lines.iter().take_while(|line| !starts_error(line));
    let uses = before_errors.filter(|line| line.ends_with("required from here"));
    uses.last().copied()
}

/// `rustc` starts an error with the word `error`. The other tools put the file and the line first.
fn starts_error(line: &str) -> bool {
    line.starts_with("error") || line.contains(" error: ")
}

/// The line with an error's file and line number. It is the first, or for rustc the second.
fn place_of<'a>(error: &[&'a str]) -> Option<&'a str> {
    if !starts_error(error[0]) {
        return None;
    }

    let mut first_two = error.iter().copied().take(2);
    first_two.find(|line| has_line_number(line))
}

/// Whether the line has a place such as `src/lib.rs:7:9`.
fn has_line_number(line: &str) -> bool {
    line.split(':')
        .skip(1)
        .any(|piece| piece.parse::<u32>().is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_error_that_points_at_the_code_is_the_students() {
        let ours = "error[E0599]: no method\n --> /x/powermaze_adapter.rs:3:1\n";
        let theirs = "error[E0308]: mismatched types\n --> src/lib.rs:7:9";
        for (printed, expected) in [
            (format!("{ours}{theirs}\nerror: aborting"), Some(theirs)),
            (format!("{ours}error: aborting"), Some("error: NEEDS")),
            (
                "a.cpp: In f:\na.cpp:2:5: error: no".into(),
                Some("a.cpp:2:5: error: no"),
            ),
            (
                "a.cpp:9:1: fatal error: writing: No space left on device".into(),
                None,
            ),
            ("error: linker `cc` not found".into(), None),
            (String::new(), None),
        ] {
            assert_eq!(
                error_in_code(&printed, "NEEDS").as_deref(),
                expected,
                "{printed}"
            );
        }
    }
}
