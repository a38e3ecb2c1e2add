//! Just enough of a font for the labels in a PNG.

use super::canvas::Point;

/// A character's strokes, each a run of corners. A corner is two digits: x from 0 to 6, and y from
/// 0 at the top to 9.
fn glyph(c: char) -> &'static [&'static [u8]] {
    match c {
        '0' | 'O' => &[&[20, 40, 51, 63, 66, 58, 49, 29, 18, 6, 3, 11, 20]],
        '1' => &[&[12, 40, 49]],
        '2' => &[&[2, 11, 20, 40, 51, 62, 63, 55, 9, 69]],
        '3' => &[&[1, 20, 40, 51, 53, 44, 24], &[44, 65, 67, 58, 49, 29, 8]],
        '4' => &[&[59, 50, 6, 66]],
        '5' => &[&[60, 10, 4, 23, 43, 65, 67, 58, 49, 29, 8]],
        '6' => &[&[50, 30, 11, 3, 7, 29, 49, 67, 66, 44, 24, 6]],
        '7' => &[&[0, 60, 29]],
        '8' => &[&[24, 13, 11, 20, 40, 51, 53, 44, 24, 6, 7, 29, 49, 67, 66, 44]],
        '9' => &[&[19, 39, 58, 66, 62, 40, 20, 2, 3, 25, 45, 63]],
        'A' => &[&[9, 30, 69], &[16, 56]],
        'B' => &[&[4, 44, 53, 51, 40, 0, 9, 49, 68, 65, 44]],
        'C' => &[&[61, 40, 20, 11, 3, 6, 18, 29, 49, 68]],
        'D' => &[&[0, 30, 51, 63, 66, 58, 39, 9, 0]],
        'E' => &[&[60, 0, 9, 69], &[4, 54]],
        'F' => &[&[60, 0, 9], &[4, 54]],
        'G' => &[&[61, 40, 20, 11, 3, 6, 18, 29, 49, 68, 65, 35]],
        'H' => &[&[0, 9], &[60, 69], &[4, 64]],
        'L' => &[&[0, 9, 69]],
        'N' => &[&[9, 0, 69, 60]],
        'P' => &[&[9, 0, 40, 61, 63, 45, 5]],
        'R' => &[&[9, 0, 40, 61, 63, 45, 5], &[35, 69]],
        'S' => &[&[61, 40, 20, 1, 3, 24, 45, 66, 68, 49, 29, 8]],
        'T' => &[&[0, 60], &[30, 39]],
        'U' => &[&[0, 7, 29, 49, 67, 60]],
        ',' => &[&[16, 9]],
        _ => &[],
    }
}

/// The lines that spell a text.
pub(super) fn strokes(text: &str, centre: Point, height: f32) -> impl Iterator<Item = Vec<Point>> {
    const ADVANCE: f32 = 9.0;
    let unit = height / 10.0;
    let left = centre.0 - (text.len() as f32 * ADVANCE - 3.0) * unit / 2.0;
    text.chars().enumerate().flat_map(move |(index, c)| {
        let middle = if c == ',' { 2.5 } else { 4.5 };
        let place = move |corner: &u8| {
            let (x, y) = (f32::from(corner / 10), f32::from(corner % 10));
            (
                left + (index as f32 * ADVANCE + x) * unit,
                centre.1 + (y - middle) * unit,
            )
        };
        glyph(c)
            .iter()
            .map(move |stroke| stroke.iter().map(place).collect())
    })
}
