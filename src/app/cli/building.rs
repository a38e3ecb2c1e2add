//! The flags that say how a submission is built.

use std::path::PathBuf;

use crate::app::submission::{BuildSettings, class_name};

#[derive(clap::Args)]
pub struct SourceFlag {
    /// Where a Rust solver gets powermaze from [default: a copy that this command carries]
    #[arg(long, value_name = "PATH_OR_GIT_URL")]
    pub source: Option<String>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Building")]
pub struct BuildFlags {
    /// The Java class to check [default: MazeSolverWithPower; with --no-power, MazeSolver if there is one]
    #[arg(long, value_name = "NAME", value_parser = class_name)]
    class: Option<String>,

    /// A folder with the course's Java framework, which replaces the student's copies
    #[arg(long = "with", value_name = "DIR")]
    framework: Option<PathBuf>,

    #[command(flatten)]
    source: SourceFlag,

    /// Keep Rust's build cache here, so that the next run starts at once
    #[arg(long, value_name = "DIR")]
    build_cache: Option<PathBuf>,

    /// Let solvers and compilers use all of your files, your environment and the network
    #[arg(long)]
    no_confine: bool,
}

impl BuildFlags {
    /// The settings that these flags give. The rest keep their defaults.
    pub fn settings(&self) -> BuildSettings {
        BuildSettings {
            class: self.class.clone(),
            framework: self.framework.clone(),
            source: self.source.source.clone(),
            build_cache: self.build_cache.clone(),
            no_confine: self.no_confine,
            ..BuildSettings::default()
        }
    }
}
