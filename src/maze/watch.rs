//! Watching what a solver does with a maze that the checker gave it.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::grid::Position;

/// Shared by a maze and its clones. An ordinary maze has none.
#[derive(Debug)]
pub(crate) struct Watch {
    allow_search: bool,
    search_was_refused: AtomicBool,
    /// Called with each room that is read.
    on_look: Option<fn(Position)>,
}

impl Watch {
    pub fn new(allow_search: bool, on_look: Option<fn(Position)>) -> Watch {
        Watch {
            allow_search,
            search_was_refused: AtomicBool::new(false),
            on_look,
        }
    }

    /// Whether the built-in search may run. A refusal is remembered.
    pub fn permits_search(&self) -> bool {
        self.search_was_refused
            .fetch_or(!self.allow_search, Ordering::Relaxed);
        self.allow_search
    }

    /// Whether a search was refused since this was last asked.
    pub fn take_refusal(&self) -> bool {
        self.search_was_refused.swap(false, Ordering::Relaxed)
    }

    #[cold]
    pub fn look(&self, room: Position) {
        if let Some(on_look) = self.on_look {
            on_look(room);
        }
    }
}
