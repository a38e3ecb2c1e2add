use std::collections::BTreeMap;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use serde_json::json;

use super::Outcome;
use crate::cli::building::BuildFlags;
use crate::cli::checking::CheckFlags;
use crate::cli::output::{Output, tell};
use crate::cli::progress;
use crate::command_error::{At, CommandError, Result, shown};
use crate::grade::marks::{Marked, Scheme, csv, json, junit, table};
use crate::grade::scratch::hold_off_interruption;
use crate::grade::submission::{SubmissionBuilder, is_archive};
use crate::save::{check_writable, is_same_file, save, save_text};

const REPORTS: &str = "powermaze-reports";

/// Check a whole class, and write a report for each student
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  powermaze grade submissions/ --with framework/ --weight power=3 --csv marks.csv\n\n\
                        This runs students' code with all of your rights. It is not a sandbox."
)]
pub struct Grade {
    /// A folder with one submission in each subfolder
    dir: PathBuf,

    /// The folder for the students' reports. Each is written as soon as it is ready
    #[arg(long, value_name = "DIR", default_value = REPORTS)]
    reports: PathBuf,

    /// Print the results as JSON
    #[arg(long)]
    json: bool,

    /// Also write the table as CSV here
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,

    /// Also write JUnit XML here
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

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
        let (checker, scheme) = self.checking.settle()?;
        let builder = SubmissionBuilder::new(self.checking.solver.build_settings(&self.building))?;
        let folders = self.submissions()?;
        fs::create_dir_all(&self.reports).at(&self.reports)?;
        // A slip in a path should show now, not after the whole class.
        self.csv.iter().chain(&self.junit).try_for_each(|file| check_writable(file))?;
        self.output.check_takes_text()?;

        let bar = progress::bar("Grading", folders.len() as u64);
        let (class, mut saved): (Vec<Marked>, Vec<Result<()>>) = self
            .in_parallel(&folders, |folder| {
                let mut name = folder.file_name().unwrap_or_default().to_owned();
                let marked = Marked::new(shown(name.as_ref()), &scheme, |notes| {
                    builder.check(folder, &checker, notes)
                });
                name.push(".txt");
                let _saving = hold_off_interruption();
                let saved = save_text(&self.reports.join(name), marked.text());
                bar.inc(1);
                (marked, saved)
            })
            .into_iter()
            .unzip();
        drop(bar);
        class.iter().flat_map(Marked::named_notes).for_each(tell);

        saved.extend(self.publish(&class, &scheme));
        saved.into_iter().collect::<Result<()>>()?;
        check_all_graded(&class)?;
        Ok(Outcome::success_if(class.iter().all(Marked::passed)))
    }

    /// The subfolders by name, without hidden ones and our own.
    fn submissions(&self) -> Result<Vec<PathBuf>> {
        let mut folders = Vec::new();
        for entry in fs::read_dir(&self.dir).at(&self.dir)? {
            let entry = entry.at(&self.dir)?;
            let (name, path) = (entry.file_name(), entry.path());
            let hidden = name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX";
            let is = |other: Option<&Path>| other.is_some_and(|other| is_same_file(&path, other));
            if hidden
                || name == REPORTS
                || is(Some(&self.reports))
                || is(self.building.settings().build_cache.as_deref())
            {
                continue;
            }
            let leave_out = |why| tell(format_args!("note: {} is not graded{why}", shown(&path)));
            if is(self.building.settings().framework.as_deref()) {
                leave_out(", since it is the framework");
            } else if path.is_dir() {
                folders.push(path);
            } else if is_archive(&path) {
                leave_out(" until it is unpacked into a folder");
            } else if path
                .extension()
                .is_some_and(|extension| extension == "java" || extension == "rs")
            {
                leave_out(" until it is in a folder of its own");
            }
        }
        if folders.is_empty() {
            return Err(CommandError::at(
                &self.dir,
                "it has no subfolders; for one submission, use `powermaze check`",
            ));
        }
        folders.sort();
        Ok(folders)
    }

    /// Does a job for each folder, and gives the results in the folders' order.
    fn in_parallel<T: Send>(&self, folders: &[PathBuf], job: impl Fn(&Path) -> T + Sync) -> Vec<T> {
        let workers =
            self.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let mut results: Vec<Option<T>> = folders.iter().map(|_| None).collect();
        let waiting = Mutex::new(folders.iter().zip(&mut results));
        let next = || waiting.lock().ok()?.next();
        thread::scope(|scope| {
            for _ in 0..workers.min(folders.len()) {
                scope.spawn(|| {
                    while let Some((folder, result)) = next() {
                        *result = Some(job(folder));
                    }
                });
            }
        });
        results.into_iter().flatten().collect()
    }

    /// Writes each output, whatever becomes of the others.
    fn publish(&self, class: &[Marked], scheme: &Scheme) -> Vec<Result<()>> {
        let text = if self.json {
            json!({ "submissions": class.iter().map(json::report).collect::<Vec<_>>() }).to_string()
        } else {
            let (table, summary) = (table::table(class, scheme), table::summary(class));
            format!("{table}\n\n{summary}\n\nEach student's report is in {}.", shown(&self.reports))
        };
        let csv = self.csv.iter().map(|file| save(file, |out| csv::write(class, scheme, out)));
        let junit = self.junit.iter().map(|file| save_text(file, junit::junit(class)));
        csv.chain(junit).chain([self.output.write_line(text)]).collect()
    }
}

/// Gives each reason for a missing score once, with the first submission that it holds for.
fn check_all_graded(class: &[Marked]) -> Result<()> {
    let mut reasons: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for marked in class {
        if let Some(why) = marked.result.as_ref().err().filter(|why| why.needs_a_person()) {
            reasons.entry(why.to_string()).or_default().push(&marked.name);
        }
    }
    let line = |(why, names): (&String, &Vec<&str>)| match names.len() - 1 {
        0 => format!("{} was not graded: {why}", names[0]),
        more => format!("{} and {more} more were not graded: {why}", names[0]),
    };
    let lines: Vec<String> = reasons.iter().map(line).collect();
    if lines.is_empty() { Ok(()) } else { Err(CommandError(lines.join("\n       "))) }
}
