//! The text around a maze: its coordinates and its caption.

use super::canvas::{Canvas, INK, PAPER};
use super::layout::{Layout, round_steps};
use crate::maze::Path;
use crate::render::subject::Subject;
use crate::search::{Query, shortest_path};

/// Numbers every row and column, or in small rooms every 2nd, 5th, 10th and so on.
pub(super) fn coordinates(layout: Layout, canvas: &mut impl Canvas) {
    let (height, color) = (layout.number_height(), INK.towards(PAPER, 0.3));
    let step_for = |space: f32| {
        let fits = |step: &usize| *step as f32 * layout.room as f32 >= space + 0.6 * height;
        round_steps().find(fits).unwrap_or(usize::MAX)
    };
    let gap = layout.margin as f32 * 0.6;
    let (left, top) = (layout.origin.0 as f32 - gap, layout.origin.1 as f32 - gap);
    for col in (0..layout.columns).step_by(step_for(layout.number_width(layout.columns - 1))) {
        let centre = (layout.centre((0, col)).0, top - height / 2.0);
        canvas.label(&col.to_string(), centre, height, color);
    }
    for row in (0..layout.rows).step_by(step_for(height)) {
        let centre = (
            left - layout.number_width(row) / 2.0,
            layout.centre((row, 0)).1,
        );
        canvas.label(&row.to_string(), centre, height, color);
    }
}

/// As much of "BUDGET 2, LENGTH 24" as is known, or `None` if nothing is.
pub(super) fn caption_text(subject: &Subject, path: Option<&Path>) -> Option<String> {
    let mut parts = Vec::new();
    if let Some(budget) = subject.budget {
        parts.push(format!("BUDGET {budget}"));
    }
    match path {
        Some(path) => parts.push(format!("LENGTH {}", path.length())),
        None if has_no_path(subject) => parts.push("NO PATH".into()),
        None => {}
    }
    (!parts.is_empty()).then(|| parts.join(", "))
}

/// Whether the maze was searched in vain. A maze also has no path once its flags are changed, so
/// this searches again.
fn has_no_path(subject: &Subject) -> bool {
    let (Some(start), Some(end), Some(budget)) = (subject.start, subject.end, subject.budget)
    else {
        return false;
    };
    if subject.maze.last_ends() != Some((start, end)) {
        return false;
    }
    let walls = subject.maze.grid();
    let query = Query::new(walls, walls.index(start), walls.index(end), budget);
    shortest_path(walls, query).is_none()
}

pub(super) fn caption(text: &str, layout: Layout, canvas: &mut impl Canvas) {
    let height = layout.caption_height();
    let y = (layout.size.1 - layout.margin) as f32 - height / 2.0;
    canvas.label(text, (layout.size.0 as f32 / 2.0, y), height, INK);
}
