//! Writing out the marks of a class.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};
use std::time::Duration;

use serde_json::json;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::options::Options;
use crate::app::class::gradebook::Gradebook;
use crate::app::error::{CommandError, Result};
use crate::app::marks::{Marked, Scheme, csv, json, junit, summary, table};
use crate::app::save::Batch;
use crate::text::{counted, shown};

/// A class that has been graded.
pub struct Graded<'a> {
    pub scheme: &'a Scheme,
    pub options: &'a Options,
    pub platform: Option<&'static str>,
    pub gradebook: Option<Gradebook>,
    pub rows: Vec<Marked<'a>>,
    /// For each row, its report's name in the zip of feedback.
    pub feedback_names: Vec<Option<String>>,
}

impl Graded<'_> {
    /// Writes all of the files or none. `print` shows the table or the JSON, or adds it to them. Says
    /// whether everyone passed, and fails if someone has no score, or a mark reached no row.
    pub fn publish(
        mut self,
        note: &dyn Fn(&str),
        print: impl FnOnce(&mut Batch, String) -> Result<()>,
    ) -> Result<bool> {
        self.rows
            .iter()
            .flat_map(Marked::named_notes)
            .for_each(|text| note(&text));
        let mut batch = Batch::default();
        let written = self.add_files(&mut batch)?;
        let text = if self.options.json {
            written.iter().for_each(|text| note(text));
            let submissions: Vec<_> = self.rows.iter().map(json::report).collect();
            let platform = self.platform.map(str::to_lowercase);
            json!({ "submissions": submissions, "platform": platform }).to_string()
        } else {
            let shape = match self.platform {
                Some(platform) => format!("an export from {platform}"),
                None => "one folder or file for each student".into(),
            };
            let (export, reports) = (shown(&self.options.export), shown(&self.options.reports));
            let mut lines = vec![
                format!("Read {export} as {shape}."),
                format!("Each student's report is in {reports}."),
            ];
            lines.extend(written);
            let table = table::table(&self.rows, self.scheme);
            let summary = summary::summary(&self.rows, self.scheme);
            [table, summary, lines.join("\n")].join("\n\n")
        };
        print(&mut batch, text + "\n")?;
        batch.publish()?;

        let mut problems = missing_scores(&self.rows);
        problems.extend(
            self.gradebook
                .into_iter()
                .flat_map(|book| book.matches.lost),
        );
        if !problems.is_empty() {
            return Err(CommandError(problems.join("\n       ")));
        }
        Ok(self.rows.iter().all(Marked::passed))
    }

    /// Gives what there is to say about the files.
    fn add_files(&mut self, batch: &mut Batch) -> Result<Vec<String>> {
        let (options, rows) = (self.options, &self.rows);
        let mut messages = Vec::new();
        if let Some(file) = &options.csv {
            batch.add(file, |out| {
                csv::write(rows, self.scheme, options.excel, out)
            })?;
        }
        if let Some(file) = &options.junit {
            batch.add(file, |out| junit::write(rows, Duration::ZERO, out))?;
        }
        if let Some((gradebook, file)) = self.gradebook.as_mut().zip(options.filled.as_ref()) {
            messages.push(gradebook.fill(rows, file, batch)?);
        }
        if let Some(file) = &options.feedback {
            let (mut reports, mut unnamed) = (Vec::new(), Vec::new());
            for (name, row) in self.feedback_names.iter().zip(rows) {
                match name {
                    Some(name) => reports.push((name.as_str(), row.text())),
                    None => unnamed.push(row.student.name.as_str()),
                }
            }
            let mut text = format!("{} has {}.", shown(file), counted(reports.len(), "report"));
            if !unnamed.is_empty() {
                text += &format!(
                    "\n  Left out, with no upload to attach it to: {}",
                    unnamed.join("; ")
                );
            }
            batch.add(file, |out| write_zip(&reports, out))?;
            messages.push(text);
        }
        Ok(messages)
    }
}

fn write_zip(files: &[(&str, String)], out: &mut dyn Write) -> io::Result<()> {
    // A fixed date keeps the zip the same from run to run.
    let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, options)?;
        zip.write_all(text.as_bytes())?;
    }
    out.write_all(zip.finish()?.get_ref())
}

/// Gives each reason for a missing score once, with the first student that it holds for.
fn missing_scores(class: &[Marked]) -> Vec<String> {
    let mut reasons: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for marked in class {
        if let Some(why) = marked.why_ungraded() {
            reasons.entry(why).or_default().push(&marked.student.name);
        }
    }
    let line = |(why, names): (&&str, &Vec<&str>)| match names.len() - 1 {
        0 => format!("{} was not graded: {why}", names[0]),
        more => format!("{} and {more} more were not graded: {why}", names[0]),
    };
    reasons.iter().map(line).collect()
}
