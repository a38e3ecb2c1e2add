//! The heat map of lengths, and its legend.

use super::canvas::{Canvas, Color, INK, PAPER, SOLID};
use super::layout::{Layout, round_steps};
use crate::grid::Walls;
use crate::maze::Reach;

/// From near to far. Each is darker than the last, so the order survives a grey print.
const SCALE: [Color; 4] = [
    Color::hex(0xffe98a),
    Color::hex(0xa9d8a0),
    Color::hex(0x52b0c4),
    Color::hex(0x6c82cf),
];

/// The size of the legend, in heights of its text.
const LEGEND_SIZE: (f32, f32) = (40.0, 6.0);
const BAR_WIDTH: f32 = 24.0;

fn color(length: usize, farthest: usize) -> Color {
    // A few dozen shades look smooth, and let an SVG share its elements.
    let share = (length as f32 / farthest.max(1) as f32 * 48.0).round() / 48.0;
    let place = share * (SCALE.len() - 1) as f32;
    let below = (place as usize).min(SCALE.len() - 2);
    SCALE[below].towards(SCALE[below + 1], place - below as f32)
}

pub(super) fn rooms(walls: &Walls, reach: &Reach, layout: Layout, canvas: &mut impl Canvas) {
    let farthest = reach.greatest_length();

    let reached = || {
        let all = (0..walls.rooms()).map(|room| walls.position(room));
        all.filter_map(|room| Some((room, reach.length(room.0, room.1)?)))
    };
    let mut shaded: Vec<_> = reached()
        .map(|(room, length)| (color(length, farthest), room))
        .collect();
    shaded.sort_by_key(|&(color, _)| color.0);
    for (color, room) in shaded {
        // A solid cell that can be entered keeps a dark frame, or in a tiny room a dark tint.
        match (walls.is_solid(walls.index(room)), layout.room / 6) {
            (true, 0) => layout.fill(canvas, room, 1, 0, color.towards(SOLID, 0.5)),
            (solid, frame) => layout.fill(canvas, room, 1, u32::from(solid) * frame, color),
        }
    }
    if layout.room >= 32 && farthest < 1000 {
        for (room, length) in reached() {
            canvas.label(
                &length.to_string(),
                layout.centre(room),
                layout.room as f32 * 0.25,
                INK,
            );
        }
    }
}

fn text_height(layout: Layout) -> f32 {
    (layout.size.0 as f32 / 70.0).clamp(12.0, 60.0).round()
}

/// The size of the whole image, with the legend below the maze.
pub(super) fn size_with_legend(layout: Layout) -> (u32, u32) {
    let unit = text_height(layout);
    (
        layout
            .size
            .0
            .max((LEGEND_SIZE.0 * unit) as u32 + 2 * layout.margin),
        layout.size.1 + (LEGEND_SIZE.1 * unit) as u32,
    )
}

pub(super) fn legend(reach: &Reach, layout: Layout, canvas: &mut impl Canvas) {
    let unit = text_height(layout);
    let (left, top) = (layout.margin as f32, layout.size.1 as f32);
    let at = |x: f32, y: f32| (left + x * unit, top + y * unit);
    let mut block = |from: f32, to: f32, inset: u32, color| {
        let ((x, y), right) = (at(from, 2.0), at(to, 2.0).0 as u32);
        canvas.rectangle(
            x as u32 + inset,
            y as u32 + inset,
            (right - x as u32).saturating_sub(2 * inset),
            (1.4 * unit) as u32 - 2 * inset,
            color,
        );
    };

    let farthest = reach.greatest_length();
    let shades = (farthest + 1).min(96);
    let edge = |shade: usize| 1.0 + shade as f32 / shades as f32 * BAR_WIDTH;
    for shade in 0..shades {
        block(edge(shade), edge(shade + 1), 0, color(shade, shades - 1));
    }
    block(32.0, 35.0, 0, INK);
    block(32.0, 35.0, 1, PAPER);

    canvas.label("LENGTH", at(1.0 + BAR_WIDTH / 2.0, 0.7), unit, INK);
    canvas.label("OUT OF REACH", at(33.5, 0.7), unit, INK);
    let most_labels = if farthest < 10_000 { 5 } else { 3 };
    let step = round_steps()
        .find(|step| farthest / step <= most_labels)
        .unwrap_or(usize::MAX);
    for length in (0..=farthest).step_by(step) {
        let x = 1.0 + (length as f32 + 0.5) / (farthest + 1) as f32 * BAR_WIDTH;
        canvas.line(&[at(x, 3.4), at(x, 3.8)], (unit / 10.0).max(1.0), INK);
        canvas.label(&length.to_string(), at(x, 4.8), unit, INK);
    }
}
