//! Guesses at the cause of a failure. Each needs evidence, and says where to look, not what to
//! write.

use super::guesses as guess;
use super::lab::Lab;
use super::{SMALL_ROOMS, TINY_ROOMS};
use crate::check::drive::BORROWED_NOTE;
use crate::check::fault::Fault;
use crate::check::problems::superpower::call::{
    Answer, Call, Search, mazes, most_rooms, reuses, right_counts, searches,
};
use crate::check::rules::{Evidence, Finding};
use crate::direction::{Direction, Position};
use crate::maze::{Maze, Path};

type Hint = Option<&'static str>;

pub fn hint(evidence: &Evidence<Call>, lab: Lab) -> Hint {
    let finding = &evidence.finding;
    let tiny = most_rooms(&finding.calls) <= TINY_ROOMS;
    Some(match finding.fault {
        fault if fault == Fault::BorrowedSearch || evidence.log.contains(BORROWED_NOTE) => {
            guess::BORROWED
        }
        _ if evidence.unconfirmed => guess::CHANCE,
        _ if evidence.outlives_solver() => guess::STATIC_STATE,
        Fault::NotListening => guess::NOT_LISTENING,
        Fault::BadAnswer => guess::BAD_ANSWER,
        Fault::Flood | Fault::EndlessLine => guess::PRINTING_LOOP,
        Fault::Timeout | Fault::OutOfMemory if tiny => guess::ENDLESS_LOOP,
        Fault::StackOverflow if tiny => guess::ENDLESS_RECURSION,
        Fault::StackOverflow => guess::DEEP_RECURSION,
        Fault::Timeout => guess::REVISITS,
        Fault::OutOfMemory => guess::HOARDS,
        _ if finding
            .error
            .as_ref()
            .is_some_and(|error| error.message.contains("not yet implemented")) =>
        {
            guess::NOT_WRITTEN
        }
        _ => {
            let (search, maze) = searches(&finding.calls).next_back()?;
            return Clues { finding, search, maze, solved: search.solved(maze), lab }.hint();
        }
    })
}

/// The last search, with its right answer.
struct Clues<'a, 'b> {
    finding: &'a Finding<Call>,
    search: Search,
    maze: &'a Maze,
    solved: Maze,
    lab: Lab<'b>,
}

impl Clues<'_, '_> {
    fn hint(&mut self) -> Hint {
        let Finding { calls, answers, fault, .. } = self.finding;
        if reuses(calls) {
            return Some(self.about_reuse());
        } else if self.maze.walls().rooms() > SMALL_ROOMS {
            let Search { start, end, .. } = self.search;
            let from_128 = [start.0, start.1, end.0, end.1].into_iter().max() == Some(128);
            return Some(if from_128 { guess::COORDINATE_128 } else { guess::FIXED_LIMIT });
        }
        match (calls.last()?, answers.get(calls.len() - 1)) {
            (&Call::Reachable(k), Some(&Answer::Count(count))) => self.about_count(k, count),
            (_, Some(Answer::Path { flags, .. })) if *fault == Fault::WrongFlags => {
                self.about_flags(flags)
            }
            (_, Some(Answer::Path { length, flags })) => self.about_length(*length, flags),
            (call, _) => self.about_error(call),
        }
    }

    fn about_reuse(&self) -> &'static str {
        let Finding { calls, fault, .. } = self.finding;
        let earlier = searches(calls).rev().nth(1).map(|(search, _)| search);
        let fits_earlier = earlier.is_some_and(|search| self.would_fit(search));
        let with_old_power =
            Search { power: earlier.and_then(|search| search.power), ..self.search };
        match fault {
            _ if mazes(calls).count() > 1 => guess::OLD_MAZE,
            Fault::WrongFlags => guess::OLD_FLAGS,
            Fault::WrongCount if fits_earlier => guess::OLD_COUNTS,
            _ if self.search.power.is_none() && self.would_fit(with_old_power) => guess::OLD_POWER,
            _ if fits_earlier => guess::OLD_ANSWER,
            _ => guess::OLD_STATE,
        }
    }

    fn about_length(&mut self, length: Option<i128>, flags: &[Position]) -> Hint {
        let budget = self.search.budget();
        let right = self.right_length().map(|right| right as i128);
        let too_long = right.is_some() && (length.is_none() || length > right);
        let rooms = self.maze.walls().rooms() as i128;
        let straight = self.lab.length(&open(1, 3), self.with_ends((0, 0), (0, 2)));
        Some(match (right, length) {
            (Some(right), Some(length)) if length == right + 1 && straight == Some(3) => {
                guess::ONE_TOO_HIGH
            }
            (Some(_), Some(_)) if self.are_right(flags) => guess::ONLY_THE_LENGTH,
            (None, Some(length)) if length <= 0 || length >= rooms => guess::SENTINEL,
            (Some(0), None) if budget == 0 => guess::SAME_ENDS,
            (Some(0), None) => guess::SAME_ENDS_WITH_POWER,
            _ if !too_long && !self.crosses_rightly(budget.saturating_add(1)) => {
                guess::TOO_MANY_WALLS
            }
            _ if too_long
                && budget > 0
                && !(self.crosses_rightly(1) && self.crosses_rightly(budget)) =>
            {
                guess::TOO_FEW_WALLS
            }
            _ if too_long && self.saves_power(self.search.end) => guess::LATE_ARRIVAL,
            (_, Some(_)) if too_long => guess::FIRST_PATH,
            _ => return None,
        })
    }

    fn about_flags(&mut self, flags: &[Position]) -> Hint {
        let Some(length) = self.right_length() else {
            return Some(guess::FLAGS_WITHOUT_PATH);
        };
        let eastwards = self.lab.flags(&open(2, 2), self.with_ends((0, 0), (0, 1)));
        let right_with =
            |room| !flags.contains(&room) && self.are_right(&[flags, &[room]].concat());
        let path = self.search.flags(self.maze, flags).ordered();
        Some(match eastwards[..] {
            [(0, 0), (1, 0)] => guess::SWAPPED,
            [] if flags.is_empty() => guess::NO_FLAGS,
            [(0, 1)] if right_with(self.search.start) => guess::START_MISSING,
            _ if right_with(self.search.end) => guess::END_MISSING,
            _ if right_with(self.search.start) => guess::START_MISSING,
            _ if path.is_some_and(|path| path.crossed_walls().len() > self.search.budget()) => {
                guess::TRACE_FORGETS_POWER
            }
            _ if flags.len() > length + 1 => guess::TOO_MANY_FLAGS,
            _ => return None,
        })
    }

    fn about_count(&mut self, k: usize, count: i128) -> Hint {
        let reach = self.solved.reach().ok()?.clone();
        let right = reach.count(k) as i128;
        let walls = self.maze.walls();
        let rooms = (0..walls.rooms()).map(|room| walls.position(room));
        let misjudged = rooms
            .clone()
            .find(|&end| !self.lab.gets_length_right(self.maze, Search { end, ..self.search }));
        let late = rooms
            .filter(|&room| reach.length(room.0, room.1) == Some(k))
            .any(|room| self.saves_power(room));
        let mut in_corridor =
            |end| self.lab.count(&open(1, 4), Search { start: (0, 0), end, ..self.search }, 2);
        let (end_is_near, end_is_far) = (in_corridor((0, 0)), in_corridor((0, 3)));
        Some(match misjudged {
            _ if end_is_far == Some(3) => guess::COUNTS_WITHIN,
            _ if end_is_far == Some(1) && end_is_near == Some(0) => guess::STOPS_AT_END,
            Some(_) if late && count < right => guess::LATE_ARRIVAL,
            Some(_) => guess::LENGTHS_FIRST,
            None if self.lab.count(self.maze, self.search, k) == Some(right) => {
                guess::COUNTING_CHANGES
            }
            None if count > right && self.search.budget() > 0 => guess::COUNTS_STATES,
            None if count > right => guess::COUNTS_TWICE,
            None if reach.counts().iter().take(k).any(|&earlier| earlier == 0) => guess::HOLES,
            None if self.search.budget() > 0
                && self.would_fit(Search { power: None, ..self.search }) =>
            {
                guess::COUNTS_WITHOUT_POWER
            }
            None if self.right_length().is_none() => guess::NO_PATH_STILL_COUNTS,
            None => return None,
        })
    }

    /// Each guess needs the solver to survive once the suspected cause is taken away.
    fn about_error(&mut self, call: &Call) -> Hint {
        let (maze, search) = (self.maze, self.search);
        let (rows, columns) = (maze.rows(), maze.columns());
        let counts = right_counts(&mut self.solved).to_vec();
        if let Call::Reachable(k) = *call {
            self.lab.count(maze, search, 0)?;
            return match counts.get(k) {
                None => Some(guess::LARGE_K),
                Some(0) => Some(guess::HOLE_UNHANDLED),
                Some(_) => None,
            };
        }
        let Call::Search(_) = call else { return None };
        let needs_walls = self.lab.survives(&open(rows, columns), search);
        let square = open(rows.max(columns), rows.max(columns));
        Some(match needs_walls {
            _ if search.budget() >= rows * columns
                && self.lab.survives(maze, Search { power: Some(0), ..search }) =>
            {
                guess::POWER_AS_INDEX
            }
            true if counts.contains(&0) => guess::HOLE_UNHANDLED,
            true if self.right_length().is_none() => guess::NO_PATH_UNHANDLED,
            false if rows != columns && self.lab.survives(&square, search) => guess::NOT_SQUARE,
            _ => return None,
        })
    }

    fn right_length(&self) -> Option<usize> {
        self.solved.path().map(Path::length)
    }

    fn are_right(&self, flags: &[Position]) -> bool {
        self.search.flags(self.maze, flags).are_right(self.right_length())
    }

    fn with_ends(&self, start: Position, end: Position) -> Search {
        Search { start, end, ..self.search }
    }

    /// Whether the last answer would have been right after another search of this maze.
    fn would_fit(&self, search: Search) -> bool {
        let Finding { calls, answers, .. } = self.finding;
        if self.maze.index(search.start).and(self.maze.index(search.end)).is_err() {
            return false;
        }
        let mut solved = search.solved(self.maze);
        match (calls.last(), answers.get(calls.len() - 1)) {
            (Some(&Call::Reachable(k)), Some(&Answer::Count(count))) => {
                count == right_counts(&mut solved).get(k).map_or(0, |&right| right as i128)
            }
            (_, Some(&Answer::Path { length, .. })) => {
                length == solved.path().map(|path| path.length() as i128)
            }
            _ => false,
        }
    }

    /// Whether the solver is right about so many walls in a row, in each direction.
    fn crosses_rightly(&mut self, walls: usize) -> bool {
        let walls = walls.min(SMALL_ROOMS);
        [(0, walls), (walls, 0)].into_iter().all(|far| {
            let maze = Maze::with_walls(far.0 + 1, far.1 + 1, |_, _| true);
            let searches = [self.with_ends((0, 0), far), self.with_ends(far, (0, 0))];
            searches.into_iter().all(|search| self.lab.gets_length_right(&maze, search))
        })
    }

    /// Whether the right way to a room passes one that another way reaches as soon, or sooner.
    fn saves_power(&self, end: Position) -> bool {
        let mut solved = Search { end, ..self.search }.solved(self.maze);
        let rooms: Vec<Position> = solved.path().into_iter().flat_map(Path::rooms).collect();
        let Ok(reach) = solved.reach() else { return false };
        let rivalled = |(before, pair): (usize, &[Position])| {
            let around = Direction::ALL
                .into_iter()
                .filter_map(|side| self.maze.neighbor(pair[1].0, pair[1].1, side));
            around
                .filter(|&room| room != pair[0])
                .any(|(row, col)| reach.length(row, col).is_some_and(|length| length <= before))
        };
        self.search.budget() > 0 && rooms.windows(2).enumerate().any(rivalled)
    }
}

fn open(rows: usize, columns: usize) -> Maze {
    Maze::with_walls(rows, columns, |_, _| false)
}
