//! A solver on a thread of this process.
//!
//! A panic is caught, and an endless loop is reported. But a thread cannot be killed, so the loop goes on
//! until the process ends. And if the solver runs out of memory or stack, the whole process ends.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::driver::Driver;
use super::host::{BuiltInSearch, Factory, Host};
use crate::judge::ask::Unanswered;
use crate::judge::{Answer, Call, CallError, Fault, Run};
use crate::maze::forbid_search_on_this_thread;

/// A stack overflow would end the whole process, so the stack is large enough for any recursion that
/// ends. The system gives it memory only as it is used.
const STACK_BYTES: usize = 256 << 20;

/// Runs a Rust solver on a thread.
pub struct ThreadDriver {
    factory: Factory,
    built_in_search: BuiltInSearch,
    /// `None` before the first run, and after a hang or a restart.
    worker: Option<Worker>,
}

/// Our ends of the channels to the solver's thread. Dropping them ends the thread, unless it hangs.
struct Worker {
    calls: Sender<Vec<Call>>,
    answers: Receiver<Result<Answer, Unanswered>>,
}

impl ThreadDriver {
    /// A driver for the solvers that `factory` makes. The thread starts with the first run.
    pub fn new(factory: Factory, built_in_search: BuiltInSearch) -> ThreadDriver {
        ThreadDriver {
            factory,
            built_in_search,
            worker: None,
        }
    }

    fn start_worker(&self) -> Worker {
        let (call_sender, call_receiver) = mpsc::channel();
        let (answer_sender, answer_receiver) = mpsc::channel();
        let factory = self.factory.clone();
        let built_in_search = self.built_in_search;

        // If the thread cannot start, its channels close, and the run reports that.
        let _ = thread::Builder::new()
            .name("solver".into())
            .stack_size(STACK_BYTES)
            .spawn(move || answer_calls(factory, built_in_search, call_receiver, answer_sender));
        Worker {
            calls: call_sender,
            answers: answer_receiver,
        }
    }
}

/// The work of the solver's thread. It answers each list of calls up to the first error.
fn answer_calls(
    factory: Factory,
    built_in_search: BuiltInSearch,
    lists: Receiver<Vec<Call>>,
    answers: Sender<Result<Answer, Unanswered>>,
) {
    if built_in_search == BuiltInSearch::Forbidden {
        // Only on this thread, since the checker and the user's other tests share the process.
        forbid_search_on_this_thread();
    }

    let mut host = Host::new(factory);
    for calls in lists {
        for call in &calls {
            let answer = host.answer(call);
            let failed = answer.is_err();
            if answers.send(answer).is_err() || failed {
                break;
            }
        }
    }
}

impl Driver for ThreadDriver {
    fn run(&mut self, calls: &[Call], limit: Duration) -> Run {
        let worker = self.worker.take().unwrap_or_else(|| self.start_worker());
        // If the thread has ended, waiting for its first answer shows that.
        let _ = worker.calls.send(calls.to_vec());

        let mut run = Run::default();
        while run.answers.len() < calls.len() && run.error.is_none() {
            let asked = Instant::now();
            let answer = worker.answers.recv_timeout(limit);
            run.time += asked.elapsed();

            // Returning early drops the worker, so the next run starts a new thread.
            match answer {
                Ok(Ok(answer)) => run.answers.push(answer),
                Ok(Err(why)) => run.error = Some(why.into()),
                Err(RecvTimeoutError::Timeout) => return run.ended(CallError::timeout(limit)),
                Err(RecvTimeoutError::Disconnected) => {
                    return run.ended(CallError::new(Fault::Exited, "its thread ended"));
                }
            }
        }

        self.worker = Some(worker);
        run
    }

    fn restart(&mut self) -> String {
        self.worker = None;
        // What a thread prints goes to our own output, so there is no log.
        String::new()
    }

    fn can_kill(&self) -> bool {
        false
    }
}
