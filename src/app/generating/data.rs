//! A maze as data for other programs: JSON, or a table. The reader takes both back.

use serde::Serialize;
use serde_json::Value;

use crate::app::error::{CommandError, Result};
use crate::file::write::Label;
use crate::{Algorithm, Direction, Format, Maze, MazeFile, Path, Position};

/// How a maze is written in a file of text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextForm {
    /// In its own format, with nothing around it.
    Plain,
    Json,
    /// As a table, with this between the cells of a row.
    Table(&'static str),
}

impl TextForm {
    /// The whole text of the file.
    ///
    /// # Errors
    /// If this form cannot hold the maze.
    pub fn write(self, file: &MazeFile) -> Result<String> {
        match self {
            TextForm::Plain => Ok(file.to_string()),
            TextForm::Json => json(file),
            TextForm::Table(separator) => table(file, separator),
        }
    }
}

/// An object with the rows under `maze`, and each label under its own name.
fn json(file: &MazeFile) -> Result<String> {
    // An object cannot have the key `end` twice.
    let labels = file.labels();
    let ends = labels.iter().filter(|label| matches!(label, Label::End(_)));
    if ends.count() > 1 {
        return Err(CommandError(
            "a grid in JSON holds only one end; use `tiles`".into(),
        ));
    }

    // Each row keeps a line to itself, so that a person can see the maze. The rows of a `grid` are
    // JSON already, and those of other formats become strings.
    let rows = file.rows().to_string();
    let mut text = if file.format() == Format::Grid {
        format!("{{\"maze\":\n{}", rows.trim_end())
    } else {
        format!("{{\"maze\": {:#}", Value::from_iter(rows.lines()))
    };

    for label in labels {
        text += &format!(",\n\"{}\": {}", label.name(), label.value());
    }
    Ok(text + "}\n")
}

/// Rows of 0 and 1, and below them a row for each label.
fn table(file: &MazeFile, separator: &str) -> Result<String> {
    if file.format() != Format::Grid {
        return Err(CommandError(format!(
            "a table holds a `grid` of 0 and 1, and not `{}`",
            file.format()
        )));
    }

    let mut text = String::new();
    for row in file.rows().to_string().lines() {
        // A row of a `grid` looks like ` [0,1,0],`.
        let cells = row.trim_matches([' ', '[', ']', ',']);
        text += &cells.replace(',', separator);
        text.push('\n');
    }

    for label in file.labels() {
        text += &format!("{} = {}\n", label.name(), label.value());
    }
    Ok(text)
}

/// The keys of a line of `generate --json`, in order. Other programs read them, so none may change.
#[derive(Serialize)]
struct Line {
    seed: u64,
    algorithm: &'static str,
    rows: usize,
    columns: usize,
    start: Position,
    end: Position,
    power: usize,
    /// `None`, like `unique`, if there is no path.
    length: Option<usize>,
    path: Vec<Position>,
    moves: String,
    /// Whether no other path is as short.
    unique: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Vec<u8>>>,
    /// The maze as a file would hold it.
    text: String,
}

/// One line of a set, with the answer. `text` is the maze as it is to be written.
pub fn line(seed: u64, algorithm: Algorithm, file: &MazeFile, text: &MazeFile) -> Result<String> {
    let mut puzzle = file.puzzle()?;
    let length = puzzle.search()?;

    let maze = &puzzle.maze;
    let line = Line {
        seed,
        algorithm: algorithm.name(),
        rows: maze.rows(),
        columns: maze.columns(),
        start: puzzle.start,
        end: puzzle.end,
        power: puzzle.budget,
        length,
        path: maze.path().into_iter().flat_map(Path::rooms).collect(),
        moves: moves(maze.path()),
        unique: maze.path_is_unique(),
        cells: cells(file.maze()),
        text: text.to_string(),
    };
    Ok(serde_json::to_string(&line).expect("numbers and text always make JSON") + "\n")
}

/// Rows of 0 and 1, for a maze of whole cells.
fn cells(maze: &Maze) -> Option<Vec<Vec<u8>>> {
    if !maze.has_whole_cells() {
        return None;
    }

    let mut rows = Vec::new();
    for row in maze.to_cells() {
        rows.push(row.into_iter().map(u8::from).collect());
    }
    Some(rows)
}

/// A letter for each move, as in "SSEN". With no path it is empty.
pub fn moves(path: Option<&Path>) -> String {
    let moves = path.map_or(&[][..], Path::moves);
    moves.iter().map(|&direction| letter(direction)).collect()
}

fn letter(direction: Direction) -> char {
    match direction {
        Direction::North => 'N',
        Direction::South => 'S',
        Direction::East => 'E',
        Direction::West => 'W',
    }
}
