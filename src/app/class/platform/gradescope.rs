//! Gradescope. Its export has folders called `submission_N`, and a file that says whose they are.

use yaml_rust2::{Yaml, YamlLoader};

use super::interface::{Content, Entry, Platform, ReadEntry, Upload};
use crate::app::error::{At, Result};
use crate::app::marks::Student;

/// It has a key for each folder. The keys below that start with a colon, as Ruby writes them.
const METADATA: &str = "submission_metadata.yml";

pub struct Gradescope;

impl Platform for Gradescope {
    fn name(&self) -> &'static str {
        "Gradescope"
    }

    fn uploads(&self, entries: &[Entry], read: ReadEntry) -> Result<Vec<Upload>> {
        let Some(metadata) = entries.iter().find(|entry| entry.name == METADATA) else {
            return Ok(Vec::new());
        };
        let documents = YamlLoader::load_from_str(&read(metadata)?).at(METADATA.as_ref())?;
        // A file that a failed download left empty must not turn the students into nameless folders.
        let Some(folders @ Yaml::Hash(_)) = documents.first() else {
            let problem = "it does not say whose each folder is; download the export again";
            return Err(problem).at(METADATA.as_ref());
        };

        let entries = entries.iter().enumerate();
        Ok(entries
            .filter_map(|(index, entry)| upload(index, entry, folders))
            .collect())
    }
}

/// `None` unless the entry is a folder, and the metadata says who handed it in.
fn upload(index: usize, entry: &Entry, folders: &Yaml) -> Option<Upload> {
    let submitters = folders[entry.name.as_str()][":submitters"].as_vec()?;
    if !entry.is_folder || submitters.is_empty() {
        return None;
    }

    // Each member of a group gets a row.
    let students = submitters.iter().map(|person| student(person, &entry.name));
    Some(Upload {
        entry: index,
        owner: entry.name.clone(),
        students: students.collect(),
        content: Content::Folder,
        feedback: None,
    })
}

fn student(submitter: &Yaml, folder: &str) -> Student {
    // A course need not use student ids.
    let id = text_of(&submitter[":sid"])
        .or_else(|| text_of(&submitter[":email"]))
        .unwrap_or_else(|| folder.into());
    let name = text_of(&submitter[":name"]);
    Student::with_id(name.as_ref().unwrap_or(&id), &id)
}

/// A value as text, even if YAML took it for a number. `None` if it is missing or empty.
fn text_of(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) if !text.is_empty() => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}
