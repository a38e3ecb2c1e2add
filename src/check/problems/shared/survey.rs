//! Finding out how widely a fault occurs, by trying the solver on many small tasks.
//!
//! On one tiny maze, many different bugs give the same wrong answer. So a cause is offered only if
//! it fits every answer of a survey, the right ones included.

use super::ideas;
use super::sampler::{Sample, Sampler};
use crate::check::cause::Cause;
use crate::check::rules::Diagnosis;
use crate::check::task::Task;
use crate::grid::Direction;

/// With fewer wrong answers than this, a pattern may well be chance.
pub const FEWEST_WRONG: usize = 3;

/// A cause, and whether a sample is what a solver with that bug would give.
pub type Model<'a> = (Cause, &'a dyn Fn(&Sample) -> bool);

/// The first sample is the failure that is being studied.
pub struct Survey(Vec<Sample>);

impl Survey {
    /// Leaves out special cases that the failure is not one of, since those may show a second bug.
    pub fn take<'a>(
        sampler: &mut Sampler,
        tasks: impl Iterator<Item = &'a Task>,
    ) -> Option<Survey> {
        let failing = &sampler.task.clone();
        let special = [ideas::same_ends, ideas::no_path, ideas::not_square];
        let absent: Vec<_> = special
            .into_iter()
            .filter(|holds| !holds(failing))
            .collect();
        let alike = tasks.filter(|task| !absent.iter().any(|holds| holds(task)));
        let alike = alike.filter(|task| failing.budget() > 1 || !ideas::large_budget(task));
        let mut samples = vec![sampler.sample(failing).filter(|sample| sample.is_wrong)?];
        samples.extend(alike.filter_map(|task| sampler.sample(task)));
        Some(Survey(samples))
    }

    pub fn failing(&self) -> &Sample {
        &self.0[0]
    }

    pub fn samples(&self) -> &[Sample] {
        &self.0
    }

    pub fn wrong(&self) -> impl Iterator<Item = &Sample> {
        self.0.iter().filter(|sample| sample.is_wrong)
    }

    /// Whether some tasks have this property, and the solver is wrong in all of those.
    pub fn always_wrong_where(&self, holds: impl Fn(&Task) -> bool) -> bool {
        let mut samples = self
            .0
            .iter()
            .filter(|sample| holds(&sample.task))
            .peekable();
        samples.peek().is_some() && samples.all(|sample| sample.is_wrong)
    }

    /// The cause of the first model that fits every sample.
    pub fn fitting(&self, models: &[Model]) -> Option<Cause> {
        let fits = |model: &&Model| self.0.iter().all(model.1);
        models
            .iter()
            .find(fits)
            .map(|model| model.0)
            .filter(|_| self.wrong().count() >= FEWEST_WRONG)
    }

    /// How widely the fault occurs, with the cause that this suggests. `crashes` says that the fault
    /// is an error, and not a wrong answer.
    pub fn diagnosis(&self, crashes: bool) -> Diagnosis {
        let (wrong, tried) = (self.wrong().count(), self.0.len());
        let condition = self.narrowest_condition();
        let extent = match condition {
            _ if tried < 2 * FEWEST_WRONG => None,
            _ if wrong == tried => Some(format!(
                "It went wrong like this in all {tried} small searches that were tried."
            )),
            Some((condition, _)) => Some(format!(
                "It went wrong like this in {wrong} of {tried} small searches, and only where {}.",
                condition.words
            )),
            None => Some(format!(
                "It went wrong like this in {wrong} of {tried} small searches."
            )),
        };
        // A cause must also explain why the fault shows there so often.
        let cause = condition
            .filter(|&(_, holding)| 4 * wrong >= holding)
            .and_then(|(condition, _)| {
                if crashes {
                    condition.crash
                } else {
                    condition.wrong_answer
                }
            });
        Diagnosis::new(extent, cause)
    }

    /// The rarest condition that holds in every wrong sample, and how many samples it holds in.
    /// One under which the solver is nearly always right explains nothing.
    fn narrowest_condition(&self) -> Option<(&'static Condition, usize)> {
        let (wrong, tried) = (self.wrong().count(), self.0.len());
        let covering = CONDITIONS
            .iter()
            .filter(|condition| self.wrong().all(|sample| (condition.holds)(&sample.task)));
        let counted = covering.map(|condition| {
            (
                condition,
                self.0
                    .iter()
                    .filter(|sample| (condition.holds)(&sample.task))
                    .count(),
            )
        });
        // The chance that the wrong samples all meet the condition by luck.
        let luck = |holding: usize| (holding as f64 / tried as f64).powi(wrong as i32 - 1);
        counted
            .filter(|&(_, holding)| {
                wrong >= FEWEST_WRONG && luck(holding) < 0.002 && 10 * wrong >= holding
            })
            .min_by_key(|&(_, holding)| holding)
    }
}

struct Condition {
    words: &'static str,
    holds: fn(&Task) -> bool,
    /// The cause of a crash that happens just there, and of a wrong answer.
    crash: Option<Cause>,
    wrong_answer: Option<Cause>,
}

const fn fact(words: &'static str, holds: fn(&Task) -> bool) -> Condition {
    Condition {
        words,
        holds,
        crash: None,
        wrong_answer: None,
    }
}

impl Condition {
    const fn if_crash(self, cause: Cause) -> Condition {
        Condition {
            crash: Some(cause),
            ..self
        }
    }

    const fn if_any(self, cause: Cause) -> Condition {
        Condition {
            crash: Some(cause),
            wrong_answer: Some(cause),
            ..self
        }
    }
}

const CONDITIONS: &[Condition] = &[
    fact("the start is also the end", ideas::same_ends).if_any(Cause::SameEnds),
    fact("there is no path", ideas::no_path).if_any(Cause::NoPath),
    fact("there is a path", |task| !ideas::no_path(task)),
    fact("the start is not the end", |task| !ideas::same_ends(task)),
    fact("the maze has more rows than columns", |task| {
        task.maze().rows() > task.maze().columns()
    })
    .if_any(Cause::NotSquare),
    fact("the maze has more columns than rows", |task| {
        task.maze().rows() < task.maze().columns()
    })
    .if_any(Cause::NotSquare),
    fact("the maze is not square", ideas::not_square).if_any(Cause::NotSquare),
    fact("the way to some room passes through every room", |task| {
        task.lengths().contains(&Some(task.rooms() - 1))
    }),
    fact("the budget is not 0", ideas::has_budget),
    fact("the budget is more than 8", ideas::large_budget),
    fact("the budget is at least the number of rooms", |task| {
        task.budget() >= task.rooms()
    })
    .if_crash(Cause::BudgetAsSize),
    fact(
        "the budget is at least the number of rows or of columns",
        |task| task.budget() >= task.maze().rows().min(task.maze().columns()),
    )
    .if_crash(Cause::BudgetAsSize),
    fact("the budget is at least rows + columns", |task| {
        task.budget() >= task.maze().rows() + task.maze().columns()
    })
    .if_crash(Cause::BudgetAsSize),
    fact(
        "the best path leaves some of the budget unused",
        ideas::budget_to_spare,
    ),
    fact("the best path crosses a wall", |task| {
        task.walls_crossed() > 0
    }),
    fact("the best path crosses several walls", ideas::several_walls),
    fact("the best path crosses a wall going north", |task| {
        crosses(task, Direction::North)
    }),
    fact("the best path crosses a wall going south", |task| {
        crosses(task, Direction::South)
    }),
    fact("the best path crosses a wall going east", |task| {
        crosses(task, Direction::East)
    }),
    fact("the best path crosses a wall going west", |task| {
        crosses(task, Direction::West)
    }),
    fact(
        "the best path moves away from the end at some point",
        ideas::goes_back,
    ),
    fact(
        "the way to some room depends on saving the budget for later",
        ideas::later_arrival_wins_somewhere,
    ),
    fact(
        "some length has no rooms, although a greater one has",
        ideas::has_gap,
    )
    .if_any(Cause::GapUnhandled),
    fact("there is more than one way to some room", |task| {
        ideas::has_budget(task) || ideas::has_loop(task)
    }),
    fact("the search can reach the edge of the maze", reaches_edge).if_crash(Cause::OffTheEdge),
    fact(
        "the search can reach the edge of the maze with some of the budget left",
        |task| ideas::has_budget(task) && reaches_edge(&task.with_budget(task.budget() - 1)),
    )
    .if_crash(Cause::OuterWall),
];

fn crosses(task: &Task, direction: Direction) -> bool {
    task.path().is_some_and(|path| {
        path.crossed_walls()
            .iter()
            .any(|&(from, to)| direction.step(from) == to)
    })
}

fn reaches_edge(task: &Task) -> bool {
    let walls = task.maze().walls();
    let is_on_edge = |room| {
        Direction::ALL
            .into_iter()
            .any(|side| walls.neighbor(room, side).is_none())
    };
    (0..walls.rooms()).any(|room| task.lengths()[room].is_some() && is_on_edge(room))
}
