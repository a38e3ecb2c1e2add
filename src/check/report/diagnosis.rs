//! What experiments showed about a failure.

use crate::judge::Aspect;

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// How widely the fault occurs. This is a fact.
    pub extent: Option<String>,
    /// A cause that an experiment could have refuted, and did not.
    pub cause: Option<Cause>,
    /// Another aspect of the answer that is wrong in the same way.
    pub follows_from: Option<Aspect>,
}

impl Diagnosis {
    pub fn new(extent: impl Into<String>, cause: Option<Cause>) -> Diagnosis {
        Diagnosis {
            extent: Some(extent.into()),
            ..cause.into()
        }
    }
}

impl From<Option<Cause>> for Diagnosis {
    fn from(cause: Option<Cause>) -> Diagnosis {
        Diagnosis {
            cause,
            ..Diagnosis::default()
        }
    }
}

/// A bug that would explain a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cause {
    /// Where to look, and not what to write. The first sentence stands alone in a class's summary.
    pub words: &'static str,
    /// The bug loses a later arrival, so a report can show the room where that matters.
    pub loses_later_arrival: bool,
}

impl Cause {
    pub const fn new(words: &'static str) -> Cause {
        Cause {
            words,
            loses_later_arrival: false,
        }
    }
}
