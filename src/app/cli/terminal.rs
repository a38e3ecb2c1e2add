//! Printing to standard output and standard error.
//!
//! `println!` panics when a pipe is closed, so the commands print only through this module.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::app::error::{At, CommandError, Result};
use crate::app::save::Batch;

/// What an error calls standard output, in place of a file's name.
const STDOUT_NAME: &str = "standard output";

/// Prints to standard output, with no line end of its own.
pub fn print(text: impl Display) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    ignore_closed_pipe(write!(out, "{text}").and_then(|()| out.flush()))
}

/// The reader of standard output may have seen enough, as `head` does. That is no error.
fn ignore_closed_pipe(result: io::Result<()>) -> Result<()> {
    if is_closed_pipe(&result) {
        return Ok(());
    }
    result.at(Path::new(STDOUT_NAME))
}

fn is_closed_pipe(result: &io::Result<()>) -> bool {
    matches!(result, Err(error) if error.kind() == io::ErrorKind::BrokenPipe)
}

/// What the work of a [`stream`] does when its reader has seen enough.
#[derive(Clone, Copy, PartialEq)]
pub enum OnClose {
    /// It ends quietly, since the text was all that it made.
    Stop,
    /// It goes on without the text, since it has files to write too.
    Continue,
}

/// Lets `work` write text piece by piece, to a file of the batch or else to standard output. So a
/// long output is never held in memory.
pub fn stream(
    batch: &mut Batch,
    file: Option<&Path>,
    on_close: OnClose,
    work: impl FnOnce(&mut dyn FnMut(&str) -> Result<()>) -> Result<()>,
) -> Result<()> {
    let mut stream = Stream {
        name: file.unwrap_or(Path::new(STDOUT_NAME)),
        on_close,
        is_closed: false,
        failure: None,
    };
    let saved = match file {
        Some(file) => batch.add(file, |out| stream.fill(out, work)),
        None => ignore_closed_pipe(stream.fill(&mut BufWriter::new(io::stdout()), work)),
    };

    match stream.failure {
        // This "failure" is only how the work was told to stop.
        Some(_) if stream.is_closed && on_close == OnClose::Stop => Ok(()),
        Some(failure) => Err(failure),
        None => saved,
    }
}

/// The state of one call of [`stream`].
struct Stream<'a> {
    /// Where the text goes, for an error.
    name: &'a Path,
    on_close: OnClose,
    /// Whether the last write found that the reader had gone.
    is_closed: bool,
    /// The work's own error. It is kept here, since a batch passes on only errors of writing.
    failure: Option<CommandError>,
}

impl Stream<'_> {
    /// Runs the work, with its text going to `out`.
    fn fill(
        &mut self,
        out: &mut dyn Write,
        work: impl FnOnce(&mut dyn FnMut(&str) -> Result<()>) -> Result<()>,
    ) -> io::Result<()> {
        self.failure = work(&mut |text| self.write(out, text)).err();
        if self.failure.is_some() {
            // Any error will do. It keeps an unfinished file from being saved.
            return Err(io::ErrorKind::Other.into());
        }
        out.flush()
    }

    fn write(&mut self, out: &mut dyn Write, text: &str) -> Result<()> {
        let result = out.write_all(text.as_bytes());
        self.is_closed = is_closed_pipe(&result);
        if self.is_closed && self.on_close == OnClose::Continue {
            return Ok(());
        }
        result.at(self.name)
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Tells the user something that is no error, such as what was assumed.
pub fn note(text: &str) {
    tell(format_args!("note: {text}"));
}

/// Prints a [`note`] for each text.
pub fn notes(texts: &[String]) {
    for text in texts {
        note(text);
    }
}
