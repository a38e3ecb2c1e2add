//! What is true of one attempt, beyond its verdict: the rooms that a replay marks, and a sentence for each.

use std::collections::BTreeMap;

use super::attempt::Attempt;
use crate::grid::Position;
use crate::judge::{MOST_LOOKS, Turn};
use crate::render::pages;
use crate::text::counted;

/// A sound search enters a room once for each number of superpowers. Each time it may read the room
/// once for each side, and once from each neighbour. This is twice that.
const MOST_LOOKS_FOR_A_VISIT: usize = 16;

/// A room that a right path enters later than the shortest way there does.
pub struct LaterArrival {
    pub room: Position,
    length: usize,
    power_left: usize,
}

impl Attempt {
    /// What is known about the answer, and then the guess at its cause.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        remarks.extend(self.about_last_look());
        remarks.extend(self.about_repeats());
        for end in self.unflagged_ends() {
            let name = if end == self.task().start() {
                "start"
            } else {
                "end"
            };
            remarks.push(format!("The {name} is not flagged."));
        }
        remarks.extend(self.about_turn());
        remarks.extend(self.about_later_arrival());
        remarks.extend(self.cause.map(|cause| format!("A guess: {}", cause.words)));
        remarks
    }

    pub fn wrong_turn(&self) -> Option<Position> {
        match self.route.turn {
            Turn::Into(room) => Some(room),
            _ => None,
        }
    }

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

    /// The ends that a solver left out of a path that it claims. With no path, no flags is right.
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
        let mut ends = vec![self.task().start(), self.task().end()];
        ends.dedup();
        ends.retain(|end| !flags.contains(end));
        ends
    }

    /// If the solver seems to visit each room once: the first room where the right path shows why that
    /// fails. The solver's own search may have lost the path elsewhere, which looks cannot show.
    pub fn later_arrival(&self) -> Option<LaterArrival> {
        if !self.cause?.loses_later_arrival {
            return None;
        }
        let task = self.task();
        let walls = task.maze().grid();
        for step in pages::steps(walls, self.route.right_path.as_ref()?, task.budget()) {
            let [room, power_left, length] = step.map(|number| number as usize);
            if task.lengths()[room] < Some(length) {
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
        let (task, later) = (self.task(), self.later_arrival()?);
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

    fn about_repeats(&self) -> Option<String> {
        let mut times: BTreeMap<Position, usize> = BTreeMap::new();
        for &room in self.looks_of_search() {
            *times.entry(room).or_default() += 1;
        }
        let visits = self.task().budget().saturating_add(1);
        times.retain(|_, &mut count| count > visits.saturating_mul(MOST_LOOKS_FOR_A_VISIT));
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

fn place((row, col): Position) -> String {
    format!("row {row}, column {col}")
}
