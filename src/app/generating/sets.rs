//! Sets of mazes: made on every core, and written as numbered files, whole or not at all.

use std::path::{Path, PathBuf};

use crate::app::error::{At, Result};
use crate::app::save::{Batch, Draft, SAME_OUTPUT, final_path};
use crate::app::system::parallel::{cores, in_parallel};
use crate::generate::repeats::Repeats;
use crate::{Generator, MazeFile};

/// A batch has about so many rooms, which keeps memory flat.
const ROOMS_IN_A_BATCH: usize = 200_000;

/// Where the mazes of a set come from.
pub struct Set {
    /// It has the seed of the first maze.
    pub generator: Generator,
    pub first_seed: u64,
    pub first: MazeFile,
    pub count: usize,
    /// Whether the seeds count up from the first, as the user asked, and are not drawn from it.
    pub is_range: bool,
}

impl Set {
    fn nth(&self, index: u64) -> Result<(u64, MazeFile)> {
        if index == 0 {
            Ok((self.first_seed, self.first.clone()))
        } else if self.is_range {
            let seed = self.first_seed + index;
            let file = self.generator.clone().seed(seed).generate();
            Ok((seed, file.at(Path::new(&format!("seed {seed}")))?))
        } else {
            Ok(self.generator.nth(index)?)
        }
    }

    /// Has `prepare` turn each maze and its seed into what is to be written, and `save` write that, both
    /// on any core. `take` then gets them in order. The mazes are numbered from 1.
    pub fn for_each<T: Send + Sync>(
        &self,
        prepare: impl Fn(u64, MazeFile) -> Result<T> + Sync,
        save: impl Fn(usize, &T) -> Result<()> + Sync,
        mut take: impl FnMut(usize, T) -> Result<()>,
    ) -> Result<()> {
        let rooms = self.first.maze().grid().rooms();
        let batch = (ROOMS_IN_A_BATCH / rooms).clamp(1, 1000) * cores();
        let mut repeats = self.generator.repeats();
        let mut tried = 0;
        let mut number = 0;
        while number < self.count {
            // Batches start small, so that a request that no seed can meet fails at once.
            let size = batch.min(self.count - number).min(cores().max(number));
            let indexes: Vec<u64> = (tried..).take(size).collect();
            tried += indexes.len() as u64;

            // Repeats are rare, so each maze is prepared at once, on the core that made it.
            let made = in_parallel(&indexes, cores(), |&index| -> Result<_> {
                let (seed, file) = self.nth(index)?;
                Ok((Repeats::fingerprint(&file), prepare(seed, file)?))
            });
            let mut members = Vec::new();
            for maze in made {
                let (fingerprint, prepared) = maze?;
                if repeats.keeps(fingerprint)? {
                    number += 1;
                    members.push((number, prepared));
                }
            }

            let saved = in_parallel(&members, cores(), |(number, it)| save(*number, it));
            for ((number, prepared), saved) in members.into_iter().zip(saved) {
                saved?;
                take(number, prepared)?;
            }
        }
        Ok(())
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
        // Equal widths make the names sort in order.
        let digits = count.to_string().len();
        let name = |number| PathBuf::from(pattern.replace("{}", &format!("{number:0digits$}")));
        let names: Vec<PathBuf> = (1..=count).map(name).collect();
        let mut files = names.iter().map(|name| path.join(name));
        if let Some(taken) = files.find(|file| file.symlink_metadata().is_ok()) {
            return Err("this file exists; choose another folder").at(&taken);
        }
        if let Some(key) = key {
            // Case is ignored, as some file systems do.
            let place = final_path(key);
            let own_name = place.strip_prefix(final_path(path)).unwrap_or(&place);
            if names
                .iter()
                .any(|name| name.as_os_str().eq_ignore_ascii_case(own_name))
            {
                return Err(format!("{SAME_OUTPUT}; choose another name")).at(key);
            }
        }
        let draft = Draft::new(path).at(path)?;
        Ok(MazeFolder { path, draft, names })
    }

    pub fn add(&self, number: usize, content: &[u8]) -> Result<()> {
        let name = &self.names[number - 1];
        self.draft.add(name, content).at(self.path)
    }

    pub fn add_to(self, batch: &mut Batch) {
        batch.add_folder(self.path, self.draft);
    }
}
