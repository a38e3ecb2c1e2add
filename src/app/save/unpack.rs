//! Copying one student's files into a scratch folder, and opening the zips among them.
//!
//! Students make these zips, so nothing in them is trusted. We create only plain files and folders,
//! below the scratch folder, and count the bytes as we read them: a zip can lie about its sizes.

use std::fs::{self, File};
use std::io::{self, Cursor, Read, Write};
use std::path::{Component, Path, PathBuf};

use zip::ZipArchive;
use zip::read::ZipFile;

use crate::app::system::names::{is_clutter, is_zip};
use crate::app::system::read::{files_below, read_at_most};
use crate::text::{excerpt, shown};

const MOST_MIB: u64 = 100;
const MOST_FILES: usize = 10_000;
/// How many zips may lie inside each other.
const MOST_NESTING: usize = 3;

#[derive(Debug, thiserror::Error)]
pub enum UnpackError {
    /// The input cannot be read, as with a damaged zip or one with a password.
    #[error("its files cannot be read: {0}")]
    Unreadable(String),
    /// A limit was passed, or a name cannot be used.
    #[error("{0}")]
    Refused(String),
    /// The fault is this machine's, as with a full disk.
    #[error("{0}")]
    CannotWrite(String),
}

impl UnpackError {
    pub fn unreadable(error: impl ToString) -> UnpackError {
        UnpackError::Unreadable(excerpt(&error.to_string(), 200))
    }

    /// For an error in writing the file that the student calls `name`, into our `folder`.
    fn writing(name: &Path, folder: &Path, error: io::Error) -> UnpackError {
        use io::ErrorKind::{AlreadyExists, IsADirectory, NotADirectory};

        let is_taken = matches!(error.kind(), AlreadyExists | IsADirectory | NotADirectory);
        // Before Rust 1.87, this kind of error has no public name.
        if is_taken || error.kind().to_string() == "invalid filename" {
            let name = excerpt(&shown(name), 200);
            UnpackError::Refused(format!("{name} cannot be unpacked: {error}"))
        } else {
            UnpackError::CannotWrite(format!("cannot unpack into {}: {error}", shown(folder)))
        }
    }
}

type Result<T> = std::result::Result<T, UnpackError>;

/// Fills one student's folder. Its methods take paths within that folder.
pub struct Unpacker<'a> {
    folder: &'a Path,
    notes: &'a mut Vec<String>,
    bytes_left: u64,
    files_left: usize,
    nesting: usize,
}

/// The path to check for a file or folder: itself, or if it has zips, a copy in `scratch` in which
/// they are open.
pub fn unpack_one(path: &Path, scratch: &Path, notes: &mut Vec<String>) -> Result<PathBuf> {
    let mut files = files_below(path).take(MOST_FILES).flatten();
    if !files.any(|file| is_zip(&file)) {
        return Ok(path.to_owned());
    }
    let name = path.file_name().filter(|_| !path.is_dir());
    unpack(scratch, notes, |unpacker| {
        unpacker.add_path(path, name.unwrap_or_default().as_ref())
    })
}

/// Makes a folder, and lets `fill` add files to it. Gives the folder's path.
pub fn unpack(
    folder: &Path,
    notes: &mut Vec<String>,
    fill: impl FnOnce(&mut Unpacker) -> Result<()>,
) -> Result<PathBuf> {
    fs::create_dir_all(folder).map_err(|error| UnpackError::writing(folder, folder, error))?;
    let filled = fill(&mut Unpacker {
        folder,
        notes,
        bytes_left: MOST_MIB << 20,
        files_left: MOST_FILES,
        nesting: 0,
    });
    if filled.is_err() {
        // It may be large, and the others need the room. What is left goes with the scratch folder.
        let _ = fs::remove_dir_all(folder);
    }
    filled.map(|()| folder.to_owned())
}

impl Unpacker<'_> {
    /// Copies a file, or all files below a folder.
    pub fn add_path(&mut self, from: &Path, to: &Path) -> Result<()> {
        for file in files_below(from) {
            let file = file.map_err(UnpackError::unreadable)?;
            let mut content = File::open(&file).map_err(UnpackError::unreadable)?;
            let rest = file.strip_prefix(from).unwrap_or(&file);
            self.add(&mut content, &joined(to, rest))?;
        }
        Ok(())
    }

    /// Writes one file. A zip becomes a folder of the same name, unless it cannot be read.
    pub fn add(&mut self, content: &mut dyn Read, to: &Path) -> Result<()> {
        let folder = self.folder;
        let cannot_write = |error| UnpackError::writing(to, folder, error);
        let target = self.folder.join(to);
        // Folders count too, since one long path can make thousands of them.
        let new = target.ancestors().take_while(|path| !path.exists()).count();
        if new > self.files_left {
            let problem = format!("it unpacks to more than {MOST_FILES} files and folders");
            return Err(UnpackError::Refused(problem));
        }
        self.files_left -= new;
        fs::create_dir_all(target.parent().unwrap_or(self.folder)).map_err(cannot_write)?;

        let bytes = read_at_most(content, self.bytes_left).map_err(UnpackError::unreadable)?;
        let Some(bytes) = bytes else {
            let problem = format!("it unpacks to more than {MOST_MIB} MiB");
            return Err(UnpackError::Refused(problem));
        };
        self.bytes_left -= bytes.len() as u64;

        if is_zip(to) {
            fs::create_dir(&target).map_err(cannot_write)?;
            self.nesting += 1;
            let opened = self.open_zip(&bytes, to);
            self.nesting -= 1;
            let Err(UnpackError::Unreadable(why)) = opened else {
                return opened;
            };
            // It stays a file, since the solver may well lie beside it.
            let note = format!("{} cannot be opened: {why}", shown(to));
            self.notes.push(note);
            fs::remove_dir_all(&target).map_err(cannot_write)?;
        }
        let mut file = File::create_new(&target).map_err(cannot_write)?;
        file.write_all(&bytes).map_err(cannot_write)
    }

    fn open_zip(&mut self, zip: &[u8], to: &Path) -> Result<()> {
        if self.nesting > MOST_NESTING {
            let problem = format!("it has more than {MOST_NESTING} zips inside each other");
            return Err(UnpackError::Refused(problem));
        }
        let mut zip = ZipArchive::new(Cursor::new(zip)).map_err(UnpackError::unreadable)?;
        for index in 0..zip.len() {
            let mut entry = zip.by_index(index).map_err(UnpackError::unreadable)?;
            let path = path_within(&entry).ok_or_else(|| {
                let name = excerpt(entry.name(), 100);
                UnpackError::Refused(format!("{} has a path that leaves it: {name}", shown(to)))
            })?;
            if entry.is_file() && path.file_name().is_some() && !path.iter().any(is_clutter) {
                self.add(&mut entry, &to.join(path))?;
            }
        }
        Ok(())
    }
}

/// An entry's path, unless it could lead out of a folder. Some programs write UTF-8 and do not say so.
pub fn path_within<R: Read>(entry: &ZipFile<'_, R>) -> Option<PathBuf> {
    let name = std::str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
    let path: PathBuf = name
        .split(['/', '\\'])
        .filter(|part| !["", "."].contains(part))
        .collect();
    let is_plain = path
        .components()
        .all(|part| matches!(part, Component::Normal(_)));
    let is_absolute = name.len() > 1 && name.starts_with(['/', '\\']);
    (is_plain && !is_absolute && !name.contains('\0')).then_some(path)
}

/// Like `Path::join`, but an empty `rest` adds no slash.
pub fn joined(start: &Path, rest: &Path) -> PathBuf {
    start.iter().chain(rest).collect()
}
