//! Finding and running compilers and other tools, with a time limit.

use std::io::{self, Read};
use std::path::PathBuf;
use std::process::ExitStatus;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::environment::trusted;
use super::unchecked::{Reason, Unchecked};
use crate::app::error::{At, CommandError, Result};
use crate::check::process::Launch;
use crate::text::{excerpt, joined, shown};

/// How long one run of a tool may take. It is long, since Cargo's first build on a busy machine is slow.
const TIME_LIMIT: Duration = Duration::from_secs(300);
/// How much of each stream of a tool is kept. Wrong C++ can give errors almost without end.
const MOST_OUTPUT_BYTES: u64 = 1 << 20;
/// How much of a tool's message is shown: enough for one error with its explanation.
const MOST_LINES_SHOWN: usize = 20;
const LONGEST_LINE_SHOWN: usize = 200;

/// What the system says when a file cannot be written for lack of space.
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

/// What a tool printed, and how it ended.
pub struct Output {
    /// `None` if it passed the time limit.
    pub status: Option<ExitStatus>,
    /// Its standard output.
    pub out: String,
    /// Its standard error.
    pub err: String,
}

impl Output {
    /// Whether it ended in time, with the exit status 0.
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    /// The message for a run that did not succeed.
    pub fn failure(&self) -> String {
        failure(self.status, self.err.lines().chain(self.out.lines()))
    }
}

/// How a tool ended and its first words, safe to show.
pub fn failure<'a>(status: Option<ExitStatus>, printed: impl Iterator<Item = &'a str>) -> String {
    let ending = match status {
        Some(status) => format!("it ended with {status}"),
        None => format!("it took more than {} s", TIME_LIMIT.as_secs()),
    };

    let words = first_lines(printed);
    if words.is_empty() {
        format!("{ending}, and printed nothing")
    } else {
        format!("{ending}:\n{words}")
    }
}

/// The error for a compiler that the system could not start.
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

/// Runs a tool until it ends or its time is up. It fails only if the tool cannot be started.
pub fn run(launch: &Launch, deadline: Option<Instant>) -> io::Result<Output> {
    let (mut processes, _, stdout, stderr) = launch.spawn()?;
    let out = collect(stdout)?;
    let err = collect(stderr)?;
    let status = processes.wait(time_left(deadline));

    // This kills all that still runs, which closes the streams and so ends the two threads.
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
        let _ = stream
            .by_ref()
            .take(MOST_OUTPUT_BYTES)
            .read_to_end(&mut kept);

        // The rest must be read too, or the tool would wait for ever on a full pipe.
        let _ = io::copy(&mut stream, &mut io::sink());
        String::from_utf8_lossy(&kept).into_owned()
    })
}

/// The start of a tool's message, safe to show.
pub fn first_lines<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let lines = lines
        .take(MOST_LINES_SHOWN)
        .map(|line| excerpt(&line.replace('\t', " "), LONGEST_LINE_SHOWN));
    joined(lines, "\n").trim_end().to_owned()
}
