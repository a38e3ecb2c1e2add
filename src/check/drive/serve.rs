//! The program's side of the line protocol, for a Rust solver.

use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};
use std::thread::{self, JoinHandle};

use super::host::{Factory, Host, factory};
use super::protocol::{MARK_VARIABLE, read_request};
use crate::grid::Position;
use crate::judge::panics::lock;
use crate::judge::{Call, ask};
use crate::maze::{IMazeSolver, IMazeSolverWithPower, forbid_search};
use crate::text::excerpt;

/// What answers start with in place of `@`, if the checker has chosen something.
static MARK: LazyLock<Option<String>> = LazyLock::new(|| std::env::var(MARK_VARIABLE).ok());
static LOOKS_LEFT: AtomicUsize = AtomicUsize::new(0);
static LAST_LOOK: Mutex<Option<Position>> = Mutex::new(None);

/// Small enough that one call a room overflows it on the checker's longest corridor, however small
/// an optimised build makes each frame.
const STACK_BYTES: usize = 384 << 10;

/// Answers the line protocol on standard input and output, until the input ends.
///
/// ```no_run
/// # use powermaze::Maze as MySolver;
/// fn main() -> std::io::Result<()> {
///     powermaze::check::serve(MySolver::default)
/// }
/// ```
pub fn serve<S: IMazeSolverWithPower + 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
) -> io::Result<()> {
    Server::new(make).run()
}

/// [`serve`], with options.
#[must_use]
pub struct Server {
    factory: Factory,
    allow_own_search: bool,
}

impl Server {
    /// A server for a solver with superpowers.
    pub fn new<S: IMazeSolverWithPower + 'static>(
        make: impl Fn() -> S + Send + Sync + 'static,
    ) -> Server {
        Server {
            factory: factory(make, ask::with_power),
            allow_own_search: false,
        }
    }

    /// A server for a solver that has only [`IMazeSolver`].
    pub fn plain<S: IMazeSolver + 'static>(make: impl Fn() -> S + Send + Sync + 'static) -> Server {
        Server {
            factory: factory(make, ask::plain),
            allow_own_search: false,
        }
    }

    /// Leaves the search of the mazes that it hands out switched on, for serving `Maze` itself.
    pub fn allow_own_search(mut self) -> Server {
        self.allow_own_search = true;
        self
    }

    /// Serves until standard input ends. The solver runs on a stack of 384 KiB on every platform.
    ///
    /// # Errors
    /// If reading or writing fails. The solver's errors and panics are answers, not errors.
    pub fn run(self) -> io::Result<()> {
        let conversation = on_solver_stack(|| converse(self))?;
        conversation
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
fn converse(server: Server) -> io::Result<()> {
    if !server.allow_own_search {
        forbid_search(true);
    }
    let mut host = Host::new(server.factory);
    if let Some(mark) = &*MARK {
        // In one piece, so that the checker can tell this newline from the solver's.
        io::stdout().write_all(format!("\n{mark}\n").as_bytes())?;
    }
    while let Some(line) = read_line()? {
        let mut words = line.split_whitespace();
        let Some(verb) = words.next() else { continue };
        let numbers: Option<Vec<usize>> = words.map(|word| word.parse().ok()).collect();
        if let ("looks", Some(&[most])) = (verb, numbers.as_deref()) {
            LOOKS_LEFT.store(most, Relaxed);
            write_answer("ok")?;
            continue;
        }
        let mut lines = std::iter::from_fn(|| read_line().ok()?);
        let call =
            numbers.and_then(|numbers| read_request(verb, &numbers, &mut lines, report_look));
        let call =
            call.unwrap_or_else(|| Err(format!("`{}` is not a request", excerpt(line.trim(), 60))));
        *lock(&LAST_LOOK) = None;
        let answer = match call {
            Ok(call) => match host.answer(&call) {
                Ok(_) if call == Call::New => "ok looks".into(),
                Ok(answer) => answer.to_string(),
                Err(why) => why.to_string(),
            },
            Err(problem) => format!("error {problem}"),
        };
        write_answer(&answer)?;
    }
    Ok(())
}

fn read_line() -> io::Result<Option<String>> {
    let line = io::stdin().lock().split(b'\n').next().transpose()?;
    Ok(line.map(|line| String::from_utf8_lossy(&line).into_owned()))
}

fn write_answer(answer: &str) -> io::Result<()> {
    // The first newline ends whatever the solver printed, which could otherwise hide the answer.
    let line = format!("\n{} {answer}\n", MARK.as_deref().unwrap_or("@"));
    io::stdout().write_all(line.as_bytes())?;
    io::stdout().flush()
}

/// Each look is sent at once, so that a crash or a hang loses none.
fn report_look(room: Position) {
    if LOOKS_LEFT.load(Relaxed) == 0 {
        return;
    }
    let mut last = lock(&LAST_LOOK);
    if last.replace(room) != Some(room) {
        LOOKS_LEFT.store(LOOKS_LEFT.load(Relaxed).saturating_sub(1), Relaxed);
        // If the checker has gone, the next answer fails too, and ends the program.
        let _ = write_answer(&format!("look {} {}", room.0, room.1));
    }
}
