//! When to leave the pruned search for one that does not slow down as the budget grows.
//!
//! Those searches each take a few passes over the whole maze, which is far more than most questions
//! need. So the pruned search always goes first, and gives up only when it is seen to come back to
//! the same rooms again and again.

/// A search stopped with no answer, because another is likely to be faster.
#[derive(Debug)]
pub(super) struct GaveUp;

/// What the pruned search has done so far.
#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    pub arrivals: usize,
    pub rooms_reached: usize,
    pub steps: usize,
    /// The most walls that the best way to any room crosses. It may be far below the budget.
    pub power_used: u32,
}

impl Progress {
    pub fn arrivals_per_room(self) -> usize {
        self.arrivals / self.rooms_reached.max(1)
    }

    pub fn arrivals_per_step(self) -> usize {
        self.arrivals / self.steps.max(1)
    }
}

/// Asked now and then, during a long search, whether to give up.
pub(super) type GiveUpIf<'a> = &'a dyn Fn(Progress) -> bool;

/// How many arrivals the pruned search makes before it first asks. It asks again each time that they
/// have grown by half.
pub(super) fn head_start(rooms: usize) -> usize {
    // This takes about 2 ms, and is enough for most searches in a maze of 300×300.
    const LEAST: usize = 250_000;
    // Passes over a larger maze cost more, so it is worth waiting longer.
    LEAST.max(rooms / 4)
}

/// Runs a search that may not give up.
pub(super) fn to_the_end<T>(search: impl FnOnce(GiveUpIf) -> Result<T, GaveUp>) -> T {
    search(&|_| false).expect("a search gives up only when it is told to")
}
