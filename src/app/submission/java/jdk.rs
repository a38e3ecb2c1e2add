//! Finding the JDK, and knowing what is too new for it.

use std::path::PathBuf;

use walkdir::WalkDir;

use super::compiler::CompileError;
use crate::app::error::{CommandError, Result, shown};
use crate::app::submission::confinement::installed_under;
use crate::app::submission::tool;
use crate::check::process::Launch;

const NEEDED: &str = "a JDK, version 11 or later";

/// Names that students use, after the version of Java that added them to common classes.
const ADDED: [(u32, &str); 7] = [
    (15, "formatted"),
    (16, "toList mapMulti"),
    (18, "ceilDiv ceilMod"),
    (
        19,
        "newHashMap newHashSet newLinkedHashMap newLinkedHashSet",
    ),
    (
        21,
        "getFirst getLast addFirst addLast removeFirst removeLast reversed clamp repeat",
    ),
    (
        21,
        "firstEntry lastEntry pollFirstEntry pollLastEntry putFirst putLast",
    ),
    (21, "SequencedCollection SequencedSet SequencedMap"),
];

pub struct Jdk {
    home: PathBuf,
    pub version: u32,
    pub readable: Vec<PathBuf>,
}

impl Jdk {
    /// The JDK of the `javac` on `PATH`. The `java` on `PATH` is not used, since it may be older.
    pub fn find() -> Result<Jdk> {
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
        let (Some(home), Some(Ok(version @ 11..))) = (home, version) else {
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
        Ok(Jdk {
            home,
            version,
            readable,
        })
    }

    /// `java`, set up to start quickly and to behave the same from run to run.
    pub fn java(&self) -> Launch {
        Launch::new(self.home.join("bin").join("java")).args([
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-Djava.awt.headless=true",
            "-Djava.io.tmpdir=.",
        ])
    }

    /// Whether a newer JDK may accept the code that has this error.
    pub fn may_be_too_old_for(&self, error: &CompileError) -> bool {
        let syntax = [
            "feature.not.supported",
            "preview.feature",
            "underscore.as.identifier",
        ];
        let is_record = error.text.split_whitespace().any(|word| word == "record");
        if syntax.iter().any(|code| error.code.contains(code)) || (is_record && self.version < 16) {
            return true;
        }
        let detail = |key| {
            error
                .text
                .lines()
                .find_map(|line| line.trim().strip_prefix(key))
        };
        let (Some(symbol), Some(place)) = (detail("symbol:"), detail("location:")) else {
            return false;
        };
        let mut words = symbol.split([' ', '(']).filter(|word| !word.is_empty());
        let (kind, name) = (words.next(), words.next().unwrap_or_default());
        let newer = ADDED.iter().filter(|(version, _)| *version > self.version);
        (kind == Some("class") || place.contains(" java."))
            && newer
                .flat_map(|(_, names)| names.split(' '))
                .any(|added| added == name)
    }
}

/// The value in a line such as `java.home = /opt/jdk`.
fn setting<'a>(settings: &'a str, name: &str) -> Option<&'a str> {
    settings
        .lines()
        .find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
}
