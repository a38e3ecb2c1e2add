//! What we need to know about a learning platform.

use std::ffi::OsString;

use super::sheet::{CellPosition, Sheet};
use crate::app::error::Result;
use crate::app::marks::Student;

/// The names that a platform gives to students' work, and the layout of its gradebook.
pub trait Platform: Sync {
    /// Its name in messages, such as "Canvas".
    fn name(&self) -> &'static str;

    /// The entries at the top of an export that this platform made, and whose they are. It is
    /// empty for any other export.
    fn uploads(&self, entries: &[Entry], read: ReadEntry) -> Result<Vec<Upload>>;

    /// Finds the rows and columns of a gradebook. It is `None` if the sheet is not this platform's,
    /// and an error if something is missing from it. `column` is its heading, if the user gave one.
    fn gradebook(&self, _sheet: &Sheet, _column: Option<&str>) -> Option<LayoutResult> {
        None
    }

    /// Whether a name in an export is a group's, although the id is one member's.
    fn is_group(&self, _name: &str) -> bool {
        false
    }

    /// What its gradebook looks like, for someone who gave another file. `None` if it takes none.
    fn gradebook_description(&self) -> Option<&'static str> {
        None
    }
}

/// Gives the text of a file at the top of an export.
pub type ReadEntry<'a> = &'a mut dyn FnMut(&Entry) -> Result<String>;

/// A file or folder at the top of an export.
pub struct Entry {
    /// Its name as text, in the form in which names are compared.
    pub name: String,
    /// Its name as the file system has it, which need not be text.
    pub file_name: OsString,
    pub is_folder: bool,
}

/// One thing that was handed in.
#[derive(Debug)]
pub struct Upload {
    /// Its index among the export's entries.
    pub entry: usize,
    /// All uploads with the same owner are one submission.
    pub owner: String,
    /// There are several for group work.
    pub students: Vec<Student>,
    pub content: Content,
    /// The name under which the platform takes a report back, in a zip of feedback.
    pub feedback: Option<String>,
}

/// What kind of thing an upload is.
#[derive(Debug, PartialEq, Eq)]
pub enum Content {
    /// A folder with the student's files.
    Folder,
    /// A file, with the name that the student gave it.
    File(String),
    /// A link, or text typed into a form.
    Text,
}

/// A layout, or what is missing from the sheet.
pub type LayoutResult = Result<GradebookLayout, String>;

/// Where things are in a gradebook. Rows and columns count from 0.
pub struct GradebookLayout {
    /// The row of the headings.
    pub header: usize,
    /// The column to fill.
    pub column: usize,
    /// The column for a comment to the student, if there is one.
    pub comments: Option<usize>,
    pub students: Vec<GradebookRow>,
    /// What to know when uploading it.
    pub advice: &'static str,
}

/// One student in a gradebook.
pub struct GradebookRow {
    /// The row of the sheet.
    pub row: usize,
    /// The id that the platform's export has for this student.
    pub id: String,
    pub name: String,
    /// What an export calls the student when it hides their name.
    pub alias: String,
    /// The team whose work counts for them.
    pub group: Option<String>,
    /// Why no mark may go into this row.
    pub closed: Option<&'static str>,
    /// The cell with the most that this student can get.
    pub maximum: CellPosition,
}

/// Whether some text is all digits, as an id is.
pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
