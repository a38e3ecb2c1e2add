//! Where things go in an image, in pixels.
//!
//! A large maze is usually looked at whole, so it is shown smaller than its pixels. Its markers and its
//! text therefore grow with the maze, and not only with its rooms.

use super::canvas::{Canvas, Color, Point};
use crate::grid::Position;

/// The width of a character, in heights of its text. No font that is used here is wider.
const CHARACTER_WIDTH: f32 = 0.95;

/// A symbol is so large that no more than this many fit along the maze.
const SYMBOLS_ALONG_MAZE: f32 = 90.0;
/// For that, a thin strip counts as only this many times as long as it is wide. Otherwise its
/// symbols would be far wider than the strip.
const MOST_ELONGATION: u32 = 8;
/// In a smaller symbol, the letters `S` and `E` could not be read.
const SMALLEST_SYMBOL: f32 = 16.0;

/// The sizes and places of the things in one image.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub rows: usize,
    pub columns: usize,
    /// The side of a room.
    pub room: u32,
    /// The width of a thin wall.
    pub wall: u32,
    /// The side of the square in which a marker or a burst is drawn. It is a room, or in a large
    /// maze more.
    pub symbol: f32,
    /// The white space round the maze. It is half a symbol, so that one on the border fits.
    pub margin: u32,
    /// The top left of the first room.
    pub origin: (u32, u32),
    /// The width and height of the maze with its margins, coordinates and caption.
    pub size: (u32, u32),
}

impl Layout {
    /// The layout of a bare maze, with rooms and walls of so many pixels.
    pub(super) fn new((rows, columns): (usize, usize), room: u32, wall: u32) -> Layout {
        let width = columns as u32 * room;
        let height = rows as u32 * room;

        let length = width.max(height).min(MOST_ELONGATION * width.min(height));
        let symbol = (room as f32)
            .max(length as f32 / SYMBOLS_ALONG_MAZE)
            .max(SMALLEST_SYMBOL);

        let margin = (symbol / 2.0) as u32;
        let size = (width + 2 * margin, height + 2 * margin);
        Layout {
            rows,
            columns,
            room,
            wall,
            symbol,
            margin,
            origin: (margin, margin),
            size,
        }
    }

    /// Makes space for numbers above the columns and left of the rows.
    pub(super) fn with_coordinates(self) -> Layout {
        let left = self.number_width(self.rows - 1) as u32;
        let top = self.number_height() as u32;
        // The last column's number may be wider than its room.
        let right = (self.number_width(self.columns - 1) as u32).saturating_sub(self.room) / 2;

        Layout {
            origin: (self.origin.0 + left, self.origin.1 + top),
            size: (self.size.0 + left + right, self.size.1 + top),
            ..self
        }
    }

    /// Makes space for a line of text below the maze, and keeps the maze in the middle.
    pub(super) fn with_caption(self, text: &str) -> Layout {
        let text_width = (text.len() as f32 * CHARACTER_WIDTH * self.caption_height()) as u32;
        // The caption of a narrow maze may be wider than the maze.
        let extra = (text_width + 2 * self.margin).saturating_sub(self.size.0);
        let below = self.caption_height() as u32 + self.margin;

        Layout {
            origin: (self.origin.0 + extra / 2, self.origin.1),
            size: (self.size.0 + extra, self.size.1 + below),
            ..self
        }
    }

    /// The height of the number of a row or a column.
    pub(super) fn number_height(self) -> f32 {
        const SHARE_OF_SYMBOL: f32 = 0.26;
        const SMALLEST: f32 = 9.0;

        (self.symbol * SHARE_OF_SYMBOL).max(SMALLEST).round()
    }

    /// The most space that the number of this row or column can take.
    pub(super) fn number_width(self, number: usize) -> f32 {
        number.to_string().len() as f32 * CHARACTER_WIDTH * self.number_height()
    }

    /// The height of the caption's letters, which is a little more than that of the numbers.
    pub(super) fn caption_height(self) -> f32 {
        const SHARE_OF_SYMBOL: f32 = 0.34;
        const SMALLEST: f32 = 12.0;
        // It is also at least a sixtieth of the maze's width, up to about the width of a large screen.
        const HEIGHTS_ACROSS_MAZE: f32 = 60.0;
        const WIDEST_MAZE: u32 = 4000;

        let width = (self.columns as u32 * self.room).min(WIDEST_MAZE);
        (self.symbol * SHARE_OF_SYMBOL)
            .max(width as f32 / HEIGHTS_ACROSS_MAZE)
            .max(SMALLEST)
    }

    /// The top left of a room.
    pub(super) fn corner(self, (row, col): Position) -> (u32, u32) {
        (
            self.origin.0 + col as u32 * self.room,
            self.origin.1 + row as u32 * self.room,
        )
    }

    /// The middle of a room.
    pub(super) fn centre(self, room: Position) -> Point {
        let (x, y) = self.corner(room);
        (
            x as f32 + self.room as f32 / 2.0,
            y as f32 + self.room as f32 / 2.0,
        )
    }

    /// Fills so many rooms of a row, from `first` on, leaving `inset` pixels all round.
    pub(super) fn fill(
        self,
        canvas: &mut impl Canvas,
        first: Position,
        rooms: usize,
        inset: u32,
        color: Color,
    ) {
        let (x, y) = self.corner(first);
        let width = rooms as u32 * self.room - 2 * inset;
        let height = self.room - 2 * inset;
        canvas.rectangle(x + inset, y + inset, width, height, color);
    }
}

/// The steps between the numbers on a scale: 1, 2, 5, 10, 20 and so on, to beyond the rooms of any maze.
pub(super) fn round_steps() -> impl Iterator<Item = usize> {
    (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)))
}
