//! Finding the JDK.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::app::error::{CommandError, Result};
use crate::app::submission::confinement::installed_under;
use crate::app::submission::tool;
use crate::app::submission::toolchain::Installed;
use crate::check::process::Launch;
use crate::text::shown;

/// What the user is told to install.
const NEEDED: &str = "a JDK, version 11 or later";
const OLDEST_VERSION: u32 = 11;

/// These make `java` start quickly, and behave the same from run to run and on any machine.
pub const JAVA_FLAGS: [&str; 8] = [
    // The simplest garbage collector and JIT compiler, and as few threads on any number of cores.
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:ActiveProcessorCount=2",
    // This data would go to `/tmp`, where a confined program may not write.
    "-XX:-UsePerfData",
    // Java's own messages must stay out of the standard output, which carries our protocol.
    "-XX:+DisplayVMOutputToStderr",
    "-Xlog:disable",
    "-Djava.awt.headless=true",
    "-Djava.io.tmpdir=.",
];

/// The `java` of the JDK whose `javac` is on `PATH`. The `java` on `PATH` is not used, since it may be older.
pub fn find() -> Result<Installed> {
    let javac = tool::installed("javac", NEEDED)?;

    // Only the JDK knows where it is: on macOS and under version managers, `javac` is a stand-in.
    let flags = [
        "-J-XshowSettings:properties",
        "-J-XX:+UseSerialGC",
        "-J-Dfile.encoding=UTF-8",
        "-J-Dstderr.encoding=UTF-8",
        "-J-version",
    ];
    let settings = tool::ask(Launch::new(&javac).args(flags))
        .map_err(|why| CommandError(format!("install {NEEDED}; {why}")))?
        .err;

    let home = setting(&settings, "java.home").map(PathBuf::from);
    let version = setting(&settings, "java.specification.version").map(str::parse);
    let is_recent = matches!(version, Some(Ok(OLDEST_VERSION..)));
    let home = match home {
        Some(home) if is_recent => home,
        _ => {
            let problem = format!("{} is not part of {NEEDED}", shown(&javac));
            return Err(CommandError(problem));
        }
    };

    let full_version = setting(&settings, "java.version").unwrap_or_default();
    Ok(Installed {
        program: home.join("bin").join("java"),
        flags: Vec::new(),
        version: format!("JDK {full_version}"),
        readable: files_of_jdk(&home),
    })
}

/// What a confined `java` must be able to read.
fn files_of_jdk(home: &Path) -> Vec<PathBuf> {
    let mut readable = installed_under(home);
    readable.extend([home.join("conf"), home.join("release")]);

    // Linux distributions keep the JDK's settings elsewhere, and link to them.
    for folder in ["conf", "lib"] {
        let entries = WalkDir::new(home.join(folder)).into_iter().flatten();
        let links = entries.filter(|entry| entry.path_is_symlink());
        readable.extend(links.map(|link| link.into_path()));
    }
    readable
}

/// The value in a line such as `java.home = /opt/jdk`.
fn setting<'a>(settings: &'a str, name: &str) -> Option<&'a str> {
    settings
        .lines()
        .find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
}
