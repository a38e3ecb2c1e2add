//! A row for each student, for a spreadsheet.

use std::io::{self, Write};

use super::marked::{Marked, id_cells, is_from_platform};
use super::scheme::Scheme;
use crate::check::Skill;
use crate::named::named_enum;

/// Without it, Excel on Windows does not read a file as UTF-8.
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

named_enum! {
    /// What Excel expects between cells. Where that is a semicolon, the comma is the decimal mark.
    pub enum Excel ("separator", pub(crate) ALL) {
        Commas = "commas",
        Semicolons = "semicolons",
    }
}

/// Columns that only some classes have come last, so that the others never move.
pub fn write(
    class: &[Marked],
    scheme: &Scheme,
    excel: Option<Excel>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (separator, decimal_mark) = match excel {
        Some(Excel::Semicolons) => (b';', ","),
        Some(Excel::Commas) | None => (b',', "."),
    };
    if excel.is_some() {
        out.write_all(BYTE_ORDER_MARK)?;
    }

    let has_ids = is_from_platform(class);
    let skills: &[Skill] = if scheme.partial { &scheme.skills } else { &[] };

    let mut header = ["submission", "score", "max_score"]
        .map(String::from)
        .to_vec();
    header.extend(scheme.groups().iter().map(ToString::to_string));
    header.push("faults".into());
    if has_ids {
        header.extend(["id", "late"].map(String::from));
    }
    header.extend(skills.iter().map(Skill::full_name));
    let has_overrides = class.iter().any(|marked| marked.decision.is_some());
    if has_overrides {
        header.push("override".into());
    }

    let mut csv = ::csv::WriterBuilder::new()
        .delimiter(separator)
        .from_writer(out);
    csv.write_record(header)?;
    for marked in class {
        let score = marked
            .score()
            .map_or(String::new(), |score| score.to_string());
        let mut row = vec![
            as_text(&marked.student.name),
            score.replace('.', decimal_mark),
            scheme.total().to_string().replace('.', decimal_mark),
        ];
        row.extend(marked.groups().map(|group| group.status.to_string()));
        row.push(marked.faults());
        if has_ids {
            row.extend(id_cells(marked).map(|cell| as_text(&cell)));
        }
        for skill in skills {
            row.push(marked.status_of(skill).to_string());
        }
        if has_overrides {
            let decision = marked.decision.as_ref();
            row.push(decision.map_or(String::new(), |decision| as_text(&decision.reason)));
        }
        csv.write_record(row)?;
    }
    csv.flush()
}

/// A spreadsheet runs a cell that starts like a formula, quoted or not. Tabs and line ends would
/// count too, but a name has them escaped already.
pub fn as_text(cell: &str) -> String {
    let is_formula = cell
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{cell}", if is_formula { "'" } else { "" })
}
