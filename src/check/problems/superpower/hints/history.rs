//! Faults that need an earlier search. Each model says what a second search gives after a first.

use super::super::mazes::rooms;
use crate::check::call::{Answer, Call, Search, mazes, searches};
use crate::check::cause::Cause;
use crate::check::fault::Fault;
use crate::check::problems::shared::sampler::{Sample, Sampler};
use crate::check::rules::Diagnosis;
use crate::check::task::Task;

pub fn diagnose(sampler: &mut Sampler) -> Option<Diagnosis> {
    let calls = &sampler.finding.calls;
    let (index, last, task) = searches(calls).next_back()?;
    let new_solver = [Call::New, Call::initialize(task.maze().clone())];
    if sampler.fails_at_last(&[&calls[..index], &new_solver, &calls[index..]].concat())? {
        return Some(Diagnosis::new(None, Some(Cause::StaticState)));
    }
    let cause = match searches(calls).collect::<Vec<_>>()[..] {
        // Shrinking has already tried to do without the earlier maze, or the earlier searches.
        _ if mazes(calls).count() > 1 => Cause::OldMaze,
        [(_, first, _), _] => {
            about_two_searches(sampler, first, last, &task).unwrap_or(Cause::LeftOver)
        }
        _ => Cause::LeftOver,
    };
    let extent = "A new solver object gets this right, so it depends on the earlier calls.";
    Some(Diagnosis::new(Some(extent.into()), Some(cause)))
}

/// Two searches by one solver, and what it gave for each.
struct Pair {
    first: Search,
    last: Search,
    given: [Sample; 2],
}

fn about_two_searches(
    sampler: &mut Sampler,
    first: Search,
    last: Search,
    task: &Task,
) -> Option<Cause> {
    // The failing pair, the same in the other order, and then with one thing changed in the first.
    let mut firsts = Vec::new();
    for room in rooms(task.maze()) {
        firsts.extend([
            Search {
                start: room,
                ..first
            },
            Search { end: room, ..first },
        ]);
    }
    firsts.extend(first.power.or(last.power).map(|power| Search {
        power: Some(power + 1),
        ..first
    }));
    let pairs = [(first, last), (last, first)]
        .into_iter()
        .chain(firsts.into_iter().map(|first| (first, last)));
    let pairs: Vec<Pair> = pairs
        .map(|(first, last)| ask(sampler, task, first, last))
        .collect::<Option<_>>()?;

    let fault = sampler.finding.fault;
    let answers = |pair: &Pair, search: Search| {
        let (right, given) = (search.on(task.maze()), &pair.given[1]);
        match fault {
            Fault::WrongCount => given.has_counts(right.counts()),
            Fault::WrongFlags => right.has_flags(&given.flags),
            _ => right.has_length(given.length),
        }
    };
    // Whether each second search is answered as if it were the one that `instead` gives.
    let all_as = |instead: fn(Search, Search) -> Search| {
        pairs
            .iter()
            .all(|pair| answers(pair, instead(pair.first, pair.last)))
    };
    let repeats = |pair: &Pair| answers(pair, pair.first);
    let keeps_flags = |pair: &Pair| {
        pair.given[0]
            .flags
            .iter()
            .all(|room| pair.given[1].flags.contains(room))
    };
    let adds_counts = |pair: &Pair| {
        let [old, new] = [pair.first, pair.last].map(|search| search.on(task.maze()).counts());
        pair.given[1].has_counts(
            (0..task.rooms()).map(|k| old.get(k).unwrap_or(&0) + new.get(k).unwrap_or(&0)),
        )
    };
    let mut with_same_last = pairs.iter().filter(|pair| pair.last == last);
    Some(match fault {
        Fault::WrongFlags if pairs.iter().all(keeps_flags) => Cause::OldFlags,
        _ if all_as(with_old_power) => Cause::OldPower,
        Fault::WrongCount if pairs.iter().all(adds_counts) => Cause::CountsAddUp,
        // A search that ends early may keep old counts, and so the other order may be right.
        Fault::WrongCount if with_same_last.all(repeats) => Cause::OldCounts,
        _ if all_as(with_old_answer) || all_as(with_old_table) => Cause::KeyIsStart,
        _ if pairs[..2].iter().all(repeats) => Cause::OldAnswer,
        _ => return None,
    })
}

fn with_old_power(first: Search, last: Search) -> Search {
    Search {
        power: last.power.or(first.power),
        ..last
    }
}

fn with_old_answer(first: Search, last: Search) -> Search {
    if first.start == last.start {
        first
    } else {
        last
    }
}

/// The lengths to all rooms are kept, so only the end is new.
fn with_old_table(first: Search, last: Search) -> Search {
    Search {
        end: last.end,
        ..with_old_answer(first, last)
    }
}

fn ask(sampler: &mut Sampler, task: &Task, first: Search, last: Search) -> Option<Pair> {
    let counted = if sampler.finding.fault == Fault::WrongCount {
        task.rooms()
    } else {
        0
    };
    let mut calls = vec![Call::New, Call::initialize(task.maze().clone())];
    for search in [first, last] {
        calls.push(Call::Search(search));
        calls.extend((0..counted).map(Call::Reachable));
    }
    let answers: Vec<Answer> = sampler.answers(&calls)?;
    let (one, two) = answers[2..].split_at(1 + counted);
    Some(Pair {
        first,
        last,
        given: [one, two].map(|answers| Sample::new(task, false, answers)),
    })
}
