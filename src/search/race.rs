//! Running two searches at once, and taking the answer of the first to finish.
//!
//! Each fast search is far ahead of the pruned search in most mazes, and far behind it in a few.
//! No cheap test tells which it will be. So both run, each on its own thread, and no maze takes
//! much longer than the pruned search alone. Both give the same answer, so it does not matter
//! which one wins.

use std::cell::Cell;
use std::sync::OnceLock;
use std::thread;

/// A search ended with no answer, because the other one has it or will find it.
#[derive(Debug)]
pub(super) struct Stopped;

/// A search calls this often, and stops if it fails.
pub(super) type KeepGoing<'a> = &'a dyn Fn() -> Result<(), Stopped>;

/// For a search that runs alone.
pub(super) fn alone<T>(search: impl FnOnce(KeepGoing) -> Result<T, Stopped>) -> T {
    search(&|| Ok(())).expect("nothing stops a search that runs alone")
}

/// How often `pruned` calls [`KeepGoing`] before `fast` starts. A short search needs no thread.
const HEAD_START: u64 = 64;

/// The answer of the search that finishes first. Only `fast` may stop without being told to.
pub(super) fn race<T: Send + Sync>(
    pruned: impl FnOnce(KeepGoing) -> Result<T, Stopped>,
    fast: impl Fn(KeepGoing) -> Result<T, Stopped> + Sync,
) -> T {
    let answer = OnceLock::new();
    let keep_going = || {
        if answer.get().is_none() {
            Ok(())
        } else {
            Err(Stopped)
        }
    };
    let finish = |result: Result<T, Stopped>| {
        if let Ok(value) = result {
            answer.get_or_init(|| value);
        }
    };
    thread::scope(|scope| {
        let calls = Cell::new(0);
        finish(pruned(&|| {
            calls.set(calls.get() + 1);
            if calls.get() == HEAD_START {
                // If the system has no thread to give, the pruned search carries on alone.
                let _ = thread::Builder::new().spawn_scoped(scope, || finish(fast(&keep_going)));
            }
            keep_going()
        }));
    });
    answer
        .into_inner()
        .expect("the pruned search stops only when there is an answer")
}
