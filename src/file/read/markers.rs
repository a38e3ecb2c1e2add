//! The letters that mark a start and an end.

use super::remark::{Notes, Remark};
use crate::direction::Position;

const PAIRS: &str = "the markers are `S` with `E`, `G` or `F`; `A` with `B`; or `B` with `E`";

pub(super) fn is_marker(c: char) -> bool {
    matches!(c.to_ascii_uppercase(), 'S' | 'E' | 'G' | 'F' | 'A' | 'B')
}

#[derive(Clone, Copy)]
struct Marker<'a> {
    letter: char,
    room: Position,
    at: &'a str,
}

/// The markers seen so far: two at most.
#[derive(Default)]
pub(super) struct Markers<'a>(Vec<Marker<'a>>);

#[derive(Default)]
pub(super) struct Ends {
    pub start: Option<Position>,
    pub end: Option<Position>,
    /// They were marked `B` and `E`.
    pub bomb_man: bool,
}

impl<'a> Markers<'a> {
    pub fn add(&mut self, letter: char, room: Position, at: &'a str) -> Result<(), Remark<'a>> {
        let letter = letter.to_ascii_uppercase();
        let role = |letter| match letter {
            'S' | 'A' => "start",
            'B' => "`B`",
            _ => "end",
        };
        if let Some(first) = self.0.iter().find(|first| role(first.letter) == role(letter)) {
            let (row, col) = first.room;
            let message = format!(
                "found a second {}, after the `{}` at {row},{col}; a maze has just one",
                role(letter),
                first.letter
            );
            return Err(Remark::at(at, message));
        }
        if self.0.len() == 2 {
            return Err(Remark::at(at, format!("found a third marker, `{letter}`; {PAIRS}")));
        }
        self.0.push(Marker { letter, room, at });
        Ok(())
    }

    pub fn into_ends(self, notes: &mut Notes<'a>) -> Result<Ends, Remark<'a>> {
        match self.0[..] {
            [] => Ok(Ends::default()),
            [Marker { letter: 'B', at, .. }] => {
                Err(Remark::at(at, format!("a lone `B` could be the start or the end; {PAIRS}")))
            }
            [Marker { letter: 'S' | 'A', room, at }] => {
                notes.at(at, "a start is marked, but no end");
                Ok(Ends { start: Some(room), ..Ends::default() })
            }
            [Marker { room, at, .. }] => {
                notes.at(at, "an end is marked, but no start");
                Ok(Ends { end: Some(room), ..Ends::default() })
            }
            [first, second, ..] => pair(first, second).or(pair(second, first)).ok_or_else(|| {
                let found = format!("`{}` and `{}` are no pair", first.letter, second.letter);
                Remark::at(second.at, found).with_advice(PAIRS)
            }),
        }
    }
}

fn pair(start: Marker, end: Marker) -> Option<Ends> {
    let letters = (start.letter, end.letter);
    matches!(letters, ('S', 'E' | 'G' | 'F') | ('A', 'B') | ('B', 'E')).then_some(Ends {
        start: Some(start.room),
        end: Some(end.room),
        bomb_man: start.letter == 'B',
    })
}
