//! A maze as data for other programs: JSON, or a table. The reader takes both back.

use serde::Serialize;
use serde_json::Value;

use crate::app::error::{CommandError, Result};
use crate::file::write::Label;
use crate::{Algorithm, Format, Maze, MazeFile, Path, Position};

/// An object with the rows under `maze`, and each label under its own name.
pub fn json(file: &MazeFile) -> Result<String> {
    let (rows, labels) = (file.rows().to_string(), file.labels());
    let ends = labels.iter().filter(|label| matches!(label, Label::End(_)));
    if ends.count() > 1 {
        return Err(CommandError(
            "a grid in JSON holds only one end; use `tiles`".into(),
        ));
    }

    // Each row keeps a line to itself, so that a person can see the maze.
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
pub fn table(file: &MazeFile, separator: &str) -> Result<String> {
    if file.format() != Format::Grid {
        return Err(CommandError(format!(
            "a table holds a `grid` of 0 and 1, and not `{}`",
            file.format()
        )));
    }
    let mut text = String::new();
    for row in file.rows().to_string().lines() {
        text += &row
            .trim_matches([' ', '[', ']', ','])
            .replace(',', separator);
        text.push('\n');
    }
    for label in file.labels() {
        text += &format!("{} = {}\n", label.name(), label.value());
    }
    Ok(text)
}

/// The keys of a line of JSON, in order.
#[derive(Serialize)]
struct Line {
    seed: u64,
    algorithm: &'static str,
    rows: usize,
    columns: usize,
    start: Position,
    end: Position,
    power: usize,
    length: Option<usize>,
    path: Vec<Position>,
    moves: String,
    unique: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Vec<u8>>>,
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
    let rows = maze.to_cells().into_iter();
    Some(
        rows.map(|row| row.into_iter().map(u8::from).collect())
            .collect(),
    )
}

/// A letter for each move.
pub fn moves(path: Option<&Path>) -> String {
    path.into_iter()
        .flat_map(Path::moves)
        .map(|&side| ['N', 'S', 'E', 'W'][side as usize])
        .collect()
}
