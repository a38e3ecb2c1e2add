//! Whom a mark belongs to.

use crate::text::visible;

/// A student, or a team that hands in as one. The name and the id are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Student {
    pub name: String,
    /// The platform's id, if the work came from a platform.
    pub id: Option<String>,
    /// The platform says that the work was late. This never changes a score.
    pub late: bool,
}

impl Student {
    /// A student with no id. Control characters in the name are escaped.
    pub fn named(name: &str) -> Student {
        Student {
            name: visible(name),
            id: None,
            late: false,
        }
    }

    /// A student whom a platform knows by an id.
    pub fn with_id(name: &str, id: &str) -> Student {
        Student {
            id: Some(visible(id)),
            ..Student::named(name)
        }
    }

    /// The cells of a table's columns `id` and `late`.
    pub(super) fn id_and_late_cells(&self) -> [String; 2] {
        let late = if self.late { "late" } else { "" };
        [self.id.clone().unwrap_or_default(), late.into()]
    }
}
