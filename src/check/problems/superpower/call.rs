//! What is asked of a solver, and what it answers.

use std::sync::Arc;

use crate::check::flags::Flags;
use crate::check::group::Group;
use crate::direction::Position;
use crate::maze::{IMazeSolverWithPower, Maze};

#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    /// Drop the solver, and make a fresh one.
    New,
    Initialize(Arc<GivenMaze>),
    Search(Search),
    Reachable(usize),
}

/// A maze, with the Rust that builds it if it is too large to paste.
#[derive(Debug, PartialEq)]
pub struct GivenMaze {
    pub maze: Maze,
    pub recipe: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    pub start: Position,
    pub end: Position,
    /// `None` is `path_search`, which is not the same call as a search with budget 0.
    pub power: Option<usize>,
}

/// The numbers are signed because a program may answer -1, which is wrong but worth showing.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Done,
    Path { length: Option<i128>, flags: Vec<Position> },
    Count(i128),
}

impl Call {
    /// The group that judges this call's length or count, and answers for a crash in it.
    pub fn part(&self) -> Group {
        match self {
            Call::Search(Search { power: Some(_), .. }) => Group::Power,
            Call::Reachable(_) => Group::Reachable,
            _ => Group::Plain,
        }
    }

    pub fn initialize(maze: Maze) -> Call {
        Call::Initialize(Arc::new(GivenMaze { maze, recipe: None }))
    }
}

impl Search {
    pub fn flags<'a>(self, maze: &'a Maze, rooms: &'a [Position]) -> Flags<'a> {
        Flags { maze, start: self.start, end: self.end, budget: self.budget(), rooms }
    }

    pub fn budget(self) -> usize {
        self.power.unwrap_or(0)
    }

    /// A copy of the maze after this search, which holds the right answers.
    pub fn solved(self, maze: &Maze) -> Maze {
        let Search { start, end, .. } = self;
        let mut solved = maze.clone();
        let result = solved.path_search_with_power(start.0, start.1, end.0, end.1, self.budget());
        result.expect("a case's ends lie inside its maze");
        solved
    }
}

/// The right counts for a [`solved`](Search::solved) maze.
pub fn right_counts(solved: &mut Maze) -> &[usize] {
    solved.reach().expect("the maze was searched").counts()
}

pub fn mazes(calls: &[Call]) -> impl DoubleEndedIterator<Item = &Maze> {
    calls.iter().filter_map(|call| match call {
        Call::Initialize(given) => Some(&given.maze),
        _ => None,
    })
}

/// Each search, with the maze that it runs on.
pub fn searches(calls: &[Call]) -> impl DoubleEndedIterator<Item = (Search, &Maze)> {
    calls.iter().enumerate().filter_map(|(index, call)| match call {
        Call::Search(search) => Some((*search, mazes(&calls[..index]).next_back()?)),
        _ => None,
    })
}

/// The rooms of the largest maze.
pub fn most_rooms(calls: &[Call]) -> usize {
    mazes(calls).map(|maze| maze.walls().rooms()).max().unwrap_or(0)
}

/// Whether the calls need more of a solver than one search of one maze.
pub fn reuses(calls: &[Call]) -> bool {
    let solvers = calls.iter().filter(|call| matches!(call, Call::New)).count();
    solvers > 1 || mazes(calls).count() > 1 || searches(calls).count() > 1
}

/// Whether every call is one that the assignment defines: a search needs a maze that holds its
/// ends, and a count needs a search.
pub fn is_fair(calls: &[Call]) -> bool {
    let (mut maze, mut searched) = (None, false);
    calls.first() == Some(&Call::New)
        && calls.iter().all(|call| {
            match call {
                Call::New => (maze, searched) = (None, false),
                Call::Initialize(given) => (maze, searched) = (Some(&given.maze), false),
                Call::Search(Search { start, end, .. }) => {
                    searched =
                        maze.is_some_and(|maze| maze.index(*start).and(maze.index(*end)).is_ok());
                    return searched;
                }
                Call::Reachable(_) => return searched,
            }
            true
        })
}
