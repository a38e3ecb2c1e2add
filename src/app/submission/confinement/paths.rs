//! The files that a confined program may read, on Linux.
//!
//! Landlock can only allow a path, with all that is below it. So a folder that holds something
//! private is not allowed itself, and each of its other entries is.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use same_file::is_same_file;

use super::installed::installed_under;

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

/// The paths to allow, which between them hold nothing private.
#[derive(Default)]
pub struct Readable {
    /// Each with all that is below it.
    pub whole: Vec<PathBuf>,
    /// Folders in which only the names can be read. Python lists a folder to import from it.
    pub listed: Vec<PathBuf>,
}

impl Readable {
    /// The system's files and the program's `own`, without what is private.
    pub fn new(own: Vec<PathBuf>, mut private: Vec<PathBuf>) -> io::Result<Readable> {
        let allowed = real_paths(&[system_paths(), own].concat());

        // The command holds correct solvers, and so does any other copy of it that is installed.
        let command = env::current_exe()?;
        private.push(command.clone());
        let copies = allowed.iter().map(|path| path.join(env!("CARGO_PKG_NAME")));
        private.extend(copies.filter(|copy| copy.is_file()));
        let private = real_paths(&private);

        let mut readable = Readable::default();
        for path in allowed {
            readable.add(path, &private, &command);
        }
        Ok(readable)
    }

    /// Allows all that is at or below `path`, except what is private.
    fn add(&mut self, path: PathBuf, private: &[PathBuf], command: &Path) {
        if private.contains(&path) {
            return;
        }
        if !private.iter().any(|inner| inner.starts_with(&path)) {
            self.whole.push(path);
            return;
        }

        // Something private lies below, so each entry is allowed by itself.
        for entry in fs::read_dir(&path).into_iter().flatten().flatten() {
            if !is_unsafe_link(&entry, command) {
                self.add(entry.path(), private, command);
            }
        }
        self.listed.push(path);
    }
}

/// Whether the entry is a soft link, or a hard link to the command. To allow a link would be to allow
/// the file behind it.
fn is_unsafe_link(entry: &fs::DirEntry, command: &Path) -> bool {
    let Ok(kind) = entry.file_type() else {
        return false;
    };
    kind.is_symlink() || (kind.is_file() && is_same_file(entry.path(), command).unwrap_or(false))
}

/// Those of the paths that exist, with their links followed.
fn real_paths(paths: &[PathBuf]) -> Vec<PathBuf> {
    let mut real: Vec<PathBuf> = paths.iter().flat_map(fs::canonicalize).collect();
    real.sort();
    real.dedup();
    real
}

/// What any program needs: the system's programs and libraries, and a few of its settings.
fn system_paths() -> Vec<PathBuf> {
    let mut paths = Vec::from(OTHER_SYSTEM_PATHS.map(PathBuf::from));
    for prefix in ["/", "/usr", "/usr/local"] {
        paths.extend(installed_under(Path::new(prefix)));
    }

    for entry in fs::read_dir("/etc").into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if SETTINGS.iter().any(|start| name.starts_with(start)) {
            paths.push(entry.path());
        }
    }
    paths
}
