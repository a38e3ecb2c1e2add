//! The limits that no system enforces for one process: its threads, and the total of its files.
//!
//! The driver asks us to measure them every 50 ms. A solver that passes one is killed, and is not
//! started again.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use crate::app::system::read::MIB;
use crate::check::process::{Process, Restriction};

/// The limit on each single file. The system enforces this one.
pub const LARGEST_FILE_MIB: u64 = 64;
/// What a solver's folder may hold, with the copy of its submission.
const MOST_MIB: u64 = 256;
/// A submission may have up to 50,000 files of its own.
const MOST_FILES: usize = 60_000;
/// The message must name the two limits above.
const FULL_FOLDER: &str = "its files passed the limit of 256 MiB or 60,000 files";
/// Java has about 15 of its own.
const MOST_THREADS: usize = 48;
const MANY_THREADS: &str = "it passed the limit of 48 threads";

/// Whether an error of a solver is in the words with which its confinement refuses something.
pub fn is_refusal(error: &str) -> bool {
    let phrases = [
        "Permission denied",
        "Operation not permitted",
        "AccessDenied",
        "File too large",
        "SIGXFSZ",
        FULL_FOLDER,
        MANY_THREADS,
    ];
    phrases.iter().any(|phrase| error.contains(phrase))
}

/// The limits of a program that writes in one folder.
#[derive(Debug)]
pub struct Allowance {
    folder: PathBuf,
}

impl Restriction for Allowance {
    /// The message for the first limit that the process is over at this moment.
    fn limit_passed(&self, process: &Process) -> Option<&'static str> {
        if process.threads.len() > MOST_THREADS {
            return Some(MANY_THREADS);
        }

        let Some(mut sizes) = self.named_sizes() else {
            return Some(FULL_FOLDER);
        };
        sizes.extend(self.nameless_sizes(process));
        if sizes.len() > MOST_FILES || sizes.iter().sum::<u64>() > MOST_MIB * MIB {
            return Some(FULL_FOLDER);
        }
        None
    }
}

impl Allowance {
    pub fn new(folder: &Path) -> Allowance {
        // Linux names a process's files by their real paths.
        let folder = fs::canonicalize(folder).unwrap_or(folder.into());
        Allowance { folder }
    }

    /// The size of each file and folder. It is `None` if something cannot be read, since that may hide any amount.
    fn named_sizes(&self) -> Option<Vec<u64>> {
        let mut sizes = Vec::new();
        for entry in WalkDir::new(&self.folder).into_iter().take(MOST_FILES + 1) {
            match entry.and_then(|entry| entry.metadata()) {
                Ok(file) => sizes.push(file.len()),
                // The solver is running, and may have just deleted it.
                Err(error) if error.io_error()?.kind() == io::ErrorKind::NotFound => {}
                Err(_) => return None,
            }
        }
        Some(sizes)
    }

    /// The size of each deleted file that still takes up room, because it is open or mapped into memory.
    #[cfg(unix)]
    fn nameless_sizes(&self, process: &Process) -> Vec<u64> {
        use std::collections::HashMap;
        use std::os::unix::fs::MetadataExt;

        // A file may be in use several times, and its inode number tells us so.
        let mut by_inode = HashMap::new();

        // Only an open file can be measured, so a mapped one counts as the largest that it could be.
        for mapping in process.read("maps").lines() {
            let fields: Vec<&str> = mapping.splitn(6, ' ').collect();
            let [_addresses, _rights, _offset, _device, inode, name] = fields[..] else {
                continue;
            };
            if self.was_deleted(name.trim_start().as_ref()) {
                by_inode.insert(inode.parse().unwrap_or(0), LARGEST_FILE_MIB * MIB);
            }
        }

        for link in open_files(process) {
            if !fs::read_link(&link).is_ok_and(|name| self.was_deleted(&name)) {
                continue;
            }
            if let Ok(file) = fs::metadata(&link) {
                by_inode.insert(file.ino(), file.len());
            }
        }
        by_inode.into_values().collect()
    }

    #[cfg(not(unix))]
    fn nameless_sizes(&self, _: &Process) -> Vec<u64> {
        Vec::new()
    }

    /// Whether Linux's name for a file in use says that it was deleted from the folder.
    #[cfg(unix)]
    fn was_deleted(&self, name: &Path) -> bool {
        name.starts_with(&self.folder) && name.to_string_lossy().ends_with(" (deleted)")
    }
}

/// The links in `/proc` to the files that the process has open.
#[cfg(unix)]
fn open_files(process: &Process) -> Vec<PathBuf> {
    let Some(thread) = process.living_thread() else {
        return Vec::new();
    };
    let Ok(links) = fs::read_dir(thread.join("fd")) else {
        return Vec::new();
    };
    links.flatten().map(|link| link.path()).collect()
}
