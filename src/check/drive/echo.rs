//! Showing what a solver prints, as it prints it.

use std::io::{self, Write};

use crate::text::visible;

/// Writes a piece of output to one of our own streams. Only its tabs and its newline are let through as
/// control characters.
pub fn echo(piece: &[u8], mut out: impl Write) {
    let text = String::from_utf8_lossy(piece);
    let line = text.trim_end_matches(['\r', '\n']);
    let fields: Vec<String> = line.split('\t').map(visible).collect();
    let ending = if text.ends_with('\n') { "\n" } else { "" };
    // A reader that has seen enough, such as `head`, is no error.
    let _: io::Result<()> = out
        .write_all((fields.join("\t") + ending).as_bytes())
        .and_then(|()| out.flush());
}
