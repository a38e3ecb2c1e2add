use std::path::PathBuf;

use super::Outcome;
use super::output::Output;
use super::output::{note, notes};
use super::progress;
use crate::app::choices::Choices;
use crate::app::class::{Class, Options};
use crate::app::error::Result;
use crate::app::plan::Plan;
use crate::app::submission::BuildSettings;

/// Check a whole class, and write a report for each student
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  powermaze grade class/ --with framework/ --weight part2=6 --csv marks.csv\n  \
                  powermaze grade submissions.zip --gradebook grades.csv --filled marked.csv \
                  --feedback feedback.zip\n\n\
                  This runs students' code, which is confined where the system allows."
)]
pub struct Grade {
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    checking: Choices,
    #[command(flatten)]
    building: BuildSettings,
}

impl Grade {
    pub fn run(mut self) -> Result<Outcome> {
        let mut plan = Plan::new(&self.checking, &self.building)?;
        plan.scheme.zero_unrun = self.options.zero_unrun;
        notes(&plan.notes);
        self.options.json |= self.output.is("json");
        if self.output.is("csv") && self.options.csv.is_none() {
            self.options.csv = self.output.take_file();
        }
        self.options.table = self.output.file().map(PathBuf::from);
        let class = Class::prepare(&plan, &self.options, &note)?;
        self.output.check(&["json"])?;

        let bar = progress::bar("Grading", class.submission_count() as u64);
        let graded = class.grade(&|| bar.inc(1));
        drop(bar);
        graded
            .publish(&note, |text| self.output.write_line(text))
            .map(Outcome::success_if)
    }
}
