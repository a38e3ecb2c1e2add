//! A `MazeFile` is stored as its maze and all else that the file says.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::error::MazeError;
use crate::file::MazeFile;
use crate::grid::Position;
use crate::maze::Maze;

/// The stored form. With `Cow`, it borrows its fields for writing, and owns them after reading.
#[derive(Serialize, Deserialize)]
#[serde(rename = "MazeFile", expecting = "a maze file", deny_unknown_fields)]
struct StoredFile<'a, Seed> {
    maze: Cow<'a, Maze>,
    format: Cow<'a, str>,
    start: Option<Position>,
    ends: Cow<'a, [Position]>,
    budget: Option<usize>,
    /// Always written as `true`, and ignored when read. It stays because stored files have it.
    #[serde(default, rename = "keeps_budget")]
    _keeps_budget: bool,
    has_doors: bool,
    notes: Cow<'a, [String]>,
    /// An `Option<u64>` in text formats such as JSON. A binary format cannot gain a field, so there
    /// it is never written, and is read as `()`, which takes no bytes.
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(bound(serialize = "Seed: Serialize + Default + PartialEq"))]
    seed: Seed,
}

/// Lets serde leave out a seed that is `None`.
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
            has_only_rows: _,
            notes,
            seed,
        } = self;
        let seed = if serializer.is_human_readable() {
            *seed
        } else {
            None
        };

        let stored = StoredFile {
            maze: Cow::Borrowed(maze),
            format: format.name().into(),
            start: *start,
            ends: ends.into(),
            budget: *budget,
            _keeps_budget: true,
            has_doors: *has_doors,
            notes: notes.texts().into(),
            seed,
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
    /// Builds the file, and checks that its ends and its format fit its maze.
    fn load(self, seed: Option<u64>) -> Result<MazeFile, MazeError> {
        let file = MazeFile {
            maze: self.maze.into_owned(),
            format: self.format.parse()?,
            start: self.start,
            ends: self.ends.into_owned(),
            budget: self.budget,
            has_doors: self.has_doors,
            has_only_rows: false,
            notes: self.notes.iter().cloned().collect(),
            seed,
        };
        file.checked()
    }
}
