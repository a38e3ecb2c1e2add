//! What to grade, and where the results go.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use crate::app::error::Result;
use crate::app::plan::Plan;
use crate::app::save::destinations;
use crate::app::save::is_same_file;

pub const DEFAULT_REPORTS: &str = "powermaze-reports";

pub struct Options {
    /// A folder or a zip.
    pub export: PathBuf,
    pub reports: PathBuf,
    /// How many submissions to check at once, if not one for each core.
    pub jobs: Option<NonZeroUsize>,
    /// Skips work that an earlier run graded in the same way.
    pub resume: bool,
    /// The names or ids of the students to grade. Empty for all.
    pub only: Vec<String>,

    /// Where the table goes, if not to standard output.
    pub table: Option<PathBuf>,
    pub csv: Option<PathBuf>,
    /// The CSV file starts with a byte-order mark.
    pub excel: bool,
    pub junit: Option<PathBuf>,
    pub gradebook: Option<GradebookFiles>,
    pub feedback: Option<PathBuf>,
}

pub struct GradebookFiles {
    pub original: PathBuf,
    pub filled: PathBuf,
    /// The heading of the column to fill, if there is a choice.
    pub column: Option<String>,
}

impl Options {
    fn outputs(&self) -> Vec<&Path> {
        let files = [&self.table, &self.csv, &self.junit, &self.feedback]
            .into_iter()
            .flatten();
        let filled = self.gradebook.iter().map(|files| &files.filled);
        files.chain(filled).map(PathBuf::as_path).collect()
    }

    pub(super) fn check_outputs(&self, plan: &Plan) -> Result<()> {
        let gradebook = self.gradebook.iter().map(|files| &files.original);
        let inputs = gradebook.chain([&self.export]).chain(&plan.maze_files);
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
