//! From bytes to text, for mazes, masks and records.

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
