//! What a maze remembers of its last search.

use super::path::Path;
use super::reach::Reach;
use crate::grid::Position;

/// The question that was last asked, with what is known of its answer.
#[derive(Clone)]
pub(super) struct LastSearch {
    pub start: Position,
    pub end: Position,
    /// As the caller gave it, even if that is more than can be used.
    pub budget: usize,
    /// `None` if there was no path, or if the flags have been changed since.
    pub path: Option<Path>,
    /// Worked out when first asked for, so that a search pays nothing for it.
    pub reach: Option<Reach>,
}
