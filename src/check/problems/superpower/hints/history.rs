//! Faults that need an earlier search.

use super::super::mazes::rooms;
use super::sampler::Sampler;
use crate::check::call::{Answer, Call, Search, mazes, searches};
use crate::check::cause::Cause;
use crate::check::fault::Fault;
use crate::check::rules::Diagnosis;
use crate::check::task::Task;

/// Experiments ask for the counts below this length.
const COUNTED: usize = 6;

pub fn diagnose(sampler: &mut Sampler) -> Option<Diagnosis> {
    let calls = &sampler.finding.calls;
    let (index, last, task) = searches(calls).next_back()?;
    let with_new_solver = [
        &calls[..index],
        &[Call::New, Call::initialize(task.maze().clone())],
        &calls[index..],
    ]
    .concat();
    if sampler.fails_at_last(&with_new_solver)? {
        return Some(Diagnosis {
            cause: Some(Cause::StaticState),
            ..Diagnosis::default()
        });
    }
    let cause = match searches(calls).collect::<Vec<_>>()[..] {
        // Shrinking has already tried to do without the earlier maze.
        _ if mazes(calls).count() > 1 => Some(Cause::OldMaze),
        [(_, first, _), _] => about_two_searches(sampler, first, last, &task),
        _ => None,
    };
    let extent = "A new solver object gets this right, so it depends on the earlier calls.";
    Some(Diagnosis {
        extent: Some(extent.into()),
        cause,
        follows_from: None,
    })
}

/// What the solver gave for one search, with the counts if those are what failed.
#[derive(PartialEq)]
struct Given {
    path: Answer,
    counts: Vec<i128>,
}

/// Varies the first search, and looks at how the second one's answer follows it.
fn about_two_searches(
    sampler: &mut Sampler,
    first: Search,
    last: Search,
    task: &Task,
) -> Option<Cause> {
    let fault = sampler.finding.fault;
    let right_counts = |search: Search| {
        let counts = search
            .on(task.maze())
            .counts()
            .into_iter()
            .chain(std::iter::repeat(0));
        counts
            .take(COUNTED)
            .map(|count| count as i128)
            .collect::<Vec<_>>()
    };
    let mut holds_after =
        |firsts: &[Search], last: Search, test: &dyn Fn(Search, &Given, &Given) -> bool| {
            firsts.iter().all(|&first| {
                two_searches(sampler, task, first, last)
                    .is_some_and(|[one, two]| test(first, &one, &two))
            })
        };
    let some_rooms = rooms(task.maze()).step_by(task.rooms().div_ceil(4));
    let ends = some_rooms.clone().flat_map(|start| {
        some_rooms.clone().map(move |end| Search {
            start,
            end,
            ..first
        })
    });
    let other_ends: Vec<Search> = ends.chain([first]).collect();
    let budgets: Vec<Search> = (0..4)
        .map(|budget| Search {
            power: Some(budget),
            ..first
        })
        .collect();

    let keeps_power = |first: Search, _: &Given, two: &Given| {
        let meant = Search {
            power: first.power,
            ..last
        };
        match two.path {
            Answer::Path { length, .. } if fault != Fault::WrongCount => {
                meant.on(task.maze()).has_length(length)
            }
            _ => two.counts == right_counts(meant),
        }
    };
    let keeps_flags = |_, one: &Given, two: &Given| match (&one.path, &two.path) {
        (Answer::Path { flags: old, .. }, Answer::Path { flags: new, .. }) => {
            old.iter().all(|room| new.contains(room))
        }
        _ => false,
    };
    let adds_counts = |first, _: &Given, two: &Given| {
        two.counts.iter().copied().eq(right_counts(first)
            .iter()
            .zip(right_counts(last))
            .map(|(old, new)| old + new))
    };
    let repeats = |_, one: &Given, two: &Given| {
        if fault == Fault::WrongCount {
            one.counts == two.counts
        } else {
            one.path == two.path
        }
    };
    let has_old_power = first.power > Some(0) && last.power.is_none();
    // Two budgets may give one answer on a tiny maze, so the ends are varied as well.
    let with_other_ends = Search {
        start: last.end,
        end: last.start,
        ..last
    };
    Some(match fault {
        Fault::WrongLength | Fault::WrongCount
            if has_old_power
                && holds_after(&budgets, last, &keeps_power)
                && holds_after(&other_ends, last, &keeps_power) =>
        {
            Cause::OldPower
        }
        Fault::WrongFlags
            if holds_after(&other_ends, last, &keeps_flags)
                && holds_after(&other_ends, with_other_ends, &keeps_flags) =>
        {
            Cause::OldFlags
        }
        Fault::WrongCount
            if holds_after(&other_ends, last, &|first, _, two| {
                two.counts == right_counts(first)
            }) =>
        {
            Cause::OldCounts
        }
        Fault::WrongCount if holds_after(&other_ends, last, &adds_counts) => Cause::CountsAddUp,
        Fault::WrongLength | Fault::WrongFlags | Fault::WrongCount
            if holds_after(&[first], last, &repeats) && holds_after(&[last], first, &repeats) =>
        {
            Cause::OldAnswer
        }
        _ => return None,
    })
}

fn two_searches(
    sampler: &mut Sampler,
    task: &Task,
    first: Search,
    last: Search,
) -> Option<[Given; 2]> {
    let counted = if sampler.finding.fault == Fault::WrongCount {
        COUNTED
    } else {
        0
    };
    let ask =
        |search| std::iter::once(Call::Search(search)).chain((0..counted).map(Call::Reachable));
    let calls: Vec<Call> = [Call::New, Call::initialize(task.maze().clone())]
        .into_iter()
        .chain(ask(first))
        .chain(ask(last))
        .collect();
    let answers = sampler.answers(&calls)?;
    let given = |answers: &[Answer]| {
        let counts = answers.iter().filter_map(|answer| {
            if let Answer::Count(count) = answer {
                Some(*count)
            } else {
                None
            }
        });
        Given {
            path: answers[0].clone(),
            counts: counts.collect(),
        }
    };
    let (one, two) = answers[2..].split_at(1 + counted);
    Some([given(one), given(two)])
}
