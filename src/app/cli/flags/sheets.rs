//! The flags for a worksheet and its key.

use std::path::{Path, PathBuf};

use super::picture::ImageFlags;
use crate::app::error::{At, CommandError, Result};
use crate::app::save::Batch;
use crate::app::system::names::has_extension;
use crate::{MazeFile, Worksheet};

#[derive(clap::Args)]
#[command(next_help_heading = "Worksheets")]
pub struct SheetFlags {
    /// Write each maze's path and length to this .pdf
    #[arg(long, value_name = "FILE")]
    pub key: Option<PathBuf>,
    /// How many mazes go on a page, from 1 to 6 [default: 1]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// A title for each page, in the letters of western European languages
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

impl SheetFlags {
    pub fn are_given(&self) -> bool {
        self.key.is_some() || self.per_page.is_some() || self.title.is_some()
    }

    /// Refuses flags that do not fit. `sheets` is the file for the worksheet, if there is to be one.
    pub fn check(&self, sheets: Option<&Path>) -> Result<()> {
        match &self.key {
            Some(key) if !has_extension(key, &["pdf"]) => Err(CommandError::at(
                key,
                "--key writes a PDF, so its file must end in .pdf",
            )),
            None if sheets.is_none() && self.are_given() => Err(CommandError(
                "--per-page and --title need -o with a file that ends in .pdf, or --key".into(),
            )),
            _ => Ok(()),
        }
    }

    /// Each maze comes with what the key calls it.
    pub fn worksheet(&self, mazes: Vec<(String, MazeFile)>, image: &ImageFlags) -> Worksheet {
        let worksheet = image.worksheet(mazes).per_page(self.per_page.unwrap_or(1));
        worksheet.title(self.title.as_deref().unwrap_or_default())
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
