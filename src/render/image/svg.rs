//! Drawing as SVG.

use std::fmt;

use super::canvas::{CAPITAL_HEIGHT, Canvas, Color, Point};
use crate::text::joined;

/// Some XML readers refuse a very long attribute.
const LONGEST_PATH: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Svg {
    elements: String,
    /// Rectangles of one colour share an element, which keeps a large maze small.
    open_path: Option<(Color, String)>,
}

impl Svg {
    /// The elements, without a document around them.
    pub fn finish(mut self) -> String {
        self.close_path();
        self.elements
    }

    fn push(&mut self, element: fmt::Arguments) {
        self.close_path();
        self.elements += &format!("{element}\n");
    }

    fn close_path(&mut self) {
        if let Some((color, data)) = self.open_path.take() {
            self.push(format_args!(
                r#"<path fill="{color}" shape-rendering="crispEdges" d="{data}"/>"#
            ));
        }
    }
}

impl Canvas for Svg {
    fn rectangle(&mut self, left: u32, top: u32, width: u32, height: u32, color: Color) {
        if self
            .open_path
            .as_ref()
            .is_some_and(|(open, data)| *open != color || data.len() > LONGEST_PATH)
        {
            self.close_path();
        }
        let (_, data) = self.open_path.get_or_insert((color, String::new()));
        *data += &format!("M{left} {top}h{width}v{height}h-{width}z");
    }

    fn line(&mut self, points: &[Point], width: f32, color: Color) {
        if let [(x, y)] = points {
            let radius = width / 2.0;
            return self.push(format_args!(
                r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" fill="{color}"/>"#
            ));
        }
        self.push(format_args!(
            r#"<polyline points="{}" fill="none" stroke="{color}" stroke-width="{width:.1}" stroke-linecap="round" stroke-linejoin="round"/>"#,
            list(points)
        ));
    }

    fn polygon(&mut self, corners: &[Point], color: Color) {
        self.push(format_args!(
            r#"<polygon points="{}" fill="{color}"/>"#,
            list(corners)
        ));
    }

    fn label(&mut self, text: &str, (x, y): Point, height: f32, color: Color) {
        let (baseline, size) = (y + height / 2.0, height / CAPITAL_HEIGHT);
        self.push(format_args!(
            r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" font-family="Helvetica,Arial,sans-serif" font-weight="600" text-anchor="middle" fill="{color}">{text}</text>"#
        ));
    }
}

fn list(points: &[Point]) -> String {
    let rounded = |number: f32| (number * 10.0).round() / 10.0;
    joined(
        points
            .iter()
            .map(|&(x, y)| format!("{},{}", rounded(x), rounded(y))),
        " ",
    )
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}
