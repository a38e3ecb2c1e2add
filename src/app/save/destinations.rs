//! Finding a mistake in an output's path before the work, and not after it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::app::error::{CommandError, Result};
use crate::app::save::{check_writable, is_same_file};
use crate::app::submission::is_source_file;

/// Fails if an output cannot be written, or would replace an input or another output.
pub fn check(outputs: &[&Path], inputs: &[&Path]) -> Result<()> {
    let mut seen = Vec::new();
    for &output in outputs {
        check_writable(output)?;
        // A device, such as /dev/null, can take any number of outputs.
        if output.exists() && !output.is_file() {
            continue;
        }
        keep_inputs(output, inputs)?;
        let place = full_path(output);
        if seen.contains(&place) {
            return Err(CommandError::at(
                output,
                "two outputs would both be written to this file",
            ));
        }
        seen.push(place);
    }
    Ok(())
}

/// Fails if an output would replace an input, or any source code, which a solver may be built from.
pub fn keep_inputs(output: &Path, inputs: &[&Path]) -> Result<()> {
    // A report may well be called `solver.py.txt`.
    let is_code = |file: PathBuf| is_source_file(&file) && file.extension() != Some("txt".as_ref());
    let problem = if !output.is_file() {
        return Ok(());
    } else if inputs.iter().any(|input| is_same_file(input, output)) {
        "this file is read, so it cannot be written too"
    } else if is_code(full_path(output)) {
        "this file is source code, which is never replaced"
    } else {
        return Ok(());
    };
    Err(CommandError::at(
        output,
        format!("{problem}; choose another name"),
    ))
}

/// One spelling for a file that may not exist yet.
fn full_path(file: &Path) -> PathBuf {
    let by_folder = || {
        let file = std::path::absolute(file).ok()?;
        Some(
            fs::canonicalize(file.parent()?)
                .ok()?
                .join(file.file_name()?),
        )
    };
    fs::canonicalize(file)
        .ok()
        .or_else(by_folder)
        .unwrap_or_else(|| file.to_owned())
}
