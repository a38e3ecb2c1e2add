//! `powermaze solve`: the shortest path, as text, JSON, a picture or a page.

use serde_json::{Value, json};

use super::flags::input::{Ends, Input, LoadedMaze, Power};
use super::flags::output::Output;
use super::flags::picture::{ImageFlags, Look};
use super::outcome::Outcome;
use crate::app::error::{At, Result};
use crate::app::generating::data::moves;
use crate::app::save::save_text;
use crate::file::Puzzle;
use crate::render::ImageFormat;
use crate::render::pages::Explorer;
use crate::text::counted;
use crate::{Direction, MazeError, MazeFile, Path, Position};

/// A room, and the side of it that has a gap in the outer wall.
type Door = (Position, Direction);

/// Find the shortest path, and draw it
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  powermaze solve maze.txt --from 0,0 --to 4,7 --power 2\n  powermaze solve maze.txt --power 2 -o maze.html"
)]
#[command(mut_arg("output", |output| output.help("Write to this file: a picture if it ends in .svg, .png or .pdf, a page with sliders if in .html, and else text")))]
pub struct Solve {
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    power: Power,
    #[command(flatten)]
    look: Look,

    /// Print only the length, or -1
    #[arg(short, long, conflicts_with = "json")]
    quiet: bool,

    /// Print the length, the path, its moves and the crossed walls as JSON
    #[arg(long)]
    json: bool,

    /// Draw a gap in the outer wall at each end
    #[arg(long)]
    doors: bool,

    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    image: ImageFlags,
}

impl Solve {
    /// Searches, and writes the answer. The outcome is a success if there is a path.
    pub fn run(mut self) -> Result<Outcome> {
        self.json |= self.output.is("json");
        self.output.keep(&[&self.input.file])?;
        self.image.check_output(&self.output, &["html", "json"])?;

        let mut loaded = self.input.between(&self.ends, Some(&self.power))?;
        self.image
            .check_size(&self.output, loaded.puzzle.maze.size())?;
        let doors = self.doors(&loaded)?;
        let length = loaded.puzzle.search()?;

        self.save_picture(&loaded, &doors)?;
        self.output
            .write_beside_picture(self.text(&loaded, &doors))?;
        Ok(Outcome::success_if(length.is_some()))
    }

    /// The doors to draw. There are none without `--doors`.
    fn doors(&self, loaded: &LoadedMaze) -> Result<Vec<Door>> {
        if !self.doors {
            return Ok(Vec::new());
        }
        let puzzle = &loaded.puzzle;
        doors_on_way_to(puzzle.end, puzzle).at(self.input.name())
    }

    /// Writes the picture or the page, if the output names one.
    fn save_picture(&self, loaded: &LoadedMaze, doors: &[Door]) -> Result<()> {
        match self.output.picture() {
            Some(file) if file.format == ImageFormat::Html => {
                save_text(file.path, self.page(loaded, doors).at(file.path)?)
            }
            Some(target) => {
                let image = loaded.puzzle.maze.image().doors(doors);
                self.image.save(image, target)
            }
            None => Ok(()),
        }
    }

    /// The explorer page. `doors` are those of the search that was asked for.
    fn page(&self, loaded: &LoadedMaze, doors: &[Door]) -> Result<String, MazeError> {
        let puzzle = &loaded.puzzle;
        // The page counts rooms as `powermaze reach` does, for which a solid exit stays solid.
        let mut as_read = puzzle.maze.clone();
        if loaded.has_free_exit {
            let (row, col) = puzzle.end;
            as_read.set_solid(row, col, true)?;
        }

        // Another budget may take another end, so each end gets its door, if it is on the border.
        let mut doors = doors.to_vec();
        if self.doors {
            for &end in &loaded.ends {
                doors.extend(doors_on_way_to(end, puzzle).unwrap_or_default());
            }
        }

        Explorer::new(puzzle, &loaded.ends, &as_read)
            .doors(&doors)
            .to_html(&self.input.title())
    }

    /// The answer in the form that the flags ask for. The maze must have been searched.
    fn text(&self, loaded: &LoadedMaze, doors: &[Door]) -> String {
        let maze = &loaded.puzzle.maze;
        if self.json {
            loaded.json(path_json(maze.path())).to_string()
        } else if self.quiet {
            maze.path()
                .map_or("-1".into(), |path| path.length().to_string())
        } else if self.output.picture().is_some() {
            figures(loaded)
        } else {
            let drawing = self
                .look
                .text(|style| maze.picture(style).doors(doors), &self.output);
            format!("{}\n{drawing}", figures(loaded))
        }
    }
}

/// The doors at a puzzle's start and at this end. It fails if either is not on the border.
fn doors_on_way_to(end: Position, puzzle: &Puzzle) -> Result<Vec<Door>, MazeError> {
    let file = MazeFile::from(puzzle.maze.clone()).with_ends(puzzle.start, end)?;
    Ok(file.with_doors()?.doors())
}

/// Two lines: how the file was read, and what the search found.
fn figures(loaded: &LoadedMaze) -> String {
    let result = match loaded.puzzle.maze.path() {
        Some(path) => {
            let walls = counted(path.crossed_walls().len(), "wall");
            format!("Length {}, crossing {walls}", path.length())
        }
        None => "No path within the budget".into(),
    };
    format!("{}\n{result}", loaded.summary())
}

/// The answer for `--json`. With no path, the length is null and the rest is empty.
fn path_json(path: Option<&Path>) -> Value {
    json!({
        "length": path.map(Path::length),
        "path": path.into_iter().flat_map(Path::rooms).collect::<Vec<_>>(),
        "moves": moves(path),
        "broken": path.map_or(&[][..], Path::crossed_walls),
    })
}
