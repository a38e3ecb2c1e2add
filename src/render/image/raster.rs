//! Drawing in pixels, for PNG.
//!
//! A pixel on the edge of a line or a polygon gets only part of its colour, so that the edge looks
//! smooth. That part is a half if the edge runs through the pixel's centre, and reaches all or nothing
//! half a pixel to either side.

use std::ops::Range;

use super::canvas::{Canvas, Color, Point};
use super::stroke_font;

// Levels of compression, of which 9 is the highest. In an image of more pixels than `LARGE_IMAGE`,
// the thorough one would take most of the time.
const THOROUGH: u8 = 6;
const QUICK: u8 = 2;
const LARGE_IMAGE: usize = 4_000_000;

/// The width of the strokes of a letter, as a share of its height.
const STROKE_WIDTH: f32 = 0.15;
/// In pixels. A thinner stroke would look grey.
const THINNEST_STROKE: f32 = 1.2;

/// An image in memory.
pub(super) struct Raster {
    width: u32,
    height: u32,
    /// Red, green and blue, row by row.
    pixels: Vec<[u8; 3]>,
}

impl Raster {
    /// A black image of this width and height.
    pub fn new((width, height): (u32, u32)) -> Raster {
        Raster {
            width,
            height,
            pixels: vec![[0; 3]; width as usize * height as usize],
        }
    }

    /// The bytes of a PNG file.
    pub fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let level = if self.pixels.len() > LARGE_IMAGE {
            QUICK
        } else {
            THOROUGH
        };

        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_deflate_compression(png::DeflateCompression::Level(level));
        // Most rows of a maze are like the one above, so the differences compress well.
        encoder.set_filter(png::Filter::Up);

        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }

    /// Paints a straight line with round ends.
    fn segment(&mut self, from: Point, to: Point, width: f32, color: Color) {
        self.paint(&[from, to], width / 2.0, color, |pixel| {
            width / 2.0 + 0.5 - distance(pixel, from, to)
        });
    }

    /// Paints a shape that reaches no farther than `reach` beyond the box round `points`. Given the
    /// centre of a pixel, `coverage` says what share of it the shape covers.
    fn paint(
        &mut self,
        points: &[Point],
        reach: f32,
        color: Color,
        coverage: impl Fn(Point) -> f32,
    ) {
        let columns = span(points.iter().map(|point| point.0), reach, self.width);
        let rows = span(points.iter().map(|point| point.1), reach, self.height);

        for y in rows {
            for x in columns.clone() {
                let share = coverage((x as f32 + 0.5, y as f32 + 0.5)).clamp(0.0, 1.0);
                if share > 0.0 {
                    let pixel = &mut self.pixels[y as usize * self.width as usize + x as usize];
                    *pixel = Color(*pixel).towards(color, share).0;
                }
            }
        }
    }
}

impl Canvas for Raster {
    fn rectangle(&mut self, left: u32, top: u32, width: u32, height: u32, color: Color) {
        for y in top..top + height {
            let first = y as usize * self.width as usize + left as usize;
            self.pixels[first..first + width as usize].fill(color.0);
        }
    }

    fn line(&mut self, points: &[Point], width: f32, color: Color) {
        if let [centre] = *points {
            self.segment(centre, centre, width, color);
        }
        for pair in points.windows(2) {
            self.segment(pair[0], pair[1], width, color);
        }
    }

    fn polygon(&mut self, corners: &[Point], color: Color) {
        self.paint(corners, 0.0, color, |pixel| {
            let to_outline = sides(corners)
                .map(|(from, to)| distance(pixel, from, to))
                .fold(f32::MAX, f32::min);
            if is_inside(pixel, corners) {
                0.5 + to_outline
            } else {
                0.5 - to_outline
            }
        });
    }

    fn label(&mut self, text: &str, centre: Point, height: f32, color: Color) {
        let width = (height * STROKE_WIDTH).max(THINNEST_STROKE);
        for stroke in stroke_font::strokes(text, centre, height) {
            self.line(&stroke, width, color);
        }
    }
}

/// The two ends of each side of a polygon. The last side leads back to the first corner.
fn sides(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    let following = corners.iter().cycle().skip(1);
    corners.iter().copied().zip(following.copied())
}

/// A point is inside a polygon if a ray from it to the right meets an odd number of sides.
fn is_inside((x, y): Point, corners: &[Point]) -> bool {
    let mut sides_met = 0;
    for (from, to) in sides(corners) {
        let passes_its_height = (from.1 > y) != (to.1 > y);
        if passes_its_height {
            let meets_at = from.0 + (y - from.1) / (to.1 - from.1) * (to.0 - from.0);
            if x < meets_at {
                sides_met += 1;
            }
        }
    }
    sides_met % 2 == 1
}

/// From a point to the nearest point of a segment.
fn distance(point: Point, from: Point, to: Point) -> f32 {
    let along = (to.0 - from.0, to.1 - from.1);
    let offset = (point.0 - from.0, point.1 - from.1);

    // How far along the segment its nearest point lies. A disc's segment has no length to divide by.
    let length_squared = (along.0 * along.0 + along.1 * along.1).max(f32::MIN_POSITIVE);
    let share = ((offset.0 * along.0 + offset.1 * along.1) / length_squared).clamp(0.0, 1.0);

    let x = offset.0 - share * along.0;
    let y = offset.1 - share * along.1;
    (x * x + y * y).sqrt()
}

/// The pixels along one axis, of `size` in all, that may lie within `reach` of some coordinates.
fn span(coordinates: impl Iterator<Item = f32> + Clone, reach: f32, size: u32) -> Range<u32> {
    let low = coordinates.clone().fold(f32::MAX, f32::min);
    let high = coordinates.fold(f32::MIN, f32::max);

    // The soft edge takes one more pixel each way, and a range leaves out its end. The cast turns a
    // negative number into 0.
    let start = (low - reach - 1.0) as u32;
    let end = (high + reach + 2.0) as u32;
    start..end.min(size)
}
