//! What Linux tells us about a running process, in `/proc`. Other systems tell us nothing.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Linux counts processor time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

/// One look at a process.
pub(crate) struct Process {
    folder: PathBuf,
    /// A folder for each thread.
    pub threads: Vec<PathBuf>,
}

/// What a process and all that it started are doing.
#[derive(Clone, Copy)]
pub(super) struct Activity {
    /// On any core, so far.
    pub worked: Duration,
    /// No thread is running or waiting for a core.
    pub is_asleep: bool,
}

impl Process {
    pub(in crate::check) fn with_id(id: u32) -> Process {
        let folder = Path::new("/proc").join(id.to_string());
        let entries = fs::read_dir(folder.join("task")).into_iter().flatten();
        let threads = entries.flatten().map(|entry| entry.path()).collect();
        Process { folder, threads }
    }

    /// The memory that it has written to, shared or not. Code that it loaded from files is left out.
    pub(in crate::check) fn used_mib(&self) -> u64 {
        let mut kib = 0;
        for line in self.read("status").lines() {
            let words: Vec<&str> = line.split_whitespace().collect();
            if let ["RssAnon:" | "RssShmem:" | "VmSwap:", amount, ..] = words[..] {
                kib += amount.parse().unwrap_or(0);
            }
        }
        kib / 1024
    }

    /// One of the files that describe its memory. It is empty if the process has ended.
    pub fn read(&self, file: &str) -> String {
        let bytes = self.living_thread().map(|it| fs::read(it.join(file)));
        String::from_utf8_lossy(&bytes.and_then(Result::ok).unwrap_or_default()).into_owned()
    }

    /// The first thread may have ended before the others, and then shows no memory or files.
    pub fn living_thread(&self) -> Option<&PathBuf> {
        let mut threads = self.threads.iter();
        threads.find(|thread| stat_fields(thread).is_some_and(|fields| fields[0] != "Z"))
    }

    pub(super) fn activity(&self) -> Option<Activity> {
        // These are the ticks in user and in system code: its own, and those of children that ended.
        let mut ticks = 0;
        for field in stat_fields(&self.folder)?.get(11..15)? {
            ticks += field.parse::<u32>().ok()?;
        }
        let mut activity = Activity {
            worked: TICK * ticks,
            is_asleep: true,
        };

        for thread in &self.threads {
            let is_running = stat_fields(thread).is_some_and(|fields| fields[0] == "R");
            activity.is_asleep &= !is_running;

            let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
            for id in children.split_whitespace().flat_map(str::parse) {
                if let Some(child) = Process::with_id(id).activity() {
                    activity.worked += child.worked;
                    activity.is_asleep &= child.is_asleep;
                }
            }
        }
        Some(activity)
    }
}

/// The fields that follow the name in brackets. The first is the state.
fn stat_fields(folder: &Path) -> Option<Vec<String>> {
    let stat = fs::read(folder.join("stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    let (_, fields) = stat.rsplit_once(") ")?;
    Some(fields.split(' ').map(String::from).collect())
}
