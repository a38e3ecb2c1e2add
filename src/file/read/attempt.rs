//! One try at reading a text, with one set of settings.

use super::clean::clean;
use super::diagnostic::{Diagnostic, Notes};
use super::guess::{Guesses, guess};
use super::layout::Layout;
use super::legend::Legend;
use super::unsupported;
use crate::file::format::Format;
use crate::file::maze_file::MazeFile;
use crate::text::excerpt;

/// The settings that change how a text is understood.
#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    pub format: Option<Format>,
    pub legend: Legend,
}

/// Why a text was not read, and what else is worth a try.
pub(super) struct Failure<'a> {
    pub error: Diagnostic<'a>,
    pub legends: Vec<Legend>,
    pub could_be_picture: bool,
}

impl<'a> From<Diagnostic<'a>> for Failure<'a> {
    fn from(error: Diagnostic<'a>) -> Failure<'a> {
        Failure {
            error,
            legends: Vec::new(),
            could_be_picture: false,
        }
    }
}

/// Reads the text with the given legend or, if that fails, with the only guess that fits.
pub(super) fn attempt<'a>(
    text: &'a str,
    settings: &Settings,
) -> Result<(MazeFile, Notes<'a>), Failure<'a>> {
    let given = &settings.legend;
    let mut notes = Notes::default();
    let (rows, metadata) = clean(text, given, &mut notes)?;
    let layout = Layout::of(rows, settings.format, given);
    let read_with = |legend: &Legend| {
        let mut notes = notes.clone();
        note_guesses(given, legend, &mut notes);
        let mut file = layout.parse(legend, &mut notes)?;
        check_has_named_ends(&file, legend)?;
        metadata.clone().apply(&mut file, &mut notes)?;
        Ok((file, notes))
    };
    let mut error = match read_with(given) {
        Ok(read) => return Ok(read),
        Err(error) => error,
    };

    let symbols = layout.symbols();
    let Guesses { likely, possible } = guess(&symbols, given);
    let mut fitting = Vec::new();
    for (index, legend) in likely.iter().enumerate() {
        match read_with(legend) {
            Ok(read) => fitting.push(read),
            // The first guess explains the symbols, so its error is nearer to the real mistake.
            Err(later) if index == 0 => error = later,
            Err(_) => {}
        }
    }
    match fitting.pop() {
        Some(read) if fitting.is_empty() => return Ok(read),
        Some(_) if symbols.has('*') => {
            error =
                Diagnostic::general("the `*` could be walls, or a path drawn between walls of `#`");
        }
        Some(_) => error = Diagnostic::general("the symbols can be read in more than one way"),
        None if likely.is_empty() && unsupported::has_weights(&symbols, given) => {
            error = error.with_advice(unsupported::WEIGHTS);
        }
        None => {}
    }
    let legends = [likely, possible].concat();
    Err(Failure {
        error,
        legends,
        could_be_picture: layout.could_be_picture(),
    })
}

fn note_guesses(given: &Legend, guessed: &Legend, notes: &mut Notes) {
    for (role, _, symbols) in guessed.roles() {
        if !given.roles().any(|(named, ..)| named == role) {
            notes.general(format!("read `{}` as the {role}", excerpt(symbols, 20)));
        }
    }
}

/// A named end that does not occur is a mistake, and the corner must not silently replace it.
fn check_has_named_ends(file: &MazeFile, legend: &Legend) -> Result<(), Diagnostic<'static>> {
    for (role, symbol, found) in [
        ("start", &legend.start, file.start),
        ("end", &legend.end, file.end()),
    ] {
        if let (Some(symbol), None) = (symbol, found) {
            let symbol = excerpt(symbol, 20);
            return Err(Diagnostic::general(format!(
                "the {role} is given as the symbol `{symbol}`, but the maze has none"
            )));
        }
    }
    Ok(())
}
