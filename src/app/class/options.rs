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

/// The folder for the reports, unless `--reports` names another.
pub const DEFAULT_REPORTS: &str = "powermaze-reports";

/// The flags of `grade` that `check` does not have.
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
    /// The platform's gradebook, which is only read.
    pub gradebook: Option<PathBuf>,
    /// Where the gradebook goes once its marks are filled in.
    pub filled: Option<PathBuf>,
    /// The heading of the gradebook's column to fill.
    pub column: Option<String>,
    /// The zip of reports that the platform takes back.
    pub feedback: Option<PathBuf>,
    /// The teacher's own scores.
    pub overrides: Option<PathBuf>,
    /// An unchanged submission keeps its earlier verdict.
    pub resume: bool,
    /// If there are any names or ids, all other students keep their earlier verdicts.
    pub only: Vec<String>,
    /// How many submissions to check at once. The default is one for each core.
    pub jobs: Option<NonZeroUsize>,
}

impl Options {
    /// The files for the whole class that this run writes.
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

    /// Refuses an output that is also an input or another output, or that lies in a folder that is
    /// read. Then it makes the folder for the reports.
    ///
    /// `work` has the students' own files and folders, and `reports` the file of each report.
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
        // Files such as marks.csv may go into the top of a class's folder. The reports may not,
        // since the next run would take each of them for a submission.
        if self.export.is_file() || is_same_file(&self.export, &self.reports) {
            inputs.push(&self.export);
        }
        check_files(&outputs, &inputs, &[&self.reports])?;

        for (file, flag, endings) in [
            (&self.table, "this command", &["json"][..]),
            (&self.csv, "--csv", &["csv"]),
            (&self.junit, "--junit", &["xml"]),
            (&self.filled, "--filled", &["csv", "tsv"]),
            (&self.feedback, "--feedback", &["zip"]),
        ] {
            if let Some(file) = file {
                check_ending(file, flag, endings)?;
            }
        }

        make_folder(&self.reports)
    }

    /// Whether an earlier run may have written this file or folder.
    ///
    /// The name is not enough. A student's work may happen to have the name that was chosen for an
    /// output, and must not be skipped.
    pub(super) fn is_output(&self, path: &Path) -> bool {
        let mut outputs = self.outputs().into_iter().chain([&*self.reports]);
        let is_named = outputs.any(|own| is_same_file(own, path));
        path.ends_with(DEFAULT_REPORTS) || (is_named && looks_like_ours(path))
    }
}

/// Whether the content is what `grade` writes, and not what a student hands in.
fn looks_like_ours(path: &Path) -> bool {
    if path.is_dir() {
        let is_empty = files_below(path).next().is_none();
        is_empty || path.join(records::FOLDER).exists()
    } else if is_zip(path) {
        let zip = File::open(path).and_then(|file| Ok(ZipArchive::new(file)?));
        zip.is_ok_and(|zip| zip.file_names().all(|name| name.ends_with("feedback.txt")))
    } else {
        !is_source_file(path) && !is_archive(path)
    }
}
