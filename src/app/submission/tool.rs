//! Running compilers and other tools, with a time limit and an environment that we choose.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::ExitStatus;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::confinement::{Confinement, LARGEST_FILE_MIB};
use super::settings::BuildSettings;
use super::unchecked::{Reason, Unchecked};
use crate::app::error::{At, CommandError, Result};
use crate::check::process::Launch;
use crate::text::{excerpt, joined, shown};

/// The name of each file of ours that is compiled with a student's starts with this.
pub const ADAPTER: &str = "powermaze_adapter";
const TIME_LIMIT: Duration = Duration::from_secs(300);
const MOST_OUTPUT: u64 = 1 << 20;

/// How the names start of the variables that change what a compiler or a runtime does.
const TOOL_OPTIONS: [&str; 13] = [
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA",
    "CLASSPATH",
    "PYTHON",
    "RUSTFLAGS",
    "RUSTC",
    "RUST_",
    "CARGO_BUILD_",
    "CARGO_ENCODED_",
    "CARGO_INCREMENTAL",
    "CARGO_PROFILE_",
    "CARGO_TARGET_",
];

pub const FULL_DISK: [&str; 2] = ["No space left", "Disk quota exceeded"];
/// What the system says when it has run out of something.
pub const MACHINE_TROUBLE: [&str; 6] = [
    FULL_DISK[0],
    FULL_DISK[1],
    "Resource temporarily unavailable",
    "Cannot allocate memory",
    "Too many open files",
    "signal terminated program",
];

/// Finds a program that must be installed. `package` says what provides it.
pub fn installed(program: &str, package: &str) -> Result<PathBuf> {
    let Ok(path) = which::which(program) else {
        let problem = format!("`{program}` was not found; install {package}, and put it on PATH");
        return Err(CommandError(problem));
    };
    // `PATH` may have relative folders, and tools run in other folders than ours.
    std::path::absolute(&path).at(&path)
}

/// For a tool that sees no student's code. It gets our environment, without the options for tools.
pub fn trusted(launch: Launch) -> Launch {
    let is_option = |name: &OsString| {
        TOOL_OPTIONS
            .iter()
            .any(|start| name.to_string_lossy().starts_with(start))
    };
    let kept = std::env::vars_os().filter(|(name, _)| !is_option(name));
    let variables = kept.chain(launch.variables).collect();
    Launch {
        clears_environment: true,
        variables,
        ..launch
    }
}

/// For a program that compiles or runs a student's code. It runs in the one folder that it may write.
pub fn confined(launch: Launch, confinement: Confinement, settings: &BuildSettings) -> Launch {
    let folder = confinement.writable.clone();
    let mut launch = launch.variables([("LC_ALL", "C.UTF-8")]);
    launch.folder = Some(folder.clone());
    if settings.no_confine {
        return trusted(launch);
    }
    // Windows needs the second of these to start a program, and rustc the last three to find a linker.
    let kept = [
        "PATH",
        "SystemRoot",
        "SystemDrive",
        "ProgramData",
        "ProgramFiles(x86)",
    ];
    let kept = kept.map(|name| Some((name, std::env::var_os(name)?)));
    Launch {
        clears_environment: true,
        file_mib: Some(LARGEST_FILE_MIB),
        ..confinement.apply(launch)
    }
    .variables(kept.into_iter().flatten())
    .variables(["HOME", "TMPDIR", "TMP"].map(|name| (name, &folder)))
}

/// What a tool printed, and how it ended.
pub struct Output {
    /// `None` if it passed the time limit.
    pub status: Option<ExitStatus>,
    pub out: String,
    pub err: String,
}

impl Output {
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    fn failure(&self) -> String {
        failure(self.status, self.err.lines().chain(self.out.lines()))
    }
}

/// How a tool ended and its first words, safe to show.
pub fn failure<'a>(status: Option<ExitStatus>, printed: impl Iterator<Item = &'a str>) -> String {
    let ending = match status {
        Some(status) => format!("it ended with {status}"),
        None => format!("it took more than {} s", TIME_LIMIT.as_secs()),
    };
    match first_lines(printed) {
        words if words.is_empty() => format!("{ending}, and printed nothing"),
        words => format!("{ending}:\n{words}"),
    }
}

pub fn did_not_start(error: io::Error) -> Unchecked {
    Reason::CompilerFailed.because(format!("it did not start: {error}"))
}

/// How long a tool may run that starts now, for a submission with this deadline.
pub fn time_left(deadline: Option<Instant>) -> Duration {
    match deadline {
        Some(deadline) => TIME_LIMIT.min(deadline.saturating_duration_since(Instant::now())),
        None => TIME_LIMIT,
    }
}

fn run(launch: &Launch, deadline: Option<Instant>) -> io::Result<Output> {
    let (mut processes, _, stdout, stderr) = launch.spawn()?;
    let (out, err) = (collect(stdout)?, collect(stderr)?);
    let status = processes.wait(time_left(deadline));
    drop(processes);
    Ok(Output {
        status,
        out: out.join().unwrap_or_default(),
        err: err.join().unwrap_or_default(),
    })
}

/// Runs a [`trusted`] tool that must succeed.
pub fn ask(launch: Launch) -> Result<Output> {
    let why = match run(&trusted(launch.clone()), None) {
        Ok(output) if output.succeeded() => return Ok(output),
        Ok(output) => output.failure(),
        Err(error) => error.to_string(),
    };
    Err(CommandError(format!(
        "{} does not work: {why}",
        shown(&launch.program)
    )))
}

/// Reads a stream to its end on a thread, and keeps the start of it.
pub fn collect(mut stream: impl Read + Send + 'static) -> io::Result<JoinHandle<String>> {
    thread::Builder::new().spawn(move || {
        let mut kept = Vec::new();
        let _ = stream.by_ref().take(MOST_OUTPUT).read_to_end(&mut kept);
        let _ = io::copy(&mut stream, &mut io::sink());
        String::from_utf8_lossy(&kept).into_owned()
    })
}

/// Runs a compiler. An error inside our adapter means that the solver lacks what the adapter calls,
/// so `needs`, which says what that is, is shown in its place.
pub fn compile(
    launch: &Launch,
    version: &str,
    needs: &str,
    deadline: Option<Instant>,
) -> Result<(), Unchecked> {
    let output = run(launch, deadline).map_err(did_not_start)?;
    if output.succeeded() {
        return Ok(());
    }
    let ended_itself = output.status.is_some_and(|status| status.code().is_some());
    match error_in_code(&output.err, needs).filter(|_| ended_itself) {
        Some(error) => {
            Err(Reason::DoesNotCompile.because(format!("{error}\n(built with {version})")))
        }
        None => Err(Reason::CompilerFailed.because(output.failure())),
    }
}

/// The first error that points at the student's code, with the lines that explain it.
fn error_in_code(printed: &str, needs: &str) -> Option<String> {
    if MACHINE_TROUBLE.iter().any(|words| printed.contains(words)) {
        return None;
    }
    let lines: Vec<&str> = printed.lines().collect();
    let mut has_error_in_adapter = false;
    for error in lines.chunk_by(|_, next| !starts_error(next)) {
        match place_of(error) {
            None => {}
            Some(place) if place.contains(ADAPTER) => has_error_in_adapter = true,
            Some(_) => {
                // For an error inside a template, C++ names the student's line first.
                let before = lines.iter().take_while(|line| !starts_error(line));
                let cause = before
                    .filter(|line| line.ends_with("required from here"))
                    .last();
                let shown = cause.into_iter().chain(error).copied();
                return Some(first_lines(shown.filter(|line| !line.contains(ADAPTER))));
            }
        }
    }
    has_error_in_adapter.then(|| format!("error: {needs}"))
}

fn starts_error(line: &str) -> bool {
    line.starts_with("error") || line.contains(" error: ")
}

/// The line with an error's file and line number. It is the first, or for rustc the second.
fn place_of<'a>(error: &[&'a str]) -> Option<&'a str> {
    if !starts_error(error[0]) {
        return None;
    }
    let mut first_two = error.iter().copied().take(2);
    first_two.find(|line| has_line_number(line))
}

fn has_line_number(line: &str) -> bool {
    line.split(':')
        .skip(1)
        .any(|part| part.parse::<u32>().is_ok())
}

/// The start of a tool's message, safe to show.
pub fn first_lines<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let lines = lines
        .take(20)
        .map(|line| excerpt(&line.replace('\t', " "), 200));
    joined(lines, "\n").trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_error_that_points_at_the_code_is_the_students() {
        let ours = "error[E0599]: no method\n --> /x/powermaze_adapter.rs:3:1\n";
        let theirs = "error[E0308]: mismatched types\n --> src/lib.rs:7:9";
        for (printed, expected) in [
            (format!("{ours}{theirs}\nerror: aborting"), Some(theirs)),
            (format!("{ours}error: aborting"), Some("error: NEEDS")),
            (
                "a.cpp: In f:\na.cpp:2:5: error: no".into(),
                Some("a.cpp:2:5: error: no"),
            ),
            (
                "a.cpp:9:1: fatal error: writing: No space left on device".into(),
                None,
            ),
            ("error: linker `cc` not found".into(), None),
            (String::new(), None),
        ] {
            assert_eq!(
                error_in_code(&printed, "NEEDS").as_deref(),
                expected,
                "{printed}"
            );
        }
    }
}
