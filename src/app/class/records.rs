//! The verdicts of earlier runs, which `--resume` and `--only` use.
//!
//! Each is a small JSON file, with a fingerprint of all that the verdict depends on.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::app::checking::plan::Plan;
use crate::app::class::export::Submission;
use crate::app::error::Result;
use crate::app::marks::Verdict;
use crate::app::save::{Batch, make_folder};
use crate::app::submission::{BuildSettings, SubmissionBuilder};
use crate::app::system::read::{files_below, read_small_file};

/// Within the folder of reports.
pub const FOLDER: &str = ".results";
/// A larger file is no source code, so its size and its name are enough.
const MOST_HASHED_MIB: u64 = 16;

pub struct Records {
    folder: PathBuf,
    /// Has been given the settings and this program.
    settings: DefaultHasher,
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub fingerprint: u64,
    pub verdict: Verdict,
}

impl Records {
    /// Weights are left out of the fingerprint, since a verdict has no points.
    pub fn new(reports: &Path, plan: &Plan) -> Records {
        let mut settings = DefaultHasher::new();
        // Where the framework and the cache lie makes no difference.
        let build = BuildSettings {
            framework: None,
            build_cache: None,
            private: Vec::new(),
            ..plan.build.clone()
        };
        format!("{:?} {build:?}", plan.checker).hash(&mut settings);
        plan.total_time_limit.hash(&mut settings);
        for path in plan.build.framework.iter().chain(&plan.maze_files) {
            hash_files(path, &mut settings);
        }
        // Two builds of one version may have different cases.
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

    /// A record that cannot be read is as good as none.
    pub fn load(&self, submission: &Submission) -> Option<Record> {
        serde_json::from_slice(&fs::read(self.file(submission)).ok()?).ok()
    }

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

    /// The name must not change with the version of Rust, as `DefaultHasher` may.
    fn file(&self, submission: &Submission) -> PathBuf {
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
