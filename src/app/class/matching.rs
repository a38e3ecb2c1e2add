//! Which row of a gradebook takes whose mark. A mark goes to the right student, or to nobody.
//!
//! Work is matched to a row by its id, and then the two names must agree. That second test catches
//! an id that only happens to be equal, such as a team's number. A Moodle team is matched by its
//! name instead, and its mark goes to the row of every member.
//!
//! In this file a row is an index into the gradebook's students, and an owner is an index into the
//! class.

use std::collections::HashMap;

use super::platform::{ANONYMOUS, GradebookRow, Platform};
use crate::app::marks::Student;
use crate::text::joined;

/// Whose mark goes into each row, and what the teacher must be told.
#[derive(Default)]
pub struct Matches {
    /// For each row, the owner of the work whose mark it gets.
    pub owners: Vec<Option<usize>>,
    /// A sentence for each group whose mark reaches only one of its members.
    pub groups: Vec<String>,
    /// A sentence for each mark that reaches no row.
    pub lost: Vec<String>,
}

/// Finds the rows for each student's mark.
///
/// # Errors
///
/// If an id has no row at all, since the gradebook is then likely the wrong one. Also if two pieces
/// of work belong to one row.
pub fn match_rows(
    rows: &[GradebookRow],
    students: &[&Student],
    platform: &dyn Platform,
) -> Result<Matches, String> {
    let index = RowIndex::new(rows);
    let mut matches = Matches {
        owners: vec![None; rows.len()],
        ..Matches::default()
    };
    let mut missing = Vec::new();

    for (owner, student) in students.iter().enumerate() {
        // Work that the platform did not name, such as a stray file, belongs to no row.
        let Some(work) = Label::of(student) else {
            let why = format!("{} has no id, so its mark is in no row", student.name);
            matches.lost.push(why);
            continue;
        };

        // Teams come first, since a team's number may equal the id of some other student.
        if let Some(members) = index.by_team.get(&letters(work.name)) {
            matches.give(members, owner, rows)?;
            continue;
        }
        let Some(own_rows) = index.by_id.get(work.id) else {
            missing.push(work);
            continue;
        };

        let row = &rows[own_rows[0]];
        if is_called(row, work.name) {
            matches.give(own_rows, owner, rows)?;
        } else if platform.is_group(work.name) {
            matches.give(own_rows, owner, rows)?;
            matches.groups.push(format!(
                "{} is a group, of which the export names only {}; give the other members the same mark.",
                work.name, row.name
            ));
        } else {
            matches.lost.push(format!(
                "the mark of {} is in no row, since that id is {}'s",
                with_id(work.name, work.id),
                row.name
            ));
        }
    }

    if !missing.is_empty() {
        return Err(describe_missing(&missing));
    }
    Ok(matches)
}

impl Matches {
    /// Gives some rows to one owner. It fails if one of them already has an owner.
    fn give(&mut self, own: &[usize], owner: usize, rows: &[GradebookRow]) -> Result<(), String> {
        for &row in own {
            if self.owners[row].is_some() {
                return Err(format!(
                    "two pieces of work belong to the row of {}; keep only one",
                    rows[row].name
                ));
            }
            self.owners[row] = Some(owner);
        }
        Ok(())
    }
}

/// The name and the id that an export gives to a piece of work.
struct Label<'a> {
    name: &'a str,
    id: &'a str,
}

impl Label<'_> {
    /// `None` if the student has no id.
    fn of(student: &Student) -> Option<Label<'_>> {
        let id = student.id.as_deref()?;
        // We put the id after a name that several students have. The gradebook does not.
        let without_id = student.name.strip_suffix(&format!(" ({id})"));
        Some(Label {
            name: without_id.unwrap_or(&student.name),
            id,
        })
    }
}

/// The rows of a gradebook, by each thing that an export may know them by.
#[derive(Default)]
struct RowIndex<'a> {
    /// A student who is listed twice has two rows, and both get the mark.
    by_id: HashMap<&'a str, Vec<usize>>,
    /// By the [`letters`] of the team's name.
    by_team: HashMap<String, Vec<usize>>,
}

impl RowIndex<'_> {
    fn new(rows: &[GradebookRow]) -> RowIndex<'_> {
        let mut index = RowIndex::default();
        for (row, student) in rows.iter().enumerate() {
            index.by_id.entry(&student.id).or_default().push(row);

            let team = student.group.as_deref().map(letters).unwrap_or_default();
            if !team.is_empty() {
                index.by_team.entry(team).or_default().push(row);
            }
        }
        index
    }
}

/// The error for work whose id is in no row.
fn describe_missing(missing: &[Label]) -> String {
    let advice = if missing.iter().all(|work| work.name == ANONYMOUS) {
        "anonymous ids are in no gradebook, so end the anonymity and download the work again, or use --csv"
    } else {
        "download it again for the whole class, or add the rows"
    };
    let names = missing.iter().map(|work| with_id(work.name, work.id));
    format!("it has no row for {}; {advice}", joined(names, ", "))
}

/// A student as messages about the gradebook name them.
pub fn with_id(name: &str, id: &str) -> String {
    format!("{name} (id {id})")
}

/// Whether an export's name may be this row's: the real one, or the one that hides it.
fn is_called(row: &GradebookRow, name: &str) -> bool {
    // Where names are hidden, Moodle's export says `Participant` for the row `Participant 123`.
    let alias = letters(&row.alias);
    agree(name, &row.name) || letters(name) == alias.trim_end_matches(char::is_numeric)
}

/// Whether two names may be one person's. Platforms change the order and the case of the words, and
/// drop spaces and accents: Canvas's export has `mullerjorg` for `Müller, Jörg`.
fn agree(one: &str, other: &str) -> bool {
    has_words_of(one, other) || has_words_of(other, one)
}

/// Whether each word of `name` is somewhere in `text`.
fn has_words_of(text: &str, name: &str) -> bool {
    let text = letters(text);
    let name = name.to_lowercase();

    // In a Latin name, a letter with an accent may have been changed or dropped. So it ends a word,
    // and `jörg` is looked for as `j` and `rg`. A name in another script keeps all of its letters.
    let is_latin = name.contains(|c: char| c.is_ascii_alphabetic());
    let words: Vec<&str> = if is_latin {
        name.split(|c: char| !c.is_ascii_alphanumeric()).collect()
    } else {
        name.split(|c: char| !c.is_alphanumeric()).collect()
    };
    words.iter().all(|word| text.contains(word))
}

/// A name in lower case, with only its letters and digits.
fn letters(name: &str) -> String {
    name.to_lowercase()
        .replace(|c: char| !c.is_alphanumeric(), "")
}

#[cfg(test)]
mod tests {
    use super::agree;

    #[test]
    fn names_agree_however_the_platform_spells_them() {
        for (export, gradebook) in [
            ("doejane", "Doe, Jane"),
            ("mullerjorg", "Müller, Jörg"),
            ("王芳", "王, 芳"),
            ("Ann Lee", "Lee Ann Mary"),
        ] {
            assert!(agree(export, gradebook), "{export}");
        }
        for (export, gradebook) in [
            ("doejane", "Doe, John"),
            ("王芳", "李, 芳"),
            ("Team 1", "Ann Lee"),
        ] {
            assert!(!agree(export, gradebook), "{export}");
        }
    }
}
