//! Writing out the marks of a class.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};
use std::path::Path;
use std::time::Duration;

use serde_json::json;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::gradebook::Gradebook;
use super::options::Options;
use crate::app::error::{CommandError, Result};
use crate::app::marks::{Marked, Scheme, csv, json, junit, summary, table};
use crate::app::save::Batch;
use crate::text::{counted, shown};

/// A class that has been graded.
pub struct Graded<'a> {
    pub scheme: &'a Scheme,
    pub options: &'a Options,
    /// The name of the platform that the export is from.
    pub platform: Option<&'static str>,
    pub gradebook: Option<Gradebook>,
    /// One for each student.
    pub rows: Vec<Marked<'a>>,
    /// For each row, its report's name in the zip of feedback.
    pub feedback_names: Vec<Option<String>>,
}

/// A student's report, in the zip of feedback.
struct FeedbackFile<'a> {
    name: &'a str,
    text: String,
}

impl Graded<'_> {
    /// Writes all of the files or none, and says whether everyone passed. `print` shows the table or
    /// the JSON, or adds it to the files.
    ///
    /// # Errors
    ///
    /// If a file cannot be written. Also, after everything has been written, if someone has no score
    /// or a mark reached no row of the gradebook. The teacher must not overlook those.
    pub fn publish(
        mut self,
        note: &dyn Fn(&str),
        print: impl FnOnce(&mut Batch, String) -> Result<()>,
    ) -> Result<bool> {
        for text in self.rows.iter().flat_map(Marked::named_notes) {
            note(&text);
        }

        let mut batch = Batch::default();
        let messages = self.add_files(&mut batch)?;
        let text = if self.options.json {
            // The output must be JSON alone, so the messages go with the notes.
            messages.iter().for_each(|text| note(text));
            self.json()
        } else {
            self.text(messages)
        };
        print(&mut batch, text + "\n")?;
        batch.publish()?;

        let mut problems = missing_scores(&self.rows);
        if let Some(gradebook) = self.gradebook {
            problems.extend(gradebook.matches.lost);
        }
        if !problems.is_empty() {
            // The indent lines each one up with the first, which follows "error: ".
            return Err(CommandError(problems.join("\n       ")));
        }
        Ok(self.rows.iter().all(Marked::passed))
    }

    fn json(&self) -> String {
        let submissions: Vec<_> = self.rows.iter().map(json::report).collect();
        let platform = self.platform.map(str::to_lowercase);
        json!({ "submissions": submissions, "platform": platform }).to_string()
    }

    /// The table and the summary, and then what was read and written.
    fn text(&self, messages: Vec<String>) -> String {
        let shape = match self.platform {
            Some(platform) => format!("an export from {platform}"),
            None => "one folder or file for each student".into(),
        };
        let export = shown(&self.options.export);
        let reports = shown(&self.options.reports);
        let mut lines = vec![
            format!("Read {export} as {shape}."),
            format!("Each student's report is in {reports}."),
        ];
        lines.extend(messages);

        let table = table::table(&self.rows, self.scheme);
        let summary = summary::summary(&self.rows, self.scheme);
        [table, summary, lines.join("\n")].join("\n\n")
    }

    /// Adds each file that the user asked for, and gives the messages about them.
    fn add_files(&mut self, batch: &mut Batch) -> Result<Vec<String>> {
        let options = self.options;
        if let Some(file) = &options.csv {
            batch.add(file, |out| {
                csv::write(&self.rows, self.scheme, options.excel, out)
            })?;
        }
        if let Some(file) = &options.junit {
            // A time of 0 keeps the file the same from run to run.
            batch.add(file, |out| junit::write(&self.rows, Duration::ZERO, out))?;
        }

        let mut messages = Vec::new();
        if let (Some(gradebook), Some(file)) = (&mut self.gradebook, &options.filled) {
            messages.push(gradebook.fill(&self.rows, file, batch)?);
        }
        if let Some(file) = &options.feedback {
            messages.push(self.add_feedback(file, batch)?);
        }
        Ok(messages)
    }

    /// Adds the zip of reports that the platform takes back, and says who is not in it.
    fn add_feedback(&self, file: &Path, batch: &mut Batch) -> Result<String> {
        let mut reports = Vec::new();
        let mut left_out = Vec::new();
        for (name, row) in self.feedback_names.iter().zip(&self.rows) {
            match name {
                Some(name) => reports.push(FeedbackFile {
                    name,
                    text: row.text(),
                }),
                None => left_out.push(row.student.name.as_str()),
            }
        }
        batch.add(file, |out| write_zip(&reports, out))?;

        let mut message = format!("{} has {}.", shown(file), counted(reports.len(), "report"));
        if !left_out.is_empty() {
            message += "\n  Left out, with no upload to attach it to: ";
            message += &left_out.join("; ");
        }
        Ok(message)
    }
}

fn write_zip(files: &[FeedbackFile], out: &mut dyn Write) -> io::Result<()> {
    // A fixed date keeps the zip the same from run to run.
    let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());

    // Writing a zip means going back in it, which `out` cannot do. So it is made in memory.
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for FeedbackFile { name, text } in files {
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

    let mut lines = Vec::new();
    for (why, names) in reasons {
        lines.push(match names.len() - 1 {
            0 => format!("{} was not graded: {why}", names[0]),
            more => format!("{} and {more} more were not graded: {why}", names[0]),
        });
    }
    lines
}
