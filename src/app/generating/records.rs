//! Reading a maze file that may be JSON of our own: a line of `generate --json`, or a stored maze.
//!
//! The library has no parser of JSON, so these are told apart here. All else goes to its reader.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::file::decode_text;
use crate::text::{counted, shown, visible};
use crate::{MAX_INPUT_BYTES, Maze, MazeError, MazeFile, Reader};

/// The keys of a line that make its maze. The others follow from these.
#[derive(Deserialize)]
struct Record {
    text: String,
    #[serde(default)]
    power: usize,
}

#[derive(Clone, Copy)]
enum Kind {
    Record,
    StoredFile,
    StoredMaze,
}

impl Kind {
    /// Each kind has two keys that no grid from elsewhere is likely to have together.
    fn with_keys(has: impl Fn(&str) -> bool) -> Option<Kind> {
        if has("seed") && has("text") {
            Some(Kind::Record)
        } else if has("maze") && has("has_doors") {
            Some(Kind::StoredFile)
        } else if has("drawing") && has("whole_cells") {
            Some(Kind::StoredMaze)
        } else {
            None
        }
    }
}

pub fn read_file(reader: &Reader, path: &Path) -> Result<MazeFile, MazeError> {
    let file = File::open(path).map_err(|error| MazeError::io(path, &error))?;
    let size = file.metadata().map_or(0, |data| data.len());
    if size > MAX_INPUT_BYTES as u64 {
        // The reader refuses this without reading it.
        return reader.read_file(path);
    }
    read(reader, file, path)
}

pub fn read(reader: &Reader, stream: impl Read, name: &Path) -> Result<MazeFile, MazeError> {
    let mut stream = BufReader::new(stream);
    let first = stream
        .fill_buf()
        .map_err(|error| MazeError::io(name, &error))?;
    if !first.contains(&b'{') {
        return reader.read(stream, name);
    }

    let mut bytes = Vec::new();
    let result = stream
        .take(MAX_INPUT_BYTES as u64 + 1)
        .read_to_end(&mut bytes);
    result.map_err(|error| MazeError::io(name, &error))?;
    if bytes.len() > MAX_INPUT_BYTES {
        return reader.read(&bytes[..], name);
    }

    let text = decode_text(&bytes);
    // A byte-order mark, a title or a code fence may stand around the JSON.
    let json = text
        .trim_start_matches(|c| c != '{')
        .trim_end_matches(|c: char| c == '`' || c.is_whitespace());
    let at_fault =
        |problem: String| MazeError::invalid(format!("{}: {}", shown(name), visible(&problem)));
    let file = match kind_of(json).map_err(at_fault)? {
        None => return reader.read(&bytes[..], name),
        Some(Kind::Record) => match serde_json::from_str(json) {
            Ok(record) => return read_record(reader, record, name),
            Err(error) => Err(error),
        },
        Some(Kind::StoredFile) => serde_json::from_str(json),
        Some(Kind::StoredMaze) => serde_json::from_str::<Maze>(json).map(MazeFile::from),
    };
    file.map_err(|error| at_fault(error.to_string()))
}

/// Which of our forms a text is, if any. It is an error if it is damaged, or holds several.
fn kind_of(json: &str) -> Result<Option<Kind>, String> {
    let mut objects =
        serde_json::Deserializer::from_str(json).into_iter::<HashMap<String, IgnoredAny>>();
    let keys = match objects.next() {
        Some(Ok(keys)) => keys,
        // The reader might take the `path` of a record that was cut short for a grid.
        Some(Err(error)) if json.contains("\"algorithm\"") || json.contains("\"whole_cells\"") => {
            return Err(format!("this JSON is damaged: {error}"));
        }
        _ => return Ok(None),
    };

    let kind = Kind::with_keys(|key| keys.contains_key(key));
    let more = objects.map_while(Result::ok).count();
    if kind.is_some() && more > 0 {
        let mazes = counted(1 + more, "maze");
        return Err(format!(
            "this holds {mazes}, and a command reads one; give it a single line"
        ));
    }
    Ok(kind)
}

fn read_record(reader: &Reader, record: Record, name: &Path) -> Result<MazeFile, MazeError> {
    let name = format!("{}, in `text`", name.display());
    let file = reader.read(record.text.as_bytes(), name)?;
    // With --keep-budget=false, only the record has the budget.
    Ok(match record.power {
        0 => file,
        power => file.with_budget(power),
    })
}
