//! Refusing, before the work, an output that could not be written or would lose something.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::file::check_writable;
use super::target::is_open_as;
use crate::app::error::{CommandError, Result};
use crate::app::system::names::is_source_file;

/// Every command calls this with all that it will write and read. An input may be a folder, in which
/// nothing is then written, or `-` for standard input. An output's folder need not exist yet if it is
/// among the `new_folders`.
pub fn check_files(outputs: &[&Path], inputs: &[&Path], new_folders: &[&Path]) -> Result<()> {
    let reads_stdin = inputs.contains(&Path::new("-"));
    let inputs: HashSet<PathBuf> = inputs.iter().map(|input| full_path(input)).collect();
    let mut taken = HashSet::new();
    for &output in outputs.iter().chain(new_folders) {
        let is_in_new_folder = new_folders
            .iter()
            .any(|folder| !folder.exists() && output.parent() == Some(folder));
        if !is_in_new_folder && !new_folders.contains(&output) {
            check_writable(output)?;
        }
        let place = full_path(output);
        let problem = if output.exists() && !output.is_file() && !output.is_dir() {
            // A device, such as /dev/null, can take any number of outputs.
            continue;
        } else if inputs.contains(&place) || (reads_stdin && is_open_as(output, Handle::stdin())) {
            "this is read, so it cannot be written too"
        } else if place.ancestors().any(|folder| inputs.contains(folder)) {
            "this lies in a folder that is read"
        } else if output.is_file()
            && is_source_file(&place)
            && place.extension() != Some("txt".as_ref())
        {
            // A report may well be called `solver.py.txt`.
            "this file is source code, which is never replaced"
        } else if !taken.insert(place) {
            "two outputs would both be written here"
        } else {
            continue;
        };
        return Err(CommandError::at(
            output,
            format!("{problem}; choose another name"),
        ));
    }
    Ok(())
}

/// One spelling for a path that may not exist yet.
fn full_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or(path.into());
    fs::canonicalize(&path).unwrap_or_else(|_| match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) => full_path(folder).join(name),
        _ => path.clone(),
    })
}
