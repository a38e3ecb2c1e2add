//! Printing to standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::app::error::{At, Result};
use crate::app::save::Batch;

pub fn print(text: impl Display) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    quietly(write!(out, "{text}").and_then(|()| out.flush()))
}

/// A reader of standard output that has seen enough, such as `head`, is no error.
fn quietly(result: io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.at(Path::new("standard output")),
    }
}

/// Lets `work` write text piece by piece, to a file of the batch or else to standard output, and says whether it
/// finished. If it `may_stop`, it does so quietly when the reader has seen enough.
pub fn stream(
    batch: &mut Batch,
    file: Option<&Path>,
    may_stop: bool,
    work: impl FnOnce(&mut dyn FnMut(&str) -> Result<()>) -> Result<()>,
) -> Result<bool> {
    let (name, mut is_closed, mut failure) =
        (file.unwrap_or(Path::new("standard output")), false, None);
    let fill = |out: &mut dyn Write| {
        let mut write = |text: &str| {
            let result = out.write_all(text.as_bytes());
            is_closed = result
                .as_ref()
                .is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
            if is_closed && !may_stop {
                Ok(())
            } else {
                result.at(name)
            }
        };
        failure = work(&mut write).err();
        // This keeps an unfinished file from being saved.
        if failure.is_some() {
            Err(io::ErrorKind::Other.into())
        } else {
            out.flush()
        }
    };
    let saved = match file {
        Some(file) => batch.add(file, fill),
        None => quietly(fill(&mut BufWriter::new(io::stdout()))),
    };
    match failure {
        Some(_) if is_closed && may_stop => Ok(false),
        Some(failure) => Err(failure),
        None => saved.map(|()| true),
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn note(text: &str) {
    tell(format_args!("note: {text}"));
}

pub fn notes(texts: &[String]) {
    for text in texts {
        note(text);
    }
}
