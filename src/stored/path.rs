//! A `Path` is stored as its start, its moves, the walls that it crosses and its length.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::grid::{Direction, MAX_ROOMS, Position};
use crate::maze::Path;

/// The stored form. With `Cow`, it borrows its fields for writing, and owns them after reading.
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

/// Checks that some maze could have this path. The maze itself is not stored with it.
fn check(path: &Path) -> Result<(), &'static str> {
    // A step above row 0 or left of column 0 wraps round to a huge number.
    if path.rooms().any(|(row, col)| row.max(col) >= MAX_ROOMS) {
        return Err("the path leaves the maze");
    }

    // Walk the path, and tick off each crossed wall when we come to it.
    let mut walls_to_find = path.crossed_walls().iter().peekable();
    for step in path.rooms().zip(path.rooms().skip(1)) {
        walls_to_find.next_if_eq(&&step);
    }
    if walls_to_find.peek().is_some() {
        return Err("the crossed walls are not moves of the path, in order");
    }

    // Every move adds 1 to the length, and every crossed wall adds the same amount more.
    let added = path.length().checked_sub(path.moves().len());
    match (added, path.crossed_walls().len()) {
        (Some(0), _) => Ok(()),
        (Some(added), walls @ 1..) if added % walls == 0 => Ok(()),
        _ => Err("the length does not fit the moves and the crossed walls"),
    }
}
