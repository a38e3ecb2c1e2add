//! What a file's name says about it, and finding a name that is free.

use std::ffi::OsStr;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::check::Language;

/// The folder of a Rust starter that holds the library. It is hidden, since the library solves the
/// assignment.
pub const LIBRARY_FOLDER: &str = ".powermaze/library";
/// Where the starters of earlier releases have it.
const VISIBLE_LIBRARY_FOLDER: &str = "powermaze-library";

/// The extensions of files that hold other files.
const ARCHIVES: [&str; 9] = ["zip", "tar", "gz", "tgz", "xz", "bz2", "zst", "7z", "rar"];
/// The extensions of lists, notes and settings.
const PAPERWORK: [&str; 12] = [
    "csv", "tsv", "xlsx", "html", "json", "xml", "yml", "yaml", "md", "log", "ini", "db",
];

/// Text in the one form in which names are compared, Unicode's NFC. The same name can be spelled
/// in two ways: macOS unpacks a zip so that `é` becomes an `e` followed by an accent.
pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// Whether a name starts with a dot, or is that of the folder that macOS adds to a zip.
pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

/// Whether this is something that tools leave in a student's folder, and so not the student's work.
pub fn is_clutter(name: &OsStr) -> bool {
    is_hidden(name) || name == "target" || name == VISIBLE_LIBRARY_FOLDER
}

/// Whether the name ends in one of these, in upper or lower case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let found = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|known| found.eq_ignore_ascii_case(known))
}

/// The language of a source file, if it is one that we build.
pub fn language_of(path: &Path) -> Option<Language> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    // Editors and browsers sometimes save `solver.py` as `solver.py.txt`.
    let name = name.strip_suffix(".txt").unwrap_or(&name);

    let (_, extension) = name.rsplit_once('.')?;
    match extension {
        "java" => Some(Language::Java),
        "py" => Some(Language::Python),
        "rs" => Some(Language::Rust),
        "cpp" | "cc" | "cxx" => Some(Language::Cpp),
        _ => None,
    }
}

/// Whether the file's name says that it is code in one of our languages.
pub fn is_source_file(path: &Path) -> bool {
    language_of(path).is_some()
}

/// Whether the file's name says that it is a zip, the only kind of archive that we open.
pub fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"])
}

/// Whether the file's name says that it holds other files.
pub fn is_archive(path: &Path) -> bool {
    has_extension(path, &ARCHIVES)
}

/// Whether the file's name says that it is a list or a note, such as platforms and instructors leave
/// among submissions.
pub fn is_paperwork(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default();
    has_extension(path, &PAPERWORK) || stem.eq_ignore_ascii_case("readme")
}

/// The first of `name`, `name (2)`, `name (3)` and so on that is free. `claim` tries to take a name,
/// and says whether it could.
pub fn unique_name(name: &str, mut claim: impl FnMut(&str) -> bool) -> String {
    let mut candidate = name.to_owned();
    let mut number = 1;
    while !claim(&candidate) {
        number += 1;
        candidate = format!("{name} ({number})");
    }
    candidate
}

impl Language {
    /// The usual extension of its source files.
    pub(in crate::app) fn extension(self) -> &'static str {
        match self {
            Language::Rust => "rs",
            Language::Python => "py",
            _ => self.name(),
        }
    }
}
