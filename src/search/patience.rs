//! When the pruned search should give up, and leave the question to another search.
//!
//! With a large budget in a large maze, the pruned search comes back to each room many times. The
//! searches in [`bounds`](super::bounds) and [`blocks`](super::blocks) do not. But they need a few
//! passes over the whole maze, which is far more than most questions take, and they are slow in
//! corridors.
//!
//! So the pruned search always goes first. After a head start it reports its [`Progress`] now and
//! then, and the other search's `are_likely_faster` decides whether it should give up.

/// A search stopped with no answer, because another is likely to be faster.
#[derive(Debug)]
pub(super) struct GaveUp;

/// What the pruned search has done so far.
#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    /// The useful arrivals, in all rooms together.
    pub arrivals: usize,
    /// The rooms that have had an arrival.
    pub rooms_reached: usize,
    /// A step is all the arrivals of one length, within one band.
    pub steps: usize,
    /// The most walls that the best way to any room crosses. It may be far below the budget.
    pub power_used: u32,
}

impl Progress {
    /// How often the search has been in each room, on average.
    pub fn arrivals_per_room(self) -> usize {
        self.arrivals / self.rooms_reached.max(1)
    }

    /// How wide the search is. This is small in a corridor.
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

/// Runs a search to its end. `search` is given a [`GiveUpIf`] that always says no.
pub(super) fn without_giving_up<T>(search: impl FnOnce(GiveUpIf) -> Result<T, GaveUp>) -> T {
    search(&|_| false).expect("a search gives up only when it is told to")
}
