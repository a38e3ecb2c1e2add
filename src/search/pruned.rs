//! The textbook search, without the states that cannot help.
//!
//! An *arrival* is a room reached at some length with some power left. Each room gets its arrivals
//! in order of length, so a new one is of use only if it has more power left than every earlier one.
//! Otherwise the earlier one can go wherever it can, and sooner, so dropping it changes no answer.
//! One number for each room is enough to tell, where the textbook keeps one for each amount of power.
//!
//! The search is breadth-first. It handles all the arrivals of one length, which we call a *step*,
//! and then those of the next length. This file has the loop over the steps, and uses these others:
//!
//! | File | Job |
//! |---|---|
//! | [`step`](super::step) | One step: its rooms make *offers* to their neighbours |
//! | [`rank`](super::rank) | The one number for each room, which says whether an offer is of use |
//! | [`queues`](super::queues) | Offers that must wait for a later step |
//! | [`bands`](super::bands) | Putting off the rooms that lead away from the goal |
//! | [`arrival`](super::arrival) | The [`Visitor`], which collects the answer |
//!
//! The loop stands here twice. The usual one avoids branches, which the processor cannot guess in a
//! random maze. In a *regular* part of a maze, such as a corridor or an open hall, it can guess them,
//! and a loop with plain tests is faster. The search changes to that while its steps grow evenly.

use super::arrival::Visitor;
use super::bands::{Band, Bands, FIRST_BAND};
use super::patience::{GaveUp, GiveUpIf, Progress, head_start};
use super::query::Query;
use super::queues::{NOTHING_DUE, Queues};
use super::rank::{Rank, StoredRank};
use super::step::{Entry, Step};
use crate::grid::{Direction, Length, Moves, Walls};

/// The steps of a small search fit in this without growing.
const FIRST_CAPACITY: usize = 64;

/// After this many steps in a row that grow by the same amount, we take this part of the maze to be
/// regular. That seldom happens in a random maze.
const STEADY_STEPS: usize = 12;

/// After this many steps of the regular loop, the search checks that the maze is still regular.
const MOST_REGULAR_STEPS: Length = 256;

/// Where a search begins, and how it spreads.
#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    /// The walls, as seen forwards from a start or backwards from an end.
    pub moves: Moves<'a>,
    /// The room where the search begins.
    pub origin: usize,
    pub budget: u32,
    pub bands: Bands,
}

impl<'a> Plan<'a> {
    /// A search from the end towards the start. Each arrival's way back then points towards the
    /// end, so it is a move of the path.
    pub fn from_end(walls: &'a Walls, query: Query, bands: Bands) -> Plan<'a> {
        Plan {
            moves: walls.backwards(),
            origin: query.end,
            budget: query.budget,
            bands,
        }
    }

    /// Gathers all that a step needs. A loop keeps the result in a local variable, so that the
    /// compiler can hold it in registers.
    #[inline(always)]
    fn step<'b, Stored>(
        &self,
        best: &'b mut [Stored],
        queues: &'b mut Queues,
        band: Band,
        length: Length,
    ) -> Step<'b, Stored>
    where
        'a: 'b,
    {
        Step {
            moves: self.moves,
            bands: self.bands,
            // With the same length for both tables, one bounds check serves both.
            best: &mut best[..self.moves.sides.len()],
            queues,
            band,
            length,
        }
    }
}

/// Runs the pruned search, until the visitor has its answer or no useful arrival is left.
///
/// It stops early with [`GaveUp`] if `give_up_if` tells it to.
pub(super) fn explore(
    plan: Plan<'_>,
    visitor: &mut impl Visitor,
    give_up_if: GiveUpIf,
) -> Result<(), GaveUp> {
    // A table of `i16` is half the size, so more of it stays in the cache.
    if Rank::first(plan.budget).fits_in_i16() {
        PrunedSearch::<i16>::new(plan).run(visitor, give_up_if)
    } else {
        PrunedSearch::<i32>::new(plan).run(visitor, give_up_if)
    }
}

/// A search in progress. `Stored` is the type of integer that holds a rank.
struct PrunedSearch<'a, Stored> {
    plan: Plan<'a>,
    /// The best rank that each room has been offered.
    best: Vec<Stored>,
    queues: Queues,
    /// The band and the length of the current step.
    band: Band,
    length: Length,
    /// The rooms of the current step are the first `size` entries. The rest is spare space.
    this_step: Vec<Entry>,
    size: usize,
    /// Space in which the current step writes the rooms of the next. The two lists then swap.
    next_step: Vec<Entry>,
    /// The work so far, for [`Progress`]. The regular loop does not count its own.
    arrivals: usize,
    steps: usize,
}

/// Why a run of steps came to an end.
enum Pause {
    /// The visitor has its answer.
    VisitorIsDone,
    /// This band has no arrivals left.
    BandIsDone,
    /// The steps grow evenly, so the regular loop should take over.
    LooksRegular,
    /// The regular loop has had its turn, so the usual loop should take over.
    MayBeIrregular,
    /// It is time to ask whether to give up.
    TimeToAsk,
}

impl<'a, Stored: StoredRank> PrunedSearch<'a, Stored> {
    /// A search whose first step holds only the origin.
    #[inline]
    fn new(plan: Plan<'a>) -> Self {
        let mut best = vec![Stored::default(); plan.moves.sides.len()];
        best[plan.origin] = Stored::pack(Rank::first(plan.budget));
        let mut this_step = vec![Entry::default(); FIRST_CAPACITY];
        this_step[0] = Entry::never_reached(plan.origin);

        PrunedSearch {
            plan,
            best,
            queues: Queues::new(),
            band: FIRST_BAND,
            length: 0,
            this_step,
            size: 1,
            next_step: vec![Entry::default(); FIRST_CAPACITY],
            arrivals: 0,
            steps: 0,
        }
    }

    /// Runs one loop or the other, and deals with each pause.
    #[inline]
    fn run(&mut self, visitor: &mut impl Visitor, give_up_if: GiveUpIf) -> Result<(), GaveUp> {
        let mut ask_at = head_start(self.best.len());
        loop {
            let mut pause = self.run_steps(visitor, ask_at);
            if let Pause::LooksRegular = pause {
                pause = self.run_regular_steps(visitor);
            }

            match pause {
                Pause::VisitorIsDone => return Ok(()),
                Pause::BandIsDone => {
                    self.queues.begin_next_band();
                    if self.queues.next_due() == NOTHING_DUE {
                        return Ok(());
                    }
                    self.band += 1;
                }
                Pause::TimeToAsk => {
                    if give_up_if(self.progress()) {
                        return Err(GaveUp);
                    }
                    ask_at = ask_at.saturating_add(ask_at / 2);
                }
                Pause::LooksRegular | Pause::MayBeIrregular => {}
            }
        }
    }

    /// The usual loop over the steps. At the latest, it pauses after `ask_at` arrivals in all.
    #[inline(never)]
    fn run_steps(&mut self, visitor: &mut impl Visitor, ask_at: usize) -> Pause {
        let mut step = self
            .plan
            .step(&mut self.best, &mut self.queues, self.band, self.length);
        let mut size = self.size;
        let mut steadiness = Steadiness::default();

        let pause = loop {
            // With no room in this step, skip to the length at which the next offer is due.
            if size == 0 {
                step.length = step.queues.next_due();
                if step.length == NOTHING_DUE {
                    break Pause::BandIsDone;
                }
            }

            // Offers that have waited for this length join the step.
            while let Some(waiting) = step.queues.pop_due(step.length) {
                make_space(&mut self.this_step, size + 1);
                size += step.offer(
                    waiting.room as usize,
                    waiting.rank,
                    &mut self.this_step[size],
                );
            }

            // The regular loop is correct only at wall cost 1.
            steadiness.record(size);
            if steadiness.is_regular() && step.moves.cost == 1 {
                break Pause::LooksRegular;
            }
            if self.arrivals >= ask_at {
                break Pause::TimeToAsk;
            }
            self.arrivals += size;
            self.steps += 1;

            make_space(&mut self.next_step, Direction::ALL.len() * size);
            size = step.run(&mut self.this_step[..size], &mut self.next_step, visitor);
            if visitor.end_step(step.length) {
                break Pause::VisitorIsDone;
            }

            std::mem::swap(&mut self.this_step, &mut self.next_step);
            step.length += 1;
        };

        self.size = size;
        self.length = step.length;
        pause
    }

    /// The loop for corridors and open halls.
    ///
    /// A step in a corridor may have a single room, so the loop's own work matters. It keeps no
    /// counts and never grows its lists: it pauses if the steps double in size.
    #[inline(never)]
    fn run_regular_steps(&mut self, visitor: &mut impl Visitor) -> Pause {
        let most_size = 2 * self.size;
        let space = Direction::ALL.len() * most_size;
        make_space(&mut self.this_step, space);
        make_space(&mut self.next_step, space);
        let mut this_step = &mut self.this_step[..space];
        let mut next_step = &mut self.next_step[..space];

        let pause_at = self.length + MOST_REGULAR_STEPS;
        let mut step = self
            .plan
            .step(&mut self.best, &mut self.queues, self.band, self.length);
        let mut size = self.size;

        while size > 0 && step.length < pause_at {
            // Offers that have waited for this length join the step, as far as there is space.
            while size <= most_size {
                let Some(waiting) = step.queues.pop_due(step.length) else {
                    break;
                };
                size += step.offer(waiting.room as usize, waiting.rank, &mut this_step[size]);
            }
            if size > most_size {
                break;
            }

            size = step.run_regular(&this_step[..size], next_step, visitor);
            if visitor.end_step(step.length) {
                return Pause::VisitorIsDone;
            }
            std::mem::swap(&mut this_step, &mut next_step);
            step.length += 1;
        }

        // The loop swapped its two slices at each step, but not the lists that they borrow from.
        if (step.length - self.length) % 2 == 1 {
            std::mem::swap(&mut self.this_step, &mut self.next_step);
        }
        self.size = size;
        self.length = step.length;
        Pause::MayBeIrregular
    }

    /// Sums up the work so far. This reads the whole table, so it is seldom called.
    fn progress(&self) -> Progress {
        let mut rooms_reached = 0;
        let mut least_power = self.plan.budget;
        for best in &self.best {
            if best.unpack() != Rank::NEVER_REACHED {
                rooms_reached += 1;
                least_power = least_power.min(best.unpack().power_even_if_settled());
            }
        }

        Progress {
            arrivals: self.arrivals,
            steps: self.steps,
            rooms_reached,
            power_used: self.plan.budget - least_power,
        }
    }
}

/// Makes a list at least `needed` long. It adds half as much again, so that it seldom has to grow.
#[inline]
fn make_space(entries: &mut Vec<Entry>, needed: usize) {
    if entries.len() < needed {
        entries.resize(needed + needed / 2, Entry::default());
    }
}

/// Watches the sizes of the steps. In a corridor they stay the same, and in an open hall they grow
/// evenly.
#[derive(Default)]
struct Steadiness {
    /// The number of rooms in the last step.
    size: usize,
    /// How many more that was than in the step before.
    growth: isize,
    /// How many steps in a row have grown by about that much.
    steady_steps: usize,
}

impl Steadiness {
    /// Takes note of the size of the next step.
    #[inline]
    fn record(&mut self, size: usize) {
        let growth = size as isize - self.size as isize;
        // A large step may be a room or two out, as when it meets the outer wall.
        let leeway = (size / 8).min(2);
        let is_steady = growth.abs_diff(self.growth) <= leeway;

        // This adds one or goes back to 0. Multiplying avoids a branch that is hard to guess.
        let steady_steps = (self.steady_steps + 1) * usize::from(is_steady);
        *self = Steadiness {
            size,
            growth,
            steady_steps,
        };
    }

    #[inline]
    fn is_regular(&self) -> bool {
        self.steady_steps >= STEADY_STEPS
    }
}
