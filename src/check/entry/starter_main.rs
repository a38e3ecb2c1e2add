//! The `main` of a Rust starter: it serves the checker, or runs its solver on one maze file.

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use super::checker::Checker;
use super::debugger::is_debugging;
use crate::check::drive::{Factory, Program, factory, parse_position, serve};
use crate::check::report::Attempt;
use crate::file::{MazeFile, Overrides, Puzzle};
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
    let wants_help = words.iter().any(|word| word == "--help" || word == "-h");
    let is_right = if wants_help || (words.is_empty() && io::stdin().is_terminal()) {
        show(USAGE);
        Ok(true)
    } else if words.is_empty() {
        serve(make).map(|()| true).map_err(Into::into)
    } else if words == [PRINT_PATH] {
        print_path()
    } else {
        run(words, factory(make, ask::with_power))
    };
    match is_right {
        Ok(is_right) => ExitCode::from(u8::from(!is_right)),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

/// The maze file, what is said about the search, and the page to write.
fn parse(words: Vec<OsString>) -> Result<(PathBuf, Overrides, Option<PathBuf>), String> {
    let (mut file, mut search, mut page) = (None, Overrides::default(), None);
    let mut words = words.into_iter();
    while let Some(word) = words.next() {
        let flag = shown(word.as_ref());
        if !flag.starts_with('-') && file.is_none() {
            file = Some(word.into());
            continue;
        }
        let value = words.next().unwrap_or_default();
        let text = value.to_string_lossy();
        match flag.as_str() {
            "--power" => {
                search.budget = Some(text.parse().or(Err("--power needs a whole number"))?)
            }
            "--from" => search.from = Some(room(&flag, &text)?),
            "--to" => search.to = Some(room(&flag, &text)?),
            "-o" if text.ends_with(".html") => page = Some(value.into()),
            "-o" => return Err("-o needs a file whose name ends in .html".into()),
            _ => return Err(format!("`{flag}` was not expected")),
        }
    }
    Ok((file.ok_or("a maze file is missing")?, search, page))
}

fn room(flag: &str, text: &str) -> Result<Position, String> {
    parse_position(text, ',').ok_or(format!("{flag} needs a row and a column, as in 2,5"))
}

fn print_path() -> Result<bool, Box<dyn Error>> {
    show(&std::env::current_exe()?.to_string_lossy());
    Ok(true)
}

fn run(words: Vec<OsString>, factory: Factory) -> Result<bool, Box<dyn Error>> {
    let (file, search, page) = parse(words).map_err(|problem| format!("{problem}\n\n{USAGE}"))?;
    let puzzle = MazeFile::read(&file)
        .and_then(|file| file.into_puzzle(search))
        .map_err(|error| error.worded(Message::with_flags))?;
    for note in puzzle.notes.with_flags() {
        eprintln!("note: {note}");
    }
    let Puzzle {
        start, end, budget, ..
    } = puzzle;
    let task = Task::of(&puzzle)?;
    show(&format!(
        "From {},{} to {},{}, with a budget of {budget}",
        start.0, start.1, end.0, end.1
    ));
    let attempt = try_solver(&task, factory)?;
    show(&attempt.to_string());
    if let Some(page) = &page {
        let html = attempt.to_html(&file.to_string_lossy());
        std::fs::write(page, html).map_err(|error| format!("{}: {error}", shown(page)))?;
        show(&format!("\nThe replay is in {}.", shown(page)));
    }
    Ok(attempt.outcome.search_is_right())
}

/// The solver runs in a second copy of this program, so that a hang or a crash can be reported.
fn try_solver(task: &Task, factory: Factory) -> Result<Attempt, Box<dyn Error>> {
    if is_debugging() {
        return Ok(Checker::new().try_here(factory, task)?);
    }
    let mut program = Program::rust(std::env::current_exe()?);
    program.is_echoed = true;
    Ok(Checker::new().try_program(&program, task, false)?)
}

/// A reader that has seen enough, such as `head`, is no error.
fn show(text: &str) {
    let _ = writeln!(io::stdout(), "{text}");
}
