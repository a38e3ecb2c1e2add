//! Moodle. Its export has folders called `FULL NAME_ID_assignsubmission_PLUGIN`, or flat files
//! whose names start in that way. Its gradebook is the offline grading worksheet.
//!
//! A worksheet's headings may be translated. Then we rely on Moodle's order of columns: the
//! identifier is first, the name is next, and the maximum follows the grade.

use super::interface::{
    Content, Entry, GradebookLayout, GradebookRow, LayoutResult, Platform, ReadEntry, Upload,
    is_number,
};
use super::sheet::{CellPosition, Sheet};
use crate::app::error::Result;
use crate::app::marks::Student;

/// Every worksheet has at least an identifier, a status, a grade and its maximum.
const FEWEST_COLUMNS: usize = 4;

pub struct Moodle;

impl Platform for Moodle {
    fn name(&self) -> &'static str {
        "Moodle"
    }

    fn uploads(&self, entries: &[Entry], _: ReadEntry) -> Result<Vec<Upload>> {
        Ok(entries
            .iter()
            .enumerate()
            .filter_map(|(index, entry)| upload(index, entry))
            .collect())
    }

    fn gradebook(&self, sheet: &Sheet, column: Option<&str>) -> Option<LayoutResult> {
        let header = english_header(sheet).or_else(|| translated_header(sheet))?;
        Some(layout(sheet, &header, column))
    }

    fn gradebook_description(&self) -> Option<&'static str> {
        Some("Moodle's offline grading worksheet, whose rows start like \"Participant 123\"")
    }
}

/// Reads an entry's name. `None` if Moodle did not make it.
fn upload(index: usize, entry: &Entry) -> Option<Upload> {
    let (person, rest) = entry.name.split_once("_assignsubmission_")?;
    let (name, id) = match person.rsplit_once('_') {
        // In team work, these are the team's name and number.
        Some((name, id)) if is_number(id) => (name, id),
        // The default team has no number, so its name has to serve as one.
        _ => (person.trim_end_matches('_'), person),
    };

    // The plugin is the way of handing in, such as `file` or `onlinetext`.
    let (plugin, file) = rest.split_once('_').unwrap_or((rest, ""));
    let content = match plugin {
        "file" if entry.is_folder => Content::Folder,
        "file" if !file.is_empty() => Content::File(file.into()),
        _ => Content::Text,
    };

    // "Upload multiple feedback files in a zip" finds the student by the name of this folder.
    let feedback_folder = if entry.is_folder {
        entry.name.clone()
    } else {
        format!("{person}_assignsubmission_{plugin}")
    };
    Some(Upload {
        entry: index,
        owner: id.into(),
        students: vec![Student::with_id(name, id)],
        content,
        feedback: Some(format!("{feedback_folder}/feedback.txt")),
    })
}

/// The row of a worksheet's headings.
struct Header {
    row: usize,
    /// The column with cells such as `Participant 123`.
    identifier: usize,
    is_english: bool,
}

fn english_header(sheet: &Sheet) -> Option<Header> {
    let CellPosition { row, column } = sheet.find_anywhere("Identifier")?;
    Some(Header {
        row,
        identifier: column,
        is_english: true,
    })
}

/// The first row that is wide enough for a worksheet, if the next row is a participant's.
fn translated_header(sheet: &Sheet) -> Option<Header> {
    // A title above the headings fills fewer cells.
    let row = (0..sheet.row_count())
        .find(|&row| (0..FEWEST_COLUMNS).all(|column| !sheet.cell(row, column).is_empty()))?;

    let mut cells_below = (row + 1..sheet.row_count()).map(|below| sheet.cell(below, 0));
    let first_identifier = cells_below.find(|cell| !cell.is_empty())?;
    participant_id(&first_identifier)?;

    Some(Header {
        row,
        identifier: 0,
        is_english: false,
    })
}

/// A student's row in a worksheet.
struct Participant {
    row: usize,
    id: String,
}

fn participants(sheet: &Sheet, header: &Header) -> Vec<Participant> {
    let mut participants = Vec::new();
    for row in header.row + 1..sheet.row_count() {
        if let Some(id) = participant_id(&sheet.cell(row, header.identifier)) {
            participants.push(Participant { row, id });
        }
    }
    participants
}

/// The number in `Participant 123`, in any language.
fn participant_id(cell: &str) -> Option<String> {
    let number = cell.trim_matches(|c: char| !c.is_ascii_digit());
    if !is_number(number) {
        return None;
    }
    Some(number.into())
}

/// Finds the column to fill, the maxima and the students. `wanted` is the value of `--column`.
fn layout(sheet: &Sheet, header: &Header, wanted: Option<&str>) -> LayoutResult {
    let participants = participants(sheet, header);
    let grade = grade_column(sheet, header.row, &participants, wanted)?;
    let maximum = match sheet.find_first(header.row, "Maximum Grade") {
        Some(maximum) => maximum,
        None if header.is_english => {
            return Err("it has no column \"Maximum Grade\" to scale the marks to".into());
        }
        None => grade + 1,
    };
    let name = sheet.find_first(header.row, "Full name");
    let name = name.unwrap_or(header.identifier + 1);
    let group = sheet.find_first(header.row, "Group");
    let can_change = sheet.find_first(header.row, "Grade can be changed");

    let mut students = Vec::new();
    for Participant { row, id } in participants {
        let closed = match can_change {
            Some(column) if sheet.cell(row, column) == "No" => Some("locked in Moodle"),
            _ => None,
        };
        students.push(GradebookRow {
            row,
            id,
            name: sheet.cell(row, name),
            alias: sheet.cell(row, header.identifier),
            group: group.map(|column| sheet.cell(row, column)),
            closed,
            maximum: CellPosition {
                row,
                column: maximum,
            },
        });
    }

    Ok(GradebookLayout {
        header: header.row,
        column: grade,
        comments: sheet.find_first(header.row, "Feedback comments"),
        students,
        // Moodle skips a row that has changed since the download, and feedback is a change.
        advice: "\n  Upload the marks before any feedback, or Moodle will skip them.",
    })
}

/// The column "Grade", or in a translated worksheet the one that is `wanted`.
fn grade_column(
    sheet: &Sheet,
    header: usize,
    participants: &[Participant],
    wanted: Option<&str>,
) -> Result<usize, String> {
    // Even `--column` may choose only among these. Any other holds what a mark must not replace.
    let choices: Vec<usize> = match sheet.find_first(header, "Grade") {
        Some(grade) => vec![grade],
        None => (0..sheet.width(header))
            .filter(|&column| could_be_grade(sheet, participants, column))
            .collect(),
    };
    if choices.is_empty() {
        return Err("it has no column of grades with their maximum after it".into());
    }

    let mut matches = sheet.find(header, wanted.unwrap_or("Grade"));
    matches.retain(|column| choices.contains(column));
    sheet.only_column(header, &matches, &choices)
}

/// Whether a column holds only marks and blanks, and the next one holds a maximum.
fn could_be_grade(sheet: &Sheet, participants: &[Participant], column: usize) -> bool {
    let mut cells = participants.iter().map(|who| sheet.cell(who.row, column));
    let mut next_cells = participants
        .iter()
        .map(|who| sheet.cell(who.row, column + 1));
    cells.all(|cell| cell.is_empty() || is_mark(&cell)) && next_cells.any(|cell| is_mark(&cell))
}

/// Whether a cell is a number, as any country writes one.
fn is_mark(cell: &str) -> bool {
    is_number(&cell.replace(['.', ',', ' '], ""))
}
