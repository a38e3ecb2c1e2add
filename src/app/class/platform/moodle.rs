//! Moodle. Its export has folders called `FULL NAME_ID_assignsubmission_PLUGIN`, or flat files
//! whose names start in that way. Its gradebook is the offline grading worksheet.

use super::interface::{
    Content, Entry, GradebookLayout, GradebookRow, LayoutResult, Platform, Upload, is_number,
};
use super::sheet::Sheet;
use crate::app::error::Result;
use crate::app::marks::Student;

pub struct Moodle;

impl Platform for Moodle {
    fn name(&self) -> &'static str {
        "Moodle"
    }

    fn uploads(
        &self,
        entries: &[Entry],
        _: &mut dyn FnMut(usize) -> Result<String>,
    ) -> Result<Vec<Upload>> {
        Ok(entries
            .iter()
            .enumerate()
            .filter_map(|(at, entry)| upload(at, entry))
            .collect())
    }

    /// The headings may be translated. Then we rely on Moodle's order: the identifier is first, the
    /// name is next, and the maximum follows the grade.
    fn gradebook(&self, sheet: &Sheet, column: Option<&str>) -> Option<LayoutResult> {
        let find = |row, heading| sheet.find(row, heading).first().copied();
        let in_english =
            (0..sheet.row_count()).find_map(|row| Some((row, find(row, "Identifier")?)));
        let (header, id) = in_english.or_else(|| Some((translated_header(sheet)?, 0)))?;
        let participants = || {
            let rows = header + 1..sheet.row_count();
            rows.filter_map(|row| Some((row, participant_id(&sheet.cell(row, id))?)))
        };
        // Any other column holds something that a mark must not replace.
        let could_be_grade = |&column: &usize| {
            let cells = |column| participants().map(move |(row, _)| sheet.cell(row, column));
            let is_mark = |cell: &str| is_number(&cell.replace(['.', ',', ' '], ""));
            let fits = || {
                cells(column).all(|cell| cell.is_empty() || is_mark(&cell))
                    && cells(column + 1).any(|cell| is_mark(&cell))
            };
            find(header, "Grade").map_or_else(fits, |grade| column == grade)
        };
        let choices: Vec<usize> = (0..sheet.width(header)).filter(could_be_grade).collect();
        if choices.is_empty() {
            return Some(Err(
                "it has no column of grades with their maximum after it".into(),
            ));
        }
        let mut matches = sheet.find(header, column.unwrap_or("Grade"));
        matches.retain(|column| choices.contains(column));
        Some(
            sheet
                .only_column(header, &matches, &choices)
                .and_then(|column| {
                    let maximum = find(header, "Maximum Grade")
                        .or(in_english.is_none().then_some(column + 1));
                    let maximum = maximum
                        .ok_or("it has no column \"Maximum Grade\" to scale the marks to")?;
                    let name = find(header, "Full name").unwrap_or(id + 1);
                    let student = |(row, id)| GradebookRow {
                        row,
                        id,
                        name: sheet.cell(row, name),
                        is_excused: false,
                        maximum: (row, maximum),
                    };
                    let students = participants().map(student).collect();
                    Ok(GradebookLayout {
                        header,
                        column,
                        students,
                    })
                }),
        )
    }

    fn gradebook_description(&self) -> Option<&'static str> {
        Some("Moodle's offline grading worksheet, whose rows start like \"Participant 123\"")
    }
}

fn upload(at: usize, entry: &Entry) -> Option<Upload> {
    let (person, rest) = entry.name.split_once("_assignsubmission_")?;
    let (name, id) = person.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let (plugin, file) = rest.split_once('_').unwrap_or((rest, ""));
    let content = match plugin {
        "file" if entry.is_folder => Content::Folder,
        "file" if !file.is_empty() => Content::File(file.into()),
        _ => Content::Text,
    };
    let folder = if entry.is_folder {
        &entry.name
    } else {
        &format!("{person}_assignsubmission_{plugin}")
    };
    Some(Upload {
        entry: at,
        owner: id.into(),
        students: vec![Student::with_id(name, id)],
        content,
        feedback: Some(format!("{folder}/feedback.txt")),
    })
}

/// The number in `Participant 123`, in any language.
fn participant_id(cell: &str) -> Option<String> {
    let number = cell.trim_matches(|c: char| !c.is_ascii_digit());
    is_number(number).then(|| number.into())
}

/// The first row that is wide enough for a worksheet, and has a participant next below it.
fn translated_header(sheet: &Sheet) -> Option<usize> {
    let is_wide = |&row: &usize| (0..4).all(|column| !sheet.cell(row, column).is_empty());
    let header = (0..sheet.row_count()).find(is_wide)?;
    let mut below = (header + 1..sheet.row_count()).map(|row| sheet.cell(row, 0));
    participant_id(&below.find(|cell| !cell.is_empty())?).map(|_| header)
}
