//! Keeping a child to its own folder, with Linux's Landlock. `filter.rs` covers the rest.
//!
//! Landlock restricts the thread that asks for it, and every process that this thread starts. So a
//! short-lived thread restricts itself and starts the child, and our other threads stay free.

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::{fs, io, thread};

use walkdir::WalkDir;

use crate::check::process::Restriction;

/// What a solver's folder may hold, with the copy of its submission.
const MOST_MIB: u64 = 256;
const MOST_FILES: usize = 60_000;
const FULL_FOLDER: &str = "its folder passed the limit of 256 MiB or 60,000 files";

/// The parts of an installation that hold programs and their data. The rest of a folder such as
/// `/usr` may hold the user's own files: many containers keep them in `/usr/src`.
const INSTALLED: [&str; 8] = [
    "bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share",
];
/// How the names start of the files in `/etc` that runtimes need. Others there may be secret.
const SETTINGS: [&str; 6] = [
    "ld.so",
    "ld-musl",
    "localtime",
    "java",
    "python",
    "crypto-policies",
];
/// `/proc` as a whole is left out, since it shows the command line of every process.
const OTHER_SYSTEM_PATHS: [&str; 8] = [
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
    "/nix/store",
    "/gnu/store",
];

/// A sentence for the user, on a system where the limit on memory has no effect.
pub const MEMORY_GAP: Option<&str> = match cfg!(target_os = "linux") {
    true => None,
    false => {
        Some("this system cannot limit memory, except for a Java solver that powermaze builds")
    }
};

const NO_LANDLOCK: &str =
    "solvers are not confined, since this system has no Landlock; they can use all of your files";

/// What a child may use beside the system's own files. Each path includes all that is below it.
#[derive(Clone, Debug)]
pub struct Confinement {
    pub readable: Vec<PathBuf>,
    pub writable: PathBuf,
}

impl Restriction for Confinement {
    /// Starts the command, confined as far as this system allows.
    fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        on_new_thread(|| {
            let readable = [system_paths(), self.readable.clone()].concat();
            restrict_thread(&readable, &[&self.writable, Path::new("/dev/null")])?;
            command.spawn()
        })
    }

    fn limit_passed(&self) -> Option<&'static str> {
        let entries = WalkDir::new(&self.writable)
            .into_iter()
            .take(MOST_FILES + 1);
        // What cannot be read may hide any amount.
        let sizes: Option<Vec<u64>> = entries
            .map(|entry| match entry.and_then(|entry| entry.metadata()) {
                Ok(file) => Some(file.len()),
                Err(error) => (error.io_error()?.kind() == io::ErrorKind::NotFound).then_some(0),
            })
            .collect();
        let fits = |sizes: Vec<u64>| {
            sizes.len() <= MOST_FILES && sizes.iter().sum::<u64>() <= MOST_MIB << 20
        };
        (!sizes.is_some_and(fits)).then_some(FULL_FOLDER)
    }
}

impl Confinement {
    /// What this system cannot stop, as a sentence for the user.
    pub fn gap() -> Option<&'static str> {
        if !matches!(on_new_thread(|| restrict_thread(&[], &[])), Ok(1..)) {
            return Some(NO_LANDLOCK);
        }
        #[cfg(target_os = "linux")]
        if on_new_thread(|| super::filter::filter_thread().map_err(io::Error::other)).is_err() {
            return Some(
                "this system has no seccomp, so solvers can use the network and change your files' permissions",
            );
        }
        None
    }
}

/// Whether an error of a solver is in the words with which its confinement refuses something.
pub fn is_refusal(error: &str) -> bool {
    let words = [
        "Permission denied",
        "Operation not permitted",
        "AccessDenied",
        "File too large",
        "SIGXFSZ",
        FULL_FOLDER,
    ];
    words.iter().any(|words| error.contains(words))
}

/// The folders of the software that is installed under a prefix, such as `/usr/local`.
pub fn installed_under(prefix: &Path) -> Vec<PathBuf> {
    INSTALLED.iter().map(|part| prefix.join(part)).collect()
}

fn system_paths() -> Vec<PathBuf> {
    let mut paths = Vec::from(OTHER_SYSTEM_PATHS.map(PathBuf::from));
    for prefix in ["/", "/usr", "/usr/local"] {
        paths.extend(installed_under(Path::new(prefix)));
    }
    for entry in fs::read_dir("/etc").into_iter().flatten().flatten() {
        let name = entry.file_name();
        if SETTINGS
            .iter()
            .any(|start| name.to_string_lossy().starts_with(start))
        {
            paths.push(entry.path());
        }
    }
    paths
}

fn on_new_thread<T: Send>(job: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().spawn_scoped(scope, job)?;
        worker
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Restricts this thread for good. Gives the version of Landlock that did it, or 0 for none.
#[cfg(target_os = "linux")]
fn restrict_thread(readable: &[PathBuf], writable: &[&Path]) -> io::Result<u32> {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr,
        Scope, path_beneath_rules,
    };
    // An older kernel enforces the part that it knows. Paths that do not exist are skipped.
    let abi = ABI::V6;
    let devices = AccessFs::MakeBlock | AccessFs::MakeChar;
    let restrict = || {
        Ruleset::default()
            .handle_access(AccessFs::from_all(abi))?
            .handle_access(AccessNet::from_all(abi))?
            .scope(Scope::from_all(abi))?
            .create()?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(abi)))?
            .add_rules(path_beneath_rules(
                writable,
                AccessFs::from_all(abi) & !devices,
            ))?
            .restrict_self()
    };
    Ok(match restrict().map_err(io::Error::other)?.landlock {
        LandlockStatus::Available { effective_abi, .. } => effective_abi as u32,
        _ => 0,
    })
}

#[cfg(not(target_os = "linux"))]
fn restrict_thread(_: &[PathBuf], _: &[&Path]) -> io::Result<u32> {
    Ok(0)
}

/// Puts this process into a *job*. Its children join that, and Windows ends them all when the job's
/// last handle closes, which happens however this process ends.
#[cfg(windows)]
pub fn end_children_with_us() {
    let mut limits = win32job::ExtendedLimitInfo::new();
    if let Ok(job) = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close()) {
        let _ = job.assign_current_process();
        std::mem::forget(job);
    }
}
