//! Doing several jobs at once.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use crate::judge::panics::lock;

/// How many threads can really run at once. It is 1 if the system does not say.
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
    // Each item comes with the place for its result, so the order in which jobs end does not matter.
    let queue = Mutex::new(items.iter().zip(&mut results));

    thread::scope(|scope| {
        for _ in 1..workers.min(items.len()) {
            let started = thread::Builder::new().spawn_scoped(scope, || work(&queue, &job));
            if started.is_err() {
                break;
            }
        }
        work(&queue, &job);
    });
    results.into_iter().flatten().collect()
}

/// One worker, which does jobs until the queue is empty.
fn work<'a, I: 'a, T: 'a>(
    queue: &Mutex<impl Iterator<Item = (&'a I, &'a mut Option<T>)>>,
    job: impl Fn(&I) -> T,
) {
    loop {
        // The lock ends with this statement, so that the job itself runs without it.
        let Some((item, result)) = lock(queue).next() else {
            return;
        };
        *result = Some(job(item));
    }
}
