//! Several searches on one solver, each differing from the last in one thing.

use super::counts_after;
use super::mazes::{random_maze, random_room};
use crate::check::problems::superpower::call::{Call, Search};
use crate::check::rules::Case;
use crate::generate::random::Random;
use crate::maze::Maze;

#[derive(Clone, Copy)]
enum Change {
    Nothing,
    Start,
    End,
    EndToStart,
    Walls,
    Size,
    Budget,
    /// From a search with power to one without, or back.
    Method,
}

/// The last two need superpowers.
const CHANGES: [(Change, &str); 8] = [
    (Change::Nothing, "the same search twice"),
    (Change::Start, "a second search from another start"),
    (Change::End, "a second search to another end"),
    (Change::EndToStart, "a second search that ends where it starts"),
    (Change::Walls, "the same search in another maze"),
    (Change::Size, "a maze of another size"),
    (Change::Budget, "the same search with another budget"),
    (Change::Method, "a search with superpowers, and one without"),
];

const SIZES: [(usize, usize); 8] = [(1, 2), (2, 1), (1, 3), (2, 2), (2, 3), (3, 2), (3, 3), (4, 4)];

pub fn cases(random: &mut Random, max_power: Option<usize>) -> Vec<Case<Call>> {
    let changes = &CHANGES[..if max_power.is_some() { 8 } else { 6 }];
    let mut cases = Vec::new();
    for size in SIZES {
        for &(change, name) in changes.iter().cycle().take(10 * changes.len()) {
            cases.push(Case { name, calls: Story::tell(size, &[change], max_power, random) });
        }
    }
    for size in SIZES.into_iter().cycle().take(40) {
        let many: Vec<Change> = (0..12).map(|_| changes[random.below(changes.len())].0).collect();
        let calls = Story::tell(size, &many, max_power, random);
        cases.push(Case { name: "many searches on one solver", calls });
    }
    cases
}

struct Story<'a> {
    random: &'a mut Random,
    calls: Vec<Call>,
    maze: Maze,
    search: Search,
    most_power: usize,
}

impl Story<'_> {
    fn tell(
        size: (usize, usize),
        changes: &[Change],
        max_power: Option<usize>,
        random: &mut Random,
    ) -> Vec<Call> {
        let maze = random_maze(random, size);
        let most_power = max_power.unwrap_or(0).min(3);
        let search = Search {
            start: random_room(random, &maze),
            end: random_room(random, &maze),
            power: max_power.filter(|_| random.below(3) > 0).map(|_| random.below(most_power + 1)),
        };
        let calls = vec![Call::New, Call::initialize(maze.clone())];
        let mut story = Story { random, calls, maze, search, most_power };
        for &change in changes {
            // Counting fills some solvers' caches and resets others', so it happens only sometimes.
            let count = story.random.coin();
            story.ask(count);
            story.change(change);
        }
        story.ask(true);
        story.calls
    }

    fn ask(&mut self, count: bool) {
        self.calls.push(Call::Search(self.search));
        if count {
            self.calls.extend(counts_after(self.search, &self.maze, 5));
        }
    }

    fn change(&mut self, change: Change) {
        let room = random_room(self.random, &self.maze);
        let budget = self.random.below(self.most_power + 1);
        match change {
            Change::Nothing => {}
            Change::Start => self.search.start = room,
            Change::End => self.search.end = room,
            Change::EndToStart => self.search.end = self.search.start,
            Change::Walls => self.replace_maze((self.maze.rows(), self.maze.columns())),
            Change::Size => {
                let size = SIZES[self.random.below(SIZES.len())];
                self.replace_maze(size);
            }
            Change::Budget => self.search.power = Some(budget),
            Change::Method => self.search.power = self.search.power.xor(Some(self.most_power)),
        }
    }

    fn replace_maze(&mut self, (rows, columns): (usize, usize)) {
        self.maze = random_maze(self.random, (rows, columns));
        self.calls.push(Call::initialize(self.maze.clone()));
        for (row, col) in [&mut self.search.start, &mut self.search.end] {
            (*row, *col) = (*row % rows, *col % columns);
        }
    }
}
