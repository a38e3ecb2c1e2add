//! Just enough of a font for the labels in a PNG: the digits, and the capitals that those labels use.
//!
//! Each character is a few lines on a grid, with x from 0 to 6, and y from 0 at the top to 9.

use super::canvas::Point;

// In steps of the grid.
const HEIGHT: f32 = 10.0;
/// From the left of one character to the left of the next.
const ADVANCE: f32 = 9.0;
/// The part of that which is empty.
const GAP: f32 = 3.0;
/// The y that goes on the middle of the text.
const MIDDLE: f32 = 4.5;
/// A comma hangs below the other characters, where the grid does not reach. So it is moved down by two.
const MIDDLE_OF_COMMA: f32 = 2.5;

/// A character's strokes, each a list of the points that it joins. A point is written as the digit
/// for x and then the one for y, so 49 is (4, 9), and 6 is (0, 6).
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

/// The lines that spell a text of this height, centred on a point.
pub(super) fn strokes(text: &str, centre: Point, height: f32) -> Vec<Vec<Point>> {
    let unit = height / HEIGHT;
    let left = centre.0 - (text.len() as f32 * ADVANCE - GAP) * unit / 2.0;

    let mut strokes = Vec::new();
    for (index, character) in text.chars().enumerate() {
        let start = index as f32 * ADVANCE;
        let middle = if character == ',' {
            MIDDLE_OF_COMMA
        } else {
            MIDDLE
        };
        for stroke in glyph(character) {
            let points = stroke.iter().map(|digits| {
                let x = f32::from(digits / 10);
                let y = f32::from(digits % 10);
                (left + (start + x) * unit, centre.1 + (y - middle) * unit)
            });
            strokes.push(points.collect());
        }
    }
    strokes
}
