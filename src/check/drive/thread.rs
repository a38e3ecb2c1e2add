//! A solver on a thread of this process.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::{Driver, Remains, Run};
use crate::check::call::{Answer, Call};
use crate::check::fault::{Fault, Mishap};
use crate::check::host::{BORROWED_NOTE, Factory, Host};

/// An overflow would end the whole process, so recursion gets all that it could want.
const STACK_BYTES: usize = 256 << 20;

pub(in crate::check) struct ThreadDriver {
    factory: Factory,
    allow_own_search: bool,
    worker: Option<Worker>,
    borrowed: bool,
}

struct Worker {
    cases: Sender<Vec<Call>>,
    /// Each answer, and whether a maze refused its search on the way to it.
    answers: Receiver<(Result<Answer, String>, bool)>,
}

impl ThreadDriver {
    pub fn new(factory: Factory, allow_own_search: bool) -> ThreadDriver {
        ThreadDriver { factory, allow_own_search, worker: None, borrowed: false }
    }

    fn start(&self) -> Worker {
        let (cases, to_do) = mpsc::channel::<Vec<Call>>();
        let (done, answers) = mpsc::channel();
        let (factory, allow_own_search) = (self.factory.clone(), self.allow_own_search);
        let work = move || {
            let mut host = Host::new(factory, allow_own_search);
            for calls in to_do {
                for call in &calls {
                    let answer = host.answer(call);
                    let failed = answer.is_err();
                    if done.send((answer, host.take_refusal())).is_err() || failed {
                        break;
                    }
                }
            }
        };
        // If there is no thread, its channels close, and the run reports that.
        let _ = thread::Builder::new().name("solver".into()).stack_size(STACK_BYTES).spawn(work);
        Worker { cases, answers }
    }
}

impl Driver for ThreadDriver {
    fn run(&mut self, calls: &[Call], limit: Duration) -> Run {
        let worker = self.worker.take().unwrap_or_else(|| self.start());
        let _ = worker.cases.send(calls.to_vec());
        let mut run = Run::default();
        while run.answers.len() < calls.len() && run.mishap.is_none() {
            let mishap = match worker.answers.recv_timeout(limit) {
                Ok((answer, borrowed)) => {
                    self.borrowed |= borrowed;
                    match answer {
                        Ok(answer) => run.answers.push(answer),
                        Err(error) => run.mishap = Some(Mishap::reported(&error)),
                    }
                    continue;
                }
                Err(RecvTimeoutError::Timeout) => Mishap::timeout(limit),
                Err(RecvTimeoutError::Disconnected) => {
                    Mishap::new(Fault::Exited, "its thread ended")
                }
            };
            return Run { ended_by: Some(mishap.fault), mishap: Some(mishap), ..run };
        }
        self.worker = Some(worker);
        run
    }

    fn stop(&mut self) -> Remains {
        self.worker = None;
        let log = if std::mem::take(&mut self.borrowed) { BORROWED_NOTE } else { "" };
        Remains { log: log.into(), advice: None }
    }

    fn can_kill(&self) -> bool {
        false
    }
}
