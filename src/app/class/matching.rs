//! Which row of a gradebook takes whose mark. A mark goes to the right student, or to nobody.

use super::platform::{ANONYMOUS, GradebookRow, Platform};
use crate::app::marks::Student;
use crate::text::joined;

pub struct Matches {
    /// For each row, its student's place in the class.
    pub owners: Vec<Option<usize>>,
    /// A sentence for each piece of work whose mark cannot reach everyone who earned it.
    pub doubts: Vec<String>,
}

/// Fails if some work has no row at all, since the gradebook is then likely the wrong one.
pub fn match_rows(
    rows: &[GradebookRow],
    students: &[&Student],
    platform: &dyn Platform,
) -> Result<Matches, String> {
    let mut matches = Matches {
        owners: vec![None; rows.len()],
        doubts: Vec::new(),
    };
    let mut missing = Vec::new();
    for (place, student) in students.iter().enumerate() {
        // Work that the platform did not name, such as a stray file, belongs to no row.
        let Some(id) = &student.id else {
            matches.doubts.push(format!(
                "{} has no id, so its mark is in no row.",
                student.name
            ));
            continue;
        };
        let name = student
            .name
            .strip_suffix(&format!(" ({id})"))
            .unwrap_or(&student.name);
        // A team's number is no participant's, though it may equal one.
        let is_member = |&row: &usize| {
            rows[row]
                .group
                .as_ref()
                .is_some_and(|group| letters(group) == letters(name))
        };
        let mut own: Vec<usize> = (0..rows.len()).filter(is_member).collect();
        if own.is_empty() {
            own.extend((0..rows.len()).filter(|&row| rows[row].id == *id));
            match own.first().map(|&row| &rows[row]) {
                None => missing.push((name, id)),
                Some(row) if agree(name, &row.name) || letters(name) == letters(&row.alias).trim_end_matches(char::is_numeric) => {}
                Some(row) if platform.is_group(name) => matches.doubts.push(format!(
                    "{name} is a group, of which the export names only {}; give the other members the same mark.",
                    row.name
                )),
                Some(row) => {
                    matches.doubts.push(format!("The mark of {} is in no row, since that id is {}'s.", with_id(name, id), row.name));
                    own.clear();
                }
            }
        }
        for row in own {
            if matches.owners[row].replace(place).is_some() {
                return Err(format!(
                    "two pieces of work belong to the row of {}; keep only one",
                    rows[row].name
                ));
            }
        }
    }
    if missing.is_empty() {
        return Ok(matches);
    }
    let advice = if missing.iter().all(|&(name, _)| name == ANONYMOUS) {
        "anonymous ids are in no gradebook, so end the anonymity and download the work again, or use --csv"
    } else {
        "download it again for the whole class, or add the rows"
    };
    let names = joined(missing.iter().map(|(name, id)| with_id(name, id)), ", ");
    Err(format!("it has no row for {names}; {advice}"))
}

pub fn with_id(name: &str, id: &str) -> String {
    format!("{name} (id {id})")
}

/// Whether each word of one name is in the other. Platforms change the order and the case of the
/// words, and drop spaces and accents.
fn agree(one: &str, other: &str) -> bool {
    let is_within = |name: &str, other: &str| {
        let (name, other) = (name.to_lowercase(), letters(other));
        let has_ascii = name.contains(|c: char| c.is_ascii_alphabetic());
        let is_letter = |c: char| {
            if has_ascii {
                c.is_ascii_alphanumeric()
            } else {
                c.is_alphanumeric()
            }
        };
        name.split(|c| !is_letter(c))
            .all(|word| other.contains(word))
    };
    is_within(one, other) || is_within(other, one)
}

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
