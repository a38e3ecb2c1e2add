//! Refusing, before the work, an output that could not be written or would lose something.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::target::{Target, final_path, is_open_as};
use crate::app::error::{At, CommandError, Result};
use crate::app::system::names::is_source_file;

pub const SAME_OUTPUT: &str = "two outputs would both be written here";

/// Every command calls this with all that it will write and read. An input may be a folder, in which
/// nothing is then written, or `-` for standard input. An output's folder need not exist yet if it is
/// among the `new_folders`.
pub fn check_files(outputs: &[&Path], inputs: &[&Path], new_folders: &[&Path]) -> Result<()> {
    let reads_stdin = inputs.contains(&Path::new("-"));
    let inputs: HashSet<PathBuf> = inputs.iter().map(|input| final_path(input)).collect();
    let mut taken = HashSet::new();
    for &output in outputs.iter().chain(new_folders) {
        let is_in_new_folder = new_folders
            .iter()
            .any(|folder| !folder.exists() && output.parent() == Some(folder));
        if !is_in_new_folder && !new_folders.contains(&output) {
            check_writable(output)?;
        }
        let place = final_path(output);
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
        } else if !taken.insert(as_compared(place)) {
            SAME_OUTPUT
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

/// Whether both exist, and are one file or folder.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((fs::canonicalize(one), fs::canonicalize(other)), (Ok(one), Ok(other)) if one == other)
}

/// Fails if the file could not even be begun, and changes nothing.
fn check_writable(path: &Path) -> Result<()> {
    if let Target::File { path: file, .. } = Target::of(path).at(path)? {
        tempfile::tempfile_in(file.parent().unwrap_or(&file)).at(path)?;
    }
    Ok(())
}

/// On Windows and macOS, names that differ only in case are usually one file.
fn as_compared(place: PathBuf) -> OsString {
    if cfg!(any(windows, target_os = "macos")) {
        place.as_os_str().to_ascii_lowercase()
    } else {
        place.into()
    }
}
