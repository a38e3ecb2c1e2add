//! Finding the *block*: the part of the text that is the maze, and no title, header or code.

mod line;
mod lines;
mod literal;
mod model;

use super::diagnostic::{Diagnostic, Result};
use super::settings::Settings;

pub(super) use line::{Block, SEVERAL};

pub(super) fn find<'a>(text: &'a str, settings: &Settings) -> Result<Block<'a>> {
    let problem = if text.trim().is_empty() {
        "the input is empty, and should hold a maze"
    } else if text.contains('\0') {
        "the input is not text, but a maze is read from plain text"
    } else if let Some(block) = literal::find(text, settings)? {
        return Ok(block);
    } else {
        return lines::find(text, settings);
    };
    Err(Diagnostic::general(problem))
}
