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
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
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
            '\r' if matches!(text.as_bytes()[index + 1..], [b'\n', ..] | [b'\r', b'\n', ..]) => {}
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

/// What a file is, if it starts like one that people mistake for a maze file.
pub(super) fn foreign_kind(bytes: &[u8]) -> Option<&'static str> {
    const KINDS: [(&[u8], &str); 9] = [
        (b"\x89PNG", "a PNG picture"),
        (b"\xFF\xD8\xFF", "a JPEG picture"),
        (b"GIF8", "a GIF picture"),
        (b"<svg", "an SVG picture"),
        (b"<!doctype html", "a web page"),
        (b"%PDF-", "a PDF document"),
        (b"{\\rtf", "a rich text document"),
        (b"PK\x03\x04", "a zip archive or an office document"),
        (b"\x1F\x8B", "a compressed file"),
    ];
    let starts_with =
        |mark: &[u8]| bytes.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark));
    KINDS.into_iter().find(|(mark, _)| starts_with(mark)).map(|(_, kind)| kind)
}
