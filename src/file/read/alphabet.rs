//! Which characters a picture uses, and what each stands for.

use super::markers::is_marker;
use super::remark::{Notes, Remark};
use super::rows::{Pitch, Rows};

/// More distinct characters than any maze has; past these, the first stranger is the error.
const MOST_DISTINCT: usize = 64;

/// Each distinct character of the cells, with the place where it first occurs.
pub(super) struct Census<'a>(Vec<(char, &'a str)>);

impl<'a> Census<'a> {
    pub fn take(rows: Rows<'a>, pitch: Pitch) -> Census<'a> {
        let mut census = Census(Vec::new());
        let mut seen_ascii = [false; 128];
        // An empty row was all spaces before it was trimmed.
        let cells =
            |row: &'a str| pitch.cells(row, '#').chain(row.is_empty().then_some((' ', row)));
        for (c, at) in rows.iter().flat_map(cells) {
            let seen = match seen_ascii.get_mut(c as usize) {
                Some(seen) => std::mem::replace(seen, true),
                None => census.0.len() >= MOST_DISTINCT || census.has(c),
            };
            if !seen {
                census.0.push((c, at));
            }
        }
        census
    }

    pub fn find(&self, wanted: impl Fn(char) -> bool) -> Option<&'a str> {
        self.0.iter().find(|&&(c, _)| wanted(c)).map(|&(_, at)| at)
    }

    pub fn has(&self, wanted: char) -> bool {
        self.find(|c| c == wanted).is_some()
    }
}

/// What a cell of a picture stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Wall,
    Floor,
    Marker,
    /// `*` or `P`: open, and on a drawn path.
    Path,
    /// `X`: a wall on a drawn path.
    Crossed,
    /// `~`: outside the shape.
    Outside,
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Alphabet {
    pub pitch: Pitch,
    pub wall: char,
    /// The floor, beside spaces.
    pub floor: char,
    /// The wall is a guess, since nothing else could be one.
    pub inferred: bool,
}

impl Alphabet {
    /// Takes the wall that was asked for, else `#`, else the only character that could be one.
    pub fn infer<'a>(
        census: &Census<'a>,
        pitch: Pitch,
        wall: Option<char>,
        notes: &mut Notes<'a>,
    ) -> Result<Alphabet, Remark<'a>> {
        let mut alphabet =
            Alphabet { pitch, wall: wall.unwrap_or('#'), floor: '.', inferred: false };
        let is_stranger = |c| !(matches!(c, ' ' | '.') || is_marker(c) || Some(c) == wall);
        let strangers: Vec<_> = census.0.iter().filter(|&&(c, _)| is_stranger(c)).collect();
        let has_floor = census.find(|c| matches!(c, ' ' | '.') && Some(c) != wall).is_some();
        let is_printable = |c: char| !c.is_control() && !c.is_whitespace() && c != '\u{fffd}';

        match (wall, &strangers[..]) {
            (Some(wall), [(floor, _)])
                if !has_floor && census.has(wall) && is_printable(*floor) =>
            {
                notes.general(format!("read `{floor}` as the floor"));
                alphabet.floor = *floor;
            }
            (Some(_), _) | (None, []) => {}
            _ if census.has('#') => {}
            (None, [('*', _), ('X', _)] | [('X', _), ('*', _)]) => {}
            (None, [(only, _)])
                if is_printable(*only) && (has_floor || census.find(is_marker).is_some()) =>
            {
                notes.general(format!("read `{only}` as the wall"));
                (alphabet.wall, alphabet.inferred) = (*only, true);
            }
            (None, [.., (_, at)]) => {
                let at = strangers.get(1).map_or(*at, |(_, second)| second);
                return Err(Remark::unexpected(at, "cannot tell what is wall and what is floor")
                    .with_advice("a wall is `#` and the floor is `.` or a space, unless --wall names the wall"));
            }
        }
        Ok(alphabet)
    }

    #[inline]
    pub fn meaning(self, c: char) -> Meaning {
        match c {
            _ if c == self.wall => Meaning::Wall,
            _ if c == ' ' || c == self.floor => Meaning::Floor,
            '*' | 'P' if self.wall == '#' => Meaning::Path,
            'X' if self.wall == '#' => Meaning::Crossed,
            '~' if self.wall == '#' => Meaning::Outside,
            _ if is_marker(c) => Meaning::Marker,
            _ => Meaning::Unknown,
        }
    }

    pub fn cells(self, row: &str) -> impl Iterator<Item = (char, &str)> {
        self.pitch.cells(row, self.wall)
    }

    pub fn unexpected(self, at: &str) -> Remark<'_> {
        let wall = self.wall;
        Remark::unexpected(at, &format!("a wall is `{wall}`, the floor is `.` or a space"))
            .with_advice("the markers are S, E, G, F, A and B, and --wall names another wall")
    }
}
