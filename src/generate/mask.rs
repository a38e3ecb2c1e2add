//! The shape of a maze, from text or from a PNG picture.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use crate::error::MazeError;
use crate::file::{MAX_INPUT_BYTES, decode_text};
use crate::grid::{Sides, Walls, checked_rooms};
use crate::text::{counted, shown};

/// Which places of a rectangle are rooms, for [`Generator::from_mask`](crate::Generator::from_mask).
///
/// A mask has at least one room, and its rooms are joined side by side into one piece. In text, `.`
/// is a room, and `X` or `#` is outside.
///
/// ```
/// use powermaze::{Generator, Mask};
///
/// let ring: Mask = "....\n.XX.\n....".parse()?;
/// let maze = Generator::from_mask(ring).generate()?.into_maze();
/// assert!(maze.contains(0, 1) && !maze.contains(1, 1));
/// assert_eq!(maze.stats().rooms, 10);
/// # Ok::<(), powermaze::MazeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    /// The shape with every wall up. Clones share it.
    pub(super) sealed: Arc<Walls>,
    pub(super) rooms: usize,
}

impl Mask {
    /// A mask that has a room wherever `is_room(row, col)` is true.
    ///
    /// # Errors
    /// [`MazeError::BadSize`] for a size that no maze can have. [`MazeError::Invalid`] for no rooms,
    /// or for rooms in several pieces.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut is_room: impl FnMut(usize, usize) -> bool,
    ) -> Result<Mask, MazeError> {
        let mut outside = Vec::with_capacity(checked_rooms(rows, columns)?);
        for row in 0..rows {
            outside.extend((0..columns).map(|col| !is_room(row, col)));
        }
        check_one_piece(&outside, columns)?;
        let mut sealed = Walls::uniform(rows, columns, Sides::WALLED)?;
        sealed.cut_out(outside);
        Ok(Mask {
            rooms: sealed.rooms_inside(),
            sealed: Arc::new(sealed),
        })
    }

    /// Reads a mask from a text file, or with the feature `png` from a PNG file.
    ///
    /// # Errors
    /// [`MazeError::Io`] if the file cannot be read. [`MazeError::Invalid`], which names the file
    /// and the place, if it is no mask.
    pub fn read(path: impl AsRef<Path>) -> Result<Mask, MazeError> {
        let (path, mut bytes) = (path.as_ref(), Vec::new());
        File::open(path)
            .and_then(|file| {
                file.take(MAX_INPUT_BYTES as u64 + 1)
                    .read_to_end(&mut bytes)
            })
            .map_err(|error| MazeError::io(path, &error))?;
        let mask = match &bytes[..] {
            _ if bytes.len() > MAX_INPUT_BYTES => {
                Err(MazeError::invalid("a mask may have at most 512 MiB"))
            }
            #[cfg(feature = "png")]
            [0x89, b'P', b'N', b'G', ..] => Mask::from_png(&bytes),
            #[cfg(not(feature = "png"))]
            [0x89, b'P', b'N', b'G', ..] => {
                Err(MazeError::invalid("a PNG mask needs the feature `png`"))
            }
            _ => decode_text(&bytes).parse(),
        };
        mask.map_err(|error| MazeError::invalid(format!("{}: {error}", shown(path))))
    }

    /// A mask from the bytes of a PNG file, with a place for each pixel. Dark pixels are outside, as
    /// seen on white paper, so transparent ones are rooms. This needs the feature `png`.
    ///
    /// # Errors
    /// For a damaged file, and as for [`from_fn`](Self::from_fn).
    #[cfg(feature = "png")]
    pub fn from_png(bytes: &[u8]) -> Result<Mask, MazeError> {
        let damaged = |error| MazeError::invalid(format!("the PNG cannot be read: {error}"));
        let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(damaged)?;
        let (rows, columns) = (reader.info().height as usize, reader.info().width as usize);
        let channels = reader.output_color_type().0.samples();
        let mut pixels = vec![0; checked_rooms(rows, columns)? * channels];
        reader.next_frame(&mut pixels).map_err(damaged)?;
        Mask::from_fn(rows, columns, |row, col| {
            is_light(&pixels[(row * columns + col) * channels..][..channels])
        })
    }

    /// The same shape in another size.
    ///
    /// # Errors
    /// As for [`from_fn`](Self::from_fn), since a thin part may vanish in a smaller size.
    pub fn scaled(&self, rows: usize, columns: usize) -> Result<Mask, MazeError> {
        let middle = |place: usize, new: usize, old: usize| {
            ((2 * place + 1) as u64 * old as u64 / (2 * new) as u64) as usize
        };
        let scaled = Mask::from_fn(rows, columns, |row, col| {
            self.has_room((
                middle(row, rows, self.sealed.rows()),
                middle(col, columns, self.sealed.columns()),
            ))
        });
        scaled.map_err(|error| MazeError::invalid(format!("at {rows}x{columns}, {error}")))
    }

    pub(super) fn has_room(&self, room: (usize, usize)) -> bool {
        !self.sealed.is_outside(self.sealed.index(room))
    }
}

/// Reads a mask from text. Blank lines around it, and indentation that all lines share, are ignored.
impl FromStr for Mask {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Mask, MazeError> {
        let text = text.trim_start_matches('\u{feff}').trim_end();
        let line_end = if text.contains('\n') { '\n' } else { '\r' };
        let numbered = (1..).zip(text.split(line_end).map(str::trim_end));
        let lines: Vec<(usize, &str)> = numbered.skip_while(|(_, line)| line.is_empty()).collect();
        let indent_of = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let indents = lines.iter().filter(|(_, line)| !line.is_empty());
        let indent = indents.map(|(_, line)| indent_of(line)).min().unwrap_or(0);

        let &(first_number, first) = lines
            .first()
            .ok_or_else(|| MazeError::invalid("the mask is empty"))?;
        let columns = first.len() - indent;
        for &(number, line) in &lines {
            let row = line.get(indent..).unwrap_or_default();
            if let Some((col, c)) = row.char_indices().find(|(_, c)| !".Xx#".contains(*c)) {
                return Err(MazeError::invalid(format!(
                    "line {number}, column {} holds {c:?}, but a mask is a PNG picture, or text \
                     with `.` for a room and `X` or `#` for a place outside",
                    indent + col + 1
                )));
            } else if row.len() != columns {
                let found = counted(row.len(), "place");
                return Err(MazeError::invalid(format!(
                    "line {number} has {found}, but line {first_number} has {columns}"
                )));
            }
        }
        Mask::from_fn(lines.len(), columns, |row, col| {
            lines[row].1.as_bytes()[indent + col] == b'.'
        })
    }
}

/// Whether a pixel of one to four channels is nearer to white than to black, on white paper.
#[cfg(feature = "png")]
fn is_light(pixel: &[u8]) -> bool {
    let channel = |index: usize| u32::from(pixel[index]);
    let brightness = match pixel.len() {
        1 | 2 => channel(0),
        _ => (299 * channel(0) + 587 * channel(1) + 114 * channel(2)) / 1000,
    };
    let opacity = if pixel.len() % 2 == 0 {
        channel(pixel.len() - 1)
    } else {
        255
    };
    (255 - brightness) * opacity < 128 * 255
}

/// Says where, if the rooms are not exactly one piece.
fn check_one_piece(outside: &[bool], columns: usize) -> Result<(), MazeError> {
    let mut seen = outside.to_vec();
    let Some(first) = seen.iter().position(|&seen| !seen) else {
        return Err(MazeError::invalid(
            "the mask has no room in any row or column; a room is `.` in text, and light in a PNG",
        ));
    };
    // A flood fill that takes a whole run of a row at a time.
    let mut waiting = vec![first];
    while let Some(room) = waiting.pop() {
        if seen[room] {
            continue;
        }
        let row_start = room - room % columns;
        let left = (row_start..room)
            .rfind(|&place| seen[place])
            .map_or(row_start, |at| at + 1);
        let right = (room..row_start + columns).find(|&place| seen[place]);
        let length = right.unwrap_or(row_start + columns) - left;
        seen[left..][..length].fill(true);
        for from in [left.wrapping_sub(columns), left + columns] {
            if from >= seen.len() {
                continue; // There is no row above the first, or below the last.
            }
            let starts_a_run = |&place: &usize| !seen[place] && (place == from || seen[place - 1]);
            waiting.extend((from..from + length).filter(starts_a_run));
        }
    }
    let place = |room: usize| format!("row {}, column {}", room / columns, room % columns);
    match seen.iter().position(|&seen| !seen) {
        None => Ok(()),
        Some(other) => Err(MazeError::invalid(format!(
            "the mask is in several pieces: the room at {} is not joined to the one at {} \
             (counting from 0); rooms join at their sides, not at their corners",
            place(other),
            place(first)
        ))),
    }
}
