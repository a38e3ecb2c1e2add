use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use serde_json::json;

use super::Outcome;
use crate::checking::CheckFlags;
use crate::failure::{At, Failure, Result, shown};
use crate::marks::{Marked, Scheme, csv, json, junit, table};
use crate::output::{Output, save, save_text, tell};
use crate::progress;
use crate::scratch::hold_off_interruption;
use crate::submission::{BuildFlags, Unchecked, Workshop};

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
    #[arg(long, value_name = "DIR", default_value = "powermaze-reports")]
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
        let workshop =
            Workshop::new(&self.building, self.checking.no_power, self.checking.memory_limit)?;
        let folders = self.submissions()?;
        fs::create_dir_all(&self.reports).at(&self.reports)?;

        let bar = progress::bar("Grading", folders.len() as u64);
        let (class, mut saved): (Vec<Marked>, Vec<Result<()>>) = self
            .in_parallel(&folders, |folder| {
                let mut name = folder.file_name().unwrap_or_default().to_owned();
                let marked =
                    Marked::new(shown(name.as_ref()), &scheme, || workshop.check(folder, &checker));
                name.push(".txt");
                let _saving = hold_off_interruption();
                let saved = save_text(&self.reports.join(name), marked.text());
                bar.inc(1);
                (marked, saved)
            })
            .into_iter()
            .unzip();
        drop(bar);

        saved.extend(self.publish(&class, &scheme));
        saved.into_iter().collect::<Result<()>>()?;
        match class.iter().find(|marked| matches!(marked.result, Err(Unchecked::Setup(_)))) {
            Some(Marked { name, result: Err(why), .. }) => {
                Err(Failure(format!("{name} was not graded: {why}")))
            }
            _ => Ok(Outcome::success_if(class.iter().all(Marked::passed))),
        }
    }

    /// The subfolders by name, without hidden ones and our own.
    fn submissions(&self) -> Result<Vec<PathBuf>> {
        let ours: Vec<PathBuf> =
            self.building.folders().chain([&*self.reports]).flat_map(fs::canonicalize).collect();
        let mut folders = Vec::new();
        for entry in fs::read_dir(&self.dir).at(&self.dir)? {
            let entry = entry.at(&self.dir)?;
            let (name, path) = (entry.file_name(), entry.path());
            let hidden = name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX";
            if path.is_dir()
                && !hidden
                && !fs::canonicalize(&path).is_ok_and(|path| ours.contains(&path))
            {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "zip") {
                tell(format_args!(
                    "note: {} is not graded until it is unpacked into a folder",
                    shown(&path)
                ));
            }
        }
        if folders.is_empty() {
            return Err(Failure::at(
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
