//! A solver in a child process, over the line protocol.

use std::io::{self, Write};
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::listen::{Heard, Listener, Stream, flood};
use super::{Driver, Program, Remains, Run};
use crate::check::call::Call;
use crate::check::fault::{Fault, Mishap};
use crate::check::protocol::read_answer;
use crate::error::MazeError;
use crate::process::ProcessGroup;

/// How long a process gets to wind up, once it is over.
const GRACE: Duration = Duration::from_secs(1);
/// How often to look whether a silent process has exited.
const POLL: Duration = Duration::from_millis(50);

pub(in crate::check) struct ChildDriver<'a> {
    program: &'a Program,
    /// A fresh process may need longer to start than a shortened limit allows.
    first_limit: Duration,
    child: Option<Child>,
    /// What was left by a process that a mishap ended.
    remains: Remains,
}

impl<'a> ChildDriver<'a> {
    /// Starts the program, so that one that cannot start is an error and not a verdict.
    pub fn new(program: &'a Program, first_limit: Duration) -> Result<ChildDriver<'a>, MazeError> {
        let child = Child::start(program).map_err(|error| MazeError::io(program.path(), &error))?;
        Ok(ChildDriver { program, first_limit, child: Some(child), remains: Remains::default() })
    }
}

impl Driver for ChildDriver<'_> {
    fn run(&mut self, calls: &[Call], limit: Duration) -> Run {
        let mut run = Run::default();
        let mut child = match self.child.take().map_or_else(|| Child::start(self.program), Ok) {
            Ok(child) => child,
            Err(error) => {
                run.mishap =
                    Some(Mishap::new(Fault::Exited, format!("it did not start again: {error}")));
                return run;
            }
        };
        // Sending a case at once saves most of the waiting between two processes.
        child.send(calls.iter().map(|call| format!("{call}\n")).collect());
        for call in calls {
            let limit = match (&run.mishap, child.has_answered) {
                (Some(_), _) => limit.min(GRACE),
                (None, true) => limit,
                (None, false) => self.first_limit,
            };
            let answer = child.next_answer(limit).map(|answer| read_answer(call, &answer));
            match answer {
                // After an error the remaining answers are read only to keep in step.
                Ok(_) if run.mishap.is_some() => {}
                Ok(Ok(answer)) => run.answers.push(answer),
                Ok(Err(mishap)) if mishap.fault != Fault::BadAnswer => run.mishap = Some(mishap),
                Ok(Err(mishap)) | Err(mishap) => {
                    self.remains = child.kill(mishap.fault);
                    run.ended_by = Some(mishap.fault);
                    run.mishap.get_or_insert(mishap);
                    return run;
                }
            }
        }
        self.child = Some(child);
        run
    }

    fn stop(&mut self) -> Remains {
        let earlier = std::mem::take(&mut self.remains);
        self.child.take().map_or(earlier, Child::let_finish)
    }

    fn can_kill(&self) -> bool {
        true
    }
}

struct Child {
    processes: ProcessGroup,
    /// A thread does the writing, since a program that does not read would block it.
    requests: Option<SyncSender<String>>,
    listener: Listener,
    closed: Vec<Stream>,
    has_answered: bool,
}

impl Child {
    fn start(program: &Program) -> io::Result<Child> {
        let (processes, mut stdin, stdout, stderr) = program.spawn(&[])?;
        let (requests, to_write) = mpsc::sync_channel::<String>(64);
        thread::spawn(move || {
            to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes()))
        });
        let listener = Listener::start(stdout, stderr);
        Ok(Child {
            processes,
            requests: Some(requests),
            listener,
            closed: Vec::new(),
            has_answered: false,
        })
    }

    /// A failure shows as a missing answer.
    fn send(&self, text: String) {
        let _ = self.requests.as_ref().map(|requests| requests.try_send(text));
    }

    fn next_answer(&mut self, limit: Duration) -> Result<Vec<u8>, Mishap> {
        let asked = Instant::now();
        let mut exited = None;
        while !self.closed.contains(&Stream::Out) {
            match self.listener.heard.recv_timeout(POLL.min(limit)) {
                Ok(Heard::Answer(answer)) => {
                    self.has_answered = true;
                    return Ok(answer);
                }
                Ok(Heard::Mishap(mishap)) => return Err(mishap),
                Ok(Heard::Closed(stream)) => self.closed.push(stream),
                // A child of the program may hold its output open after it has gone.
                Err(_) if self.processes.status().is_some() => {
                    if exited.get_or_insert_with(Instant::now).elapsed() > 4 * POLL {
                        break;
                    }
                }
                Err(_) if asked.elapsed() >= limit => return Err(self.lateness(limit)),
                Err(_) => {}
            }
        }
        Err(self.early_end())
    }

    fn lateness(&self, limit: Duration) -> Mishap {
        match Mishap::timeout(limit) {
            _ if self.listener.is_noisy() => flood(),
            timeout if self.has_answered => timeout,
            timeout => Mishap { fault: Fault::NotListening, ..timeout },
        }
    }

    fn early_end(&mut self) -> Mishap {
        let status = self.processes.wait(GRACE);
        self.processes.kill();
        self.wait_for_silence(GRACE);
        match (Fault::named_in(&self.listener.raw_log(Stream::Err)), status) {
            (Some(Fault::StackOverflow), _) => {
                Mishap::new(Fault::StackOverflow, "a stack overflow")
            }
            (Some(Fault::OutOfMemory), _) => {
                Mishap::new(Fault::OutOfMemory, "it ran out of memory")
            }
            (_, Some(status)) => {
                Mishap::new(Fault::Exited, format!("the program ended ({status})"))
            }
            (_, None) => Mishap::new(Fault::Exited, "the program closed its output"),
        }
    }

    /// Whether both streams closed in time. Their logs are then complete.
    fn wait_for_silence(&mut self, limit: Duration) -> bool {
        let deadline = Instant::now() + limit;
        while self.closed.len() < 2 && Instant::now() < deadline {
            match self
                .listener
                .heard
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            {
                Ok(Heard::Closed(stream)) => self.closed.push(stream),
                Ok(_) => {}
                Err(_) => break,
            }
        }
        self.closed.len() == 2
    }

    fn kill(mut self, fault: Fault) -> Remains {
        self.processes.kill();
        self.wait_for_silence(GRACE);
        let mut lines = self.listener.log(Stream::Out);
        // The runtime's own last words add nothing, and hold numbers that differ from run to run.
        if !matches!(fault, Fault::StackOverflow | Fault::OutOfMemory) {
            lines.extend(self.listener.log(Stream::Err));
        }
        if fault.is_runaway() {
            lines.truncate(5); // Where the rest ends depends on when it was stopped.
        }
        Remains { log: lines.join("\n"), advice: None }
    }

    fn let_finish(mut self) -> Remains {
        self.requests = None;
        let silent = self.wait_for_silence(GRACE);
        let advice = match self.processes.wait(if silent { GRACE } else { Duration::ZERO }) {
            None => Some("lingered: the program did not exit when its input ended, and was killed"),
            Some(_) if silent => None,
            Some(_) => Some("left-children: the program left processes running, which were killed"),
        };
        Remains { advice, ..self.kill(Fault::Exited) }
    }
}
