//! Finding a mistake in an output's path before the work, and not after it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::command_error::{CommandError, Result};
use crate::save::{check_writable, is_same_file};

/// Fails if an output cannot be written, or would replace an input or another output.
pub fn check(outputs: &[&Path], inputs: &[&Path]) -> Result<()> {
    let mut seen = Vec::new();
    for &output in outputs {
        check_writable(output)?;
        // A device, such as /dev/null, can take any number of outputs.
        if output.exists() && !output.is_file() {
            continue;
        }
        if inputs.iter().any(|input| is_same_file(input, output)) {
            return Err(is_read(output));
        }
        let place = full_path(output);
        if seen.contains(&place) {
            return Err(CommandError::at(output, "two outputs would both be written to this file"));
        }
        seen.push(place);
    }
    Ok(())
}

/// The error for an output that is also an input.
pub fn is_read(file: &Path) -> CommandError {
    CommandError::at(file, "this file is read, so it cannot be written too; choose another name")
}

/// One spelling for a file that may not exist yet.
fn full_path(file: &Path) -> PathBuf {
    let by_folder = || {
        let file = std::path::absolute(file).ok()?;
        Some(fs::canonicalize(file.parent()?).ok()?.join(file.file_name()?))
    };
    fs::canonicalize(file).ok().or_else(by_folder).unwrap_or_else(|| file.to_owned())
}
