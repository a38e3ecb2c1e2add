//! Copying one student's files into a scratch folder, and opening the zips among them.
//!
//! Students make these zips, so nothing in them is trusted. We create only plain files and folders,
//! below the scratch folder, and count the bytes as we write them: a zip can lie about its sizes.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Component, Path, PathBuf};

use zip::ZipArchive;
use zip::read::ZipFile;

use crate::app::system::names::{is_clutter, is_zip};
use crate::app::system::read::files_below;
use crate::text::{excerpt, shown};

const MOST_MIB: u64 = 100;
const MOST_FILES: usize = 10_000;
/// How many zips may lie inside each other.
const MOST_NESTING: usize = 3;

pub enum UnpackError {
    /// The input cannot be read, as with a damaged zip or one with a password.
    Unreadable(String),
    /// A limit was passed, or the scratch folder cannot be written.
    Refused(String),
}

impl UnpackError {
    pub fn unreadable(error: impl ToString) -> UnpackError {
        UnpackError::Unreadable(excerpt(&error.to_string(), 200))
    }

    pub fn message(self) -> String {
        match self {
            UnpackError::Unreadable(why) => format!("its files cannot be read: {why}"),
            UnpackError::Refused(why) => why,
        }
    }
}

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
pub fn unpack_one(path: &Path, scratch: &Path, notes: &mut Vec<String>) -> Result<PathBuf, String> {
    if !files_below(path)
        .take(MOST_FILES)
        .flatten()
        .any(|file| is_zip(&file))
    {
        return Ok(path.to_owned());
    }
    let name = if path.is_dir() {
        OsStr::new("")
    } else {
        path.file_name().unwrap_or_default()
    };
    Unpacker::new(scratch, notes)?
        .add_path(path, name.as_ref())
        .map_err(UnpackError::message)?;
    Ok(scratch.to_owned())
}

impl<'a> Unpacker<'a> {
    pub fn new(folder: &'a Path, notes: &'a mut Vec<String>) -> Result<Unpacker<'a>, String> {
        fs::create_dir_all(folder).map_err(|error| format!("it cannot be unpacked: {error}"))?;
        Ok(Unpacker {
            folder,
            notes,
            bytes_left: MOST_MIB << 20,
            files_left: MOST_FILES,
            nesting: 0,
        })
    }

    /// Copies a file, or all files below a folder.
    pub fn add_path(&mut self, from: &Path, to: &Path) -> Result<(), UnpackError> {
        for file in files_below(from) {
            let file = file.map_err(UnpackError::unreadable)?;
            let mut content = File::open(&file).map_err(UnpackError::unreadable)?;
            self.add(
                &mut content,
                &joined(to, file.strip_prefix(from).unwrap_or(&file)),
            )?;
        }
        Ok(())
    }

    /// Writes one file. A zip becomes a folder of the same name, unless it cannot be read.
    pub fn add(&mut self, content: &mut dyn Read, to: &Path) -> Result<(), UnpackError> {
        let cannot_write = |error: io::Error| {
            UnpackError::Refused(format!(
                "{} cannot be unpacked: {error}",
                excerpt(&shown(to), 200)
            ))
        };
        let target = self.folder.join(to);
        // Folders count too, since one long path can make thousands of them.
        let new = target.ancestors().take_while(|path| !path.exists()).count();
        self.files_left = self.files_left.checked_sub(new).ok_or_else(|| {
            UnpackError::Refused(format!(
                "it unpacks to more than {MOST_FILES} files and folders"
            ))
        })?;
        let parent = target.parent().unwrap_or(self.folder);
        fs::create_dir_all(parent).map_err(cannot_write)?;
        if !is_zip(to) {
            let mut file = File::create_new(&target).map_err(cannot_write)?;
            return self.copy(content, &mut file, cannot_write);
        }

        let mut zip = tempfile::NamedTempFile::with_prefix_in(".", parent).map_err(cannot_write)?;
        self.copy(content, zip.as_file_mut(), cannot_write)?;
        fs::create_dir(&target).map_err(cannot_write)?;
        self.nesting += 1;
        let opened = self.open_zip(zip.as_file(), to);
        self.nesting -= 1;
        if let Err(UnpackError::Unreadable(why)) = opened {
            // The solver may well lie beside it.
            self.notes
                .push(format!("{} cannot be opened: {why}", shown(to)));
            fs::remove_dir_all(&target).map_err(cannot_write)?;
            return zip
                .persist(&target)
                .map(drop)
                .map_err(|failed| cannot_write(failed.error));
        }
        opened
    }

    fn open_zip(&mut self, zip: impl Read + Seek, to: &Path) -> Result<(), UnpackError> {
        if self.nesting > MOST_NESTING {
            let problem = format!("it has more than {MOST_NESTING} zips inside each other");
            return Err(UnpackError::Refused(problem));
        }
        let mut zip = ZipArchive::new(zip).map_err(UnpackError::unreadable)?;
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

    /// Unlike `io::copy`, this tells a damaged zip from a full disk.
    fn copy(
        &mut self,
        content: &mut dyn Read,
        file: &mut File,
        cannot_write: impl Fn(io::Error) -> UnpackError,
    ) -> Result<(), UnpackError> {
        let mut buffer = vec![0; 1 << 16];
        loop {
            let count = content.read(&mut buffer).map_err(UnpackError::unreadable)?;
            if count == 0 {
                return Ok(());
            }
            self.bytes_left = self.bytes_left.checked_sub(count as u64).ok_or_else(|| {
                UnpackError::Refused(format!("it unpacks to more than {MOST_MIB} MiB"))
            })?;
            file.write_all(&buffer[..count]).map_err(&cannot_write)?;
        }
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
