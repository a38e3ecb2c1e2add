//! Which row of a gradebook takes whose mark. A mark goes to the right student, or to nobody.

use std::collections::HashMap;

use super::platform::{ANONYMOUS, GradebookRow, Platform};
use crate::app::marks::Student;
use crate::text::joined;

#[derive(Default)]
pub struct Matches {
    /// For each row, its student's place in the class.
    pub owners: Vec<Option<usize>>,
    /// A sentence for each group whose mark reaches only one of its members.
    pub groups: Vec<String>,
    /// A sentence for each mark that reaches no row.
    pub lost: Vec<String>,
}

/// The places of a gradebook's rows, by each thing that an export may know them by.
#[derive(Default)]
struct Index<'a> {
    by_id: HashMap<&'a str, Vec<usize>>,
    /// By the [`letters`] of the team's name.
    by_team: HashMap<String, Vec<usize>>,
}

impl Index<'_> {
    fn of(rows: &[GradebookRow]) -> Index<'_> {
        let mut index = Index::default();
        for (place, row) in rows.iter().enumerate() {
            index.by_id.entry(&row.id).or_default().push(place);
            let team = row.group.as_deref().map(letters).unwrap_or_default();
            if !team.is_empty() {
                index.by_team.entry(team).or_default().push(place);
            }
        }
        index
    }
}

/// Fails if some work has no row at all, since the gradebook is then likely the wrong one.
pub fn match_rows(
    rows: &[GradebookRow],
    students: &[&Student],
    platform: &dyn Platform,
) -> Result<Matches, String> {
    let index = Index::of(rows);
    let mut matches = Matches {
        owners: vec![None; rows.len()],
        ..Matches::default()
    };
    let mut missing = Vec::new();
    for (place, student) in students.iter().enumerate() {
        let name = &student.name;
        // Work that the platform did not name, such as a stray file, belongs to no row.
        let Some(id) = &student.id else {
            let why = format!("{name} has no id, so its mark is in no row");
            matches.lost.push(why);
            continue;
        };
        let name = name.strip_suffix(&format!(" ({id})")).unwrap_or(name);

        // A team's number is no participant's, though it may equal one.
        if let Some(members) = index.by_team.get(&letters(name)) {
            matches.give(members, place, rows)?;
            continue;
        }
        let Some(own) = index.by_id.get(id.as_str()) else {
            missing.push((name, id));
            continue;
        };
        let row = &rows[own[0]];
        if is_called(row, name) {
            matches.give(own, place, rows)?;
        } else if platform.is_group(name) {
            matches.give(own, place, rows)?;
            matches.groups.push(format!(
                "{name} is a group, of which the export names only {}; give the other members the same mark.",
                row.name
            ));
        } else {
            matches.lost.push(format!(
                "the mark of {} is in no row, since that id is {}'s",
                with_id(name, id),
                row.name
            ));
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

impl Matches {
    fn give(&mut self, own: &[usize], owner: usize, rows: &[GradebookRow]) -> Result<(), String> {
        for &row in own {
            if self.owners[row].replace(owner).is_some() {
                return Err(format!(
                    "two pieces of work belong to the row of {}; keep only one",
                    rows[row].name
                ));
            }
        }
        Ok(())
    }
}

/// Whether an export's name may be this row's: the real one, or the one that hides it.
fn is_called(row: &GradebookRow, name: &str) -> bool {
    agree(name, &row.name)
        || letters(name) == letters(&row.alias).trim_end_matches(char::is_numeric)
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
