//! One page of a PDF: a canvas for figures, which can also hold lines of text.

use std::f32::consts::FRAC_PI_2;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};

use super::fonts::{Fonts, Typeface, width_of};
use crate::render::image::canvas::{CAPITAL_HEIGHT, Canvas, Color, Point};
use crate::render::image::figure::Figure;

/// What a page calls each font, in the order of [`Fonts`].
pub(super) const FONT_NAMES: [Name; 3] = [Name(b"Regular"), Name(b"Bold"), Name(b"Users")];
/// The lengths of a dash and of the gap after it.
const DASHES: [f32; 2] = [3.0, 4.0];
const DASHED_LINE_WIDTH: f32 = 0.5;

/// How a line of text looks.
#[derive(Clone, Copy)]
pub struct TextStyle {
    pub typeface: Typeface,
    /// Of the font.
    pub size: f32,
    pub color: Color,
}

/// Which point of its baseline a text is placed by.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A page that is being drawn.
pub struct Page<'p, 'f> {
    size: Point,
    fonts: &'p mut Fonts<'f>,
    content: Content,
    /// The colour of the rectangles that wait to be filled. Those of one colour are filled together,
    /// so that no seam shows between them.
    unfilled: Option<Color>,
}

pub struct FinishedPage {
    pub(super) size: Point,
    /// PDF's instructions for drawing it.
    pub(super) content: Vec<u8>,
}

impl<'p, 'f> Page<'p, 'f> {
    pub fn new(size: Point, fonts: &'p mut Fonts<'f>) -> Page<'p, 'f> {
        let mut content = Content::new();
        // PDF counts upwards from the bottom, and a canvas downwards from the top.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, size.1]);
        content
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        Page {
            size,
            fonts,
            content,
            unfilled: None,
        }
    }

    pub fn finish(mut self) -> FinishedPage {
        self.fill_rectangles();
        FinishedPage {
            size: self.size,
            content: self.content.finish().into_vec(),
        }
    }

    /// Draws a figure with the middle of its top edge at a point. Each pixel becomes `scale` points.
    pub fn figure(&mut self, figure: &Figure, (middle, top): Point, scale: f32) {
        let left = middle - figure.size().0 as f32 * scale / 2.0;
        self.content
            .save_state()
            .transform([scale, 0.0, 0.0, scale, left, top]);
        figure.draw(self);
        self.fill_rectangles();
        self.content.restore_state();
    }

    /// The style, made smaller if the text would otherwise be wider than `width`.
    pub fn fitted(&mut self, text: &str, style: TextStyle, width: f32) -> TextStyle {
        let fitting_size = width / self.fonts.width(text, style.typeface);
        TextStyle {
            size: style.size.min(fitting_size),
            ..style
        }
    }

    /// Writes a line of text, and gives its width.
    pub fn text(
        &mut self,
        text: &str,
        (x, baseline): Point,
        align: Align,
        style: TextStyle,
    ) -> f32 {
        let glyphs = self.fonts.glyphs(text, style.typeface);
        let width = width_of(&glyphs) * style.size;
        let left = match align {
            Align::Left => x,
            Align::Centre => x - width / 2.0,
            Align::Right => x - width,
        };

        self.use_color(style.color);
        let (left, baseline) = rounded((left, baseline));
        // The page is upside down, so the letters must be turned over again.
        self.content
            .begin_text()
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, left, baseline]);
        for run in glyphs.chunk_by(|a, b| a.font == b.font) {
            let codes: Vec<u8> = run
                .iter()
                .flat_map(|glyph| glyph.code.to_be_bytes())
                .collect();
            self.content
                .set_font(FONT_NAMES[run[0].font], style.size)
                .show(Str(&codes));
        }
        self.content.end_text();
        width
    }

    pub fn dashed_line(&mut self, ends: [Point; 2], color: Color) {
        self.content.save_state().set_dash_pattern(DASHES, 0.0);
        self.line(&ends, DASHED_LINE_WIDTH, color);
        self.content.restore_state();
    }

    /// Sets the colour in which shapes and letters are filled.
    fn use_color(&mut self, color: Color) {
        self.fill_rectangles();
        let [red, green, blue] = shares(color);
        self.content.set_fill_rgb(red, green, blue);
    }

    fn fill_rectangles(&mut self) {
        if self.unfilled.take().is_some() {
            self.content.fill_nonzero();
        }
    }

    /// Starts an outline through these points, which the caller then strokes or fills.
    fn trace(&mut self, points: &[Point]) {
        for (index, &point) in points.iter().enumerate() {
            let (x, y) = rounded(point);
            if index == 0 {
                self.content.move_to(x, y);
            } else {
                self.content.line_to(x, y);
            }
        }
    }

    /// PDF has no circles, so this draws four Bézier curves.
    fn disc(&mut self, centre: Point, radius: f32, color: Color) {
        /// How far the control points lie along the tangents, for the curve that is nearest to a circle.
        const HANDLE: f32 = 0.5523;
        /// The two control points and the end of a curve from (1, 0) to (0, 1).
        const QUARTER_CIRCLE: [Point; 3] = [(1.0, HANDLE), (HANDLE, 1.0), (0.0, 1.0)];

        self.use_color(color);
        self.trace(&[(centre.0 + radius, centre.1)]);
        for quarter in [0.0, 1.0, 2.0, 3.0] {
            let (sin, cos) = (quarter * FRAC_PI_2).sin_cos();
            let [first, second, end] = QUARTER_CIRCLE.map(|(x, y)| {
                let turned = (x * cos - y * sin, x * sin + y * cos);
                rounded((centre.0 + radius * turned.0, centre.1 + radius * turned.1))
            });
            self.content
                .cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
        }
        self.content.fill_nonzero();
    }
}

impl Canvas for Page<'_, '_> {
    fn rectangle(&mut self, left: u32, top: u32, width: u32, height: u32, color: Color) {
        if self.unfilled != Some(color) {
            self.use_color(color);
            self.unfilled = Some(color);
        }
        self.content
            .rect(left as f32, top as f32, width as f32, height as f32);
    }

    fn line(&mut self, points: &[Point], width: f32, color: Color) {
        if let [centre] = points {
            self.disc(*centre, width / 2.0, color);
            return;
        }

        self.fill_rectangles();
        let [red, green, blue] = shares(color);
        self.content
            .set_stroke_rgb(red, green, blue)
            .set_line_width(width);
        self.trace(points);
        self.content.stroke();
    }

    fn polygon(&mut self, corners: &[Point], color: Color) {
        self.use_color(color);
        self.trace(corners);
        self.content.fill_nonzero();
    }

    fn label(&mut self, text: &str, (x, y): Point, height: f32, color: Color) {
        let style = TextStyle {
            typeface: Typeface::Bold,
            size: height / CAPITAL_HEIGHT,
            color,
        };
        self.text(text, (x, y + height / 2.0), Align::Centre, style);
    }
}

/// Red, green and blue from 0 to 1. Three digits tell all 256 levels apart.
fn shares(color: Color) -> [f32; 3] {
    color
        .0
        .map(|level| (f32::from(level) / 255.0 * 1000.0).round() / 1000.0)
}

/// To two decimal places. More digits would only make the file larger.
fn rounded((x, y): Point) -> Point {
    ((x * 100.0).round() / 100.0, (y * 100.0).round() / 100.0)
}
