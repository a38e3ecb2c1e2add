//! Where things go in an image, in pixels.

use super::canvas::{Canvas, Color, Point};
use crate::grid::Position;

/// The width of a character, in heights of its text. No font that is used here is wider.
const CHARACTER_WIDTH: f32 = 0.95;

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub rows: usize,
    pub columns: usize,
    /// The side of a room.
    pub room: u32,
    /// The width of a thin wall.
    pub wall: u32,
    /// The side of a room for the purpose of symbols, which must show in a large maze too.
    pub symbol: f32,
    pub margin: u32,
    /// The top left of the first room.
    pub origin: (u32, u32),
    /// Of the maze with its margins, coordinates and caption.
    pub size: (u32, u32),
}

impl Layout {
    pub(super) fn new((rows, columns): (usize, usize), room: u32, wall: u32) -> Layout {
        let (width, height) = (columns as u32 * room, rows as u32 * room);
        let symbol = (room as f32)
            .max(width.max(height).min(8 * width.min(height)) as f32 / 90.0)
            .max(16.0);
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
        let needed = (text.len() as f32 * CHARACTER_WIDTH * self.caption_height()) as u32;
        let extra = (needed + 2 * self.margin).saturating_sub(self.size.0);
        let below = self.caption_height() as u32 + self.margin;
        Layout {
            origin: (self.origin.0 + extra / 2, self.origin.1),
            size: (self.size.0 + extra, self.size.1 + below),
            ..self
        }
    }

    pub(super) fn number_height(self) -> f32 {
        (self.symbol * 0.26).max(9.0).round()
    }

    pub(super) fn number_width(self, number: usize) -> f32 {
        number.to_string().len() as f32 * CHARACTER_WIDTH * self.number_height()
    }

    pub(super) fn caption_height(self) -> f32 {
        (self.symbol * 0.34)
            .max((self.columns as u32 * self.room).min(4000) as f32 / 60.0)
            .max(12.0)
    }

    /// The top left of a room.
    pub(super) fn corner(self, (row, col): Position) -> (u32, u32) {
        (
            self.origin.0 + col as u32 * self.room,
            self.origin.1 + row as u32 * self.room,
        )
    }

    pub(super) fn centre(self, room: Position) -> Point {
        let (x, y) = self.corner(room);
        (
            x as f32 + self.room as f32 / 2.0,
            y as f32 + self.room as f32 / 2.0,
        )
    }

    /// Fills some rooms of a row, leaving `inset` pixels all round.
    pub(super) fn fill(
        self,
        canvas: &mut impl Canvas,
        first: Position,
        rooms: usize,
        inset: u32,
        color: Color,
    ) {
        let (x, y) = self.corner(first);
        let (width, height) = (rooms as u32 * self.room - 2 * inset, self.room - 2 * inset);
        canvas.rectangle(x + inset, y + inset, width, height, color);
    }
}

/// The steps between the numbers on a scale: 1, 2, 5, 10, 20 and so on.
pub(super) fn round_steps() -> impl Iterator<Item = usize> {
    (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)))
}
