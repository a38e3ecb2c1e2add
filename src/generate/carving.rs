//! How a maze was made, as data and as a page.

use super::carve::{blank, carve};
use super::film::{Change, Film, MOST_WALK_MOVES};
use super::make::Generated;
use super::settings::Settings;
use crate::error::MazeError;
use crate::file::MazeFile;
use crate::maze::Maze;
use crate::render::pages::carving::{CarvingPage, Step};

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
    /// Carves the walls of a finished maze again, and this time records the steps.
    pub(super) fn of(settings: &Settings, generated: Generated) -> Result<Carving, MazeError> {
        let blank = blank(settings)?;
        let mut film = Film::new(blank.clone());
        let mut random = generated.random_before_walls;
        carve(settings, &mut random, &mut |_| {}, Some(&mut film))?;

        Ok(Carving {
            blank: Maze::from_walls(blank),
            film,
            file: generated.file,
        })
    }

    /// The maze before the first step. Every wall is up, except for `Division` and for scattered
    /// cells, which start with none.
    pub fn blank(&self) -> &Maze {
        &self.blank
    }

    /// The changes of each step, in order. A step changes one wall, or one room's walls, a dividing
    /// wall or a hall, or it is one move of a random walk.
    ///
    /// Only the first 100,000 moves of random walks are given. Every wall is given.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = &[Change]> + Clone {
        self.film.steps()
    }

    /// The finished maze, with its ends and its seed.
    pub fn file(&self) -> &MazeFile {
        &self.file
    }

    /// The page that plays these steps. `settings` must be those that made them.
    pub(super) fn to_html(&self, title: &str, settings: &Settings) -> Result<String, MazeError> {
        let mut maze = self.blank.clone();
        let mut page = CarvingPage::new(maze.grid());

        for changes in self.steps() {
            for change in changes {
                change.apply(&mut maze)?;
            }
            page.add(step_of_page(changes), maze.grid());
        }

        Ok(page.to_html(title, &self.explain(settings), &self.file))
    }

    /// A few sentences that name the algorithm and the seed, and say what the page will show.
    fn explain(&self, settings: &Settings) -> String {
        let algorithm = settings.algorithm();
        let seed = self.file.seed().expect("a generated maze has a seed");
        let mut text = format!("Made by {algorithm}, from seed {seed}. ");
        text += algorithm.explanation();

        if algorithm.is_random_walk() && settings.rows.min(settings.columns) == 1 {
            text += " A single row or column has only one maze, so here no walk is needed.";
        }
        if self.film.is_walk_cut_short() {
            text += &format!(" Only the first {MOST_WALK_MOVES} moves are shown.");
        }
        if settings.halls > 0 {
            text += " The halls are kept apart until that is done.";
        }
        if settings.braid > 0.0 {
            text += " Last, walls are opened at dead ends, which makes loops.";
        }
        if let Some(budget) = self.file.budget() {
            text += &format!(" The finished maze has a budget of {budget}.");
        }
        text
    }
}

/// Sorts the changes of one step by what they do to the picture.
fn step_of_page(changes: &[Change]) -> Step {
    let mut step = Step::default();
    for &change in changes {
        match change {
            Change::Open(room, side) | Change::Close(room, side) => {
                step.changed.extend([room, side.step(room)]);
            }
            Change::Fill(cell) => step.changed.push(cell),
            Change::AddToWalk(room) => step.added_to_walk.push(room),
            Change::DropFromWalk(room) => step.dropped_from_walk.push(room),
        }
    }
    step
}
