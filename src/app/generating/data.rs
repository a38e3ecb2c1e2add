//! A maze as data for other programs: JSON, or a table. The reader takes both back.

use serde_json::json;

use crate::app::error::{CommandError, Result};
use crate::file::Puzzle;
use crate::file::write::Label;
use crate::{Algorithm, Format, MazeFile, Path};

/// An object with the rows under `maze`, and each label under its own name.
pub fn json(file: &MazeFile) -> Result<String> {
    let (rows, labels) = (file.rows().to_string(), file.labels());
    let ends = labels.iter().filter(|label| matches!(label, Label::End(_)));
    if ends.count() > 1 {
        return Err(CommandError(
            "a grid in JSON holds only one end; use `tiles`".into(),
        ));
    }
    let mut text = if file.format() == Format::Grid {
        format!("{{\"maze\":\n{}", rows.trim_end())
    } else {
        format!(
            "{{\"maze\": {:#}",
            serde_json::Value::from_iter(rows.lines())
        )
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

/// One line of a set, with the answer. `text` is the maze as it is to be written.
pub fn line(seed: u64, algorithm: Algorithm, file: &MazeFile, text: &MazeFile) -> Result<String> {
    let mut puzzle = file.puzzle()?;
    let length = puzzle.search()?;
    let Puzzle {
        maze,
        start,
        end,
        budget,
        ..
    } = puzzle;
    let rooms = maze.path().into_iter().flat_map(Path::rooms);
    let rooms = serde_json::to_string(&Vec::from_iter(rooms)).expect("numbers are JSON");
    // A tree of JSON values would take longer to build than the maze.
    let figures = format!(
        r#"{{"seed":{seed},"algorithm":"{algorithm}","rows":{},"columns":{},"start":{},"end":{},"power":{budget},"length":{},"path":{rooms},"moves":"{}","unique":{}"#,
        maze.rows(),
        maze.columns(),
        json!(start),
        json!(end),
        json!(length),
        moves(maze.path()),
        json!(maze.path_is_unique())
    );
    Ok(format!(
        "{figures},\"text\":{}}}\n",
        json!(text.to_string())
    ))
}

/// A letter for each move.
pub fn moves(path: Option<&Path>) -> String {
    path.into_iter()
        .flat_map(Path::moves)
        .map(|&side| ['N', 'S', 'E', 'W'][side as usize])
        .collect()
}
