//! Text with plain line ends, spaces and quotes.

use std::borrow::Cow;

/// Makes every line end an LF, and undoes what editors and web pages do to spaces and quotes.
pub(crate) fn plain_text(text: &str) -> Cow<'_, str> {
    // DOS ends a file with Ctrl-Z.
    let text = text.strip_suffix('\u{1a}').unwrap_or(text);
    if text.is_ascii() && !text.contains('\r') {
        return Cow::Borrowed(text);
    }

    let mut plain = String::with_capacity(text.len());
    for (index, c) in text.char_indices() {
        match c {
            // CR CR LF is what CRLF becomes when it is written in text mode on Windows.
            '\r' if text[index..].starts_with("\r\n") || text[index..].starts_with("\r\r\n") => {}
            '\r' => plain.push('\n'),
            '\u{feff}' | '\u{200b}' => {}
            '\u{a0}' | '\u{202f}' => plain.push(' '),
            '“' | '”' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            _ => plain.push(c),
        }
    }
    Cow::Owned(plain)
}
