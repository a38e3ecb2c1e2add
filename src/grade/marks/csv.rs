//! A row for each submission, for a spreadsheet.

use std::io::{self, Write};

use super::{Marked, Scheme};

pub fn write(class: &[Marked], scheme: &Scheme, out: &mut dyn Write) -> io::Result<()> {
    let mut csv = ::csv::Writer::from_writer(out);
    let groups = scheme.0.iter().map(|(group, _)| group.name());
    csv.write_record(
        ["submission", "score", "max_score"].into_iter().chain(groups).chain(["faults"]),
    )?;
    for marked in class {
        let score = marked.score().map_or(String::new(), |score| score.to_string());
        let statuses = marked.marks().map(|mark| mark.status.to_string());
        let first = [as_text(&marked.name), score, scheme.total().to_string()];
        csv.write_record(first.into_iter().chain(statuses).chain([marked.faults()]))?;
    }
    csv.flush()
}

/// A spreadsheet runs a cell that starts like a formula, quoted or not. Tabs and line ends would
/// count too, but a name has them spelt out already.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{cell}", if is_formula { "'" } else { "" })
}
