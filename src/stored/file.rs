//! A `MazeFile` is stored as its maze and all else that the file says.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::file::MazeFile;
use crate::grid::Position;
use crate::maze::Maze;

/// It borrows while it is written, and owns its parts when it is read.
#[derive(Serialize, Deserialize)]
#[serde(rename = "MazeFile", expecting = "a maze file", deny_unknown_fields)]
struct StoredFile<'a> {
    maze: Cow<'a, Maze>,
    format: Cow<'a, str>,
    start: Option<Position>,
    ends: Cow<'a, [Position]>,
    budget: Option<usize>,
    /// Version 1 of the form has this field. A file now always keeps its budget.
    #[serde(default, rename = "keeps_budget")]
    _keeps_budget: bool,
    has_doors: bool,
    notes: Cow<'a, [String]>,
}

/// With the feature `serde`. It keeps everything but the maze's last search.
impl Serialize for MazeFile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // With no `..` here, the compiler points out a new field that is not stored.
        let MazeFile {
            maze,
            format,
            start,
            ends,
            budget,
            has_doors,
            notes,
        } = self;
        let stored = StoredFile {
            maze: Cow::Borrowed(maze),
            format: format.name().into(),
            start: *start,
            ends: ends.into(),
            budget: *budget,
            _keeps_budget: true,
            has_doors: *has_doors,
            notes: notes.texts().into(),
        };
        stored.serialize(serializer)
    }
}

/// With the feature `serde`. It refuses ends, doors or a format that do not fit the maze.
impl<'de> Deserialize<'de> for MazeFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<MazeFile, D::Error> {
        let stored = StoredFile::deserialize(deserializer)?;
        let file = MazeFile {
            maze: stored.maze.into_owned(),
            format: stored.format.parse().map_err(de::Error::custom)?,
            start: stored.start,
            ends: stored.ends.into_owned(),
            budget: stored.budget,
            has_doors: stored.has_doors,
            notes: stored.notes.iter().cloned().collect(),
        };
        file.checked().map_err(de::Error::custom)
    }
}
