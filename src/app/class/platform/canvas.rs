//! Canvas. Its export is flat, with files called `NAME_[LATE_]USERID_ATTACHMENTID_FILE`.
//!
//! A link or typed text has no attachment, and ends in `_USERID_link.html` or `_USERID_text.html`.
//! The name and the student's own file name may have underscores and numbers too, so the hard part
//! is to find the ids. A piece is what stands between two underscores.

use std::collections::{HashMap, HashSet};

use super::interface::{
    Content, Entry, GradebookLayout, GradebookRow, LayoutResult, Platform, ReadEntry, Upload,
    is_number,
};
use super::sheet::{CellPosition, Sheet, whole_number};
use crate::app::error::Result;
use crate::app::marks::Student;
use crate::app::system::names::composed;
use crate::text::joined;

/// What an export calls every student when grading is anonymous.
pub const ANONYMOUS: &str = "anon";

/// The piece that marks late work.
const LATE: &str = "LATE";
/// The number in a group's name, as in `team_12`, is taken to have at most this many digits.
const MOST_GROUP_DIGITS: usize = 2;
/// The number of hexadecimal digits in each of a UUID's fields, which have hyphens between them.
const UUID_FIELDS: [usize; 5] = [8, 4, 4, 4, 12];

pub struct Canvas;

impl Platform for Canvas {
    fn name(&self) -> &'static str {
        "Canvas"
    }

    fn uploads(&self, entries: &[Entry], _: ReadEntry) -> Result<Vec<Upload>> {
        let mut uploads = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            if !entry.is_folder {
                uploads.extend(upload(index, &entry.name));
            }
        }

        // If two names share an id, it is no id. It may be the year, as in `ann_2025_1_maze.zip`.
        let mut names_by_id: HashMap<String, HashSet<String>> = HashMap::new();
        for upload in &uploads {
            let names = names_by_id.entry(upload.owner.clone()).or_default();
            names.insert(upload.students[0].name.clone());
        }
        uploads.retain(|upload| names_by_id[&upload.owner].len() == 1);
        Ok(uploads)
    }

    /// Canvas gives a group's work the group's name and one member's id, and does not mark it as a
    /// group's. So we can only go by the name.
    fn is_group(&self, name: &str) -> bool {
        name.contains(|c: char| c.is_ascii_digit())
            || name.contains("group")
            || name.contains("team")
    }

    fn gradebook(&self, sheet: &Sheet, column: Option<&str>) -> Option<LayoutResult> {
        let header = (0..sheet.row_count()).find_map(|row| Header::at(sheet, row))?;
        Some(layout(sheet, &header, column))
    }

    fn gradebook_description(&self) -> Option<&'static str> {
        Some("Canvas's gradebook, which has the headings \"Student\" and \"ID\"")
    }
}

/// Reads a file's name. `None` if Canvas did not make it.
fn upload(entry: usize, file: &str) -> Option<Upload> {
    let pieces: Vec<&str> = file.split('_').collect();
    let id_at = user_id_index(&pieces)?;
    let id = pieces[id_at];

    let mut name = pieces[..id_at].to_vec();
    let late = name.contains(&LATE);
    name.retain(|&piece| piece != LATE);
    let mut upload = Upload {
        entry,
        owner: id.into(),
        students: vec![Student {
            late,
            ..Student::with_id(&name.join("_"), id)
        }],
        content: Content::Text,
        feedback: None,
    };

    match &pieces[id_at + 1..] {
        ["text.html" | "link.html"] => {}
        [attachment, own_name @ ..] if is_number(attachment) && !own_name.is_empty() => {
            upload.content = Content::File(without_copy_number(&own_name.join("_")));
            // "Re-Upload Submissions" finds the student by the name up to the attachment's id.
            let prefix = pieces[..=id_at + 1].join("_");
            upload.feedback = Some(format!("{prefix}_feedback.txt"));
        }
        _ => return None,
    }
    Some(upload)
}

/// Which piece of a file's name is the user's id.
fn user_id_index(pieces: &[&str]) -> Option<usize> {
    // Anonymous grading gives `[LATE_]anon_ANONYMOUSID_...`, and that id has letters too.
    match *pieces {
        [LATE, ANONYMOUS, _, ..] => return Some(2),
        [ANONYMOUS, id, next, ..] if id != LATE && can_follow_user_id(next) => return Some(1),
        _ => {}
    }

    // The first piece always belongs to the name.
    (1..pieces.len()).find(|&index| starts_with_user_id(&pieces[index..]))
}

/// Whether a piece is an attachment's id, or the end of the name of a link or a text.
fn can_follow_user_id(piece: &str) -> bool {
    is_number(piece) || piece.ends_with(".html")
}

fn starts_with_user_id(pieces: &[&str]) -> bool {
    let [user, next, ..] = pieces else {
        return false;
    };
    is_number(user) && can_follow_user_id(next) && !starts_with_group_number(pieces)
}

/// Whether the first piece is the end of a group's name, and the user's id comes only after it. In
/// `team_1_123_4567_a.py` it is the 1.
fn starts_with_group_number(pieces: &[&str]) -> bool {
    match *pieces {
        // A link or a text has only one id, so of two numbers the first is not it.
        [_, user, "text.html" | "link.html"] => is_number(user),
        // The student's own file name may start with a number instead. The lengths decide: a group's
        // number is short, and Canvas has more attachments than users.
        [number, user, attachment, _, ..] => {
            let is_short = number.len() <= MOST_GROUP_DIGITS && number.len() < user.len();
            is_short && is_number(user) && is_number(attachment) && user.len() <= attachment.len()
        }
        _ => false,
    }
}

/// Removes the `-1`, `-2` or UUID that Canvas adds to a file name that the student has used before.
/// Java needs a file to have its class's name.
fn without_copy_number(file: &str) -> String {
    let Some((stem, extension)) = file.rsplit_once('.') else {
        return file.into();
    };

    let fields: Vec<&str> = stem.split('-').collect();
    // The first field is always the student's own.
    let may_be_added = &fields[1..];
    let added = if ends_with_uuid(may_be_added) {
        UUID_FIELDS.len()
    } else if may_be_added.last().is_some_and(|last| is_number(last)) {
        1
    } else {
        0
    };
    format!("{}.{extension}", fields[..fields.len() - added].join("-"))
}

fn ends_with_uuid(fields: &[&str]) -> bool {
    let Some(start) = fields.len().checked_sub(UUID_FIELDS.len()) else {
        return false;
    };
    let mut last_fields = fields[start..].iter().zip(UUID_FIELDS);
    last_fields.all(|(field, digits)| {
        field.len() == digits && field.bytes().all(|byte| byte.is_ascii_hexdigit())
    })
}

/// The row of a gradebook's headings, and the columns that say who a student is.
struct Header {
    row: usize,
    /// One column for the whole name, or two for the last name and the first.
    names: Vec<usize>,
    id: usize,
}

impl Header {
    /// `None` unless this row has the headings.
    fn at(sheet: &Sheet, row: usize) -> Option<Header> {
        let names = match sheet.find_first(row, "Student") {
            Some(whole) => vec![whole],
            // A course may have Canvas split each name in two.
            None => vec![
                sheet.find_first(row, "LastName")?,
                sheet.find_first(row, "FirstName")?,
            ],
        };
        let id = sheet.find_first(row, "ID")?;
        Some(Header { row, names, id })
    }
}

/// Finds the column to fill, the maximum and the students. `wanted` is the value of `--column`.
fn layout(sheet: &Sheet, header: &Header, wanted: Option<&str>) -> LayoutResult {
    let column = assignment_column(sheet, header.row, wanted)?;
    let below = header.row + 1..sheet.row_count();
    let maxima_row = below
        .clone()
        .find(|&row| sheet.find_first(row, "Points Possible").is_some())
        .ok_or("it has no row \"Points Possible\" to scale the marks to")?;

    let mut students = Vec::new();
    for row in below {
        let id = sheet.cell(row, header.id);
        let id = whole_number(&id);
        // Rows such as "Points Possible" have no id.
        if !is_number(id) {
            continue;
        }
        let names = header.names.iter().map(|&name| sheet.cell(row, name));
        students.push(GradebookRow {
            row,
            id: id.into(),
            name: joined(names, ", "),
            alias: ANONYMOUS.into(),
            group: None,
            closed: why_closed(&sheet.cell(row, column)),
            maximum: CellPosition {
                row: maxima_row,
                column,
            },
        });
    }

    Ok(GradebookLayout {
        header: header.row,
        column,
        // Canvas's gradebook has no place for a comment.
        comments: None,
        students,
        advice: "",
    })
}

/// Why no mark may replace this cell, if there is a reason.
fn why_closed(cell: &str) -> Option<&'static str> {
    match cell.to_uppercase().as_str() {
        "EX" => Some("excused"),
        "N/A" => Some("not assigned to them"),
        _ => None,
    }
}

/// The column of the only assignment, or of the one whose title or whole heading is `wanted`.
fn assignment_column(sheet: &Sheet, header: usize, wanted: Option<&str>) -> Result<usize, String> {
    let assignments: Vec<usize> = (0..sheet.width(header))
        .filter(|&column| assignment_title(&sheet.cell(header, column)).is_some())
        .collect();
    if assignments.is_empty() {
        return Err("it has no assignment, with a heading such as \"Mazes (4711)\"".into());
    }

    let mut matches = assignments.clone();
    if let Some(wanted) = wanted {
        let wanted = composed(wanted.trim()).to_lowercase();
        matches.retain(|&column| {
            let heading = sheet.cell(header, column).to_lowercase();
            heading == wanted || assignment_title(&heading) == Some(&wanted)
        });
    }
    sheet.only_column(header, &matches, &assignments)
}

/// `Mazes` from the heading `Mazes (4711)`. Only an assignment's heading ends with such an id.
fn assignment_title(heading: &str) -> Option<&str> {
    let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
    if !is_number(id) {
        return None;
    }
    Some(title.trim())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(file: &str) -> Option<String> {
        let Upload {
            students, content, ..
        } = upload(0, file)?;
        let Student { name, id, late } = &students[0];
        Some(format!("{name} {} {late} {content:?}", id.as_ref()?))
    }

    #[test]
    fn a_file_name_gives_the_student_and_the_file() {
        for (file, expected) in [
            (
                "doejane_12_345_my_2_3.py",
                r#"doejane 12 false File("my_2_3.py")"#,
            ),
            (
                "de_la_rué_LATE_12_345_A-2.java",
                r#"de_la_rué 12 true File("A.java")"#,
            ),
            (
                "王芳_7_8_a-b-0b5e1f2c-aaaa-4bbb-8ccc-123456789012.zip",
                r#"王芳 7 false File("a-b.zip")"#,
            ),
            (
                "anon_x9Qk2_345_lib.rs",
                r#"anon x9Qk2 false File("lib.rs")"#,
            ),
            (
                "LATE_anon_x9Qk2_345_lib.rs",
                r#"anon x9Qk2 true File("lib.rs")"#,
            ),
            ("anon_LATE_5_6_lib.rs", r#"anon 5 true File("lib.rs")"#),
            ("team_1_123_4567_a.py", r#"team_1 123 false File("a.py")"#),
            ("team_1_LATE_12_345_a.py", r#"team_1 12 true File("a.py")"#),
            ("doejane_LATE_12_link.html", "doejane 12 true Text"),
        ] {
            assert_eq!(read(file).as_deref(), Some(expected));
        }
        for file in [
            "",
            "_",
            "jane.zip",
            "jane_12.zip",
            "jane_12_maze.zip",
            "12_345_a.py",
            "LATE_anon",
        ] {
            assert_eq!(read(file), None, "{file}");
        }
    }
}
