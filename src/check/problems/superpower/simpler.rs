//! Cases of the assignment that are a little simpler than a given one.
//!
//! A case may have several mazes, searches and counts. So beside the cuts and edits of one maze,
//! calls are left out, and each result is checked to be one that the assignment allows.

use std::iter::once;
use std::sync::Arc;

use crate::check::mazes::features::{no_path, same_ends};
use crate::check::problems::rules::Candidates;
use crate::judge::call::{
    last_search, lengths_and_beyond, mazes, most_rooms, one_search, reuses, tasks,
};
use crate::judge::{Call, SMALL_ROOMS, SearchCall, SearchMethod, Task};
use crate::maze::Maze;
use crate::shrink::{Cut, Edit, lower, ranges};

/// A maze that anyone can trace by hand.
const TINY_ROOMS: usize = 8;
/// A fault that still needs more rooms than this after every cut is about size, and no tiny maze shows it.
const MOST_ROOMS_TO_REPLACE: usize = 100;
/// Finding the special cases takes a search for each, and a long case has hundreds of searches.
const MOST_SEARCHES_TO_LOOK_AT: usize = 20;
/// About how many counts are asked for again, after a maze has become smaller.
const COUNTS_TO_ADD: usize = 30;

/// One way to make a case simpler.
type Simplify = fn(&[Call]) -> Candidates<'_>;

/// Those that remove the most are first.
const WAYS: [Simplify; 4] = [fewer_calls, smaller_mazes, smaller_numbers, tidier];

/// The cases to try in place of `calls`, most promising first. `pool` holds the small tasks.
pub fn simpler<'a>(calls: &'a [Call], pool: impl Iterator<Item = &'a Task> + 'a) -> Candidates<'a> {
    let special = SpecialCases::of(calls);
    let rooms = most_rooms(calls);

    let candidates = WAYS
        .into_iter()
        .flat_map(|simplify| simplify(calls))
        .chain(on_tiny_mazes(calls, pool))
        .filter(|candidate| is_allowed(candidate))
        // A case that became special could fail by another bug, and would be a poor example.
        .filter(move |candidate| !SpecialCases::of(candidate).adds_to(special));
    Box::new(candidates.map(move |candidate| {
        if most_rooms(&candidate) < rooms {
            with_more_counts(candidate)
        } else {
            candidate
        }
    }))
}

/// Which special searches a case has.
#[derive(Clone, Copy, Default)]
struct SpecialCases {
    same_ends: bool,
    /// Only small mazes are looked at, since it takes a search to find out.
    no_path: bool,
}

impl SpecialCases {
    fn of(calls: &[Call]) -> SpecialCases {
        let mut found = SpecialCases::default();
        for task in tasks(calls).take(MOST_SEARCHES_TO_LOOK_AT) {
            found.same_ends |= same_ends(&task);
            found.no_path |= task.rooms() <= SMALL_ROOMS && no_path(&task);
        }
        found
    }

    /// Whether this has one that the other lacks.
    fn adds_to(self, other: SpecialCases) -> bool {
        (self.same_ends && !other.same_ends) || (self.no_path && !other.no_path)
    }
}

/// Adds more counts to a case that ends with one. In a smaller maze, a count that goes wrong may do
/// so at another length.
fn with_more_counts(mut calls: Vec<Call>) -> Vec<Call> {
    if let (Some(Call::Reachable(_)), Some(search)) = (calls.last(), last_search(&calls)) {
        let lengths = lengths_and_beyond(&search.task, COUNTS_TO_ADD);
        calls.extend(lengths.into_iter().map(Call::Reachable));
    }
    calls
}

/// Leaves out calls. The first makes the solver and the last is the one that fails, so those stay.
fn fewer_calls(calls: &[Call]) -> Candidates<'_> {
    let between = calls.len().saturating_sub(2);
    let without_a_range =
        ranges(between).map(|range| [&calls[..range.start + 1], &calls[range.end + 1..]].concat());

    let all = once(only_needed_calls(calls)).chain(without_a_range);
    Box::new(all.filter(|fewer| fewer.len() < calls.len()))
}

/// The last call, with only the solver, the maze and the search that it needs.
fn only_needed_calls(calls: &[Call]) -> Vec<Call> {
    let last_maze = calls
        .iter()
        .rposition(|call| matches!(call, Call::Initialize { .. }));
    let last_search = calls
        .iter()
        .rposition(|call| matches!(call, Call::Search(_)));

    let needed = [Some(0), last_maze, last_search, Some(calls.len() - 1)];
    (0..calls.len())
        .filter(|&index| needed.contains(&Some(index)))
        .map(|index| calls[index].clone())
        .collect()
}

/// Which mazes of a case a cut is made in.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    /// Each one that is large enough.
    EveryMaze,
    /// The one with this number, counted from 0.
    Maze(usize),
}

/// Cuts rows or columns out of all the mazes at once, and then out of each one alone.
fn smaller_mazes(calls: &[Call]) -> Candidates<'_> {
    let rows = mazes(calls).map(|maze| maze.rows()).max().unwrap_or(0);
    let columns = mazes(calls).map(|maze| maze.columns()).max().unwrap_or(0);

    let count = mazes(calls).count();
    let mut targets = vec![Target::EveryMaze];
    if count > 1 {
        targets.extend((0..count).map(Target::Maze));
    }

    Box::new(targets.into_iter().flat_map(move |target| {
        let cuts = Cut::all((rows, columns)).into_iter();
        cuts.filter_map(move |cut| after_cut(calls, &cut, target))
    }))
}

/// The case after a cut, with the ends of its searches moved to match. It is `None` if the cut fits no maze.
fn after_cut(calls: &[Call], cut: &Cut, target: Target) -> Option<Vec<Call>> {
    let mut smaller = calls.to_vec();
    let mut mazes_seen = 0;
    // The new size of the latest maze, if that was cut.
    let mut size_left = None;

    for call in &mut smaller {
        if let Call::Initialize { maze, .. } = call {
            let is_target = target == Target::EveryMaze || target == Target::Maze(mazes_seen);
            let left = if is_target { cut.maze_left(maze) } else { None };
            mazes_seen += 1;
            size_left = left.as_ref().map(Maze::size);
            if let Some(left) = left {
                *call = Call::initialize(left);
            }
        } else if let (Call::Search(search), Some(size)) = (call, size_left) {
            search.start = cut.after(search.start, size);
            search.end = cut.after(search.end, size);
        }
    }
    if smaller == calls {
        None
    } else {
        Some(smaller)
    }
}

/// Lowers the length of one count, or the budget of one search.
fn smaller_numbers(calls: &[Call]) -> Candidates<'_> {
    one_call_changed(calls, with_smaller_number)
}

/// The calls to try in place of one count or one search.
fn with_smaller_number(call: &Call) -> Vec<Call> {
    match *call {
        Call::Reachable(k) => lower(k).map(Call::Reachable).collect(),
        Call::Search(search) => {
            let Some(budget) = search.power else {
                return Vec::new();
            };
            // The plain search is simpler than any budget.
            let plain = SearchCall {
                power: None,
                ..search
            };
            let edits = Edit::lower_budgets(budget, 0).into_iter();
            let lowered = edits.map(|edit| edit.on_search(search));
            once(plain).chain(lowered).map(Call::Search).collect()
        }
        _ => Vec::new(),
    }
}

/// Opens one wall, or moves one end up or to the left, in a maze that someone might trace by hand.
fn tidier(calls: &[Call]) -> Candidates<'_> {
    if most_rooms(calls) > SMALL_ROOMS {
        return Box::new(std::iter::empty());
    }
    one_call_changed(calls, tidied)
}

/// The calls to try in place of one maze or one search.
fn tidied(call: &Call) -> Vec<Call> {
    match call {
        Call::Initialize { maze, .. } => Edit::openings(maze)
            .into_iter()
            .map(|edit| Call::initialize(edit.on_maze(maze)))
            .collect(),
        &Call::Search(search) => Edit::nearer_ends(search.start, search.end)
            .into_iter()
            .map(|edit| Call::Search(edit.on_search(search)))
            .collect(),
        _ => Vec::new(),
    }
}

/// The case with one call replaced, for each call and each of its `replacements`.
fn one_call_changed(calls: &[Call], replacements: fn(&Call) -> Vec<Call>) -> Candidates<'_> {
    Box::new(calls.iter().enumerate().flat_map(move |(index, call)| {
        replacements(call)
            .into_iter()
            .map(move |call| [&calls[..index], &[call], &calls[index + 1..]].concat())
    }))
}

/// The same kind of search, of each tiny task of the pool. A small maze may need every one of its rooms
/// to show a fault, although another maze shows it with fewer.
fn on_tiny_mazes<'a>(
    calls: &'a [Call],
    pool: impl Iterator<Item = &'a Task> + 'a,
) -> Candidates<'a> {
    let rooms = most_rooms(calls);
    if reuses(calls) || rooms <= TINY_ROOMS || rooms > MOST_ROOMS_TO_REPLACE {
        return Box::new(std::iter::empty());
    }

    // A search with superpowers keeps some, and a plain one gets none.
    let budget = tasks(calls).next().map_or(0, |task| task.budget());
    let budgets = budget.min(1)..=budget;
    let tiny =
        pool.filter(move |task| task.rooms() <= TINY_ROOMS && budgets.contains(&task.budget()));

    Box::new(tiny.map(|task| {
        let mut case = one_search(task, SearchMethod::Plain, []);
        // Whatever follows the old search is a count, and is asked again.
        case.extend(calls.iter().skip(case.len()).cloned());
        case
    }))
}

/// Whether every call is one that the assignment defines: a search needs a maze that holds its
/// ends, and a count needs a search.
fn is_allowed(calls: &[Call]) -> bool {
    let mut maze = None;
    let mut has_searched = false;

    for call in calls {
        match call {
            Call::New | Call::Solve(..) => {
                maze = None;
                has_searched = false;
            }
            Call::Initialize { maze: given, .. } => {
                maze = Some(given);
                has_searched = false;
            }
            Call::Search(search) if holds_ends(maze, search) => has_searched = true,
            Call::Reachable(_) if has_searched => {}
            Call::Search(_) | Call::Reachable(_) => return false,
        }
    }
    calls.first() == Some(&Call::New)
}

/// Whether there is a maze, and both ends of a search lie in it.
fn holds_ends(maze: Option<&Arc<Maze>>, search: &SearchCall) -> bool {
    maze.is_some_and(|maze| maze.index(search.start).is_ok() && maze.index(search.end).is_ok())
}
