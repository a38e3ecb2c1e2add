//! Drawing as PDF. Lengths on a page are in points, 72 to the inch, from the top left.

use std::f32::consts::FRAC_PI_2;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str};

use super::canvas::{CAPITAL_HEIGHT, Canvas, Color, Point};
use super::figure::Figure;
use super::layout::Layout;
use super::options::ImageOptions;
use crate::named::named_enum;

pub(super) const MILLIMETRE: f32 = 72.0 / 25.4;
/// Most printers cannot reach the edge of the paper.
pub(super) const PAGE_MARGIN: f32 = 13.0 * MILLIMETRE;
/// A pixel is 1/96 of an inch, as in a browser.
const PIXEL: f32 = 0.75;
const LARGEST_ROOM: f32 = 20.0 * MILLIMETRE;

named_enum! {
    /// The size of a PDF's pages. This needs the feature `pdf`.
    #[derive(Default)]
    pub enum Paper ("paper", pub ALL) {
        /// 210 by 297 millimetres.
        #[default]
        A4 = "a4",
        /// 8.5 by 11 inches.
        Letter = "letter",
    }
}

impl Paper {
    pub(super) fn size(self) -> Point {
        match self {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        }
    }
}

/// Every PDF reader has these, so the file need not carry them.
#[derive(Clone, Copy)]
pub(super) enum Font {
    Regular,
    Bold,
}

impl Font {
    fn name(self) -> Name<'static> {
        Name(match self {
            Font::Regular => b"Helvetica",
            Font::Bold => b"Helvetica-Bold",
        })
    }
}

/// How many points a pixel becomes, so that an image of `size` pixels fits in `space`.
pub(super) fn scale(layout: Layout, options: ImageOptions, size: (u32, u32), space: Point) -> f32 {
    let wanted = if options.room_size.is_some() {
        PIXEL
    } else {
        LARGEST_ROOM / layout.room as f32
    };
    wanted
        .min(space.0 / size.0 as f32)
        .min(space.1 / size.1 as f32)
}

/// One figure on one page, which is turned on its side if that makes the figure clearly larger.
pub(super) fn single_page(figure: &Figure, options: ImageOptions, paper: Paper) -> Vec<u8> {
    let scale_on = |(width, height): Point| {
        let space = (width - 2.0 * PAGE_MARGIN, height - 2.0 * PAGE_MARGIN);
        scale(figure.layout, options, figure.size(), space)
    };
    let upright = paper.size();
    let turned = (upright.1, upright.0);
    let size = if scale_on(turned) > 1.1 * scale_on(upright) {
        turned
    } else {
        upright
    };
    let mut page = Page::new(size);
    page.figure(figure, (size.0 / 2.0, PAGE_MARGIN), scale_on(size));
    document(vec![page])
}

pub(super) fn document(pages: Vec<Page>) -> Vec<u8> {
    let mut next = Ref::new(1);
    let (catalog, tree) = (next.bump(), next.bump());
    let fonts = [Font::Regular, Font::Bold].map(|font| (font.name(), next.bump()));
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(tree);
    for (name, id) in fonts {
        pdf.type1_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let mut ids = Vec::new();
    for mut page in pages {
        let (id, contents) = (next.bump(), next.bump());
        pdf.page(id)
            .parent(tree)
            .media_box(Rect::new(0.0, 0.0, page.size.0, page.size.1))
            .contents(contents)
            .resources()
            .fonts()
            .pairs(fonts);
        page.fill_rectangles();
        pdf.stream(contents, &page.content.finish());
        ids.push(id);
    }
    pdf.pages(tree).count(ids.len() as i32).kids(ids);
    pdf.finish()
}

pub(super) struct Page {
    size: Point,
    content: Content,
    /// Rectangles of one colour are filled together, so that no seam shows between them.
    unfilled: Option<Color>,
}

impl Page {
    pub fn new(size: Point) -> Page {
        let mut content = Content::new();
        // PDF counts upwards from the bottom, and a canvas downwards from the top.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, size.1]);
        content
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        Page {
            size,
            content,
            unfilled: None,
        }
    }

    /// Draws a figure with the middle of its top edge at a point.
    pub fn figure(&mut self, figure: &Figure, (middle, top): Point, scale: f32) {
        let left = middle - figure.size().0 as f32 * scale / 2.0;
        self.content
            .save_state()
            .transform([scale, 0.0, 0.0, scale, left, top]);
        figure.draw(self);
        self.fill_rectangles();
        self.content.restore_state();
    }

    /// Writes text, from the left end of its baseline. A letter that the fonts lack becomes `?`.
    pub fn text(&mut self, text: &str, at: Point, font: Font, size: f32, color: Color) {
        let (x, y) = rounded(at);
        self.use_color(color)
            .begin_text()
            .set_font(font.name(), size);
        self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
        let codes: Vec<u8> = text.chars().map(|c| code_of(c).unwrap_or(b'?')).collect();
        self.content.show(Str(&codes)).end_text();
    }

    pub fn dashed_line(&mut self, ends: [Point; 2], color: Color) {
        self.content.save_state().set_dash_pattern([3.0, 4.0], 0.0);
        self.line(&ends, 0.5, color);
        self.content.restore_state();
    }

    fn use_color(&mut self, color: Color) -> &mut Content {
        self.fill_rectangles();
        let [red, green, blue] = shares(color);
        self.content.set_fill_rgb(red, green, blue)
    }

    fn fill_rectangles(&mut self) {
        if self.unfilled.take().is_some() {
            self.content.fill_nonzero();
        }
    }

    fn trace(&mut self, points: &[Point]) -> &mut Content {
        for (index, (x, y)) in points.iter().copied().map(rounded).enumerate() {
            if index == 0 {
                self.content.move_to(x, y)
            } else {
                self.content.line_to(x, y)
            };
        }
        &mut self.content
    }

    /// PDF has no circles, so this draws four curves.
    fn disc(&mut self, centre: Point, radius: f32, color: Color) {
        /// How far the control points of a quarter circle lie along its tangents.
        const HANDLE: f32 = 0.5523;
        self.use_color(color);
        self.trace(&[(centre.0 + radius, centre.1)]);
        for quarter in [0.0, 1.0, 2.0, 3.0] {
            let (sin, cos) = (quarter * FRAC_PI_2).sin_cos();
            let [a, b, c] = [(1.0, HANDLE), (HANDLE, 1.0), (0.0, 1.0)].map(|(x, y)| {
                let turned = (x * cos - y * sin, x * sin + y * cos);
                rounded((centre.0 + radius * turned.0, centre.1 + radius * turned.1))
            });
            self.content.cubic_to(a.0, a.1, b.0, b.1, c.0, c.1);
        }
        self.content.fill_nonzero();
    }
}

impl Canvas for Page {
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
            return self.disc(*centre, width / 2.0, color);
        }
        self.fill_rectangles();
        let [red, green, blue] = shares(color);
        self.content
            .set_stroke_rgb(red, green, blue)
            .set_line_width(width);
        self.trace(points).stroke();
    }

    fn polygon(&mut self, corners: &[Point], color: Color) {
        self.use_color(color);
        self.trace(corners).fill_nonzero();
    }

    fn label(&mut self, text: &str, (x, y): Point, height: f32, color: Color) {
        let size = height / CAPITAL_HEIGHT;
        let width = text.chars().map(bold_width).sum::<f32>() * size;
        self.text(
            text,
            (x - width / 2.0, y + height / 2.0),
            Font::Bold,
            size,
            color,
        );
    }
}

/// A character's place in the fonts' encoding, which is Latin-1 with a few additions.
pub(super) fn code_of(c: char) -> Option<u8> {
    let added = "€…Œ‘’“”–—œ"
        .chars()
        .zip(*b"\x80\x85\x8c\x91\x92\x93\x94\x96\x97\x9c");
    let latin = u8::try_from(c).ok().filter(|_| !c.is_control());
    latin.or(added.filter(|pair| pair.0 == c).map(|pair| pair.1).next())
}

/// A size of font at which the text is sure to fit in this width.
pub(super) fn fitting_size(text: &str, width: f32) -> f32 {
    let is_narrow = |c: char| {
        !"mwæœ".contains(c) && (c.is_lowercase() || c.is_ascii_digit() || " .,:-".contains(c))
    };
    width
        / text
            .chars()
            .map(|c| if is_narrow(c) { 0.62 } else { 1.0 })
            .sum::<f32>()
            .max(1.0)
}

/// The width of a character of a label, as a share of the font's size.
fn bold_width(c: char) -> f32 {
    match c {
        ' ' | ',' => 0.278,
        '0'..='9' => 0.556,
        'F' | 'L' | 'T' => 0.611,
        'E' | 'P' | 'S' => 0.667,
        'G' | 'O' => 0.778,
        _ => 0.722,
    }
}

fn shares(color: Color) -> [f32; 3] {
    color
        .0
        .map(|part| (f32::from(part) / 0.255).round() / 1000.0)
}

/// More digits would only make the file larger.
fn rounded((x, y): Point) -> Point {
    ((x * 100.0).round() / 100.0, (y * 100.0).round() / 100.0)
}
