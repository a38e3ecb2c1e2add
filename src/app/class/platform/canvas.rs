//! Canvas. Its export is flat, with files called `NAME_[LATE_]USERID_ATTACHMENTID_FILE`.

use std::collections::{HashMap, HashSet};

use super::interface::{
    Content, Entry, GradebookLayout, GradebookRow, LayoutResult, Platform, ReadEntry, Upload,
    is_number,
};
use super::sheet::Sheet;
use crate::app::error::Result;
use crate::app::marks::Student;
use crate::app::system::names::composed;
use crate::text::joined;

/// What an export calls every student when grading is anonymous.
pub const ANONYMOUS: &str = "anon";

pub struct Canvas;

impl Platform for Canvas {
    fn name(&self) -> &'static str {
        "Canvas"
    }

    fn uploads(&self, entries: &[Entry], _: ReadEntry) -> Result<Vec<Upload>> {
        let files = entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| !entry.is_folder);
        let mut uploads: Vec<Upload> = files
            .filter_map(|(at, entry)| upload(at, &entry.name))
            .collect();
        // If two names share an id, it is no id. It may be the year, as in `ann_2025_1_maze.zip`.
        let mut names: HashMap<String, HashSet<String>> = HashMap::new();
        for upload in &uploads {
            names
                .entry(upload.owner.clone())
                .or_default()
                .insert(upload.students[0].name.clone());
        }
        uploads.retain(|upload| names[&upload.owner].len() == 1);
        Ok(uploads)
    }

    fn is_group(&self, name: &str) -> bool {
        name.contains(|c: char| c.is_ascii_digit())
            || name.contains("group")
            || name.contains("team")
    }

    fn gradebook(&self, sheet: &Sheet, column: Option<&str>) -> Option<LayoutResult> {
        let (header, names, id) = (0..sheet.row_count())
            .find_map(|row| Some((row, name_columns(sheet, row)?, sheet.find_first(row, "ID")?)))?;
        let below = header + 1..sheet.row_count();
        let maxima = below
            .clone()
            .find(|&row| !sheet.find(row, "Points Possible").is_empty());
        Some(assignment(sheet, header, column).and_then(|column| {
            let maxima = maxima.ok_or("it has no row \"Points Possible\" to scale the marks to")?;
            let student = |row| GradebookRow {
                row,
                id: whole_number(&sheet.cell(row, id)).into(),
                name: joined(names.iter().map(|&name| sheet.cell(row, name)), ", "),
                alias: ANONYMOUS.into(),
                group: None,
                closed: match sheet.cell(row, column).to_uppercase().as_str() {
                    "EX" => Some("excused"),
                    "N/A" => Some("not assigned to them"),
                    _ => None,
                },
                maximum: (maxima, column),
            };
            let students = below
                .map(student)
                .filter(|student| is_number(&student.id))
                .collect();
            Ok(GradebookLayout {
                header,
                column,
                comments: None,
                students,
                advice: "",
            })
        }))
    }

    fn gradebook_description(&self) -> Option<&'static str> {
        Some("Canvas's gradebook, which has the headings \"Student\" and \"ID\"")
    }
}

/// A course may have Canvas split each name in two.
fn name_columns(sheet: &Sheet, header: usize) -> Option<Vec<usize>> {
    if let Some(whole) = sheet.find_first(header, "Student") {
        return Some(vec![whole]);
    }
    let last = sheet.find_first(header, "LastName")?;
    Some(vec![last, sheet.find_first(header, "FirstName")?])
}

fn upload(entry: usize, file: &str) -> Option<Upload> {
    let parts: Vec<&str> = file.split('_').collect();
    // Anonymous grading gives `[LATE_]anon_ANONYMOUSID_...`, and that id has letters too.
    let id_at = match parts[..] {
        ["LATE", ANONYMOUS, _, ..] => 2,
        [ANONYMOUS, id, next, ..]
            if id != "LATE" && (is_number(next) || next.ends_with(".html")) =>
        {
            1
        }
        _ => (1..parts.len()).find(|&at| starts_with_ids(&parts[at..]))?,
    };
    let (before, id, after) = (&parts[..id_at], parts[id_at], &parts[id_at + 1..]);
    let name: Vec<&str> = before
        .iter()
        .copied()
        .filter(|&part| part != "LATE")
        .collect();
    let student = Student {
        late: name.len() < id_at,
        ..Student::with_id(&name.join("_"), id)
    };
    let (content, feedback) = match after {
        ["text.html" | "link.html"] => (Content::Text, None),
        [attachment, rest @ ..] if is_number(attachment) && !rest.is_empty() => {
            let feedback = format!("{}_feedback.txt", parts[..id_at + 2].join("_"));
            (
                Content::File(without_copy_number(&rest.join("_"))),
                Some(feedback),
            )
        }
        _ => return None,
    };
    Some(Upload {
        entry,
        owner: id.into(),
        students: vec![student],
        content,
        feedback,
    })
}

/// Whether these parts of a name start with the user's id, and not with the end of a group's name,
/// as in `team_1_123_4567_a.py`. A group's number is short, and ids grow longer.
fn starts_with_ids(parts: &[&str]) -> bool {
    match *parts {
        [number, user, attachment, _, ..]
            if number.len() < user.len().min(3)
                && user.len() <= attachment.len()
                && is_number(user)
                && is_number(attachment) =>
        {
            false
        }
        [number, user, "text.html" | "link.html"] if is_number(number) && is_number(user) => false,
        [user, next, ..] => is_number(user) && (is_number(next) || next.ends_with(".html")),
        _ => false,
    }
}

/// Canvas adds `-1`, `-2` or a UUID to a file name that the student has used before.
fn without_copy_number(file: &str) -> String {
    const UUID_PARTS: [usize; 5] = [8, 4, 4, 4, 12];
    let Some((stem, extension)) = file.rsplit_once('.') else {
        return file.into();
    };
    let parts: Vec<&str> = stem.split('-').collect();
    let is_hex = |(part, length): (&&str, &usize)| {
        part.len() == *length && part.bytes().all(|byte| byte.is_ascii_hexdigit())
    };
    let added = match parts.len() {
        6.. if parts[parts.len() - 5..].iter().zip(&UUID_PARTS).all(is_hex) => 5,
        2.. if is_number(parts[parts.len() - 1]) => 1,
        _ => 0,
    };
    format!("{}.{extension}", parts[..parts.len() - added].join("-"))
}

/// A spreadsheet or a script may have saved the id 12 as `12.0`.
fn whole_number(cell: &str) -> &str {
    let parts = cell.split_once(['.', ',']);
    parts
        .filter(|(_, decimals)| matches!(*decimals, "0" | "00"))
        .map_or(cell, |(whole, _)| whole)
}

/// An assignment's heading is its title and its id, as in `Mazes (4711)`.
fn assignment(sheet: &Sheet, header: usize, wanted: Option<&str>) -> Result<usize, String> {
    let title = |column: usize| {
        let heading = sheet.cell(header, column);
        let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
        is_number(id).then(|| title.trim().to_lowercase())
    };
    let assignments: Vec<usize> = (0..sheet.width(header))
        .filter(|&column| title(column).is_some())
        .collect();
    if assignments.is_empty() {
        return Err("it has no assignment, with a heading such as \"Mazes (4711)\"".into());
    }
    let mut matches = assignments.clone();
    if let Some(wanted) = wanted {
        let (in_full, as_title) = (
            sheet.find(header, wanted),
            composed(wanted.trim()).to_lowercase(),
        );
        matches
            .retain(|&column| in_full.contains(&column) || title(column) == Some(as_title.clone()));
    }
    sheet.only_column(header, &matches, &assignments)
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
