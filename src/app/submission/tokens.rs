//! Splitting source code into *tokens*: its words and symbols, without comments, strings and spaces.
//!
//! One rough rule serves all four languages. That is enough to find a declaration, and it also works
//! on code that does not compile. Each symbol is a token by itself, so `::` is two tokens.

use crate::check::Language;

/// The tokens of the text, in order. Each is a slice of the text.
pub fn tokens(text: &str, language: Language) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();

    while let Some(first) = rest.chars().next() {
        let skipped = comment_length(rest, language).or_else(|| string_length(rest, language));
        if let Some(length) = skipped {
            rest = rest[length..].trim_start();
            continue;
        }

        // In C++, a number may have quotes among its digits, as in 1'000.
        let allows_quotes = language == Language::Cpp && first.is_ascii_digit();
        let word_length = rest
            .find(|c| !(is_word_character(c) || (allows_quotes && c == '\'')))
            .unwrap_or(rest.len());

        // If no word starts here, the token is one symbol.
        let (token, after) = rest.split_at(word_length.max(first.len_utf8()));
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

/// Whether the text is one word, and so could be the name of a class or a method.
pub fn is_identifier(name: &str) -> bool {
    !name.is_empty() && name.chars().all(is_word_character)
}

/// The last token of the declaration that these tokens start with: its closing `}`, or its `;`.
pub fn end_of_declaration<'a>(tokens: &[&'a str]) -> Option<&'a str> {
    let mut depth = 0;
    for &token in tokens {
        match token {
            "{" | "(" => depth += 1,
            "}" | ")" => depth -= 1,
            _ => {}
        }
        if depth == 0 && (token == "}" || token == ";") {
            return Some(token);
        }
    }
    None
}

/// Java allows `$` in a name.
fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The length of the comment that the text starts with, if it starts with one. A string in triple
/// quotes counts as a comment, since it also runs up to a fixed mark.
fn comment_length(text: &str, language: Language) -> Option<usize> {
    let marks: &[(&str, &str)] = match language {
        Language::Python => &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")],
        _ => &[("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\"")],
    };
    let (opening, closing) = marks.iter().find(|(mark, _)| text.starts_with(mark))?;

    match text[opening.len()..].find(closing) {
        Some(inside) => Some(opening.len() + inside + closing.len()),
        None => Some(text.len()),
    }
}

/// The length of the string or the character in quotes that the text starts with, if it starts with
/// one. One that is not closed ends with its line, so that it cannot hide the rest of the file.
fn string_length(text: &str, language: Language) -> Option<usize> {
    let quote = text.chars().next().filter(|&c| c == '"' || c == '\'')?;
    let is_character = text[1..].starts_with('\\') || text.chars().nth(2) == Some('\'');
    if language == Language::Rust && quote == '\'' && !is_character {
        return None; // A lifetime, such as 'a.
    }

    let mut is_escaped = false;
    for (at, c) in text.char_indices().skip(1) {
        if c == '\n' || (c == quote && !is_escaped) {
            return Some(at + 1);
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    Some(text.len())
}
