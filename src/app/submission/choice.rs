//! Which file counts, when several declare the solver.

use super::source::SourceFile;
use super::unchecked::{Reason, Unchecked};
use crate::text::joined;

/// More different solvers than this are a whole class, not one student's drafts.
const MOST_VERSIONS: usize = 20;

/// The candidate of which all the different ones are drafts, and those drafts. A wrong guess would
/// give a student a wrong mark, so anything less clear is left to a person. There must be at least
/// one candidate.
pub fn choose<'a>(
    candidates: &[&'a SourceFile],
    notes: &mut Vec<String>,
) -> Result<(&'a SourceFile, Vec<&'a SourceFile>), Unchecked> {
    let mut versions = different_versions(candidates);
    let Some(place) = final_version(&versions) else {
        let (first, second) = (versions[0].name(), versions[1].name());
        return Err(
            Reason::SeveralSolvers.because(format!("{first} and {second} differ; keep only one"))
        );
    };
    let file = versions.remove(place);
    let drafts = versions;
    if !drafts.is_empty() {
        let names = joined(drafts.iter().map(|draft| draft.name()), " or ");
        notes.push(format!("checked {}, and not {names}", file.name()));
    }
    Ok((file, drafts))
}

/// The first file with each text. It stops as soon as there are too many.
fn different_versions<'a>(candidates: &[&'a SourceFile]) -> Vec<&'a SourceFile> {
    let mut versions: Vec<&SourceFile> = Vec::new();
    for &file in candidates {
        if versions.len() <= MOST_VERSIONS && versions.iter().all(|seen| seen.text != file.text) {
            versions.push(file);
        }
    }
    versions
}

/// The place of the version that replaces all the others.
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

/// Two files in one folder are each a draft of the other, so neither replaces the other.
fn replaces(file: &SourceFile, other: &SourceFile) -> bool {
    is_draft(other, file) && !is_draft(file, other)
}

/// Whether `draft` lies below the folder of `file`, or beside the `src` that holds `file`.
fn is_draft(draft: &SourceFile, file: &SourceFile) -> bool {
    if draft.path.starts_with(file.folder()) {
        return true;
    }
    match file.src_folder() {
        Some(src) => draft.path.starts_with(src.with_file_name("")) && !draft.path.starts_with(src),
        None => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Language;

    /// Each file gets its own text, except those in a folder called `copy`.
    fn outcome(paths: &[&str]) -> String {
        let file = |&path: &&str| {
            let text = if path.starts_with("copy") {
                paths[0]
            } else {
                path
            };
            SourceFile::new(path, Language::Java, text)
        };
        let files: Vec<SourceFile> = paths.iter().map(file).collect();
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
