//! Writing the JSON that the library's HTML pages hold. Pages need no feature, so they cannot use
//! `serde_json`.

use std::fmt::Display;

use super::words::joined;

/// Text as a JSON string, with its quotes. It is also safe inside an HTML `<script>` element.
pub(crate) fn string(text: &str) -> String {
    let mut json = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => json.extend(['\\', c]),
            // JSON forbids control characters, and `</script>` would end the element.
            '\0'..='\u{1f}' | '<' => json += &format!("\\u{:04x}", u32::from(c)),
            _ => json.push(c),
        }
    }
    json + "\""
}

/// A JSON array. Each item must display as JSON: a whole number, a `bool`, or a result of this
/// module.
pub(crate) fn array(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", joined(items, ","))
}

/// A JSON object. Each value must be JSON already.
pub(crate) fn object(fields: &[(&str, String)]) -> String {
    let fields = fields
        .iter()
        .map(|(name, value)| format!("{}:{value}", string(name)));
    format!("{{{}}}", joined(fields, ","))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_reads_back_and_cannot_end_a_script() {
        let text = String::from_iter('\0'..='\u{2100}') + "</script><!-- 🧭";
        let json = object(&[(&text, array([string(&text), array([1, -2])]))]);

        assert!(!json.contains('<'));
        let read: serde_json::Value = serde_json::from_str(&json).unwrap();
        assert_eq!(read, serde_json::json!({ &text: [text, [1, -2]] }));
    }
}
