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
use crate::app::system::read::read_at_most;
use crate::text::{excerpt, shown};

/// The limit for a platform's own file about the submissions.
const MOST_METADATA_MIB: u64 = 256;

/// Its methods take paths within the export.
pub struct Source {
    pub path: PathBuf,
    zip: Option<Zip>,
}

struct Zip {
    archive: ZipArchive<BufReader<File>>,
    /// The files and folders, each with its place in the archive if it is a file.
    entries: BTreeMap<PathBuf, Option<usize>>,
}

impl Source {
    pub fn open(path: &Path, notes: &mut Vec<String>) -> Result<Source> {
        if fs::metadata(path).at(path)?.is_dir() {
            return Ok(Source {
                path: path.to_owned(),
                zip: None,
            });
        }
        if !is_zip(path) {
            let problem = "expected a folder or a .zip; for one submission, use `powermaze check`";
            return Err(CommandError::at(path, problem));
        }
        let damaged = |error| CommandError::at(path, format_args!("{error}; download it again"));
        let mut archive =
            ZipArchive::new(BufReader::new(File::open(path).at(path)?)).map_err(damaged)?;
        let mut entries = BTreeMap::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(damaged)?;
            match path_within(&entry) {
                Some(_) if entry.is_symlink() => {}
                Some(name) => drop(entries.insert(name, entry.is_file().then_some(index))),
                None => notes.push(format!(
                    "{} is ignored, since its path leaves {}",
                    excerpt(entry.name(), 100),
                    shown(path)
                )),
            }
        }
        Ok(Source {
            path: path.to_owned(),
            zip: Some(Zip { archive, entries }),
        })
    }

    /// Where an entry is, unless it is in a zip.
    pub fn on_disk(&self, entry: &Path) -> Option<PathBuf> {
        self.zip.is_none().then(|| joined(&self.path, entry))
    }

    /// The entries of a folder, in order and without hidden ones.
    pub fn list(&self, folder: &Path) -> Result<Vec<Entry>> {
        let mut names: BTreeMap<OsString, bool> = BTreeMap::new();
        if let Some(zip) = &self.zip {
            for (rest, index) in zip.below(folder) {
                let mut parts = rest.iter();
                if let Some(name) = parts.next() {
                    names.insert(name.into(), index.is_none() || parts.next().is_some());
                }
            }
        } else {
            let folder = joined(&self.path, folder);
            for entry in fs::read_dir(&folder).at(&folder)? {
                let entry = entry.at(&folder)?;
                if entry.path().is_dir() || entry.path().is_file() {
                    names.insert(entry.file_name(), entry.path().is_dir());
                }
            }
        }
        names.retain(|name, _| !is_hidden(name));
        let entries = names.into_iter().map(|(file_name, is_folder)| Entry {
            name: composed(&file_name.to_string_lossy()),
            file_name,
            is_folder,
        });
        Ok(entries.collect())
    }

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
        let Some(bytes) = read_at_most(content, MOST_METADATA_MIB << 20).at(&place)? else {
            return Err(format!("it passes {MOST_METADATA_MIB} MiB")).at(&place);
        };
        Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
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

impl Zip {
    /// The entries at or below a path, by the rest of their paths.
    fn below<'a>(&'a self, start: &'a Path) -> impl Iterator<Item = (&'a Path, Option<usize>)> {
        let from_start = self.entries.range(start.to_owned()..);
        from_start.map_while(move |(path, &index)| Some((path.strip_prefix(start).ok()?, index)))
    }
}
