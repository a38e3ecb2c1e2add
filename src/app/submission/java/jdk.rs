//! Finding the JDK.

use std::path::PathBuf;

use walkdir::WalkDir;

use crate::app::error::{CommandError, Result};
use crate::app::submission::confinement::installed_under;
use crate::app::submission::tool;
use crate::app::submission::toolchain::Installed;
use crate::check::process::Launch;
use crate::text::shown;

const NEEDED: &str = "a JDK, version 11 or later";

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
    let (Some(home), Some(Ok(11_u32..))) = (home, version) else {
        return Err(CommandError(format!(
            "{} is not part of {NEEDED}",
            shown(&javac)
        )));
    };
    // Linux distributions keep the JDK's settings elsewhere, and link to them.
    let entries = ["conf", "lib"]
        .into_iter()
        .flat_map(|part| WalkDir::new(home.join(part)));
    let links = entries.flatten().filter(|entry| entry.path_is_symlink());
    let mut readable = installed_under(&home);
    readable.extend([home.join("conf"), home.join("release")]);
    readable.extend(links.map(|link| link.into_path()));
    Ok(Installed {
        program: home.join("bin").join("java"),
        flags: Vec::new(),
        version: format!(
            "JDK {}",
            setting(&settings, "java.version").unwrap_or_default()
        ),
        readable,
    })
}

/// These make `java` start quickly, and behave the same from run to run and on any machine.
pub const JAVA_FLAGS: [&str; 8] = [
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:ActiveProcessorCount=2",
    "-XX:-UsePerfData",
    "-XX:+DisplayVMOutputToStderr",
    "-Xlog:disable",
    "-Djava.awt.headless=true",
    "-Djava.io.tmpdir=.",
];

/// The value in a line such as `java.home = /opt/jdk`.
fn setting<'a>(settings: &'a str, name: &str) -> Option<&'a str> {
    settings
        .lines()
        .find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
}
