//! Running other crates, each in a child process with a deadline.

use std::fmt;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::measure::time;

const DEADLINE: Duration = Duration::from_secs(10);

pub struct Peers(PathBuf);

#[derive(Clone, Copy)]
pub enum Timing {
    /// The best of the runs that finished in time.
    Seconds(f64),
    TooSlow,
    Crashed,
    NotOffered,
}

impl Peers {
    pub fn build() -> Peers {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers");
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--examples", "--release", "--locked", "--quiet"]);
        cargo.arg("--target-dir").arg(&target);
        cargo.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers"));
        assert!(cargo.status().unwrap().success(), "the peers did not build");
        Peers(target.join("release/examples/peers"))
    }

    pub fn time(&self, arguments: [&str; 3]) -> Timing {
        let mut command = Command::new(&self.0);
        let mut child = command
            .args(arguments)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let started = Instant::now();
        while child.try_wait().unwrap().is_none() && started.elapsed() < DEADLINE {
            std::thread::sleep(Duration::from_millis(50));
        }
        let late = child.try_wait().unwrap().is_none();
        child.kill().unwrap();
        let status = child.wait().unwrap();
        let mut lines = String::new();
        child
            .stdout
            .take()
            .unwrap()
            .read_to_string(&mut lines)
            .unwrap();
        match lines
            .lines()
            .map(|line| line.parse().unwrap())
            .reduce(f64::min)
        {
            Some(seconds) => Timing::Seconds(seconds),
            None if late => Timing::TooSlow,
            None if status.code() == Some(3) => Timing::NotOffered,
            None => Timing::Crashed,
        }
    }
}

impl Timing {
    pub fn seconds(self) -> Option<f64> {
        if let Timing::Seconds(seconds) = self {
            Some(seconds)
        } else {
            None
        }
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Timing::Seconds(seconds) => f.write_str(&time(*seconds)),
            Timing::TooSlow => write!(f, "over {} s", DEADLINE.as_secs()),
            Timing::Crashed => f.write_str("crashed"),
            Timing::NotOffered => f.write_str("not offered"),
        }
    }
}
