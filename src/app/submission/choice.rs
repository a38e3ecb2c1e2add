//! Which file counts, when several declare the solver.

use std::path::Path;

use super::source::SourceFile;
use super::unchecked::{Reason, Unchecked};

/// More different solvers than this are a whole class, not one student's drafts.
const MOST_VERSIONS: usize = 20;

/// The candidate of which all the different ones are drafts, and those drafts. A wrong guess would
/// give a student a wrong mark, so anything less clear is left to a person. There must be at least
/// one candidate.
pub fn choose<'a>(
    candidates: &[&'a SourceFile],
    notes: &mut Vec<String>,
) -> Result<(&'a SourceFile, Vec<&'a SourceFile>), Unchecked> {
    let mut versions: Vec<&SourceFile> = Vec::new();
    for &file in candidates {
        if versions.len() <= MOST_VERSIONS && versions.iter().all(|seen| seen.text != file.text) {
            versions.push(file);
        }
    }
    let others = |file: &'a SourceFile| versions.iter().filter(|other| other.path != file.path);
    let is_final = |&&file: &&&'a SourceFile| {
        others(file).all(|other| is_draft(other, file) && !is_draft(file, other))
    };
    let Some(&file) = versions
        .iter()
        .find(is_final)
        .filter(|_| versions.len() <= MOST_VERSIONS)
    else {
        let (first, second) = (versions[0].name(), versions[1].name());
        let why = format!("{first} and {second} differ; keep only one");
        return Err(Reason::SeveralSolvers.because(why));
    };
    let drafts: Vec<String> = others(file).map(|draft| draft.name()).collect();
    if !drafts.is_empty() {
        notes.push(format!(
            "checked {}, and not {}",
            file.name(),
            drafts.join(" or ")
        ));
    }
    Ok((file, others(file).copied().collect()))
}

/// Whether `draft` lies below the folder of `file`, or beside the `src` that holds `file`.
fn is_draft(draft: &SourceFile, file: &SourceFile) -> bool {
    let is_in = |folder: Option<&Path>| folder.is_some_and(|folder| draft.path.starts_with(folder));
    let src = file.path.ancestors().find(|folder| folder.ends_with("src"));
    is_in(Some(file.folder())) || (is_in(src.and_then(Path::parent)) && !is_in(src))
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
            Err(unchecked) => unchecked.name().into(),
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
