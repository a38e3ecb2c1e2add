//! A check's settings, and starting it.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::check::drive::{self, ChildDriver, Driver, Factory, Program, Settings, ThreadDriver};
use crate::check::engine;
use crate::check::problems::{self, OwnMaze, Rubric, Rules, Skill};
use crate::check::report::{Attempt, Group, Language, Report};
use crate::contest::Problem;
use crate::error::MazeError;
use crate::file::MazeFile;
use crate::judge::call::numbers;
use crate::judge::{EVERY_ASPECT, Finding, Task, ask};
use crate::maze::{IMazeSolver, IMazeSolverWithPower};
use crate::text::visible;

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
    problem: Problem,
    seed: u64,
    hide_seed: bool,
    /// The largest budget to ask for, or `None` for a solver with no superpowers.
    max_power: Option<usize>,
    groups: BTreeSet<Group>,
    own_mazes: Vec<OwnMaze>,
    /// The one part of the assignment that the solver attempts, if not both.
    pub(crate) part: Option<usize>,
    pub(crate) progress: Option<fn(Group)>,
    time_limit: Duration,
    total_time_limit: Option<Duration>,
    /// In place of that limit, for several checks that share one.
    pub(crate) deadline: Option<Instant>,
    allow_own_search: bool,
    record_looks: bool,
}

impl Default for Checker {
    fn default() -> Checker {
        Checker {
            problem: Problem::Superpower,
            seed: 0,
            hide_seed: false,
            max_power: Some(100),
            groups: Group::ALL.iter().copied().collect(),
            own_mazes: Vec::new(),
            part: None,
            progress: None,
            time_limit: drive::TIME_LIMIT,
            total_time_limit: None,
            deadline: None,
            allow_own_search: false,
            record_looks: false,
        }
    }
}

impl Checker {
    /// Every group of the assignment, seed 0, 10 seconds for a call, and budgets up to 100.
    pub fn new() -> Checker {
        Checker::default()
    }

    /// The problem that a [program](Self::run_program) solves. A contest problem has the groups
    /// `plain`, `power` and `scale`, and its own limits decide the budgets.
    pub fn problem(self, problem: Problem) -> Checker {
        Checker { problem, ..self }
    }

    /// Chooses more random cases, for a solver that passes the fixed ones. They can fail it, but do not
    /// change its mark. Seed 0 adds none. A later release may add cases, or draw others from the same seed.
    pub fn seed(self, seed: u64) -> Checker {
        Checker { seed, ..self }
    }

    /// Keeps the seed out of the report.
    pub fn hide_seed(mut self) -> Checker {
        self.hide_seed = true;
        self
    }

    /// Checks only these groups. One of them takes the blame for a fault of a group that is left out.
    pub fn groups(mut self, groups: impl IntoIterator<Item = Group>) -> Checker {
        self.groups = groups.into_iter().collect();
        self
    }

    /// Adds a maze to the group [`Group::Own`], as a skill of this name. It is searched between the
    /// file's ends, with the file's budget if there is power. Set the problem, and whether there is power, first.
    ///
    /// ```
    /// use powermaze::check::{Checker, Group};
    /// use powermaze::{Generator, Maze};
    ///
    /// let puzzle = Generator::new(5, 5).seed(1).unique(1).generate()?;
    /// let checker = Checker::new().groups([Group::Own]).own_maze("my puzzle", &puzzle)?;
    /// assert!(checker.allow_own_search().run(Maze::default).passed());
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// If the problem has no such maze: one of whole cells in the assignment, for example.
    pub fn own_maze(self, name: impl Into<String>, file: &MazeFile) -> Result<Checker, MazeError> {
        self.add_maze(Some(visible(&name.into())), file)
    }

    /// With no name, the maze is hidden: a report says only whether it was solved.
    pub(crate) fn add_maze(
        mut self,
        name: Option<String>,
        file: &MazeFile,
    ) -> Result<Checker, MazeError> {
        let mut task = Task::of(&file.puzzle()?)?;
        if self.max_power.is_none() {
            task = task.with_budget(0);
        }
        self.accepts(&task)?;
        self.own_mazes.push(OwnMaze { name, task });
        // Hidden mazes come last, so that nothing that is shown can depend on them.
        self.own_mazes.sort_by_key(|own| own.name.is_none());
        Ok(self)
    }

    /// The time that one call may take. A program that is late gets a second try, and on Linux the time
    /// that it waits for a busy machine does not count.
    pub fn time_limit(self, time_limit: Duration) -> Checker {
        Checker { time_limit, ..self }
    }

    /// The time that the whole check may take. Skills that are not judged by then are not run.
    pub fn total_time_limit(mut self, limit: Duration) -> Checker {
        self.total_time_limit = Some(limit);
        self
    }

    /// The largest budget to ask for. Many sound solvers size a table by it, so more than 100 is
    /// for those that claim not to. A contest problem has its own limits.
    pub fn max_power(mut self, max_power: usize) -> Checker {
        self.max_power = self.max_power.and(Some(max_power));
        self
    }

    /// Never asks for superpowers, and leaves out the `power` group.
    pub fn without_power(mut self) -> Checker {
        self.max_power = None;
        self
    }

    /// Leaves the mazes' own search switched on, for checking [`Maze`](crate::Maze) itself. For a
    /// program, that is up to its [`Server`](crate::check::Server).
    pub fn allow_own_search(mut self) -> Checker {
        self.allow_own_search = true;
        self
    }

    /// Runs each failure once more, to record the replay for [`Report::to_html`].
    pub fn record_looks(mut self) -> Checker {
        self.record_looks = true;
        self
    }

    /// The groups that a report will have, in order.
    pub(crate) fn groups_to_check(&self) -> Vec<Group> {
        let mut groups = self.rules(0).groups().to_vec();
        groups.retain(|group| match group {
            Group::Power if self.max_power.is_none() => false,
            Group::Own if self.own_mazes.is_empty() => false,
            _ => self.groups.contains(group),
        });
        groups
    }

    /// Checks a solver of the assignment on a thread of this process. `make` gives a fresh one.
    pub fn run<S: IMazeSolverWithPower + 'static>(
        &self,
        make: impl Fn() -> S + Send + Sync + 'static,
    ) -> Report {
        self.run_here(
            Problem::Superpower,
            drive::factory(make, ask::with_power),
            type_name::<S>(),
        )
    }

    /// Like [`run`](Self::run), for a solver that has only [`IMazeSolver`].
    pub fn run_plain<S: IMazeSolver + 'static>(
        &self,
        make: impl Fn() -> S + Send + Sync + 'static,
    ) -> Report {
        let factory = drive::factory(make, ask::plain);
        let checker = self.clone().without_power();
        checker.run_here(Problem::Superpower, factory, type_name::<S>())
    }

    /// Like [`run`](Self::run), for a solution to LeetCode 1293 with the judge's signature.
    pub fn run_obstacles(
        &self,
        shortest_path: impl Fn(Vec<Vec<i32>>, i32) -> i32 + Send + Sync + 'static,
    ) -> Report {
        self.run_contest(Problem::Obstacles, move |rows, k| {
            shortest_path(numbers(&rows), k)
        })
    }

    /// Like [`run`](Self::run), for a solution to BombMan.
    pub fn run_bomb_man(
        &self,
        shortest_path: impl Fn(Vec<String>, i32) -> i32 + Send + Sync + 'static,
    ) -> Report {
        self.run_contest(Problem::BombMan, shortest_path)
    }

    /// A solution to a contest gets no `Maze`, and may use this crate as it likes.
    fn run_contest(
        &self,
        problem: Problem,
        solution: impl Fn(Vec<String>, i32) -> i32 + Send + Sync + 'static,
    ) -> Report {
        let factory = drive::contest_factory(solution);
        let checker = self.clone().allow_own_search();
        checker.run_here(problem, factory, problem.statement().class)
    }

    /// Checks a program over the line protocol. Whatever it does, it and its children are gone
    /// afterwards. This is no sandbox: the program has all of your rights.
    ///
    /// # Errors
    /// [`MazeError::Io`] if the program cannot be started.
    pub fn run_program(&self, program: &Program) -> Result<Report, MazeError> {
        let settings = self.settings(program.language, &program.class);
        let driver = &mut ChildDriver::new(program, self.time_limit, settings.deadline)?;
        Ok(self.check(driver, &settings))
    }

    /// Fails if the problem cannot ask this task.
    pub(crate) fn accepts(&self, task: &Task) -> Result<(), MazeError> {
        self.rules(0).own_case(task, None).map(drop)
    }

    /// Runs a program on one task. With `counts`, it is then asked for every count.
    pub(crate) fn try_program(
        &self,
        program: &Program,
        task: &Task,
        counts: bool,
    ) -> Result<Attempt, MazeError> {
        let driver = &mut ChildDriver::new(program, self.time_limit, None)?;
        let rules = &*self.rules(0);
        let calls = rules.own_case(task, counts.then_some(usize::MAX))?;
        let run = driver.run_with_looks(&calls, self.time_limit);
        let mut attempt = Attempt::of(&calls, &run).expect("the case has a search");
        attempt.log = driver.restart();
        driver.finish();
        // The cause is found as in a check of this one case, unless that would mean a second long wait.
        if Finding::of(&calls, &run, EVERY_ASPECT).is_some_and(|finding| !finding.fault.is_late()) {
            let skill = Skill {
                group: Group::Own,
                judged: EVERY_ASPECT,
                cases: vec![calls],
                part: 1,
                is_users: true,
                ..Skill::default()
            };
            let settings = self.settings(program.language, &program.class);
            // What it prints in these further tries is not about the user's maze.
            let mut quiet = program.clone();
            quiet.is_echoed = false;
            let driver = &mut ChildDriver::new(&quiet, self.time_limit, None)?;
            let report = engine::check(rules, &[skill], driver, &settings);
            attempt.cause = report
                .failures()
                .first()
                .and_then(|failure| failure.diagnosis.cause);
        }
        Ok(attempt)
    }

    /// Runs a solver on one task in this process, with no time limit and no further tries.
    pub(super) fn try_here(&self, factory: Factory, task: &Task) -> Result<Attempt, MazeError> {
        let calls = self.rules(0).own_case(task, None)?;
        let run = ThreadDriver::new(factory, self.allow_own_search).run(&calls, Duration::MAX);
        Ok(Attempt::of(&calls, &run).expect("the case has a search"))
    }

    fn rules(&self, seed: u64) -> Arc<dyn Rules> {
        problems::rules(self.problem, seed, self.max_power)
    }

    fn settings(&self, language: Language, solver: &str) -> Settings {
        Settings {
            limit: self.time_limit,
            deadline: self
                .total_time_limit
                .and_then(|limit| Instant::now().checked_add(limit))
                .or(self.deadline),
            language,
            solver: solver.into(),
            record_looks: self.record_looks,
            part: self.part,
            progress: self.progress,
        }
    }

    fn run_here(&self, problem: Problem, factory: Factory, solver: &str) -> Report {
        let driver = &mut ThreadDriver::new(factory, self.allow_own_search);
        let settings = self.settings(Language::Rust, solver);
        self.clone().problem(problem).check(driver, &settings)
    }

    /// The fixed cases decide the marks, so that those do not depend on the seed.
    fn check(&self, driver: &mut dyn Driver, settings: &Settings) -> Report {
        let mut report = self.check_with(0, driver, settings);
        if self.seed != 0 && report.passed() {
            let mut without_own = self.clone();
            without_own.own_mazes.clear();
            let random = without_own.check_with(self.seed, driver, settings);
            report = report.joined(random.free_of_charge());
        }
        report.seed = (!self.hide_seed).then_some(self.seed);
        report
    }

    fn check_with(&self, seed: u64, driver: &mut dyn Driver, settings: &Settings) -> Report {
        let Rubric { rules, mut skills } = self.rubric(seed);
        // `scale` runs before `reuse`, which has one 12×12 maze and so could meet a fault of size.
        skills.sort_by_key(|skill| [Group::Reuse, Group::Own].contains(&skill.group));
        engine::check(&*rules, &skills, driver, settings)
    }

    /// Each skill that will be checked, with its points.
    pub(crate) fn rubric(&self, seed: u64) -> Rubric {
        Rubric::new(self.rules(seed), &self.groups_to_check(), &self.own_mazes)
    }
}

/// A type's name, without its module or its parameters.
fn type_name<S>() -> &'static str {
    let path = std::any::type_name::<S>()
        .split('<')
        .next()
        .unwrap_or_default();
    path.rsplit("::").next().unwrap_or_default()
}
