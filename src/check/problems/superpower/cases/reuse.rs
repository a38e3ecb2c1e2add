//! The skills of `reuse`: several searches on one solver.
//!
//! Each search differs from the one before in just one thing. A solver that keeps something from an
//! earlier search, and forgets that it depends on that thing, then gives the old answer.

use super::controls::{method, with_controls};
use crate::check::mazes::features::{is_special, later_arrival_wins_somewhere, no_path};
use crate::check::mazes::thin::{Size, comb, random_room, random_task, rooms};
use crate::check::problems::skill::{Case, Skill};
use crate::generate::random::Random;
use crate::judge::call::lengths_to_count;
use crate::judge::{
    Aspect, Call, EVERY_ASPECT, LENGTHS, ONLY_FLAGS, SearchCall, SearchMethod, Task,
};
use Change::*;

/// The sides of the mazes in which each change is tried by itself.
const SIDES_FOR_ONE_CHANGE: [usize; 3] = [2, 3, 4];
/// For each side, a skill has this many cases for each of its changes, and at least so many in all.
const CASES_FOR_A_CHANGE: usize = 4;
const FEWEST_CASES_FOR_A_SIDE: usize = 12;
/// The sides of the mazes in which many changes follow each other, and how many do.
const SIDES_FOR_MANY_CHANGES: [usize; 5] = [2, 3, 3, 4, 4];
const CHANGES_IN_A_ROW: usize = 12;
/// How many random tasks are tried to find a fit first one, and a fit next one.
const TRIES_FOR_THE_FIRST: usize = 50;
const TRIES_FOR_A_CHANGE: usize = 20;
/// About how many counts follow a search.
const COUNTS_FOR_A_SEARCH: usize = 4;
/// A larger budget would make no difference in mazes this small.
const MOST_BUDGET: usize = 3;

/// What differs from one search to the next.
#[derive(Clone, Copy, PartialEq)]
enum Change {
    Nothing,
    Start,
    End,
    SwapEnds,
    /// To another maze of the same size.
    Walls,
    /// To a square maze of any side.
    Side,
    /// To a maze that is not square.
    Shape,
    /// To a new solver object, with a maze of any side.
    Solver,
    Budget,
    /// From a search with power to one without, or back.
    Method,
    ToSameEnds,
    ToNoPath,
}

impl Change {
    /// Whether a task will do as the result of this change.
    fn accepts(self, task: &Task) -> bool {
        match self {
            ToSameEnds => !later_arrival_wins_somewhere(task),
            ToNoPath => no_path(task) && !later_arrival_wins_somewhere(task),
            _ => is_ordinary(task),
        }
    }
}

/// It involves none of the special cases that have skills of their own.
fn is_ordinary(task: &Task) -> bool {
    !is_special(task) && !later_arrival_wins_somewhere(task)
}

/// Lengths are judged too, since counting may disturb the next search.
const COUNTS: &[Aspect] = &[Aspect::PlainLength, Aspect::PowerLength, Aspect::Counts];
const ENDS: &[Change] = &[Nothing, Start, End, SwapEnds];
const ENDS_AND_MAZES: &[Change] = &[Nothing, Start, End, SwapEnds, Walls, Side];
const ALL_WITH_POWER: &[Change] = &[Nothing, Start, End, SwapEnds, Walls, Side, Budget, Method];

/// A skill of this group, before it has its cases.
struct ReuseSkill {
    name: &'static str,
    points: u32,
    judged: &'static [Aspect],
    changes: &'static [Change],
}

const PART_1: &[ReuseSkill] = &[
    ReuseSkill {
        name: "a second search",
        points: 1,
        judged: LENGTHS,
        changes: ENDS,
    },
    ReuseSkill {
        name: "another maze",
        points: 1,
        judged: LENGTHS,
        changes: &[Walls, Side, Shape],
    },
    ReuseSkill {
        name: "old flags are cleared",
        points: 2,
        judged: ONLY_FLAGS,
        changes: ENDS_AND_MAZES,
    },
    ReuseSkill {
        name: "counts follow the last search",
        points: 1,
        judged: COUNTS,
        changes: ENDS_AND_MAZES,
    },
    ReuseSkill {
        name: "a second solver object",
        points: 1,
        judged: LENGTHS,
        changes: &[Solver],
    },
    // A search that returns early, as these two may, often forgets to reset something.
    ReuseSkill {
        name: "a later search where start equals end",
        points: 1,
        judged: EVERY_ASPECT,
        changes: &[ToSameEnds],
    },
    ReuseSkill {
        name: "a later search with no path",
        points: 1,
        judged: EVERY_ASPECT,
        changes: &[ToNoPath],
    },
];

const PART_2: &[ReuseSkill] = &[
    ReuseSkill {
        name: "a second search with superpowers",
        points: 1,
        judged: LENGTHS,
        changes: ENDS_AND_MAZES,
    },
    ReuseSkill {
        name: "another budget",
        points: 1,
        judged: LENGTHS,
        changes: &[Budget, Method],
    },
    ReuseSkill {
        name: "old flags are cleared, with superpowers",
        points: 1,
        judged: ONLY_FLAGS,
        changes: ALL_WITH_POWER,
    },
    ReuseSkill {
        name: "counts follow the last budget",
        points: 1,
        judged: COUNTS,
        changes: ALL_WITH_POWER,
    },
    ReuseSkill {
        name: "a search that ends early, with superpowers",
        points: 1,
        judged: EVERY_ASPECT,
        changes: &[ToSameEnds, ToNoPath],
    },
];

/// The skills of the group. `max_power` is `None` for a solver with no superpowers.
pub fn skills(random: &mut Random, max_power: Option<usize>) -> Vec<Skill> {
    let mut skills = Vec::from_iter(PART_1.iter().map(|row| row.with_cases(random, None)));
    if max_power.is_some() {
        skills.extend(PART_2.iter().map(|row| row.with_cases(random, max_power)));
    }
    skills
}

impl ReuseSkill {
    /// The skill with its cases. `max_power` is `None` for one of part 1.
    fn with_cases(&self, random: &mut Random, max_power: Option<usize>) -> Skill {
        let mut maker = CaseMaker {
            random,
            max_power,
            judges_counts: self.judged.contains(&Aspect::Counts),
        };

        let mut cases = maker.one_change_each(self.changes);
        cases.extend(maker.many_changes_each(self.changes));
        if self.changes.contains(&Start) {
            cases.push(maker.long_history());
        }
        with_controls(self.judged, max_power, cases).named(self.name, self.points)
    }
}

/// Makes the cases of one skill.
struct CaseMaker<'a> {
    random: &'a mut Random,
    /// The largest budget, if the searches have superpowers.
    max_power: Option<usize>,
    judges_counts: bool,
}

impl CaseMaker<'_> {
    /// Cases that each have one of the changes.
    fn one_change_each(&mut self, changes: &[Change]) -> Vec<Case> {
        let count = (CASES_FOR_A_CHANGE * changes.len()).max(FEWEST_CASES_FOR_A_SIDE);
        let mut cases = Vec::new();
        for side in SIDES_FOR_ONE_CHANGE {
            for &change in changes.iter().cycle().take(count) {
                cases.extend(match change {
                    // After a special search comes an ordinary one again.
                    ToSameEnds | ToNoPath => self.case(side, &[change, End]),
                    _ => self.case(side, &[change]),
                });
            }
        }
        cases
    }

    /// Cases that each have many of the changes, in a random order.
    fn many_changes_each(&mut self, changes: &[Change]) -> Vec<Case> {
        let mut cases = Vec::new();
        for side in SIDES_FOR_MANY_CHANGES {
            let many: Vec<Change> = (0..CHANGES_IN_A_ROW)
                .map(|_| changes[self.random.below(changes.len())])
                .collect();
            cases.extend(self.case(side, &many));
        }
        cases
    }

    /// A search of a square maze, and another after each change. It is `None` if chance gives no fit maze.
    fn case(&mut self, side: usize, changes: &[Change]) -> Option<Case> {
        let mut method = method(self.max_power);
        let mut task = (0..TRIES_FOR_THE_FIRST)
            .map(|_| self.any_task((side, side)))
            .find(is_ordinary)?;
        let mut calls = vec![Call::New, Call::initialize(task.maze().clone())];

        for &change in changes {
            calls.push(Call::Search(SearchCall::of(&task, method)));
            // Counting fills some solvers' caches and resets others', so it happens only sometimes.
            if self.random.coin() {
                calls.extend(self.counts(&task));
            }

            let next = (0..TRIES_FOR_A_CHANGE)
                .map(|_| self.changed(&task, change, method))
                .find(|next| change.accepts(next));
            // If the change cannot be made here, the same search is asked again.
            let Some(next) = next else { continue };

            if change == Solver {
                calls.push(Call::New);
            }
            if change == Solver || next.maze() != task.maze() {
                calls.push(Call::initialize(next.maze().clone()));
            }
            method = method_after(change, method, &next);
            task = next;
        }

        calls.push(Call::Search(SearchCall::of(&task, method)));
        calls.extend(self.counts(&task));
        Some(calls)
    }

    /// The counts to ask for after a search, if the skill judges them.
    fn counts(&self, task: &Task) -> Vec<Call> {
        if !self.judges_counts {
            return Vec::new();
        }
        let lengths = lengths_to_count(task, COUNTS_FOR_A_SEARCH);
        lengths.into_iter().map(Call::Reachable).collect()
    }

    /// One random try at a change. `method` is the one that `task` was asked with.
    fn changed(&mut self, task: &Task, change: Change, method: SearchMethod) -> Task {
        let room = random_room(self.random, task.maze());
        let other_room = random_room(self.random, task.maze());
        let side = 2 + self.random.below(3);

        match change {
            Nothing => task.clone(),
            Start => task.with_ends(room, task.end()),
            End => task.with_ends(task.start(), room),
            SwapEnds => task.backwards(),
            ToSameEnds => task.with_ends(room, room),
            ToNoPath => task.with_ends(room, other_room),
            Method if method == SearchMethod::WithPower => task.with_budget(0),
            Budget | Method => task.with_budget(self.random.below(self.allowed(MOST_BUDGET) + 1)),
            Walls => self.in_another_maze(task, task.maze().size()),
            Side | Solver => self.in_another_maze(task, (side, side)),
            Shape => {
                let size = self.another_shape(task.maze().size(), side + 1);
                self.in_another_maze(task, size)
            }
        }
    }

    /// A size that shares something with the old one: its rows, its columns or its number of rooms.
    /// A solver that compares only that will keep its old tables.
    fn another_shape(&mut self, (rows, columns): Size, side: usize) -> Size {
        if rows != columns {
            return (columns, rows);
        }
        let shapes = [(rows, side), (side, columns), (1, rows * columns)];
        shapes[self.random.below(shapes.len())]
    }

    /// The ends stay where they can, so that an old answer has the same key.
    fn in_another_maze(&mut self, task: &Task, (rows, columns): Size) -> Task {
        let maze = self.any_task((rows, columns)).maze().clone();
        let [start, end] = [task.start(), task.end()].map(|(row, col)| (row % rows, col % columns));
        Task::new(maze, start, end, task.budget())
    }

    /// A random task, with a budget of 1 or 2 if the skill has superpowers.
    fn any_task(&mut self, size: Size) -> Task {
        let budget = 1 + self.random.below(2);
        let budget = self.allowed(budget);
        random_task(self.random, size, budget)
    }

    /// As much of a budget as the skill may ask for.
    fn allowed(&self, budget: usize) -> usize {
        budget.min(self.max_power.unwrap_or(0))
    }

    /// A search from every room to one of them, and then from that room to every other.
    ///
    /// Those 286 searches are more than a byte can count. The coordinates have two digits, so a memo
    /// whose key joins them, as in 1,10 and 11,0, mixes up two searches.
    fn long_history(&self) -> Case {
        // Loops and long paths would make this a matter of scale.
        let maze = comb(12);
        let hub = (5, 2);
        let power = self.max_power.map(|_| self.allowed(1));
        let others: Vec<_> = rooms(&maze).filter(|&room| room != hub).collect();

        let mut calls = vec![Call::New, Call::initialize(maze)];
        for &start in &others {
            calls.push(Call::Search(SearchCall {
                start,
                end: hub,
                power,
            }));
            // Counts depend on the start alone, so they change only in this half.
            if self.judges_counts {
                calls.extend([3, 6].map(Call::Reachable));
            }
        }
        for &end in &others {
            calls.push(Call::Search(SearchCall {
                start: hub,
                end,
                power,
            }));
        }
        calls
    }
}

/// The method for the `next` task, when the task before the change was asked with `method`.
fn method_after(change: Change, method: SearchMethod, next: &Task) -> SearchMethod {
    if next.budget() > 0 {
        return SearchMethod::WithPower;
    }
    match (change, method) {
        (Method, SearchMethod::Plain) => SearchMethod::WithPower,
        (Method, SearchMethod::WithPower) => SearchMethod::Plain,
        _ => method,
    }
}
