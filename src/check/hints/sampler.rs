//! Putting one more task to a solver that has failed.

use std::mem::discriminant;

use crate::check::drive::Prober;
use crate::check::mazes::features::direct_moves;
use crate::check::report::{Attempt, Language};
use crate::grid::Position;
use crate::judge::call::{lengths_and_beyond, lengths_to_count, one_search, searches, solve};
use crate::judge::{Answer, Aspect, Call, Finding, Task};

/// What the solver gave for one task.
#[derive(Clone)]
pub struct Sample {
    pub task: Task,
    /// Whether it failed in the way that is being studied.
    pub is_wrong: bool,
    pub length: Option<i128>,
    pub flags: Vec<Position>,
    pub counts: Vec<i128>,
}

impl Sample {
    pub fn new(task: &Task, is_wrong: bool, answers: &[Answer]) -> Sample {
        let mut sample = Sample {
            task: task.clone(),
            is_wrong,
            length: None,
            flags: Vec::new(),
            counts: Vec::new(),
        };
        for answer in answers {
            match answer {
                Answer::Path { length, flags } => {
                    (sample.length, sample.flags) = (*length, flags.clone())
                }
                Answer::Count(count) => sample.counts.push(*count),
                Answer::Done => {}
            }
        }
        sample
    }

    /// Whether the solver gave these counts, and 0 after them.
    pub fn has_counts(&self, counts: impl IntoIterator<Item = usize>) -> bool {
        let counts = counts.into_iter().chain(std::iter::repeat(0));
        self.counts
            .iter()
            .zip(counts)
            .all(|(&given, count)| given == count as i128)
    }

    /// The length, unless it can only stand for "no path". That is a slip of its own.
    fn real_length(&self) -> Option<usize> {
        real_length(&self.task, self.length)
    }

    /// Whether the solver's search found a path of this length, or with `None`, no path.
    pub fn found(&self, length: Option<usize>) -> bool {
        self.real_length() == length
    }

    /// It missed the shortest path, and gave a longer one or none.
    pub fn is_too_long(&self) -> bool {
        let right = self.task.length();
        right.is_some_and(|right| self.real_length().is_none_or(|length| length > right))
    }

    /// It gave a length that no path within the budget has.
    pub fn is_too_short(&self) -> bool {
        let right = self.task.length();
        self.real_length()
            .is_some_and(|length| right.is_none_or(|right| length < right))
    }

    /// Whether no way between the ends has this length. On a grid, all of them are odd or all even.
    pub fn is_miscounted(&self) -> bool {
        let direct = direct_moves(&self.task);
        let costs_odd = self.task.maze().wall_cost() % 2 == 1;
        costs_odd
            && self
                .real_length()
                .is_some_and(|length| length % 2 != direct % 2)
    }

    pub fn flags_both_ends(&self) -> bool {
        self.flags.contains(&self.task.start()) && self.flags.contains(&self.task.end())
    }

    /// Whether the length is wrong, and the flags show a path of just that length.
    pub fn flags_follow_the_length(&self) -> bool {
        let Sample { task, flags, .. } = self;
        if task.has_length(self.length) {
            return false;
        }
        let Some(length) = self.length else {
            return flags.iter().all(|&room| room == task.start());
        };

        let is_a_path = task
            .ordered(flags)
            .is_some_and(|path| path.length() as i128 == length);
        // A wrong path may pass close to itself or enter a room twice, and then has no one order.
        let rooms = flags.len();
        let has_the_rooms =
            rooms as i128 == length + 1 || (Some(rooms) > task.length() && rooms as i128 <= length);
        is_a_path || (has_the_rooms && self.flags_both_ends() && !task.has_flags(flags))
    }
}

pub struct Sampler<'a, 'b> {
    pub finding: &'a Finding,
    /// That of the search that failed.
    pub task: Task,
    /// Whether that search had superpowers. Experiments use the same method.
    pub with_power: bool,
    prober: &'a mut Prober<'b>,
}

impl<'a, 'b> Sampler<'a, 'b> {
    /// It is `None` if the solver failed before any search.
    pub fn new(finding: &'a Finding, prober: &'a mut Prober<'b>) -> Option<Self> {
        let (_, search, task) = searches(&finding.calls).next_back()?;
        Some(Sampler {
            finding,
            task,
            with_power: search.power.is_some(),
            prober,
        })
    }

    pub fn language(&self) -> Language {
        self.prober.settings.language
    }

    /// Asks for the aspect of the answer that failed. It gives `None` after another kind of failure.
    pub fn sample(&mut self, task: &Task) -> Option<Sample> {
        let lengths = match self.finding.aspect {
            // A wrong count may spill over. A crash out there would be another bug.
            Aspect::Counts if self.finding.error.is_none() => lengths_and_beyond(task, 60),
            Aspect::Counts => lengths_to_count(task, 60),
            _ => Vec::new(),
        };
        self.sample_with_counts(task, lengths)
    }

    pub fn sample_with_counts(&mut self, task: &Task, lengths: Vec<usize>) -> Option<Sample> {
        let failed = self.finding.calls.last()?;
        let calls = match *failed {
            Call::Solve(_, rows) => solve(task, rows),
            _ => one_search(task, self.with_power, lengths),
        };
        let run = self.prober.run(&calls)?;
        let is_wrong = match &run.error {
            Some(error) => {
                let is_same_method =
                    discriminant(&calls[run.answers.len()]) == discriminant(failed);
                (is_same_method && error.fault == self.finding.fault).then_some(true)?
            }
            None => {
                self.finding.error.is_none()
                    && Finding::of(&calls, &run, &[self.finding.aspect]).is_some()
            }
        };
        Some(Sample::new(task, is_wrong, &run.answers))
    }

    /// Whether the solver fails on a task in the same way, if that can be told.
    pub fn fails(&mut self, task: &Task) -> Option<bool> {
        self.sample(task).map(|sample| sample.is_wrong)
    }

    /// The length that it gives, if it answers.
    pub fn length(&mut self, task: &Task, with_power: bool) -> Option<Option<i128>> {
        match self.answers(&one_search(task, with_power, []))?.pop()? {
            Answer::Path { length, .. } => Some(length),
            _ => None,
        }
    }

    /// Its answers, if it gives them all.
    pub fn answers(&mut self, calls: &[Call]) -> Option<Vec<Answer>> {
        self.prober
            .run(calls)
            .filter(|run| run.error.is_none())
            .map(|run| run.answers)
    }

    /// Whether the last of these calls fails as the finding's did, if that can be told.
    pub fn fails_at_last(&mut self, calls: &[Call]) -> Option<bool> {
        let run = self.prober.run(calls)?;
        match Finding::of(calls, &run, &[self.finding.aspect]) {
            Some(found) => (found.calls.len() == calls.len()).then_some(true),
            None => Some(false),
        }
    }

    /// Records the looks of one search and, if a count failed, of one count.
    pub fn watch(&mut self, task: &Task) -> Option<Attempt> {
        let counted = (self.finding.aspect == Aspect::Counts).then(|| task.farthest());
        let calls = one_search(task, self.with_power, counted);
        let run = self
            .prober
            .run_by(&calls, |driver, limit| driver.run_with_looks(&calls, limit));
        Attempt::of(&calls, &run?)
    }
}

/// `None` for a number that stands for "no path": one below 0, or far beyond any walk in the maze.
pub fn real_length(task: &Task, length: Option<i128>) -> Option<usize> {
    let longest_walk = task.states().saturating_mul(task.maze().wall_cost() + 1);
    usize::try_from(length?)
        .ok()
        .filter(|&length| length <= longest_walk)
}
