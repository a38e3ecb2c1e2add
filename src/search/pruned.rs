//! The textbook search, without the states that cannot help.
//!
//! An *arrival* is a room reached at some length with some power left. Each room gets its arrivals
//! in order of length, so a new one is of use only if it has more power left than every earlier one.
//! Otherwise the earlier one can go wherever it can, and sooner, so dropping it changes no answer.
//! One [`Rank`] a room is enough to tell, where the textbook keeps a number for each amount of power.
//!
//! The search goes [band by band](super::bands), and within a band [step by step](super::step), one
//! step for each length. Offers for later than the next step wait in [queues](super::queues).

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

/// After so many steps that each grow as the last did, this part of the maze is taken to be regular.
/// That seldom happens in a random maze.
const STEADY_STEPS: usize = 12;

/// After so many steps the search looks again at whether the maze is still regular.
const MOST_REGULAR_STEPS: Length = 256;

/// Where a search begins, and how it spreads.
#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    pub moves: Moves<'a>,
    pub origin: usize,
    pub budget: u32,
    pub bands: Bands,
}

impl<'a> Plan<'a> {
    /// From the end towards the start, so that each way back is a move of the path.
    pub fn from_end(walls: &'a Walls, query: Query, bands: Bands) -> Plan<'a> {
        Plan {
            moves: walls.backwards(),
            origin: query.end,
            budget: query.budget,
            bands,
        }
    }

    /// A loop keeps its step in a local variable, which lets the compiler use registers for it.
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

/// Searches until the visitor has its answer or nothing useful is left.
pub(super) fn explore(
    plan: Plan<'_>,
    visitor: &mut impl Visitor,
    give_up_if: GiveUpIf,
) -> Result<(), GaveUp> {
    if Rank::first(plan.budget).fits_in_i16() {
        Search::<i16>::new(plan).run(visitor, give_up_if)
    } else {
        Search::<i32>::new(plan).run(visitor, give_up_if)
    }
}

struct Search<'a, Stored> {
    plan: Plan<'a>,
    /// The best rank that each room has been offered.
    best: Vec<Stored>,
    queues: Queues,
    band: Band,
    length: Length,
    /// Only the first `size` entries count. The rest, and `next_step`, is space to write in.
    this_step: Vec<Entry>,
    size: usize,
    next_step: Vec<Entry>,
    /// The work so far, outside the regular parts.
    arrivals: usize,
    steps: usize,
}

/// Why a run of steps came to an end.
enum Pause {
    VisitorIsDone,
    BandIsDone,
    LooksRegular,
    MayBeIrregular,
    TimeToAsk,
}

impl<'a, Stored: StoredRank> Search<'a, Stored> {
    #[inline]
    fn new(plan: Plan<'a>) -> Self {
        let mut best = vec![Stored::default(); plan.moves.sides.len()];
        best[plan.origin] = Stored::pack(Rank::first(plan.budget));
        let mut this_step = vec![Entry::default(); FIRST_CAPACITY];
        this_step[0] = Entry::never_reached(plan.origin);

        Search {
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

    /// The usual way to go from step to step.
    #[inline(never)]
    fn run_steps(&mut self, visitor: &mut impl Visitor, ask_at: usize) -> Pause {
        let mut step = self
            .plan
            .step(&mut self.best, &mut self.queues, self.band, self.length);
        let mut size = self.size;
        let mut steadiness = Steadiness::default();

        let pause = loop {
            if size == 0 {
                step.length = step.queues.next_due();
                if step.length == NOTHING_DUE {
                    break Pause::BandIsDone;
                }
            }
            while let Some(waiting) = step.queues.pop_due(step.length) {
                make_space(&mut self.this_step, size + 1);
                size += step.offer(
                    waiting.room as usize,
                    waiting.rank,
                    &mut self.this_step[size],
                );
            }
            if steadiness.is_steady_with(size) && step.moves.cost == 1 {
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

    /// A step in a corridor may have a single room, so this loop leaves out all that it can. It
    /// pauses when it would need more space.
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

        // The loop swapped only its own slices.
        if (step.length - self.length) % 2 == 1 {
            std::mem::swap(&mut self.this_step, &mut self.next_step);
        }
        self.size = size;
        self.length = step.length;
        Pause::MayBeIrregular
    }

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
    size: usize,
    growth: isize,
    steady_steps: usize,
}

impl Steadiness {
    #[inline]
    fn is_steady_with(&mut self, size: usize) -> bool {
        let growth = size as isize - self.size as isize;
        // A large step may be a room or two out, as when it meets the outer wall.
        let leeway = (size / 8).min(2);
        let is_steady = growth.abs_diff(self.growth) <= leeway;

        // Multiplying avoids a branch that is hard to guess.
        let steady_steps = (self.steady_steps + 1) * usize::from(is_steady);
        *self = Steadiness {
            size,
            growth,
            steady_steps,
        };
        steady_steps >= STEADY_STEPS
    }
}
