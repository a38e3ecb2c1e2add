//! The flags for a worksheet and its key, or for a book.

use std::path::{Path, PathBuf};

use super::picture::ImageFlags;
use super::values::set;
use crate::Worksheet;
use crate::app::error::{At, CommandError, Result};
use crate::app::save::Batch;
use crate::app::system::names::has_extension;
use crate::app::system::read::read_small_file;

/// The largest collections of Chinese, Japanese and Korean fonts are about half of this.
const LARGEST_FONT_MIB: u64 = 256;

#[derive(clap::Args)]
#[command(next_help_heading = "Worksheets and books")]
pub struct SheetFlags {
    /// Write each maze's path and length to this .pdf
    #[arg(long, value_name = "FILE")]
    pub key: Option<PathBuf>,

    /// Make a book: each maze's difficulty, page numbers, the answers at the back, and no lines to write on
    #[arg(long)]
    pub book: bool,

    /// How many mazes go on a page, from 1 to 6 [default: 1]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,

    /// A title for each page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// A .ttf or .otf for the title, and for letters beyond Latin, Greek and Cyrillic in files' names
    #[arg(long, value_name = "FILE")]
    pub font: Option<PathBuf>,
}

impl SheetFlags {
    /// One of these flags that the user gave, if there is any.
    pub fn first_given(&self) -> Option<&'static str> {
        let flags = [
            ("--key", self.key.is_some()),
            ("--book", self.book),
            ("--per-page", self.per_page.is_some()),
            ("--title", self.title.is_some()),
            ("--font", self.font.is_some()),
        ];
        let (flag, _) = flags.into_iter().find(|&(_, is_given)| is_given)?;
        Some(flag)
    }

    /// Refuses flags that do not fit. `sheets` is the file for the worksheet, if there is to be one.
    pub fn check(&self, sheets: Option<&Path>) -> Result<()> {
        if let Some(key) = &self.key {
            if !has_extension(key, &["pdf"]) {
                let problem = "--key writes a PDF, so its file must end in .pdf";
                return Err(CommandError::at(key, problem));
            }
        } else if let (Some(flag), None) = (self.first_given(), sheets) {
            return Err(CommandError(format!(
                "{flag} needs -o with one file that ends in .pdf, or --key"
            )));
        }
        Ok(())
    }

    /// A worksheet with the settings of these flags, and no mazes yet.
    pub fn empty_worksheet(&self, image: &ImageFlags) -> Result<Worksheet> {
        let mut worksheet = image.empty_worksheet();
        worksheet = set(worksheet, self.per_page, Worksheet::per_page);
        worksheet = set(worksheet, self.title.as_deref(), Worksheet::title);
        if self.book {
            worksheet = worksheet.book();
        }
        if let Some(file) = &self.font {
            worksheet = worksheet.font(read_font(file)?).at(file)?;
        }
        Ok(worksheet)
    }

    /// Adds the worksheet and its key to a batch, for each that has a file to go to.
    pub fn add_to(
        &self,
        batch: &mut Batch,
        worksheet: &Worksheet,
        sheets: Option<&Path>,
    ) -> Result<()> {
        if let Some(file) = sheets {
            batch.add_bytes(file, &worksheet.to_pdf().at(file)?)?;
        }
        if let Some(file) = &self.key {
            batch.add_bytes(file, &worksheet.key_to_pdf().at(file)?)?;
        }
        Ok(())
    }
}

fn read_font(file: &Path) -> Result<Vec<u8>> {
    match read_small_file(file, LARGEST_FONT_MIB).at(file)? {
        Some(bytes) => Ok(bytes),
        None => Err(CommandError::at(
            file,
            format!("a font may have at most {LARGEST_FONT_MIB} MiB"),
        )),
    }
}
