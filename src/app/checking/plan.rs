//! From what the user chose to what is checked, and what it is worth.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use walkdir::WalkDir;

use crate::app::error::{At, CommandError, Result};
use crate::app::marks::Scheme;
use crate::app::submission::BuildSettings;
use crate::app::system::names::{has_extension, is_hidden, unique_name};
use crate::check::{Checker, Group};
use crate::file::MazeFile;
use crate::text::{shown, visible};

/// Files that are often kept beside mazes.
const NOT_MAZES: [&str; 6] = ["md", "tsv", "html", "pdf", "png", "svg"];

/// What the user chose beyond the checker's own settings.
pub struct Choices<'a> {
    /// If there are none, every group is checked.
    pub groups: &'a [Group],
    /// The points for a part, a group or a skill, by its name.
    pub weights: &'a [(String, f64)],
    pub partial: bool,
    /// Files and folders.
    pub mazes: &'a [PathBuf],
    pub hidden_mazes: &'a [PathBuf],
    pub total_time_limit: Option<Duration>,
}

pub struct Plan {
    checker: Checker,
    total_time_limit: Option<Duration>,
    pub build: BuildSettings,
    pub scheme: Scheme,
    /// The files and folders that the user named.
    pub maze_paths: Vec<PathBuf>,
    pub maze_files: Vec<PathBuf>,
    /// What the user should know about the choices.
    pub notes: Vec<String>,
}

impl Plan {
    /// Fails if the choices do not fit together.
    pub fn new(mut checker: Checker, build: BuildSettings, choices: &Choices) -> Result<Plan> {
        let Choices {
            groups,
            weights,
            mazes,
            hidden_mazes,
            ..
        } = *choices;
        let mut notes = Vec::new();
        let (mut maze_files, mut names) = (Vec::new(), HashSet::new());
        for (paths, hides) in [(mazes, false), (hidden_mazes, true)] {
            // A student may see the notes too.
            let notes = if hides { &mut Vec::new() } else { &mut notes };
            for path in paths
                .iter()
                .map(|path| mazes_at(path, notes))
                .collect::<Result<Vec<_>>>()?
                .concat()
            {
                let file = MazeFile::read(&path).map_err(unreadable_maze)?;
                notes.extend(
                    file.notes
                        .with_flags()
                        .iter()
                        .map(|note| format!("{}: {note}", shown(&path))),
                );
                let name = shown(path.file_name().unwrap_or_default().as_ref());
                // A skill is known by its name.
                let name =
                    (!hides).then(|| unique_name(&name, |name| names.insert(name.to_owned())));
                checker = checker.add_maze(name, &file).at(&path)?;
                maze_files.push(path);
            }
        }

        let possible = checker.groups_to_check();
        if let Some(&group) = groups.iter().find(|group| !possible.contains(group)) {
            return Err(CommandError(match group {
                Group::Own => "--group own needs mazes; give them with --maze".into(),
                Group::Power if build.no_power => {
                    "--group power cannot be checked with --no-power".into()
                }
                _ => format!("--problem {} has no group called {group}", build.problem),
            }));
        }
        if !groups.is_empty() {
            let own = (!maze_files.is_empty()).then_some(Group::Own);
            checker = checker.groups(groups.iter().copied().chain(own));
        }

        let mut scheme = Scheme {
            skills: checker.rubric(0).skills,
            partial: choices.partial,
            zero_unrun: false,
        };
        for (name, _) in weights.iter().filter(|(name, _)| !scheme.has(name)) {
            if name.parse::<Group>().is_err() && name != "part2" && name != "part1" {
                return Err(CommandError(format!(
                    "--weight: no part, group or skill that is checked is called `{}`",
                    visible(name)
                )));
            }
            notes.push(format!(
                "the --weight for {name} is not used, since it is not checked"
            ));
        }
        scheme.weigh(weights);
        Ok(Plan {
            checker,
            total_time_limit: choices.total_time_limit,
            build,
            scheme,
            maze_paths: [mazes, hidden_mazes].concat(),
            maze_files,
            notes,
        })
    }

    /// Has the checker say which group it is on.
    pub fn show_progress(&mut self, progress: fn(Group)) {
        self.checker.progress = Some(progress);
    }

    /// The files and folders that a check reads, apart from the solver.
    pub fn inputs(&self) -> Vec<&Path> {
        let paths = self
            .maze_paths
            .iter()
            .chain(&self.maze_files)
            .chain(&self.build.framework);
        paths.map(PathBuf::as_path).collect()
    }

    /// The checker for a solver that has already used this much of its total time.
    pub fn checker(&self, used: Duration) -> Checker {
        match self.total_time_limit {
            Some(limit) => self
                .checker
                .clone()
                .total_time_limit(limit.saturating_sub(used)),
            None => self.checker.clone(),
        }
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
        return Err(CommandError::at(
            path,
            "--maze found no mazes in this folder",
        ));
    }
    Ok(files)
}

/// These commands have no flags for reading a maze, so the error names the command that has.
fn unreadable_maze(error: crate::MazeError) -> CommandError {
    let give = "run `powermaze convert` on it with";
    CommandError(error.worded(|message| message.with_flags_after(give)))
}
