//! The teacher's own scores, which replace the checker's.
//!
//! A copy of the file is kept among the results, so that `--resume` and `--only` do not lose them.

use std::collections::HashMap;
use std::path::PathBuf;

use super::options::Options;
use super::platform::Sheet;
use super::records;
use crate::app::error::{At, Result};
use crate::app::marks::{Override, Student};
use crate::app::save::{make_folder, save_text};
use crate::app::system::names::composed;
use crate::app::system::read::read_small_file;
use crate::text::{excerpt, shown};

const MOST_MIB: u64 = 16;

#[derive(Default)]
pub struct Overrides {
    /// By the student's name, which no other student of the class has.
    decisions: HashMap<String, Override>,
    /// The file, if there is one.
    text: Option<String>,
}

/// Where the headings are.
struct Columns {
    header: usize,
    name: Option<usize>,
    id: Option<usize>,
    score: usize,
    reason: usize,
}

impl Overrides {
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

        let Some(bytes) = read_small_file(path, MOST_MIB).at(path)? else {
            return Err(format!(
                "a file of overrides may have at most {MOST_MIB} MiB"
            ))
            .at(path);
        };
        // This reads UTF-16 too, if the file starts with a byte-order mark.
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
        if is_damaged {
            return Err("this is not CSV text in UTF-8; save it as \"CSV UTF-8\"").at(path);
        }
        let decisions = parse(&text, students, total).at(path)?;
        if options.overrides.is_none() && !decisions.is_empty() {
            note(&format!(
                "the earlier --overrides still hold; they are in {}",
                shown(path)
            ));
        }
        Ok(Overrides {
            decisions,
            text: Some(text.into_owned()),
        })
    }

    /// Saves the copy that a later run uses. One that no longer holds is left with no rows.
    pub fn keep(&self, options: &Options) -> Result<()> {
        let kept = kept_copy(options);
        if self.text.is_none() && !kept.exists() {
            return Ok(());
        }
        make_folder(&options.reports.join(records::FOLDER))?;
        save_text(&kept, self.text.as_deref().unwrap_or("name,score,reason\n"))
    }

    pub fn of(&self, student: &Student) -> Option<Override> {
        self.decisions.get(&student.name).cloned()
    }
}

fn kept_copy(options: &Options) -> PathBuf {
    options.reports.join(records::FOLDER).join("overrides.csv")
}

fn parse(
    text: &str,
    students: &[&Student],
    total: f64,
) -> Result<HashMap<String, Override>, String> {
    let mut sheets = [b',', b';', b'\t']
        .into_iter()
        .map(|separator| Sheet::parse(text.as_bytes(), separator));
    let Some((columns, sheet)) = sheets.find_map(|sheet| Some((Columns::find(&sheet)?, sheet)))
    else {
        return Err("expected a row with the headings name or id, score and reason".into());
    };

    let mut decisions = HashMap::new();
    for row in columns.header + 1..sheet.row_count() {
        if (0..sheet.width(row)).all(|column| sheet.cell(row, column).is_empty()) {
            continue;
        }
        let line = sheet.line(row);
        let decision = columns
            .decision(&sheet, row, total)
            .map_err(|why| format!("line {line}: {why}"))?;
        let student = columns
            .student(&sheet, row, students)
            .map_err(|why| format!("line {line}: {why}"))?;
        if decisions.insert(student.name.clone(), decision).is_some() {
            return Err(format!(
                "line {line}: an earlier line is for {} too; keep only one",
                student.name
            ));
        }
    }
    Ok(decisions)
}

impl Columns {
    /// A title may stand above the headings.
    fn find(sheet: &Sheet) -> Option<Columns> {
        (0..sheet.row_count()).find_map(|header| {
            let columns = Columns {
                header,
                name: sheet.find_first(header, "name"),
                id: sheet.find_first(header, "id"),
                score: sheet.find_first(header, "score")?,
                reason: sheet.find_first(header, "reason")?,
            };
            columns.name.or(columns.id).and(Some(columns))
        })
    }

    fn decision(&self, sheet: &Sheet, row: usize, total: f64) -> Result<Override, String> {
        let mut beyond = sheet.width(self.header)..sheet.width(row);
        if beyond.any(|column| !sheet.cell(row, column).is_empty()) {
            return Err("it has more cells than there are headings; put quotes around a cell that has the separator in it".into());
        }

        let cell = sheet.cell(row, self.score);
        let score = match cell.replace(',', ".").parse::<f64>() {
            Ok(score) if (0.0..=total).contains(&score) => score.abs(),
            _ => {
                return Err(format!(
                    "the score is \"{}\", but must be a number from 0 to {total}",
                    excerpt(&cell, 40)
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
        let [name, id] = [self.name, self.id]
            .map(|column| column.map_or(String::new(), |column| sheet.cell(row, column)));
        let mut matching = students.to_vec();
        if !id.is_empty() {
            matching.retain(|student| student.id.as_ref() == Some(&id));
        }
        if !name.is_empty() {
            matching.retain(|student| is_called(student, &name));
        }

        let who = excerpt(format!("{name} {id}").trim(), 80);
        match matching[..] {
            _ if who.is_empty() => Err("it has neither a name nor an id".into()),
            [student] => Ok(student),
            [] => Err(format!(
                "no student is \"{who}\"; give a name or an id as the table shows it"
            )),
            _ => Err(format!("several students are \"{who}\"; give the id")),
        }
    }
}

/// Students of one name have their ids after it in the table, which a row may leave out.
fn is_called(student: &Student, name: &str) -> bool {
    let [own, name] = [&student.name, name].map(|text| composed(text).to_lowercase());
    own == name
        || student
            .id
            .as_ref()
            .is_some_and(|id| own == format!("{name} ({})", id.to_lowercase()))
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
        let decisions = parse(text, &class.each_ref(), 6.0)?;
        let mut scores = Vec::from_iter(decisions.into_iter().map(|(name, it)| (name, it.score)));
        scores.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(scores)
    }

    #[test]
    fn any_spreadsheet_may_have_saved_it() {
        for text in [
            "name,score,reason\nJörg,5.5,\"own Room, accepted\"\n",
            "sep=;\r\nReason;Score;Name\r\nown Room;5,5;jo\u{308}rg\r\n;;\r\n",
            "Appeals\n\nID\tName\tScore\tReason\t\n3\t\t 5.50 \tappeal\t",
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
