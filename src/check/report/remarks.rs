//! What is true of one attempt, beyond its verdict: the rooms that a replay marks, and a sentence for each.

use std::collections::BTreeMap;

use super::attempt::Attempt;
use crate::grid::Position;
use crate::judge::{MOST_LOOKS, Turn};
use crate::render::pages;
use crate::text::counted;

/// A correct search visits a room at most once for each amount of the budget. In a visit it may read the
/// room once for each of its four sides, and once from each of its four neighbours. We allow twice that
/// before we say that a room was read again and again.
const MOST_LOOKS_FOR_A_VISIT: usize = 16;

/// A room that a right path enters later than the shortest way there does. The path takes the longer way
/// because that leaves more of the budget.
pub struct LaterArrival {
    pub room: Position,
    /// The length of the right path up to that room.
    length: usize,
    /// The budget that the right path has left there.
    power_left: usize,
}

impl Attempt {
    /// What is known about the answer, and then the guess at its cause.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        remarks.extend(self.about_last_look());
        remarks.extend(self.about_repeats());
        remarks.extend(self.about_unflagged_ends());
        remarks.extend(self.about_turn());
        remarks.extend(self.about_later_arrival());
        remarks.extend(self.cause.map(|cause| format!("A guess: {}", cause.words)));
        remarks
    }

    /// The first room on the solver's path from which the end can no longer be reached at the right
    /// length, with the budget that is then left.
    pub fn wrong_turn(&self) -> Option<Position> {
        match self.route.turn {
            Turn::Into(room) => Some(room),
            _ => None,
        }
    }

    /// Names the wrong turn, or says why a wrong answer has none. Flags have no order, so a turn is known
    /// only if every way to walk through them goes wrong in the same room.
    fn about_turn(&self) -> Option<String> {
        let why_none = match self.route.turn {
            Turn::None => return None,
            Turn::Into(room) => {
                let opening = match self.route.path {
                    Some(_) => "The first",
                    None => "In whichever order the flags are walked, the first",
                };
                return Some(format!(
                    "{opening} wrong turn is into {}. From there, the end cannot be reached at the right length.",
                    place(room)
                ));
            }
            Turn::NoOrder => {
                "the flags are not one way from the start to the end, within the budget"
            }
            Turn::OrdersDisagree => {
                "the flags can be walked in several orders, which go wrong in different rooms"
            }
            Turn::TooManyOrders => "the flags can be walked in too many orders to try them all",
        };
        Some(format!("No wrong turn is shown, because {why_none}."))
    }

    /// Those of the start and the end that the solver did not flag, though it says that there is a path.
    pub fn unflagged_ends(&self) -> Vec<Position> {
        let (Some(reply), Some(flags)) = (&self.outcome.reply, self.outcome.flags()) else {
            return Vec::new();
        };

        // A number such as -1 with no flags is more likely a way to say that there is no path.
        let claims_path =
            reply.length.is_some() && (!flags.is_empty() || self.task().has_length(reply.length));
        if !claims_path || self.task().path().is_none() {
            return Vec::new();
        }

        // The start and the end may be one room.
        let mut ends = vec![self.task().start(), self.task().end()];
        ends.dedup();
        ends.retain(|end| !flags.contains(end));
        ends
    }

    fn about_unflagged_ends(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        for room in self.unflagged_ends() {
            if room == self.task().start() {
                remarks.push("The start is not flagged.".into());
            } else {
                remarks.push("The end is not flagged.".into());
            }
        }
        remarks
    }

    /// The first later arrival on the right path, for a solver that seems to visit each room only once.
    ///
    /// It shows why one visit is not enough in this puzzle. The solver's own search may have lost the path
    /// in another room, but its looks cannot tell us where.
    pub fn later_arrival(&self) -> Option<LaterArrival> {
        if !self.cause?.loses_later_arrival {
            return None;
        }

        let task = self.task();
        let walls = task.maze().grid();
        for step in pages::steps(walls, self.route.right_path.as_ref()?, task.budget()) {
            let [room, power_left, length] = step.map(|number| number as usize);
            let least_length = task.lengths()[room];
            if least_length < Some(length) {
                return Some(LaterArrival {
                    room: walls.position(room),
                    length,
                    power_left,
                });
            }
        }
        None
    }

    fn about_later_arrival(&self) -> Option<String> {
        let later = self.later_arrival()?;
        let task = self.task();
        let sooner = task.with_ends(task.start(), later.room);

        Some(format!(
            "A fact about this puzzle, whatever your search did: a right path reaches {} at length {}, \
             with {} left. The shortest way there has length {}, but leaves {}. So the first way into a \
             room is not always the one to keep.",
            place(later.room),
            later.length,
            counted(later.power_left, "superpower"),
            sooner.length()?,
            task.budget() - sooner.walls_crossed(),
        ))
    }

    /// The last room that a search read before it crashed or hung.
    pub fn last_look(&self) -> Option<Position> {
        if self.outcome.reply.is_some() {
            return None;
        }
        self.looks_of_search().last().copied()
    }

    fn about_last_look(&self) -> Option<String> {
        let room = place(self.last_look()?);
        if self.looks.as_ref()?.len() >= MOST_LOOKS {
            return Some(format!(
                "The last room that it read before the recording was full is {room}."
            ));
        }
        Some(format!("The last room that it read is {room}."))
    }

    /// Says if rooms were read far more often than a correct search would, and which was read most.
    fn about_repeats(&self) -> Option<String> {
        let mut times: BTreeMap<Position, usize> = BTreeMap::new();
        for &room in self.looks_of_search() {
            *times.entry(room).or_default() += 1;
        }

        let most_visits = self.task().budget().saturating_add(1);
        let most_looks = most_visits.saturating_mul(MOST_LOOKS_FOR_A_VISIT);
        times.retain(|_, &mut count| count > most_looks);

        let (&room, most) = times.iter().max_by_key(|&(_, count)| count)?;
        Some(format!(
            "It read {} again and again: {} was read {most} times.",
            counted(times.len(), "room"),
            place(room)
        ))
    }

    fn looks_of_search(&self) -> &[Position] {
        let looks = self.looks.as_deref().unwrap_or_default();
        &looks[self.search_looks.clone()]
    }
}

/// A room's position in words.
fn place((row, column): Position) -> String {
    format!("row {row}, column {column}")
}
