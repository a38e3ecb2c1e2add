//! Pictures of a maze and its path: as text, as images, and as web pages.
//!
//! A picture is made in three steps.
//!
//! 1. A `subject` collects what the user asked to see. If the path is only a solver's flags, `flags`
//!    puts them in order.
//! 2. A `scene` answers what is at each place: a wall, the path, a marker.
//! 3. `picture` writes that as text, in a style from `ascii` or `boxed`, or `image` draws it.
//!
//! The web pages, in `pages`, draw themselves in the browser.

mod ascii;
mod boxed;
mod flags;
mod image;
pub(crate) mod pages;
mod picture;
mod scene;
mod subject;

pub(crate) use flags::order_flags;
pub use image::Image;
pub(crate) use image::{ImageFormat, ImageOptions};
#[cfg(feature = "pdf")]
pub use image::{Paper, Worksheet};

pub use picture::{Picture, Style};
