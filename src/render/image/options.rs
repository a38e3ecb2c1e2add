//! How an image is to look, and how large each kind of file may be.

use super::layout::Layout;
use crate::error::MazeError;
use crate::text::{Message, Setting, text};

/// In rooms. At the largest room size, a side still has few enough pixels for an `f32` to count exactly.
const LONGEST_SIDE: usize = 10_000;
/// A PNG takes three bytes of memory for each.
#[cfg(feature = "png")]
const MOST_PIXELS: u64 = 120_000_000;

/// In pixels. A smaller room has no space for a path between its walls.
const SMALLEST_ROOM: u32 = 4;
const LARGEST_ROOM: u32 = 400;
/// Unless the user chooses their size, rooms shrink to keep the image within about so many pixels.
const USUAL_IMAGE_SIDE: u32 = 3000;
// A room is usually as wide as twelve walls, and never narrower than three.
const USUAL_WALLS_IN_A_ROOM: u32 = 12;
const FEWEST_WALLS_IN_A_ROOM: u32 = 3;

/// Each field is a method of [`Image`](crate::Image), and is described there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImageOptions {
    pub caption: bool,
    pub coordinates: bool,
    pub grid_lines: bool,
    pub room_size: Option<u32>,
    pub wall_width: Option<u32>,
}

/// The kinds of file that hold a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImageFormat {
    Svg,
    #[cfg(feature = "png")]
    Png,
    #[cfg(feature = "pdf")]
    Pdf,
    /// A web page. It draws itself, and only its limits are here.
    Html,
}

/// What differs between the formats.
struct Limits {
    /// The format's name in an error.
    name: &'static str,
    /// Beyond this, the programs that show such files become too slow.
    most_rooms: usize,
    /// What to do with a maze that has more rooms.
    advice: &'static str,
    /// The side of a room in a small maze, in pixels.
    usual_room: u32,
}

impl ImageFormat {
    fn limits(self) -> Limits {
        let svg = Limits {
            name: "an SVG",
            most_rooms: 1_000_000,
            advice: "a PNG holds up to 6250000",
            usual_room: 40,
        };
        match self {
            ImageFormat::Svg => svg,
            #[cfg(feature = "pdf")]
            ImageFormat::Pdf => Limits {
                name: "a PDF",
                ..svg
            },
            #[cfg(feature = "png")]
            ImageFormat::Png => Limits {
                name: "a PNG",
                most_rooms: 6_250_000,
                advice: "text holds any size",
                // A PNG blurs when it is enlarged, so it starts larger.
                usual_room: 64,
            },
            ImageFormat::Html => Limits {
                name: "an HTML page",
                most_rooms: 10_000,
                advice: "an SVG or a PNG holds more",
                usual_room: 24,
            },
        }
    }
}

impl Limits {
    /// Refuses a maze of this many rows and columns, if the format cannot hold it.
    fn check(&self, size: (usize, usize)) -> Result<(), MazeError> {
        let (rows, columns) = size;
        if rows.max(columns) > LONGEST_SIDE {
            let limit = format!("{LONGEST_SIDE} rooms a side");
            return Err(self.too_large(size, limit, text("text holds any size")));
        }
        if rows * columns > self.most_rooms {
            let limit = format!("{} rooms", self.most_rooms);
            return Err(self.too_large(size, limit, text(self.advice)));
        }
        Ok(())
    }

    fn too_large(
        &self,
        (rows, columns): (usize, usize),
        limit: String,
        advice: Message,
    ) -> MazeError {
        MazeError::PictureTooLarge {
            kind: self.name,
            limit,
            rows,
            columns,
            advice,
        }
    }
}

impl ImageOptions {
    /// Where things go in an image of this many rows and columns, or why it cannot be drawn. It
    /// needs no maze, so a caller can ask before any work is done.
    pub fn layout(self, format: ImageFormat, size: (usize, usize)) -> Result<Layout, MazeError> {
        let limits = format.limits();
        limits.check(size)?;

        let longest_side = size.0.max(size.1) as u32;
        let usual_room = (USUAL_IMAGE_SIDE / longest_side).clamp(SMALLEST_ROOM, limits.usual_room);
        let room = self.room_size.unwrap_or(usual_room);
        let usual_wall = (room / USUAL_WALLS_IN_A_ROOM).max(1);
        let wall = self.wall_width.unwrap_or(usual_wall);
        check_sizes(room, wall)?;

        let mut layout = Layout::new(size, room, wall);
        if self.coordinates {
            layout = layout.with_coordinates();
        }

        // With rooms of the usual size, the limit on rooms already keeps a PNG small enough.
        #[cfg(feature = "png")]
        if format == ImageFormat::Png
            && self.room_size.is_some()
            && u64::from(layout.size.0) * u64::from(layout.size.1) > MOST_PIXELS
        {
            let advice = text("lower ") + Setting::Named("room_size");
            return Err(limits.too_large(size, format!("{MOST_PIXELS} pixels"), advice));
        }
        Ok(layout)
    }
}

/// Refuses a room or a wall of too few or too many pixels.
fn check_sizes(room: u32, wall: u32) -> Result<(), MazeError> {
    let room_size = Setting::Named("room_size");
    if !(SMALLEST_ROOM..=LARGEST_ROOM).contains(&room) {
        let sizes = SMALLEST_ROOM as usize..=LARGEST_ROOM as usize;
        return Err(MazeError::out_of_range(room_size, room, sizes, " pixels"));
    }

    let widths = 1..=(room / FEWEST_WALLS_IN_A_ROOM) as usize;
    if !widths.contains(&(wall as usize)) {
        let wall_width = Setting::Named("wall_width");
        let unit = text(" pixels, which is a third of ") + room_size;
        return Err(MazeError::out_of_range(wall_width, wall, widths, unit));
    }
    Ok(())
}
