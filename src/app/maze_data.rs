//! A maze as data for other programs: JSON, or a table. The reader takes both back.

use super::error::{CommandError, Result};
use crate::{Format, MazeFile};

/// An object with the rows under `maze`, and each label under its own name.
pub fn json(file: &MazeFile) -> Result<String> {
    let (rows, labels) = (file.rows().to_string(), file.labels());
    if labels.iter().filter(|(name, _)| *name == "end").count() > 1 {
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
    for (name, value) in labels {
        text += &format!(",\n\"{name}\": {value}");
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
    for (name, value) in file.labels() {
        text += &format!("{name} = {value}\n");
    }
    Ok(text)
}
