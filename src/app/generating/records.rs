//! Reading a maze file that may be JSON of our own: a line of `generate --json`, or a stored maze.
//!
//! The library has no parser of JSON, so these are told apart here. All else goes to its reader.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::text::decode_text;
use crate::text::{counted, shown, visible};
use crate::{MAX_INPUT_BYTES, Maze, MazeError, MazeFile, Reader};

/// The keys of a line that make its maze. The others follow from these.
#[derive(Deserialize)]
struct Record {
    text: String,
    #[serde(default)]
    power: usize,
}

/// The kinds of JSON that powermaze itself writes.
#[derive(Clone, Copy)]
enum Kind {
    /// A line of `generate --json`.
    Record,
    /// A [`MazeFile`] that a program stored with `serde`.
    StoredFile,
    /// A [`Maze`] that a program stored with `serde`.
    StoredMaze,
}

/// The keys of a JSON object. Their values are skipped.
type Keys = HashMap<String, IgnoredAny>;

impl Kind {
    /// Each kind has two keys that no grid from elsewhere is likely to have together.
    fn with_keys(keys: &Keys) -> Option<Kind> {
        if keys.contains_key("seed") && keys.contains_key("text") {
            Some(Kind::Record)
        } else if keys.contains_key("maze") && keys.contains_key("has_doors") {
            Some(Kind::StoredFile)
        } else if keys.contains_key("drawing") && keys.contains_key("whole_cells") {
            Some(Kind::StoredMaze)
        } else {
            None
        }
    }
}

/// Like [`Reader::read_file`], but it also takes our own JSON.
pub fn read_file(reader: &Reader, path: &Path) -> Result<MazeFile, MazeError> {
    let file = File::open(path).map_err(|error| MazeError::io(path, &error))?;
    let size = file.metadata().map_or(0, |data| data.len());
    if size > MAX_INPUT_BYTES as u64 {
        // The reader refuses this without reading it.
        return reader.read_file(path);
    }
    read(reader, file, path)
}

/// Like [`Reader::read`], but it also takes our own JSON. Errors call the stream `name`.
pub fn read(reader: &Reader, stream: impl Read, name: &Path) -> Result<MazeFile, MazeError> {
    // Most files have no brace near their start, and go to the reader without being copied.
    let mut stream = BufReader::new(stream);
    let beginning = stream
        .fill_buf()
        .map_err(|error| MazeError::io(name, &error))?;
    if !beginning.contains(&b'{') {
        return reader.read(stream, name);
    }

    // One byte past the limit is enough for the reader to refuse it, in its usual words.
    let mut bytes = Vec::new();
    stream
        .take(MAX_INPUT_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| MazeError::io(name, &error))?;
    if bytes.len() > MAX_INPUT_BYTES {
        return reader.read(&bytes[..], name);
    }

    // A byte-order mark, a title or a code fence may stand around the JSON.
    let text = decode_text(&bytes);
    let json = text
        .trim_start_matches(|c| c != '{')
        .trim_end_matches(|c: char| c == '`' || c.is_whitespace());

    match kind_of(json, name)? {
        None => reader.read(&bytes[..], name),
        Some(Kind::Record) => read_record(reader, parse(json, name)?, name),
        Some(Kind::StoredFile) => parse(json, name),
        Some(Kind::StoredMaze) => Ok(MazeFile::from(parse::<Maze>(json, name)?)),
    }
}

/// Which of our kinds a text is, if any. It is an error if it is damaged, or holds several mazes.
fn kind_of(json: &str, name: &Path) -> Result<Option<Kind>, MazeError> {
    let mut objects = serde_json::Deserializer::from_str(json).into_iter::<Keys>();
    let keys = match objects.next() {
        Some(Ok(keys)) => keys,
        Some(Err(error)) => {
            // The reader might take the `path` of a record that was cut short for a grid.
            let looks_like_ours =
                json.contains("\"algorithm\"") || json.contains("\"whole_cells\"");
            if looks_like_ours {
                return Err(fault_in(name, &format!("this JSON is damaged: {error}")));
            }
            return Ok(None);
        }
        None => return Ok(None),
    };

    let kind = Kind::with_keys(&keys);
    let later_objects = objects.map_while(Result::ok).count();
    if kind.is_some() && later_objects > 0 {
        let mazes = counted(1 + later_objects, "maze");
        let problem = format!("this holds {mazes}, and a command reads one; give it a single line");
        return Err(fault_in(name, &problem));
    }
    Ok(kind)
}

fn parse<T: DeserializeOwned>(json: &str, name: &Path) -> Result<T, MazeError> {
    serde_json::from_str(json).map_err(|error| fault_in(name, &error.to_string()))
}

/// An error that names the file. The problem may quote the file, so it is made safe to print.
fn fault_in(name: &Path, problem: &str) -> MazeError {
    MazeError::invalid(format!("{}: {}", shown(name), visible(problem)))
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
