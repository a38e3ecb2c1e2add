//! One running process of a program: sending it text, waiting for its answers, and ending it.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::listen::{Event, Listener, Stream};
use super::process::{Process, ProcessGroup, Restriction, Stopwatch};
use super::program::Program;
use super::protocol::{MARK, MARK_VARIABLE, parse_position};
use crate::grid::Position;
use crate::judge::{CallError, Fault, MOST_LOOKS};

/// How long a process gets to exit, once its work is over.
pub const GRACE: Duration = Duration::from_secs(1);
/// How often to look whether a silent process has exited.
const POLL: Duration = Duration::from_millis(50);
const LINES_OF_A_RUNAWAY: usize = 100;
const OUT_OF_MEMORY: &str = "it ran out of memory";

pub struct Connection {
    processes: ProcessGroup,
    /// A thread does the writing, since a program that does not read would block it.
    requests: Option<SyncSender<String>>,
    listener: Listener,
    closed: Vec<Stream>,
    pub has_answered: bool,
    restriction: Option<Arc<dyn Restriction>>,
    /// The limit of that restriction which it has passed.
    pub limit_passed: Option<&'static str>,
    memory_mib: Option<u64>,
    last_inspection: Instant,
    pub records_looks: bool,
    /// Those that were reported since the caller last took them.
    pub looks: Vec<Position>,
    /// Of the latest call.
    pub stopwatch: Stopwatch,
}

impl Connection {
    pub fn open(program: &Program) -> io::Result<Connection> {
        let launch = program.launch.clone().variables([(MARK_VARIABLE, MARK)]);
        let (processes, mut stdin, stdout, stderr) = launch.spawn()?;
        let (requests, to_write) = mpsc::sync_channel::<String>(64);
        thread::Builder::new().spawn(move || -> io::Result<()> {
            for text in to_write {
                stdin.write_all(text.as_bytes())?;
            }
            Ok(())
        })?;
        Ok(Connection {
            stopwatch: Stopwatch::start(processes.id()),
            processes,
            requests: Some(requests),
            listener: Listener::start(stdout, stderr, program.is_echoed)?,
            closed: Vec::new(),
            has_answered: false,
            restriction: program.launch.restriction.clone(),
            limit_passed: None,
            memory_mib: program.launch.memory_mib,
            last_inspection: Instant::now(),
            records_looks: false,
            looks: Vec::new(),
        })
    }

    /// A failure to send shows as a missing answer.
    pub fn send(&self, text: String) {
        if let Some(requests) = &self.requests {
            let _ = requests.try_send(text);
        }
    }

    /// What follows the `@ ` of the next answer. Neither looks nor printing put off the limit.
    pub fn next_answer(
        &mut self,
        limit: Duration,
        deadline: Option<Instant>,
    ) -> Result<String, CallError> {
        self.stopwatch = Stopwatch::start(self.processes.id());
        let mut exited = None;
        while !self.closed.contains(&Stream::Out) {
            self.inspect()?;
            if self.stopwatch.read() >= limit
                || deadline.is_some_and(|deadline| Instant::now() > deadline)
            {
                return Err(self.why_late(limit));
            }
            match self.listener.next_event(POLL.min(limit)) {
                Some(Event::Answer(answer)) => {
                    match read_look(&answer).filter(|_| self.records_looks) {
                        Some(room) if self.looks.len() < MOST_LOOKS => self.looks.push(room),
                        // One look too many is not in the protocol, and is reported as a bad answer.
                        _ => {
                            self.has_answered = true;
                            return Ok(answer);
                        }
                    }
                }
                Some(Event::Flood) => return Err(flood()),
                Some(Event::Closed(stream)) => self.closed.push(stream),
                // A child of the program may hold its output open after it has gone.
                None => match self.processes.status() {
                    Some(_) if exited.get_or_insert_with(Instant::now).elapsed() > 4 * POLL => {
                        break;
                    }
                    _ => {}
                },
            }
        }
        Err(self.why_ended())
    }

    /// What was printed since this was last asked, shortened and safe to show.
    pub fn take_log(&self) -> String {
        [Stream::Out, Stream::Err]
            .map(|stream| self.listener.take_lines(stream))
            .concat()
            .join("\n")
    }

    /// Kills the process after a fault, and gives its log.
    pub fn kill(mut self, fault: Fault) -> String {
        self.processes.kill();
        self.wait_until_closed();
        // The runtime's own message adds nothing, and holds numbers that differ from run to run.
        if matches!(fault, Fault::StackOverflow | Fault::OutOfMemory) {
            self.listener.take_lines(Stream::Err);
        }
        // Where the log of a printing loop ends depends on when it was stopped.
        let log = self.take_log();
        match log.match_indices('\n').nth(LINES_OF_A_RUNAWAY - 1) {
            Some((end, _)) if fault.is_runaway() => {
                format!("{}\n(the rest is left out)", &log[..end])
            }
            _ => log,
        }
    }

    /// Ends the program's input, and gives its log, with advice if it did not then exit properly.
    pub fn close(mut self) -> (String, Option<&'static str>) {
        self.requests = None;
        let closed = self.wait_until_closed();
        let wait = if closed { GRACE } else { Duration::ZERO };
        let advice = match self.processes.wait(wait) {
            None => Some("lingered: the program did not exit when its input ended, and was killed"),
            Some(_) if closed => None,
            Some(_) => Some("left-children: the program left processes running, which were killed"),
        };
        (self.kill(Fault::Exited), advice)
    }

    /// Now and then, looks whether the program has passed a limit that the system does not enforce.
    fn inspect(&mut self) -> Result<(), CallError> {
        if self.last_inspection.elapsed() < POLL {
            return Ok(());
        }
        let process = Process::with_id(self.processes.id());
        // The system's own limit leaves out shared memory and the first thread's stack.
        if self
            .memory_mib
            .is_some_and(|most| process.used_mib() > most)
        {
            return Err(CallError::new(Fault::OutOfMemory, OUT_OF_MEMORY));
        }
        let restriction = self.restriction.as_deref();
        self.limit_passed = restriction.and_then(|it| it.limit_passed(&process));
        if let Some(limit) = self.limit_passed {
            return Err(CallError::new(Fault::Exited, limit));
        }
        self.last_inspection = Instant::now();
        Ok(())
    }

    fn why_late(&self, limit: Duration) -> CallError {
        if self.listener.is_noisy() {
            return flood();
        }
        let mut error = CallError::timeout(limit);
        if !self.has_answered {
            error.fault = Fault::NotListening;
        }
        error
    }

    fn why_ended(&mut self) -> CallError {
        let status = self.processes.wait(GRACE);
        self.processes.kill();
        self.wait_until_closed();
        let (fault, message) = match (Fault::named_in(&self.listener.raw_log(Stream::Err)), status)
        {
            (Some(fault @ Fault::StackOverflow), _) => (fault, "a stack overflow".into()),
            (Some(fault @ Fault::OutOfMemory), _) => (fault, OUT_OF_MEMORY.into()),
            (_, Some(status)) => (Fault::Exited, format!("the program ended ({status})")),
            (_, None) => (Fault::Exited, "the program closed its output".into()),
        };
        CallError { fault, message }
    }

    /// Whether both streams closed in time. Their logs are then complete.
    fn wait_until_closed(&mut self) -> bool {
        let deadline = Instant::now() + GRACE;
        while self.closed.len() < 2 && Instant::now() < deadline {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.listener.next_event(left) {
                Some(Event::Closed(stream)) => self.closed.push(stream),
                Some(_) => {}
                None => break,
            }
        }
        self.closed.len() == 2
    }
}

fn flood() -> CallError {
    CallError::new(Fault::Flood, "output without end, and no answer")
}

fn read_look(answer: &str) -> Option<Position> {
    parse_position(answer.strip_prefix("look ")?, ' ')
}
