//! How a maze was made, as data and as a page.

use super::carve::{blank, carve};
use super::film::{Change, Film};
use super::make::Made;
use super::settings::Settings;
use crate::error::MazeError;
use crate::file::MazeFile;
use crate::maze::Maze;
use crate::render::pages::carving::Frames;

/// The steps that make a maze, from [`Generator::carving`](crate::Generator::carving), which has an
/// example.
///
/// Applying all the [`steps`](Self::steps) to the [`blank`](Self::blank) maze gives the walls of
/// the [`file`](Self::file). For a carved maze in `tiles` or `grid`, it gives them as thin walls.
#[derive(Clone, Debug)]
pub struct Carving {
    blank: Maze,
    film: Film,
    file: MazeFile,
}

impl Carving {
    /// Carves the maze's walls again, and this time records it.
    pub(super) fn of(settings: &Settings, mut made: Made) -> Result<Carving, MazeError> {
        let blank = blank(settings)?;
        let mut film = Film::new(blank.clone());
        carve(settings, &mut made.last_try, &mut |_| {}, Some(&mut film))?;
        Ok(Carving {
            blank: Maze::from_walls(blank),
            film,
            file: made.file,
        })
    }

    /// The maze before the first step. Every wall is up, except for `Division` and for scattered
    /// cells, which start with none.
    pub fn blank(&self) -> &Maze {
        &self.blank
    }

    /// The changes of each step, in order. A step is one wall, or a row, a dividing wall or a hall.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = &[Change]> + Clone {
        self.film.steps()
    }

    /// The finished maze, with its ends and its seed.
    pub fn file(&self) -> &MazeFile {
        &self.file
    }

    pub(super) fn to_html(&self, title: &str) -> Result<String, MazeError> {
        let mut maze = self.blank.clone();
        let mut frames = Frames::new(maze.grid());
        for step in self.steps() {
            let mut rooms = Vec::new();
            for &change in step {
                change.apply(&mut maze)?;
                match change {
                    Change::Open(room, side) | Change::Close(room, side) => {
                        rooms.extend([room, side.step(room)]);
                    }
                    Change::Fill(cell) => rooms.push(cell),
                }
            }
            frames.add(maze.grid(), rooms);
        }
        Ok(frames.to_html(title, &self.file))
    }
}
