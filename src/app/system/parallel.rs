//! Doing several jobs at once.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// Does a job for each item, and gives the results in the items' order.
///
/// The calling thread is one of the workers, so all is done even if no other thread can start.
pub fn in_parallel<I: Sync, T: Send>(
    items: &[I],
    workers: usize,
    job: impl Fn(&I) -> T + Sync,
) -> Vec<T> {
    let mut results: Vec<Option<T>> = items.iter().map(|_| None).collect();
    let queue = Mutex::new(items.iter().zip(&mut results));
    let next = || queue.lock().ok()?.next();
    let work = || {
        while let Some((item, result)) = next() {
            *result = Some(job(item));
        }
    };
    thread::scope(|scope| {
        for _ in 1..workers.min(items.len()) {
            if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                break;
            }
        }
        work();
    });
    results.into_iter().flatten().collect()
}
