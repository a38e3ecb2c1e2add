//! A maze together with its ends, its budget and its notes.

use std::hash::{Hash, Hasher};

use super::format::Format;
use super::notes::Notes;
use crate::error::MazeError;
use crate::grid::Position;
use crate::maze::Maze;

/// A maze with all else that its file says. `Display` writes a text that reads back as the same.
/// Two files are equal if they differ in nothing but their seeds.
///
/// ```
/// use powermaze::{Format, MazeFile};
///
/// let file: MazeFile = "{\"B.#\", \"#.E\"}\n2".parse()?;
/// assert_eq!(file.format(), Format::Tiles);
/// assert_eq!((file.start(), file.end()), (Some((0, 0)), Some((1, 2))));
/// assert_eq!((file.budget(), file.maze().wall_cost()), (Some(2), 3));
/// assert_eq!(file.to_string(), "B.#\n#.E\nk = 2\n");
/// # Ok::<(), powermaze::MazeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct MazeFile {
    pub(crate) maze: Maze,
    pub(crate) format: Format,
    pub(crate) start: Option<Position>,
    /// Every marked end, in reading order.
    pub(crate) ends: Vec<Position>,
    pub(crate) budget: Option<usize>,
    /// The text and the pictures show a gap in the outer wall at each end.
    pub(crate) has_doors: bool,
    /// The text is for other programs, so no line follows its rows but the budget.
    pub(crate) has_only_rows: bool,
    pub(crate) notes: Notes,
    pub(crate) seed: Option<u64>,
}

impl MazeFile {
    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The maze, without the rest.
    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// The format that it was read in, and is written in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The start, if the file marks one.
    pub fn start(&self) -> Option<Position> {
        self.start
    }

    /// The end, if the file marks one. Of several, it is the first.
    pub fn end(&self) -> Option<Position> {
        self.ends.first().copied()
    }

    /// Every end that the file marks, in reading order. A search takes the nearest.
    pub fn ends(&self) -> &[Position] {
        &self.ends
    }

    /// The budget, if the file gives one.
    pub fn budget(&self) -> Option<usize> {
        self.budget
    }

    /// The seed that makes this maze again, with the same settings. It is `None` for a maze that no
    /// [`Generator`](crate::Generator) made, and for one that was read from text.
    ///
    /// ```
    /// let generator = powermaze::Generator::new(8, 8);
    /// let file = generator.generate()?;
    /// assert_eq!(generator.seed(file.seed().unwrap()).generate()?, file);
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// Whatever was assumed, skipped, repaired or lost on the way here, a sentence each.
    pub fn notes(&self) -> &[String] {
        self.notes.texts()
    }

    /// The same maze with these ends marked, in place of any others.
    ///
    /// ```
    /// use powermaze::{Maze, MazeFile};
    ///
    /// let file = MazeFile::from(Maze::open(1, 3)?).with_ends((0, 2), (0, 1))?;
    /// assert_eq!(file.to_string(), "#######\n#  E S#\n#######\n");
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// If the maze has no such room, or if it has doors and an end is not on the border.
    pub fn with_ends(mut self, start: Position, end: Position) -> Result<MazeFile, MazeError> {
        self.start = Some(start);
        self.ends = vec![end];

        let file = self.checked()?;
        if file.has_doors {
            file.check_ends_on_border()?;
        }
        Ok(file)
    }

    /// The same maze with this budget. Its text carries it in a last line such as `k = 2`.
    #[must_use]
    pub fn with_budget(self, budget: usize) -> MazeFile {
        MazeFile {
            budget: Some(budget),
            ..self
        }
    }

    /// The same maze with no budget. The course's `Maze.readMaze` reads only this bare form.
    ///
    /// ```
    /// let file: powermaze::MazeFile = "S#E\nk = 1".parse()?;
    /// assert_eq!(file.to_string(), "S#E\nk = 1\n");
    /// assert_eq!(file.without_budget().to_string(), "S#E\n");
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    #[must_use]
    pub fn without_budget(self) -> MazeFile {
        MazeFile {
            budget: None,
            ..self
        }
    }

    /// The file, if its fields agree with each other.
    pub(crate) fn checked(self) -> Result<MazeFile, MazeError> {
        if self.maze.has_whole_cells() != self.format.has_whole_cells() {
            let what = if self.maze.has_whole_cells() {
                "whole cells"
            } else {
                "thin walls"
            };
            return Err(MazeError::CannotHold {
                format: self.format.name(),
                what,
            });
        }
        self.check_holds_shape(self.format)?;

        // Each marker must be a room of the maze.
        for room in self.markers() {
            self.maze.index(room)?;
        }
        // Ends are looked up by binary search, which needs them in order.
        if !self.ends.is_sorted_by(|earlier, later| earlier < later) {
            return Err(MazeError::invalid("the ends are not in reading order"));
        }
        Ok(self)
    }

    /// Refuses a maze with a shape, unless the format can hold one.
    pub(super) fn check_holds_shape(&self, format: Format) -> Result<(), MazeError> {
        if format == Format::Rooms || self.maze.grid().outside().is_none() {
            return Ok(());
        }
        Err(MazeError::CannotHold {
            format: format.name(),
            what: "a maze with a shape; `rooms` can",
        })
    }

    /// A file that says nothing but its maze.
    pub(super) fn new(maze: Maze, format: Format) -> MazeFile {
        MazeFile {
            maze,
            format,
            start: None,
            ends: Vec::new(),
            budget: None,
            has_doors: false,
            has_only_rows: false,
            notes: Notes::default(),
            seed: None,
        }
    }

    /// What the file says. Two seeds may give the same maze, and a text does not keep its seed.
    fn content(&self) -> impl Eq + Hash {
        // Every field is named, so that the compiler asks about any new one.
        let MazeFile {
            maze,
            format,
            start,
            ends,
            budget,
            has_doors,
            has_only_rows: _,
            notes,
            seed: _,
        } = self;
        (maze, format, start, ends, budget, has_doors, notes)
    }
}

impl PartialEq for MazeFile {
    fn eq(&self, other: &MazeFile) -> bool {
        self.content() == other.content()
    }
}

impl Eq for MazeFile {}

impl Hash for MazeFile {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.content().hash(state);
    }
}

/// A file with no markers: `rooms` for thin walls, and `tiles` for whole cells.
impl From<Maze> for MazeFile {
    fn from(maze: Maze) -> MazeFile {
        let format = Format::usual_for(&maze);
        MazeFile::new(maze, format)
    }
}

/// Keeps only the maze, as [`MazeFile::into_maze`] does.
impl From<MazeFile> for Maze {
    fn from(file: MazeFile) -> Maze {
        file.maze
    }
}
