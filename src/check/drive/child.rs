//! A solver in a child process, over the line protocol.

use std::time::{Duration, Instant};

use super::connection::{Connection, GRACE};
use super::driver::Driver;
use super::program::Program;
use super::protocol::read_answer;
use crate::error::MazeError;
use crate::judge::{Call, CallError, Fault, MOST_LOOKS, Run};

pub struct ChildDriver<'a> {
    program: &'a Program,
    /// A fresh process may need longer to start than a shortened limit allows.
    full_limit: Duration,
    /// No call is given time beyond this.
    deadline: Option<Instant>,
    connection: Option<Connection>,
    /// The program's latest answer to `new`, which lists the extra requests that it offers.
    extras: String,
    /// The log of a process that an error ended.
    last_log: String,
    advice: Option<&'static str>,
    /// A program that passes a limit of its restriction burdens the machine, so it is not started again.
    limit_passed: Option<&'static str>,
}

impl<'a> ChildDriver<'a> {
    /// Starts the program, so that one that cannot start is an error and not a verdict.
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
            extras: String::new(),
            last_log: String::new(),
            advice: None,
            limit_passed: None,
        })
    }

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

    fn offers(&self, extra: &str) -> bool {
        self.extras.starts_with("ok") && self.extras.split_whitespace().any(|word| word == extra)
    }

    /// Sends one of the extra requests, and says whether the program accepted it. If it did not,
    /// the process is ended.
    fn send_extra(&mut self, request: &str) -> bool {
        let Ok(mut connection) = self.connect() else {
            return false;
        };
        connection.send(format!("{request}\n"));
        let accepted = connection
            .next_answer(self.full_limit, self.deadline)
            .is_ok_and(|answer| answer == "ok");
        self.limit_passed = connection.limit_passed;
        self.connection = accepted.then_some(connection);
        accepted
    }

    fn close(&mut self) -> String {
        let earlier = std::mem::take(&mut self.last_log);
        let Some(connection) = self.connection.take() else {
            return earlier;
        };
        let (log, advice) = connection.close();
        self.advice = self.advice.or(advice);
        log
    }
}

impl Driver for ChildDriver<'_> {
    fn run(&mut self, calls: &[Call], limit: Duration) -> Run {
        let mut connection = match self.connect() {
            Ok(connection) => connection,
            Err(error) => return Run::default().ended(error),
        };
        // Sending all calls at once saves most of the waiting between the two processes.
        connection.send(calls.iter().map(|call| format!("{call}\n")).collect());
        let mut run = Run::default();
        let mut looks = Vec::new();
        let mut fatal = None;
        for call in calls {
            let limit = match (&run.error, connection.has_answered) {
                (Some(_), _) => limit.min(GRACE),
                (None, true) => limit,
                (None, false) => self.full_limit,
            };
            let answer = connection.next_answer(limit, self.deadline);
            run.time += connection.stopwatch.measured();
            if let (Ok(answer), true) = (&answer, *call == Call::New) {
                self.extras.clone_from(answer);
            }
            if run.error.is_none() {
                looks.push(std::mem::take(&mut connection.looks));
            }
            match answer.map(|answer| read_answer(call, &answer)) {
                // After an error, the remaining answers are read only to keep in step.
                Ok(_) if run.error.is_some() => {}
                Ok(Ok(answer)) => run.answers.push(answer),
                Ok(Err(error)) if !matches!(error.fault, Fault::BadAnswer | Fault::OutOfMemory) => {
                    run.error = Some(error)
                }
                Ok(Err(error)) | Err(error) => {
                    fatal = Some(error);
                    break;
                }
            }
        }
        run.looks = connection.records_looks.then_some(looks);
        if let Some(error) = fatal {
            run.was_computing = connection.stopwatch.was_computing();
            self.limit_passed = connection.limit_passed;
            self.last_log = connection.kill(error.fault);
            return run.ended(error);
        }
        self.connection = Some(connection);
        run
    }

    fn run_with_looks(&mut self, calls: &[Call], limit: Duration) -> Run {
        // A program must offer an extra before it is asked for it.
        if self.extras.is_empty() {
            let first = self.run(&[Call::New], limit);
            if first.error.is_some() {
                return first;
            }
        }
        if !(self.offers("looks") && self.send_extra(&format!("looks {MOST_LOOKS}"))) {
            return self.run(calls, limit);
        }
        self.connection
            .iter_mut()
            .for_each(|connection| connection.records_looks = true);
        let run = self.run(calls, limit);
        if let Some(connection) = &mut self.connection {
            connection.records_looks = false;
            self.send_extra("looks 0");
        }
        run
    }

    fn restart(&mut self) -> String {
        if self.connection.is_some() && self.offers("reset") && self.send_extra("reset") {
            return self.connection.iter().map(Connection::take_log).collect();
        }
        self.close()
    }

    fn finish(&mut self) -> Option<&'static str> {
        self.close();
        self.limit_passed.or(self.advice)
    }

    fn can_kill(&self) -> bool {
        true
    }
}
