//! A solver on a thread of this process.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::driver::Driver;
use super::host::{Factory, Host};
use crate::judge::ask::Unanswered;
use crate::judge::{Answer, Call, CallError, Fault, Run};
use crate::maze::forbid_search;

/// An overflow would end the whole process, so recursion gets all that it could want.
const STACK_BYTES: usize = 256 << 20;

pub struct ThreadDriver {
    factory: Factory,
    allow_own_search: bool,
    worker: Option<Worker>,
}

struct Worker {
    calls: Sender<Vec<Call>>,
    answers: Receiver<Result<Answer, Unanswered>>,
}

impl ThreadDriver {
    pub fn new(factory: Factory, allow_own_search: bool) -> ThreadDriver {
        ThreadDriver {
            factory,
            allow_own_search,
            worker: None,
        }
    }

    fn start(&self) -> Worker {
        let (calls, to_do) = mpsc::channel::<Vec<Call>>();
        let (done, answers) = mpsc::channel();
        let (factory, may_search) = (self.factory.clone(), self.allow_own_search);
        let work = move || {
            if !may_search {
                forbid_search(false);
            }
            let mut host = Host::new(factory);
            for calls in to_do {
                for call in &calls {
                    let answer = host.answer(call);
                    let failed = answer.is_err();
                    if done.send(answer).is_err() || failed {
                        break;
                    }
                }
            }
        };
        // If there is no thread, its channels close, and the run reports that.
        let _ = thread::Builder::new()
            .name("solver".into())
            .stack_size(STACK_BYTES)
            .spawn(work);
        Worker { calls, answers }
    }
}

impl Driver for ThreadDriver {
    fn run(&mut self, calls: &[Call], limit: Duration) -> Run {
        let worker = self.worker.take().unwrap_or_else(|| self.start());
        let _ = worker.calls.send(calls.to_vec());
        let mut run = Run::default();
        while run.answers.len() < calls.len() && run.error.is_none() {
            let asked = Instant::now();
            let answer = worker.answers.recv_timeout(limit);
            run.time += asked.elapsed();
            match answer {
                Ok(Ok(answer)) => run.answers.push(answer),
                Ok(Err(why)) => run.error = Some(why.into()),
                Err(RecvTimeoutError::Timeout) => return run.ended(CallError::timeout(limit)),
                Err(_) => return run.ended(CallError::new(Fault::Exited, "its thread ended")),
            }
        }
        self.worker = Some(worker);
        run
    }

    fn restart(&mut self) -> String {
        self.worker = None;
        String::new()
    }

    fn can_kill(&self) -> bool {
        false
    }
}
