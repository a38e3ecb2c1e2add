//! What a program prints besides its answers. Only the start and the end of each stream are kept, so a
//! program that prints without end cannot fill our memory.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use super::program::Program;
use crate::judge::panics::lock;
use crate::text::{excerpt, visible};

/// How many bytes are shown of the start of each stream, and as many of its end.
const KEPT_BYTES: usize = 8192;

/// A long line is shown as this many characters of its start, followed by [`LINE_END`] of its end.
const LINE_START: usize = 100;
/// The end matters, since that is where C++ says which assertion failed.
const LINE_END: usize = 60;

/// One of a program's two output streams.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Out,
    Err,
}

/// The logs of both streams. The threads that read the streams add to them, and the checker takes from
/// them.
#[derive(Default)]
pub struct Logs {
    /// Indexed by [`Stream`].
    streams: [Mutex<Log>; 2],
    /// How many bytes both streams have printed since the last answer.
    since_answer: AtomicUsize,
    /// Whether the text is also passed on to our own streams, as it comes.
    is_echoed: bool,
}

/// What is kept of one stream.
#[derive(Default)]
struct Log {
    /// The first [`KEPT_BYTES`].
    start: Vec<u8>,
    /// The latest of the bytes after those.
    end: Vec<u8>,
}

impl Logs {
    /// Empty logs for one process of this program.
    pub fn new(program: &Program) -> Logs {
        Logs {
            is_echoed: program.is_echoed,
            ..Logs::default()
        }
    }

    /// Adds something that the program has printed.
    pub fn record(&self, stream: Stream, bytes: &[u8]) {
        if self.is_echoed {
            match stream {
                Stream::Out => echo(bytes, io::stdout()),
                Stream::Err => echo(bytes, io::stderr()),
            }
        }

        self.of(stream).push(bytes);
        self.since_answer.fetch_add(bytes.len(), Relaxed);
    }

    /// Starts the count of [`Logs::bytes_since_answer`] again.
    pub fn note_answer(&self) {
        self.since_answer.store(0, Relaxed);
    }

    /// How much the program has printed during the current call.
    pub fn bytes_since_answer(&self) -> usize {
        self.since_answer.load(Relaxed)
    }

    /// The start and the end of what a stream printed. It is not safe to show, since it may hold control
    /// characters.
    pub fn raw_text(&self, stream: Stream) -> String {
        self.of(stream).text()
    }

    /// Forgets what a stream has printed.
    pub fn clear(&self, stream: Stream) {
        *self.of(stream) = Log::default();
    }

    /// Empties a stream's log, and gives its lines in a form that is safe to show. There are none if the
    /// user has seen them already.
    pub fn take_lines(&self, stream: Stream) -> Vec<String> {
        let log = std::mem::take(&mut *self.of(stream));
        if self.is_echoed {
            return Vec::new();
        }

        let text = log.text();
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        lines
            .map(|line| shortened_line(&line.replace('\t', "    ")))
            .collect()
    }

    fn of(&self, stream: Stream) -> MutexGuard<'_, Log> {
        lock(&self.streams[stream as usize])
    }
}

impl Log {
    fn push(&mut self, bytes: &[u8]) {
        let space_in_start = KEPT_BYTES - self.start.len();
        let (start, end) = bytes.split_at(bytes.len().min(space_in_start));
        self.start.extend(start);
        self.end.extend(end);

        // Removing from the front moves all the other bytes, so it is done seldom and in large pieces.
        // More is left than will be shown, which tells `text` that there is a gap.
        if self.end.len() > 4 * KEPT_BYTES {
            let excess = self.end.len() - 2 * KEPT_BYTES;
            self.end.drain(..excess);
        }
    }

    /// The start and the end, with a line of dots between them if anything is left out.
    fn text(&self) -> String {
        let left_out = self.end.len().saturating_sub(KEPT_BYTES);

        let mut bytes = self.start.clone();
        if left_out > 0 {
            bytes.extend(b"\n...\n");
        }
        bytes.extend(&self.end[left_out..]);
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

/// A line with its control characters made visible, and without its middle if it is long.
fn shortened_line(line: &str) -> String {
    let length = line.chars().count();
    if length <= LINE_START + LINE_END {
        return visible(line);
    }

    let end: String = line.chars().skip(length - LINE_END).collect();
    excerpt(line, LINE_START) + &visible(&end)
}

/// Writes a piece of a program's output to one of our own streams. Tabs and the final newline pass. Any
/// other control character is made visible, so that the program cannot give commands to the terminal.
fn echo(piece: &[u8], mut out: impl Write) {
    let text = String::from_utf8_lossy(piece);
    let line = text.trim_end_matches(['\r', '\n']);
    let fields: Vec<String> = line.split('\t').map(visible).collect();
    let ending = if text.ends_with('\n') { "\n" } else { "" };

    // A reader that has seen enough, such as `head`, is no error.
    let _: io::Result<()> = out
        .write_all((fields.join("\t") + ending).as_bytes())
        .and_then(|()| out.flush());
}
