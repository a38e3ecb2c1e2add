//! From what the user chose to what is checked, and what it is worth.

use std::collections::HashSet;
use std::mem::take;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use crate::app::error::{At, CommandError, Result};
use crate::app::generating::records;
use crate::app::marks::Scheme;
use crate::app::submission::BuildSettings;
use crate::app::system::names::{has_extension, is_hidden, unique_name};
use crate::check::{Checker, Group};
use crate::file::Reader;
use crate::text::{shown, visible};

/// Files that are often kept beside mazes.
const NOT_MAZES: [&str; 6] = ["md", "tsv", "html", "pdf", "png", "svg"];

/// Whether a report may show one of the user's own mazes.
#[derive(Clone, Copy)]
pub enum Secrecy {
    Shown,
    Hidden,
}

/// Set it up in this order: its mazes, then its groups, and then their weights.
#[derive(Default)]
pub struct Plan {
    pub checker: Checker,
    /// For one submission, with all of its builds, classes and second tries.
    pub total_time_limit: Option<Duration>,
    /// Of the mazes that are shown, each of which is a skill.
    maze_names: HashSet<String>,
    pub build: BuildSettings,
    pub scheme: Scheme,
    /// The files and folders that the user named.
    pub maze_paths: Vec<PathBuf>,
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
            let name = shown(path.file_name().unwrap_or_default().as_ref());
            let name = match secrecy {
                Secrecy::Shown => Some(unique_name(&name, |name| {
                    self.maze_names.insert(name.into())
                })),
                Secrecy::Hidden => None,
            };
            self.checker = take(&mut self.checker).add_maze(name, &file).at(&path)?;
            self.maze_files.push(path);
        }

        self.maze_paths.push(place.into());
        // A student may see the notes too.
        if let Secrecy::Shown = secrecy {
            self.notes.extend(notes);
        }
        Ok(())
    }

    /// Checks only these groups and the user's own mazes, or with no groups, everything.
    pub fn choose_groups(&mut self, groups: &[Group]) -> Result<()> {
        let possible = self.checker.groups_to_check();
        if let Some(&group) = groups.iter().find(|group| !possible.contains(group)) {
            return Err(CommandError(match group {
                Group::Own => "--group own needs mazes; give them with --maze".into(),
                Group::Power if self.build.no_power => {
                    "--group power cannot be checked with --no-power".into()
                }
                _ => format!(
                    "--problem {} has no group called {group}",
                    self.build.problem
                ),
            }));
        }
        if !groups.is_empty() {
            let own = (!self.maze_files.is_empty()).then_some(Group::Own);
            self.checker = take(&mut self.checker).groups(groups.iter().copied().chain(own));
        }
        Ok(())
    }

    /// Gives each skill its points. A weight names a part, a group or a skill.
    pub fn weigh(&mut self, weights: &[(String, f64)]) -> Result<()> {
        self.scheme.skills = self.checker.rubric(0).skills;
        self.scheme
            .skills
            .sort_by_key(|skill| (skill.group, skill.part));
        for (name, _) in weights.iter().filter(|(name, _)| !self.scheme.has(name)) {
            if name.parse::<Group>().is_err() && name != "part2" && name != "part1" {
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

/// A file itself, or the files below a folder by name.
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

/// These commands have no flags for reading a maze, so the error names the command that has.
fn unreadable_maze(error: crate::MazeError) -> CommandError {
    let give = "run `powermaze convert` on it with";
    CommandError(error.worded(|message| message.with_flags_after(give)))
}
