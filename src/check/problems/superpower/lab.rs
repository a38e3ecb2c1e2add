//! Small experiments on a solver. On a tiny maze, a wrong number fits many explanations by chance,
//! so a guess is tried on a second case before it is offered.

use crate::check::problems::superpower::call::{Answer, Call, Search};
use crate::check::rules::Prober;
use crate::direction::Position;
use crate::maze::Maze;

pub struct Lab<'a>(pub &'a mut dyn Prober<Call>);

impl Lab<'_> {
    pub fn length(&mut self, maze: &Maze, search: Search) -> Option<i128> {
        self.path(maze, search)?.0
    }

    pub fn gets_length_right(&mut self, maze: &Maze, search: Search) -> bool {
        let right = search.solved(maze).path().map(|path| path.length() as i128);
        self.path(maze, search).is_some_and(|(length, _)| length == right)
    }

    /// Whether it gives any answer.
    pub fn survives(&mut self, maze: &Maze, search: Search) -> bool {
        self.path(maze, search).is_some()
    }

    pub fn flags(&mut self, maze: &Maze, search: Search) -> Vec<Position> {
        self.path(maze, search).map_or(Vec::new(), |(_, flags)| flags)
    }

    pub fn count(&mut self, maze: &Maze, search: Search, k: usize) -> Option<i128> {
        match self.ask(maze, &[Call::Search(search), Call::Reachable(k)])? {
            Answer::Count(count) => Some(count),
            _ => None,
        }
    }

    fn path(&mut self, maze: &Maze, search: Search) -> Option<(Option<i128>, Vec<Position>)> {
        match self.ask(maze, &[Call::Search(search)])? {
            Answer::Path { length, flags } => Some((length, flags)),
            _ => None,
        }
    }

    /// A fresh solver's answer to the last of these calls.
    fn ask(&mut self, maze: &Maze, calls: &[Call]) -> Option<Answer> {
        let calls = [&[Call::New, Call::initialize(maze.clone())], calls].concat();
        let mut run = self.0.run(&calls)?;
        run.answers.pop().filter(|_| run.error.is_none())
    }
}
