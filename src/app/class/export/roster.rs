//! Who handed in what. All of a student's uploads become one submission, in one folder.
//!
//! Work that cannot be unpacked still gets its row, with a blank score and the reason.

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
    /// A platform's uploads by the student's name, and then any other entries.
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
        let listing = Listing::find(&mut source, is_ours)?;
        let platform = listing.platform;
        let gatherer = Gatherer {
            source,
            listing,
            scratch,
            folders_made: 0,
        };
        let mut submissions = gatherer.all_submissions(&mut notes);

        // A failure of ours, such as a full disk, must stop the command and not blank a student.
        if let Some(why) = submissions.iter().find_map(|it| our_failure(&it.work)) {
            return Err(CommandError(why.to_string()));
        }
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

/// Gathers the entries of an export into submissions.
struct Gatherer<'a> {
    source: Source,
    listing: Listing,
    /// Each submission that must be unpacked gets a numbered folder here.
    scratch: &'a Path,
    folders_made: usize,
}

/// An entry of the export, and where it goes in a submission's folder.
struct Placement {
    from: PathBuf,
    to: PathBuf,
}

impl Gatherer<'_> {
    /// A submission for each owner of uploads, and one for each other entry that may be work.
    fn all_submissions(mut self, notes: &mut Vec<String>) -> Vec<Submission> {
        let mut uploads = std::mem::take(&mut self.listing.uploads);
        // Each owner's files come before their text. Feedback is attached to the first upload that
        // takes any, and text counts only if there is a file.
        uploads.sort_by_key(|upload| (upload.owner.clone(), upload.content == Content::Text));

        let mut submissions = Vec::new();
        for own_uploads in uploads.chunk_by(|one, next| one.owner == next.owner) {
            submissions.push(self.submission_of_uploads(own_uploads));
        }
        submissions.sort_by_cached_key(|submission| submission.students[0].name.to_lowercase());

        for entry in self.listing.others() {
            submissions.extend(self.submission_of_entry(entry, notes));
        }
        submissions
    }

    /// The submission that one owner's uploads make up.
    fn submission_of_uploads(&mut self, uploads: &[Upload]) -> Submission {
        let mut students = uploads[0].students.clone();
        students[0].late = uploads.iter().any(|upload| upload.students[0].late);

        let placements = self.placements(uploads);
        let mut notes = Vec::new();
        let work = if placements.is_empty() {
            Err(Reason::NotOpened.because("it is only a link or text, with no file"))
        } else {
            self.unpack(&placements, &mut notes)
        };

        Submission {
            key: uploads[0].owner.clone().into(),
            students,
            work,
            originals: uploads
                .iter()
                .filter_map(|upload| self.source.on_disk(&self.listing.path(upload.entry)))
                .collect(),
            notes,
            feedback: uploads.iter().find_map(|upload| upload.feedback.clone()),
        }
    }

    /// Where each of one owner's uploads goes. A file gets back the name that the student gave it.
    fn placements(&self, uploads: &[Upload]) -> Vec<Placement> {
        let mut placements = Vec::new();
        for Upload { entry, content, .. } in uploads {
            let name_in_export = &self.listing.entries[*entry].name;
            let name = match content {
                Content::Folder => "",
                Content::File(name) if !is_hidden(name.as_ref()) => name,
                // Code may have been typed into the form, beside a file that is only a write-up.
                Content::Text if !placements.is_empty() => name_in_export,
                Content::File(_) | Content::Text => continue,
            };

            // Two uploads of one name get a folder each, so that neither is chosen in silence.
            let alike = uploads.iter().filter(|other| other.content == *content);
            let folder = if alike.count() > 1 && *content != Content::Text {
                name_in_export
            } else {
                ""
            };
            placements.push(Placement {
                from: self.listing.path(*entry),
                to: joined(folder.as_ref(), name.as_ref()),
            });
        }
        placements
    }

    /// The submission that an entry is by itself, if no platform made it. So that nobody is missing,
    /// every such entry is one, apart from paperwork and second copies.
    fn submission_of_entry(&mut self, entry: usize, notes: &mut Vec<String>) -> Option<Submission> {
        let path = self.listing.path(entry);
        let is_folder = self.listing.entries[entry].is_folder;
        if !is_folder && is_paperwork(&path) {
            return None;
        }
        if let Some(other) = self.listing.graded_instead(entry) {
            let this = shown(&self.source.path.join(&path));
            let other = shown(other.file_name.as_ref());
            notes.push(format!("{this} is not graded, since {other} is"));
            return None;
        }

        let key = path.file_name()?.to_owned();
        let placement = Placement {
            from: path.clone(),
            // A folder becomes the submission's folder, and a file goes inside that.
            to: if is_folder {
                PathBuf::new()
            } else {
                PathBuf::from(&key)
            },
        };
        let mut own_notes = Vec::new();
        let mut work = self.unpack(&[placement], &mut own_notes);
        if !is_folder && is_source_file(&path) {
            work = work.map(|folder| folder.join(&key));
        }

        let name = if is_folder { &key } else { path.file_stem()? };
        let name = composed(&name.to_string_lossy());
        // The stem of `ann.tar.gz` is `ann.tar`.
        let student = Student::named(name.strip_suffix(".tar").unwrap_or(&name));
        Some(Submission {
            key,
            students: vec![student],
            work,
            originals: Vec::from_iter(self.source.on_disk(&path)),
            notes: own_notes,
            feedback: None,
        })
    }

    /// Gives one folder that holds these entries, with any zips among them opened.
    fn unpack(
        &mut self,
        placements: &[Placement],
        notes: &mut Vec<String>,
    ) -> Result<PathBuf, Unchecked> {
        self.folders_made += 1;
        let folder = self.scratch.join(self.folders_made.to_string());

        // A lone folder on disk may be usable where it lies, without a copy.
        let work = match self.source.on_disk(&placements[0].from) {
            Some(path) if placements.len() == 1 && path.is_dir() => {
                unpack_one(&path, &folder, notes)?
            }
            _ => unpack(&folder, notes, |unpacker| {
                for Placement { from, to } in placements {
                    self.source.copy(from, to, unpacker)?;
                }
                Ok(())
            })?,
        };
        Ok(work)
    }
}

/// Whether the user gave us one student's folder, whose files and folders we took for submissions.
///
/// Such a folder has one solver at its top or in `src`, and perhaps a draft in another folder. A
/// class may have a stray solver at its top too, but then several other folders have solvers.
fn is_one_submission(entries: &[Submission], settings: &BuildSettings) -> bool {
    let (at_top, in_folders): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| is_at_top(entry));
    let solvers_at_top = at_top.iter().filter(|entry| has_solver(entry, settings));
    let other_solvers = in_folders
        .iter()
        .filter(|entry| has_solver(entry, settings));

    // Two are enough to tell, so a large class is not read to its end.
    solvers_at_top.count() == 1 && other_solvers.take(2).count() <= 1
}

/// Whether an entry is a source file or `src`, where one student's own folder has its solver.
fn is_at_top(entry: &Submission) -> bool {
    entry.key == "src" || entry.work.as_ref().is_ok_and(|work| work.is_file())
}

fn has_solver(submission: &Submission, settings: &BuildSettings) -> bool {
    let Ok(work) = &submission.work else {
        return false;
    };
    files_below(work)
        .flatten()
        .any(|file| holds_solver(&file, settings))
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
