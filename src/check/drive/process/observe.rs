//! What Linux tells us about a running process, in `/proc`. The manual page `proc(5)` describes
//! the files. Other systems have no such folder, so there a process seems to use nothing.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// `ulimit -d` and `/proc` count memory in KiB.
pub(super) const KIB_PER_MIB: u64 = 1024;

/// Linux counts processor time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

/// Where [`stat_fields`] has the processor time: the ticks in user code and in system code, first for
/// the process itself, and then for its children that have ended.
const TICK_FIELDS: Range<usize> = 11..15;

/// The state of a thread that is running, or is ready to and waits for a core.
const RUNNING: &str = "R";
/// The state of a thread that has ended, which Linux calls a zombie.
const ENDED: &str = "Z";

/// A process, with the threads that it had when this was made.
pub(crate) struct Process {
    /// Its folder in `/proc`.
    folder: PathBuf,
    /// A folder for each thread.
    pub threads: Vec<PathBuf>,
}

/// What a process and all that it started are doing.
#[derive(Clone, Copy)]
pub(super) struct Activity {
    /// The processor time so far, added up over all cores.
    pub worked: Duration,
    /// No thread is running or waiting for a core.
    pub is_asleep: bool,
}

impl Process {
    /// The process with this id. If there is none, it has no threads.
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
            // These are its private memory, its shared memory, and what has been swapped to the disk.
            if let ["RssAnon:" | "RssShmem:" | "VmSwap:", amount, ..] = words[..] {
                kib += amount.parse().unwrap_or(0);
            }
        }
        kib / KIB_PER_MIB
    }

    /// The text of one of its files in `/proc`, such as `status`. It is empty if the process has ended.
    pub fn read(&self, file: &str) -> String {
        let Some(thread) = self.living_thread() else {
            return String::new();
        };
        let bytes = fs::read(thread.join(file)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// The folder of a thread that has not ended. The process's own folder describes its first thread,
    /// which may have ended before the others, and then shows no memory or files.
    pub fn living_thread(&self) -> Option<&PathBuf> {
        let mut threads = self.threads.iter();
        threads.find(|thread| state_of(thread).is_some_and(|state| state != ENDED))
    }

    /// What it is doing, together with its children. It is `None` if the system does not say.
    pub(super) fn activity(&self) -> Option<Activity> {
        let mut ticks = 0;
        for field in stat_fields(&self.folder)?.get(TICK_FIELDS)? {
            ticks += field.parse::<u32>().ok()?;
        }
        let mut activity = Activity {
            worked: TICK * ticks,
            is_asleep: true,
        };

        for thread in &self.threads {
            let is_running = state_of(thread).is_some_and(|state| state == RUNNING);
            activity.is_asleep &= !is_running;

            // The program may be only a script, whose child does the real work.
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

/// The letter for the state of the thread with this folder.
fn state_of(thread: &Path) -> Option<String> {
    stat_fields(thread)?.into_iter().next()
}

/// The fields of the file `stat` that follow the program's name. The first is the state.
fn stat_fields(folder: &Path) -> Option<Vec<String>> {
    let stat = fs::read(folder.join("stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);

    // The name is in brackets, and may itself have spaces and brackets in it.
    let (_, fields) = stat.rsplit_once(") ")?;
    Some(fields.split(' ').map(String::from).collect())
}
