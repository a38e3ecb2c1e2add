//! Moodle. Its export has folders called `FULL NAME_ID_assignsubmission_PLUGIN`, or flat files
//! whose names start in that way. Its gradebook is the offline grading worksheet.

use super::interface::{
    Content, Entry, GradebookLayout, GradebookRow, LayoutResult, Platform, ReadEntry, Upload,
    is_number,
};
use super::sheet::Sheet;
use crate::app::error::Result;
use crate::app::marks::Student;

pub struct Moodle;

impl Platform for Moodle {
    fn name(&self) -> &'static str {
        "Moodle"
    }

    fn uploads(&self, entries: &[Entry], _: ReadEntry) -> Result<Vec<Upload>> {
        Ok(entries
            .iter()
            .enumerate()
            .filter_map(|(at, entry)| upload(at, entry))
            .collect())
    }

    /// The headings may be translated. Then we rely on Moodle's order: the identifier is first, the
    /// name is next, and the maximum follows the grade.
    fn gradebook(&self, sheet: &Sheet, column: Option<&str>) -> Option<LayoutResult> {
        let in_english = (0..sheet.row_count())
            .find_map(|row| Some((row, sheet.find_first(row, "Identifier")?)));
        let (header, id) = in_english.or_else(|| Some((translated_header(sheet)?, 0)))?;
        Some(layout(sheet, (header, id), column, in_english.is_some()))
    }

    fn gradebook_description(&self) -> Option<&'static str> {
        Some("Moodle's offline grading worksheet, whose rows start like \"Participant 123\"")
    }
}

/// The layout of a worksheet whose identifiers are headed at this row and column.
fn layout(
    sheet: &Sheet,
    (header, id): (usize, usize),
    wanted: Option<&str>,
    is_english: bool,
) -> LayoutResult {
    let below = header + 1..sheet.row_count();
    let (rows, ids): (Vec<usize>, Vec<String>) = below
        .filter_map(|row| Some((row, participant_id(&sheet.cell(row, id))?)))
        .unzip();
    // Any other column holds something that a mark must not replace.
    let choices: Vec<usize> = match sheet.find_first(header, "Grade") {
        Some(grade) => vec![grade],
        None => (0..sheet.width(header))
            .filter(|&column| could_be_grade(sheet, &rows, column))
            .collect(),
    };
    if choices.is_empty() {
        return Err("it has no column of grades with their maximum after it".into());
    }
    let mut matches = sheet.find(header, wanted.unwrap_or("Grade"));
    matches.retain(|column| choices.contains(column));
    let column = sheet.only_column(header, &matches, &choices)?;
    let maximum = match sheet.find_first(header, "Maximum Grade") {
        Some(maximum) => maximum,
        None if is_english => {
            return Err("it has no column \"Maximum Grade\" to scale the marks to".into());
        }
        None => column + 1,
    };
    let name = sheet.find_first(header, "Full name").unwrap_or(id + 1);
    let (identifier, group) = (id, sheet.find_first(header, "Group"));
    let can_change = sheet.find_first(header, "Grade can be changed");
    let mut students = Vec::new();
    for (row, id) in rows.into_iter().zip(ids) {
        students.push(GradebookRow {
            row,
            id,
            name: sheet.cell(row, name),
            alias: sheet.cell(row, identifier),
            group: group.map(|column| sheet.cell(row, column)),
            closed: can_change
                .filter(|&column| sheet.cell(row, column) == "No")
                .map(|_| "locked in Moodle"),
            maximum: (row, maximum),
        });
    }
    Ok(GradebookLayout {
        header,
        column,
        comments: sheet.find_first(header, "Feedback comments"),
        students,
        advice: "\n  Upload the marks before any feedback, or Moodle will skip them.",
    })
}

/// Whether a column holds only marks and blanks, and the next one holds a maximum.
fn could_be_grade(sheet: &Sheet, rows: &[usize], column: usize) -> bool {
    let mut cells = rows.iter().map(|&row| sheet.cell(row, column));
    cells.all(|cell| cell.is_empty() || is_mark(&cell))
        && rows
            .iter()
            .any(|&row| is_mark(&sheet.cell(row, column + 1)))
}

fn is_mark(cell: &str) -> bool {
    is_number(&cell.replace(['.', ',', ' '], ""))
}

fn upload(at: usize, entry: &Entry) -> Option<Upload> {
    let (person, rest) = entry.name.split_once("_assignsubmission_")?;
    // In team work the number is the group's, and the default group has none.
    let (name, id) = person
        .rsplit_once('_')
        .filter(|(_, id)| is_number(id))
        .unwrap_or((person.trim_end_matches('_'), person));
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
