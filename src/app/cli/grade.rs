//! `powermaze grade`: checks a whole class. The work itself is done in [`crate::app::class`].

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::flags::checking::CheckFlags;
use super::flags::output::Output;
use super::flags::solver::BuildFlags;
use super::outcome::Outcome;
use super::progress;
use super::terminal::note;
use crate::app::class::{Class, DEFAULT_REPORTS, Options};
use crate::app::error::Result;
use crate::app::marks::csv::Excel;

/// Check a whole class, and write a report for each student
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  powermaze grade class/ --with framework/ --weight part2=6 --csv marks.csv\n  \
                  powermaze grade submissions.zip --gradebook grades.csv --filled marked.csv \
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

    /// Write the CSV as Excel needs it; with =semicolons, for an Excel that has decimal commas
    #[arg(long, value_name = "SEPARATOR", requires = "csv", num_args = 0..=1, require_equals = true, default_missing_value = "commas")]
    excel: Option<Excel>,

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

    /// Your own scores for some students: a CSV with the columns name or id, score and reason
    #[arg(long, value_name = "FILE.csv")]
    overrides: Option<PathBuf>,

    /// Skip each submission that is unchanged since it was graded with these settings
    #[arg(long)]
    resume: bool,

    /// Give 0, and not a blank, to work that by its own fault never gave an answer
    #[arg(long)]
    zero_unrun: bool,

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
    pub fn run(mut self) -> Result<Outcome> {
        let mut plan = self.checking.plan(&self.building)?;
        plan.scheme.zero_unrun = self.zero_unrun;

        // `-o marks.csv` means the same as `--csv marks.csv`.
        if self.output.is("csv") && self.csv.is_none() {
            self.csv = self.output.take_file();
        }
        let options = Options {
            export: self.export,
            reports: self.reports,
            table: self.output.file().map(PathBuf::from),
            json: self.json || self.output.is("json"),
            csv: self.csv,
            excel: self.excel,
            junit: self.junit,
            gradebook: self.gradebook,
            filled: self.filled,
            column: self.column,
            feedback: self.feedback,
            overrides: self.overrides,
            resume: self.resume,
            only: self.only,
            jobs: self.jobs,
        };
        let class = Class::prepare(&plan, &options, &note)?;

        let bar = progress::bar("Grading", class.submission_count() as u64);
        let graded = class.grade(&|| bar.inc(1));
        // The bar must leave the screen before anything is printed.
        drop(bar);

        graded?
            .publish(&note, |batch, text| self.output.add_to(batch, text))
            .map(Outcome::success_if)
    }
}
