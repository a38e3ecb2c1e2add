//! A row for each student, for a spreadsheet.

use std::io::{self, Write};

use super::marked::{Marked, is_from_platform};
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

/// A spreadsheet runs a cell that starts with one of these, even if the cell is in quotes. The last
/// four are the full-width forms of East Asian text.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Writes a header, and then a row for each student. `excel` is `None` for ordinary CSV.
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
    let columns = Columns {
        scheme,
        has_ids: is_from_platform(class),
        skills: if scheme.partial { &scheme.skills } else { &[] },
        has_overrides: class.iter().any(|marked| marked.overridden.is_some()),
        decimal_mark,
    };

    if excel.is_some() {
        out.write_all(BYTE_ORDER_MARK)?;
    }
    let mut csv = ::csv::WriterBuilder::new()
        .delimiter(separator)
        .from_writer(out);
    csv.write_record(columns.header())?;
    for marked in class {
        csv.write_record(columns.row(marked))?;
    }
    csv.flush()
}

/// The columns of one file. Those that only some classes have come last, so that the others never
/// move.
struct Columns<'a> {
    scheme: &'a Scheme,
    has_ids: bool,
    /// The skills that get a column each.
    skills: &'a [Skill],
    has_overrides: bool,
    decimal_mark: &'static str,
}

impl Columns<'_> {
    fn header(&self) -> Vec<String> {
        let mut header = Vec::from(["submission", "score", "max_score"].map(String::from));
        header.extend(self.scheme.groups().iter().map(ToString::to_string));
        header.push("faults".into());

        if self.has_ids {
            header.extend(["id", "late"].map(String::from));
        }
        header.extend(self.skills.iter().map(Skill::full_name));
        if self.has_overrides {
            header.push("override".into());
        }
        header
    }

    fn row(&self, marked: &Marked) -> Vec<String> {
        let score = marked.score().map(|score| self.number(score));
        let mut row = vec![
            as_text(&marked.student.name),
            score.unwrap_or_default(),
            self.number(self.scheme.total()),
        ];
        row.extend(marked.groups().map(|group| group.status.to_string()));
        row.push(marked.faults());

        if self.has_ids {
            let cells = marked.student.id_and_late_cells();
            row.extend(cells.map(|cell| as_text(&cell)));
        }
        for skill in self.skills {
            row.push(marked.status_of(skill).to_string());
        }
        if self.has_overrides {
            let reason = marked.overridden.as_ref().map(|own| as_text(&own.reason));
            row.push(reason.unwrap_or_default());
        }
        row
    }

    fn number(&self, number: f64) -> String {
        number.to_string().replace('.', self.decimal_mark)
    }
}

/// Puts a `'` before a cell that a spreadsheet would otherwise run as a formula.
pub fn as_text(cell: &str) -> String {
    // A tab or a line end can start a formula too, but our cells have those escaped already.
    if cell.trim_start().starts_with(FORMULA_STARTS) {
        format!("'{cell}")
    } else {
        cell.into()
    }
}
