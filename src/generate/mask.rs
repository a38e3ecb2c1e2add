//! The shape of a maze, from text or from a PNG picture.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use crate::error::MazeError;
use crate::file::MAX_INPUT_BYTES;
use crate::grid::{Position, Sides, Walls, checked_rooms};
use crate::text::{counted, decode_text, plain_text, shown};

/// The bytes that every PNG file starts with.
const PNG_SIGNATURE: &[u8] = b"\x89PNG";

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
    /// How many places are rooms.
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
        let path = path.as_ref();
        let bytes = read_up_to_limit(path).map_err(|error| MazeError::io(path, &error))?;
        Mask::from_bytes(&bytes)
            .map_err(|error| MazeError::invalid(format!("{}: {error}", shown(path))))
    }

    /// A mask from the contents of a file of either kind.
    fn from_bytes(bytes: &[u8]) -> Result<Mask, MazeError> {
        if bytes.len() > MAX_INPUT_BYTES {
            return Err(MazeError::invalid("a mask may have at most 512 MiB"));
        }

        if bytes.starts_with(PNG_SIGNATURE) {
            #[cfg(feature = "png")]
            return Mask::from_png(bytes);
            #[cfg(not(feature = "png"))]
            return Err(MazeError::invalid("a PNG mask needs the feature `png`"));
        }
        decode_text(bytes).parse()
    }

    /// A mask from the bytes of a PNG file, with a place for each pixel. Dark pixels are outside, as
    /// seen on white paper, so transparent ones are rooms. This needs the feature `png`.
    ///
    /// # Errors
    /// For a damaged file, and as for [`from_fn`](Self::from_fn).
    #[cfg(feature = "png")]
    pub fn from_png(bytes: &[u8]) -> Result<Mask, MazeError> {
        let mut decoder = png::Decoder::new(io::Cursor::new(bytes));
        // This gives one byte for each channel, whatever palette or depth the file has.
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(damaged_png)?;

        let rows = reader.info().height as usize;
        let columns = reader.info().width as usize;
        let (color_type, _depth) = reader.output_color_type();
        let channels = color_type.samples();
        let mut pixels = vec![0; checked_rooms(rows, columns)? * channels];
        reader.next_frame(&mut pixels).map_err(damaged_png)?;

        Mask::from_fn(rows, columns, |row, col| {
            let first = (row * columns + col) * channels;
            is_light(&pixels[first..first + channels])
        })
    }

    /// The same shape in another size.
    ///
    /// # Errors
    /// As for [`from_fn`](Self::from_fn), since a thin part may vanish in a smaller size.
    pub fn scaled(&self, rows: usize, columns: usize) -> Result<Mask, MazeError> {
        let scaled = Mask::from_fn(rows, columns, |row, col| {
            let old_row = place_before_scaling(row, rows, self.sealed.rows());
            let old_col = place_before_scaling(col, columns, self.sealed.columns());
            self.has_room((old_row, old_col))
        });
        scaled.map_err(|error| MazeError::invalid(format!("at {rows}x{columns}, {error}")))
    }

    /// Whether a place of the rectangle is a room.
    pub(super) fn has_room(&self, place: Position) -> bool {
        !self.sealed.is_outside(self.sealed.index(place))
    }
}

/// Reads one byte more than a mask may have, so that the caller can tell if the file is too large.
fn read_up_to_limit(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut file = File::open(path)?.take(MAX_INPUT_BYTES as u64 + 1);
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The old row or column that lies under the middle of a new one.
fn place_before_scaling(place: usize, new_size: usize, old_size: usize) -> usize {
    // This is (place + 1/2) × old / new, doubled above and below to stay in whole numbers.
    ((2 * place + 1) as u64 * old_size as u64 / (2 * new_size) as u64) as usize
}

/// Reads a mask from text. Blank lines around it, and indentation that all lines share, are ignored.
impl FromStr for Mask {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Mask, MazeError> {
        let text = plain_text(text);
        let lines = lines_of(&text);
        let Some(first) = lines.first() else {
            return Err(MazeError::invalid("the mask is empty"));
        };
        for line in &lines {
            line.check(first)?;
        }

        Mask::from_fn(lines.len(), first.places.len(), |row, col| {
            lines[row].places.as_bytes()[col] == b'.'
        })
    }
}

/// One row of a mask's text.
struct Line<'a> {
    /// Its line number in the text, from 1.
    number: usize,
    /// How much indentation was taken off before `places`.
    indent: usize,
    places: &'a str,
}

impl Line<'_> {
    /// Refuses a line with an unknown character, or with another length than the first line.
    fn check(&self, first: &Line) -> Result<(), MazeError> {
        let number = self.number;
        for (col, symbol) in self.places.char_indices() {
            if !".Xx#".contains(symbol) {
                return Err(MazeError::invalid(format!(
                    "line {number}, column {} holds {symbol:?}, but a mask is a PNG picture, or \
                     text with `.` for a room and `X` or `#` for a place outside",
                    self.indent + col + 1
                )));
            }
        }

        if self.places.len() != first.places.len() {
            return Err(MazeError::invalid(format!(
                "line {number} has {}, but line {} has {}",
                counted(self.places.len(), "place"),
                first.number,
                first.places.len()
            )));
        }
        Ok(())
    }
}

/// The rows of a text, without the blank lines around them and the indentation that they share.
fn lines_of(text: &str) -> Vec<Line<'_>> {
    let all_lines = text.trim_end().split('\n').map(str::trim_end);

    let filled_lines = all_lines.clone().filter(|line| !line.is_empty());
    let indent = filled_lines.map(indent_of).min().unwrap_or(0);

    (1..)
        .zip(all_lines)
        .skip_while(|(_, line)| line.is_empty())
        .map(|(number, line)| Line {
            number,
            indent,
            // A blank line between two rows is shorter than the indentation.
            places: line.get(indent..).unwrap_or_default(),
        })
        .collect()
}

/// How many spaces and tabs a line starts with.
fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

#[cfg(feature = "png")]
fn damaged_png(error: png::DecodingError) -> MazeError {
    MazeError::invalid(format!("the PNG cannot be read: {error}"))
}

/// Whether a pixel is nearer to white than to black, when it is printed on white paper.
///
/// Its channels are grey, or red, green and blue. Either may be followed by an opacity.
#[cfg(feature = "png")]
fn is_light(pixel: &[u8]) -> bool {
    const FULL: u32 = 255;
    const HALF: u32 = 128;

    let brightness = match *pixel {
        // These are the usual weights (ITU-R BT.601), in thousandths: green looks brightest.
        [red, green, blue, ..] => {
            (299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) / 1000
        }
        _ => u32::from(pixel[0]),
    };
    let opacity = match *pixel {
        [_, opacity] | [_, _, _, opacity] => u32::from(opacity),
        _ => FULL,
    };

    let darkness = FULL - brightness;
    darkness * opacity < HALF * FULL
}

/// Refuses a mask with no room, or with rooms in several pieces. The error says where.
fn check_one_piece(outside: &[bool], columns: usize) -> Result<(), MazeError> {
    // Places outside count as filled from the start, so that the fill stops at them.
    let mut is_filled = outside.to_vec();
    let Some(first) = is_filled.iter().position(|&filled| !filled) else {
        return Err(MazeError::invalid(
            "the mask has no room in any row or column; a room is `.` in text, and light in a PNG",
        ));
    };

    flood_fill(&mut is_filled, columns, first);
    match is_filled.iter().position(|&filled| !filled) {
        None => Ok(()),
        Some(other) => Err(MazeError::invalid(format!(
            "the mask is in several pieces: the room at {} is not joined to the one at {} \
             (counting from 0); rooms join at their sides, not at their corners",
            place_in_words(other, columns),
            place_in_words(first, columns)
        ))),
    }
}

fn place_in_words(place: usize, columns: usize) -> String {
    format!("row {}, column {}", place / columns, place % columns)
}

/// Fills every place that is joined to `first`. For speed it fills a whole *run* at a time, which
/// is a line of unfilled places in one row.
fn flood_fill(is_filled: &mut [bool], columns: usize, first: usize) {
    let mut waiting = vec![first];
    while let Some(place) = waiting.pop() {
        if is_filled[place] {
            continue;
        }
        let run = run_around(is_filled, columns, place);
        is_filled[run.clone()].fill(true);

        // Each run that touches this one, from above or from below, gets one place on the list.
        for left in [run.start.wrapping_sub(columns), run.start + columns] {
            if left >= is_filled.len() {
                continue; // There is no row above the first, or below the last.
            }
            for next in left..left + run.len() {
                let starts_a_run = !is_filled[next] && (next == left || is_filled[next - 1]);
                if starts_a_run {
                    waiting.push(next);
                }
            }
        }
    }
}

/// The run that an unfilled place belongs to.
fn run_around(is_filled: &[bool], columns: usize, place: usize) -> Range<usize> {
    let row_start = place - place % columns;
    let row_end = row_start + columns;

    let filled_before = (row_start..place).rfind(|&other| is_filled[other]);
    let filled_after = (place..row_end).find(|&other| is_filled[other]);
    filled_before.map_or(row_start, |other| other + 1)..filled_after.unwrap_or(row_end)
}
