//! The teacher's own scores, which replace the checker's.
//!
//! A copy of the file is kept among the results, so that `--resume` and `--only` do not lose them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::options::Options;
use super::platform::{Sheet, whole_number};
use super::records;
use crate::app::error::{At, Result};
use crate::app::marks::{Override, Student};
use crate::app::save::{make_folder, save_text};
use crate::app::system::names::composed;
use crate::app::system::read::read_small_file;
use crate::text::{excerpt, shown};

/// Far more than a line for each student, so that only a wrong file is refused.
const MOST_MIB: u64 = 16;
/// How many characters of a name and an id an error shows.
const LONGEST_NAME: usize = 80;

/// The scores that the teacher has set for one class.
#[derive(Default)]
pub struct Overrides {
    /// By the student's name, which no other student of the class has.
    by_name: HashMap<String, Override>,
    /// The text of the file, if there is one.
    text: Option<String>,
}

/// Which column has each heading. A file needs at least one of `name` and `id`.
struct Columns {
    /// The row of the headings.
    header: usize,
    name: Option<usize>,
    id: Option<usize>,
    score: usize,
    reason: usize,
}

impl Overrides {
    /// Reads the file of `--overrides`. A run that continues an earlier one uses that run's file,
    /// unless it is given another.
    ///
    /// Fails unless each row gives one of these students a score from 0 to `total`.
    pub fn read(
        options: &Options,
        students: &[&Student],
        total: f64,
        note: &dyn Fn(&str),
    ) -> Result<Overrides> {
        let kept = kept_copy(options);
        let continues = options.resume || !options.only.is_empty();
        let path = match &options.overrides {
            Some(path) => path,
            None if continues && kept.exists() => &kept,
            None => return Ok(Overrides::default()),
        };

        let text = read_text(path)?;
        let by_name = parse(&text, students, total).at(path)?;
        if options.overrides.is_none() && !by_name.is_empty() {
            note(&format!(
                "the earlier --overrides still hold; they are in {}",
                shown(path)
            ));
        }
        Ok(Overrides {
            by_name,
            text: Some(text),
        })
    }

    /// Saves the copy that a later run uses. If this run has no overrides, an earlier copy is emptied,
    /// so that a later `--resume` does not bring them back.
    pub fn keep(&self, options: &Options) -> Result<()> {
        let kept = kept_copy(options);
        if self.text.is_none() && !kept.exists() {
            return Ok(());
        }

        make_folder(&options.reports.join(records::FOLDER))?;
        save_text(&kept, self.text.as_deref().unwrap_or("name,score,reason\n"))
    }

    /// The score that the teacher has set for this student, if any.
    pub fn of(&self, student: &Student) -> Option<Override> {
        self.by_name.get(&student.name).cloned()
    }
}

/// Where the copy for later runs is.
fn kept_copy(options: &Options) -> PathBuf {
    options.reports.join(records::FOLDER).join("overrides.csv")
}

fn read_text(path: &Path) -> Result<String> {
    let Some(bytes) = read_small_file(path, MOST_MIB).at(path)? else {
        let problem = format!("a file of overrides may have at most {MOST_MIB} MiB");
        return Err(problem).at(path);
    };

    // This reads UTF-16 too, if the file starts with a byte-order mark.
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    if is_damaged {
        return Err("this is not CSV text in UTF-8; save it as \"CSV UTF-8\"").at(path);
    }
    Ok(text.into_owned())
}

/// The overrides in a file, by the student's name.
fn parse(
    text: &str,
    students: &[&Student],
    total: f64,
) -> Result<HashMap<String, Override>, String> {
    for sheet in Sheet::readings(text.as_bytes()) {
        // A title may stand above the headings.
        let mut rows = 0..sheet.row_count();
        if let Some(columns) = rows.find_map(|row| Columns::headed_by(&sheet, row)) {
            return columns.read_rows(&sheet, students, total);
        }
    }
    Err("expected a row with the headings name or id, score and reason".into())
}

impl Columns {
    /// `None` unless this row has the headings.
    fn headed_by(sheet: &Sheet, header: usize) -> Option<Columns> {
        let columns = Columns {
            header,
            name: sheet.find_first(header, "name"),
            id: sheet.find_first(header, "id"),
            score: sheet.find_first(header, "score")?,
            reason: sheet.find_first(header, "reason")?,
        };
        if columns.name.is_none() && columns.id.is_none() {
            return None;
        }
        Some(columns)
    }

    /// Reads each row below the headings, apart from empty ones.
    fn read_rows(
        &self,
        sheet: &Sheet,
        students: &[&Student],
        total: f64,
    ) -> Result<HashMap<String, Override>, String> {
        let mut by_name = HashMap::new();
        for row in self.header + 1..sheet.row_count() {
            if sheet.is_empty_from(row, 0) {
                continue;
            }

            let line = sheet.line(row);
            let score_and_reason = self
                .score_and_reason(sheet, row, total)
                .map_err(|why| format!("line {line}: {why}"))?;
            let Student { name, .. } = self
                .student(sheet, row, students)
                .map_err(|why| format!("line {line}: {why}"))?;

            if by_name.contains_key(name) {
                return Err(format!(
                    "line {line}: an earlier line is for {name} too; keep only one"
                ));
            }
            by_name.insert(name.clone(), score_and_reason);
        }
        Ok(by_name)
    }

    fn score_and_reason(&self, sheet: &Sheet, row: usize, total: f64) -> Result<Override, String> {
        // A decimal comma with no quotes around it would otherwise turn 5,5 into 5.
        if !sheet.is_empty_from(row, sheet.width(self.header)) {
            return Err("it has more cells than there are headings; put quotes around a cell that has the separator in it".into());
        }

        let number = sheet.cell(row, self.score).replace(',', ".");
        let score = match number.parse::<f64>() {
            // -0 is in the range, and `abs` keeps it from being printed with its sign.
            Ok(score) if (0.0..=total).contains(&score) => score.abs(),
            _ => {
                return Err(format!(
                    "the score is {}, but must be a number from 0 to {total}",
                    sheet.quoted(row, self.score)
                ));
            }
        };

        let reason = sheet.cell(row, self.reason);
        if reason.is_empty() {
            return Err(
                "the score has no reason; give one, since the student's report shows it".into(),
            );
        }
        Ok(Override { score, reason })
    }

    /// The one student who has the row's name and its id, as far as it gives them.
    fn student<'a>(
        &self,
        sheet: &Sheet,
        row: usize,
        students: &[&'a Student],
    ) -> Result<&'a Student, String> {
        let name = cell_or_empty(sheet, row, self.name);
        let id = cell_or_empty(sheet, row, self.id);
        if name.is_empty() && id.is_empty() {
            return Err("it has neither a name nor an id".into());
        }

        let mut matching = students.to_vec();
        if !id.is_empty() {
            matching.retain(|student| has_id(student, &id));
        }
        if !name.is_empty() {
            matching.retain(|student| is_called(student, &name));
        }

        let who = excerpt(format!("{name} {id}").trim(), LONGEST_NAME);
        match matching[..] {
            [student] => Ok(student),
            [] => Err(format!(
                "no student is \"{who}\"; give a name or an id as the table shows it"
            )),
            _ => Err(format!("several students are \"{who}\"; give the id")),
        }
    }
}

/// A cell of a column that the file need not have.
fn cell_or_empty(sheet: &Sheet, row: usize, column: Option<usize>) -> String {
    column.map_or(String::new(), |column| sheet.cell(row, column))
}

/// Whether this is the student's id, perhaps with decimals that a spreadsheet has added.
fn has_id(student: &Student, id: &str) -> bool {
    student.id.as_deref().map(whole_number) == Some(whole_number(id))
}

/// Whether this is the student's name, in upper or lower case.
fn is_called(student: &Student, name: &str) -> bool {
    let own = composed(&student.name).to_lowercase();
    let name = composed(name).to_lowercase();
    if own == name {
        return true;
    }

    // Students of one name have their ids after it in the table, which a row may leave out.
    let id = student.id.as_ref();
    id.is_some_and(|id| own == format!("{name} ({})", id.to_lowercase()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scores(text: &str) -> Result<Vec<(String, f64)>, String> {
        let class = [
            Student::with_id("Ann Lee (1)", "1"),
            Student::with_id("Ann Lee (2)", "2"),
            Student::with_id("Jörg", "3"),
        ];
        let by_name = parse(text, &class.each_ref(), 6.0)?;
        let mut scores = Vec::from_iter(by_name.into_iter().map(|(name, it)| (name, it.score)));
        scores.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(scores)
    }

    #[test]
    fn any_spreadsheet_may_have_saved_it() {
        for text in [
            "name,score,reason\nJörg,5.5,\"own Room, accepted\"\n",
            "sep=;\r\nReason;Score;Name\r\nown Room;5,5;jo\u{308}rg\r\n;;\r\n",
            "Appeals\n\nID\tName\tScore\tReason\t\n3\t\t 5.50 \tappeal\t",
            "id,score,reason\n3.0,5.5,appeal",
            "id;score;reason\n3,00;5,5;appeal",
        ] {
            assert_eq!(scores(text), Ok(vec![("Jörg".into(), 5.5)]), "{text}");
        }
        assert_eq!(
            scores("name,id,score,reason\nAnn Lee,2,0,copied"),
            Ok(vec![("Ann Lee (2)".into(), 0.0)])
        );
    }

    #[test]
    fn a_row_that_is_not_clear_is_refused_by_its_line() {
        for (rows, words) in [
            ("Bo,,5,appeal", "line 2: no student is \"Bo\""),
            ("Jörg,1,5,appeal", "line 2: no student is \"Jörg 1\""),
            (",3.5,5,appeal", "line 2: no student is \"3.5\""),
            ("Ann Lee,,5,appeal", "line 2: several students"),
            (",,5,appeal", "line 2: it has neither"),
            ("Jörg,,6.5,appeal", "must be a number from 0 to 6"),
            ("Jörg,,-1,appeal", "must be a number from 0 to 6"),
            ("Jörg,,NaN,appeal", "must be a number from 0 to 6"),
            ("Jörg,,,appeal", "must be a number from 0 to 6"),
            ("Jörg,,5,5,appeal", "more cells than there are headings"),
            ("Jörg,,5,", "has no reason"),
            (
                "Jörg,,5,a\n,3,4,b",
                "line 3: an earlier line is for Jörg too",
            ),
        ] {
            let error = scores(&format!("name,id,score,reason\n{rows}")).unwrap_err();
            assert!(error.contains(words), "{rows}: {error}");
        }
    }
}
