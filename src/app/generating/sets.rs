//! Sets of mazes: made on every core, and written as numbered files, whole or not at all.

use std::path::{Path, PathBuf};

use crate::app::error::{At, Result};
use crate::app::save::{Batch, Draft, SAME_OUTPUT, final_path};
use crate::app::system::parallel::{cores, in_parallel};
use crate::generate::repeats::Repeats;
use crate::{Generator, MazeFile};

// A set is made in rounds, so that its memory does not grow with its size. In a round, each core
// gets about this many rooms, but no more than this many mazes.
const ROOMS_PER_CORE: usize = 200_000;
const MAZES_PER_CORE: usize = 1000;

/// Where the mazes of a set come from.
pub struct Set {
    /// It has the seed of the first maze.
    pub generator: Generator,
    pub first_seed: u64,
    pub first: MazeFile,
    pub count: usize,
    pub later_seeds: LaterSeeds,
}

/// How the seeds after the first are found.
pub enum LaterSeeds {
    /// Each is one more than the last, as `--seeds` asks.
    CountUp,
    /// They are drawn from the first by the generator's fixed rule.
    Drawn,
}

/// A maze that is to be in the set, as it will be written.
struct Member<T> {
    /// From 1.
    number: usize,
    prepared: T,
}

impl Set {
    /// Makes the mazes, and passes each through three steps. The mazes are numbered from 1.
    ///
    /// 1. `prepare` turns it into what is to be written, on any core.
    /// 2. `save` writes that to a file of its own, on any core. A repeat is dropped before this.
    /// 3. `take` gets it on this thread, in the order of the numbers.
    pub fn for_each<T: Send + Sync>(
        &self,
        prepare: impl Fn(MazeFile) -> Result<T> + Sync,
        save: impl Fn(usize, &T) -> Result<()> + Sync,
        mut take: impl FnMut(usize, T) -> Result<()>,
    ) -> Result<()> {
        let mut repeats = self.generator.repeats();
        let mut tried = 0;
        let mut kept = 0;
        while kept < self.count {
            let indexes: Vec<u64> = (tried..).take(self.round_size(kept)).collect();
            tried += indexes.len() as u64;

            // Repeats are rare, so each maze is prepared at once, on the core that made it.
            let made = in_parallel(&indexes, cores(), |&index| -> Result<_> {
                let maze = self.nth(index)?;
                Ok((Repeats::fingerprint(&maze), prepare(maze)?))
            });
            let mut members = Vec::new();
            for maze in made {
                let (fingerprint, prepared) = maze?;
                if repeats.keeps(fingerprint)? {
                    kept += 1;
                    members.push(Member {
                        number: kept,
                        prepared,
                    });
                }
            }

            let saved = in_parallel(&members, cores(), |member| {
                save(member.number, &member.prepared)
            });
            for (member, result) in members.into_iter().zip(saved) {
                result?;
                take(member.number, member.prepared)?;
            }
        }
        Ok(())
    }

    /// How many mazes to try next, when the set has `kept` so far.
    fn round_size(&self, kept: usize) -> usize {
        let rooms = self.first.maze().grid().rooms();
        let full = (ROOMS_PER_CORE / rooms).clamp(1, MAZES_PER_CORE) * cores();
        // Rounds start small and then double, so that a request that no seed can meet fails at once.
        let growing = kept.max(cores());
        full.min(growing).min(self.count - kept)
    }

    /// The maze of the seed at this index, counted from 0. It may repeat an earlier one.
    fn nth(&self, index: u64) -> Result<MazeFile> {
        if index == 0 {
            return Ok(self.first.clone());
        }
        match self.later_seeds {
            LaterSeeds::CountUp => {
                let seed = self.first_seed + index;
                let maze = self.generator.clone().seed(seed).generate();
                maze.at(Path::new(&format!("seed {seed}")))
            }
            LaterSeeds::Drawn => {
                let (_seed, maze) = self.generator.nth(index)?;
                Ok(maze)
            }
        }
    }
}

/// A numbered file for each maze. None appears until the last one is made.
pub struct MazeFolder<'a> {
    path: &'a Path,
    draft: Draft,
    names: Vec<PathBuf>,
}

impl<'a> MazeFolder<'a> {
    /// Each name is the pattern, with a number in place of `{}`. It fails now if the folder could not
    /// take this many files, or if the `key` would be one of them. No file is ever replaced.
    pub fn new(
        path: &'a Path,
        pattern: &str,
        count: usize,
        key: Option<&Path>,
    ) -> Result<MazeFolder<'a>> {
        if path.exists() && !path.is_dir() {
            return Err("this is a file, but --count needs a folder or a .pdf").at(path);
        }

        let names = numbered_names(pattern, count);
        for name in &names {
            let file = path.join(name);
            // Unlike `exists`, this also sees a link that points nowhere.
            if file.symlink_metadata().is_ok() {
                return Err("this file exists; choose another folder").at(&file);
            }
        }
        if let Some(key) = key {
            if is_one_of(key, path, &names) {
                return Err(format!("{SAME_OUTPUT}; choose another name")).at(key);
            }
        }

        let draft = Draft::new(path).at(path)?;
        Ok(MazeFolder { path, draft, names })
    }

    /// Writes the file of the maze with this number, counted from 1, to the draft.
    pub fn add(&self, number: usize, content: &[u8]) -> Result<()> {
        let name = &self.names[number - 1];
        self.draft.add(name, content).at(self.path)
    }

    /// Hands the files over, to appear together with the command's other files.
    pub fn add_to(self, batch: &mut Batch) {
        batch.add_folder(self.path, self.draft);
    }
}

/// `maze-01.txt` to `maze-20.txt`, for example. Numbers of equal width make the names sort in order.
fn numbered_names(pattern: &str, count: usize) -> Vec<PathBuf> {
    let digits = count.to_string().len();
    (1..=count)
        .map(|number| pattern.replace("{}", &format!("{number:0digits$}")).into())
        .collect()
}

/// Whether a file is, or links to, one of these names in a folder. Case is ignored, as some file
/// systems do.
fn is_one_of(file: &Path, folder: &Path, names: &[PathBuf]) -> bool {
    let place = final_path(file);
    let own_name = place.strip_prefix(final_path(folder)).unwrap_or(&place);
    names
        .iter()
        .any(|name| name.as_os_str().eq_ignore_ascii_case(own_name))
}
