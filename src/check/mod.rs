//! Checks anyone's solver, and explains each fault on a maze small enough to trace by hand.
//!
//! One line checks a Rust solver:
//!
//! ```no_run
//! # use powermaze::Maze as MySolver;
//! powermaze::check::assert_solver(MySolver::default);
//! ```
//!
//! That runs it on a thread, which contains panics and reports an endless loop, but cannot stop one,
//! nor survive running out of stack or memory. To catch those too, make a program that calls
//! [`serve`], and check it with [`Checker::run_program`], as the starter from `powermaze new` does.
//!
//! The mazes that a solver is given refuse their own search, so that it cannot just pass each call
//! on. That stops the shortcut, not a determined cheat.

mod drive;
mod engine;
mod fault;
pub(crate) mod flags;
mod group;
mod language;
pub(crate) mod panics;
mod problems;
mod report;
mod rules;
mod server;

pub use drive::Program;
pub use fault::Fault;
pub use group::Group;
pub use language::Language;
pub use report::{Failure, GroupReport, Report, Status};
pub use server::{Server, serve};

use std::time::Duration;

use crate::direction::Position;
use crate::error::MazeError;
use crate::maze::{IMazeSolver, IMazeSolverWithPower, Maze};
use drive::{ChildDriver, Driver, Factory, ThreadDriver};
use engine::GroupRunner;
use flags::Flags;
use problems::superpower::{Call, Superpower, factory, plain_factory};
use rules::{Plan, SolverName};

/// Checks a solver with superpowers, and panics with the report unless it passes.
#[track_caller]
pub fn assert_solver<S: IMazeSolverWithPower + 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
) {
    Checker::new().run(make).assert_passed();
}

/// Checks a solver that has only [`IMazeSolver`], and panics with the report unless it passes.
#[track_caller]
pub fn assert_plain_solver<S: IMazeSolver + 'static>(make: impl Fn() -> S + Send + Sync + 'static) {
    Checker::new().run_plain(make).assert_passed();
}

/// Panics unless a maze's flags are a right answer to this search: any one shortest path, or with
/// no path, at most the start.
#[track_caller]
pub fn assert_flags(maze: &Maze, start: Position, end: Position, superpowers: usize) {
    let length =
        match maze.clone().path_search_with_power(start.0, start.1, end.0, end.1, superpowers) {
            Ok(length) => length,
            Err(error) => panic!("{error}"),
        };
    let rooms = maze.flagged();
    let flags = Flags { maze, start, end, budget: superpowers, rooms: &rooms };
    assert!(
        flags.are_right(length),
        "the flags {rooms:?} are not a shortest path\n{}",
        flags.picture()
    );
}

/// A check, with its settings. The same settings and solver give the same report.
///
/// ```
/// use powermaze::Maze;
/// use powermaze::check::{Checker, Group};
///
/// let checker = Checker::new().seed(7).groups([Group::Plain, Group::Flags]);
/// assert!(!checker.run(Maze::default).passed());
/// assert!(checker.allow_own_search().run(Maze::default).passed());
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Checker {
    plan: Plan,
    groups: Vec<Group>,
    time_limit: Duration,
    allow_own_search: bool,
    solver_name: Option<String>,
}

impl Default for Checker {
    fn default() -> Checker {
        Checker {
            plan: Plan { seed: 0, max_power: Some(100) },
            groups: Group::ALL.to_vec(),
            time_limit: Duration::from_secs(10),
            allow_own_search: false,
            solver_name: None,
        }
    }
}

impl Checker {
    /// Every group, seed 0, 10 seconds for a call, and budgets up to 100.
    pub fn new() -> Checker {
        Checker::default()
    }

    /// Chooses the random cases. A later release may add cases, or draw others from the same seed.
    pub fn seed(self, seed: u64) -> Checker {
        Checker { plan: Plan { seed, ..self.plan }, ..self }
    }

    /// Checks only these groups. One of them takes the blame for a fault of a group that is left out.
    pub fn groups(self, groups: impl IntoIterator<Item = Group>) -> Checker {
        Checker { groups: groups.into_iter().collect(), ..self }
    }

    /// The wall-clock time that one call may take.
    pub fn time_limit(self, time_limit: Duration) -> Checker {
        Checker { time_limit, ..self }
    }

    /// The largest budget to ask for. Many sound solvers size a table by it, so more than 100 is
    /// for those that claim not to.
    pub fn max_power(self, max_power: usize) -> Checker {
        Checker {
            plan: Plan { max_power: self.plan.max_power.and(Some(max_power)), ..self.plan },
            ..self
        }
    }

    /// Never asks for superpowers, and leaves out the `power` group.
    pub fn without_power(self) -> Checker {
        Checker { plan: Plan { max_power: None, ..self.plan }, ..self }
    }

    /// Leaves the mazes' own search switched on, for checking [`Maze`] itself. For a program, that
    /// is up to its [`Server`].
    pub fn allow_own_search(self) -> Checker {
        Checker { allow_own_search: true, ..self }
    }

    /// What the tests in a report call the solver's type.
    pub fn solver_name(self, name: impl Into<String>) -> Checker {
        Checker { solver_name: Some(name.into()), ..self }
    }

    /// The groups that a report will have, in order.
    pub fn planned_groups(&self) -> Vec<Group> {
        let applies = |&group: &Group| group != Group::Power || self.plan.max_power.is_some();
        Group::ALL
            .iter()
            .copied()
            .filter(|group| self.groups.contains(group))
            .filter(applies)
            .collect()
    }

    /// Checks a solver on a thread of this process. `make` gives a fresh one.
    pub fn run<S: IMazeSolverWithPower + 'static>(
        &self,
        make: impl Fn() -> S + Send + Sync + 'static,
    ) -> Report {
        self.run_here::<S>(factory(make))
    }

    /// Like [`run`](Self::run), for a solver that has only [`IMazeSolver`].
    pub fn run_plain<S: IMazeSolver + 'static>(
        &self,
        make: impl Fn() -> S + Send + Sync + 'static,
    ) -> Report {
        self.clone().without_power().run_here::<S>(plain_factory(make))
    }

    /// Checks a program over the line protocol. Whatever it does, it and its children are gone
    /// afterwards. This is no sandbox: the program has all of your rights.
    ///
    /// # Errors
    /// [`MazeError::Io`] if the program cannot be started.
    pub fn run_program(&self, program: &Program) -> Result<Report, MazeError> {
        Ok(self.examine(
            &mut ChildDriver::new(program, self.time_limit)?,
            program.language,
            "Solver",
        ))
    }

    fn run_here<S>(&self, factory: Factory<Call>) -> Report {
        let path = std::any::type_name::<S>().split('<').next().unwrap_or_default();
        let name = path.rsplit("::").next().unwrap_or_default();
        self.examine(&mut ThreadDriver::new(factory, self.allow_own_search), Language::Rust, name)
    }

    fn examine(&self, driver: &mut dyn Driver<Call>, language: Language, solver: &str) -> Report {
        let wording =
            SolverName { language, name: self.solver_name.as_deref().unwrap_or(solver).into() };
        GroupRunner::new(
            &Superpower,
            driver,
            &self.planned_groups(),
            self.plan,
            self.time_limit,
            wording,
        )
        .run()
    }
}
