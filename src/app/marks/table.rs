//! The table that `grade` prints, with a line for each student.

use comfy_table::{CellAlignment, Table, presets};

use super::marked::{Marked, is_from_platform};
use super::scheme::Scheme;
use super::verdict::GroupVerdict;
use crate::check::Status;

/// The spaces between two columns.
const COLUMN_GAP: u16 = 2;

/// The table, without borders. Its columns line up for names in any script.
pub fn table(class: &[Marked], scheme: &Scheme) -> String {
    let has_ids = is_from_platform(class);
    let mut header = vec!["submission"];
    if has_ids {
        header.extend(["id", "late"]);
    }
    let score_column = header.len();
    header.push("score");
    header.extend(scheme.groups().into_iter().map(|group| group.name()));
    header.push("faults");

    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(header);
    for marked in class {
        let mut row = vec![marked.student.name.clone()];
        if has_ids {
            row.extend(marked.student.id_and_late_cells());
        }
        row.push(match marked.score() {
            Some(score) => format!("{score}/{}", scheme.total()),
            None => "-".into(),
        });
        row.extend(marked.groups().map(|group| group_cell(group, scheme)));
        row.push(marked.faults());
        table.add_row(row);
    }

    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, COLUMN_GAP));
        if index == score_column {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// `ok`, `FAIL`, `-` if the group was not judged, or how many of its skills passed.
fn group_cell(group: &GroupVerdict, scheme: &Scheme) -> String {
    let passed = group
        .skills
        .iter()
        .filter(|skill| skill.status == Status::Passed)
        .count();

    match group.status {
        Status::Passed => "ok".into(),
        _ if scheme.partial && passed > 0 => format!("{passed}/{}", group.skills.len()),
        Status::Failed => "FAIL".into(),
        _ => "-".into(),
    }
}
