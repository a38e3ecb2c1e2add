//! Sizes of paper, and how large a maze is printed on it.

use crate::named::named_enum;
use crate::render::image::canvas::Point;
use crate::render::image::layout::Layout;
use crate::render::image::options::ImageOptions;

/// In points.
pub const MILLIMETRE: f32 = 72.0 / 25.4;
/// Most printers cannot reach the edge of the paper.
pub const PAGE_MARGIN: f32 = 13.0 * MILLIMETRE;
/// A pixel is 1/96 of an inch, as in a browser.
const PIXEL: f32 = 0.75;
/// A tiny maze that filled the page would look absurd.
const LARGEST_ROOM: f32 = 20.0 * MILLIMETRE;
/// A turned page is less handy to read, so it must make a maze this many times as large.
const GAIN_FROM_TURNING: f32 = 1.1;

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

/// Which way up a page is.
#[derive(Clone, Copy)]
pub enum Orientation {
    Upright,
    /// On its side, so that it is wider than it is tall.
    Turned,
}

impl Orientation {
    /// The better one, given how large a maze would be on each.
    pub fn better(upright_size: f32, turned_size: f32) -> Orientation {
        if turned_size > GAIN_FROM_TURNING * upright_size {
            Orientation::Turned
        } else {
            Orientation::Upright
        }
    }

    /// The width and height of the paper when it lies this way.
    pub fn size_of(self, paper: Paper) -> Point {
        let (short, long) = match paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        match self {
            Orientation::Upright => (short, long),
            Orientation::Turned => (long, short),
        }
    }
}

/// How many points a pixel becomes when an image of `size` pixels is made to fill `space`.
pub fn fitting_scale(size: (u32, u32), space: Point) -> f32 {
    f32::min(space.0 / size.0 as f32, space.1 / size.1 as f32)
}

/// The scale to print an image at: the one that the options ask for, but no more than `fitting`.
pub fn printed_scale(layout: Layout, options: ImageOptions, fitting: f32) -> f32 {
    let wanted = match options.room_size {
        Some(_) => PIXEL,
        None => LARGEST_ROOM / layout.room as f32,
    };
    wanted.min(fitting)
}
