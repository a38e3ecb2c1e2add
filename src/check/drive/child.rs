//! A solver in a child process, over the line protocol.
//!
//! One process answers many cases, since starting one is slow. After a crash or a hang it is killed, and
//! the next run starts another.

use std::mem;
use std::time::{Duration, Instant};

use super::connection::{Closed, Connection, GRACE};
use super::driver::Driver;
use super::program::Program;
use super::protocol::read_answer;
use crate::error::MazeError;
use crate::judge::{Call, CallError, Fault, MOST_LOOKS, Run};

/// Runs a [`Program`], and starts it again whenever it has to be killed.
pub struct ChildDriver<'a> {
    program: &'a Program,
    /// The limit for a process's first answer, which includes the time to start. A JVM can need more
    /// for that than a shortened limit allows.
    full_limit: Duration,
    /// When the whole check must end. No call is given time beyond this.
    deadline: Option<Instant>,
    /// The running process, if there is one.
    connection: Option<Connection>,
    /// The program's latest answer to `new`, which lists the extra requests that it offers.
    greeting: String,
    /// The log of a process that an error ended.
    last_log: String,
    /// The first advice about how one of its processes exited.
    advice: Option<&'static str>,
    /// The limit of its restriction that the program has passed, such as one on the size of its files.
    /// Such a program burdens the machine, so it is not started again.
    limit_passed: Option<&'static str>,
}

impl<'a> ChildDriver<'a> {
    /// Starts the program at once, so that a wrong path is an error for the user, and not a failed check.
    pub fn new(
        program: &'a Program,
        full_limit: Duration,
        deadline: Option<Instant>,
    ) -> Result<ChildDriver<'a>, MazeError> {
        let connection = Connection::open(program)
            .map_err(|error| MazeError::io(&program.launch.program, &error))?;

        Ok(ChildDriver {
            program,
            full_limit,
            deadline,
            connection: Some(connection),
            greeting: String::new(),
            last_log: String::new(),
            advice: None,
            limit_passed: None,
        })
    }

    /// Takes the running process, or starts a new one. The caller puts it back if it is still usable.
    fn connect(&mut self) -> Result<Connection, CallError> {
        if let Some(connection) = self.connection.take() {
            return Ok(connection);
        }
        if let Some(limit) = self.limit_passed {
            return Err(CallError::new(Fault::Exited, limit));
        }

        Connection::open(self.program).map_err(|error| {
            CallError::new(Fault::Exited, format!("it did not start again: {error}"))
        })
    }

    /// Whether the program has offered this extra request. It is never sent one that it did not offer.
    fn offers(&self, extra: &str) -> bool {
        let mut words = self.greeting.split_whitespace();
        self.greeting.starts_with("ok") && words.any(|word| word == extra)
    }

    /// Sends one of the extra requests, and says whether the program accepted it. If it did not,
    /// the process is ended.
    fn send_extra(&mut self, request: &str) -> bool {
        let Ok(mut connection) = self.connect() else {
            return false;
        };
        connection.send(format!("{request}\n"));
        let answer = connection.next_answer(self.full_limit, self.deadline);
        self.limit_passed = connection.limit_passed;

        let accepted = answer.is_ok_and(|answer| answer == "ok");
        if accepted {
            self.connection = Some(connection);
        }
        accepted
    }

    /// Adds the answers to calls that were sent to `run`. It fails if the process can no longer be used.
    fn read_answers(
        &mut self,
        connection: &mut Connection,
        calls: &[Call],
        limit: Duration,
        run: &mut Run,
    ) -> Result<(), CallError> {
        for call in calls {
            // After an error, the remaining answers are of no use. We read them so that they are not
            // taken for those of the next run, but do not wait long.
            let has_failed = run.error.is_some();
            let limit = if has_failed {
                limit.min(GRACE)
            } else if connection.has_answered {
                limit
            } else {
                self.full_limit
            };

            // The time and the looks count even if no answer comes.
            let answer = connection.next_answer(limit, self.deadline);
            run.time += connection.stopwatch.measured();
            let looks = mem::take(&mut connection.looks);
            if connection.records_looks && !has_failed {
                run.looks.get_or_insert_default().push(looks);
            }

            let answer = answer?;
            if *call == Call::New {
                self.greeting.clone_from(&answer);
            }
            if has_failed {
                continue;
            }

            match read_answer(call, &answer) {
                Ok(answer) => run.answers.push(answer),
                Err(error) if needs_new_process(error.fault) => return Err(error),
                Err(error) => run.error = Some(error),
            }
        }
        Ok(())
    }

    /// Lets the process exit, and gives its log. If an error has ended it already, gives the log of that.
    fn close(&mut self) -> String {
        let earlier_log = mem::take(&mut self.last_log);
        let Some(connection) = self.connection.take() else {
            return earlier_log;
        };

        let Closed { log, advice } = connection.close();
        self.advice = self.advice.or(advice);
        log
    }
}

/// Whether a process that answered with this fault cannot be trusted with more calls. After a bad
/// answer we may be out of step with it, and after running out of memory it may be broken.
fn needs_new_process(fault: Fault) -> bool {
    matches!(fault, Fault::BadAnswer | Fault::OutOfMemory)
}

impl Driver for ChildDriver<'_> {
    fn run(&mut self, calls: &[Call], limit: Duration) -> Run {
        let mut run = Run::default();
        let mut connection = match self.connect() {
            Ok(connection) => connection,
            Err(error) => return run.ended(error),
        };

        // Sending all calls at once saves most of the waiting between the two processes.
        connection.send(calls.iter().map(|call| format!("{call}\n")).collect());
        if let Err(error) = self.read_answers(&mut connection, calls, limit, &mut run) {
            run.was_computing = connection.stopwatch.was_computing();
            self.limit_passed = connection.limit_passed;
            self.last_log = connection.kill(error.fault);
            return run.ended(error);
        }

        self.connection = Some(connection);
        run
    }

    fn run_with_looks(&mut self, calls: &[Call], limit: Duration) -> Run {
        // Only an answer to `new` tells us whether the program can report looks.
        if self.greeting.is_empty() {
            let first = self.run(&[Call::New], limit);
            if first.error.is_some() {
                return first;
            }
        }
        if !self.offers("looks") || !self.send_extra(&format!("looks {MOST_LOOKS}")) {
            return self.run(calls, limit);
        }

        if let Some(connection) = &mut self.connection {
            connection.records_looks = true;
        }
        let run = self.run(calls, limit);

        // Reporting looks is slow, so it is switched off again if the process has survived.
        if let Some(connection) = &mut self.connection {
            connection.records_looks = false;
            self.send_extra("looks 0");
        }
        run
    }

    fn restart(&mut self) -> String {
        // `reset` does as much as a new process would, and is far quicker.
        let was_reset =
            self.connection.is_some() && self.offers("reset") && self.send_extra("reset");
        match &self.connection {
            Some(connection) if was_reset => connection.take_log(),
            _ => self.close(),
        }
    }

    fn finish(&mut self) -> Option<&'static str> {
        self.close();
        self.limit_passed.or(self.advice)
    }

    fn can_kill(&self) -> bool {
        true
    }
}
