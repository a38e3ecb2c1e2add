//! Checking several submissions at once.

use crate::app::system::parallel::in_parallel;

/// The threads that check a class.
pub struct Workers {
    /// How many items are checked at once.
    pub count: usize,
    /// How many the machine can run at full speed.
    pub cores: usize,
}

impl Workers {
    /// Checks each item, and hands the result that counts to `keep` as soon as it is known. Gives
    /// what `keep` gave, in the order of the items.
    ///
    /// With more workers than cores, our own jobs slow each other down. A result that
    /// `may_be_unfair` does not count then: its item is checked again at the end, with a core to
    /// itself, and only that result counts.
    pub fn check_fairly<Item: Sync, Checked, Kept: Send>(
        &self,
        items: &[Item],
        check: impl Fn(&Item) -> Checked + Sync,
        may_be_unfair: impl Fn(&Checked) -> bool + Sync,
        keep: impl Fn(&Item, Checked) -> Kept + Sync,
    ) -> Vec<Kept> {
        let is_crowded = self.count.min(items.len()) > self.cores;
        let first_round = in_parallel(items, self.count, |item| {
            let result = check(item);
            if is_crowded && may_be_unfair(&result) {
                None
            } else {
                Some(keep(item, result))
            }
        });

        let mut again = Vec::new();
        for (item, kept) in items.iter().zip(&first_round) {
            if kept.is_none() {
                again.push(item);
            }
        }
        let second_round = in_parallel(&again, self.cores, |item| keep(item, check(item)));

        // The second round's results fill the first round's gaps, in order.
        let mut second_round = second_round.into_iter();
        let mut all = Vec::new();
        for kept in first_round {
            match kept {
                Some(kept) => all.push(kept),
                None => all.extend(second_round.next()),
            }
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    /// A machine on which item 1 times out only in a crowd, and item 2 always does.
    struct Machine {
        workers: Workers,
        checks: AtomicUsize,
        running: AtomicUsize,
        all_workers: Barrier,
    }

    impl Machine {
        fn times_out(&self, item: usize) -> bool {
            let is_first_round = self.checks.fetch_add(1, SeqCst) < self.workers.count;
            self.running.fetch_add(1, SeqCst);

            // The first checks wait for each other, so that they surely run at the same time.
            if is_first_round {
                self.all_workers.wait();
            }
            let is_crowded = self.running.load(SeqCst) > self.workers.cores;
            if is_first_round {
                self.all_workers.wait();
            }

            self.running.fetch_sub(1, SeqCst);
            item == 2 || (item == 1 && is_crowded)
        }
    }

    /// Gives each of four items with whether it timed out, and the number of checks that this took.
    fn grade(count: usize, cores: usize) -> (Vec<(usize, bool)>, usize) {
        let machine = Machine {
            workers: Workers { count, cores },
            checks: AtomicUsize::new(0),
            running: AtomicUsize::new(0),
            all_workers: Barrier::new(count),
        };
        let results = machine.workers.check_fairly(
            &[0, 1, 2, 3],
            |&item| machine.times_out(item),
            |&timed_out| timed_out,
            |&item, timed_out| (item, timed_out),
        );
        (results, machine.checks.into_inner())
    }

    #[test]
    fn a_timeout_in_a_crowd_counts_only_if_it_recurs_without_the_crowd() {
        let fair = vec![(0, false), (1, false), (2, true), (3, false)];
        assert_eq!(grade(4, 1), (fair.clone(), 6));
        assert_eq!(grade(4, 2), (fair.clone(), 6));
        assert_eq!(grade(2, 2), (fair, 4));
    }
}
