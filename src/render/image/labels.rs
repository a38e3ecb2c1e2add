//! The text around a maze: its coordinates and its caption.

use super::canvas::{Canvas, INK, PAPER};
use super::layout::{Layout, round_steps};
use crate::maze::Path;
use crate::render::subject::Subject;
use crate::search::{Query, shortest_path};

/// How far towards white the numbers are, so that they do not compete with the walls.
const FAINTNESS: f32 = 0.3;
/// The space between the numbers and the maze, as a share of the margin.
const GAP_TO_MAZE: f32 = 0.6;
/// The least space between two numbers, as a share of their height.
const GAP_BETWEEN_NUMBERS: f32 = 0.6;

/// Numbers every row and column, or in small rooms every 2nd, 5th, 10th and so on.
pub(super) fn coordinates(layout: Layout, canvas: &mut impl Canvas) {
    let height = layout.number_height();
    let color = INK.towards(PAPER, FAINTNESS);
    let gap = layout.margin as f32 * GAP_TO_MAZE;

    let bottom = layout.origin.1 as f32 - gap;
    let widest = layout.number_width(layout.columns - 1);
    for col in (0..layout.columns).step_by(rooms_per_number(layout, widest)) {
        let centre = (layout.centre((0, col)).0, bottom - height / 2.0);
        canvas.label(&col.to_string(), centre, height, color);
    }

    let right = layout.origin.0 as f32 - gap;
    for row in (0..layout.rows).step_by(rooms_per_number(layout, height)) {
        let x = right - layout.number_width(row) / 2.0;
        let y = layout.centre((row, 0)).1;
        canvas.label(&row.to_string(), (x, y), height, color);
    }
}

/// The least round number of rooms that has space for a number of this many pixels, and a gap.
fn rooms_per_number(layout: Layout, pixels: f32) -> usize {
    let needed = pixels + GAP_BETWEEN_NUMBERS * layout.number_height();
    round_steps()
        .find(|&rooms| rooms as f32 * layout.room as f32 >= needed)
        .unwrap_or(usize::MAX)
}

/// As much of "BUDGET 2, LENGTH 24" as is known, or `None` if nothing is. It is in capitals, since
/// the font of a PNG has no others.
pub(super) fn caption_text(subject: &Subject, path: Option<&Path>) -> Option<String> {
    let mut facts = Vec::new();
    if let Some(budget) = subject.budget {
        facts.push(format!("BUDGET {budget}"));
    }
    if let Some(path) = path {
        facts.push(format!("LENGTH {}", path.length()));
    } else if has_no_path(subject) {
        facts.push("NO PATH".into());
    }

    if facts.is_empty() {
        return None;
    }
    Some(facts.join(", "))
}

/// Whether the maze was searched between these ends, and no path exists.
fn has_no_path(subject: &Subject) -> bool {
    let Some((start, end)) = subject.start.zip(subject.end) else {
        return false;
    };
    let Some(budget) = subject.budget else {
        return false;
    };
    if subject.maze.last_ends() != Some((start, end)) {
        return false;
    }

    // A maze also forgets its path when its flags are changed, so only a new search can tell.
    let walls = subject.maze.grid();
    let query = Query::new(walls, walls.index(start), walls.index(end), budget);
    shortest_path(walls, query).is_none()
}

/// Writes the text in the middle of the space that [`Layout::with_caption`] made.
pub(super) fn caption(text: &str, layout: Layout, canvas: &mut impl Canvas) {
    let height = layout.caption_height();
    let x = layout.size.0 as f32 / 2.0;
    let y = (layout.size.1 - layout.margin) as f32 - height / 2.0;
    canvas.label(text, (x, y), height, INK);
}
