//! What to grade, and where the results go.

use std::fs::File;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::records;
use crate::app::checking::plan::Plan;
use crate::app::error::Result;
use crate::app::marks::csv::Excel;
use crate::app::save::{check_ending, check_files, is_same_file, make_folder};
use crate::app::system::names::{is_archive, is_source_file, is_zip};
use crate::app::system::read::files_below;

pub const DEFAULT_REPORTS: &str = "powermaze-reports";

pub struct Options {
    /// A folder or a zip with the class's work.
    pub export: PathBuf,
    /// The folder for the students' reports.
    pub reports: PathBuf,
    /// Where the table goes, if not to standard output.
    pub table: Option<PathBuf>,
    /// JSON takes the table's place.
    pub json: bool,
    pub csv: Option<PathBuf>,
    /// The CSV is for this kind of Excel.
    pub excel: Option<Excel>,
    pub junit: Option<PathBuf>,
    /// The gradebook to read, where to write it, and the heading of the column to fill.
    pub gradebook: Option<PathBuf>,
    pub filled: Option<PathBuf>,
    pub column: Option<String>,
    /// The zip of reports that the platform takes back.
    pub feedback: Option<PathBuf>,
    /// The teacher's own scores.
    pub overrides: Option<PathBuf>,
    /// An unchanged submission keeps its earlier verdict.
    pub resume: bool,
    /// If there are any names or ids, all other students keep their earlier verdicts.
    pub only: Vec<String>,
    pub jobs: Option<NonZeroUsize>,
}

impl Options {
    fn outputs(&self) -> Vec<&Path> {
        let files = [
            &self.table,
            &self.csv,
            &self.junit,
            &self.feedback,
            &self.filled,
        ];
        files.into_iter().filter_map(Option::as_deref).collect()
    }

    /// Refuses a clash between any two of the run's files, and then makes the folder for the reports.
    pub(super) fn check_outputs(
        &self,
        plan: &Plan,
        work: Vec<&Path>,
        reports: Vec<&Path>,
    ) -> Result<()> {
        let outputs = [self.outputs(), reports].concat();
        let mut inputs = [plan.inputs(), work].concat();
        inputs.extend(self.gradebook.as_deref());
        inputs.extend(self.overrides.as_deref());
        // The top of a class's folder may take outputs, but not the reports, which would look like work.
        if self.export.is_file() || is_same_file(&self.export, &self.reports) {
            inputs.push(&self.export);
        }
        check_files(&outputs, &inputs, &[&self.reports])?;

        for (file, flag, kinds) in [
            (&self.table, "this command", &["json"][..]),
            (&self.csv, "--csv", &["csv"]),
            (&self.junit, "--junit", &["xml"]),
            (&self.filled, "--filled", &["csv", "tsv"]),
            (&self.feedback, "--feedback", &["zip"]),
        ] {
            if let Some(file) = file {
                check_ending(file, flag, kinds)?;
            }
        }
        make_folder(&self.reports)
    }

    /// Whether an earlier run may have written this file or folder. A student's may have the name that
    /// was chosen for an output, and must not be passed over.
    pub(super) fn is_output(&self, path: &Path) -> bool {
        let mut outputs = self.outputs().into_iter().chain([&*self.reports]);
        let is_named = outputs.any(|own| is_same_file(own, path));
        path.ends_with(DEFAULT_REPORTS) || (is_named && looks_like_ours(path))
    }
}

fn looks_like_ours(path: &Path) -> bool {
    if path.is_dir() {
        path.join(records::FOLDER).exists() || files_below(path).next().is_none()
    } else if is_zip(path) {
        let zip = File::open(path).and_then(|file| Ok(ZipArchive::new(file)?));
        zip.is_ok_and(|zip| zip.file_names().all(|name| name.ends_with("feedback.txt")))
    } else {
        !is_source_file(path) && !is_archive(path)
    }
}
