//! Drawing as SVG.

use std::fmt;

use super::canvas::{CAPITAL_HEIGHT, Canvas, Color, Point};
use super::figure::Figure;
use crate::text::joined;

/// In bytes. Some XML readers refuse a very long attribute.
const LONGEST_OUTLINE: usize = 1 << 16;

/// The figure as a whole SVG document.
pub(super) fn document(figure: &Figure) -> String {
    let mut svg = Svg::default();
    figure.draw(&mut svg);
    svg.write_rectangles();

    let (width, height) = figure.size();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\">\n<title>A {}x{} maze</title>\n{}</svg>\n",
        figure.layout.rows, figure.layout.columns, svg.elements
    )
}

#[derive(Default)]
struct Svg {
    /// One on each line.
    elements: String,
    waiting: Option<Rectangles>,
}

/// Rectangles of one colour, which will share one element. That keeps the file of a large maze small.
struct Rectangles {
    color: Color,
    /// In the language of SVG's `<path>`.
    outline: String,
}

impl Svg {
    /// Adds an element on top of all that has been drawn.
    fn push(&mut self, element: fmt::Arguments) {
        self.write_rectangles();
        self.elements += &format!("{element}\n");
    }

    fn write_rectangles(&mut self) {
        if let Some(Rectangles { color, outline }) = self.waiting.take() {
            // Without `crispEdges`, faint seams show between rectangles that touch.
            self.push(format_args!(
                r#"<path fill="{color}" shape-rendering="crispEdges" d="{outline}"/>"#
            ));
        }
    }
}

impl Canvas for Svg {
    fn rectangle(&mut self, left: u32, top: u32, width: u32, height: u32, color: Color) {
        if let Some(waiting) = &self.waiting {
            if waiting.color != color || waiting.outline.len() > LONGEST_OUTLINE {
                self.write_rectangles();
            }
        }

        let waiting = self.waiting.get_or_insert(Rectangles {
            color,
            outline: String::new(),
        });
        // Move to the corner, go right, down and left, and close the shape.
        waiting.outline += &format!("M{left} {top}h{width}v{height}h-{width}z");
    }

    fn line(&mut self, points: &[Point], width: f32, color: Color) {
        // SVG would draw nothing for a line of one point.
        if let [(x, y)] = points {
            let radius = width / 2.0;
            self.push(format_args!(
                r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" fill="{color}"/>"#
            ));
            return;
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
        let baseline = y + height / 2.0;
        let size = height / CAPITAL_HEIGHT;
        // A label has only digits and capitals of our own, so it needs no escaping.
        self.push(format_args!(
            r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" font-family="Helvetica,Arial,sans-serif" font-weight="600" text-anchor="middle" fill="{color}">{text}</text>"#
        ));
    }
}

/// Points as SVG lists them: "1,2 3.5,4".
fn list(points: &[Point]) -> String {
    let pairs = points
        .iter()
        .map(|&(x, y)| format!("{},{}", rounded(x), rounded(y)));
    joined(pairs, " ")
}

/// To a tenth of a pixel. More digits would only make the file larger.
fn rounded(number: f32) -> f32 {
    (number * 10.0).round() / 10.0
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}
