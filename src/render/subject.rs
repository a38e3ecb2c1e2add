//! What a picture is of: a maze, its ends and its path.

use std::borrow::Cow;

use super::flags::infer_path;

use crate::file::MazeFile;
use crate::grid::{Direction, Position};
use crate::maze::{Maze, Path};

#[derive(Clone, Copy, Debug)]
pub(super) struct Subject<'a> {
    pub maze: &'a Maze,
    pub start: Option<Position>,
    pub end: Option<Position>,
    pub route: Route<'a>,
    pub budget: Option<usize>,
    pub doors: &'a [(Position, Direction)],
    /// The file that the maze is from, which may have doors and more ends.
    pub file: Option<&'a MazeFile>,
    /// Whether the file's doors are those for an image, which a text may lack.
    pub has_drawn_doors: bool,
    /// Whether the ends are the file's or the caller's, and not those of a search or a path.
    pub has_given_ends: bool,
}

/// Where a picture's path comes from.
#[derive(Clone, Copy, Debug)]
pub(super) enum Route<'a> {
    /// This path. With none, the flags are drawn as they are.
    Given(Option<&'a Path>),
    /// The maze's flags, put in order if both ends are known.
    FlagsBetweenEnds,
    /// The maze's flags, put in order. An end that is not known is worked out.
    Flags,
}

impl<'a> Subject<'a> {
    /// The maze with its last search.
    pub fn of(maze: &'a Maze) -> Subject<'a> {
        let (start, end) = maze.last_ends().unzip();
        let route = maze
            .path()
            .map_or(Route::FlagsBetweenEnds, |path| Route::Given(Some(path)));
        Subject {
            maze,
            start,
            end,
            route,
            budget: maze.superpowers(),
            doors: &[],
            file: None,
            has_drawn_doors: false,
            has_given_ends: false,
        }
    }

    pub fn of_file(file: &'a MazeFile) -> Subject<'a> {
        let (start, end, budget) = (file.start(), file.end(), file.budget());
        Subject {
            start,
            end,
            budget,
            file: Some(file),
            has_given_ends: start.or(end).is_some(),
            ..Subject::of(file.maze())
        }
    }

    /// A generated maze as an image shows it: always with ends and a budget, and with doors.
    pub fn of_generated(file: &'a MazeFile) -> Subject<'a> {
        let (start, end) = file.default_ends();
        Subject {
            start: Some(start),
            end: Some(end),
            budget: file.budget().or(Some(0)),
            has_drawn_doors: true,
            has_given_ends: true,
            ..Subject::of_file(file)
        }
    }

    /// With this path and, unless others were given, its ends. One that leaves the maze is left out.
    pub fn with_path(mut self, path: Option<&'a Path>) -> Subject<'a> {
        let path = path.filter(|path| path.rooms().all(|(row, col)| self.maze.contains(row, col)));
        self.route = Route::Given(path);
        if let Some(path) = path.filter(|_| !self.has_given_ends) {
            self.start = Some(path.start());
            self.end = Some(path.end());
        }
        self
    }

    /// With these ends, in place of any others.
    pub fn between(self, start: Position, end: Position) -> Subject<'a> {
        let same_ends = |file: &&MazeFile| file.start() == Some(start) && file.ends() == [end];
        Subject {
            start: Some(start),
            end: Some(end),
            file: self.file.filter(same_ends),
            has_given_ends: true,
            ..self
        }
    }

    /// Every end to mark, in reading order.
    pub fn ends(&self) -> Vec<Position> {
        match self.file.map(MazeFile::ends) {
            None | Some([]) => Vec::from_iter(self.end),
            Some(ends) => ends.to_vec(),
        }
    }

    pub fn with_flags_as_path(self) -> Subject<'a> {
        match self.route {
            Route::FlagsBetweenEnds => Subject {
                route: Route::Flags,
                ..self
            },
            _ => self,
        }
    }

    pub fn path(&self) -> Option<Cow<'a, Path>> {
        match self.route {
            Route::Given(path) => path.map(Cow::Borrowed),
            Route::FlagsBetweenEnds if self.start.is_none() || self.end.is_none() => None,
            _ => infer_path(self.maze, self.start, self.end).map(Cow::Owned),
        }
    }
}
