//! The program's side of the line protocol, for a Rust solver.
//!
//! It runs in the solver's process. It reads each request, makes the call, and writes the answer.

use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};
use std::thread::{self, JoinHandle};

use super::host::{BuiltInSearch, Factory, Host, factory};
use super::protocol::{MARK_VARIABLE, Request, read_request};
use crate::grid::Position;
use crate::judge::panics::lock;
use crate::judge::{Call, ask};
use crate::maze::{IMazeSolver, IMazeSolverWithPower, forbid_search_everywhere};

/// What answers start with in place of `@`, if the checker has chosen something.
static MARK: LazyLock<Option<String>> = LazyLock::new(|| std::env::var(MARK_VARIABLE).ok());

// A maze reports its looks to a plain function, which has no other place for its state.

/// How many more looks the checker wants to be told of.
static LOOKS_LEFT: AtomicUsize = AtomicUsize::new(0);
/// The room that was read last in this call. Reading one room several times in a row is one look.
static LAST_LOOK: Mutex<Option<Position>> = Mutex::new(None);

/// The size of the solver's stack. A search that recurses once for each room must overflow it on the
/// checker's longest corridor, even in an optimised build, whose frames are small. Otherwise the
/// verdict would depend on the build.
const STACK_BYTES: usize = 384 << 10;

/// Answers the line protocol on standard input and output, until the input ends. `make` gives a fresh
/// solver, and is called for each case.
///
/// ```no_run
/// # use powermaze::Maze as MySolver;
/// fn main() -> std::io::Result<()> {
///     powermaze::check::serve(MySolver::default)
/// }
/// ```
///
/// # Errors
/// If reading or writing fails. The solver's errors and panics are answers, not errors.
pub fn serve<S: IMazeSolverWithPower + 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
) -> io::Result<()> {
    Server::new(make).run()
}

/// [`serve`], with options.
///
/// ```no_run
/// # use powermaze::Maze as MySolver;
/// fn main() -> std::io::Result<()> {
///     // This solver has only the first trait.
///     powermaze::check::Server::plain(MySolver::default).run()
/// }
/// ```
#[must_use]
pub struct Server {
    factory: Factory,
    built_in_search: BuiltInSearch,
}

impl Server {
    /// A server for a solver with superpowers.
    pub fn new<S: IMazeSolverWithPower + 'static>(
        make: impl Fn() -> S + Send + Sync + 'static,
    ) -> Server {
        Server {
            factory: factory(make, ask::with_power),
            built_in_search: BuiltInSearch::Forbidden,
        }
    }

    /// A server for a solver that has only [`IMazeSolver`].
    pub fn plain<S: IMazeSolver + 'static>(make: impl Fn() -> S + Send + Sync + 'static) -> Server {
        Server {
            factory: factory(make, ask::plain),
            built_in_search: BuiltInSearch::Forbidden,
        }
    }

    /// Lets the solver use the search that is built into `Maze`, for serving `Maze` itself.
    pub fn allow_own_search(mut self) -> Server {
        self.built_in_search = BuiltInSearch::Allowed;
        self
    }

    /// Serves until standard input ends. The solver runs on a stack of 384 KiB on every platform.
    ///
    /// # Errors
    /// If reading or writing fails. The solver's errors and panics are answers, not errors.
    pub fn run(self) -> io::Result<()> {
        let solver_thread = on_solver_stack(|| answer_requests(self))?;
        // Panics during a call are caught, so only dropping the last solver can end the thread with one.
        solver_thread
            .join()
            .unwrap_or_else(|_| Err(io::Error::other("the solver panicked as it was dropped")))
    }
}

/// Starts a thread with the stack that a solver gets.
pub fn on_solver_stack<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<JoinHandle<T>> {
    thread::Builder::new()
        .name("solver".into())
        .stack_size(STACK_BYTES)
        .spawn(work)
}

/// Answers requests until standard input ends.
fn answer_requests(server: Server) -> io::Result<()> {
    if server.built_in_search == BuiltInSearch::Forbidden {
        // On every thread, since the whole process is the solver's.
        forbid_search_everywhere();
    }
    if let Some(mark) = &*MARK {
        // In one write, so that the checker can tell the first newline from one of the solver's.
        io::stdout().write_all(format!("\n{mark}\n").as_bytes())?;
    }

    let mut host = Host::new(server.factory);
    while let Some(line) = read_line()? {
        if line.trim().is_empty() {
            continue;
        }

        let further_lines = std::iter::from_fn(|| read_line().ok()?);
        let answer = match read_request(&line, further_lines, report_look) {
            Ok(Request::Call(call)) => answer_call(&mut host, &call),
            Ok(Request::Looks(most)) => {
                LOOKS_LEFT.store(most, Relaxed);
                "ok".into()
            }
            Err(problem) => format!("error {problem}"),
        };
        write_answer(&answer)?;
    }
    Ok(())
}

/// Makes a call on the solver, and gives the text of the answer.
fn answer_call(host: &mut Host, call: &Call) -> String {
    *lock(&LAST_LOOK) = None;

    match host.answer(call) {
        // The answer to `new` lists the extra requests that we offer.
        Ok(_) if *call == Call::New => "ok looks".into(),
        Ok(answer) => answer.to_string(),
        Err(why) => why.to_string(),
    }
}

/// The next line of standard input, or `None` at its end. A line that is not UTF-8 is only a bad request,
/// and must not end the server.
fn read_line() -> io::Result<Option<String>> {
    let line = io::stdin().lock().split(b'\n').next().transpose()?;
    Ok(line.map(|line| String::from_utf8_lossy(&line).into_owned()))
}

fn write_answer(answer: &str) -> io::Result<()> {
    // An answer must start a line. The first newline ends any line that the solver left unfinished.
    let line = format!("\n{} {answer}\n", MARK.as_deref().unwrap_or("@"));
    io::stdout().write_all(line.as_bytes())?;
    io::stdout().flush()
}

/// Tells the checker that the solver has read a room. Each look is sent at once, so that a crash or a
/// hang loses none.
fn report_look(room: Position) {
    if LOOKS_LEFT.load(Relaxed) == 0 {
        return;
    }

    // The lock is held to the end, since the solver may read rooms on several threads.
    let mut last_look = lock(&LAST_LOOK);
    if *last_look == Some(room) {
        return;
    }
    *last_look = Some(room);
    LOOKS_LEFT.store(LOOKS_LEFT.load(Relaxed).saturating_sub(1), Relaxed);

    // If the checker has gone, the next answer fails too, and ends the program.
    let _ = write_answer(&format!("look {} {}", room.0, room.1));
}
