//! Collecting the markers of a maze, and pairing them into a start and its ends.

use super::diagnostic::{Diagnostic, Notes};
use super::legend::Marker;
use crate::grid::Position;

const PAIRS: &str = "the markers are `S` with `E`, `G` or `F`; `A` with `B`; or `B` with `E`";

/// A symbol that occurs more often than this is a wall or a floor.
const MOST_ENDS: usize = 1000;

/// All the places of one marker. Only an end may have several.
struct Found<'a> {
    marker: Marker,
    rooms: Vec<Position>,
    /// Where it occurs first.
    at: &'a str,
}

impl Found<'_> {
    fn is_written(&self, letter: char) -> bool {
        self.at.starts_with([letter, letter.to_ascii_lowercase()])
    }

    fn name(&self) -> String {
        match self.marker {
            Marker::Letter(letter) => format!("`{}`", char::from(letter)),
            _ => "one".into(),
        }
    }
}

/// The markers seen so far: two kinds at most.
#[derive(Default)]
pub(super) struct Markers<'a>(Vec<Found<'a>>);

#[derive(Default)]
pub(super) struct Ends {
    pub start: Option<Position>,
    pub ends: Vec<Position>,
    /// They were marked `B` and `E`.
    pub is_bomb_man: bool,
    /// The start was marked with something else than the `S` that we write.
    pub has_other_start: bool,
}

impl<'a> Markers<'a> {
    pub fn add(
        &mut self,
        marker: Marker,
        room: Position,
        at: &'a str,
    ) -> Result<(), Diagnostic<'a>> {
        let role = |marker: Marker| match marker {
            _ if marker.is_start() => "start",
            _ if marker.is_end() => "end",
            _ => "`B`",
        };
        let kinds = self.0.len();
        let problem = match self
            .0
            .iter_mut()
            .find(|found| role(found.marker) == role(marker))
        {
            Some(found) if found.rooms.len() == MOST_ENDS => {
                format!("found more than {MOST_ENDS} ends, the most that a maze may have")
            }
            Some(found) if found.marker == marker && marker.is_end() => {
                found.rooms.push(room);
                return Ok(());
            }
            Some(found) => format!(
                "found a second {}, after the {} at {},{}; {}",
                role(marker),
                found.name(),
                found.rooms[0].0,
                found.rooms[0].1,
                if marker.is_end() {
                    "all ends have the same letter"
                } else {
                    "a maze has just one"
                }
            ),
            None if kinds == 2 => format!("found a third marker; {PAIRS}"),
            None => {
                self.0.push(Found {
                    marker,
                    rooms: vec![room],
                    at,
                });
                return Ok(());
            }
        };
        Err(Diagnostic::at(at, problem))
    }

    pub fn into_ends(self, notes: &mut Notes<'a>) -> Result<Ends, Diagnostic<'a>> {
        let (start, end) = match &self.0[..] {
            [] => (None, None),
            [only] if only.marker.is_start() => {
                notes.at(only.at, "a start is marked, but no end");
                (Some(only), None)
            }
            [only] if only.marker.is_end() => {
                notes.at(only.at, "an end is marked, but no start");
                (None, Some(only))
            }
            [only] => {
                return Err(Diagnostic::at(
                    only.at,
                    "a lone `B` could be the start or the end",
                ));
            }
            [one, other, ..] if one.marker.leads_to(other.marker) => (Some(one), Some(other)),
            [one, other, ..] if other.marker.leads_to(one.marker) => (Some(other), Some(one)),
            [one, other, ..] => {
                let problem = format!("{} and {} are no pair; {PAIRS}", one.name(), other.name());
                return Err(Diagnostic::at(other.at, problem));
            }
        };
        // A marker in the outer wall is moved into its room, which can change the order.
        let mut ends = end.map_or(Vec::new(), |end| end.rooms.clone());
        ends.sort_unstable();
        ends.dedup();
        Ok(Ends {
            start: start.map(|start| start.rooms[0]),
            ends,
            is_bomb_man: start
                .zip(end)
                .is_some_and(|(s, e)| s.is_written('B') && e.is_written('E')),
            has_other_start: start.is_some_and(|start| !start.is_written('S')),
        })
    }
}
