//! Which file counts, when several declare the solver.
//!
//! Files below the solver's folder, or beside its `src/`, are taken for *drafts*: older versions that
//! the student kept. A wrong guess would give a student a wrong mark, so anything less clear is left
//! to a person.

use super::source::SourceFile;
use super::unchecked::{Reason, Unchecked};
use crate::text::joined;

/// More different solvers than this are a whole class, not one student's drafts.
const MOST_VERSIONS: usize = 20;

/// The file that counts, and the other versions of it.
pub struct Choice<'a> {
    pub file: &'a SourceFile,
    pub drafts: Vec<&'a SourceFile>,
}

/// Picks the candidate of which all the different ones are drafts, and adds a note that names them.
/// There must be at least one candidate.
pub fn choose<'a>(
    candidates: &[&'a SourceFile],
    notes: &mut Vec<String>,
) -> Result<Choice<'a>, Unchecked> {
    let mut versions = different_versions(candidates);
    let Some(index) = final_version(&versions) else {
        // A version that is alone is always final, so there are at least two.
        let first = versions[0].name();
        let second = versions[1].name();
        let why = format!("{first} and {second} differ; keep only one");
        return Err(Reason::SeveralSolvers.because(why));
    };

    let file = versions.remove(index);
    let drafts = versions;
    if !drafts.is_empty() {
        let names = joined(drafts.iter().map(|draft| draft.name()), " or ");
        notes.push(format!("checked {}, and not {names}", file.name()));
    }
    Ok(Choice { file, drafts })
}

/// The candidates without their exact copies. It stops as soon as there are too many.
fn different_versions<'a>(candidates: &[&'a SourceFile]) -> Vec<&'a SourceFile> {
    let mut versions: Vec<&SourceFile> = Vec::new();
    for &file in candidates {
        if versions.iter().all(|seen| seen.text != file.text) {
            versions.push(file);
        }
        if versions.len() > MOST_VERSIONS {
            break;
        }
    }
    versions
}

/// The index of the version that replaces all the others, if there is one.
fn final_version(versions: &[&SourceFile]) -> Option<usize> {
    if versions.len() > MOST_VERSIONS {
        return None;
    }

    versions.iter().position(|file| {
        versions
            .iter()
            .all(|other| other.path == file.path || replaces(file, other))
    })
}

/// Whether `other` is clearly a draft of `file`. Two files in one folder each look like a draft of the
/// other, so neither replaces the other.
fn replaces(file: &SourceFile, other: &SourceFile) -> bool {
    is_draft(other, file) && !is_draft(file, other)
}

/// Whether `draft` lies below the folder of `file`, or beside the `src` that holds `file`.
fn is_draft(draft: &SourceFile, file: &SourceFile) -> bool {
    if draft.path.starts_with(file.folder()) {
        return true;
    }

    let Some(src) = file.src_folder() else {
        return false;
    };
    let project = src.with_file_name("");
    draft.path.starts_with(project) && !draft.path.starts_with(src)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Language;

    /// Each file gets its own text, except those in a folder called `copy`.
    fn outcome(paths: &[&str]) -> String {
        let mut files = Vec::new();
        for &path in paths {
            let is_copy = path.starts_with("copy");
            let text = if is_copy { paths[0] } else { path };
            files.push(SourceFile::new(path, Language::Java, text));
        }

        let mut notes = Vec::new();
        match choose(&files.iter().collect::<Vec<_>>(), &mut notes) {
            Ok(_) => notes.concat(),
            Err(unchecked) => unchecked.reason.name().into(),
        }
    }

    #[test]
    fn a_draft_is_passed_over_with_a_note() {
        assert_eq!(outcome(&["X", "old/X"]), "checked X, and not old/X");
        assert_eq!(
            outcome(&["src/a/b/X", "old/X"]),
            "checked src/a/b/X, and not old/X"
        );
        assert_eq!(
            outcome(&["src/X", "src/old/X"]),
            "checked src/X, and not src/old/X"
        );
        assert_eq!(
            outcome(&["src/X", "lib/src/X"]),
            "checked src/X, and not lib/src/X"
        );
        assert_eq!(outcome(&["a/X", "copy/X"]), "");
    }

    #[test]
    fn anything_less_clear_is_refused() {
        for paths in [
            ["X", "X (1)"],
            ["a/X", "b/X"],
            ["old/X", "a/b/X"],
            ["X", "src/X"],
            ["src/a/X", "src/b/c/X"],
        ] {
            assert_eq!(outcome(&paths), "several-solvers", "{paths:?}");
        }
    }
}
