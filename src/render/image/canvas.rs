//! What a drawing is made of, whatever the file format.

/// In pixels, from the top left.
pub(super) type Point = (f32, f32);

/// Red, green and blue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Color(pub [u8; 3]);

impl Color {
    /// From the notation of the web, as in `0xff8000`.
    pub const fn hex(rgb: u32) -> Color {
        Color([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }

    /// This colour, `share` of the way to another.
    pub fn towards(self, other: Color, share: f32) -> Color {
        Color(std::array::from_fn(|i| {
            let mixed = f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share;
            mixed.round() as u8
        }))
    }
}

// Blue and orange stay apart for every kind of colour blindness, and differ in lightness for print.
pub(super) const PAPER: Color = Color::hex(0xffffff);
pub(super) const INK: Color = Color::hex(0x1d2430);
pub(super) const SOLID: Color = Color::hex(0x39424f);
pub(super) const BLUE: Color = Color::hex(0x0072b2);
pub(super) const ORANGE: Color = Color::hex(0xf0a202);

/// The height of a capital letter, as a share of its font's size.
pub(super) const CAPITAL_HEIGHT: f32 = 0.72;

/// Something to draw on. Later shapes cover earlier ones.
pub(super) trait Canvas {
    /// A filled rectangle. It takes whole pixels, so that walls have sharp edges.
    fn rectangle(&mut self, left: u32, top: u32, width: u32, height: u32, color: Color);

    /// A line through the points, with round ends and corners, so that a line of one point is a disc.
    fn line(&mut self, points: &[Point], width: f32, color: Color);

    /// A filled shape with straight sides.
    fn polygon(&mut self, corners: &[Point], color: Color);

    /// Digits and capitals of this height, centred on a point.
    fn label(&mut self, text: &str, centre: Point, height: f32, color: Color);
}
