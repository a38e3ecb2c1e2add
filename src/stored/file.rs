//! A `MazeFile` is stored as its maze and all else that the file says.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::error::MazeError;
use crate::file::MazeFile;
use crate::grid::Position;
use crate::maze::Maze;

/// It borrows while it is written, and owns its parts when it is read.
#[derive(Serialize, Deserialize)]
#[serde(rename = "MazeFile", expecting = "a maze file", deny_unknown_fields)]
struct StoredFile<'a, Seed> {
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
    /// Only in formats that people can read. In others it is `()`, which takes no bytes.
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(bound(serialize = "Seed: Serialize + Default + PartialEq"))]
    seed: Seed,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// With the feature `serde`. It keeps everything but the maze's last search and, in a binary format,
/// the seed.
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
            seed,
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
            seed: seed.filter(|_| serializer.is_human_readable()),
        };
        stored.serialize(serializer)
    }
}

/// With the feature `serde`. It refuses ends or a format that do not fit the maze.
impl<'de> Deserialize<'de> for MazeFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<MazeFile, D::Error> {
        let file = if deserializer.is_human_readable() {
            let stored = StoredFile::<Option<u64>>::deserialize(deserializer)?;
            let seed = stored.seed;
            stored.load(seed)
        } else {
            StoredFile::<()>::deserialize(deserializer)?.load(None)
        };
        file.map_err(de::Error::custom)
    }
}

impl<Seed> StoredFile<'_, Seed> {
    fn load(self, seed: Option<u64>) -> Result<MazeFile, MazeError> {
        let file = MazeFile {
            maze: self.maze.into_owned(),
            format: self.format.parse()?,
            start: self.start,
            ends: self.ends.into_owned(),
            budget: self.budget,
            has_doors: self.has_doors,
            notes: self.notes.iter().cloned().collect(),
            seed,
        };
        file.checked()
    }
}
