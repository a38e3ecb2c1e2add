//! The `main` of a Rust starter: it serves the checker, or runs its solver on one maze file.

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::checker::{Checker, Questions};
use super::debugger::is_debugging;
use crate::check::drive::{Factory, Program, factory, parse_position, serve};
use crate::check::report::Attempt;
use crate::file::{MazeFile, Overrides};
use crate::grid::Position;
use crate::judge::{Task, ask};
use crate::maze::IMazeSolverWithPower;
use crate::text::{Message, shown};

const USAGE: &str = "\
Run your solver on one maze, and see its path:

    cargo run -- FILE [--power BUDGET] [--from R,C] [--to R,C] [-o replay.html]

The ends and the budget are the file's own, unless you give them. With -o it writes a page that
replays the search. `cargo test` checks the solver.";

/// The argument with which the starter's tests ask where Cargo has put the program.
pub const PRINT_PATH: &str = "--print-path";

/// The exit status for a wrong answer. These two are the same as those of `powermaze run`.
const WRONG_ANSWER: u8 = 1;
/// The exit status for bad arguments, or a file that cannot be read or written.
const BAD_INPUT: u8 = 2;

/// What the command line asks for. A starter has no dependency but this library, so we read it by hand.
struct Arguments {
    maze_file: PathBuf,
    /// The ends and the budget, where they are not the file's own.
    search: Overrides,
    /// Where to write the replay.
    page: Option<PathBuf>,
}

/// A whole `main` for a solver's program.
///
/// Given a maze file, it runs the solver on that, and prints its path as `powermaze run` does. With
/// no arguments it answers the line protocol like [`serve`], or on a terminal says how to use it.
/// Under a debugger, the solver runs in the debugged process, with no time limit and no replay.
/// The exit status is 0 for a right answer, 1 for a wrong one, and 2 for bad input.
///
/// ```no_run
/// # use powermaze::Maze as MySolver;
/// fn main() -> std::process::ExitCode {
///     powermaze::check::serve_or_run(MySolver::default)
/// }
/// ```
pub fn serve_or_run<S: IMazeSolverWithPower + 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
) -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    match obey(words, make) {
        Ok(status) => status,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(BAD_INPUT)
        }
    }
}

/// Does what the words of the command line ask for.
fn obey<S: IMazeSolverWithPower + 'static>(
    words: Vec<OsString>,
    make: impl Fn() -> S + Send + Sync + 'static,
) -> Result<ExitCode, Box<dyn Error>> {
    // A person who types `cargo run` would not know what to do with a server that waits for requests.
    let wants_help = words.iter().any(|word| word == "--help" || word == "-h");
    let is_person = io::stdin().is_terminal();

    if wants_help || (words.is_empty() && is_person) {
        show(USAGE);
    } else if words.is_empty() {
        serve(make)?;
    } else if words == [PRINT_PATH] {
        show(&std::env::current_exe()?.to_string_lossy());
    } else {
        let arguments = parse(words).map_err(|problem| format!("{problem}\n\n{USAGE}"))?;
        return run_on_maze(arguments, factory(make, ask::with_power));
    }
    Ok(ExitCode::SUCCESS)
}

/// Reads the arguments for running one maze, or says what is wrong with them.
fn parse(words: Vec<OsString>) -> Result<Arguments, String> {
    let mut maze_file = None;
    let mut search = Overrides::default();
    let mut page = None;

    let mut words = words.into_iter();
    while let Some(word) = words.next() {
        let flag = shown(word.as_ref());
        if !flag.starts_with('-') && maze_file.is_none() {
            maze_file = Some(word.into());
            continue;
        }

        // Every flag has a value. A missing one is empty, and so gets the same error as a wrong one.
        let value = words.next().unwrap_or_default();
        let text = value.to_string_lossy();
        match flag.as_str() {
            "--power" => {
                search.budget = Some(text.parse().or(Err("--power needs a whole number"))?)
            }
            "--from" => search.from = Some(parse_room(&flag, &text)?),
            "--to" => search.to = Some(parse_room(&flag, &text)?),
            "-o" if text.ends_with(".html") => page = Some(value.into()),
            "-o" => return Err("-o needs a file whose name ends in .html".into()),
            _ => return Err(format!("`{flag}` was not expected")),
        }
    }

    Ok(Arguments {
        maze_file: maze_file.ok_or("a maze file is missing")?,
        search,
        page,
    })
}

fn parse_room(flag: &str, text: &str) -> Result<Position, String> {
    parse_position(text, ',').ok_or(format!("{flag} needs a row and a column, as in 2,5"))
}

/// Runs the solver on one maze, and shows what it did.
fn run_on_maze(arguments: Arguments, factory: Factory) -> Result<ExitCode, Box<dyn Error>> {
    let task = read_task(&arguments.maze_file, arguments.search)?;
    let (start_row, start_column) = task.start();
    let (end_row, end_column) = task.end();
    let budget = task.budget();
    show(&format!(
        "From {start_row},{start_column} to {end_row},{end_column}, with a budget of {budget}"
    ));

    let attempt = try_solver(&task, factory)?;
    show(&attempt.to_string());

    if let Some(page) = &arguments.page {
        let html = attempt.to_html(&arguments.maze_file.to_string_lossy());
        std::fs::write(page, html).map_err(|error| format!("{}: {error}", shown(page)))?;
        show(&format!("\nThe replay is in {}.", shown(page)));
    }

    if attempt.outcome.search_is_right() {
        Ok(ExitCode::SUCCESS)
    } else {
        Ok(ExitCode::from(WRONG_ANSWER))
    }
}

/// Reads a maze file with its ends and its budget, and prints any notes on how it was read.
fn read_task(file: &Path, search: Overrides) -> Result<Task, Box<dyn Error>> {
    // The user is at a command line, so a message must name flags and not methods.
    let puzzle = MazeFile::read(file)
        .and_then(|file| file.into_puzzle(search))
        .map_err(|error| error.worded(Message::with_flags))?;
    for note in puzzle.notes.with_flags() {
        eprintln!("note: {note}");
    }

    Ok(Task::of(&puzzle)?)
}

/// Asks the solver for one search. Unless it is being debugged, it runs in a second copy of this
/// program, so that a hang or a crash can be reported.
fn try_solver(task: &Task, factory: Factory) -> Result<Attempt, Box<dyn Error>> {
    if is_debugging() {
        return Ok(Checker::new().try_on_thread(factory, task)?);
    }

    let mut program = Program::rust(std::env::current_exe()?);
    program.is_echoed = true;
    Ok(Checker::new().try_program(&program, task, Questions::Search)?)
}

/// Prints a line. Unlike `println!`, it does not panic if a reader such as `head` has seen enough.
fn show(text: &str) {
    let _ = writeln!(io::stdout(), "{text}");
}
