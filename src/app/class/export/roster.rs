//! Who handed in what.

use std::collections::{BTreeMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::listing::Listing;
use super::source::Source;
use crate::app::class::platform::{Content, Platform, Upload};
use crate::app::error::{CommandError, Result};
use crate::app::marks::Student;
use crate::app::save::unpack::{joined, unpack, unpack_one};
use crate::app::submission::{BuildSettings, Reason, Unchecked, holds_solver, our_failure};
use crate::app::system::names::{composed, is_hidden, is_paperwork, is_source_file, unique_name};
use crate::app::system::read::files_below;
use crate::text::shown;

/// A class's work, ready to build.
pub struct Export {
    /// `None` for plain folders.
    pub platform: Option<&'static dyn Platform>,
    pub submissions: Vec<Submission>,
    /// What was left out, and why.
    pub notes: Vec<String>,
}

/// All that one student, or one group, handed in.
pub struct Submission {
    /// Tells it from the others, and stays the same when the export is downloaded again.
    pub key: OsString,
    /// No two students of an export have the same name.
    pub students: Vec<Student>,
    /// A folder or a source file, or why there is none.
    pub work: Result<PathBuf, Unchecked>,
    /// Its files and folders in the export, unless that is a zip.
    pub originals: Vec<PathBuf>,
    /// What happened while it was unpacked.
    pub notes: Vec<String>,
    /// Its report's name in a zip of feedback.
    pub feedback: Option<String>,
}

impl Export {
    /// Reads a folder or a zip, and unpacks into `scratch` what cannot be built where it is.
    /// `is_ours` picks out the grader's own files and folders, which are no submissions.
    pub fn read(
        path: &Path,
        scratch: &Path,
        settings: &BuildSettings,
        is_ours: &dyn Fn(&Path) -> bool,
    ) -> Result<Export> {
        let mut notes = Vec::new();
        let mut source = Source::open(path, &mut notes)?;
        let mut listing = Listing::find(&mut source, is_ours)?;
        let others = listing.others();
        let mut uploads = std::mem::take(&mut listing.uploads);
        // Files first, so that feedback goes beside one, and text counts only beside one.
        uploads.sort_by_key(|upload| (upload.owner.clone(), upload.content == Content::Text));

        let mut reader = Reader {
            source,
            listing,
            scratch,
            folders_made: 0,
        };
        let mut submissions: Vec<Submission> = uploads
            .chunk_by(|one, next| one.owner == next.owner)
            .map(|uploads| reader.uploaded(uploads))
            .collect();
        submissions.sort_by_cached_key(|submission| submission.students[0].name.to_lowercase());
        for entry in others {
            submissions.extend(reader.other(entry, &mut notes));
        }

        if let Some(why) = submissions.iter().find_map(|it| our_failure(&it.work)) {
            return Err(CommandError(why.to_string()));
        }

        let platform = reader.listing.platform;
        if platform.is_none() && is_one_submission(&submissions, settings) {
            let problem = "this is one submission, and not a class; use `powermaze check`";
            return Err(CommandError::at(path, problem));
        }
        if submissions.is_empty() {
            let problem = "found no submissions in it; for one submission, use `powermaze check`";
            return Err(CommandError::at(path, problem));
        }
        make_names_unique(&mut submissions);
        Ok(Export {
            platform,
            submissions,
            notes,
        })
    }
}

struct Reader<'a> {
    source: Source,
    listing: Listing,
    scratch: &'a Path,
    folders_made: usize,
}

impl Reader<'_> {
    /// The submission that one owner's uploads make up.
    fn uploaded(&mut self, uploads: &[Upload]) -> Submission {
        let mut students = uploads[0].students.clone();
        students[0].late = uploads.iter().any(|upload| upload.students[0].late);

        let mut parts = Vec::new();
        for Upload { entry, content, .. } in uploads {
            let name = match content {
                Content::Folder => "",
                Content::File(name) if !is_hidden(name.as_ref()) => name,
                // Code may have been typed into the form, beside a file that is only a write-up.
                Content::Text if !parts.is_empty() => &self.listing.entries[*entry].name,
                Content::File(_) | Content::Text => continue,
            };
            // Two uploads of one name are kept apart, so that neither is chosen in silence.
            let alike = uploads.iter().filter(|other| other.content == *content);
            let folder = if alike.count() > 1 && *content != Content::Text {
                &self.listing.entries[*entry].name
            } else {
                ""
            };
            let target = joined(folder.as_ref(), name.as_ref());
            parts.push((self.listing.path(*entry), target));
        }

        let mut notes = Vec::new();
        let work = if parts.is_empty() {
            Err(Reason::NotOpened.because("it is only a link or text, with no file"))
        } else {
            self.unpack(&parts, &mut notes)
        };
        let feedback = uploads.iter().find_map(|upload| upload.feedback.clone());
        Submission {
            key: uploads[0].owner.clone().into(),
            students,
            work,
            originals: uploads
                .iter()
                .filter_map(|upload| self.source.on_disk(&self.listing.path(upload.entry)))
                .collect(),
            notes,
            feedback,
        }
    }

    /// An entry that no platform made is a submission, so that nobody is missing, unless it is paperwork.
    fn other(&mut self, entry: usize, notes: &mut Vec<String>) -> Option<Submission> {
        let path = self.listing.path(entry);
        let is_folder = self.listing.entries[entry].is_folder;
        if !is_folder && is_paperwork(&path) {
            return None;
        }
        let place = shown(&self.source.path.join(&path));
        if let Some(twin) = self.listing.twin(entry) {
            let twin = shown(twin.file_name.as_ref());
            notes.push(format!("{place} is not graded, since {twin} is"));
            return None;
        }

        let key = path.file_name()?.to_owned();
        let mut own_notes = Vec::new();
        let target = if is_folder {
            PathBuf::new()
        } else {
            key.clone().into()
        };
        let mut work = self.unpack(&[(path.clone(), target)], &mut own_notes);
        if !is_folder && is_source_file(&path) {
            work = work.map(|folder| folder.join(&key));
        }
        let name = if is_folder { &key } else { path.file_stem()? };
        let name = composed(&name.to_string_lossy());
        let students = vec![Student::named(name.strip_suffix(".tar").unwrap_or(&name))];
        Some(Submission {
            key,
            students,
            work,
            originals: Vec::from_iter(self.source.on_disk(&path)),
            notes: own_notes,
            feedback: None,
        })
    }

    /// One folder with these entries, each at the path that comes with it.
    fn unpack(
        &mut self,
        parts: &[(PathBuf, PathBuf)],
        notes: &mut Vec<String>,
    ) -> Result<PathBuf, Unchecked> {
        self.folders_made += 1;
        let folder = self.scratch.join(self.folders_made.to_string());
        let on_disk = self.source.on_disk(&parts[0].0);
        let work = match on_disk.filter(|path| parts.len() == 1 && path.is_dir()) {
            Some(path) => unpack_one(&path, &folder, notes),
            None => unpack(&folder, notes, |unpacker| {
                let mut parts = parts.iter();
                parts.try_for_each(|(from, to)| self.source.copy(from, to, unpacker))
            }),
        };
        Ok(work?)
    }
}

/// Whether what we took for submissions are the parts of one: its solver lies at the top or in
/// `src`. A class may have a stray solver there too, but then it has more than a draft beside it.
fn is_one_submission(parts: &[Submission], settings: &BuildSettings) -> bool {
    let has_solver = |part: &&Submission| {
        let Ok(work) = &part.work else {
            return false;
        };
        files_below(work)
            .flatten()
            .any(|file| holds_solver(&file, settings))
    };
    let (top, others): (Vec<_>, Vec<_>) = parts
        .iter()
        .partition(|part| part.key == "src" || part.work.as_ref().is_ok_and(|work| work.is_file()));
    top.into_iter().filter(has_solver).count() == 1
        && others.into_iter().filter(has_solver).nth(1).is_none()
}

/// Adds the id to names that several students have, and then a number to any that are still alike.
fn make_names_unique(submissions: &mut [Submission]) {
    let students = submissions.iter_mut().flat_map(|work| &mut work.students);
    let students: Vec<&mut Student> = students.collect();
    let mut uses: BTreeMap<String, usize> = BTreeMap::new();
    for student in &students {
        *uses.entry(student.name.clone()).or_default() += 1;
    }
    // A name that only one student has stays as it is, so nobody else may take it.
    let (alike, alone): (Vec<_>, Vec<_>) = students
        .into_iter()
        .partition(|student| uses[&student.name] > 1);
    let mut taken: HashSet<String> = alone.iter().map(|student| student.name.clone()).collect();
    for student in alike {
        if let Some(id) = &student.id {
            student.name += &format!(" ({id})");
        }
        student.name = unique_name(&student.name, |name| taken.insert(name.into()));
    }
}
