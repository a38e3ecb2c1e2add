//! What a picture is of: a maze, its ends and its path.

use std::borrow::Cow;

use super::flags::infer_path;
use super::scene::Scene;
use crate::direction::Position;
use crate::maze::{Maze, Path};

#[derive(Clone, Copy, Debug)]
pub(super) struct Subject<'a> {
    pub maze: &'a Maze,
    pub start: Option<Position>,
    pub end: Option<Position>,
    pub route: Route<'a>,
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
        let route = maze.path().map_or(Route::FlagsBetweenEnds, |path| Route::Given(Some(path)));
        Subject { maze, start, end, route }
    }

    pub fn with_flags_as_path(self) -> Subject<'a> {
        match self.route {
            Route::FlagsBetweenEnds => Subject { route: Route::Flags, ..self },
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

    pub fn scene(&self) -> Scene<'a> {
        Scene::new(self.maze, self.path().as_deref(), self.start, self.end)
    }
}
