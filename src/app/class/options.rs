//! What to grade, and where the results go.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use crate::app::error::Result;
use crate::app::plan::Plan;
use crate::app::save::destinations;
use crate::app::save::is_same_file;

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

    pub(super) fn check_outputs(&self, plan: &Plan) -> Result<()> {
        let inputs = self
            .gradebook
            .iter()
            .chain([&self.export])
            .chain(&plan.maze_files);
        destinations::check(
            &self.outputs(),
            &inputs.map(PathBuf::as_path).collect::<Vec<_>>(),
        )
    }

    /// Whether this run, or an earlier one, wrote a file or folder.
    pub(super) fn is_output(&self, path: &Path) -> bool {
        path.ends_with(DEFAULT_REPORTS)
            || self
                .outputs()
                .into_iter()
                .chain([&*self.reports])
                .any(|own| is_same_file(own, path))
    }
}
