//! The builder that users call. Its methods only fill in the settings, which are checked when a maze
//! is made.

use super::algorithm::Algorithm;
use super::carver::Progress;
use super::carving::Carving;
use super::difficulty::Difficulty;
use super::make::{Generated, make};
use super::mask::Mask;
use super::repeats::Repeats;
use super::seeds;
use super::settings::{EndPlacement, Settings};
use crate::contest::Problem;
use crate::error::MazeError;
use crate::file::{Format, MazeFile};
use crate::grid::Position;
use crate::render::{ImageFormat, ImageOptions};

/// Makes random mazes.
///
/// Each maze is a new one, and [`MazeFile::seed`] says how to get it again. The same settings and
/// [`seed`](Self::seed) give the same maze on every platform and in every release.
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
    seed: Option<u64>,
}

impl Generator {
    /// A generator for mazes of this many rooms. By default it uses [`Algorithm::Backtracker`], and
    /// the format is [`Format::Rooms`].
    pub fn new(rows: usize, columns: usize) -> Generator {
        Generator {
            settings: Settings {
                rows,
                columns,
                ..Settings::default()
            },
            seed: None,
        }
    }

    /// A generator for mazes of this shape. It is short for [`new`](Self::new) and
    /// [`mask`](Self::mask).
    pub fn from_mask(mask: Mask) -> Generator {
        Generator::new(0, 0).mask(mask)
    }

    /// Gives the maze a shape, in place of its size. No path crosses the shape's edge.
    ///
    /// Only `rooms` holds a shape. `Eller`, `Sidewinder`, `BinaryTree` and `Division` need a
    /// rectangle, and are refused.
    pub fn mask(mut self, mask: Mask) -> Generator {
        self.settings.rows = mask.sealed.rows();
        self.settings.columns = mask.sealed.columns();
        self.settings.mask = Some(mask);
        self
    }

    /// Chooses the algorithm.
    pub fn algorithm(mut self, algorithm: Algorithm) -> Generator {
        self.settings.algorithm = Some(algorithm);
        self
    }

    /// Fixes every random choice. Zero is a seed like any other.
    ///
    /// Without this, each maze gets a fresh seed below 2^53, which any JSON reader keeps exactly. On
    /// `wasm32-unknown-unknown` the system has no random numbers, so every run would draw the same
    /// seeds: give your own there.
    ///
    /// A fresh seed avoids a *trivial puzzle*, whose answer is no longer than the square root of the
    /// number of rooms. That rule is off with [`min_length`](Self::min_length), and for ends that are
    /// given or in the corners.
    pub fn seed(mut self, seed: u64) -> Generator {
        self.seed = Some(seed);
        self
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

    /// Removes this share of the dead ends, from 0 to 1, by opening walls. That makes loops. At 1 no
    /// dead end is left, unless the maze is one room wide.
    pub fn braid(mut self, braid: f64) -> Generator {
        self.settings.braid = braid;
        self
    }

    /// Opens this many halls: rectangles of 3 to 12 rooms a side, with no walls inside. No two touch,
    /// and each has a door on two of its sides, or on one if only that faces the maze.
    ///
    /// As with a [`mask`](Self::mask), the four algorithms that need a rectangle are refused. If there
    /// is no space for so many halls, the error says how many fit. In `tiles` and `grid` a hall is all
    /// floor, so the maze cannot be converted back to thin walls. With `Scatter`, a hall may be sealed
    /// off.
    ///
    /// ```
    /// let stats = powermaze::Generator::new(20, 30).halls(4).generate()?.stats();
    /// assert!(stats.parts == 1 && stats.loops >= 4 * 4);
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn halls(mut self, halls: usize) -> Generator {
        self.settings.halls = halls;
        self
    }

    /// Marks ends that make the maze this hard to walk, within its budget.
    ///
    /// Every level can be had from 8×8 up, with any algorithm or shape. Settings that fix the ends
    /// may rule one out, and then the error says what to relax. In `tiles`, a maze with
    /// [`doors`](Self::doors) is always hard.
    ///
    /// ```
    /// use powermaze::{Difficulty, Generator};
    ///
    /// let easy = Generator::new(10, 10).difficulty(Difficulty::Easy).generate()?;
    /// let hard = Generator::new(10, 10).difficulty(Difficulty::Hard).generate()?;
    /// assert!(easy.stats().difficulty <= Some(30) && hard.stats().difficulty >= Some(85));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn difficulty(mut self, level: Difficulty) -> Generator {
        self.settings.difficulty = Some(level);
        self
    }

    /// Marks a start and an end. The walls stay those of the seed, unless the ends must also meet
    /// a length, [`unique`](Self::unique) or a [`difficulty`](Self::difficulty).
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
    /// with a budget of one less the way is longer or there is none.
    pub fn unique(mut self, power: usize) -> Generator {
        self.settings.unique = true;
        self.power(power)
    }

    /// Makes a [`unique`](Self::unique) puzzle whose route reaches some room later than it could, to
    /// save a crossing. A breadth-first search that visits each room once gets it wrong, in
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

    /// Lets a set have the same maze twice. It then takes no memory, and never runs out of mazes.
    ///
    /// ```
    /// let only_one = powermaze::Generator::new(1, 5);
    /// assert!(only_one.generate_many(2).any(|maze| maze.is_err()));
    /// assert!(only_one.allow_repeats().generate_many(2).all(|maze| maze.is_ok()));
    /// ```
    pub fn allow_repeats(mut self) -> Generator {
        self.settings.allows_repeats = true;
        self
    }

    /// Undoes [`allow_repeats`](Self::allow_repeats), so that a set has no maze twice.
    pub fn distinct(mut self) -> Generator {
        self.settings.allows_repeats = false;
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
    ///
    /// # Errors
    /// As for [`generate`](Self::generate).
    pub fn generate_with_progress(
        &self,
        mut report: impl FnMut(f64),
    ) -> Result<MazeFile, MazeError> {
        Ok(self.make(&mut report)?.file)
    }

    /// The steps that make the maze, for an animation. For a puzzle they make the last maze tried.
    ///
    /// ```
    /// let carving = powermaze::Generator::new(6, 9).seed(1).carving()?;
    /// let mut maze = carving.blank().clone();
    /// for step in carving.steps() {
    ///     for change in step {
    ///         change.apply(&mut maze)?;
    ///     }
    ///     // Draw `maze` here.
    /// }
    /// assert_eq!(&maze, carving.file().maze());
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`generate`](Self::generate).
    pub fn carving(&self) -> Result<Carving, MazeError> {
        Carving::of(&self.settings, self.make(&mut |_| {})?)
    }

    /// One HTML page that plays the [`carving`](Self::carving). It needs no network. Below the
    /// title, which is shown as text, the page names the algorithm and the seed.
    ///
    /// # Errors
    /// As for [`generate`](Self::generate), and for more than 10,000 rooms.
    pub fn to_html(&self, title: &str) -> Result<String, MazeError> {
        // A maze that is too large for a page is refused before it is made.
        ImageOptions::default().layout(ImageFormat::Html, self.planned_size()?)?;
        self.carving()?.to_html(title, &self.settings)
    }

    /// A set of `count` different mazes, each with the seed that makes it alone.
    ///
    /// The first is the one that [`generate`](Self::generate) gives. The later seeds are drawn from
    /// its seed by a fixed rule, so that one seed makes the whole set again, and another seed gives
    /// unrelated mazes. Seeds that would give a repeat or a trivial puzzle are passed over.
    ///
    /// ```
    /// use powermaze::Generator;
    ///
    /// let generator = Generator::new(5, 5);
    /// let (seed, third) = generator.clone().seed(10).generate_many(3).last().unwrap()?;
    /// assert_eq!(third, generator.seed(seed).generate()?);
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`generate`](Self::generate), and if the settings have too few different mazes. An
    /// error is the last item.
    pub fn generate_many(
        &self,
        count: usize,
    ) -> impl Iterator<Item = Result<(u64, MazeFile), MazeError>> + use<> {
        let set = MazeSet {
            generator: self.clone(),
            repeats: self.repeats(),
            next_index: 0,
            has_failed: false,
        };
        set.take(count)
    }

    /// One maze of this seed's set, with its own seed. The index counts repeats too. A generator
    /// with no seed gives a fresh maze.
    pub(crate) fn nth(&self, index: u64) -> Result<(u64, MazeFile), MazeError> {
        self.settings.check()?;
        let generated = match self.seed {
            Some(first_seed) => seeds::of_set(&self.settings, first_seed, index)?,
            None => seeds::fresh(&self.settings, &mut |_| {})?,
        };

        let seed = generated.file.seed().expect("a generated maze has a seed");
        Ok((seed, generated.file))
    }

    /// The filter for the repeats of a new set.
    pub(crate) fn repeats(&self) -> Repeats {
        if self.settings.allows_repeats {
            Repeats::allowed()
        } else {
            Repeats::default()
        }
    }

    /// Checks the settings, and makes the maze of the given seed or of a fresh one.
    fn make(&self, progress: Progress) -> Result<Generated, MazeError> {
        self.settings.check()?;
        match self.seed {
            Some(seed) => make(&self.settings, seed, progress),
            None => seeds::fresh(&self.settings, progress),
        }
    }

    /// The rows and columns that the maze will have, if the settings go together.
    pub(crate) fn planned_size(&self) -> Result<(usize, usize), MazeError> {
        self.settings.check()?;
        Ok(self.settings.written_size())
    }
}

/// The mazes of a set, each with its seed. It goes on until there is an error.
struct MazeSet {
    generator: Generator,
    repeats: Repeats,
    next_index: u64,
    has_failed: bool,
}

impl MazeSet {
    /// The next maze that is no repeat.
    fn next_new_maze(&mut self) -> Result<(u64, MazeFile), MazeError> {
        loop {
            let (seed, file) = self.generator.nth(self.next_index)?;
            self.next_index += 1;
            // A set that was given no seed goes on from the seed of its first maze.
            self.generator.seed.get_or_insert(seed);

            if self.repeats.keeps(Repeats::fingerprint(&file))? {
                return Ok((seed, file));
            }
        }
    }
}

impl Iterator for MazeSet {
    type Item = Result<(u64, MazeFile), MazeError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let next = self.next_new_maze();
        self.has_failed = next.is_err();
        Some(next)
    }
}
