//! A source file, and the little that we need to know about its code without compiling it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::tokens::{is_identifier, tokens};
use crate::check::Language;
use crate::text::{joined, shown};

/// One file of source code, in a language that we build.
#[derive(Clone, Debug)]
pub struct SourceFile {
    /// Its path within the submission.
    pub path: PathBuf,
    pub language: Language,
    /// Its code, in which every line ends with `\n`.
    pub text: String,
    /// The classes, structs and so on that it declares, without nested ones.
    pub types: Vec<String>,
}

impl SourceFile {
    /// Takes text with any line endings, and finds the types that it declares.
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

    /// The folder that it is in, within the submission.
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

    /// Whether it has a type of this name, outside any other type.
    pub fn declares(&self, class: &str) -> bool {
        self.types.iter().any(|name| name == class)
    }

    /// Whether the code has this word, outside comments and strings.
    pub fn mentions(&self, word: &str) -> bool {
        // The first test is much cheaper, and rules out most files.
        self.text.contains(word) && self.tokens().contains(&word)
    }

    /// Whether the code has these tokens, one straight after the other.
    pub fn has_sequence(&self, sequence: &[&str]) -> bool {
        let tokens = self.tokens();
        tokens.windows(sequence.len()).any(|run| run == sequence)
    }

    /// For each definition of a function, the names of the types and namespaces around it, joined by
    /// `::`. That is an empty string for a free function. It goes by braces, so it is not for Python.
    pub fn owners_of(&self, function: &str) -> Vec<String> {
        let tokens = self.tokens();
        let mut owners = Vec::new();
        // One entry for each `{` that is open, with its name if it belongs to a type or a namespace.
        let mut open_blocks: Vec<Option<&str>> = Vec::new();
        let mut name_of_next_block = None;

        for (at, pair) in tokens.windows(2).enumerate() {
            let next = pair[1];
            match pair[0] {
                "{" => open_blocks.push(name_of_next_block.take()),
                "}" => {
                    open_blocks.pop();
                }
                // The keyword opened no block after all, as in `class A;`.
                ";" | "(" => name_of_next_block = None,
                "class" | "struct" | "namespace" | "impl" | "trait" | "mod" => {
                    name_of_next_block = Some(next);
                }
                // As in `impl Trait for Type`.
                "for" if name_of_next_block.is_some() => name_of_next_block = Some(next),
                "int" | "Integer" | "long" | "auto" | "fn" | "def" if next == function => {
                    // C++ may give a method's body after its class. In Rust, only a trait has none.
                    let is_definition = has_body(&tokens[at..]) || self.language != Language::Rust;
                    if is_definition {
                        owners.push(joined(open_blocks.iter().flatten(), "::"));
                    }
                }
                _ => {}
            }
        }

        // Overloads of the function have the same owner.
        owners.dedup();
        owners
    }

    /// In `copy`, which is a copy of the text, turns all from the token `first` to the token `last`
    /// into spaces. The rest of the code keeps its offsets and its line numbers.
    pub fn blank(&self, copy: &mut String, first: &str, last: &str) {
        let range = self.offset_of(first)..self.offset_of(last) + last.len();
        let spaces: String = copy[range.clone()]
            .bytes()
            .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
            .collect();
        copy.replace_range(range, &spaces);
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

/// The last name of a path: `Solution`, for `Outer::Solution`.
pub fn last_name(path: &str) -> &str {
    path.rsplit("::").next().unwrap_or(path)
}

/// Whether the function that these tokens start with has a body, and does not end with `;`.
fn has_body(tokens: &[&str]) -> bool {
    tokens.iter().find(|token| ["{", ";"].contains(token)) != Some(&";")
}

/// The names of the types that are declared outside all braces.
fn top_level_types(tokens: &[&str]) -> Vec<String> {
    // A Rust solution to a contest has only `impl Solution`, since the judge declares the struct.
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
