//! Reading a child's two streams, in bounded memory whatever it prints.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use super::echo::echo;
use super::protocol::MARK;
use crate::judge::panics::lock;
use crate::text::{excerpt, visible};

/// Several times the longest right answer.
const LONGEST_ANSWER: usize = 2 << 20;
/// The most that a program may print during one call.
const FLOOD: usize = 64 << 20;
/// How much is kept of the start of each stream's log, and of its end.
const KEPT: usize = 8192;

pub(super) enum Event {
    /// What follows `@ `.
    Answer(String),
    /// The program has printed too much during one call.
    Flood,
    /// Every writer has closed one of the streams.
    Closed(Stream),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stream {
    Out,
    Err,
}

pub(super) struct Listener {
    batches: Receiver<Vec<Event>>,
    /// What is left of the last batch.
    events: VecDeque<Event>,
    logs: Arc<Logs>,
}

#[derive(Default)]
struct Logs {
    streams: [Mutex<Log>; 2],
    since_answer: AtomicUsize,
    is_echoed: bool,
}

#[derive(Default)]
struct Log {
    start: Vec<u8>,
    end: Vec<u8>,
}

impl Listener {
    pub fn start(
        out: impl Read + Send + 'static,
        err: impl Read + Send + 'static,
        is_echoed: bool,
    ) -> io::Result<Listener> {
        let (sender, batches) = mpsc::sync_channel(64);
        let logs = Arc::new(Logs {
            is_echoed,
            ..Logs::default()
        });
        let (out_sender, out_logs, err_logs) = (sender.clone(), logs.clone(), logs.clone());
        thread::Builder::new().spawn(move || listen(out, Stream::Out, &out_logs, &out_sender))?;
        thread::Builder::new().spawn(move || listen(err, Stream::Err, &err_logs, &sender))?;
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

    /// Whether a program that is late has been printing all the while.
    pub fn is_noisy(&self) -> bool {
        self.logs.since_answer.load(Ordering::Relaxed) > FLOOD / 16
    }

    /// The start and the end of what a stream printed.
    pub fn raw_log(&self, stream: Stream) -> String {
        let log = self.logs.of(stream);
        let end = &log.end[log.end.len().saturating_sub(KEPT)..];
        let gap: &[u8] = if end.len() < log.end.len() {
            b"\n...\n"
        } else {
            b""
        };
        String::from_utf8_lossy(&[&log.start, gap, end].concat()).into_owned()
    }

    /// The lines that were kept of a stream, safe to show. Its log is then empty.
    /// There are none if they have been shown already.
    pub fn take_lines(&self, stream: Stream) -> Vec<String> {
        let raw = self.raw_log(stream);
        *self.logs.of(stream) = Log::default();
        if self.logs.is_echoed {
            return Vec::new();
        }
        let lines = raw.lines().filter(|line| !line.trim().is_empty());
        lines
            .map(|line| shortened(&line.replace('\t', "    ")))
            .collect()
    }
}

/// A long line keeps its end too, since that is where C++ says which assertion failed.
fn shortened(line: &str) -> String {
    match line.char_indices().nth_back(59) {
        Some((end, _)) if line.chars().count() > 160 => excerpt(line, 100) + &visible(&line[end..]),
        _ => visible(line),
    }
}

fn listen(source: impl Read, stream: Stream, logs: &Logs, sender: &SyncSender<Vec<Event>>) {
    let mut source = BufReader::with_capacity(1 << 16, source);
    let mut piece = Vec::new();
    // A line that is longer than any answer comes in pieces.
    let mut was_cut = false;
    let mut prefix = String::from("@ ");
    // Waking another thread costs more than most answers do, so answers are sent in batches.
    let mut batch = Vec::new();
    let mut is_mid_line = false;
    let last_event = loop {
        let may_wait = !source.buffer().contains(&b'\n');
        if may_wait && !batch.is_empty() && sender.send(std::mem::take(&mut batch)).is_err() {
            return;
        }
        piece.clear();
        let mut limited = source.by_ref().take(LONGEST_ANSWER as u64);
        if let Ok(0) | Err(_) = limited.read_until(b'\n', &mut piece) {
            break Event::Closed(stream);
        }
        if piece.trim_ascii_end() == MARK.as_bytes() {
            prefix = format!("{MARK} ");
            continue;
        }
        let is_cut = piece.len() == LONGEST_ANSWER && !piece.ends_with(b"\n");
        let answer = piece
            .strip_prefix(prefix.as_bytes())
            .filter(|_| stream == Stream::Out && !was_cut);
        was_cut = is_cut;
        let answer_is_cut = is_cut && answer.is_some();
        if let Some(answer) = answer.filter(|_| !is_cut) {
            logs.since_answer.store(0, Ordering::Relaxed);
            batch.push(Event::Answer(String::from_utf8_lossy(answer).trim().into()));
            continue;
        }

        if piece.ends_with(b"\n") && is_servers_newline(&piece, source.buffer(), is_mid_line) {
            piece.pop();
        }
        if let Some(&last) = piece.last() {
            is_mid_line = last != b'\n';
        }
        if answer_is_cut || logs.record(stream, &piece) > FLOOD {
            break Event::Flood;
        }
    };
    if is_mid_line {
        logs.record(stream, b"\n");
    }
    batch.push(last_event);
    let _ = sender.send(batch);
}

/// Our servers write a newline with each answer and each look, in case the solver has left a line
/// unfinished. It is kept only where it ends such a line at the end of a call.
fn is_servers_newline(piece: &[u8], following: &[u8], is_mid_line: bool) -> bool {
    match following.strip_prefix(MARK.as_bytes()) {
        Some(answer) => answer.starts_with(b" look ") || (piece == b"\n" && !is_mid_line),
        None => false,
    }
}

impl Logs {
    fn of(&self, stream: Stream) -> MutexGuard<'_, Log> {
        lock(&self.streams[stream as usize])
    }

    /// Keeps what there is room for, and gives the bytes printed since the last answer.
    fn record(&self, stream: Stream, bytes: &[u8]) -> usize {
        match stream {
            _ if !self.is_echoed => {}
            Stream::Out => echo(bytes, io::stdout()),
            Stream::Err => echo(bytes, io::stderr()),
        }

        let mut log = self.of(stream);
        let (start, end) = bytes.split_at(bytes.len().min(KEPT - log.start.len()));
        log.start.extend(start);
        log.end.extend(end);
        if log.end.len() > 4 * KEPT {
            let excess = log.end.len() - 2 * KEPT;
            log.end.drain(..excess);
        }
        self.since_answer.fetch_add(bytes.len(), Ordering::Relaxed) + bytes.len()
    }
}
