//! Wording that messages share: outside text made safe, lists and counts.

/// Makes text from outside, such as a file's name or a solver's output, safe for one line of a
/// terminal. Control characters, and those that hide or reorder text, are written as escapes.
pub(crate) fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || hides_text(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Whether a character is invisible, or changes how the text around it is laid out.
fn hides_text(c: char) -> bool {
    matches!(
        c,
        '\u{200b}'..='\u{200f}' // Zero-width characters, and marks of direction.
            | '\u{2028}'..='\u{202e}' // Line and paragraph separators, and changes of direction.
            | '\u{2060}'..='\u{2069}' // Invisible operators, and more changes of direction.
            | '\u{feff}' // The byte order mark.
            | '\u{fffe}'..='\u{ffff}' // Not characters at all, and forbidden in XML.
    )
}

/// The first `most` characters of some text from outside, made [`visible`].
pub(crate) fn excerpt(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => visible(&text[..cut]) + "...",
        None => visible(text),
    }
}

/// Text from outside as the content or attribute of an HTML, SVG or XML element.
pub(crate) fn markup(text: &str) -> String {
    // `&` must be replaced first, since the other replacements contain it.
    joined(text.split('\n').map(visible), "\n")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// The items as text, with `separator` between them.
pub(crate) fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    let texts: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(separator)
}

/// A number with its noun: "1 wall", "2 walls".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A file's path, made safe to print.
pub(crate) fn shown(path: &std::path::Path) -> String {
    visible(&path.to_string_lossy())
}
