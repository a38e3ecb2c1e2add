//! Random mazes. A seed's maze is a promise: no algorithm here may change what it draws.

mod algorithm;
mod braid;
mod by_rows;
mod division;
mod growing;
mod kruskal;
mod puzzle;
pub(crate) mod random;
mod scatter;
mod site;
mod tree;
mod walks;

pub use algorithm::Algorithm;

use crate::error::{MazeError, checked_rooms};
use crate::file::{Format, MAX_INPUT_BYTES, MazeFile};
use crate::maze::Maze;
use crate::room::Sides;
use crate::walls::Walls;
use puzzle::Puzzle;
use random::Random;
use site::Site;

const USUAL_DENSITY: f64 = 0.3;

/// Makes random mazes. The same settings give the same maze on every platform and in every release.
///
/// ```
/// use powermaze::{Algorithm, Generator};
///
/// let file = Generator::new(8, 12).algorithm(Algorithm::Wilson).seed(7).generate()?;
/// assert_eq!(file.maze().stats().loops, 0);
///
/// let puzzle = Generator::new(8, 12).seed(7).unique(2).min_length(20).generate()?;
/// assert!(puzzle.start().is_some() && puzzle.budget() == Some(2));
/// # Ok::<(), powermaze::MazeError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    rows: usize,
    columns: usize,
    algorithm: Algorithm,
    seed: u64,
    format: Format,
    density: Option<f64>,
    braid: f64,
    unique: Option<usize>,
    min_length: Option<usize>,
}

impl Generator {
    /// A generator for mazes of this many rooms: the backtracker, seed 0, in `rooms`.
    pub fn new(rows: usize, columns: usize) -> Generator {
        Generator {
            rows,
            columns,
            algorithm: Algorithm::default(),
            seed: 0,
            format: Format::Rooms,
            density: None,
            braid: 0.0,
            unique: None,
            min_length: None,
        }
    }

    /// Chooses the algorithm.
    pub fn algorithm(self, algorithm: Algorithm) -> Generator {
        Generator { algorithm, ..self }
    }

    /// Fixes every random choice. Zero is a seed like any other.
    pub fn seed(self, seed: u64) -> Generator {
        Generator { seed, ..self }
    }

    /// Chooses the format. In `tiles` and `grid` a carved maze has about twice as many cells a side
    /// as it has rooms, while for [`Algorithm::Scatter`] the size counts cells.
    pub fn format(self, format: Format) -> Generator {
        Generator { format, ..self }
    }

    /// For [`Algorithm::Scatter`], the chance that a wall stands or a cell is solid. The default
    /// is 0.3.
    pub fn density(self, density: f64) -> Generator {
        Generator { density: Some(density), ..self }
    }

    /// Removes this share of the dead ends, from 0 to 1, by opening walls.
    pub fn braid(self, braid: f64) -> Generator {
        Generator { braid, ..self }
    }

    /// Makes a puzzle, with its ends marked: exactly one route is shortest within this budget, and
    /// with one superpower fewer the way is longer or there is none.
    pub fn unique(self, power: usize) -> Generator {
        Generator { unique: Some(power), ..self }
    }

    /// The least length of a [`unique`](Self::unique) puzzle's answer.
    pub fn min_length(self, length: usize) -> Generator {
        Generator { min_length: Some(length), ..self }
    }

    /// Makes the maze.
    ///
    /// # Errors
    /// For a size or a probability out of range, or settings that do not go together, before any
    /// memory is taken. For a puzzle that was not found, with what to relax.
    pub fn generate(&self) -> Result<MazeFile, MazeError> {
        self.generate_with_progress(|_| {})
    }

    /// Like [`generate`](Self::generate), and now and then reports the share that is done, from 0
    /// to 1.
    pub fn generate_with_progress(
        &self,
        mut report: impl FnMut(f64),
    ) -> Result<MazeFile, MazeError> {
        self.check()?;
        let mut random = Random::new(self.seed);
        let file = if let Some(puzzle) = self.puzzle() {
            puzzle.find(self.rows * self.columns, &mut random, |random, done| {
                report(done);
                self.carve(random, &mut |_| {})
            })?
        } else if self.scatters_cells() {
            let walls = scatter::whole_cells(self.rows, self.columns, self.chance(), &mut random)?;
            let corner = (self.rows - 1, self.columns - 1);
            MazeFile::from(Maze::from_walls(walls)).with_ends((0, 0), corner)?
        } else {
            MazeFile::from(Maze::from_walls(self.carve(&mut random, &mut report)?))
        };
        Ok(file.convert(self.format)?.into_generated(self.unique))
    }

    fn carve(&self, random: &mut Random, report: &mut dyn FnMut(f64)) -> Result<Walls, MazeError> {
        let walls = Walls::uniform(self.rows, self.columns, Sides::WALLED)?;
        let mut site = Site::new(walls, random, report);
        self.algorithm.run(&mut site, self.chance());
        braid::braid(&mut site, self.braid);
        Ok(site.walls)
    }

    fn check(&self) -> Result<(), MazeError> {
        let invalid = |problem: &str| Err(MazeError::Invalid(problem.into()));
        self.check_size()?;
        for (name, value) in [("density", self.chance()), ("braid", self.braid)] {
            if !(0.0..=1.0).contains(&value) {
                return invalid(&format!("--{name} is {value}, but must be from 0 to 1"));
            }
        }
        if self.density.is_some() && self.algorithm != Algorithm::Scatter {
            return invalid("--density applies only to --algorithm scatter");
        }
        if self.braid > 0.0 && self.scatters_cells() {
            return invalid("--braid opens thin walls, and scattered cells have none");
        }
        match self.puzzle() {
            Some(_) if self.format != Format::Rooms => {
                invalid("a --unique puzzle needs --format rooms")
            }
            Some(puzzle) => puzzle.check(self.rows, self.columns),
            None if self.min_length.is_some() => {
                invalid("--min-length applies only to a --unique puzzle")
            }
            None => Ok(()),
        }
    }

    /// Whatever is generated must be small enough to read back.
    fn check_size(&self) -> Result<(), MazeError> {
        checked_rooms(self.rows, self.columns)?;
        let side = |rooms: usize| match self.format {
            _ if self.scatters_cells() => rooms,
            Format::Tiles => 2 * rooms + 1,
            Format::Grid => 2 * rooms - 1,
            Format::Rooms | Format::Lines => rooms,
        };
        let (rows, columns) = (side(self.rows), side(self.columns));
        let problem = if checked_rooms(rows, columns).is_err() {
            format!("{rows}x{columns} cells, and the limit is 100 million")
        } else if self.format.bytes(rows, columns) > MAX_INPUT_BYTES as u64 {
            "a file past the limit of 512 MiB".into()
        } else {
            return Ok(());
        };
        Err(MazeError::Invalid(format!(
            "in `{}`, the size {}x{} makes {problem}",
            self.format, self.rows, self.columns
        )))
    }

    fn puzzle(&self) -> Option<Puzzle> {
        self.unique.map(|power| Puzzle { power, min_length: self.min_length.unwrap_or(0) })
    }

    fn scatters_cells(&self) -> bool {
        self.algorithm == Algorithm::Scatter && self.format.has_whole_cells()
    }

    fn chance(&self) -> f64 {
        self.density.unwrap_or(USUAL_DENSITY)
    }
}
