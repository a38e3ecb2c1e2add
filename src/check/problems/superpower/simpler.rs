//! Cases that are a little simpler than a given one.

use std::ops::Range;

use crate::check::mazes::features::{no_path, same_ends};
use crate::check::problems::rules::Candidates;
use crate::grid::cut::{Cut, inner_sides, lower, nearer_to_corner, ranges};
use crate::judge::call::{lengths_and_beyond, mazes, most_rooms, one_search, reuses, searches};
use crate::judge::{Call, SMALL_ROOMS, SearchCall, Task};
use crate::maze::Maze;

/// A maze that anyone can trace by hand.
const TINY_ROOMS: usize = 8;

type Step = fn(&[Call]) -> Candidates<'_>;

/// `pool` holds the small tasks.
pub fn simpler<'a>(calls: &'a [Call], pool: impl Iterator<Item = &'a Task> + 'a) -> Candidates<'a> {
    let steps: [Step; 4] = [fewer_calls, smaller_mazes, smaller_numbers, tidier];
    // A case that became special could fail by another bug, and would be a poor example.
    let special = special_cases(calls);
    let stays_ordinary = move |candidate: &Vec<Call>| {
        special_cases(candidate)
            .into_iter()
            .zip(special)
            .all(|(now, before)| before || !now)
    };
    let fair = steps
        .into_iter()
        .flat_map(|step| step(calls))
        .chain(on_tiny_mazes(calls, pool))
        .filter(|candidate| is_fair(candidate))
        .filter(stays_ordinary);
    Box::new(fair.map(|candidate| {
        if most_rooms(&candidate) < most_rooms(calls) {
            with_more_counts(candidate)
        } else {
            candidate
        }
    }))
}

/// Whether some search has its start for its end, and whether some search of a small maze has no path.
fn special_cases(calls: &[Call]) -> [bool; 2] {
    let any = |holds: fn(&Task) -> bool| searches(calls).take(20).any(|(_, _, task)| holds(&task));
    [
        any(same_ends),
        any(|task| task.rooms() <= SMALL_ROOMS && no_path(task)),
    ]
}

/// In a smaller maze, a count that goes wrong may do so at another length.
fn with_more_counts(mut calls: Vec<Call>) -> Vec<Call> {
    let last_search = searches(&calls).next_back();
    if let (Some(Call::Reachable(_)), Some((_, _, task))) = (calls.last(), last_search) {
        let lengths = lengths_and_beyond(&task, 30);
        calls.extend(lengths.into_iter().map(Call::Reachable));
    }
    calls
}

fn fewer_calls(calls: &[Call]) -> Candidates<'_> {
    let last_search = calls
        .iter()
        .rposition(|call| matches!(call, Call::Search(_)));
    let last_maze = calls
        .iter()
        .rposition(|call| matches!(call, Call::Initialize { .. }));
    let is_needed = |&index: &usize| {
        [Some(0), last_maze, last_search, Some(calls.len() - 1)].contains(&Some(index))
    };
    let bare = (0..calls.len())
        .filter(is_needed)
        .map(|index| calls[index].clone())
        .collect();
    let without =
        |range: Range<usize>| [&calls[..range.start + 1], &calls[range.end + 1..]].concat();
    let all = std::iter::once(bare).chain(ranges(calls.len().saturating_sub(2)).map(without));
    Box::new(all.filter(|fewer| fewer.len() < calls.len()))
}

/// Cuts rows or columns out of all the mazes at once, or out of one.
fn smaller_mazes(calls: &[Call]) -> Candidates<'_> {
    let count = mazes(calls).count();
    let rows = mazes(calls).map(|maze| maze.rows()).max().unwrap_or(0);
    let columns = mazes(calls).map(|maze| maze.columns()).max().unwrap_or(0);
    let choices = std::iter::once(None).chain((0..count).filter(move |_| count > 1).map(Some));
    Box::new(choices.flat_map(move |only| {
        Cut::all(rows, columns)
            .into_iter()
            .filter_map(move |cut| apply(&cut, calls, only))
    }))
}

/// Cuts every maze that is large enough, or only the one with this number, and moves the ends to
/// match.
fn apply(cut: &Cut, calls: &[Call], only: Option<usize>) -> Option<Vec<Call>> {
    let mut smaller = calls.to_vec();
    let (mut number, mut size_left) = (0, None);
    for call in &mut smaller {
        match (&mut *call, size_left) {
            (Call::Initialize { maze, .. }, _) => {
                let left = cut
                    .walls_left(maze.grid())
                    .filter(|_| only.is_none_or(|only| only == number));
                number += 1;
                size_left = left.as_ref().map(|walls| (walls.rows(), walls.columns()));
                if let Some(walls) = left {
                    *call = Call::initialize(Maze::from_walls(walls));
                }
            }
            (Call::Search(search), Some(size)) => {
                search.start = cut.after(search.start, size);
                search.end = cut.after(search.end, size);
            }
            _ => {}
        }
    }
    (smaller != calls).then_some(smaller)
}

fn smaller_numbers(calls: &[Call]) -> Candidates<'_> {
    one_call_changed(calls, |call| match *call {
        Call::Reachable(k) => lower(k).map(Call::Reachable).collect(),
        Call::Search(search) if search.power.is_some() => {
            let budgets = search.power.into_iter().flat_map(lower);
            let powers = [None].into_iter().chain(budgets.map(Some));
            Vec::from_iter(powers.map(|power| Call::Search(SearchCall { power, ..search })))
        }
        _ => Vec::new(),
    })
}

/// Opens one wall, or moves one end up or to the left, in a maze that someone might trace by hand.
fn tidier(calls: &[Call]) -> Candidates<'_> {
    let is_small = most_rooms(calls) <= SMALL_ROOMS;
    one_call_changed(calls, move |call| match call {
        Call::Initialize { maze, .. } if is_small => {
            let walls = inner_sides(maze.grid()).filter(|&(.., stands)| stands);
            let opened = walls.filter_map(|((row, col), side, _)| {
                let mut opened = Maze::clone(maze);
                opened.set_wall(row, col, side, false).ok()?;
                Some(Call::initialize(opened))
            });
            opened.collect()
        }
        &Call::Search(search) if is_small => {
            let starts = nearer_to_corner(search.start).map(|start| SearchCall { start, ..search });
            let ends = nearer_to_corner(search.end).map(|end| SearchCall { end, ..search });
            starts.chain(ends).map(Call::Search).collect()
        }
        _ => Vec::new(),
    })
}

/// The same kind of search of each tiny task, for when no one step makes a small maze smaller.
/// A fault that needs a large maze is not one that a tiny maze shows.
fn on_tiny_mazes<'a>(
    calls: &'a [Call],
    pool: impl Iterator<Item = &'a Task>,
) -> impl Iterator<Item = Vec<Call>> {
    let applies = !reuses(calls) && (TINY_ROOMS + 1..=100).contains(&most_rooms(calls));
    let budget = searches(calls).next().map_or(0, |(.., task)| task.budget());
    let budgets = budget.min(1)..=budget;
    pool.filter(move |task| {
        applies && task.rooms() <= TINY_ROOMS && budgets.contains(&task.budget())
    })
    .map(|task| [&one_search(task, false, []), &calls[3..]].concat())
}

fn one_call_changed<'a>(
    calls: &'a [Call],
    changes: impl Fn(&Call) -> Vec<Call> + 'a,
) -> Candidates<'a> {
    Box::new(calls.iter().enumerate().flat_map(move |(index, call)| {
        changes(call)
            .into_iter()
            .map(move |call| [&calls[..index], &[call], &calls[index + 1..]].concat())
    }))
}

/// Whether every call is one that the assignment defines: a search needs a maze that holds its
/// ends, and a count needs a search.
fn is_fair(calls: &[Call]) -> bool {
    let mut maze = None;
    let mut has_searched = false;
    for call in calls {
        match call {
            Call::New | Call::Solve(..) => (maze, has_searched) = (None, false),
            Call::Initialize { maze: given, .. } => (maze, has_searched) = (Some(given), false),
            Call::Search(SearchCall { start, end, .. }) => {
                if maze.is_none_or(|maze| maze.index(*start).and(maze.index(*end)).is_err()) {
                    return false;
                }
                has_searched = true;
            }
            Call::Reachable(_) if has_searched => {}
            Call::Reachable(_) => return false,
        }
    }
    calls.first() == Some(&Call::New)
}
