//! One running process of a program: sending it text, waiting for its answers, and ending it.

use std::io::{self, Write};
use std::process::ChildStdin;
use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::listen::{Event, Listener};
use super::log::{Logs, Stream};
use super::process::{Process, ProcessGroup, Restriction, Stopwatch};
use super::program::Program;
use super::protocol::{MARK, MARK_VARIABLE, read_look};
use crate::grid::Position;
use crate::judge::{CallError, Fault, MOST_LOOKS};

/// How long we wait for a process whose work is over: to exit, or to close its output.
pub const GRACE: Duration = Duration::from_secs(1);
/// How often we check on a process while we wait for its answer.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How long we go on reading after a process has exited, since its last answers may still be on the way.
const WAIT_AFTER_EXIT: Duration = Duration::from_millis(200);

/// How many sends may wait to be written. Only a program that does not read gets so far behind.
const MOST_WAITING_REQUESTS: usize = 64;
/// How many lines are shown of the log of a solver that was stopped at a limit. Where such a log ends
/// depends on the machine, but its start is the same in every run.
const LINES_OF_A_RUNAWAY: usize = 100;

const OUT_OF_MEMORY: &str = "it ran out of memory";

/// A running process. Dropping it kills the process, and all that it started.
pub struct Connection {
    processes: ProcessGroup,
    /// Leads to the thread that writes the program's input. Dropping it ends that input.
    requests: Option<SyncSender<String>>,
    listener: Listener,
    /// The streams that have closed so far.
    closed: Vec<Stream>,
    /// Whether this process has answered any request, and so has finished starting.
    pub has_answered: bool,
    /// Times the latest call.
    pub stopwatch: Stopwatch,

    memory_mib: Option<u64>,
    restriction: Option<Arc<dyn Restriction>>,
    /// The limit of that restriction which it has passed.
    pub limit_passed: Option<&'static str>,
    /// When its memory and its restriction were last checked.
    last_inspection: Instant,

    /// Whether the program has been asked to report its looks.
    pub records_looks: bool,
    /// The looks that it has reported since the caller last took them.
    pub looks: Vec<Position>,
}

/// What is left of a process that was allowed to exit by itself.
pub struct Closed {
    pub log: String,
    /// For the user, if it did not exit properly.
    pub advice: Option<&'static str>,
}

impl Connection {
    /// Starts the program.
    pub fn open(program: &Program) -> io::Result<Connection> {
        let launch = program.launch.clone().variables([(MARK_VARIABLE, MARK)]);
        let (processes, stdin, stdout, stderr) = launch.spawn()?;

        Ok(Connection {
            requests: Some(start_writer(stdin)?),
            stopwatch: Stopwatch::start(processes.id()),
            processes,
            listener: Listener::start(stdout, stderr, Logs::new(program))?,
            closed: Vec::new(),
            has_answered: false,
            memory_mib: launch.memory_mib,
            restriction: launch.restriction,
            limit_passed: None,
            last_inspection: Instant::now(),
            records_looks: false,
            looks: Vec::new(),
        })
    }

    /// Sends text to the program, and never waits. If that fails, it shows as a missing answer.
    pub fn send(&self, text: String) {
        if let Some(requests) = &self.requests {
            let _ = requests.try_send(text);
        }
    }

    /// Waits for the next answer, and gives it without its `@ `.
    ///
    /// `limit` is for the process's own time, and `deadline` is by the wall clock. A program gets no
    /// more time by printing, or by reporting looks.
    pub fn next_answer(
        &mut self,
        limit: Duration,
        deadline: Option<Instant>,
    ) -> Result<String, CallError> {
        self.stopwatch = Stopwatch::start(self.processes.id());
        let mut exited_at = None;

        while !self.closed.contains(&Stream::Out) {
            self.check_limits()?;
            let is_past_deadline = deadline.is_some_and(|deadline| Instant::now() > deadline);
            if self.stopwatch.read() >= limit || is_past_deadline {
                return Err(self.why_late(limit));
            }

            match self.listener.next_event(POLL_INTERVAL.min(limit)) {
                Some(Event::Answer(line)) => match self.as_look(&line) {
                    Some(room) => self.looks.push(room),
                    None => {
                        self.has_answered = true;
                        return Ok(line);
                    }
                },
                Some(Event::Flood) => return Err(flood()),
                Some(Event::Closed(stream)) => self.closed.push(stream),
                None => {
                    // A child of the program may hold its output open after the program has gone, so
                    // we cannot just wait for that to close.
                    if exited_at.is_none() && self.processes.status().is_some() {
                        exited_at = Some(Instant::now());
                    }
                    if exited_at.is_some_and(|time| time.elapsed() > WAIT_AFTER_EXIT) {
                        break;
                    }
                }
            }
        }
        Err(self.why_ended())
    }

    /// The room that a line reports, if it is a look that we asked for. Any other look is taken for an
    /// answer, and so is reported as a bad one.
    fn as_look(&self, line: &str) -> Option<Position> {
        if !self.records_looks || self.looks.len() >= MOST_LOOKS {
            return None;
        }
        read_look(line)
    }

    /// What was printed since this was last asked, shortened and safe to show.
    pub fn take_log(&self) -> String {
        let mut lines = self.listener.logs.take_lines(Stream::Out);
        lines.extend(self.listener.logs.take_lines(Stream::Err));
        lines.join("\n")
    }

    /// Kills the process after a fault, and gives its log.
    pub fn kill(mut self, fault: Fault) -> String {
        self.processes.kill();
        self.wait_until_closed();

        // The runtime's own message adds nothing, and holds numbers that differ from run to run.
        if matches!(fault, Fault::StackOverflow | Fault::OutOfMemory) {
            self.listener.logs.clear(Stream::Err);
        }

        let log = self.take_log();
        match log.match_indices('\n').nth(LINES_OF_A_RUNAWAY - 1) {
            Some((end, _)) if fault.is_runaway() => {
                format!("{}\n(the rest is left out)", &log[..end])
            }
            _ => log,
        }
    }

    /// Ends the program's input, which tells it to exit. Whatever is still running after that is killed.
    pub fn close(mut self) -> Closed {
        self.requests = None;
        let has_closed = self.wait_until_closed();

        // If the output is still open, the program has had its time to exit already.
        let wait = if has_closed { GRACE } else { Duration::ZERO };
        let advice = match self.processes.wait(wait) {
            None => Some("lingered: the program did not exit when its input ended, and was killed"),
            Some(_) if has_closed => None,
            // The program has gone, so another process must be holding its output open.
            Some(_) => Some("left-children: the program left processes running, which were killed"),
        };

        let log = self.kill(Fault::Exited);
        Closed { log, advice }
    }

    /// Fails if the program has passed a limit that the system does not enforce. Finding out means
    /// reading files, so it is done only once in each [`POLL_INTERVAL`].
    fn check_limits(&mut self) -> Result<(), CallError> {
        if self.last_inspection.elapsed() < POLL_INTERVAL {
            return Ok(());
        }
        let process = Process::with_id(self.processes.id());

        // The system's own limit on memory leaves out shared memory, and the first thread's stack.
        let most_mib = self.memory_mib;
        if most_mib.is_some_and(|most| process.used_mib() > most) {
            return Err(CallError::new(Fault::OutOfMemory, OUT_OF_MEMORY));
        }

        if let Some(restriction) = &self.restriction {
            self.limit_passed = restriction.limit_passed(&process);
        }
        if let Some(limit) = self.limit_passed {
            return Err(CallError::new(Fault::Exited, limit));
        }

        self.last_inspection = Instant::now();
        Ok(())
    }

    /// The error for a call that has passed its time limit.
    fn why_late(&self, limit: Duration) -> CallError {
        if self.listener.is_noisy() {
            return flood();
        }

        // A program that has never answered has not started a search, so its search is not what hangs.
        let mut error = CallError::timeout(limit);
        if !self.has_answered {
            error.fault = Fault::NotListening;
        }
        error
    }

    /// The error for a program that has exited, or closed its output, without an answer.
    fn why_ended(&mut self) -> CallError {
        let status = self.processes.wait(GRACE);
        self.processes.kill();
        self.wait_until_closed();

        // The exit status does not tell one crash from another, but the runtime's last words often do.
        let last_words = self.listener.logs.raw_text(Stream::Err);
        match (Fault::named_in(&last_words), status) {
            (Some(fault @ Fault::StackOverflow), _) => CallError::new(fault, "a stack overflow"),
            (Some(fault @ Fault::OutOfMemory), _) => CallError::new(fault, OUT_OF_MEMORY),
            (_, Some(status)) => {
                CallError::new(Fault::Exited, format!("the program ended ({status})"))
            }
            (_, None) => CallError::new(Fault::Exited, "the program closed its output"),
        }
    }

    /// Waits for both streams to close, and says whether they did in time. Their logs are then complete.
    fn wait_until_closed(&mut self) -> bool {
        let deadline = Instant::now() + GRACE;
        while !self.both_are_closed() && Instant::now() < deadline {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.listener.next_event(left) {
                Some(Event::Closed(stream)) => self.closed.push(stream),
                Some(Event::Answer(_) | Event::Flood) => {}
                None => break,
            }
        }
        self.both_are_closed()
    }

    fn both_are_closed(&self) -> bool {
        self.closed.contains(&Stream::Out) && self.closed.contains(&Stream::Err)
    }
}

/// Starts a thread that writes each text that is sent to it. Writing blocks if the program does not
/// read, and the checker itself must stay free to notice that.
fn start_writer(mut stdin: ChildStdin) -> io::Result<SyncSender<String>> {
    let (sender, texts) = mpsc::sync_channel::<String>(MOST_WAITING_REQUESTS);
    thread::Builder::new().spawn(move || -> io::Result<()> {
        for text in texts {
            stdin.write_all(text.as_bytes())?;
        }
        Ok(())
    })?;
    Ok(sender)
}

fn flood() -> CallError {
    CallError::new(Fault::Flood, "output without end, and no answer")
}
