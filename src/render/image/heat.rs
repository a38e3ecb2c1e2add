//! The heat map, which colours each room by the length of the shortest path to it, and its legend.

use super::canvas::{Canvas, Color, INK, PAPER, Point, SOLID};
use super::layout::{Layout, round_steps};
use crate::grid::{Position, Walls};
use crate::maze::Reach;

/// From near to far. Each is darker than the last, so the order survives a grey print.
const SCALE: [Color; 4] = [
    Color::hex(0xffe98a),
    Color::hex(0xa9d8a0),
    Color::hex(0x52b0c4),
    Color::hex(0x6c82cf),
];
/// So many steps along the scale look smooth, and are few enough for an SVG to share its elements.
const SHADES: f32 = 48.0;

// A room shows its length as a number if it has this many pixels, and no length has four digits.
const LEAST_ROOM_FOR_NUMBER: u32 = 32;
const LONGEST_NUMBERED_LENGTH: usize = 999;
/// The height of that number, as a share of its room.
const NUMBER_HEIGHT: f32 = 0.25;

/// The colour of a length, on a scale that runs from 0 to `farthest`.
fn color(length: usize, farthest: usize) -> Color {
    let share = (length as f32 / farthest.max(1) as f32 * SHADES).round() / SHADES;

    // The colour lies between two neighbours of the scale.
    let place = share * (SCALE.len() - 1) as f32;
    let below = (place as usize).min(SCALE.len() - 2);
    SCALE[below].towards(SCALE[below + 1], place - below as f32)
}

/// Colours every room that was reached, and writes its length in it if there is space.
pub(super) fn rooms(walls: &Walls, reach: &Reach, layout: Layout, canvas: &mut impl Canvas) {
    let farthest = reach.greatest_length();

    // Rooms of one colour are drawn in a row, so that they can share one element of a file.
    let mut shaded: Vec<(Color, Position)> = reach
        .iter()
        .map(|(room, length)| (color(length, farthest), room))
        .collect();
    shaded.sort_by_key(|&(color, _)| color.0);
    for (color, room) in shaded {
        if walls.is_solid(walls.index(room)) {
            shade_solid_cell(room, color, layout, canvas);
        } else {
            layout.fill(canvas, room, 1, 0, color);
        }
    }

    if layout.room >= LEAST_ROOM_FOR_NUMBER && farthest <= LONGEST_NUMBERED_LENGTH {
        let height = layout.room as f32 * NUMBER_HEIGHT;
        for (room, length) in reach.iter() {
            canvas.label(&length.to_string(), layout.centre(room), height, INK);
        }
    }
}

/// A solid cell must still look solid. It keeps a dark frame, a sixth of its width.
fn shade_solid_cell(cell: Position, color: Color, layout: Layout, canvas: &mut impl Canvas) {
    let frame = layout.room / 6;
    if frame > 0 {
        layout.fill(canvas, cell, 1, frame, color);
    } else {
        // A tiny cell has no pixel to spare for a frame, so it is made half dark.
        layout.fill(canvas, cell, 1, 0, color.towards(SOLID, 0.5));
    }
}

// The legend has a bar with the scale, and to its right a white sample. It is measured in heights
// of its text, from its top left.
const LEGEND_WIDTH: f32 = 40.0;
const LEGEND_HEIGHT: f32 = 6.0;
const BAR_LEFT: f32 = 1.0;
const BAR_WIDTH: f32 = 24.0;
const SAMPLE_LEFT: f32 = 32.0;
const SAMPLE_RIGHT: f32 = 35.0;
const HEADING_MIDDLE: f32 = 0.7;
const BAR_TOP: f32 = 2.0;
const BAR_HEIGHT: f32 = 1.4;
const TICK_TOP: f32 = 3.4;
const TICK_BOTTOM: f32 = 3.8;
const NUMBER_MIDDLE: f32 = 4.8;
/// Twice the number of shades, so that the bar misses none of them.
const MOST_STRIPES: usize = 96;

/// The key to the colours, which lies below the maze.
#[derive(Clone, Copy)]
pub(super) struct Legend {
    /// Of the maze.
    layout: Layout,
    /// The height of its text, in pixels.
    unit: f32,
}

impl Legend {
    pub fn below(layout: Layout) -> Legend {
        // The text grows with the image, so that it can be read when the image is shown whole.
        const UNITS_ACROSS_IMAGE: f32 = 70.0;
        const SMALLEST_UNIT: f32 = 12.0;
        const LARGEST_UNIT: f32 = 60.0;

        let unit = layout.size.0 as f32 / UNITS_ACROSS_IMAGE;
        Legend {
            layout,
            unit: unit.clamp(SMALLEST_UNIT, LARGEST_UNIT).round(),
        }
    }

    /// The width and height of the maze and the legend together.
    pub fn image_size(self) -> (u32, u32) {
        let (maze_width, maze_height) = self.layout.size;
        let width = (LEGEND_WIDTH * self.unit) as u32 + 2 * self.layout.margin;
        let height = (LEGEND_HEIGHT * self.unit) as u32;
        (maze_width.max(width), maze_height + height)
    }

    pub fn draw(self, reach: &Reach, canvas: &mut impl Canvas) {
        let farthest = reach.greatest_length();
        let stripes = (farthest + 1).min(MOST_STRIPES);
        for stripe in 0..stripes {
            let left = along_bar(stripe as f32, stripes);
            let right = along_bar((stripe + 1) as f32, stripes);
            self.fill(left, right, 0, color(stripe, stripes - 1), canvas);
        }

        // The sample is white with a dark border, one pixel wide.
        self.fill(SAMPLE_LEFT, SAMPLE_RIGHT, 0, INK, canvas);
        self.fill(SAMPLE_LEFT, SAMPLE_RIGHT, 1, PAPER, canvas);

        let above_bar = self.at(BAR_LEFT + BAR_WIDTH / 2.0, HEADING_MIDDLE);
        let above_sample = self.at((SAMPLE_LEFT + SAMPLE_RIGHT) / 2.0, HEADING_MIDDLE);
        canvas.label("LENGTH", above_bar, self.unit, INK);
        canvas.label("OUT OF REACH", above_sample, self.unit, INK);
        self.number_the_bar(farthest, canvas);
    }

    /// Puts a tick and a number below the bar at a few round lengths.
    fn number_the_bar(self, farthest: usize, canvas: &mut impl Canvas) {
        // Numbers of five digits need more space.
        let most_steps = if farthest < 10_000 { 5 } else { 3 };
        let step = round_steps()
            .find(|step| farthest / step <= most_steps)
            .unwrap_or(usize::MAX);

        // A tick is a fine line beside the text, but under one pixel it would fade.
        let tick_width = (self.unit / 10.0).max(1.0);
        for length in (0..=farthest).step_by(step) {
            // Each length has an equal piece of the bar, and its tick is in the middle of that.
            let x = along_bar(length as f32 + 0.5, farthest + 1);
            let tick = [self.at(x, TICK_TOP), self.at(x, TICK_BOTTOM)];
            canvas.line(&tick, tick_width, INK);
            canvas.label(
                &length.to_string(),
                self.at(x, NUMBER_MIDDLE),
                self.unit,
                INK,
            );
        }
    }

    /// Fills a box as high as the bar, leaving `inset` pixels all round.
    fn fill(self, left: f32, right: f32, inset: u32, color: Color, canvas: &mut impl Canvas) {
        let (x, y) = self.at(left, BAR_TOP);
        let width = self.at(right, BAR_TOP).0 as u32 - x as u32;
        let height = (BAR_HEIGHT * self.unit) as u32;
        canvas.rectangle(
            x as u32 + inset,
            y as u32 + inset,
            width.saturating_sub(2 * inset),
            height - 2 * inset,
            color,
        );
    }

    /// Turns a place in the legend into pixels of the image.
    fn at(self, x: f32, y: f32) -> Point {
        let left = self.layout.margin as f32;
        let top = self.layout.size.1 as f32;
        (left + x * self.unit, top + y * self.unit)
    }
}

/// How far across the legend a place on the bar is, if the bar is cut into this many equal pieces.
fn along_bar(place: f32, pieces: usize) -> f32 {
    BAR_LEFT + place / pieces as f32 * BAR_WIDTH
}
