//! Whom a mark belongs to.

use crate::text::visible;

/// The name and the id are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Student {
    pub name: String,
    /// The platform's id, if the work came from a platform.
    pub id: Option<String>,
    /// The platform says that the work was late. This never changes a score.
    pub late: bool,
}

impl Student {
    pub fn named(name: &str) -> Student {
        Student {
            name: visible(name),
            id: None,
            late: false,
        }
    }

    pub fn with_id(name: &str, id: &str) -> Student {
        Student {
            id: Some(visible(id)),
            ..Student::named(name)
        }
    }
}
