//! From bytes to text with plain line ends.

use std::borrow::Cow;

/// Decodes UTF-8 or UTF-16. A byte that is neither becomes U+FFFD, which no maze accepts but a
/// title may hold.
pub(crate) fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    // With no byte-order mark, the zero half of an ASCII character gives UTF-16 away.
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes),
    };
    let units = bytes
        .chunks(2)
        .map(|pair| pair.try_into().map_or(0xFFFD, unit));
    char::decode_utf16(units)
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

/// Makes every line end an LF, and undoes what editors and web pages do to spaces and quotes.
pub(super) fn plain_text(text: &str) -> Cow<'_, str> {
    // DOS ends a file with Ctrl-Z.
    let text = text.strip_suffix('\u{1a}').unwrap_or(text);
    if text.is_ascii() && !text.contains('\r') {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    for (index, c) in text.char_indices() {
        match c {
            // CR CR LF is what CRLF becomes when it is written in text mode on Windows.
            '\r' if matches!(
                text.as_bytes()[index + 1..],
                [b'\n', ..] | [b'\r', b'\n', ..]
            ) => {}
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
