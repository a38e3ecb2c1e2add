//! The files of an export, whether it is a folder or a zip.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;
use zip::result::ZipError;

use crate::app::class::platform::Entry;
use crate::app::error::{At, CommandError, Result};
use crate::app::save::unpack::{UnpackError, Unpacker, joined, path_within};
use crate::app::system::names::{composed, is_clutter, is_hidden, is_zip};
use crate::app::system::read::{MIB, read_at_most};
use crate::text::{excerpt, shown};

/// The limit for a platform's own file about the submissions. Gradescope's can be large, since it
/// holds earlier results too.
const MOST_METADATA_MIB: u64 = 256;
/// How many characters of a bad path a note shows.
const LONGEST_PATH: usize = 100;

/// An export that is open for reading. Its methods take paths within the export.
pub struct Source {
    /// The folder or the zip, as the user named it.
    pub path: PathBuf,
    /// `None` for a folder.
    zip: Option<Zip>,
}

struct Zip {
    archive: ZipArchive<BufReader<File>>,
    /// The files and folders, each with its index in the archive if it is a file.
    entries: BTreeMap<PathBuf, Option<usize>>,
}

impl Source {
    /// Opens a folder or a zip. `notes` gets a line for each entry of a zip that is ignored.
    pub fn open(path: &Path, notes: &mut Vec<String>) -> Result<Source> {
        let zip = if fs::metadata(path).at(path)?.is_dir() {
            None
        } else if is_zip(path) {
            Some(Zip::open(path, notes)?)
        } else {
            let problem = "expected a folder or a .zip; for one submission, use `powermaze check`";
            return Err(CommandError::at(path, problem));
        };
        Ok(Source {
            path: path.to_owned(),
            zip,
        })
    }

    pub fn is_zip(&self) -> bool {
        self.zip.is_some()
    }

    /// Where an entry is, unless it is in a zip.
    pub fn on_disk(&self, entry: &Path) -> Option<PathBuf> {
        match self.zip {
            Some(_) => None,
            None => Some(joined(&self.path, entry)),
        }
    }

    /// The entries of a folder, in order and without hidden ones.
    pub fn list(&self, folder: &Path) -> Result<Vec<Entry>> {
        let is_folder_by_name = match &self.zip {
            Some(zip) => zip.list(folder),
            None => list_on_disk(&joined(&self.path, folder))?,
        };

        let mut entries = Vec::new();
        for (file_name, is_folder) in is_folder_by_name {
            if !is_hidden(&file_name) {
                entries.push(Entry {
                    name: composed(&file_name.to_string_lossy()),
                    file_name,
                    is_folder,
                });
            }
        }
        Ok(entries)
    }

    /// The text of a platform's own file about the submissions.
    pub fn read_text(&mut self, file: &Path) -> Result<String> {
        let place = self.path.join(file);
        let content: Box<dyn Read> = match &mut self.zip {
            Some(zip) => {
                let index = zip.entries.get(file).copied().flatten();
                let index = index.ok_or(ZipError::FileNotFound).at(&place)?;
                Box::new(zip.archive.by_index(index).at(&place)?)
            }
            None => Box::new(File::open(&place).at(&place)?),
        };

        let Some(bytes) = read_at_most(content, MOST_METADATA_MIB * MIB).at(&place)? else {
            return Err(format!("it passes {MOST_METADATA_MIB} MiB")).at(&place);
        };
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        Ok(text.into_owned())
    }

    /// Hands a file, or all files below a folder, to an unpacker.
    pub fn copy(
        &mut self,
        entry: &Path,
        to: &Path,
        unpacker: &mut Unpacker,
    ) -> Result<(), UnpackError> {
        let Some(zip) = &mut self.zip else {
            return unpacker.add_path(&self.path.join(entry), to);
        };

        // The list is made first, since reading from the archive needs `zip` as mutable.
        let files: Vec<_> = zip
            .below(entry)
            .filter(|(rest, _)| !rest.iter().any(is_clutter))
            .filter_map(|(rest, index)| Some((joined(to, rest), index?)))
            .collect();
        for (target, index) in files {
            let mut content = zip
                .archive
                .by_index(index)
                .map_err(UnpackError::unreadable)?;
            unpacker.add(&mut content, &target)?;
        }
        Ok(())
    }
}

/// The names in a folder on disk, each with whether it is a folder.
fn list_on_disk(folder: &Path) -> Result<BTreeMap<OsString, bool>> {
    let mut names = BTreeMap::new();
    for entry in fs::read_dir(folder).at(folder)? {
        let entry = entry.at(folder)?;
        let path = entry.path();
        // This leaves out broken links, and pipes, which could keep us waiting for ever.
        if path.is_dir() || path.is_file() {
            names.insert(entry.file_name(), path.is_dir());
        }
    }
    Ok(names)
}

impl Zip {
    /// Reads the list of entries. Links, and paths that lead out of the zip, are left out.
    fn open(path: &Path, notes: &mut Vec<String>) -> Result<Zip> {
        let file = BufReader::new(File::open(path).at(path)?);
        let mut archive = ZipArchive::new(file).map_err(|error| damaged(path, error))?;

        let mut entries = BTreeMap::new();
        for index in 0..archive.len() {
            let entry = archive
                .by_index_raw(index)
                .map_err(|error| damaged(path, error))?;
            let Some(name) = path_within(&entry) else {
                notes.push(format!(
                    "{} is ignored, since its path leaves {}",
                    excerpt(entry.name(), LONGEST_PATH),
                    shown(path)
                ));
                continue;
            };

            if entry.is_file() {
                entries.insert(name, Some(index));
            } else if !entry.is_symlink() {
                entries.insert(name, None);
            }
        }
        Ok(Zip { archive, entries })
    }

    /// The names in a folder, each with whether it is a folder.
    fn list(&self, folder: &Path) -> BTreeMap<OsString, bool> {
        let mut names = BTreeMap::new();
        for (rest, index) in self.below(folder) {
            let mut components = rest.iter();
            if let Some(name) = components.next() {
                // A zip need not list a folder. It may show only in the paths of the files inside.
                let is_folder = index.is_none() || components.next().is_some();
                names.insert(name.into(), is_folder);
            }
        }
        names
    }

    /// The entries at or below a path, by the rest of their paths.
    fn below<'a>(&'a self, start: &'a Path) -> impl Iterator<Item = (&'a Path, Option<usize>)> {
        // The map is sorted, so these entries stand together, and the first other one ends them.
        let from_start = self.entries.range(start.to_owned()..);
        from_start.map_while(move |(path, &index)| Some((path.strip_prefix(start).ok()?, index)))
    }
}

fn damaged(path: &Path, error: ZipError) -> CommandError {
    CommandError::at(path, format_args!("{error}; download it again"))
}
