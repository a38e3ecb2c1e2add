//! What a solver answered for one task, and the questions that models ask about that.

use crate::check::mazes::features::direct_moves;
use crate::grid::Position;
use crate::judge::{Answer, Task};

/// What the solver gave for one task.
#[derive(Clone)]
pub struct Sample {
    pub task: Task,
    /// Whether it failed in the way that is being studied.
    pub is_wrong: bool,
    /// `None` if it found no path, or crashed before it answered.
    pub length: Option<i128>,
    pub flags: Vec<Position>,
    /// In the order that they were asked for, which is from k = 0 up in a small maze.
    pub counts: Vec<i128>,
}

impl Sample {
    /// The answers to one search and its counts. The caller sets `is_wrong`.
    pub fn new(task: &Task, answers: &[Answer]) -> Sample {
        let mut sample = Sample {
            task: task.clone(),
            is_wrong: false,
            length: None,
            flags: Vec::new(),
            counts: Vec::new(),
        };

        for answer in answers {
            match answer {
                Answer::Path { length, flags } => {
                    sample.length = *length;
                    sample.flags = flags.clone();
                }
                Answer::Count(count) => sample.counts.push(*count),
                Answer::Done => {}
            }
        }
        sample
    }

    /// Whether the solver gave these counts, and 0 after them.
    pub fn has_counts(&self, counts: impl IntoIterator<Item = usize>) -> bool {
        let counts = counts.into_iter().chain(std::iter::repeat(0));
        self.counts
            .iter()
            .zip(counts)
            .all(|(&given, count)| given == count as i128)
    }

    /// The length, unless it can only stand for "no path". That is a slip of its own.
    fn real_length(&self) -> Option<usize> {
        real_length(&self.task, self.length)
    }

    /// Whether the solver's search found a path of this length, or with `None`, no path.
    pub fn found(&self, length: Option<usize>) -> bool {
        self.real_length() == length
    }

    /// It missed the shortest path, and gave a longer one or none.
    pub fn is_too_long(&self) -> bool {
        let right = self.task.length();
        right.is_some_and(|right| self.real_length().is_none_or(|length| length > right))
    }

    /// It gave a length that no path within the budget has.
    pub fn is_too_short(&self) -> bool {
        let right = self.task.length();
        self.real_length()
            .is_some_and(|length| right.is_none_or(|right| length < right))
    }

    /// Whether no way between the ends has this length. On a grid, all of them are odd or all even.
    pub fn is_miscounted(&self) -> bool {
        // That holds only if a wall, like any other move, costs an odd amount.
        if self.task.maze().wall_cost() % 2 == 0 {
            return false;
        }

        let direct = direct_moves(&self.task);
        self.real_length()
            .is_some_and(|length| length % 2 != direct % 2)
    }

    pub fn flags_both_ends(&self) -> bool {
        self.flags.contains(&self.task.start()) && self.flags.contains(&self.task.end())
    }

    /// Whether the length is wrong, and the flags show a path of just that length.
    pub fn flags_follow_the_length(&self) -> bool {
        let Sample { task, flags, .. } = self;
        if task.has_length(self.length) {
            return false;
        }
        // With no path, nothing is flagged but perhaps the start.
        let Some(length) = self.length else {
            return flags.iter().all(|&room| room == task.start());
        };

        let path = task.ordered(flags);
        if path.is_some_and(|path| path.length() as i128 == length) {
            return true;
        }

        // A wrong path may pass close to itself or enter a room twice, and its flags then have no one
        // order. So the number of rooms must do.
        let rooms = flags.len();
        let enters_each_once = rooms as i128 == length + 1;
        let enters_some_twice = Some(rooms) > task.length() && rooms as i128 <= length;
        (enters_each_once || enters_some_twice) && self.flags_both_ends() && !task.has_flags(flags)
    }
}

/// `None` for a number that stands for "no path": one below 0, or far beyond any walk in the maze.
pub fn real_length(task: &Task, length: Option<i128>) -> Option<usize> {
    let longest_walk = task.states().saturating_mul(task.maze().wall_cost() + 1);
    usize::try_from(length?)
        .ok()
        .filter(|&length| length <= longest_walk)
}
