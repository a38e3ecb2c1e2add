//! A line for each student.

use comfy_table::{CellAlignment, Table, presets};

use super::marked::{Marked, id_cells, is_from_platform};
use super::scheme::Scheme;
use super::verdict::GroupVerdict;
use crate::check::Status;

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
            row.extend(id_cells(marked));
        }
        row.push(
            marked
                .score()
                .map_or("-".into(), |score| format!("{score}/{}", scheme.total())),
        );
        row.extend(marked.groups().map(|group| cell(group, scheme)));
        row.push(marked.faults());
        table.add_row(row);
    }
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if index == score_column {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

fn cell(group: &GroupVerdict, scheme: &Scheme) -> String {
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
