//! Filling in the instructor's own gradebook, and leaving every other cell as it was.

use std::collections::BTreeMap;
use std::path::Path;

use super::matching::{Matches, match_rows, with_id};
use super::platform::{CellPosition, GradebookLayout, GradebookRow, Platform, Sheet};
use crate::app::error::{At, CommandError, Result};
use crate::app::marks::csv::as_text;
use crate::app::marks::{Marked, Student};
use crate::app::save::Batch;
use crate::app::system::read::read_small_file;
use crate::text::{counted, shown};

/// Far more than the gradebook of any course, so that only a wrong file is refused.
const MOST_MIB: u64 = 64;
/// A greater maximum is some other number, such as an id.
const MAXIMUM_LIMIT: f64 = 1e9;

/// A platform's gradebook, with its rows matched to the students.
pub struct Gradebook {
    sheet: Sheet,
    layout: GradebookLayout,
    /// One for each of the layout's students.
    maxima: Vec<Maximum>,
    pub matches: Matches,
}

/// The highest mark that a row can have.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Maximum {
    points: f64,
    /// A mark is written as the maximum is, since the platform reads it in the user's language.
    decimal_mark: char,
}

/// What filling in the marks did, for the message to the user.
#[derive(Default)]
struct Tally {
    filled: usize,
    /// How many of those cells held a different mark before.
    replaced: usize,
    /// The students whose rows were left as they were, by the reason.
    left: BTreeMap<&'static str, Vec<String>>,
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
        // Zero bytes mean UTF-16, or a spreadsheet's own format. We could not write those back.
        if bytes.contains(&0) {
            return Err("this is not CSV text in UTF-8; save it as \"CSV UTF-8\"").at(path);
        }

        for sheet in Sheet::readings(&bytes) {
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
            maxima.push(Maximum::read(&sheet, layout.header, student)?);
        }

        Ok(Gradebook {
            sheet,
            layout,
            maxima,
            matches,
        })
    }

    /// Adds it to a batch with the marks filled in, and says what was done and who was left out.
    /// `class` has the same students, in the same order, as were given to [`Gradebook::read`].
    pub fn fill(&mut self, class: &[Marked], path: &Path, batch: &mut Batch) -> Result<String> {
        // If some mark could not be placed, a row with no work may be the one that it belongs to.
        let why_no_work = if self.matches.groups.is_empty() && self.matches.lost.is_empty() {
            "nothing handed in"
        } else {
            "not matched to any work"
        };

        let mut tally = Tally::default();
        for (index, student) in self.layout.students.iter().enumerate() {
            if let Some(why) = student.closed {
                tally.leave(student, why);
                continue;
            }
            let Some(owner) = self.matches.owners[index] else {
                tally.leave(student, why_no_work);
                continue;
            };
            let Some(share) = class[owner].share() else {
                tally.leave(student, "not graded");
                continue;
            };

            let old_mark = self.sheet.cell(student.row, self.layout.column);
            let mark = self.maxima[index].mark_for(share);
            self.sheet.set(student.row, self.layout.column, &mark);
            tally.filled += 1;
            if !old_mark.is_empty() && old_mark != mark {
                tally.replaced += 1;
            }

            if let Some(column) = self.layout.comments {
                add_reason(&mut self.sheet, student.row, column, &class[owner]);
            }
        }

        batch.add(path, |out| self.sheet.write(out))?;
        Ok(self.describe(&tally, path))
    }

    /// The message about the file that was filled in.
    fn describe(&self, tally: &Tally, path: &Path) -> String {
        let heading = self.sheet.cell(self.layout.header, self.layout.column);
        let marks = counted(tally.filled, "mark");
        let mut text = format!("{} has {marks} under \"{heading}\".", shown(path));
        if tally.replaced > 0 {
            text += &format!(" {} changed.", counted(tally.replaced, "earlier mark"));
        }

        for (why, students) in &tally.left {
            text += &format!("\n  Left as it was, {why}: {}", students.join("; "));
        }
        for group in &self.matches.groups {
            text += &format!("\n  {group}");
        }
        text + self.layout.advice
    }
}

impl Tally {
    fn leave(&mut self, student: &GradebookRow, why: &'static str) {
        let students = self.left.entry(why).or_default();
        students.push(with_id(&student.name, &student.id));
    }
}

/// Puts the reason for an override into a student's cell for comments.
fn add_reason(sheet: &mut Sheet, row: usize, column: usize, marked: &Marked) {
    let Some(overridden) = &marked.overridden else {
        return;
    };
    // What the teacher has already written there stays.
    if sheet.cell(row, column).is_empty() {
        sheet.set(row, column, &as_text(&overridden.reason));
    }
}

impl Maximum {
    /// A student's maximum. A sheet without one is refused, since no mark could be scaled.
    fn read(sheet: &Sheet, header: usize, student: &GradebookRow) -> Result<Maximum, String> {
        let CellPosition { row, column } = student.maximum;
        let cell = sheet.cell(row, column);
        Maximum::parse(&cell, sheet.separator()).ok_or_else(|| {
            format!(
                "line {}: expected the maximum mark under {}, as a number above 0 such as \
                 10 or 7.5, but found {}",
                sheet.line(row),
                sheet.quoted(header, column),
                sheet.quoted(row, column),
            )
        })
    }

    /// Reads `10`, `10.00`, `10,00`, `1,000.00` and `1.000,00`. It refuses `1,000`, which may be
    /// one or a thousand.
    fn parse(cell: &str, separator: u8) -> Option<Maximum> {
        // Some countries put a space between the thousands.
        let cell = cell.replace(' ', "");
        // Semicolons are for countries where the comma is the decimal mark.
        let usual_mark = if separator == b';' { ',' } else { '.' };

        // If the number has a decimal mark, that is its last point or comma.
        let Some(mark_at) = cell.rfind(['.', ',']) else {
            return Maximum::new(cell.parse().ok()?, usual_mark);
        };
        let whole = &cell[..mark_at];
        let decimals = &cell[mark_at + 1..];
        let decimal_mark = cell[mark_at..].chars().next()?;
        let thousands_mark = if decimal_mark == ',' { '.' } else { ',' };

        // Before exactly three digits, a lone mark may separate the thousands instead. Only a point
        // is safe there, and only in a sheet from a country that has decimal points.
        let may_be_thousands = decimals.len() == 3 && !whole.contains(thousands_mark);
        if may_be_thousands && (decimal_mark == ',' || usual_mark == ',') {
            return None;
        }

        let number = format!("{}.{decimals}", whole.replace(thousands_mark, ""));
        Maximum::new(number.parse().ok()?, decimal_mark)
    }

    /// `None` unless the number could be a maximum.
    fn new(points: f64, decimal_mark: char) -> Option<Maximum> {
        if points > 0.0 && points < MAXIMUM_LIMIT {
            Some(Maximum {
                points,
                decimal_mark,
            })
        } else {
            None
        }
    }

    /// The mark for this share of all points, with two decimals.
    fn mark_for(self, share: f64) -> String {
        /// In floating point, 1.15 × 100 is a little less than 115. This makes up for it.
        const SLACK: f64 = 1e-6;

        // Moodle skips a mark above the maximum, so rounding up must never pass that.
        let most_hundredths = (self.points * 100.0 + SLACK).floor();
        let hundredths = (share * self.points * 100.0).round().min(most_hundredths);

        let mark = format!("{:.2}", hundredths / 100.0);
        mark.replace('.', &self.decimal_mark.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_is_scaled_and_written_like_its_maximum() {
        for (cell, separator, share, expected) in [
            ("10", b',', 5.0 / 6.0, "8.33"),
            ("10", b';', 5.0 / 6.0, "8,33"),
            ("10.00", b';', 0.5, "5.00"),
            ("100,00", b',', 0.5, "50,00"),
            ("10.000", b',', 0.5, "5.00"),
            ("1,000.00", b',', 0.5, "500.00"),
            ("1.000,00", b';', 0.5, "500,00"),
            ("1 000,00", b';', 0.0, "0,00"),
            ("0.125", b',', 1.0, "0.12"),
            ("1.15", b',', 1.0, "1.15"),
        ] {
            let maximum = Maximum::parse(cell, separator).expect(cell);
            assert_eq!(maximum.mark_for(share), expected, "{cell}");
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
            assert_eq!(Maximum::parse(cell, b';'), None, "{cell}");
        }
    }
}
