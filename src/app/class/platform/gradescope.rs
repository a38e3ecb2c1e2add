//! Gradescope. Its export has folders called `submission_N`, and a file that says whose they are.

use yaml_rust2::{Yaml, YamlLoader};

use super::interface::{Content, Entry, Platform, ReadEntry, Upload};
use crate::app::error::{At, Result};
use crate::app::marks::Student;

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
        let upload = |(at, entry): (usize, &Entry)| {
            let submitters = documents.first()?[entry.name.as_str()][":submitters"].as_vec()?;
            (entry.is_folder && !submitters.is_empty()).then(|| Upload {
                entry: at,
                owner: entry.name.clone(),
                students: submitters
                    .iter()
                    .map(|person| student(person, &entry.name))
                    .collect(),
                content: Content::Folder,
                feedback: None,
            })
        };
        Ok(entries.iter().enumerate().filter_map(upload).collect())
    }
}

fn student(submitter: &Yaml, folder: &str) -> Student {
    let field = |key: &str| match &submitter[key] {
        Yaml::String(text) | Yaml::Real(text) if !text.is_empty() => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    };
    // A course need not use student ids.
    let id = field(":sid")
        .or_else(|| field(":email"))
        .unwrap_or_else(|| folder.into());
    Student::with_id(&field(":name").unwrap_or_else(|| id.clone()), &id)
}
