//! Sets of mazes: a folder of numbered files, written whole or not at all, and worksheets.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::app::error::{At, CommandError, Result};
use crate::app::save::{hold_off_interruption, remove_on_interrupt};
use crate::render::SheetFormat;
use crate::{MazeFile, Worksheet};

/// The content of the worksheet and of its key, for each that has a file to go to.
pub fn draw_pdfs<'a>(
    mazes: &[(u64, MazeFile)],
    format: SheetFormat,
    sheets: Option<&'a Path>,
    key: Option<&'a Path>,
) -> Result<Vec<(&'a Path, Vec<u8>)>> {
    let mut pdfs = Vec::new();
    if sheets.is_none() && key.is_none() {
        return Ok(pdfs);
    }
    let worksheet = Worksheet::with_format(mazes.to_vec(), format);
    if let Some(file) = sheets {
        pdfs.push((file, worksheet.to_pdf().at(file)?));
    }
    if let Some(file) = key {
        pdfs.push((file, worksheet.key_to_pdf().at(file)?));
    }
    Ok(pdfs)
}

/// The mazes wait in a hidden folder until the last one is made.
pub struct MazeFolder<'a> {
    path: &'a Path,
    drafts: TempDir,
    names: Vec<PathBuf>,
}

impl<'a> MazeFolder<'a> {
    /// Fails now if the folder could not take this many mazes. No file is ever replaced.
    pub fn new(path: &'a Path, count: usize) -> Result<MazeFolder<'a>> {
        if path.exists() && !path.is_dir() {
            return Err(CommandError::at(
                path,
                "this is a file, but --count needs a folder or a .pdf",
            ));
        }
        // Equal widths make the names sort in order.
        let digits = count.to_string().len();
        let name = |number| PathBuf::from(format!("maze-{number:0digits$}.txt"));
        let names: Vec<PathBuf> = (1..=count).map(name).collect();
        if let Some(taken) = names
            .iter()
            .map(|name| path.join(name))
            .find(|file| file.exists())
        {
            return Err(CommandError::at(
                &taken,
                "this file exists; choose another folder",
            ));
        }
        let absolute = std::path::absolute(path).at(path)?;
        let parent = if path.is_dir() {
            path
        } else {
            absolute.parent().unwrap_or(path)
        };
        fs::metadata(parent).at(path)?;
        let drafts = tempfile::Builder::new()
            .prefix(".powermaze-")
            .tempdir_in(parent)
            .at(path)?;
        remove_on_interrupt(drafts.path());
        Ok(MazeFolder {
            path,
            drafts,
            names,
        })
    }

    pub fn add(&self, index: usize, maze: &MazeFile) -> Result<()> {
        let draft = File::create(self.drafts.path().join(&self.names[index])).at(self.path)?;
        let mut out = BufWriter::new(draft);
        write!(out, "{maze}")
            .and_then(|()| out.flush())
            .at(self.path)
    }

    pub fn finish(self) -> Result<()> {
        let _no_interruption = hold_off_interruption();
        fs::create_dir_all(self.path).at(self.path)?;
        let publish = |name| fs::rename(self.drafts.path().join(name), self.path.join(name));
        self.names.iter().try_for_each(publish).at(self.path)
    }
}
