//! Drawing in pixels, for PNG.

use std::ops::Range;

use super::canvas::{Canvas, Color, Point};
use super::font;

pub(super) struct Raster {
    width: u32,
    height: u32,
    pixels: Vec<[u8; 3]>,
}

impl Raster {
    pub fn new((width, height): (u32, u32)) -> Raster {
        Raster {
            width,
            height,
            pixels: vec![[0; 3]; width as usize * height as usize],
        }
    }

    pub fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        // The thorough setting would take most of the time for a large maze.
        let level = if self.pixels.len() > 4_000_000 { 2 } else { 6 };
        encoder.set_deflate_compression(png::DeflateCompression::Level(level));
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }

    /// Paints the pixels near some points, each as far as `coverage` of its centre says.
    fn paint(
        &mut self,
        points: &[Point],
        reach: f32,
        color: Color,
        coverage: impl Fn(Point) -> f32,
    ) {
        let columns = span(points.iter().map(|point| point.0), reach, self.width);
        for y in span(points.iter().map(|point| point.1), reach, self.height) {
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
            self.pixels[y as usize * self.width as usize + left as usize..][..width as usize]
                .fill(color.0);
        }
    }

    fn line(&mut self, points: &[Point], width: f32, color: Color) {
        for segment in points.windows(points.len().min(2)) {
            let (from, to) = (segment[0], segment[segment.len() - 1]);
            self.paint(segment, width / 2.0, color, |at| {
                width / 2.0 + 0.5 - distance(at, from, to)
            });
        }
    }

    fn polygon(&mut self, corners: &[Point], color: Color) {
        let edges = || corners.iter().zip(corners.iter().cycle().skip(1));
        self.paint(corners, 0.0, color, |(x, y)| {
            let nearest = edges()
                .map(|(&from, &to)| distance((x, y), from, to))
                .fold(f32::MAX, f32::min);
            // A point is inside if a ray from it meets an odd number of edges.
            let met = edges().filter(|(a, b)| {
                (a.1 > y) != (b.1 > y) && x < a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0)
            });
            if met.count() % 2 == 1 {
                0.5 + nearest
            } else {
                0.5 - nearest
            }
        });
    }

    fn label(&mut self, text: &str, centre: Point, height: f32, color: Color) {
        for stroke in font::strokes(text, centre, height) {
            self.line(&stroke, (height * 0.15).max(1.2), color);
        }
    }
}

/// From a point to the nearest point of a segment.
fn distance(at: Point, from: Point, to: Point) -> f32 {
    let along = (to.0 - from.0, to.1 - from.1);
    let offset = (at.0 - from.0, at.1 - from.1);
    let squared = (along.0 * along.0 + along.1 * along.1).max(f32::MIN_POSITIVE);
    let share = ((offset.0 * along.0 + offset.1 * along.1) / squared).clamp(0.0, 1.0);
    let (x, y) = (offset.0 - share * along.0, offset.1 - share * along.1);
    (x * x + y * y).sqrt()
}

/// The pixels along one axis that may lie within `reach` of some coordinates.
fn span(coordinates: impl Iterator<Item = f32> + Clone, reach: f32, size: u32) -> Range<u32> {
    let low = coordinates.clone().fold(f32::MAX, f32::min);
    let high = coordinates.fold(f32::MIN, f32::max);
    (low - reach - 1.0) as u32..size.min((high + reach + 2.0) as u32)
}
