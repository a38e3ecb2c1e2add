//! Pictures as SVG, PNG and PDF.
//!
//! A [`Figure`](figure::Figure) draws simple shapes on a [`Canvas`](canvas::Canvas), and each file format is one
//! kind of canvas.

mod builder;
mod canvas;
mod drawing;
mod figure;
#[cfg(feature = "png")]
mod font;
mod heat;
mod labels;
mod layout;
mod options;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "png")]
mod raster;
mod svg;
#[cfg(feature = "pdf")]
mod worksheet;

pub use builder::Image;
pub(crate) use options::{ImageFormat, ImageOptions};
#[cfg(feature = "pdf")]
pub use {pdf::Paper, worksheet::Worksheet};
