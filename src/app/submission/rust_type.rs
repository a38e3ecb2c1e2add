//! Finding the Rust type that implements the traits, whatever it is called.

use super::files::Files;
use super::source::SourceFile;
use crate::check::Language;

/// What the starters call the type: today's, and those of earlier releases.
const USUAL_NAMES: [&str; 2] = ["MazeSolverWithPower", "Solver"];
/// The trait of part 2 comes first, since a type that has it does both parts.
const TRAITS: [&str; 2] = ["IMazeSolverWithPower", "IMazeSolver"];

/// Whether a solver can be built from this file.
pub fn is_root(file: &SourceFile, files: &Files) -> bool {
    if files
        .in_language(Language::Rust)
        .any(|other| is_crate(other, files))
    {
        return is_crate(file, files);
    }
    implementers(file, "IMazeSolver").next().is_some()
        || USUAL_NAMES.iter().any(|name| file.declares(name))
}

/// The solver of a crate may be in any module, but the build starts from `lib.rs`.
fn is_crate(file: &SourceFile, files: &Files) -> bool {
    file.path.ends_with("lib.rs")
        && (USUAL_NAMES.iter().any(|name| file.mentions(name)) || !solvers(file, files).is_empty())
}

/// The path of the solver's type from `root`. Of several, one with a usual name counts, or else the
/// first, with a note.
pub fn solver_type(root: &SourceFile, files: &Files, notes: &mut Vec<String>) -> String {
    let solvers = solvers(root, files);
    let aliases = root.words_after(&["type", "as"]);
    for name in USUAL_NAMES {
        // The traits may also come from a macro, which hides them from us.
        let is_only_hope = solvers.is_empty() && root.mentions(name);
        if aliases.contains(name) || is_only_hope {
            return name.into();
        }
        if let Some(path) = solvers
            .iter()
            .find(|path| path.rsplit("::").next() == Some(name))
        {
            return path.clone();
        }
    }

    let first = solvers.first().map_or(USUAL_NAMES[0], String::as_str);
    if solvers.len() > 1 {
        notes.push(format!(
            "`{}` each implement the traits; checked `{first}`, as none is called {}",
            solvers.join("` and `"),
            USUAL_NAMES[0]
        ));
    }
    first.into()
}

/// The paths of the types that do the most parts, in `root` and in the modules that it declares.
fn solvers(root: &SourceFile, files: &Files) -> Vec<String> {
    for name in TRAITS {
        let mut paths = Vec::new();
        for file in files.in_language(Language::Rust) {
            let Some(module) = module_path(root, file) else {
                continue;
            };
            for own_type in implementers(file, name) {
                // A type that `root` names is declared or imported there.
                if root.mentions(own_type) {
                    paths.push(own_type.to_owned());
                } else {
                    paths.push(format!("{module}::{own_type}"));
                }
            }
        }
        if !paths.is_empty() {
            return paths;
        }
    }
    Vec::new()
}

/// The module that a file holds, as in `search::fast`, if it is part of the crate. That of `root` is empty.
fn module_path(root: &SourceFile, file: &SourceFile) -> Option<String> {
    if file.path == root.path {
        return Some(String::new());
    }
    let path = file
        .path
        .strip_prefix(root.folder())
        .ok()?
        .with_extension("");
    let names: Vec<&str> = path
        .iter()
        .filter_map(|name| name.to_str())
        .filter(|&name| name != "mod")
        .collect();
    if !root.words_after(&["mod"]).contains(names.first()?) {
        return None;
    }
    Some(names.join("::"))
}

/// The name of each `Type` in an `impl Trait for path::Type`.
fn implementers<'a>(
    file: &'a SourceFile,
    trait_name: &str,
) -> impl Iterator<Item = &'a str> + use<'a> {
    let tokens = file.tokens();
    let mut names = Vec::new();
    for at in 0..tokens.len() {
        if !tokens[at..].starts_with(&[trait_name, "for"]) {
            continue;
        }
        let path = tokens[at + 2..]
            .iter()
            .take_while(|token| !["{", "<", "where"].contains(token));
        names.extend(path.last().copied());
    }
    names.into_iter()
}
