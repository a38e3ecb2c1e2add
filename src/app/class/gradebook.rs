//! Filling in the instructor's own gradebook, and leaving every other cell as it was.

use std::collections::BTreeMap;
use std::path::Path;

use super::matching::{Matches, match_rows, with_id};
use super::platform::{GradebookLayout, Platform, Sheet};
use crate::app::error::{At, CommandError, Result};
use crate::app::marks::csv::as_text;
use crate::app::marks::{Marked, Student};
use crate::app::save::Batch;
use crate::app::system::read::read_small_file;
use crate::text::{counted, excerpt, shown};

const MOST_MIB: u64 = 64;

pub struct Gradebook {
    sheet: Sheet,
    layout: GradebookLayout,
    /// One for each of the layout's students.
    maxima: Vec<Maximum>,
    pub matches: Matches,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Maximum {
    points: f64,
    /// A mark is written as the maximum is, since the platform reads it in the user's language.
    has_decimal_comma: bool,
}

impl Gradebook {
    /// Reads a gradebook, and makes sure that it can take a mark for each of these students.
    pub fn read(
        path: &Path,
        platform: Option<&dyn Platform>,
        column: Option<&str>,
        students: &[&Student],
    ) -> Result<Gradebook> {
        let description = platform.and_then(Platform::gradebook_description);
        let (Some(platform), Some(description)) = (platform, description) else {
            return Err(CommandError(
                "--gradebook needs the export of Canvas or Moodle, for the students' ids; \
                 use --csv for other classes"
                    .into(),
            ));
        };
        let Some(bytes) = read_small_file(path, MOST_MIB).at(path)? else {
            return Err(format!("a gradebook may have at most {MOST_MIB} MiB")).at(path);
        };
        if bytes.contains(&0) {
            return Err("this is not CSV text in UTF-8; save it as \"CSV UTF-8\"").at(path);
        }
        for separator in [b',', b';', b'\t'] {
            let sheet = Sheet::parse(&bytes, separator);
            if let Some(layout) = platform.gradebook(&sheet, column) {
                return Gradebook::new(sheet, layout.at(path)?, platform, students).at(path);
            }
        }
        Err(format!(
            "expected {description}, with commas, semicolons or tabs between cells"
        ))
        .at(path)
    }

    fn new(
        sheet: Sheet,
        layout: GradebookLayout,
        platform: &dyn Platform,
        students: &[&Student],
    ) -> Result<Gradebook, String> {
        let matches = match_rows(&layout.students, students, platform)?;
        let mut maxima = Vec::new();
        for student in &layout.students {
            if sheet.width(student.row) > sheet.width(layout.header) {
                return Err(format!(
                    "line {} has more cells than there are headings, so its columns are not \
                     clear; put quotes around a cell that has the separator in it",
                    sheet.line(student.row)
                ));
            }
            let (row, column) = student.maximum;
            let cell = sheet.cell(row, column);
            maxima.push(Maximum::parse(&cell, sheet.has_semicolons()).ok_or_else(|| {
                format!(
                    "line {}: expected the maximum mark under \"{}\", as a number above 0 such as \
                     10 or 7.5, but found \"{}\"",
                    sheet.line(row),
                    excerpt(&sheet.cell(layout.header, column), 60),
                    excerpt(&cell, 40),
                )
            })?);
        }
        Ok(Gradebook {
            sheet,
            layout,
            maxima,
            matches,
        })
    }

    /// Adds it to a batch with the marks filled in, and says what was done and who was left out.
    pub fn fill(&mut self, class: &[Marked], path: &Path, batch: &mut Batch) -> Result<String> {
        let column = self.layout.column;
        let is_all_matched = self.matches.groups.is_empty() && self.matches.lost.is_empty();
        let (mut filled, mut replaced) = (0, 0);
        let mut left: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for (place, row) in self.layout.students.iter().enumerate() {
            let maximum = self.maxima[place];
            let why = match self.matches.owners[place].map(|owner| class[owner].share()) {
                _ if row.closed.is_some() => row.closed.unwrap_or_default(),
                None if is_all_matched => "nothing handed in",
                None => "not matched to any work",
                Some(None) => "not graded",
                Some(Some(share)) => {
                    let (old, new) = (self.sheet.cell(row.row, column), maximum.share(share));
                    replaced += usize::from(!old.is_empty() && old != new);
                    filled += 1;
                    self.sheet.set(row.row, column, &new);
                    let decision = self.matches.owners[place]
                        .and_then(|owner| class[owner].overridden.as_ref());
                    if let (Some(comments), Some(decision)) = (self.layout.comments, decision) {
                        // What the teacher has already written there stays.
                        if self.sheet.cell(row.row, comments).is_empty() {
                            self.sheet
                                .set(row.row, comments, &as_text(&decision.reason));
                        }
                    }
                    continue;
                }
            };
            left.entry(why)
                .or_default()
                .push(with_id(&row.name, &row.id));
        }
        batch.add(path, |out| self.sheet.write(out))?;

        let heading = self.sheet.cell(self.layout.header, column);
        let mut text = format!(
            "{} has {} under \"{heading}\".",
            shown(path),
            counted(filled, "mark")
        );
        if replaced > 0 {
            text += &format!(" {} changed.", counted(replaced, "earlier mark"));
        }
        for (why, students) in left {
            text += &format!("\n  Left as it was, {why}: {}", students.join("; "));
        }
        for group in &self.matches.groups {
            text += &format!("\n  {group}");
        }
        Ok(text + self.layout.advice)
    }
}

impl Maximum {
    /// Reads `10`, `10.00`, `10,00`, `1,000.00` and `1.000,00`. It refuses `1,000`, which may be
    /// one or a thousand.
    fn parse(cell: &str, has_semicolons: bool) -> Option<Maximum> {
        let cell = cell.replace(' ', "");
        let (points, has_decimal_comma) = match cell.rfind(['.', ',']) {
            None => (cell, has_semicolons),
            Some(at) => {
                let (whole, decimals) = (&cell[..at], &cell[at + 1..]);
                let is_comma = cell[at..].starts_with(',');
                let thousands = if is_comma { '.' } else { ',' };
                if decimals.len() == 3 && !whole.contains(thousands) && (is_comma || has_semicolons)
                {
                    return None;
                }
                (
                    format!("{}.{decimals}", whole.replace(thousands, "")),
                    is_comma,
                )
            }
        };
        let points = points
            .parse()
            .ok()
            .filter(|&points: &f64| points > 0.0 && points < 1e9)?;
        Some(Maximum {
            points,
            has_decimal_comma,
        })
    }

    /// This share of it, to two decimals. Moodle skips a mark above the maximum, so rounding never
    /// passes that.
    fn share(self, share: f64) -> String {
        let hundredths = (share * self.points * 100.0).round();
        let mark = format!(
            "{:.2}",
            hundredths.min((self.points * 100.0 + 1e-6).floor()) / 100.0
        );
        if self.has_decimal_comma {
            mark.replace('.', ",")
        } else {
            mark
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_is_scaled_and_written_like_its_maximum() {
        let mark =
            |cell, has_semicolons, share| Some(Maximum::parse(cell, has_semicolons)?.share(share));
        for (cell, has_semicolons, share, expected) in [
            ("10", false, 5.0 / 6.0, "8.33"),
            ("10", true, 5.0 / 6.0, "8,33"),
            ("10.00", true, 0.5, "5.00"),
            ("100,00", false, 0.5, "50,00"),
            ("10.000", false, 0.5, "5.00"),
            ("1,000.00", false, 0.5, "500.00"),
            ("1.000,00", true, 0.5, "500,00"),
            ("1 000,00", true, 0.0, "0,00"),
            ("0.125", false, 1.0, "0.12"),
            ("1.15", false, 1.0, "1.15"),
        ] {
            assert_eq!(
                mark(cell, has_semicolons, share).as_deref(),
                Some(expected),
                "{cell}"
            );
        }
        for cell in [
            "",
            "0",
            "-5",
            "NaN",
            "inf",
            "(read only)",
            "1,000",
            "1.000",
            "1.2.30",
        ] {
            assert_eq!(mark(cell, true, 1.0), None, "{cell}");
        }
    }
}
