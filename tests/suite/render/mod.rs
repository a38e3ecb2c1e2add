//! Mazes as text, as images, on paper and as web pages.

#[cfg(feature = "cli")]
mod books;
mod images;
mod options;
mod pages;
#[cfg(feature = "pdf")]
mod pdf;
mod pictures;
#[cfg(feature = "pdf")]
mod worksheets;
