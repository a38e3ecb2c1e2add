//! What a picture is of: a maze, its ends and its path.

use std::borrow::Cow;

use super::flags::infer_path;
use crate::file::MazeFile;
use crate::grid::{Direction, Position};
use crate::maze::{Maze, Path};

/// What the builders of pictures and of images have in common. It only borrows, so it is cheap to copy.
#[derive(Clone, Copy, Debug)]
pub(super) struct Subject<'a> {
    pub maze: &'a Maze,
    pub start: Option<Position>,
    pub end: Option<Position>,
    pub route: Route<'a>,
    /// For a caption.
    pub budget: Option<usize>,
    /// Gaps to draw in the outer wall, besides any that the file has.
    pub doors: &'a [(Position, Direction)],
    /// The file that the maze is from, which may have doors and more ends.
    pub file: Option<&'a MazeFile>,
    /// Whether the file gets the doors that a generated maze has in an image, even if its text has none.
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
        let route = match maze.path() {
            Some(path) => Route::Given(Some(path)),
            // Another solver may have set the flags.
            None => Route::FlagsBetweenEnds,
        };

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

    /// The file's maze with the ends, the budget and the doors that the file gives.
    pub fn of_file(file: &'a MazeFile) -> Subject<'a> {
        Subject {
            start: file.start(),
            end: file.end(),
            budget: file.budget(),
            file: Some(file),
            has_given_ends: file.start().is_some() || file.end().is_some(),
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

        if self.has_given_ends {
            return self;
        }
        if let Some(path) = path {
            self.start = Some(path.start());
            self.end = Some(path.end());
        }
        self
    }

    /// With these ends, in place of any others.
    pub fn between(self, start: Position, end: Position) -> Subject<'a> {
        // The file's doors and further ends belong to its own ends, so with others it is forgotten.
        let file = self
            .file
            .filter(|file| file.start() == Some(start) && file.ends() == [end]);
        Subject {
            start: Some(start),
            end: Some(end),
            file,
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

    /// Lets the flags become a path even if an end is not known. A path that was given stays.
    pub fn with_flags_as_path(self) -> Subject<'a> {
        match self.route {
            Route::FlagsBetweenEnds => Subject {
                route: Route::Flags,
                ..self
            },
            _ => self,
        }
    }

    /// The path to draw, or `None` if there is none, or the flags do not form one.
    pub fn path(&self) -> Option<Cow<'a, Path>> {
        match self.route {
            Route::Given(path) => path.map(Cow::Borrowed),
            Route::FlagsBetweenEnds if self.start.is_none() || self.end.is_none() => None,
            _ => infer_path(self.maze, self.start, self.end).map(Cow::Owned),
        }
    }
}
