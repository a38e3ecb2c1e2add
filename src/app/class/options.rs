//! What to grade, and where the results go.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::records;
use crate::app::error::{At, Result};
use crate::app::files::{files_below, is_archive, is_zip};
use crate::app::plan::Plan;
use crate::app::save::check_files;
use crate::app::save::is_same_file;
use crate::app::submission::is_source_file;
use std::fs::{self, File};
use zip::ZipArchive;

const DEFAULT_REPORTS: &str = "powermaze-reports";

#[derive(clap::Args)]
pub struct Options {
    /// A folder or a zip: from Canvas, Moodle or Gradescope, or with a folder or file for each student
    pub export: PathBuf,

    /// The folder for the students' reports. Each is written as soon as it is ready
    #[arg(long, value_name = "DIR", default_value = DEFAULT_REPORTS)]
    pub reports: PathBuf,

    /// Print the results as JSON
    #[arg(long)]
    pub json: bool,

    /// Also write the table as CSV here
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,

    /// Start the CSV with a byte-order mark, without which Excel misreads accents
    #[arg(long, requires = "csv")]
    pub excel: bool,

    /// Also write JUnit XML here
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,

    /// Your gradebook from Canvas, or your offline grading worksheet from Moodle
    #[arg(long, value_name = "IN.csv", requires = "filled")]
    pub gradebook: Option<PathBuf>,

    /// Write the gradebook here, with the marks filled in
    #[arg(long, value_name = "OUT.csv", requires = "gradebook")]
    pub filled: Option<PathBuf>,

    /// The heading of the gradebook's column to fill [default: Canvas's only assignment, or Grade]
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    pub column: Option<String>,

    /// Also write the reports here, as the zip that Canvas or Moodle takes back
    #[arg(long, value_name = "FILE.zip")]
    pub feedback: Option<PathBuf>,

    /// Skip each submission that is unchanged since it was graded with these settings
    #[arg(long)]
    pub resume: bool,

    /// Give 0, and not a blank, to work that never gave an answer
    #[arg(long)]
    pub zero_unrun: bool,

    /// Grade only the student with this name or id, and keep the others' results; may be repeated
    #[arg(long, value_name = "NAME")]
    pub only: Vec<String>,

    /// How many submissions to check at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,

    /// Where the table goes, if not to standard output.
    #[arg(skip)]
    pub table: Option<PathBuf>,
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
        let (outputs, mut inputs) = (
            [self.outputs(), reports].concat(),
            [plan.inputs(), work].concat(),
        );
        inputs.extend(self.gradebook.as_deref());
        // The top of a class's folder may take outputs, but not the reports, which would look like work.
        if self.export.is_file() || is_same_file(&self.export, &self.reports) {
            inputs.push(&self.export);
        }
        check_files(&outputs, &inputs, &[&self.reports])?;
        fs::create_dir_all(&self.reports).at(&self.reports)
    }

    /// Whether an earlier run may have written this file or folder. A student's may have the name that
    /// was chosen for an output, and must not be passed over.
    pub(super) fn is_output(&self, path: &Path) -> bool {
        let is_named = |own: &Path| is_same_file(own, path);
        let is_ours = || {
            if path.is_dir() {
                path.join(records::FOLDER).exists() || files_below(path).next().is_none()
            } else if is_zip(path) {
                let zip = File::open(path)
                    .ok()
                    .and_then(|file| ZipArchive::new(file).ok());
                zip.is_some_and(|zip| zip.file_names().all(|name| name.ends_with("feedback.txt")))
            } else {
                !is_source_file(path) && !is_archive(path)
            }
        };
        let is_output = self
            .outputs()
            .into_iter()
            .chain([&*self.reports])
            .any(is_named);
        path.ends_with(DEFAULT_REPORTS) || (is_output && is_ours())
    }
}
