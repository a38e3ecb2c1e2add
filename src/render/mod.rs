//! Pictures of a maze and its path.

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
