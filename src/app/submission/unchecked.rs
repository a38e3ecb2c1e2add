//! The reasons why a submission gets no marks from the checker.

use std::fmt;

use crate::app::error::CommandError;
use crate::check::Report;

/// Why a submission was not marked. Only the first two reasons earn a 0.
#[derive(Clone, Debug)]
pub enum Unchecked {
    /// There is nothing like a solver in it.
    NoSolver(String),
    /// With the compiler's first error.
    DoesNotCompile(String),
    /// It holds solvers that differ, and a person must say which one counts.
    SeveralSolvers(String),
    /// It holds something that may be the solver, under another name.
    NearMiss(String),
    /// It solves a different problem from the one that is being checked.
    OtherProblem(String),
    /// It uses something that only a newer JDK has.
    NewerJdk(String),
    /// It imports something that its author may have, and we do not. With the error.
    MissingImport(String),
    /// It needs its own changes to `Room` or `Maze`, and was checked with them.
    OwnFramework {
        changes: String,
        report: Box<Report>,
    },
    /// The compiler failed without pointing at the code, so the machine may be at fault.
    CompilerFailed(String),
    /// Something else that says nothing about the student's work, such as a missing JDK.
    Setup(CommandError),
}

impl From<CommandError> for Unchecked {
    fn from(error: CommandError) -> Unchecked {
        Unchecked::Setup(error)
    }
}

impl Unchecked {
    /// The reason as one word, for tables and JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Unchecked::NoSolver(_) => "no-solver",
            Unchecked::DoesNotCompile(_) => "does-not-compile",
            Unchecked::SeveralSolvers(_) => "several-solvers",
            Unchecked::NearMiss(_) => "near-miss",
            Unchecked::OtherProblem(_) => "other-problem",
            Unchecked::NewerJdk(_) => "newer-jdk",
            Unchecked::MissingImport(_) => "missing-import",
            Unchecked::OwnFramework { .. } => "own-framework",
            Unchecked::CompilerFailed(_) | Unchecked::Setup(_) => "not-graded",
        }
    }

    /// Whether the work may be right, so that it gets a blank score and not a 0.
    pub fn needs_a_person(&self) -> bool {
        !matches!(self, Unchecked::NoSolver(_) | Unchecked::DoesNotCompile(_))
    }

    /// What the checker found, if it ran. This helps a person to choose a mark.
    pub fn report(&self) -> Option<&Report> {
        match self {
            Unchecked::OwnFramework { report, .. } => Some(report),
            _ => None,
        }
    }
}

impl fmt::Display for Unchecked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unchecked::NoSolver(why)
            | Unchecked::SeveralSolvers(why)
            | Unchecked::NearMiss(why)
            | Unchecked::OtherProblem(why)
            | Unchecked::NewerJdk(why) => f.write_str(why),
            Unchecked::DoesNotCompile(error) => write!(f, "the solver does not compile:\n{error}"),
            Unchecked::MissingImport(error) => {
                write!(
                    f,
                    "the solver imports something that was not found:\n{error}"
                )
            }
            Unchecked::OwnFramework { changes, report } => {
                let result = if report.passed() {
                    "passes"
                } else {
                    "does not pass"
                };
                write!(
                    f,
                    "the solver needs its own copy of the framework ({changes}); "
                )?;
                write!(f, "with that copy it {result}")
            }
            Unchecked::CompilerFailed(why) => write!(f, "the compiler failed: {why}"),
            Unchecked::Setup(error) => error.fmt(f),
        }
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
