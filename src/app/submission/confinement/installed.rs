//! Where installed software keeps its files.

use std::path::{Path, PathBuf};

/// The folders of an installation that hold programs and their data. The rest of a folder such as
/// `/usr` may hold the user's own files: many containers keep them in `/usr/src`.
const INSTALLED: [&str; 8] = [
    "bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share",
];

/// The folders of the software that is installed under a prefix, such as `/usr/local`.
pub fn installed_under(prefix: &Path) -> Vec<PathBuf> {
    INSTALLED.iter().map(|name| prefix.join(name)).collect()
}
