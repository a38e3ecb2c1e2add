//! Mazes as text, as images, on paper and as web pages.

mod images;
mod options;
mod pages;
mod pictures;
#[cfg(feature = "pdf")]
mod worksheets;
