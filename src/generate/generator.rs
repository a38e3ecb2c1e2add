//! The builder that users call.

use super::algorithm::Algorithm;
use super::ends::EndPlacement;
use super::make::{make, walls};
use super::mask::Mask;
use super::repeats::Repeats;
use super::settings::Settings;
use crate::contest::Problem;
use crate::error::MazeError;
use crate::file::{Format, MazeFile};
use crate::grid::Position;
use crate::render::pages::carving::Film;
use crate::render::{ImageFormat, ImageOptions};

/// Makes random mazes. The same settings give the same maze on every platform and in every release.
///
/// ```
/// use powermaze::{Algorithm, EndPlacement, Generator};
///
/// let file = Generator::new(8, 12).algorithm(Algorithm::Wilson).seed(7).generate()?;
/// assert_eq!(file.maze().stats().loops, 0);
///
/// let with_doors = Generator::new(8, 12).ends(EndPlacement::Farthest).doors().generate()?;
/// assert_eq!(with_doors.doors().len(), 2);
///
/// let puzzle = Generator::new(8, 12).seed(7).unique(2).min_length(20).generate()?;
/// assert!(puzzle.start().is_some() && puzzle.to_string().ends_with("k = 2\n"));
/// # Ok::<(), powermaze::MazeError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    settings: Settings,
    seed: u64,
}

impl Generator {
    /// A generator for mazes of this many rooms: the backtracker, seed 0, in `rooms`.
    pub fn new(rows: usize, columns: usize) -> Generator {
        Generator {
            settings: Settings {
                rows,
                columns,
                ..Settings::default()
            },
            seed: 0,
        }
    }

    /// A generator for mazes of this shape. It is short for [`new`](Self::new) and
    /// [`mask`](Self::mask).
    pub fn from_mask(mask: Mask) -> Generator {
        Generator::new(0, 0).mask(mask)
    }

    /// Gives the maze a shape, in place of its size. No superpower crosses the shape's edge.
    ///
    /// Only `rooms` holds a shape. `Eller`, `Sidewinder`, `BinaryTree` and `Division` need a
    /// rectangle, and are refused.
    pub fn mask(mut self, mask: Mask) -> Generator {
        (self.settings.rows, self.settings.columns) = (mask.sealed.rows(), mask.sealed.columns());
        self.settings.mask = Some(mask);
        self
    }

    /// Chooses the algorithm.
    pub fn algorithm(mut self, algorithm: Algorithm) -> Generator {
        self.settings.algorithm = Some(algorithm);
        self
    }

    /// Fixes every random choice. Zero is a seed like any other.
    pub fn seed(self, seed: u64) -> Generator {
        Generator { seed, ..self }
    }

    /// Chooses the format. In `tiles` and `grid` a carved maze has about twice as many cells a side
    /// as it has rooms, while for [`Algorithm::Scatter`] the size counts cells.
    pub fn format(mut self, format: Format) -> Generator {
        self.settings.format = Some(format);
        self
    }

    /// Makes an input for this problem. For the two contests it has the contest's format and wall
    /// cost, and must be within the contest's limits. Their default algorithm is
    /// [`Algorithm::Scatter`], and their default budget is 1.
    ///
    /// ```
    /// use powermaze::{Generator, Problem};
    ///
    /// let file = Generator::new(1, 4).problem(Problem::BombMan).density(1.0).power(2).generate()?;
    /// assert_eq!(file.to_string(), "B##E\nk = 2\n");
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn problem(mut self, problem: Problem) -> Generator {
        self.settings.problem = problem;
        self
    }

    /// For [`Algorithm::Scatter`], the chance that a wall stands or a cell is solid. The default
    /// is 0.3.
    pub fn density(mut self, density: f64) -> Generator {
        self.settings.density = Some(density);
        self
    }

    /// Removes this share of the dead ends, from 0 to 1, by opening walls.
    pub fn braid(mut self, braid: f64) -> Generator {
        self.settings.braid = braid;
        self
    }

    /// Marks a start and an end. The walls stay those of the seed, unless the ends must also meet
    /// [`min_length`](Self::min_length) or [`unique`](Self::unique).
    pub fn ends(mut self, placement: EndPlacement) -> Generator {
        self.settings.ends = Some(placement);
        self
    }

    /// Puts the ends on the border, with a gap in the outer wall at each: see
    /// [`MazeFile::with_doors`]. Unless something else chooses them, the ends are the corners.
    pub fn doors(mut self) -> Generator {
        self.settings.doors = true;
        self
    }

    /// Gives a maze with ends a budget: how many walls a path may cross.
    pub fn power(mut self, power: usize) -> Generator {
        self.settings.power = Some(power);
        self
    }

    /// Makes a puzzle, with its ends marked: exactly one route is shortest within this budget, and
    /// with one superpower fewer the way is longer or there is none.
    pub fn unique(mut self, power: usize) -> Generator {
        self.settings.unique = true;
        self.power(power)
    }

    /// Makes a [`unique`](Self::unique) puzzle whose route reaches some room later than it could, to
    /// save a superpower. A breadth-first search that visits each room once gets it wrong, in
    /// whatever order it tries the moves.
    pub fn trap(mut self) -> Generator {
        self.settings.trap = true;
        self
    }

    /// Asks for a path between the ends, within the budget, and none shorter than this.
    pub fn min_length(mut self, length: usize) -> Generator {
        self.settings.min_length = Some(length);
        self
    }

    /// Asks for a path between the ends, within the budget, that is no longer than this.
    pub fn max_length(mut self, length: usize) -> Generator {
        self.settings.max_length = Some(length);
        self
    }

    /// Puts the start here. The end is in the last corner, unless [`to`](Self::to) moves it.
    pub fn from(mut self, start: Position) -> Generator {
        self.settings.from = Some(start);
        self
    }

    /// Puts the end here. With [`doors`](Self::doors), only an end on the border gets one.
    pub fn to(mut self, end: Position) -> Generator {
        self.settings.to = Some(end);
        self
    }

    /// Makes [`generate_many`](Self::generate_many) pass over each seed that would repeat a maze. It
    /// gives an error if there are too few.
    pub fn distinct(mut self) -> Generator {
        self.settings.distinct = true;
        self
    }

    /// The algorithm that makes the mazes: the one that was given, or else the default.
    pub fn chosen_algorithm(&self) -> Algorithm {
        self.settings.algorithm()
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
        self.settings.check()?;
        Ok(make(&self.settings, self.seed, &mut report)?.0)
    }

    /// One HTML page that plays the algorithm as it makes this maze. It needs no network.
    ///
    /// # Errors
    /// As for [`generate`](Self::generate), and for more than 10,000 rooms.
    pub fn to_html(&self, title: &str) -> Result<String, MazeError> {
        ImageOptions::default().layout(ImageFormat::Html, self.planned_size()?)?;
        let (file, mut random) = make(&self.settings, self.seed, &mut |_| {})?;
        let mut film = Film::default();
        walls(
            &self.settings,
            &mut random,
            &mut |_| {},
            Some(&mut |walls| film.add(walls)),
        )?;
        Ok(film.to_html(title, &file))
    }

    /// The mazes of this seed and the seeds after it, each with its seed and each the same as
    /// [`generate`](Self::generate) gives for that seed. After the last seed comes 0.
    ///
    /// ```
    /// use powermaze::Generator;
    ///
    /// let generator = Generator::new(5, 5);
    /// let (seed, third) = generator.clone().seed(10).generate_many(3).last().unwrap()?;
    /// assert_eq!((seed, third), (12, generator.seed(12).generate()?));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn generate_many(
        &self,
        count: usize,
    ) -> impl Iterator<Item = Result<(u64, MazeFile), MazeError>> + use<> {
        let (generator, mut repeats) = (self.clone(), self.repeats());
        let kept = move |index| {
            let (seed, file) = generator.nth(index)?;
            Ok(repeats.keeps(&file)?.then_some((seed, file)))
        };
        (0..).map(kept).filter_map(Result::transpose).take(count)
    }

    /// The maze of the seed that is so far after this one.
    pub(crate) fn nth(&self, index: u64) -> Result<(u64, MazeFile), MazeError> {
        self.settings.check()?;
        let seed = self.seed.wrapping_add(index);
        let (file, _) = make(&self.settings, seed, &mut |_| {}).map_err(|mut error| {
            if let MazeError::NoPuzzle { seed: failed, .. } = &mut error {
                *failed = Some(seed);
            }
            error
        })?;
        Ok((seed, file))
    }

    pub(crate) fn repeats(&self) -> Repeats {
        Repeats::new(self.settings.distinct)
    }

    /// The rows and columns that the maze will have, if the settings go together.
    pub(crate) fn planned_size(&self) -> Result<(usize, usize), MazeError> {
        self.settings.check().map(|()| self.settings.written_size())
    }
}
