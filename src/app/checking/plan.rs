//! From what the user chose to what is checked, and what it is worth.

use std::collections::HashSet;
use std::mem::take;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use crate::app::error::{At, CommandError, Result};
use crate::app::generating::records;
use crate::app::marks::{Scheme, Weight};
use crate::app::submission::BuildSettings;
use crate::app::system::names::{has_extension, is_hidden, unique_name};
use crate::check::{Checker, Group};
use crate::file::Reader;
use crate::text::{shown, visible};

/// The endings of files that are often kept beside mazes. Any other file in a folder of mazes must
/// be a maze, so that a broken one is never skipped in silence.
const NOT_MAZES: [&str; 6] = ["md", "tsv", "html", "pdf", "png", "svg"];

/// Whether a report may show one of the user's own mazes.
#[derive(Clone, Copy)]
pub enum Secrecy {
    Shown,
    /// The student sees only whether it was solved, and so cannot learn it by heart.
    Hidden,
}

/// What to check, how to build it, and what it is worth.
///
/// Each step of setting it up depends on the one before: call [`Plan::add_mazes`], then
/// [`Plan::choose_groups`], and then [`Plan::weigh`].
#[derive(Default)]
pub struct Plan {
    pub checker: Checker,
    /// For one submission, with all of its builds, classes and second tries.
    pub total_time_limit: Option<Duration>,
    /// The names taken so far. Each maze that is shown is a skill, and needs a name of its own.
    maze_names: HashSet<String>,
    pub build: BuildSettings,
    pub scheme: Scheme,
    /// The files and folders of mazes, as the user named them.
    pub maze_paths: Vec<PathBuf>,
    /// Each maze file that was found there.
    pub maze_files: Vec<PathBuf>,
    /// What the user should know about the choices.
    pub notes: Vec<String>,
}

impl Plan {
    pub fn new(checker: Checker, build: BuildSettings) -> Plan {
        Plan {
            checker,
            build,
            ..Plan::default()
        }
    }

    /// Adds a maze, or those in a folder, to the group `own`.
    pub fn add_mazes(&mut self, place: &Path, secrecy: Secrecy) -> Result<()> {
        let mut notes = Vec::new();
        for path in mazes_at(place, &mut notes)? {
            let file = records::read_file(&Reader::new(), &path).map_err(unreadable_maze)?;
            for note in file.notes.with_flags() {
                notes.push(format!("{}: {note}", shown(&path)));
            }

            let name = match secrecy {
                Secrecy::Shown => Some(self.new_maze_name(&path)),
                Secrecy::Hidden => None,
            };
            self.checker = take(&mut self.checker).add_maze(name, &file).at(&path)?;
            self.maze_files.push(path);
        }
        self.maze_paths.push(place.into());

        // A student may see the notes too, and they could give a hidden maze away.
        if let Secrecy::Shown = secrecy {
            self.notes.extend(notes);
        }
        Ok(())
    }

    /// The file's name, with a number if an earlier maze has that name.
    fn new_maze_name(&mut self, path: &Path) -> String {
        let name = shown(path.file_name().unwrap_or_default().as_ref());
        unique_name(&name, |name| self.maze_names.insert(name.into()))
    }

    /// Checks only these groups and the user's own mazes, or with no groups, everything.
    pub fn choose_groups(&mut self, groups: &[Group]) -> Result<()> {
        if groups.is_empty() {
            return Ok(());
        }
        let possible = self.checker.groups_to_check();
        if let Some(&group) = groups.iter().find(|group| !possible.contains(group)) {
            return Err(CommandError(self.why_impossible(group)));
        }

        let mut chosen = groups.to_vec();
        if !self.maze_files.is_empty() {
            chosen.push(Group::Own);
        }
        self.checker = take(&mut self.checker).groups(chosen);
        Ok(())
    }

    /// Why a group cannot be checked with the user's other choices.
    fn why_impossible(&self, group: Group) -> String {
        match group {
            Group::Own => "--group own needs mazes; give them with --maze".into(),
            Group::Power if self.build.no_power => {
                "--group power cannot be checked with --no-power".into()
            }
            _ => format!(
                "--problem {} has no group called {group}",
                self.build.problem
            ),
        }
    }

    /// Gives each skill its points. A weight names a part, a group or a skill.
    pub fn weigh(&mut self, weights: &[Weight]) -> Result<()> {
        // The seed changes only the cases, and never the skills or their points.
        let mut skills = self.checker.rubric(0).skills;
        skills.sort_by_key(|skill| (skill.group, skill.part));
        self.scheme.skills = skills;

        for Weight { name, .. } in weights {
            if self.scheme.has(name) {
                continue;
            }
            // A part or a group that is left out of this check is harmless. Any other name is
            // probably a typing mistake, which would give the wrong marks.
            let is_left_out = name == "part1" || name == "part2" || name.parse::<Group>().is_ok();
            if !is_left_out {
                return Err(CommandError(format!(
                    "--weight: no part, group or skill that is checked is called `{}`",
                    visible(name)
                )));
            }
            let note = format!("the --weight for {name} is not used, since it is not checked");
            self.notes.push(note);
        }

        self.scheme.weigh(weights);
        Ok(())
    }

    /// Has the checker say which group it is on.
    pub fn show_progress(&mut self, progress: fn(Group)) {
        self.checker.progress = Some(progress);
    }

    /// The files and folders that a check reads, apart from the solver.
    pub fn inputs(&self) -> Vec<&Path> {
        let mazes = self.maze_paths.iter().chain(&self.maze_files);
        let paths = mazes.chain(&self.build.framework);
        paths.map(PathBuf::as_path).collect()
    }

    /// The checker for one submission, whose total time starts now.
    pub fn checker_from_now(&self) -> Checker {
        let mut checker = self.checker.clone();
        checker.deadline = self.total_time_limit.map(|limit| Instant::now() + limit);
        checker
    }
}

/// The path itself if it is a file. For a folder, the maze files below it, in order of name.
fn mazes_at(path: &Path, notes: &mut Vec<String>) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }

    let mut files = Vec::new();
    let walk = WalkDir::new(path)
        .min_depth(1)
        .sort_by_file_name()
        .into_iter();
    for entry in walk.filter_entry(|entry| !is_hidden(entry.file_name())) {
        let file = entry.at(path)?.into_path();
        if has_extension(&file, &NOT_MAZES) {
            notes.push(format!("{} is not taken for a maze", shown(&file)));
        } else if file.is_file() {
            files.push(file);
        }
    }

    if files.is_empty() {
        return Err("--maze found no mazes in this folder").at(path);
    }
    Ok(files)
}

/// The error may advise a flag for reading mazes. `check` and `grade` have no such flags, so the
/// user is sent to `convert`, which has.
fn unreadable_maze(error: crate::MazeError) -> CommandError {
    let advice = "run `powermaze convert` on it with";
    CommandError(error.worded(|message| message.with_flags_after(advice)))
}
