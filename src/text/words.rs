//! Wording that messages share: outside text made safe, lists and counts.

/// Text from outside, made safe for one line of a terminal: control characters, and those that
/// hide or reorder text, are spelt out.
pub(crate) fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let hides = matches!(
            c,
            '\u{200b}'..='\u{200f}'
                | '\u{2028}'..='\u{202e}'
                | '\u{2060}'..='\u{2069}'
                | '\u{feff}'
                | '\u{fffe}'
                | '\u{ffff}'
        );
        if c.is_control() || hides {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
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

/// "1 wall", "2 walls".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A path that is safe to print.
pub(crate) fn shown(path: &std::path::Path) -> String {
    visible(&path.to_string_lossy())
}
