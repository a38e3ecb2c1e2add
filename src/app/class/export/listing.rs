//! Finding the folder of an export that holds the submissions, and the platform that made it.

use std::path::{Path, PathBuf};

use super::source::Source;
use crate::app::class::platform::{self, Entry, Platform, Upload};
use crate::app::error::{CommandError, Result};
use crate::app::system::names::{is_archive, is_paperwork};

/// How many folders may be wrapped around the submissions. Each round of zipping or unzipping may
/// add one.
const MOST_WRAPPERS: usize = 3;

/// The entries of one folder of an export, and whose they are.
pub struct Listing {
    /// The folder's path within the export.
    folder: PathBuf,
    pub entries: Vec<Entry>,
    /// `None` if there is simply a folder or a file for each student.
    pub platform: Option<&'static dyn Platform>,
    /// The entries that the platform made.
    pub uploads: Vec<Upload>,
    /// For each entry, whether it is an upload.
    is_upload: Vec<bool>,
}

impl Listing {
    /// Lists the folder that holds the submissions. If a folder lies alone at the top, that may be
    /// the one, since zipping or unzipping often adds a folder around everything.
    ///
    /// `is_ours` picks out the grader's own files and folders, which are left out.
    pub fn find(source: &mut Source, is_ours: &dyn Fn(&Path) -> bool) -> Result<Listing> {
        let top = Listing::of(PathBuf::new(), source, is_ours)?;

        let mut innermost = None;
        for _ in 0..MOST_WRAPPERS {
            let Some(folder) = innermost.as_ref().unwrap_or(&top).only_folder() else {
                break;
            };
            innermost = Some(Listing::of(folder, source, is_ours)?);
        }

        // A zip was made from a folder, so a lone folder in it is a wrapper. On disk, a lone folder
        // that is not a platform's export is a class of one student.
        match innermost {
            Some(inner) if inner.platform.is_some() || source.is_zip() => Ok(inner),
            _ => Ok(top),
        }
    }

    /// Lists one folder, and asks each platform whether it made the entries.
    fn of(
        folder: PathBuf,
        source: &mut Source,
        is_ours: &dyn Fn(&Path) -> bool,
    ) -> Result<Listing> {
        let mut entries = source.list(&folder)?;
        entries.retain(|entry| {
            let path = source.on_disk(&folder.join(&entry.file_name));
            !path.is_some_and(|path| is_ours(&path))
        });

        // Paperwork, such as a README or a CSV file, says nothing about the platform.
        let work: Vec<&Entry> = entries
            .iter()
            .filter(|entry| entry.is_folder || !is_paperwork(entry.name.as_ref()))
            .collect();
        if let Some(name) = platform::unsupported(&work) {
            let problem = format!(
                "this is an export from {name}, which is not read; put each student's files in a folder"
            );
            return Err(CommandError::at(&source.path, problem));
        }

        // The platform that explains most of the entries made them, if that is at least half. The
        // teacher may have added the others by hand.
        let mut platform = None;
        let mut uploads = Vec::new();
        for candidate in platform::ALL {
            let found = candidate.uploads(&entries, &mut |entry| {
                source.read_text(&folder.join(&entry.file_name))
            })?;
            if found.len() > uploads.len() && 2 * found.len() >= work.len() {
                platform = Some(candidate);
                uploads = found;
            }
        }

        let mut is_upload = vec![false; entries.len()];
        for upload in &uploads {
            is_upload[upload.entry] = true;
        }
        Ok(Listing {
            folder,
            entries,
            platform,
            uploads,
            is_upload,
        })
    }

    /// The path of the only entry, if that is a folder and no platform's upload.
    fn only_folder(&self) -> Option<PathBuf> {
        match &self.entries[..] {
            [entry] if entry.is_folder && self.platform.is_none() => Some(self.path(0)),
            _ => None,
        }
    }

    /// An entry's path within the export.
    pub fn path(&self, entry: usize) -> PathBuf {
        self.folder.join(&self.entries[entry].file_name)
    }

    /// The indices of the entries that are not uploads.
    pub fn others(&self) -> Vec<usize> {
        (0..self.entries.len())
            .filter(|&entry| !self.is_upload[entry])
            .collect()
    }

    /// The entry that is graded in place of this one, if there is one.
    ///
    /// If someone unpacked an archive where it lay, the same work is there twice. Then the
    /// platform's upload is graded, or else the folder.
    pub fn graded_instead(&self, entry: usize) -> Option<&Entry> {
        let this = &self.entries[entry];
        for (other, &is_upload) in self.entries.iter().zip(&self.is_upload) {
            if unpacks_to(this, other) || (is_upload && unpacks_to(other, this)) {
                return Some(other);
            }
        }
        None
    }
}

/// Whether the first is an archive such as `ann.zip`, and the second is the folder `ann`.
fn unpacks_to(archive: &Entry, folder: &Entry) -> bool {
    let name = Path::new(&archive.file_name);
    let has_its_name = name.file_stem() == Some(&folder.file_name);
    folder.is_folder && !archive.is_folder && has_its_name && is_archive(name)
}
