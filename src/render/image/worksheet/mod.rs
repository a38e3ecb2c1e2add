//! Several mazes on pages to print: a worksheet with its key, or a book with its answers.
//!
//! `builder` takes the user's settings, and decides which mazes go on each page. `panels` divides a
//! page among them, `print` draws it, and `wording` has the sentences above each maze.

mod builder;
mod panels;
mod print;
mod wording;

pub use builder::Worksheet;

use crate::file::MazeFile;

/// A maze, with what its answer calls it: its seed, or its file's name.
#[derive(Clone, Debug)]
struct NamedMaze {
    name: String,
    file: MazeFile,
}

/// What a page is for, which decides what is written around each maze.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PageKind {
    /// Puzzles to hand out, with lines to write on and to cut along.
    Sheet,
    /// The answers to a sheet, laid out like it.
    Key,
    BookPuzzles,
    BookAnswers,
}

impl PageKind {
    fn is_in_book(self) -> bool {
        matches!(self, PageKind::BookPuzzles | PageKind::BookAnswers)
    }

    fn shows_answers(self) -> bool {
        matches!(self, PageKind::Key | PageKind::BookAnswers)
    }
}
