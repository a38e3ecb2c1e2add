//! Reading a child's two streams, and telling its answers from all else that it prints.
//!
//! Each stream is read by a thread of its own, since a child stops when either pipe is full. Answers
//! reach the checker as [`Event`]s, and the rest goes into the [`Logs`].

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;
use std::{mem, thread};

use super::log::{Logs, Stream};
use super::protocol::MARK;

/// The longest line that is read whole, in bytes. It is several times the longest right answer.
const LONGEST_ANSWER: usize = 2 << 20;
/// The most bytes that a program may print during one call. More is a flood.
const MOST_PRINTED: usize = 64 << 20;
/// A slow program cannot print that much within the time limit. So a call that is late counts as a
/// flood if it has printed more than this.
const MOST_PRINTED_WHEN_LATE: usize = 4 << 20;

/// As much as a pipe holds on Linux, so that one read can empty it.
const BUFFER_BYTES: usize = 64 << 10;
/// When this many batches of events are waiting, a reader pauses. That bounds our memory, even if a
/// program prints answers without end.
const MOST_WAITING_BATCHES: usize = 64;

/// Something that the checker must know about a program's output.
pub enum Event {
    /// An answer or a look, without the `@ ` before it.
    Answer(String),
    /// The program has printed too much during one call.
    Flood,
    /// The program, and every process that it started, has closed this stream.
    Closed(Stream),
}

/// The checker's end of the two readers.
pub struct Listener {
    batches: Receiver<Vec<Event>>,
    /// What is left of the last batch.
    events: VecDeque<Event>,
    pub logs: Arc<Logs>,
}

impl Listener {
    /// Starts a reader for each stream.
    pub fn start(
        out: impl Read + Send + 'static,
        err: impl Read + Send + 'static,
        logs: Logs,
    ) -> io::Result<Listener> {
        let (sender, batches) = mpsc::sync_channel(MOST_WAITING_BATCHES);
        let logs = Arc::new(logs);

        let out_reader = StreamReader::new(out, Stream::Out, logs.clone());
        let err_reader = StreamReader::new(err, Stream::Err, logs.clone());
        out_reader.spawn(sender.clone())?;
        err_reader.spawn(sender)?;

        Ok(Listener {
            batches,
            events: VecDeque::new(),
            logs,
        })
    }

    /// The next event, unless none comes in this time.
    pub fn next_event(&mut self, wait: Duration) -> Option<Event> {
        if self.events.is_empty() {
            self.events = self.batches.recv_timeout(wait).ok()?.into();
        }
        self.events.pop_front()
    }

    /// Whether a program that is late has printed so much that the printing is the likely cause.
    pub fn is_noisy(&self) -> bool {
        self.logs.bytes_since_answer() > MOST_PRINTED_WHEN_LATE
    }
}

/// Reads one stream in *pieces*. A piece is a line, or [`LONGEST_ANSWER`] bytes of a longer line.
struct StreamReader<R> {
    source: BufReader<R>,
    stream: Stream,
    logs: Arc<Logs>,
    /// What an answer starts with: `@ `, until the program switches to the [`MARK`].
    answer_prefix: String,
    /// The last piece was cut from a longer line, so the next one does not start a line.
    was_cut: bool,
    /// The text in the log does not end with a newline.
    log_is_mid_line: bool,
}

impl<R: Read + Send + 'static> StreamReader<R> {
    fn new(source: R, stream: Stream, logs: Arc<Logs>) -> Self {
        StreamReader {
            source: BufReader::with_capacity(BUFFER_BYTES, source),
            stream,
            logs,
            answer_prefix: "@ ".into(),
            was_cut: false,
            log_is_mid_line: false,
        }
    }

    fn spawn(self, sender: SyncSender<Vec<Event>>) -> io::Result<()> {
        thread::Builder::new().spawn(move || self.read_all(&sender))?;
        Ok(())
    }

    /// Sends events until the stream closes or floods, or nobody listens any more.
    fn read_all(mut self, sender: &SyncSender<Vec<Event>>) {
        let mut piece = Vec::new();
        let mut batch = Vec::new();
        let last_event = loop {
            // Waking another thread costs more than most answers do. So answers are held back for as
            // long as the next line can be read without waiting.
            let may_wait = !self.source.buffer().contains(&b'\n');
            if may_wait && !batch.is_empty() && sender.send(mem::take(&mut batch)).is_err() {
                return;
            }

            piece.clear();
            let mut limited = self.source.by_ref().take(LONGEST_ANSWER as u64);
            if let Ok(0) | Err(_) = limited.read_until(b'\n', &mut piece) {
                break Event::Closed(self.stream);
            }

            match self.handle(&piece) {
                Some(Event::Flood) => break Event::Flood,
                Some(answer) => batch.push(answer),
                None => {}
            }
        };

        // If the log is echoed, our own next words must start on a new line.
        if self.log_is_mid_line {
            self.logs.record(self.stream, b"\n");
        }
        batch.push(last_event);
        let _ = sender.send(batch);
    }

    /// Finds out what a piece is, and gives its event if it has one.
    fn handle(&mut self, piece: &[u8]) -> Option<Event> {
        if piece.trim_ascii_end() == MARK.as_bytes() {
            self.answer_prefix = format!("{MARK} ");
            return None;
        }

        let may_be_answer = self.stream == Stream::Out && !self.was_cut;
        let is_cut = piece.len() == LONGEST_ANSWER && !piece.ends_with(b"\n");
        self.was_cut = is_cut;

        match piece.strip_prefix(self.answer_prefix.as_bytes()) {
            Some(_) if may_be_answer && is_cut => Some(Event::Flood),
            Some(answer) if may_be_answer => {
                self.logs.note_answer();
                Some(Event::Answer(String::from_utf8_lossy(answer).trim().into()))
            }
            _ => self.log(piece),
        }
    }

    /// Adds a piece to the log, and reports a flood if that was too much.
    fn log(&mut self, piece: &[u8]) -> Option<Event> {
        let text = self.without_servers_newline(piece);
        if let Some(&last) = text.last() {
            self.log_is_mid_line = last != b'\n';
        }
        self.logs.record(self.stream, text);

        if self.logs.bytes_since_answer() > MOST_PRINTED {
            return Some(Event::Flood);
        }
        None
    }

    /// Our own servers write a newline before each answer and each look, in case the solver has left a
    /// line unfinished. That newline is not the solver's, so it is kept only where it ends an unfinished
    /// line at the end of a call.
    fn without_servers_newline<'a>(&self, piece: &'a [u8]) -> &'a [u8] {
        let Some(text) = piece.strip_suffix(b"\n") else {
            return piece;
        };
        // A server writes the newline and the answer in one go, so the answer is in the buffer already.
        let Some(next_answer) = self.source.buffer().strip_prefix(MARK.as_bytes()) else {
            return piece;
        };

        let is_before_look = next_answer.starts_with(b" look ");
        let is_empty_line = text.is_empty() && !self.log_is_mid_line;
        if is_before_look || is_empty_line {
            text
        } else {
            piece
        }
    }
}
