//! The verdicts of earlier runs, which `--resume` and `--only` use.
//!
//! Each is a small JSON file, with a fingerprint of all that the verdict depends on: the student's
//! files, the settings, the framework, the mazes, the compiler and this program. Weights are left
//! out, since a verdict has no points. So a class can be marked again without being run again.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::export::Submission;
use crate::app::checking::plan::Plan;
use crate::app::error::Result;
use crate::app::marks::Verdict;
use crate::app::save::{Batch, make_folder};
use crate::app::submission::{BuildSettings, SubmissionBuilder};
use crate::app::system::read::{files_below, read_small_file};

/// The folder of the records, within the folder of reports.
pub const FOLDER: &str = ".results";
/// A larger file is no source code, so its size and its name are enough.
const MOST_HASHED_MIB: u64 = 16;

/// The records of one class.
pub struct Records {
    folder: PathBuf,
    /// The start of every fingerprint: a hash of all that the submissions have in common.
    settings: DefaultHasher,
}

/// A verdict, and the fingerprint of what it was made from.
#[derive(Serialize, Deserialize)]
pub struct Record {
    pub fingerprint: u64,
    pub verdict: Verdict,
}

impl Records {
    /// The records among these reports. They need not exist yet.
    pub fn new(reports: &Path, plan: &Plan) -> Records {
        let mut settings = DefaultHasher::new();

        // Where the framework and the cache lie makes no difference.
        let build = BuildSettings {
            framework: None,
            build_cache: None,
            private: Vec::new(),
            ..plan.build.clone()
        };
        // The debug text has every field, so a new setting cannot be forgotten here.
        format!("{:?} {build:?}", plan.checker).hash(&mut settings);
        plan.total_time_limit.hash(&mut settings);
        for path in plan.build.framework.iter().chain(&plan.maze_files) {
            hash_files(path, &mut settings);
        }

        // The version is not enough, since two builds of one version may have different cases.
        let program = std::env::current_exe().and_then(fs::metadata).ok();
        program
            .map(|program| (program.len(), program.modified().ok()))
            .hash(&mut settings);
        env!("CARGO_PKG_VERSION").hash(&mut settings);

        Records {
            folder: reports.join(FOLDER),
            settings,
        }
    }

    /// A number that changes if the submission's verdict might.
    pub fn fingerprint(&self, submission: &Submission, builder: &SubmissionBuilder) -> u64 {
        let mut hasher = self.settings.clone();
        match &submission.work {
            Ok(work) => {
                hash_files(work, &mut hasher);
                builder.tools_for(work).hash(&mut hasher);
            }
            Err(why) => why.detail.hash(&mut hasher),
        }
        hasher.finish()
    }

    /// The submission's last record. One that cannot be read counts as none, so the work is checked.
    pub fn load(&self, submission: &Submission) -> Option<Record> {
        let bytes = fs::read(self.file(submission)).ok()?;
        serde_json::from_slice(&bytes).ok()
    }

    /// Adds a record to a batch of files, to replace the submission's last one.
    pub fn add_to(
        &self,
        batch: &mut Batch,
        submission: &Submission,
        record: &Record,
    ) -> Result<()> {
        make_folder(&self.folder)?;
        batch.add(&self.file(submission), |out| {
            Ok(serde_json::to_writer(out, record)?)
        })
    }

    /// The file of a submission's record. Its name is a hash, since a key may be any text.
    fn file(&self, submission: &Submission) -> PathBuf {
        // `DefaultHasher` may change with the version of Rust, and `--only` would lose the records.
        let mut hasher = FnvHasher::default();
        hasher.write(submission.key.as_encoded_bytes());
        self.folder.join(format!("{:016x}.json", hasher.finish()))
    }
}

/// Hashes the names and contents of the files at or below a path, and not where they lie.
fn hash_files(root: &Path, hasher: &mut DefaultHasher) {
    for file in files_below(root).flatten() {
        let size = fs::metadata(&file).map(|file| file.len()).ok();
        let content = read_small_file(&file, MOST_HASHED_MIB).ok();
        (file.strip_prefix(root).ok(), size, content).hash(hasher);
    }
}
