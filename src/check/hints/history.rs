//! Faults that need an earlier search. Each model says what a second search gives after a first.

use super::sample::Sample;
use super::sampler::Sampler;
use crate::check::mazes::thin::rooms;
use crate::check::report::{Cause, Diagnosis};
use crate::judge::call::{last_search, mazes};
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

/// For a failure whose shrunk case still has several searches, mazes or solvers.
pub fn diagnose(sampler: &mut Sampler) -> Option<Diagnosis> {
    if fails_with_a_new_solver(sampler)? {
        return Some(Some(STATIC_STATE).into());
    }

    // Shrinking has already tried to do without the earlier maze, and without each earlier search.
    let calls = &sampler.finding.calls;
    let cause = if mazes(calls).count() > 1 {
        OLD_MAZE
    } else if let [first, last] = search_calls(calls)[..] {
        about_two_searches(sampler, first, last).unwrap_or(LEFT_OVER)
    } else {
        LEFT_OVER
    };

    let extent = "A new solver object gets this right, so it depends on the earlier calls.";
    Some(Diagnosis::new(extent, Some(cause)))
}

/// Whether it still fails when a new solver object does the last search.
fn fails_with_a_new_solver(sampler: &mut Sampler) -> Option<bool> {
    let calls = &sampler.finding.calls;
    let last = last_search(calls)?;
    let (before, after) = calls.split_at(last.index);
    let new_solver = [Call::New, Call::initialize(last.task.maze().clone())];
    sampler.fails_at_last(&[before, &new_solver, after].concat())
}

/// The searches among the calls, in order.
fn search_calls(calls: &[Call]) -> Vec<SearchCall> {
    let searches = calls.iter().filter_map(|call| match call {
        Call::Search(search) => Some(*search),
        _ => None,
    });
    searches.collect()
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

/// The cause of a failure in the `last` of two searches of one maze.
fn about_two_searches(sampler: &mut Sampler, first: SearchCall, last: SearchCall) -> Option<Cause> {
    let pairs = ask_pairs(sampler, first, last)?;
    let fault = sampler.finding.fault;
    // A search that ends early may keep old counts, and the other order may then be right.
    let mut with_same_last = pairs.iter().filter(|pair| pair.last == last);
    let both_orders = &pairs[..2];

    if fault == Fault::WrongFlags && pairs.iter().all(Pair::keeps_flags) {
        Some(OLD_FLAGS)
    } else if pairs.iter().all(Pair::keeps_power) {
        Some(OLD_POWER)
    } else if fault == Fault::WrongCount && pairs.iter().all(Pair::adds_counts) {
        Some(COUNTS_ADD_UP)
    } else if fault == Fault::WrongCount && with_same_last.all(Pair::repeats) {
        Some(OLD_COUNTS)
    } else if pairs.iter().all(Pair::keeps_answer) || pairs.iter().all(Pair::keeps_table) {
        Some(KEY_IS_START)
    } else if both_orders.iter().all(Pair::repeats) {
        Some(OLD_ANSWER)
    } else {
        None
    }
}

/// Asks the failing pair, the same in the other order, and then with one thing changed in the first search.
fn ask_pairs(sampler: &mut Sampler, first: SearchCall, last: SearchCall) -> Option<Vec<Pair>> {
    let mut other_firsts = Vec::new();
    for room in rooms(sampler.task.maze()) {
        other_firsts.push(SearchCall {
            start: room,
            ..first
        });
        other_firsts.push(SearchCall { end: room, ..first });
    }
    if let Some(budget) = first.power.or(last.power) {
        let power = Some(budget + 1);
        other_firsts.push(SearchCall { power, ..first });
    }

    let mut pairs = vec![
        Pair::ask(sampler, first, last)?,
        Pair::ask(sampler, last, first)?,
    ];
    for other in other_firsts {
        pairs.push(Pair::ask(sampler, other, last)?);
    }
    Some(pairs)
}

/// Two searches of the failing maze by one solver, and what it gave for each.
struct Pair {
    first: SearchCall,
    last: SearchCall,
    first_answer: Sample,
    last_answer: Sample,
    /// The fault that is being studied. It says which part of the last answer matters.
    fault: Fault,
}

impl Pair {
    /// It is `None` if the solver does not answer every call.
    fn ask(sampler: &mut Sampler, first: SearchCall, last: SearchCall) -> Option<Pair> {
        let fault = sampler.finding.fault;
        let maze = sampler.task.maze().clone();
        // No length is as great as the number of rooms, so these are all the counts.
        let counts = match fault {
            Fault::WrongCount => sampler.task.rooms(),
            _ => 0,
        };

        let mut calls = vec![Call::New, Call::initialize(maze.clone())];
        calls.push(Call::Search(first));
        calls.extend((0..counts).map(Call::Reachable));
        let calls_for_first = calls.len();
        calls.push(Call::Search(last));
        calls.extend((0..counts).map(Call::Reachable));

        let answers = sampler.answers(&calls)?;
        let (for_first, for_last) = answers.split_at(calls_for_first);
        Some(Pair {
            first,
            last,
            first_answer: Sample::new(&first.on(&maze), for_first),
            last_answer: Sample::new(&last.on(&maze), for_last),
            fault,
        })
    }

    /// Whether the last answer would be right for another search.
    fn would_answer(&self, search: SearchCall) -> bool {
        let given = &self.last_answer;
        let other: Task = search.on(given.task.maze());
        match self.fault {
            Fault::WrongCount => given.has_counts(other.counts().to_vec()),
            Fault::WrongFlags => other.has_flags(&given.flags),
            _ => other.has_length(given.length),
        }
    }

    /// The last answer is the right one for the first search.
    fn repeats(&self) -> bool {
        self.would_answer(self.first)
    }

    /// Each room that the first search flagged is still flagged.
    fn keeps_flags(&self) -> bool {
        let flags = &self.last_answer.flags;
        self.first_answer
            .flags
            .iter()
            .all(|room| flags.contains(room))
    }

    /// If the last search is a plain one, it is answered with the first one's budget.
    fn keeps_power(&self) -> bool {
        let power = self.last.power.or(self.first.power);
        self.would_answer(SearchCall { power, ..self.last })
    }

    /// Each count is the sum of the right ones for the two searches.
    fn adds_counts(&self) -> bool {
        let first = &self.first_answer.task;
        let last = &self.last_answer.task;
        self.last_answer
            .has_counts((0..).map(|k| first.count(k) + last.count(k)))
    }

    /// The search that a solver finds, if it looks up the last one by its start alone.
    fn looked_up(&self) -> SearchCall {
        if self.first.start == self.last.start {
            self.first
        } else {
            self.last
        }
    }

    /// A whole answer is kept for each start.
    fn keeps_answer(&self) -> bool {
        self.would_answer(self.looked_up())
    }

    /// The lengths to all rooms are kept for each start, so the new end is used, but not the new budget.
    fn keeps_table(&self) -> bool {
        self.would_answer(SearchCall {
            end: self.last.end,
            ..self.looked_up()
        })
    }
}
