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
use crate::app::system::read::{MIB, files_below, read_at_most};
use crate::text::{excerpt, shown};

// These limits are for one student. They are far above any real submission, and keep a zip that is
// made to grow without end from filling the disk.

/// The size of all files together, counting both the zips and their contents.
const MOST_MIB: u64 = 100;
/// The number of files and folders.
const MOST_FILES: usize = 10_000;
/// How many zips may lie inside each other.
const MOST_NESTING: usize = 3;

/// How many characters an error quotes of a path or of another error. Both can be of any length.
const LONGEST_QUOTE: usize = 200;
/// The same for the name of a zip's entry, which is quoted beside the zip's own name.
const LONGEST_ENTRY_NAME: usize = 100;

/// Why a student's files could not be unpacked. The kind says whose fault it is.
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
    /// For an error in reading the student's files.
    pub fn unreadable(error: impl ToString) -> UnpackError {
        UnpackError::Unreadable(excerpt(&error.to_string(), LONGEST_QUOTE))
    }

    /// For an error in writing the file that the student calls `name`, into our `folder`. It is the
    /// student's fault only if the name is the cause.
    fn writing(name: &Path, folder: &Path, error: io::Error) -> UnpackError {
        use io::ErrorKind::{AlreadyExists, IsADirectory, NotADirectory};

        let is_taken = matches!(error.kind(), AlreadyExists | IsADirectory | NotADirectory);
        // Before Rust 1.87, this kind of error has no public name.
        let is_invalid = error.kind().to_string() == "invalid filename";

        if is_taken || is_invalid {
            let name = excerpt(&shown(name), LONGEST_QUOTE);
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
    /// Gets a note for each zip that cannot be opened.
    notes: &'a mut Vec<String>,
    bytes_left: u64,
    files_left: usize,
    /// How many zips we are inside at the moment.
    nesting: usize,
}

/// Opens the zips in one submission, which is a file or a folder, and gives the path to check. That
/// is a copy in `scratch`, or `path` itself if there are no zips.
pub fn unpack_one(path: &Path, scratch: &Path, notes: &mut Vec<String>) -> Result<PathBuf> {
    let mut files = files_below(path).take(MOST_FILES).flatten();
    if !files.any(|file| is_zip(&file)) {
        return Ok(path.to_owned());
    }

    // A folder's files go straight into `scratch`. A single file keeps its name.
    let name = if path.is_dir() {
        Path::new("")
    } else {
        Path::new(path.file_name().unwrap_or_default())
    };
    unpack(scratch, notes, |unpacker| unpacker.add_path(path, name))
}

/// Makes a folder, and lets `fill` add files to it. Gives the folder's path.
pub fn unpack(
    folder: &Path,
    notes: &mut Vec<String>,
    fill: impl FnOnce(&mut Unpacker) -> Result<()>,
) -> Result<PathBuf> {
    fs::create_dir_all(folder).map_err(|error| UnpackError::writing(folder, folder, error))?;

    let mut unpacker = Unpacker {
        folder,
        notes,
        bytes_left: MOST_MIB * MIB,
        files_left: MOST_FILES,
        nesting: 0,
    };
    if let Err(error) = fill(&mut unpacker) {
        // The folder may be large, and other students need the space. If this fails, the files still
        // go when the scratch folder does.
        let _ = fs::remove_dir_all(folder);
        return Err(error);
    }
    Ok(folder.to_owned())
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
        let target = self.folder.join(to);
        self.count_new_files(&target)?;
        let parent = target.parent().unwrap_or(self.folder);
        fs::create_dir_all(parent).map_err(|error| self.write_error(to, error))?;

        let bytes = self.read_within_limit(content)?;
        if is_zip(to) {
            fs::create_dir(&target).map_err(|error| self.write_error(to, error))?;
            self.nesting += 1;
            let opened = self.add_zip_entries(&bytes, to);
            self.nesting -= 1;
            let Err(UnpackError::Unreadable(why)) = opened else {
                return opened;
            };

            // A damaged zip is no error, since the solver may well lie beside it. It stays a file.
            let note = format!("{} cannot be opened: {why}", shown(to));
            self.notes.push(note);
            fs::remove_dir_all(&target).map_err(|error| self.write_error(to, error))?;
        }

        File::create_new(&target)
            .and_then(|mut file| file.write_all(&bytes))
            .map_err(|error| self.write_error(to, error))
    }

    /// Counts a file against [`MOST_FILES`]. Its new folders count too, since one long path can make
    /// thousands of them.
    fn count_new_files(&mut self, target: &Path) -> Result<()> {
        let new = target.ancestors().take_while(|path| !path.exists()).count();
        if new > self.files_left {
            let problem = format!("it unpacks to more than {MOST_FILES} files and folders");
            return Err(UnpackError::Refused(problem));
        }

        self.files_left -= new;
        Ok(())
    }

    /// Reads a file's content, and counts it against [`MOST_MIB`].
    fn read_within_limit(&mut self, content: &mut dyn Read) -> Result<Vec<u8>> {
        let bytes = read_at_most(content, self.bytes_left).map_err(UnpackError::unreadable)?;
        let Some(bytes) = bytes else {
            let problem = format!("it unpacks to more than {MOST_MIB} MiB");
            return Err(UnpackError::Refused(problem));
        };

        self.bytes_left -= bytes.len() as u64;
        Ok(bytes)
    }

    /// Adds the plain files of a zip to the folder `to`. Links and clutter are left out.
    fn add_zip_entries(&mut self, zip: &[u8], to: &Path) -> Result<()> {
        if self.nesting > MOST_NESTING {
            let problem = format!("it has more than {MOST_NESTING} zips inside each other");
            return Err(UnpackError::Refused(problem));
        }

        let mut zip = ZipArchive::new(Cursor::new(zip)).map_err(UnpackError::unreadable)?;
        for index in 0..zip.len() {
            let mut entry = zip.by_index(index).map_err(UnpackError::unreadable)?;
            let Some(path) = path_within(&entry) else {
                let name = excerpt(entry.name(), LONGEST_ENTRY_NAME);
                let problem = format!("{} has a path that leaves it: {name}", shown(to));
                return Err(UnpackError::Refused(problem));
            };

            if entry.is_file() && path.file_name().is_some() && !path.iter().any(is_clutter) {
                self.add(&mut entry, &to.join(path))?;
            }
        }
        Ok(())
    }

    fn write_error(&self, name: &Path, error: io::Error) -> UnpackError {
        UnpackError::writing(name, self.folder, error)
    }
}

/// The path of a zip's entry. It is `None` if the path could lead out of the folder that the zip is
/// opened in.
pub fn path_within<R: Read>(entry: &ZipFile<'_, R>) -> Option<PathBuf> {
    // Some programs write names in UTF-8 without setting the zip's flag for it.
    let name = std::str::from_utf8(entry.name_raw()).unwrap_or(entry.name());

    // Zips from Windows may have backslashes.
    let path: PathBuf = name
        .split(['/', '\\'])
        .filter(|piece| !["", "."].contains(piece))
        .collect();

    // `..` and a drive such as `C:` are the components that are not normal. A slash alone is no
    // danger: it is an entry for the top folder.
    let is_plain = path
        .components()
        .all(|component| matches!(component, Component::Normal(_)));
    let is_absolute = name.len() > 1 && name.starts_with(['/', '\\']);
    if !is_plain || is_absolute || name.contains('\0') {
        return None;
    }
    Some(path)
}

/// Like `Path::join`, but an empty `rest` adds no slash.
pub fn joined(start: &Path, rest: &Path) -> PathBuf {
    start.iter().chain(rest).collect()
}
