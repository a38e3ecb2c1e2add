use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::outcome::Outcome;
use crate::app::class::{Class, DEFAULT_REPORTS, GradebookFiles, Options};
use crate::app::cli::building::BuildFlags;
use crate::app::cli::checking::{CheckFlags, note};
use crate::app::cli::output::Output;
use crate::app::cli::progress;
use crate::app::error::Result;

/// Check a whole class, and write a report for each student
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  powermaze grade class/ --with framework/ --weight power=3 --csv marks.csv\n  \
                  powermaze grade submissions.zip --partial --gradebook grades.csv --filled marked.csv \
                  --feedback feedback.zip\n\n\
                  This runs students' code, which is confined where the system allows."
)]
pub struct Grade {
    /// A folder or a zip: from Canvas, Moodle or Gradescope, or with a folder or file for each student
    export: PathBuf,

    /// The folder for the students' reports. Each is written as soon as it is ready
    #[arg(long, value_name = "DIR", default_value = DEFAULT_REPORTS)]
    reports: PathBuf,

    /// Print the results as JSON
    #[arg(long)]
    json: bool,

    /// Also write the table as CSV here
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,

    /// Start the CSV with a byte-order mark, without which Excel misreads accents
    #[arg(long, requires = "csv")]
    excel: bool,

    /// Also write JUnit XML here
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    /// Your gradebook from Canvas, or your offline grading worksheet from Moodle
    #[arg(long, value_name = "IN.csv", requires = "filled")]
    gradebook: Option<PathBuf>,

    /// Write the gradebook here, with the marks filled in
    #[arg(long, value_name = "OUT.csv", requires = "gradebook")]
    filled: Option<PathBuf>,

    /// The heading of the gradebook's column to fill [default: Canvas's only assignment, or Grade]
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,

    /// Also write the reports here, as the zip that Canvas or Moodle takes back
    #[arg(long, value_name = "FILE.zip")]
    feedback: Option<PathBuf>,

    /// Skip each submission that is unchanged since it was graded with these settings
    #[arg(long)]
    resume: bool,

    /// Grade only the student with this name or id, and keep the others' results; may be repeated
    #[arg(long, value_name = "NAME")]
    only: Vec<String>,

    /// How many submissions to check at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    checking: CheckFlags,
    #[command(flatten)]
    building: BuildFlags,
}

impl Grade {
    pub fn run(self) -> Result<Outcome> {
        let plan = self.checking.plan(&self.building)?;
        let gradebook = |(original, filled)| GradebookFiles {
            original,
            filled,
            column: self.column,
        };
        let options = Options {
            export: self.export,
            reports: self.reports,
            jobs: self.jobs,
            resume: self.resume,
            only: self.only,
            table: self.output.file().map(PathBuf::from),
            csv: self.csv,
            excel: self.excel,
            junit: self.junit,
            gradebook: self.gradebook.zip(self.filled).map(gradebook),
            feedback: self.feedback,
        };
        let class = Class::prepare(&plan, &options, &note)?;
        self.output.check_takes_text()?;

        let bar = progress::bar("Grading", class.submission_count() as u64);
        let graded = class.grade(&|| bar.inc(1));
        drop(bar);
        graded
            .publish(self.json, &note, |text| self.output.write_line(text))
            .map(Outcome::success_if)
    }
}
