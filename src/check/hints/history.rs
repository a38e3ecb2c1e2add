//! Faults that need an earlier search. Each model says what a second search gives after a first.

use super::sampler::{Sample, Sampler};
use crate::check::mazes::thin::rooms;
use crate::check::report::{Cause, Diagnosis};
use crate::judge::call::{mazes, searches};
use crate::judge::{Call, Fault, SearchCall, Task};

pub const STATIC_STATE: Cause = Cause::new(
    "something static or global is left over. A new solver object goes wrong too, once another \
     has run in the same process.",
);
const OLD_MAZE: Cause = Cause::new("something about the earlier maze outlives `initialize`.");
const LEFT_OVER: Cause = Cause::new(
    "something is left over from an earlier search. Is each table, list and flag reset at the \
     start of every search, also one that returns early?",
);

pub fn diagnose(sampler: &mut Sampler) -> Option<Diagnosis> {
    let calls = &sampler.finding.calls;
    let (index, last, task) = searches(calls).next_back()?;
    let new_solver = [Call::New, Call::initialize(task.maze().clone())];
    if sampler.fails_at_last(&[&calls[..index], &new_solver, &calls[index..]].concat())? {
        return Some(Some(STATIC_STATE).into());
    }

    // Shrinking has already tried to do without the earlier maze, or the earlier searches.
    let cause = match searches(calls).collect::<Vec<_>>()[..] {
        _ if mazes(calls).count() > 1 => OLD_MAZE,
        [(_, first, _), _] => about_two_searches(sampler, &task, first, last).unwrap_or(LEFT_OVER),
        _ => LEFT_OVER,
    };
    let extent = "A new solver object gets this right, so it depends on the earlier calls.";
    Some(Diagnosis::new(extent, Some(cause)))
}

const OLD_FLAGS: Cause = Cause::new("the flags of the earlier search are still set.");
const OLD_POWER: Cause = Cause::new("a plain search still has the earlier search's superpowers.");
const COUNTS_ADD_UP: Cause = Cause::new("the counts of the two searches are added together.");
const OLD_COUNTS: Cause = Cause::new(
    "these are the earlier search's counts. Are the counts worked out again after every search, \
     with its own start and superpowers?",
);
const KEY_IS_START: Cause =
    Cause::new("answers are remembered by the start alone. What else do they depend on?");
const OLD_ANSWER: Cause = Cause::new(
    "the second search repeats the answer of the first. If answers are remembered, can two \
     different searches have the same key?",
);

fn about_two_searches(
    sampler: &mut Sampler,
    task: &Task,
    first: SearchCall,
    last: SearchCall,
) -> Option<Cause> {
    // The failing pair, the same in the other order, and then with one thing changed in the first.
    let mut pairs = vec![
        Pair::ask(sampler, task, first, last)?,
        Pair::ask(sampler, task, last, first)?,
    ];
    for room in rooms(task.maze()) {
        for changed in [
            SearchCall {
                start: room,
                ..first
            },
            SearchCall { end: room, ..first },
        ] {
            pairs.push(Pair::ask(sampler, task, changed, last)?);
        }
    }
    if let Some(power) = first.power.or(last.power) {
        let power = Some(power + 1);
        pairs.push(Pair::ask(
            sampler,
            task,
            SearchCall { power, ..first },
            last,
        )?);
    }

    // A search that ends early may keep old counts, and so the other order may be right.
    let mut with_same_last = pairs.iter().filter(|pair| pair.last == last);
    Some(match sampler.finding.fault {
        Fault::WrongFlags if pairs.iter().all(Pair::keeps_flags) => OLD_FLAGS,
        _ if pairs.iter().all(Pair::keeps_power) => OLD_POWER,
        Fault::WrongCount if pairs.iter().all(Pair::adds_counts) => COUNTS_ADD_UP,
        Fault::WrongCount if with_same_last.all(Pair::repeats) => OLD_COUNTS,
        _ if pairs.iter().all(Pair::keeps_answer) || pairs.iter().all(Pair::keeps_table) => {
            KEY_IS_START
        }
        _ if pairs[..2].iter().all(Pair::repeats) => OLD_ANSWER,
        _ => return None,
    })
}

/// Two searches of one maze by one solver, and what it gave for each.
struct Pair {
    first: SearchCall,
    last: SearchCall,
    given: [Sample; 2],
    /// The fault that is being studied.
    fault: Fault,
}

impl Pair {
    fn ask(
        sampler: &mut Sampler,
        task: &Task,
        first: SearchCall,
        last: SearchCall,
    ) -> Option<Pair> {
        let fault = sampler.finding.fault;
        let counted = if fault == Fault::WrongCount {
            task.rooms()
        } else {
            0
        };
        let mut calls = vec![Call::New, Call::initialize(task.maze().clone())];
        for search in [first, last] {
            calls.push(Call::Search(search));
            calls.extend((0..counted).map(Call::Reachable));
        }

        let answers = sampler.answers(&calls)?;
        let (one, two) = answers[2..].split_at(1 + counted);
        let given = [one, two].map(|answers| Sample::new(task, false, answers));
        Some(Pair {
            first,
            last,
            given,
            fault,
        })
    }

    fn task(&self, search: SearchCall) -> Task {
        search.on(self.given[0].task.maze())
    }

    /// Whether the second answer would be right for another search.
    fn answers(&self, search: SearchCall) -> bool {
        let given = &self.given[1];
        match self.fault {
            Fault::WrongCount => given.has_counts(self.task(search).counts().to_vec()),
            Fault::WrongFlags => self.task(search).has_flags(&given.flags),
            _ => self.task(search).has_length(given.length),
        }
    }

    fn repeats(&self) -> bool {
        self.answers(self.first)
    }

    fn keeps_flags(&self) -> bool {
        let [old, new] = &self.given;
        old.flags.iter().all(|room| new.flags.contains(room))
    }

    fn keeps_power(&self) -> bool {
        let power = self.last.power.or(self.first.power);
        self.answers(SearchCall { power, ..self.last })
    }

    fn adds_counts(&self) -> bool {
        let [old, new] = [self.first, self.last].map(|search| self.task(search));
        self.given[1].has_counts((0..).map(|k| old.count(k) + new.count(k)))
    }

    /// The search whose answer is found by looking up the second search's start.
    fn looked_up(&self) -> SearchCall {
        if self.first.start == self.last.start {
            self.first
        } else {
            self.last
        }
    }

    fn keeps_answer(&self) -> bool {
        self.answers(self.looked_up())
    }

    /// The lengths to all rooms are kept, so only the end is new.
    fn keeps_table(&self) -> bool {
        let end = self.last.end;
        self.answers(SearchCall {
            end,
            ..self.looked_up()
        })
    }
}
