//! Pictures as SVG, PNG and PDF.
//!
//! A [`Figure`](figure::Figure) draws simple shapes on a [`Canvas`](canvas::Canvas), and each file format is one
//! kind of canvas: `svg`, `raster` for PNG, and `pdf`.
//!
//! - `builder` is what users call for one maze, and `worksheet` for several.
//! - `options` checks their settings, and turns them into a `layout`, which says where things go.
//! - `drawing`, `heat` and `labels` make the figure's shapes.

mod builder;
mod canvas;
mod drawing;
mod figure;
mod heat;
mod labels;
mod layout;
mod options;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "png")]
mod raster;
#[cfg(feature = "png")]
mod stroke_font;
mod svg;
#[cfg(feature = "pdf")]
mod worksheet;

pub use builder::Image;
pub(crate) use options::{ImageFormat, ImageOptions};
#[cfg(feature = "pdf")]
pub use {pdf::Paper, worksheet::Worksheet};
