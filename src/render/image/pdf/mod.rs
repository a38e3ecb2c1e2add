//! Drawing as PDF. Lengths on a page are in points, 72 to the inch, from the top left.
//!
//! A [`Page`] is a canvas that can also hold lines of text, whose letters come from [`Fonts`]. When all
//! pages are drawn, [`document`] puts them in a file, with those letters of each font that were used.

mod embed;
mod file;
mod fonts;
mod page;
mod paper;

pub(super) use file::{document, single_page};
pub(super) use fonts::{Fonts, Typeface};
pub(super) use page::{Align, FinishedPage, Page, TextStyle};
pub use paper::Paper;
pub(super) use paper::{MILLIMETRE, Orientation, PAGE_MARGIN, fitting_scale, printed_scale};
