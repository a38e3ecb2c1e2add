//! Finding the folder of an export that holds the submissions, and the platform that made it.

use std::path::{Path, PathBuf};

use super::source::Source;
use crate::app::class::platform::{self, Entry, Platform, Upload};
use crate::app::error::{CommandError, Result};
use crate::app::system::names::{is_archive, is_paperwork};

/// How many folders may be wrapped around the submissions.
const MOST_WRAPPERS: usize = 3;

pub struct Listing {
    /// Within the export.
    folder: PathBuf,
    pub entries: Vec<Entry>,
    pub platform: Option<&'static dyn Platform>,
    pub uploads: Vec<Upload>,
    /// For each entry, whether it is an upload.
    is_upload: Vec<bool>,
}

impl Listing {
    /// Looks inside a folder that lies alone at the top, since zipping or unzipping often adds one.
    pub fn find(source: &mut Source, is_ours: &dyn Fn(&Path) -> bool) -> Result<Listing> {
        let mut levels = vec![Listing::of(PathBuf::new(), source, is_ours)?];
        while let Some(inner) = levels.last().and_then(Listing::only_folder) {
            if levels.len() > MOST_WRAPPERS {
                break;
            }
            levels.push(Listing::of(inner, source, is_ours)?);
        }
        // With no platform, a lone folder on disk is a class of one. A zip was made from a folder.
        let is_zip = source.on_disk(Path::new("")).is_none();
        let plain = if is_zip { levels.len() - 1 } else { 0 };
        let level = levels
            .iter()
            .position(|level| level.platform.is_some())
            .unwrap_or(plain);
        Ok(levels.swap_remove(level))
    }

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

        let work: Vec<&Entry> = entries
            .iter()
            .filter(|entry| entry.is_folder || !is_paperwork(entry.name.as_ref()))
            .collect();
        if let Some(name) = platform::unread(&work) {
            let problem = format!(
                "this is an export from {name}, which is not read; put each student's files in a folder"
            );
            return Err(CommandError::at(&source.path, problem));
        }
        // The platform that explains most of the entries made them, if that is at least half.
        let (mut platform, mut uploads) = (None, Vec::new());
        for candidate in platform::ALL {
            let found = candidate.uploads(&entries, &mut |entry| {
                source.read_text(&folder.join(&entry.file_name))
            })?;
            if found.len() > uploads.len() && 2 * found.len() >= work.len() {
                (platform, uploads) = (Some(candidate), found);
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

    fn only_folder(&self) -> Option<PathBuf> {
        let is_wrapper = self.platform.is_none() && self.entries.len() == 1;
        (is_wrapper && self.entries[0].is_folder).then(|| self.path(0))
    }

    /// An entry's path within the export.
    pub fn path(&self, entry: usize) -> PathBuf {
        self.folder.join(&self.entries[entry].file_name)
    }

    /// The entries that are no uploads.
    pub fn others(&self) -> Vec<usize> {
        (0..self.entries.len())
            .filter(|&entry| !self.is_upload[entry])
            .collect()
    }

    /// If someone unpacked an archive where it lay, only one of the two is graded: the upload, or
    /// else the folder. This gives that one, for the other.
    pub fn twin(&self, entry: usize) -> Option<&Entry> {
        let this = &self.entries[entry];
        let mut others = self.entries.iter().zip(&self.is_upload);
        let twin = others.find(|&(other, &is_upload)| {
            unpacks_to(this, other) || (is_upload && unpacks_to(other, this))
        });
        twin.map(|(other, _)| other)
    }
}

fn unpacks_to(archive: &Entry, folder: &Entry) -> bool {
    let name = Path::new(&archive.file_name);
    let has_its_name = name.file_stem() == Some(&folder.file_name);
    folder.is_folder && !archive.is_folder && has_its_name && is_archive(name)
}
