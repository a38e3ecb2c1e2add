use serde_json::{Value, json};

use super::flags::input::{Ends, Input, LoadedMaze, Power};
use super::flags::output::Output;
use super::flags::picture::{ImageFlags, Look};
use super::outcome::Outcome;
use crate::app::error::{At, Result};
use crate::app::generating::data::moves;
use crate::app::save::save_text;
use crate::render::ImageFormat;
use crate::text::counted;
use crate::{Direction, MazeFile, Path, Position};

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
    pub fn run(mut self) -> Result<Outcome> {
        self.json |= self.output.is("json");
        self.output.keep(&[&self.input.file])?;
        self.image.check_output(&self.output, &["html", "json"])?;
        let mut loaded = self.input.between(&self.ends, Some(&self.power))?;
        self.image
            .check_size(&self.output, loaded.puzzle.maze.size())?;
        let doors = self.doors(&loaded)?;
        let length = loaded.puzzle.search()?;

        match self.output.picture() {
            Some((file, ImageFormat::Html)) => {
                let puzzle = &loaded.puzzle;
                let mut as_read = puzzle.maze.clone();
                if loaded.has_free_exit {
                    as_read.set_solid(puzzle.end.0, puzzle.end.1, true)?;
                }
                let page = puzzle.maze.explorer(&self.input.title(), &as_read);
                save_text(file, page.at(file)?)?;
            }
            Some(target) => self
                .image
                .save(loaded.puzzle.maze.image().doors(&doors), target)?,
            None => {}
        }
        let maze = &loaded.puzzle.maze;
        let text = if self.json {
            loaded.json(path_json(maze.path())).to_string()
        } else if self.quiet {
            length.map_or("-1".into(), |length| length.to_string())
        } else if self.output.picture().is_some() {
            figures(&loaded)
        } else {
            let draw = |style| maze.picture(style).doors(&doors);
            figures(&loaded) + "\n" + &self.look.text(draw, &self.output)
        };
        self.output.write_beside_picture(text)?;
        Ok(Outcome::success_if(length.is_some()))
    }

    fn doors(&self, loaded: &LoadedMaze) -> Result<Vec<(Position, Direction)>> {
        if !self.doors {
            return Ok(Vec::new());
        } else if let Some((file, ImageFormat::Html)) = self.output.picture() {
            return Err("the page has no doors; leave out --doors").at(file);
        }
        let file = MazeFile::from(loaded.puzzle.maze.clone())
            .with_ends(loaded.puzzle.start, loaded.puzzle.end)?;
        Ok(file.with_doors().at(self.input.name())?.doors())
    }
}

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

fn path_json(path: Option<&Path>) -> Value {
    json!({
        "length": path.map(Path::length),
        "path": path.into_iter().flat_map(Path::rooms).collect::<Vec<_>>(),
        "moves": moves(path),
        "broken": path.map_or(&[][..], Path::crossed_walls),
    })
}
