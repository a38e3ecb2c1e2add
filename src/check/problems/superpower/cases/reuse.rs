//! Several searches on one solver, each differing from the last in one thing.

use super::controls::skill;
use crate::check::mazes::features::{is_special, later_arrival_wins_somewhere, no_path};
use crate::check::mazes::thin::{Size, comb, random_room, random_task, rooms};
use crate::check::problems::skill::{Case, Skill};
use crate::generate::random::Random;
use crate::judge::call::lengths_to_count;
use crate::judge::{Aspect, Call, EVERY_ASPECT, LENGTHS, ONLY_FLAGS, SearchCall, Task};
use Change::*;

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Nothing,
    Start,
    End,
    SwapEnds,
    Walls,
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

/// Lengths are judged too, since counting may disturb the next search.
const COUNTS: &[Aspect] = &[Aspect::PlainLength, Aspect::PowerLength, Aspect::Counts];
const ENDS: &[Change] = &[Nothing, Start, End, SwapEnds];
const ENDS_AND_MAZES: &[Change] = &[Nothing, Start, End, SwapEnds, Walls, Side];
const ALL_WITH_POWER: &[Change] = &[Nothing, Start, End, SwapEnds, Walls, Side, Budget, Method];

/// The name and the points of a skill, what it judges, and what changes from one search to the next.
type Row = (&'static str, u32, &'static [Aspect], &'static [Change]);

// A search that returns early, as in the last rows of each part, often forgets to reset something.
const PART_1: &[Row] = &[
    ("a second search", 1, LENGTHS, ENDS),
    ("another maze", 1, LENGTHS, &[Walls, Side, Shape]),
    ("old flags are cleared", 2, ONLY_FLAGS, ENDS_AND_MAZES),
    ("counts follow the last search", 1, COUNTS, ENDS_AND_MAZES),
    ("a second solver object", 1, LENGTHS, &[Solver]),
    (
        "a later search where start equals end",
        1,
        EVERY_ASPECT,
        &[ToSameEnds],
    ),
    ("a later search with no path", 1, EVERY_ASPECT, &[ToNoPath]),
];
const PART_2: &[Row] = &[
    (
        "a second search with superpowers",
        1,
        LENGTHS,
        ENDS_AND_MAZES,
    ),
    ("another budget", 1, LENGTHS, &[Budget, Method]),
    (
        "old flags are cleared, with superpowers",
        1,
        ONLY_FLAGS,
        ALL_WITH_POWER,
    ),
    ("counts follow the last budget", 1, COUNTS, ALL_WITH_POWER),
    (
        "a search that ends early, with superpowers",
        1,
        EVERY_ASPECT,
        &[ToSameEnds, ToNoPath],
    ),
];

pub fn skills(random: &mut Random, max_power: Option<usize>) -> Vec<Skill> {
    let mut skills: Vec<Skill> = PART_1.iter().map(|row| make(row, random, None)).collect();
    if max_power.is_some() {
        skills.extend(PART_2.iter().map(|row| make(row, random, max_power)));
    }
    skills
}

fn make(
    &(name, points, judged, changes): &Row,
    random: &mut Random,
    power: Option<usize>,
) -> Skill {
    let counts = judged.contains(&Aspect::Counts);
    let mut maker = Maker {
        random,
        power,
        counts,
    };
    let mut cases = maker.cases(changes);
    if changes.contains(&Start) {
        cases.push(maker.long_history());
    }
    skill(judged, power, cases).named(name, points)
}

struct Maker<'a> {
    random: &'a mut Random,
    /// The largest budget, if the searches have superpowers.
    power: Option<usize>,
    counts: bool,
}

impl Maker<'_> {
    /// Each change by itself, and then many in a row.
    fn cases(&mut self, changes: &[Change]) -> Vec<Case> {
        let mut cases = Vec::new();
        for side in [2, 3, 4] {
            for &change in changes.iter().cycle().take((4 * changes.len()).max(12)) {
                // After a special search comes an ordinary one again.
                let then = matches!(change, ToSameEnds | ToNoPath).then_some(End);
                cases.extend(
                    self.calls(side, &[change].into_iter().chain(then).collect::<Vec<_>>()),
                );
            }
        }
        for side in [2, 3, 3, 4, 4] {
            let many: Vec<Change> = (0..12)
                .map(|_| changes[self.random.below(changes.len())])
                .collect();
            cases.extend(self.calls(side, &many));
        }
        cases
    }

    fn calls(&mut self, side: usize, changes: &[Change]) -> Option<Vec<Call>> {
        let mut with_power = self.power.is_some();
        let mut task = (0..50)
            .map(|_| self.any_task((side, side)))
            .find(is_ordinary)?;
        let mut calls = vec![Call::New, Call::initialize(task.maze().clone())];
        for &change in changes {
            // Counting fills some solvers' caches and resets others', so it happens only sometimes.
            let count = self.random.coin();
            self.ask(&mut calls, &task, with_power, count);
            let wanted = match change {
                ToSameEnds => |task: &Task| !later_arrival_wins_somewhere(task),
                ToNoPath => |task: &Task| no_path(task) && !later_arrival_wins_somewhere(task),
                _ => is_ordinary,
            };
            let Some(next) = (0..20)
                .map(|_| self.changed(&task, change, with_power))
                .find(wanted)
            else {
                continue;
            };
            with_power = (with_power != (change == Method)) || next.budget() > 0;
            calls.extend((change == Solver).then_some(Call::New));
            if change == Solver || next.maze() != task.maze() {
                calls.push(Call::initialize(next.maze().clone()));
            }
            task = next;
        }
        self.ask(&mut calls, &task, with_power, true);
        Some(calls)
    }

    fn changed(&mut self, task: &Task, change: Change, with_power: bool) -> Task {
        let (start, end, maze) = (task.start(), task.end(), task.maze());
        let room = random_room(self.random, maze);
        let other = random_room(self.random, maze);
        let side = 2 + self.random.below(3);
        let size = match change {
            Nothing => return task.clone(),
            Start => return task.with_ends(room, end),
            End => return task.with_ends(start, room),
            SwapEnds => return task.backwards(),
            ToSameEnds => return task.with_ends(room, room),
            ToNoPath => return task.with_ends(room, other),
            Method if with_power => return task.with_budget(0),
            Budget | Method => {
                return task.with_budget(self.random.below(self.power.unwrap_or(0).min(3) + 1));
            }
            Walls => task.maze().size(),
            Side | Solver => (side, side),
            Shape if maze.rows() != maze.columns() => (maze.columns(), maze.rows()),
            Shape => [
                (maze.rows(), side + 1),
                (side + 1, maze.columns()),
                (1, task.rooms()),
            ][self.random.below(3)],
        };
        // The ends stay where they can, so that an old answer has the same key.
        let within = |(row, col): (usize, usize)| (row % size.0, col % size.1);
        let maze = self.any_task(size).maze().clone();
        Task::new(maze, within(start), within(end), task.budget())
    }

    fn any_task(&mut self, size: Size) -> Task {
        let budget = (1 + self.random.below(2)).min(self.power.unwrap_or(0));
        random_task(self.random, size, budget)
    }

    fn ask(&self, calls: &mut Vec<Call>, task: &Task, with_power: bool, count: bool) {
        calls.push(Call::Search(SearchCall::of(task, with_power)));
        if self.counts && count {
            calls.extend(lengths_to_count(task, 4).into_iter().map(Call::Reachable));
        }
    }

    /// A search from every room of a maze with two-digit coordinates, and then one to every room.
    /// That is more searches than a byte can count, and shows two that share a memo's key.
    fn long_history(&self) -> Vec<Call> {
        // Loops and long paths would make this a matter of scale.
        let task = Task::new(comb(12), (5, 2), (0, 0), self.power.unwrap_or(0).min(1));
        let others = rooms(task.maze()).filter(|&room| room != task.start());
        let ends = others
            .clone()
            .map(|room| (room, task.start()))
            .chain(others.map(|room| (task.start(), room)));
        let mut calls = vec![Call::New, Call::initialize(task.maze().clone())];
        for (start, end) in ends {
            let power = self.power.map(|_| task.budget());
            calls.push(Call::Search(SearchCall { start, end, power }));
            if self.counts && end == task.start() {
                calls.extend([3, 6].map(Call::Reachable));
            }
        }
        calls
    }
}

/// It involves none of the special cases that have skills of their own.
fn is_ordinary(task: &Task) -> bool {
    !is_special(task) && !later_arrival_wins_somewhere(task)
}
