//! A solver whose known slips are undone, so that the rest of it can be judged.
//!
//! [`Mended`] stands between the engine and the real driver, and changes the answers on their way back.
//! It changes only what the slip explains, so a second bug still shows.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use crate::check::drive::Driver;
use crate::check::report::Mend;
use crate::grid::Position;
use crate::judge::call::with_tasks;
use crate::judge::{Answer, Aspect, Call, EVERY_ASPECT, Fault, Run, Task, counts_of};

/// A driver whose answers are mended.
pub struct Mended<'a> {
    driver: &'a mut dyn Driver,
    slips: Vec<Slip>,
    /// For each aspect, the faults whose mend has changed an answer in it.
    mended: BTreeMap<Aspect, BTreeSet<usize>>,
}

/// A fault that can be undone.
#[derive(Clone, Copy)]
struct Slip {
    /// Its number in the report.
    fault: usize,
    mend: Mend,
}

impl<'a> Mended<'a> {
    /// It has no mends yet, and so passes each answer on as it is.
    pub fn new(driver: &'a mut dyn Driver) -> Mended<'a> {
        Mended {
            driver,
            slips: Vec::new(),
            mended: BTreeMap::new(),
        }
    }

    /// Undoes the fault with this number from now on.
    pub fn add(&mut self, fault: usize, mend: Mend) {
        self.slips.push(Slip { fault, mend });
    }

    /// Whether any slip is being undone.
    pub fn has_mends(&self) -> bool {
        !self.slips.is_empty()
    }

    /// The faults that have been undone in these aspects. A skill that judges those passes only thanks
    /// to the mends, and so shares the cost of each.
    pub fn mended_faults(&self, judged: &[Aspect]) -> BTreeSet<usize> {
        let faults = judged.iter().filter_map(|aspect| self.mended.get(aspect));
        faults.flatten().copied().collect()
    }

    /// Starts that record afresh, for the next skill.
    pub fn forget_mended_faults(&mut self) {
        self.mended.clear();
    }

    /// The run with each slip undone, in the order that they were found.
    fn mend(&mut self, calls: &[Call], mut run: Run) -> Run {
        for slip in &self.slips {
            for aspect in undo(slip.mend, calls, &mut run.answers) {
                self.mended.entry(aspect).or_default().insert(slip.fault);
            }
        }
        run
    }
}

/// Undoes one slip in the answers to some calls, and gives the aspects that this changed.
fn undo(mend: Mend, calls: &[Call], answers: &mut [Answer]) -> BTreeSet<Aspect> {
    let mut changed = BTreeSet::new();
    // The counts after a search share its prediction.
    let mut prediction = OnceCell::new();

    for ((call, task), answer) in with_tasks(calls).zip(answers) {
        let Some(task) = &task else { continue };
        if let Answer::Path { .. } = answer {
            prediction = OnceCell::new();
        }

        let mender = Mender {
            mend,
            task,
            prediction: &prediction,
        };
        // What is right is left alone, since only one of a solver's methods may have the slip.
        for wrong in task.faults(call, answer, EVERY_ASPECT) {
            let before = answer.clone();
            mender.apply(wrong, call, answer);
            if *answer != before {
                changed.insert(Aspect::of_fault(wrong, call));
            }
        }
    }
    changed
}

/// One mend, for the answers about one task.
struct Mender<'a> {
    mend: Mend,
    task: &'a Task,
    /// It takes a search, and so is worked out only when an answer is wrong.
    prediction: &'a OnceCell<Option<Prediction>>,
}

/// What a solver answers for one task, if its search has the slip and nothing else is wrong.
struct Prediction {
    length: Option<usize>,
    counts: Vec<usize>,
}

impl Prediction {
    /// `None` unless the slip lies in the search itself.
    fn new(mend: Mend, task: &Task) -> Option<Prediction> {
        match mend {
            Mend::Task(answered_task) => {
                let answered = answered_task(task);
                Some(Prediction {
                    length: answered.length(),
                    counts: answered.counts().to_vec(),
                })
            }
            Mend::Search(search) => Some(Prediction {
                length: search.length(task),
                counts: counts_of(search.lengths(task).into_iter().flatten()),
            }),
            Mend::Length(_) | Mend::Flags(_) | Mend::Count(_) => None,
        }
    }
}

impl Mender<'_> {
    /// Mends what is `wrong` in an answer, if the slip explains it.
    fn apply(&self, wrong: Fault, call: &Call, answer: &mut Answer) {
        match (answer, call) {
            (Answer::Path { length, flags }, _) if wrong == Fault::WrongLength => {
                self.mend_length(length, flags)
            }
            (Answer::Path { flags, .. }, _) => self.mend_flags(flags),
            (Answer::Count(count), &Call::Reachable(k)) => self.mend_count(count, k),
            _ => {}
        }
    }

    /// Puts the right length, or the one that the solver meant, in place of the one that the slip gives.
    fn mend_length(&self, length: &mut Option<i128>, flags: &[Position]) {
        if let Mend::Length(meant) = self.mend {
            *length = meant(self.task, *length, flags);
            return;
        }

        let Some(predicted) = self.prediction() else {
            return;
        };
        if *length == signed(predicted.length) {
            *length = signed(self.task.length());
        }
    }

    /// Corrects flags that are wrong in just the way that the slip makes them.
    fn mend_flags(&self, flags: &mut Vec<Position>) {
        let is_from_the_slip = match self.mend {
            Mend::Flags(correct) => return correct(self.task, flags),
            Mend::Task(answered_task) => answered_task(self.task).has_flags(flags),
            // A wrong search predicts no flags. Where its length is wrong, any flags are put down to it.
            _ => self
                .prediction()
                .is_some_and(|predicted| predicted.length != self.task.length()),
        };

        if is_from_the_slip {
            *flags = self.task.right_flags();
        }
    }

    /// Puts the right count for `k` in place of the one that the slip gives.
    fn mend_count(&self, count: &mut i128, k: usize) {
        let predicted = match self.mend {
            Mend::Count(predict) => Some(predict(self.task, k)),
            _ => self
                .prediction()
                .map(|predicted| predicted.counts.get(k).copied().unwrap_or(0)),
        };

        if signed(predicted) == Some(*count) {
            *count = self.task.count(k) as i128;
        }
    }

    /// The prediction for this task, which is worked out once.
    fn prediction(&self) -> Option<&Prediction> {
        self.prediction
            .get_or_init(|| Prediction::new(self.mend, self.task))
            .as_ref()
    }
}

/// A number as an answer holds it.
fn signed(number: Option<usize>) -> Option<i128> {
    number.map(|number| number as i128)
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
