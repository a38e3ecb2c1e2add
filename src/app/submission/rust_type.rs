//! Finding the Rust type that implements the traits, whatever it is called.
//!
//! The *root* is the file that `rustc` is given: the `lib.rs` of a crate, or a file that stands alone.
//! The type may be in the root, or in any module that the root declares.

use super::files::Files;
use super::source::{SourceFile, last_name};
use crate::check::Language;

/// What the starters call the type: today's, and those of earlier releases.
const USUAL_NAMES: [&str; 2] = ["MazeSolverWithPower", "Solver"];
/// The trait of part 2 comes first, since a type that has it does both parts.
const TRAITS: [&str; 2] = ["IMazeSolverWithPower", "IMazeSolver"];

/// Whether a solver can be built from this file.
pub fn is_root(file: &SourceFile, files: &Files) -> bool {
    // In a crate, the other files are modules, and cannot be built by themselves.
    let mut rust_files = files.in_language(Language::Rust);
    if rust_files.any(|other| is_crate_root(other, files)) {
        return is_crate_root(file, files);
    }

    !implementers(file, "IMazeSolver").is_empty()
        || USUAL_NAMES.iter().any(|name| file.declares(name))
}

/// Whether the file is the `lib.rs` of a crate that has a solver.
fn is_crate_root(file: &SourceFile, files: &Files) -> bool {
    if !file.path.ends_with("lib.rs") {
        return false;
    }
    USUAL_NAMES.iter().any(|name| file.mentions(name)) || !solver_types(file, files).is_empty()
}

/// The path of the solver's type from `root`. Of several, one with a usual name counts, or else the
/// first, with a note.
pub fn solver_type(root: &SourceFile, files: &Files, notes: &mut Vec<String>) -> String {
    let solvers = solver_types(root, files);
    // As in `type Solver = Fast;` and `use fast::Fast as Solver;`.
    let aliases = root.words_after(&["type", "as"]);

    for name in USUAL_NAMES {
        // A macro may implement the traits, and then we cannot see which type has them.
        let may_come_from_macro = solvers.is_empty() && root.mentions(name);
        if aliases.contains(name) || may_come_from_macro {
            return name.into();
        }
        if let Some(path) = solvers.iter().find(|path| last_name(path) == name) {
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

/// The paths of the types that do both parts. If there are none, those of the types that do part 1.
fn solver_types(root: &SourceFile, files: &Files) -> Vec<String> {
    for trait_name in TRAITS {
        let paths = implementers_in_crate(root, files, trait_name);
        if !paths.is_empty() {
            return paths;
        }
    }
    Vec::new()
}

/// The path from `root` of each type that implements this trait, in `root` or in one of its modules.
fn implementers_in_crate(root: &SourceFile, files: &Files, trait_name: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for file in files.in_language(Language::Rust) {
        let Some(module) = module_path(root, file) else {
            continue;
        };

        for name in implementers(file, trait_name) {
            // A type that `root` names is declared or imported there.
            if root.mentions(name) {
                paths.push(name.to_owned());
            } else {
                paths.push(format!("{module}::{name}"));
            }
        }
    }
    paths
}

/// The module that a file holds, as in `search::fast`, if it is part of the crate. That of `root` is empty.
fn module_path(root: &SourceFile, file: &SourceFile) -> Option<String> {
    if file.path == root.path {
        return Some(String::new());
    }

    // Both `search/fast.rs` and `search/fast/mod.rs` hold `search::fast`.
    let below_root = file.path.strip_prefix(root.folder()).ok()?;
    let without_extension = below_root.with_extension("");
    let names: Vec<&str> = without_extension
        .iter()
        .filter_map(|name| name.to_str())
        .filter(|&name| name != "mod")
        .collect();

    let declared_modules = root.words_after(&["mod"]);
    if !declared_modules.contains(names.first()?) {
        return None;
    }
    Some(names.join("::"))
}

/// The name of each `Type` in an `impl Trait for path::Type`.
fn implementers<'a>(file: &'a SourceFile, trait_name: &str) -> Vec<&'a str> {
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
    names
}
