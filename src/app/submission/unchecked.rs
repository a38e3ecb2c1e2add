//! The reasons why a submission gets no marks from the checker.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::MazeError;
use crate::app::error::CommandError;
use crate::app::save::unpack::UnpackError;
use crate::check::Report;

/// Why a submission was not marked.
#[derive(Clone, Debug)]
pub struct Unchecked {
    pub reason: Reason,
    /// The cause in words, for a person to read.
    pub detail: String,
    /// What the checker found, if it ran. This helps a person to choose a mark.
    pub report: Option<Box<Report>>,
}

/// The kinds of cause. Each gives a blank and not a 0, since the work may be right all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// There is nothing like a solver in it.
    NoSolver,
    /// The detail is the compiler's first error, and its version, since a newer one may accept the code.
    DoesNotCompile,
    /// It holds solvers that differ, and a person must say which one counts.
    SeveralSolvers,
    /// It holds something that may be the solver, under another name.
    NearMiss,
    /// It solves a different problem from the one that is being checked.
    OtherProblem,
    /// It is in a language that we do not run.
    OtherLanguage,
    /// It was built, but every search ended in an error.
    NoAnswer,
    /// It failed where the confinement refused it something.
    Confined,
    /// It needs its own changes to `Room` or `Maze`, and was checked with them.
    OwnFramework,
    /// The compiler failed without pointing at the code, so the machine may be at fault.
    CompilerFailed,
    /// The limit on the whole check ran out, perhaps on a slow machine.
    OutOfTime,
    /// `--only` left it out.
    LeftOut,
    /// It is only a link, or is in an archive that we do not open, or passes a limit for zips.
    NotOpened,
    /// Something went wrong for this submission alone, and we cannot tell that it is the cause.
    Unclear,
    /// A failure of ours, such as a missing JDK or a full disk. This stops the command.
    Setup,
}

impl Reason {
    /// The reason as one word, for tables and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Reason::NoSolver => "no-solver",
            Reason::DoesNotCompile => "does-not-compile",
            Reason::SeveralSolvers => "several-solvers",
            Reason::NearMiss => "near-miss",
            Reason::OtherProblem => "other-problem",
            Reason::OtherLanguage => "other-language",
            Reason::NoAnswer => "no-answer",
            Reason::Confined => "confined",
            Reason::OutOfTime => "out-of-time",
            Reason::LeftOut => "left-out",
            Reason::OwnFramework => "own-framework",
            Reason::CompilerFailed | Reason::NotOpened | Reason::Unclear | Reason::Setup => {
                "not-graded"
            }
        }
    }

    /// Whether the work alone is the cause. No other reason may ever become a zero.
    pub fn lies_in_the_work(self) -> bool {
        match self {
            Reason::NoSolver
            | Reason::DoesNotCompile
            | Reason::SeveralSolvers
            | Reason::NearMiss
            | Reason::OtherProblem
            | Reason::OtherLanguage
            | Reason::NoAnswer
            | Reason::Confined
            | Reason::OwnFramework
            | Reason::NotOpened => true,
            Reason::CompilerFailed
            | Reason::OutOfTime
            | Reason::LeftOut
            | Reason::Unclear
            | Reason::Setup => false,
        }
    }

    /// This reason, for a solver that was run and has this report.
    pub fn after(self, report: Report, detail: String) -> Unchecked {
        Unchecked {
            report: Some(Box::new(report)),
            ..self.because(detail)
        }
    }

    /// This reason, for a solver with no report.
    pub fn because(self, detail: impl Into<String>) -> Unchecked {
        Unchecked {
            reason: self,
            detail: detail.into(),
            report: None,
        }
    }
}

/// An error of the command itself is never the student's fault.
impl From<CommandError> for Unchecked {
    fn from(error: CommandError) -> Unchecked {
        Reason::Setup.because(error.0)
    }
}

impl From<UnpackError> for Unchecked {
    fn from(error: UnpackError) -> Unchecked {
        let reason = match error {
            UnpackError::Unreadable(_) => Reason::Unclear,
            UnpackError::Refused(_) => Reason::NotOpened,
            UnpackError::CannotWrite(_) => Reason::Setup,
        };
        reason.because(error.to_string())
    }
}

impl From<MazeError> for Unchecked {
    fn from(error: MazeError) -> Unchecked {
        CommandError::from(error).into()
    }
}

impl Unchecked {
    /// The submission's total time ran out. `report` is what the checker had found by then.
    pub fn out_of_time(report: Option<&Report>) -> Unchecked {
        let why = "--total-time-limit ran out before everything was checked";
        Unchecked {
            report: report.cloned().map(Box::new),
            ..Reason::OutOfTime.because(why)
        }
    }
}

/// A failure of ours, which must stop the command and reach no output.
pub fn our_failure<T>(result: &Result<T, Unchecked>) -> Option<&Unchecked> {
    match result {
        Err(why) if why.reason == Reason::Setup => Some(why),
        _ => None,
    }
}

/// What the checker found, whether or not that counts.
pub fn report_of(result: &Result<Report, Unchecked>) -> Option<&Report> {
    match result {
        Ok(report) => Some(report),
        Err(why) => why.report.as_deref(),
    }
}

impl fmt::Display for Unchecked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let opening = match self.reason {
            Reason::DoesNotCompile => "the solver does not compile:\n",
            Reason::NoAnswer => "the solver never gave an answer: ",
            Reason::Confined => "the solver does something that its confinement stops: ",
            Reason::CompilerFailed => "the compiler failed: ",
            _ => "",
        };
        write!(f, "{opening}{}", self.detail)
    }
}
