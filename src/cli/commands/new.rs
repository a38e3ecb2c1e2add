use std::fs;
use std::path::PathBuf;

use super::Outcome;
use crate::cli::building::SourceFlag;
use crate::cli::output::print;
use crate::command_error::{At, CommandError, Result, shown};
use crate::starter::{self, Source};

/// Make a starter crate, with a solver to fill in and tests that check it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  powermaze new my-solver && cd my-solver && cargo test")]
pub struct New {
    /// The folder to make. If it exists, none of the starter's files may be in it
    dir: PathBuf,

    #[command(flatten)]
    source: SourceFlag,
}

impl New {
    pub fn run(self) -> Result<Outcome> {
        let source = Source::resolve(self.source.source.as_deref())?;
        let files = starter::files(&source)?;
        let mut top_level: Vec<&str> =
            files.iter().filter_map(|(path, _)| path.split('/').next()).collect();
        top_level.sort_unstable();
        top_level.dedup();
        let mut taken = top_level.iter().map(|name| self.dir.join(name));
        if let Some(path) = taken.find(|path| path.symlink_metadata().is_ok()) {
            return Err(CommandError::at(
                &path,
                "this exists, and `new` overwrites nothing; choose another folder",
            ));
        }

        // Written aside first, so that a full disk leaves no half of a starter.
        fs::create_dir_all(&self.dir).at(&self.dir)?;
        let draft = tempfile::tempdir_in(&self.dir).at(&self.dir)?;
        starter::write(draft.path(), &files)?;
        for name in top_level {
            fs::rename(draft.path().join(name), self.dir.join(name)).at(&self.dir)?;
        }
        print(format_args!(
            "Made a starter in {}. Read its README.md, and run `cargo test` there.\n{}\n",
            shown(&self.dir),
            source.describe()
        ))?;
        Ok(Outcome::Success)
    }
}
