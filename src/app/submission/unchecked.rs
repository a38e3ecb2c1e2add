//! The reasons why a submission gets no marks from the checker.

use std::fmt;

use crate::MazeError;
use crate::app::error::CommandError;
use crate::check::Report;

/// Why a submission was not marked.
#[derive(Clone, Debug)]
pub struct Unchecked {
    pub reason: Reason,
    pub detail: String,
    /// What the checker found, if it ran. This helps a person to choose a mark.
    pub report: Option<Box<Report>>,
}

/// Only the first two reasons earn a 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// There is nothing like a solver in it.
    NoSolver,
    /// With the compiler's first error.
    DoesNotCompile,
    /// It holds solvers that differ, and a person must say which one counts.
    SeveralSolvers,
    /// It holds something that may be the solver, under another name.
    NearMiss,
    /// It solves a different problem from the one that is being checked.
    OtherProblem,
    /// It uses something that only a newer JDK has.
    NewerJdk,
    /// It imports something that its author may have, and we do not. With the error.
    MissingImport,
    /// It needs its own changes to `Room` or `Maze`, and was checked with them.
    OwnFramework,
    /// The compiler failed without pointing at the code, so the machine may be at fault.
    CompilerFailed,
    /// Something else that says nothing about the student's work, such as a missing JDK.
    Setup,
}

impl Reason {
    pub fn because(self, detail: impl Into<String>) -> Unchecked {
        Unchecked {
            reason: self,
            detail: detail.into(),
            report: None,
        }
    }
}

impl From<CommandError> for Unchecked {
    fn from(error: CommandError) -> Unchecked {
        Reason::Setup.because(error.0)
    }
}

impl From<MazeError> for Unchecked {
    fn from(error: MazeError) -> Unchecked {
        Reason::Setup.because(error.to_string())
    }
}

impl Unchecked {
    /// The reason as one word, for tables and JSON.
    pub fn name(&self) -> &'static str {
        match self.reason {
            Reason::NoSolver => "no-solver",
            Reason::DoesNotCompile => "does-not-compile",
            Reason::SeveralSolvers => "several-solvers",
            Reason::NearMiss => "near-miss",
            Reason::OtherProblem => "other-problem",
            Reason::NewerJdk => "newer-jdk",
            Reason::MissingImport => "missing-import",
            Reason::OwnFramework => "own-framework",
            Reason::CompilerFailed | Reason::Setup => "not-graded",
        }
    }

    /// Whether the work may be right, so that it gets a blank score and not a 0.
    pub fn needs_a_person(&self) -> bool {
        !matches!(self.reason, Reason::NoSolver | Reason::DoesNotCompile)
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_deref()
    }
}

impl fmt::Display for Unchecked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let opening = match self.reason {
            Reason::DoesNotCompile => "the solver does not compile:\n",
            Reason::MissingImport => "the solver imports something that was not found:\n",
            Reason::CompilerFailed => "the compiler failed: ",
            _ => "",
        };
        write!(f, "{opening}{}", self.detail)
    }
}

/// Whether an error, from building a solver or running it, says that an import was not found.
pub fn is_missing_import(error: &str) -> bool {
    // Each is the words that one such message has, from Python, Java, Rust or C++.
    const MESSAGES: [&[&str]; 6] = [
        &["ModuleNotFoundError: "],
        &["ImportError: "],
        &["does not exist", "import "],
        &["unresolved import", "unlinked crate"],
        &["unresolved import", "undeclared crate"],
        &["No such file", "#include"],
    ];
    MESSAGES
        .iter()
        .any(|words| words.iter().all(|word| error.contains(word)))
}
