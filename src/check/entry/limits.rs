//! Running one `#[test]` within the checker's limits, so that a runaway solver cannot harm the machine.
//!
//! Limits can be put only on a whole process. So the test program starts a second copy of itself, with
//! the limits, and asks it to run just this one test.

use std::io::{self, Read};
use std::thread::{self, JoinHandle};

use super::debugger::is_debugging;
use crate::check::drive::process::Launch;
use crate::check::drive::{RUST_MEMORY_MIB, TIME_LIMIT, on_solver_stack};

/// Tells the second process that it is the one to do the work.
const CHILD_VARIABLE: &str = "POWERMAZE_WITHIN_LIMITS";
/// How much is shown of each stream. A loop may print without end.
const MOST_BYTES: u64 = 8192;

/// Runs the body of a `#[test]` as the checker runs a solver: for at most 10 seconds, on a stack of
/// 384 KiB and, on Linux, in 512 MiB. The test that a report offers uses this if the solver went over one
/// of those limits.
///
/// It runs the calling test again in a process of its own, so it must be all that the test does.
/// Under a debugger, the body runs in this process, with no limit on its time.
///
/// ```no_run
/// # use powermaze::Maze as MySolver;
/// use powermaze::{IMazeSolver, Maze, MazeError, check};
///
/// fn my_test() -> Result<(), MazeError> {
///     check::within_limits(|| {
///         let mut solver = MySolver::default();
///         solver.initialize(Maze::open(2, 2)?);
///         assert_eq!(solver.path_search(0, 0, 1, 1)?, Some(2));
///         Ok(())
///     })
/// }
/// ```
///
/// # Errors
/// The body's own error, but only under a debugger. Otherwise that is a panic, like any other failure.
///
/// # Panics
/// If the body fails or passes a limit, or if it is not called from a test's own thread.
#[track_caller]
pub fn within_limits<E: Send + 'static>(
    body: impl FnOnce() -> Result<(), E> + Send + 'static,
) -> Result<(), E> {
    if std::env::var_os(CHILD_VARIABLE).is_some() || is_debugging() {
        let solver = on_solver_stack(body).expect("the system can start a thread");
        return solver
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    }

    match run_test_again() {
        Ok(None) => Ok(()),
        Ok(Some(failure)) => panic!("{failure}"),
        Err(error) => panic!("the test could not be started: {error}"),
    }
}

/// Runs the calling test in a new process, and gives what went wrong, if anything did.
fn run_test_again() -> io::Result<Option<String>> {
    // The test harness names each thread after its test.
    let this_thread = thread::current();
    let test = this_thread.name().unwrap_or_default();
    let options = ["--exact", "--include-ignored", "--nocapture", "--quiet"];
    let mut launch = Launch::new(std::env::current_exe()?)
        .args([test])
        .args(options)
        .variables([(CHILD_VARIABLE, "1")]);
    launch.memory_mib = Some(RUST_MEMORY_MIB);

    let (mut process, _input, out, err) = launch.spawn()?;
    let out_reader = read_start(out);
    let err_reader = read_start(err);
    let status = process.wait(TIME_LIMIT);

    // The readers end only once the process has gone.
    process.kill();
    let printed = out_reader.join().unwrap_or_default() + &err_reader.join().unwrap_or_default();

    let problem = match status {
        None => format!("it was stopped after {} s", TIME_LIMIT.as_secs()),
        Some(status) if !status.success() => format!("it failed ({status})"),
        // A name that matches no test also gives success, but then no test was run.
        Some(_) if printed.contains("running 1 test") => return Ok(None),
        Some(_) => "`within_limits` must be called from the thread of a #[test]".into(),
    };
    Ok(Some(format!("{problem}\n{printed}")))
}

/// Starts a thread that gives the first [`MOST_BYTES`] of a stream.
fn read_start(mut stream: impl Read + Send + 'static) -> JoinHandle<String> {
    thread::spawn(move || {
        let mut start = Vec::new();
        let _ = stream.by_ref().take(MOST_BYTES).read_to_end(&mut start);

        // The rest is read too, or the process would stop when the pipe is full.
        let _ = io::copy(&mut stream, &mut io::sink());
        String::from_utf8_lossy(&start).into_owned()
    })
}
