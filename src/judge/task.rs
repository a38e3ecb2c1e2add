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

#[derive(Clone, Debug)]
pub(crate) struct Task {
    maze: Arc<Maze>,
    start: Position,
    end: Position,
    budget: usize,
    /// The Rust that builds the maze, if it is too large to paste.
    pub recipe: Option<Arc<str>>,
    /// Shared with clones.
    right: Arc<RightAnswer>,
}

/// Each part is worked out when it is first needed.
#[derive(Debug, Default)]
struct RightAnswer {
    path: OnceLock<Option<Path>>,
    lengths: OnceLock<Vec<Option<usize>>>,
    counts: OnceLock<Vec<usize>>,
}

impl Task {
    /// The ends must lie in the maze.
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

    /// A search that a user asks for. It fails as that search of the maze itself would.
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

    pub fn of(puzzle: &Puzzle) -> Result<Task, MazeError> {
        Task::checked(&puzzle.maze, puzzle.start, puzzle.end, puzzle.budget)
    }

    pub fn corner_to_corner(maze: Maze, budget: usize) -> Task {
        let end = maze.bottom_right();
        Task::new(maze, (0, 0), end, budget)
    }

    pub fn with_budget(&self, budget: usize) -> Task {
        Task::new(self.maze.clone(), self.start, self.end, budget)
    }

    pub fn with_ends(&self, start: Position, end: Position) -> Task {
        Task {
            start,
            end,
            right: Arc::default(),
            ..self.clone()
        }
    }

    pub fn backwards(&self) -> Task {
        self.with_ends(self.end, self.start)
    }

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

    pub fn ends(&self) -> (Position, Position) {
        (self.start, self.end)
    }

    pub fn budget(&self) -> usize {
        self.budget
    }

    pub fn rooms(&self) -> usize {
        self.maze.grid().rooms()
    }

    /// The pairs of a room and a number of superpowers, which a textbook search may visit.
    pub fn states(&self) -> usize {
        self.rooms().saturating_mul(self.budget.saturating_add(1))
    }

    /// The canonical shortest path.
    pub fn path(&self) -> Option<&Path> {
        let find = || {
            let (walls, query) = (self.maze.grid(), self.query());
            if self.rooms() > TEXTBOOK_ROOMS {
                return Path::shortest(walls, query);
            }
            let moves = textbook::search(walls, query.start, self.budget).moves_to(query.end)?;
            Some(Path::new(walls, self.start, moves))
        };
        self.right.path.get_or_init(find).as_ref()
    }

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

    /// Whether crossing walls changes the answer.
    pub fn needs_walls(&self) -> bool {
        self.budget > 0 && (self.path().is_none() || self.walls_crossed() > 0)
    }

    /// Each room's least length, in reading order.
    pub fn lengths(&self) -> &[Option<usize>] {
        self.right.lengths.get_or_init(|| {
            let (walls, start) = (self.maze.grid(), self.query().start);
            if self.rooms() > TEXTBOOK_ROOMS {
                return Reach::new(walls, start, self.budget).lengths().collect();
            }
            let search = textbook::search(walls, start, self.budget);
            (0..walls.rooms())
                .map(|room| Some(search.length_to(room)? as usize))
                .collect()
        })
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

    fn query(&self) -> Query {
        assert_has_search();
        let walls = self.maze.grid();
        let [start, end] = [self.start, self.end].map(|room| walls.index(room));
        Query::new(walls, start, end, self.budget)
    }

    /// The lengths found by a search that visits each room once, and is unlucky in every tie.
    /// Where they differ from [`lengths`](Self::lengths), a later arrival wins.
    pub fn lengths_visiting_once(&self) -> Vec<Option<usize>> {
        let walls = self.maze.grid();
        let mut lengths = vec![None; walls.rooms()];
        let mut queue = BinaryHeap::from([Reverse((0, self.budget, walls.index(self.start)))]);
        while let Some(Reverse((length, power, room))) = queue.pop() {
            if lengths[room].is_some() {
                continue;
            }
            lengths[room] = Some(length);
            for direction in Direction::ALL {
                let (next, wall) = walls.forwards().step(room, direction);
                let arrival = length + walls.forwards().length(wall) as usize;
                if lengths[next].is_none() && power >= usize::from(wall) {
                    queue.push(Reverse((arrival, power - usize::from(wall), next)));
                }
            }
        }
        lengths
    }
}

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
