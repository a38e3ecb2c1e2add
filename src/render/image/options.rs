//! How an image is to look, and how large each kind of file may be.

use super::layout::Layout;
use crate::error::MazeError;
use crate::text::{Message, Setting, text};

const LONGEST_SIDE: usize = 10_000;

/// A PNG takes three bytes of memory for each.
#[cfg(feature = "png")]
const MOST_PIXELS: u64 = 120_000_000;

/// Each field is a method of [`Image`](crate::Image), and is described there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImageOptions {
    pub caption: bool,
    pub coordinates: bool,
    pub grid_lines: bool,
    pub room_size: Option<u32>,
    pub wall_width: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImageFormat {
    Svg,
    #[cfg(feature = "png")]
    Png,
    #[cfg(feature = "pdf")]
    Pdf,
    Html,
}

impl ImageOptions {
    /// Where things go in an image of this many rows and columns, or why it cannot be drawn. It
    /// needs no maze, so a caller can ask before any work is done.
    pub fn layout(
        self,
        format: ImageFormat,
        (rows, columns): (usize, usize),
    ) -> Result<Layout, MazeError> {
        let (kind, most_rooms, advice, usual_room) = match format {
            ImageFormat::Svg => ("an SVG", 1_000_000, "a PNG holds up to 6250000", 40),
            #[cfg(feature = "png")]
            ImageFormat::Png => ("a PNG", 6_250_000, "text holds any size", 64),
            #[cfg(feature = "pdf")]
            ImageFormat::Pdf => ("a PDF", 1_000_000, "a PNG holds up to 6250000", 40),
            ImageFormat::Html => ("an HTML page", 10_000, "an SVG or a PNG holds more", 24),
        };
        let too_large = |limit: String, advice: Message| {
            Err(MazeError::PictureTooLarge {
                kind,
                limit,
                rows,
                columns,
                advice,
            })
        };
        if rows.max(columns) > LONGEST_SIDE {
            return too_large(
                format!("{LONGEST_SIDE} rooms a side"),
                text("text holds any size"),
            );
        } else if rows * columns > most_rooms {
            return too_large(format!("{most_rooms} rooms"), text(advice));
        }

        // Rooms shrink to keep the image within about 3000 pixels, but not below 4.
        let fitting = (3000 / rows.max(columns) as u32).clamp(4, usual_room);
        let room = self.room_size.unwrap_or(fitting);
        let wall = self.wall_width.unwrap_or((room / 12).max(1));
        check_sizes(room, wall)?;

        let mut layout = Layout::new((rows, columns), room, wall);
        if self.coordinates {
            layout = layout.with_coordinates();
        }

        #[cfg(feature = "png")]
        if format == ImageFormat::Png
            && self.room_size.is_some()
            && u64::from(layout.size.0) * u64::from(layout.size.1) > MOST_PIXELS
        {
            let limit = format!("{MOST_PIXELS} pixels");
            return too_large(limit, text("lower ") + Setting::Named("room_size"));
        }
        Ok(layout)
    }
}

fn check_sizes(room: u32, wall: u32) -> Result<(), MazeError> {
    let room_size = Setting::Named("room_size");
    if !(4..=400).contains(&room) {
        return Err(MazeError::out_of_range(room_size, room, 4..=400, " pixels"));
    }
    if !(1..=room / 3).contains(&wall) {
        let wall_width = Setting::Named("wall_width");
        let widths = 1..=room as usize / 3;
        let unit = text(" pixels, which is a third of ") + room_size;
        return Err(MazeError::out_of_range(wall_width, wall, widths, unit));
    }
    Ok(())
}
