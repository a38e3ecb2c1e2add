//! A `Path` is stored as its start, its moves, the walls that it crosses and its length.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::grid::{Direction, MAX_ROOMS, Position};
use crate::maze::Path;

/// It borrows while it is written, and owns its parts when it is read.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Path", expecting = "a path", deny_unknown_fields)]
struct StoredPath<'a> {
    start: Position,
    moves: Cow<'a, [Direction]>,
    crossed_walls: Cow<'a, [(Position, Position)]>,
    length: usize,
}

/// With the feature `serde`.
impl Serialize for Path {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredPath {
            start: self.start(),
            moves: self.moves().into(),
            crossed_walls: self.crossed_walls().into(),
            length: self.length(),
        };
        stored.serialize(serializer)
    }
}

/// With the feature `serde`. It refuses a path that no maze could have.
impl<'de> Deserialize<'de> for Path {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Path, D::Error> {
        let stored = StoredPath::deserialize(deserializer)?;
        let path = Path {
            start: stored.start,
            moves: stored.moves.into_owned(),
            crossed: stored.crossed_walls.into_owned(),
            length: stored.length,
        };
        check(&path).map_err(de::Error::custom)?;
        Ok(path)
    }
}

fn check(path: &Path) -> Result<(), &'static str> {
    // A step above row 0 or left of column 0 wraps round to a huge number.
    if path.rooms().any(|(row, col)| row.max(col) >= MAX_ROOMS) {
        return Err("the path leaves the maze");
    }

    let mut steps = path.rooms().zip(path.rooms().skip(1));
    for &wall in path.crossed_walls() {
        if !steps.any(|step| step == wall) {
            return Err("the crossed walls are not moves of the path, in order");
        }
    }

    // Each crossed wall adds the same to the length.
    let added = path.length().checked_sub(path.moves().len());
    match (added, path.crossed_walls().len()) {
        (Some(0), _) => Ok(()),
        (Some(added), walls @ 1..) if added % walls == 0 => Ok(()),
        _ => Err("the length does not fit the moves and the crossed walls"),
    }
}
