//! The cases of each group, smallest first, so that the first failure is already a small one.

mod large;
mod mazes;
mod reuse;
mod small;

pub use mazes::{random_maze, random_room};

use super::call::{Call, Search, right_counts};
use crate::check::group::Group;
use crate::check::rules::Case;
use crate::check::rules::Plan;
use crate::generate::random::Random;
use crate::maze::Maze;

pub fn cases(group: Group, plan: Plan) -> Vec<Case<Call>> {
    // Each group has a stream of its own, so its cases do not depend on which others run.
    let random = &mut Random::new(plan.seed.wrapping_mul(8).wrapping_add(group as u64));
    let mut queries = match group {
        Group::Reuse => return reuse::cases(random, plan.max_power),
        Group::Scale => return large::cases(random, plan.max_power),
        Group::Power => Vec::new(),
        _ => small::plain(random),
    };
    if let Some(max_power) = plan.max_power.filter(|_| group != Group::Plain) {
        queries.extend(small::with_power(random, max_power));
    }
    queries.sort_by_key(|query| query.maze.walls().rooms());
    let case = |query: Query| {
        let counts = if group == Group::Reachable {
            small::counts_to_ask(&query, random)
        } else {
            Vec::new()
        };
        let calls = [Call::New, Call::initialize(query.maze), Call::Search(query.search)];
        Case { name: query.name, calls: calls.into_iter().chain(counts).collect() }
    };
    queries.into_iter().map(case).collect()
}

/// One search of one maze.
struct Query {
    name: &'static str,
    maze: Maze,
    search: Search,
}

/// A count at every length that has rooms and at the first beyond them, or an even sample of those.
pub fn counts_after(
    search: Search,
    maze: &Maze,
    most: usize,
) -> impl Iterator<Item = Call> + use<> {
    let beyond = right_counts(&mut search.solved(maze)).len();
    let step = beyond.div_ceil(most);
    (0..beyond - 1).step_by(step).chain([beyond - 1, beyond]).map(Call::Reachable)
}
