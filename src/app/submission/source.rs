//! A source file, and the little that we need to know about its code without compiling it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::check::Language;
use crate::text::{joined, shown};

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// Its path within the submission.
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
    /// The classes, structs and so on that it declares, without nested ones.
    pub types: Vec<String>,
}

impl SourceFile {
    pub fn new(path: impl Into<PathBuf>, language: Language, text: &str) -> SourceFile {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let types = top_level_types(&tokens(&text, language));
        SourceFile {
            path: path.into(),
            language,
            text,
            types,
        }
    }

    /// Its path, safe to print.
    pub fn name(&self) -> String {
        shown(&self.path)
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// The nearest folder called `src` that it lies below.
    pub fn src_folder(&self) -> Option<&Path> {
        self.path.ancestors().find(|folder| folder.ends_with("src"))
    }

    /// Its words and symbols, without comments, strings and spaces.
    pub fn tokens(&self) -> Vec<&str> {
        tokens(&self.text, self.language)
    }

    /// Where one of its tokens starts. A token is a slice of the text, so its address says that.
    pub fn offset_of(&self, token: &str) -> usize {
        token.as_ptr().addr() - self.text.as_ptr().addr()
    }

    pub fn declares(&self, class: &str) -> bool {
        self.types.iter().any(|name| name == class)
    }

    /// Whether the code has this word, outside comments and strings.
    pub fn mentions(&self, word: &str) -> bool {
        self.text.contains(word) && self.tokens().contains(&word)
    }

    /// For each definition of a function, the names of the types and namespaces around it, joined by
    /// `::`. It is empty for a free function. Python has no braces, so its adapter looks for itself.
    pub fn owners_of(&self, function: &str) -> Vec<String> {
        let (tokens, mut owners) = (self.tokens(), Vec::new());
        let (mut around, mut named): (Vec<Option<&str>>, _) = (Vec::new(), None);
        for (at, pair) in tokens.windows(2).enumerate() {
            match pair[0] {
                "{" => around.push(named.take()),
                "}" => drop(around.pop()),
                ";" | "(" => named = None,
                "class" | "struct" | "namespace" | "impl" | "trait" | "mod" => {
                    named = Some(pair[1])
                }
                // As in `impl Trait for Type`.
                "for" if named.is_some() => named = Some(pair[1]),
                "int" | "Integer" | "long" | "auto" | "fn" | "def" if pair[1] == function => {
                    let has_body =
                        tokens[at..].iter().find(|token| ["{", ";"].contains(token)) != Some(&";");
                    if has_body || self.language != Language::Rust {
                        owners.push(joined(around.iter().flatten(), "::"));
                    }
                }
                _ => {}
            }
        }
        owners.dedup();
        owners
    }

    /// Takes these tokens, and all between them, out of a copy of the text. Every place stays where it was.
    pub fn blank(&self, text: &mut String, first: &str, last: &str) {
        let range = self.offset_of(first)..self.offset_of(last) + last.len();
        let spaces: String = text[range.clone()]
            .bytes()
            .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
            .collect();
        text.replace_range(range, &spaces);
    }

    /// The words that come straight after one of these tokens. After `.` they are the fields and
    /// methods that the code uses.
    pub fn words_after(&self, before: &[&str]) -> BTreeSet<&str> {
        let tokens = self.tokens();
        let pairs = tokens.windows(2).filter(|pair| before.contains(&pair[0]));
        pairs
            .map(|pair| pair[1])
            .filter(|word| is_identifier(word))
            .collect()
    }
}

pub fn is_identifier(name: &str) -> bool {
    !name.is_empty() && name.chars().all(is_letter)
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The last token of the declaration that these tokens start with.
pub fn end_of_declaration<'a>(tokens: &[&'a str]) -> Option<&'a str> {
    let mut depth = 0;
    tokens.iter().copied().find(|&token| {
        depth += i32::from(token == "{" || token == "(") - i32::from(token == "}" || token == ")");
        depth == 0 && (token == "}" || token == ";")
    })
}

fn top_level_types(tokens: &[&str]) -> Vec<String> {
    const KEYWORDS: [&str; 6] = ["class", "interface", "enum", "record", "struct", "impl"];
    let mut types = Vec::new();
    let mut depth = 0_usize;
    for pair in tokens.windows(2) {
        match pair[0] {
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            word if depth == 0 && KEYWORDS.contains(&word) && is_identifier(pair[1]) => {
                types.push(pair[1].to_owned());
            }
            _ => {}
        }
    }
    types
}

fn tokens(text: &str, language: Language) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let length = comment_or_string(rest, language).unwrap_or_else(|| {
            // In C++, a number may have quotes among its digits.
            let is_number = language == Language::Cpp && first.is_ascii_digit();
            let word = rest
                .find(|c| !(is_letter(c) || (is_number && c == '\'')))
                .unwrap_or(rest.len());
            let length = word.max(first.len_utf8());
            tokens.push(&rest[..length]);
            length
        });
        rest = rest[length..].trim_start();
    }
    tokens
}

/// The length of the comment or the string that the text starts with, if it starts with one.
fn comment_or_string(text: &str, language: Language) -> Option<usize> {
    let kinds: &[(&str, &str)] = match language {
        Language::Python => &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")],
        _ => &[("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\"")],
    };
    if let Some((start, end)) = kinds.iter().find(|(start, _)| text.starts_with(start)) {
        let inside = text[start.len()..].find(end);
        return Some(inside.map_or(text.len(), |inside| start.len() + inside + end.len()));
    }
    let quote = text.chars().next().filter(|&c| c == '"' || c == '\'')?;
    let is_character = text[1..].starts_with('\\') || text.chars().nth(2) == Some('\'');
    if language == Language::Rust && quote == '\'' && !is_character {
        return None; // A lifetime, such as 'a.
    }
    let mut escaped = false;
    let end = text[1..].find(|c| {
        let ends = c == '\n' || (c == quote && !escaped);
        escaped = c == '\\' && !escaped;
        ends
    });
    Some(end.map_or(text.len(), |end| end + 2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_at_the_top_level_declares_a_type() {
        for (language, text, types) in [
            (
                Language::Java,
                "/* class A */ // class B\npublic class\nC { class D {} }",
                "C",
            ),
            (
                Language::Java,
                r#"class A { char c = '}'; String s = "\"}\\"; } enum B {}"#,
                "A B",
            ),
            (
                Language::Python,
                "'''\nclass A\n'''\n# class B\nx = 1 // 2; s = '{'\nclass C:",
                "C",
            ),
            (
                Language::Rust,
                "fn f<'a>() { '{'; }\nimpl Solution {}",
                "Solution",
            ),
            (
                Language::Cpp,
                "#include <map>\nstruct 迷宫 { int é = 'é'; }; /* class B",
                "迷宫",
            ),
        ] {
            assert_eq!(
                SourceFile::new("x", language, text).types.join(" "),
                types,
                "{text}"
            );
        }
    }
}
