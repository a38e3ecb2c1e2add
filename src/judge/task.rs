//! One search of one maze, with its right answer. Every problem's cases are made of these.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::{Arc, OnceLock};

use crate::error::MazeError;
use crate::file::Puzzle;
use crate::grid::{Direction, Position};
use crate::maze::{Maze, Path, Reach, assert_has_search};
use crate::search::{Query, textbook};

/// Up to this size, right answers come from the textbook search, which is the easiest to trust.
const TEXTBOOK_ROOMS: usize = 12;
/// A maze with more rooms than this tests speed and size, and is too large to trace by hand.
pub const SMALL_ROOMS: usize = 64;

/// A maze, two ends and a budget. It works out the right answer when that is first needed, and
/// keeps it. A clone is cheap.
#[derive(Clone, Debug)]
pub(crate) struct Task {
    maze: Arc<Maze>,
    start: Position,
    end: Position,
    budget: usize,
    /// Rust code that builds the maze, for a report to show when the maze is too large to print.
    pub recipe: Option<Arc<str>>,
    /// Shared with clones, so that none of them repeats a search.
    right: Arc<RightAnswer>,
}

/// The right answers to a task. Each is worked out when it is first needed.
#[derive(Debug, Default)]
struct RightAnswer {
    path: OnceLock<Option<Path>>,
    lengths: OnceLock<Vec<Option<usize>>>,
    counts: OnceLock<Vec<usize>>,
}

impl Task {
    /// A task of our own making. The ends must lie in the maze.
    pub fn new(maze: impl Into<Arc<Maze>>, start: Position, end: Position, budget: usize) -> Task {
        Task {
            maze: maze.into(),
            start,
            end,
            budget,
            recipe: None,
            right: Arc::default(),
        }
    }

    /// A task from a user's input. It gives the same errors as `Maze::shortest_path`.
    pub fn checked(
        maze: &Maze,
        start: Position,
        end: Position,
        budget: usize,
    ) -> Result<Task, MazeError> {
        maze.query(start, end, budget)?;

        // A solver must get the maze without any flags that it had.
        let bare = Maze::from_walls(maze.grid().clone());
        Ok(Task::new(bare, start, end, budget))
    }

    /// The search that a maze file describes.
    pub fn of(puzzle: &Puzzle) -> Result<Task, MazeError> {
        Task::checked(&puzzle.maze, puzzle.start, puzzle.end, puzzle.budget)
    }

    /// A search from the top left room to the bottom right one.
    pub fn corner_to_corner(maze: Maze, budget: usize) -> Task {
        let end = maze.bottom_right();
        Task::new(maze, (0, 0), end, budget)
    }

    /// The same maze and ends, with another budget. The recipe is not kept.
    pub fn with_budget(&self, budget: usize) -> Task {
        Task::new(self.maze.clone(), self.start, self.end, budget)
    }

    /// The same maze and budget, with other ends.
    pub fn with_ends(&self, start: Position, end: Position) -> Task {
        Task {
            start,
            end,
            right: Arc::default(),
            ..self.clone()
        }
    }

    /// The same task, from the end to the start.
    pub fn backwards(&self) -> Task {
        self.with_ends(self.end, self.start)
    }

    /// The same task, with another wall cost. The cost must be small enough for the maze.
    pub fn with_wall_cost(&self, cost: usize) -> Task {
        let mut maze = Maze::clone(&self.maze);
        maze.set_wall_cost(cost).expect("a small cost is valid");
        Task::new(maze, self.start, self.end, self.budget)
    }

    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn end(&self) -> Position {
        self.end
    }

    /// The start and the end.
    pub fn ends(&self) -> (Position, Position) {
        (self.start, self.end)
    }

    pub fn budget(&self) -> usize {
        self.budget
    }

    /// The number of rooms in the maze's rectangle.
    pub fn rooms(&self) -> usize {
        self.maze.grid().rooms()
    }

    /// How many pairs of a room and a number of superpowers there are. A textbook search may visit
    /// them all, so this measures how much work the task is.
    pub fn states(&self) -> usize {
        self.rooms().saturating_mul(self.budget.saturating_add(1))
    }

    /// The canonical shortest path.
    pub fn path(&self) -> Option<&Path> {
        self.right.path.get_or_init(|| self.find_path()).as_ref()
    }

    fn find_path(&self) -> Option<Path> {
        let walls = self.maze.grid();
        let query = self.query();
        if self.rooms() > TEXTBOOK_ROOMS {
            return Path::shortest(walls, query);
        }

        let moves = textbook::search(walls, query.start, self.budget).moves_to(query.end)?;
        Some(Path::new(walls, self.start, moves))
    }

    /// The right length, or `None` if there is no path.
    pub fn length(&self) -> Option<usize> {
        self.path().map(Path::length)
    }

    /// Whether a solver's length is the right one. It is signed, since a program may answer -1.
    pub fn has_length(&self, length: Option<i128>) -> bool {
        length == self.length().map(|right| right as i128)
    }

    /// The fewest walls that a shortest path crosses, or 0 if there is no path.
    pub fn walls_crossed(&self) -> usize {
        self.path().map_or(0, |path| path.crossed_walls().len())
    }

    /// Whether the budget matters: there is one, and no shortest path does without it. With no path
    /// at all it matters too, since a solver must then stop at the budget.
    pub fn needs_walls(&self) -> bool {
        self.budget > 0 && (self.path().is_none() || self.walls_crossed() > 0)
    }

    /// Each room's least length, in reading order.
    pub fn lengths(&self) -> &[Option<usize>] {
        self.right.lengths.get_or_init(|| self.find_lengths())
    }

    fn find_lengths(&self) -> Vec<Option<usize>> {
        let walls = self.maze.grid();
        let start = self.query().start;
        if self.rooms() > TEXTBOOK_ROOMS {
            return Reach::new(walls, start, self.budget).lengths().collect();
        }

        let search = textbook::search(walls, start, self.budget);
        (0..walls.rooms())
            .map(|room| Some(search.length_to(room)? as usize))
            .collect()
    }

    /// The number of rooms at each length, up to the greatest.
    pub fn counts(&self) -> &[usize] {
        let lengths = self.lengths().iter().flatten().copied();
        self.right.counts.get_or_init(|| counts_of(lengths))
    }

    /// The greatest length that a room has.
    pub fn farthest(&self) -> usize {
        self.counts().len() - 1
    }

    /// The number of rooms at one length.
    pub fn count(&self, length: usize) -> usize {
        self.counts().get(length).copied().unwrap_or(0)
    }

    /// The rooms of the canonical path, in reading order.
    pub fn right_flags(&self) -> Vec<Position> {
        let mut rooms: Vec<Position> = self.path().into_iter().flat_map(Path::rooms).collect();
        rooms.sort_unstable();
        rooms
    }

    /// Whether another path is as short as the canonical one.
    pub fn has_ties(&self) -> bool {
        self.path()
            .is_some_and(|path| path.has_tie(self.maze.grid(), self.query()))
    }

    /// The task in the form that `search/` takes.
    fn query(&self) -> Query {
        assert_has_search();
        let walls = self.maze.grid();
        Query::new(
            walls,
            walls.index(self.start),
            walls.index(self.end),
            self.budget,
        )
    }

    /// The lengths that a common wrong search finds: one that visits each room only once.
    ///
    /// They differ from [`lengths`](Self::lengths) where the best path reaches some room later than
    /// it could, in order to save a superpower.
    pub fn lengths_visiting_once(&self) -> Vec<Option<usize>> {
        let walls = self.maze.grid();
        let moves = walls.forwards();
        let mut lengths = vec![None; walls.rooms()];

        // The shortest way comes out first. In a tie it is the one with the least power left, which
        // is the worst choice that such a search can make.
        let mut queue = BinaryHeap::from([Reverse((0, self.budget, walls.index(self.start)))]);
        while let Some(Reverse((length, power, room))) = queue.pop() {
            if lengths[room].is_some() {
                continue;
            }
            lengths[room] = Some(length);

            for direction in Direction::ALL {
                let (next, wall) = moves.step(room, direction);
                let arrival = length + moves.length(wall) as usize;
                if lengths[next].is_none() && power >= usize::from(wall) {
                    queue.push(Reverse((arrival, power - usize::from(wall), next)));
                }
            }
        }
        lengths
    }
}

/// The recipe and the stored answers do not count. The maze comes last, as the slowest to compare.
impl PartialEq for Task {
    fn eq(&self, other: &Task) -> bool {
        (self.start, self.end, self.budget, &self.maze)
            == (other.start, other.end, other.budget, &other.maze)
    }
}

/// How often each length occurs, from 0 up to the greatest.
pub fn counts_of(lengths: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut counts = Vec::new();
    for length in lengths {
        counts.resize(counts.len().max(length + 1), 0);
        counts[length] += 1;
    }
    counts
}
