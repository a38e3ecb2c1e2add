//! Which file is the solver, in a folder that holds several of its name.

use std::path::{Path, PathBuf};

use super::Unchecked;
use super::files::read_source;
use crate::command_error::shown;

/// Bounds the memory for a folder that is really a whole class, or worse.
const MOST_VERSIONS: usize = 20;

pub struct Choice<'a> {
    pub file: &'a Path,
    /// Says so, if a different file was passed over.
    pub note: Option<String>,
}

/// The file of this name that all different ones are drafts of. A wrong guess would give a student
/// a wrong mark, so anything less clear is left to a person.
pub fn choose<'a>(
    name: &str,
    root: &Path,
    files: &'a [PathBuf],
) -> Result<Option<Choice<'a>>, Unchecked> {
    let within = |file: &'a Path| file.strip_prefix(root).unwrap_or(file);
    let mut versions: Vec<(&Path, Vec<u8>)> = Vec::new();
    for file in files.iter().filter(|file| file.ends_with(name)) {
        let text = read_source(file)?;
        if versions.iter().all(|(_, seen)| *seen != text) {
            versions.push((file, text));
        }
        if versions.len() > MOST_VERSIONS {
            break;
        }
    }
    let versions: Vec<&Path> = versions.into_iter().map(|(file, _)| file).collect();
    let others = |file: &'a Path| versions.iter().copied().filter(move |&other| other != file);
    let leads = |&file: &&'a Path| {
        others(file)
            .map(within)
            .all(|other| is_draft_of(within(file), other) && !is_draft_of(other, within(file)))
    };
    match (versions.iter().copied().find(leads), &versions[..]) {
        (Some(file), _) if versions.len() <= MOST_VERSIONS => {
            let drafts: Vec<String> = others(file).map(within).map(shown).collect();
            let note = (!drafts.is_empty()).then(|| {
                format!("checked {}, and not {}", shown(within(file)), drafts.join(" or "))
            });
            Ok(Some(Choice { file, note }))
        }
        (_, &[first, second, ..]) => Err(Unchecked::SeveralSolvers(format!(
            "{} and {} differ; keep only one",
            shown(within(first)),
            shown(within(second))
        ))),
        _ => Ok(None),
    }
}

/// Whether `other` lies below the file's folder, or beside the `src` that holds the file.
fn is_draft_of(file: &Path, other: &Path) -> bool {
    let holds = |folder: Option<&Path>| folder.is_some_and(|folder| other.starts_with(folder));
    let src = file.ancestors().find(|folder| folder.ends_with("src"));
    holds(file.parent()) || (holds(src.and_then(Path::parent)) && !holds(src))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// Each file gets its own text, but for those in a folder called `copy`.
    fn outcome(paths: &[&str]) -> String {
        let root = tempfile::tempdir().unwrap();
        for &path in paths {
            let text = if path.starts_with("copy") { paths[0] } else { path };
            fs::create_dir_all(root.path().join(path).parent().unwrap()).unwrap();
            fs::write(root.path().join(path), text).unwrap();
        }
        let files = super::super::files::below(root.path()).unwrap();
        match choose("X", root.path(), &files) {
            Ok(choice) => choice.unwrap().note.unwrap_or_default().replace('\\', "/"),
            Err(unchecked) => unchecked.name().into(),
        }
    }

    #[test]
    fn a_draft_is_passed_over_with_a_note() {
        assert_eq!(outcome(&["X", "old/X"]), "checked X, and not old/X");
        assert_eq!(outcome(&["src/a/b/X", "old/X"]), "checked src/a/b/X, and not old/X");
        assert_eq!(outcome(&["src/X", "src/old/X"]), "checked src/X, and not src/old/X");
        assert_eq!(outcome(&["src/X", "lib/src/X"]), "checked src/X, and not lib/src/X");
        assert_eq!(outcome(&["a/X", "copy/X"]), "");
    }

    #[test]
    fn anything_less_clear_is_refused() {
        for paths in [["a/X", "b/X"], ["old/X", "a/b/X"], ["X", "src/X"], ["src/a/X", "src/b/c/X"]]
        {
            assert_eq!(outcome(&paths), "several-solvers", "{paths:?}");
        }
    }
}
