//! A solver whose known slips are undone, so that the rest of it can be judged.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::time::Duration;

use crate::check::drive::Driver;
use crate::check::report::Mend;
use crate::grid::Position;
use crate::judge::call::with_tasks;
use crate::judge::{Answer, Aspect, Call, EVERY_ASPECT, Fault, Run, Task, counts_of};

pub struct Mended<'a> {
    driver: &'a mut dyn Driver,
    /// Each with the number of its fault.
    mends: Vec<(usize, Mend)>,
    /// The faults whose mend has changed an answer, each with the aspect that it changed.
    used: BTreeSet<(usize, Aspect)>,
}

impl<'a> Mended<'a> {
    pub fn new(driver: &'a mut dyn Driver) -> Mended<'a> {
        Mended {
            driver,
            mends: Vec::new(),
            used: BTreeSet::new(),
        }
    }

    pub fn add(&mut self, fault: usize, mend: Mend) {
        self.mends.push((fault, mend));
    }

    pub fn has_mends(&self) -> bool {
        !self.mends.is_empty()
    }

    /// The faults that were undone in these aspects since this was last asked.
    pub fn take_used(&mut self, judged: &[Aspect]) -> BTreeSet<usize> {
        let mut used = std::mem::take(&mut self.used);
        used.retain(|(_, aspect)| judged.contains(aspect));
        used.into_iter().map(|(fault, _)| fault).collect()
    }

    fn mend(&mut self, calls: &[Call], mut run: Run) -> Run {
        for &(fault, mend) in &self.mends {
            let mut slipped = OnceCell::new();
            for ((call, task), answer) in with_tasks(calls).zip(&mut run.answers) {
                let Some(task) = &task else { continue };
                if let Answer::Path { .. } = answer {
                    slipped = OnceCell::new();
                }
                // What is right is left alone, since only one of a solver's methods may have the slip.
                let mender = Mender {
                    mend,
                    task,
                    slipped: &slipped,
                };
                for wrong in task.faults(call, answer, EVERY_ASPECT) {
                    if mender.apply(wrong, call, answer) {
                        self.used.insert((fault, Aspect::of_fault(wrong, call)));
                    }
                }
            }
        }
        run
    }
}

/// One mend, for the answers about one task.
struct Mender<'a> {
    mend: Mend,
    task: &'a Task,
    /// What a solver with the slip answers. It is worked out when it is first needed.
    slipped: &'a OnceCell<Slipped>,
}

struct Slipped {
    length: Option<usize>,
    counts: Vec<usize>,
}

impl Mender<'_> {
    /// Mends what is `wrong` in an answer, and says whether that changed it.
    fn apply(&self, wrong: Fault, call: &Call, answer: &mut Answer) -> bool {
        let before = answer.clone();
        match (&mut *answer, call) {
            (Answer::Path { length, flags }, _) if wrong == Fault::WrongLength => {
                self.mend_length(length, flags)
            }
            (Answer::Path { flags, .. }, _) => self.mend_flags(flags),
            (Answer::Count(count), &Call::Reachable(k)) => self.mend_count(count, k),
            _ => {}
        }
        *answer != before
    }

    fn mend_length(&self, length: &mut Option<i128>, flags: &[Position]) {
        if let Mend::Length(meant) = self.mend {
            *length = meant(self.task, *length, flags);
        } else if self
            .slipped()
            .is_some_and(|slipped| slipped.length.map(|it| it as i128) == *length)
        {
            *length = self.task.length().map(|right| right as i128);
        }
    }

    fn mend_flags(&self, flags: &mut Vec<Position>) {
        let is_by_the_slip = match self.mend {
            Mend::Flags(meant) => return meant(self.task, flags),
            Mend::Task(other) => other(self.task).has_flags(flags),
            _ => self
                .slipped()
                .is_some_and(|slipped| slipped.length != self.task.length()),
        };
        if is_by_the_slip {
            *flags = self.task.right_flags();
        }
    }

    fn mend_count(&self, count: &mut i128, k: usize) {
        let by_the_slip = match self.mend {
            Mend::Count(slipped) => Some(slipped(self.task, k)),
            _ => self
                .slipped()
                .map(|slipped| slipped.counts.get(k).copied().unwrap_or(0)),
        };
        if by_the_slip.is_some_and(|slipped| slipped as i128 == *count) {
            *count = self.task.count(k) as i128;
        }
    }

    /// `None` unless the slip lies in the search itself.
    fn slipped(&self) -> Option<&Slipped> {
        match self.mend {
            Mend::Task(other) => Some(self.slipped.get_or_init(|| {
                let other = other(self.task);
                Slipped {
                    length: other.length(),
                    counts: other.counts().to_vec(),
                }
            })),
            Mend::Search(search) => Some(self.slipped.get_or_init(|| Slipped {
                length: search.length(self.task),
                counts: counts_of(search.lengths(self.task).into_iter().flatten()),
            })),
            Mend::Length(_) | Mend::Flags(_) | Mend::Count(_) => None,
        }
    }
}

impl Driver for Mended<'_> {
    fn run(&mut self, calls: &[Call], limit: Duration) -> Run {
        let run = self.driver.run(calls, limit);
        self.mend(calls, run)
    }

    fn run_with_looks(&mut self, calls: &[Call], limit: Duration) -> Run {
        let run = self.driver.run_with_looks(calls, limit);
        self.mend(calls, run)
    }

    fn restart(&mut self) -> String {
        self.driver.restart()
    }

    fn finish(&mut self) -> Option<&'static str> {
        self.driver.finish()
    }

    fn can_kill(&self) -> bool {
        self.driver.can_kill()
    }
}
