//! Checking several submissions at once.

use crate::app::system::parallel::in_parallel;

/// Checks each item, and hands the result that counts to `keep` as soon as it is known.
///
/// With more workers than cores, our own jobs slow each other down. So a result that `may_be_slow`
/// does not count then: its item is checked again at the end, with a core to itself.
pub fn check_fairly<I: Sync, R, T: Send>(
    items: &[I],
    (workers, cores): (usize, usize),
    check: impl Fn(&I) -> R + Sync,
    may_be_slow: impl Fn(&R) -> bool + Sync,
    keep: impl Fn(&I, R) -> T + Sync,
) -> Vec<T> {
    let is_crowded = workers.min(items.len()) > cores;
    let first = in_parallel(items, workers, |item| {
        let result = check(item);
        (!(is_crowded && may_be_slow(&result))).then(|| keep(item, result))
    });
    let mut again = Vec::new();
    for (item, kept) in items.iter().zip(&first) {
        if kept.is_none() {
            again.push(item);
        }
    }
    let mut second = in_parallel(&again, cores, |item| keep(item, check(item))).into_iter();
    first
        .into_iter()
        .filter_map(|kept| kept.or_else(|| second.next()))
        .collect()
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    /// Item 1 times out only in a crowd, and item 2 always does. Gives the results and the checks.
    fn grade(workers: usize, cores: usize) -> (Vec<(usize, bool)>, usize) {
        let (checks, running) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let all_at_once = Barrier::new(workers);
        let times_out = |&item: &usize| {
            running.fetch_add(1, SeqCst);
            let is_first_round = checks.fetch_add(1, SeqCst) < workers;
            let meet = || is_first_round && all_at_once.wait().is_leader();
            meet();
            let is_crowded = running.load(SeqCst) > cores;
            meet();
            running.fetch_sub(1, SeqCst);
            item == 2 || (item == 1 && is_crowded)
        };
        let keep = |&item: &usize, timed_out| (item, timed_out);
        let results = check_fairly(
            &[0, 1, 2, 3],
            (workers, cores),
            times_out,
            |&slow| slow,
            keep,
        );
        (results, checks.into_inner())
    }

    #[test]
    fn a_timeout_in_a_crowd_counts_only_if_it_recurs_without_the_crowd() {
        let fair = vec![(0, false), (1, false), (2, true), (3, false)];
        assert_eq!(grade(4, 1), (fair.clone(), 6));
        assert_eq!(grade(4, 2), (fair.clone(), 6));
        assert_eq!(grade(2, 2), (fair, 4));
    }
}
