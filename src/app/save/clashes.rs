//! Refusing, before the work, an output that could not be written or would lose something.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::target::{Target, final_path, is_open_as};
use crate::app::error::{At, CommandError, Result};
use crate::app::system::names::is_source_file;

/// The problem when two outputs have one name.
pub const SAME_OUTPUT: &str = "two outputs would both be written here";

/// Checks that each output can be written, and would replace no input, source code or other output.
/// Every command calls this first, with all that it will write and read.
///
/// An input may be `-` for standard input, or a folder, in which nothing may then be written.
/// `new_folders` are the folders that the command will make, so they need not exist yet.
pub fn check_files(outputs: &[&Path], inputs: &[&Path], new_folders: &[&Path]) -> Result<()> {
    let inputs = Inputs::new(inputs);
    let mut taken = HashSet::new();

    for &output in outputs.iter().chain(new_folders) {
        if !new_folders.contains(&output) && !is_in_missing_folder(output, new_folders) {
            check_writable(output)?;
        }

        // A device, such as /dev/null, can take any number of outputs.
        let is_device = output.exists() && !output.is_file() && !output.is_dir();
        if is_device {
            continue;
        }

        let place = final_path(output);
        if let Some(problem) = inputs.clash_with(output, &place) {
            return Err(refusal(output, problem));
        }
        if output.is_file() && is_protected_source(&place) {
            let problem = "this file is source code, which is never replaced";
            return Err(refusal(output, problem));
        }
        if !taken.insert(comparable_name(place)) {
            return Err(refusal(output, SAME_OUTPUT));
        }
    }
    Ok(())
}

/// All that a command reads.
struct Inputs {
    /// The [`final_path`] of each file and folder.
    places: HashSet<PathBuf>,
    has_stdin: bool,
}

impl Inputs {
    fn new(names: &[&Path]) -> Inputs {
        Inputs {
            places: names.iter().map(|name| final_path(name)).collect(),
            has_stdin: names.contains(&Path::new("-")),
        }
    }

    /// How writing `output` would change an input, if it would. `place` is its [`final_path`].
    fn clash_with(&self, output: &Path, place: &Path) -> Option<&'static str> {
        let is_stdin = self.has_stdin && is_open_as(output, Handle::stdin());
        if self.places.contains(place) || is_stdin {
            Some("this is read, so it cannot be written too")
        } else if place.ancestors().any(|folder| self.places.contains(folder)) {
            Some("this lies in a folder that is read")
        } else {
            None
        }
    }
}

/// Whether the output lies in one of these folders, and that folder is still to be made.
fn is_in_missing_folder(output: &Path, folders: &[&Path]) -> bool {
    folders
        .iter()
        .any(|folder| !folder.exists() && output.parent() == Some(folder))
}

/// Whether the name is that of source code. Elsewhere `solver.py.txt` counts as source code too, but
/// here it may well be the report of an earlier run.
fn is_protected_source(path: &Path) -> bool {
    is_source_file(path) && path.extension() != Some("txt".as_ref())
}

fn refusal(output: &Path, problem: &str) -> CommandError {
    CommandError::at(output, format!("{problem}; choose another name"))
}

/// Whether both exist, and are one file or folder.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    match (fs::canonicalize(one), fs::canonicalize(other)) {
        (Ok(one), Ok(other)) => one == other,
        _ => false,
    }
}

/// Fails if we may not write this file, or may not make its draft beside it. It changes nothing.
fn check_writable(path: &Path) -> Result<()> {
    if let Target::File { path: file, .. } = Target::of(path).at(path)? {
        tempfile::tempfile_in(file.parent().unwrap_or(&file)).at(path)?;
    }
    Ok(())
}

/// The path in a form that is equal for two names of one file. On Windows and macOS, names that
/// differ only in case are usually one file.
fn comparable_name(place: PathBuf) -> OsString {
    if cfg!(any(windows, target_os = "macos")) {
        place.as_os_str().to_ascii_lowercase()
    } else {
        place.into()
    }
}
