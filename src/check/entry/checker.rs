//! A check's settings, and starting it.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::check::drive::{
    self, BuiltInSearch, ChildDriver, Driver, Factory, Program, Settings, ThreadDriver,
};
use crate::check::engine;
use crate::check::problems::{self, OwnMaze, Rubric, Rules, Skill};
use crate::check::report::{Attempt, Cause, Group, Language, Report};
use crate::contest::Problem;
use crate::error::MazeError;
use crate::file::MazeFile;
use crate::judge::call::numbers;
use crate::judge::{Call, EVERY_ASPECT, Finding, Task, ask};
use crate::maze::{IMazeSolver, IMazeSolverWithPower};
use crate::text::visible;

/// The seed that stands for the fixed cases, which are the same in every check.
const FIXED_CASES: u64 = 0;
/// The largest budget that is asked for by default. Many correct solvers size a table by the budget, so
/// a much larger one would fail them for lack of memory.
const DEFAULT_MAX_POWER: usize = 100;

/// What a solver is asked about one maze of the user's.
#[derive(Clone, Copy)]
pub(crate) enum Questions {
    Search,
    /// The search, and then `num_reachable` for every length.
    #[cfg(feature = "cli")]
    SearchAndCounts,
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
    problem: Problem,
    seed: u64,
    hide_seed: bool,
    /// The largest budget to ask for, or `None` for a solver with no superpowers.
    max_power: Option<usize>,
    groups: BTreeSet<Group>,
    own_mazes: Vec<OwnMaze>,
    /// The one part of the assignment that the solver attempts, if not both.
    pub(crate) part: Option<usize>,
    /// Called as each group starts, to show progress.
    pub(crate) progress: Option<fn(Group)>,
    /// For one call.
    time_limit: Duration,
    total_time_limit: Option<Duration>,
    /// When the check must end, if it has no total time limit of its own. Several checks of one submission
    /// can share a deadline.
    pub(crate) deadline: Option<Instant>,
    built_in_search: BuiltInSearch,
    record_looks: bool,
}

impl Default for Checker {
    fn default() -> Checker {
        Checker {
            problem: Problem::Superpower,
            seed: FIXED_CASES,
            hide_seed: false,
            max_power: Some(DEFAULT_MAX_POWER),
            groups: Group::ALL.iter().copied().collect(),
            own_mazes: Vec::new(),
            part: None,
            progress: None,
            time_limit: drive::TIME_LIMIT,
            total_time_limit: None,
            deadline: None,
            built_in_search: BuiltInSearch::Forbidden,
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

    /// Checks only these groups. If one of them meets a fault of a group that is left out, it fails, and
    /// explains that fault.
    pub fn groups(mut self, groups: impl IntoIterator<Item = Group>) -> Checker {
        self.groups = groups.into_iter().collect();
        self
    }

    /// Adds a maze to the group [`Group::Own`], as a skill of this name. It is searched between the
    /// file's ends, with the file's budget. Call [`problem`](Self::problem) and
    /// [`without_power`](Self::without_power) first, if you use them. After the latter, the budget is 0.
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

    /// Like [`Checker::own_maze`]. With no name, the maze is hidden: a report says only whether it was solved.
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

    /// The time that one call may take, which is 10 seconds by default. Once a solver has been late, it
    /// gets less on small mazes, so that a hang does not take all day.
    ///
    /// A [program](Self::run_program) that is late gets a second try, and on Linux the time that it waits
    /// for a busy machine does not count.
    pub fn time_limit(self, time_limit: Duration) -> Checker {
        Checker { time_limit, ..self }
    }

    /// The time that the whole check may take. Skills that are not judged by then are not run.
    pub fn total_time_limit(mut self, limit: Duration) -> Checker {
        self.total_time_limit = Some(limit);
        self
    }

    /// The largest budget to ask for, which is 100 by default. Many correct solvers size a table by the
    /// budget, so raise it only for one that should not. A contest problem has its own limits.
    pub fn max_power(mut self, max_power: usize) -> Checker {
        // `without_power` wins, whichever is called first.
        if self.max_power.is_some() {
            self.max_power = Some(max_power);
        }
        self
    }

    /// Never asks for superpowers, and leaves out the `power` group.
    pub fn without_power(mut self) -> Checker {
        self.max_power = None;
        self
    }

    /// Lets the solver use the search that is built into [`Maze`](crate::Maze), for checking `Maze` itself.
    /// For a program, that is up to its [`Server`](crate::check::Server).
    pub fn allow_own_search(mut self) -> Checker {
        self.built_in_search = BuiltInSearch::Allowed;
        self
    }

    /// Runs each failure once more, to record the replay for [`Report::to_html`].
    pub fn record_looks(mut self) -> Checker {
        self.record_looks = true;
        self
    }

    /// The groups that a report will have, in order.
    pub(crate) fn groups_to_check(&self) -> Vec<Group> {
        let mut groups = self.rules(FIXED_CASES).groups().to_vec();
        groups.retain(|group| match group {
            Group::Power if self.max_power.is_none() => false,
            Group::Own if self.own_mazes.is_empty() => false,
            _ => self.groups.contains(group),
        });
        groups
    }

    /// Checks a solver of the assignment on a thread of this process. `make` gives a fresh one.
    ///
    /// A panic or an endless loop is reported as a fault, but the loop cannot be stopped. The thread has
    /// a huge stack, so deep recursion passes. If the solver runs out of memory, this process ends.
    /// [`run_program`](Self::run_program) has none of these limits.
    pub fn run<S: IMazeSolverWithPower + 'static>(
        &self,
        make: impl Fn() -> S + Send + Sync + 'static,
    ) -> Report {
        let factory = drive::factory(make, ask::with_power);
        self.run_on_thread(Problem::Superpower, factory, type_name::<S>())
    }

    /// Like [`run`](Self::run), for a solver that has only [`IMazeSolver`].
    pub fn run_plain<S: IMazeSolver + 'static>(
        &self,
        make: impl Fn() -> S + Send + Sync + 'static,
    ) -> Report {
        let factory = drive::factory(make, ask::plain);
        let checker = self.clone().without_power();
        checker.run_on_thread(Problem::Superpower, factory, type_name::<S>())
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

    /// Checks a function of the grid's rows and the budget.
    fn run_contest(
        &self,
        problem: Problem,
        solution: impl Fn(Vec<String>, i32) -> i32 + Send + Sync + 'static,
    ) -> Report {
        let factory = drive::contest_factory(solution);
        // It is given no `Maze` to pass its calls on to, so it may use this crate as it likes.
        let checker = self.clone().allow_own_search();
        checker.run_on_thread(problem, factory, problem.statement().class)
    }

    /// Checks a program over the line protocol. Whatever it does, it and its children are gone
    /// afterwards. This is no sandbox: the program has all of your rights.
    ///
    /// ```no_run
    /// use powermaze::check::{Checker, Program};
    ///
    /// let report = Checker::new().run_program(&Program::new("python3").args(["server.py"]))?;
    /// println!("{report}");
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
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
        self.rules(FIXED_CASES).own_case(task, None).map(drop)
    }

    /// Runs a program on one task of the user's, and records what it does.
    pub(crate) fn try_program(
        &self,
        program: &Program,
        task: &Task,
        questions: Questions,
    ) -> Result<Attempt, MazeError> {
        let driver = &mut ChildDriver::new(program, self.time_limit, None)?;
        let most_counts = match questions {
            Questions::Search => None,
            #[cfg(feature = "cli")]
            Questions::SearchAndCounts => Some(usize::MAX),
        };
        let calls = self.rules(FIXED_CASES).own_case(task, most_counts)?;

        let run = driver.run_with_looks(&calls, self.time_limit);
        let mut attempt = Attempt::of(&calls, &run).expect("the case has a search");
        attempt.log = driver.restart();
        driver.finish();

        // Looking for the cause of a time-out would make the user wait for the limit a second time.
        let finding = Finding::of(&calls, &run, EVERY_ASPECT);
        if finding.is_some_and(|finding| !finding.fault.is_late()) {
            attempt.cause = self.find_cause(program, calls)?;
        }
        Ok(attempt)
    }

    /// Guesses why a program fails a case, by running a check that has only that case.
    fn find_cause(&self, program: &Program, case: Vec<Call>) -> Result<Option<Cause>, MazeError> {
        let skill = Skill {
            group: Group::Own,
            judged: EVERY_ASPECT,
            cases: vec![case],
            part: 1,
            is_users: true,
            ..Skill::default()
        };
        let settings = self.settings(program.language, &program.class);

        // What it prints in these further runs is not about the user's maze.
        let mut quiet = program.clone();
        quiet.is_echoed = false;
        let driver = &mut ChildDriver::new(&quiet, self.time_limit, None)?;

        let report = engine::check(&*self.rules(FIXED_CASES), &[skill], driver, &settings);
        let failure = report.failures().first();
        Ok(failure.and_then(|failure| failure.diagnosis.cause))
    }

    /// Runs a solver on one task in this process, for a debugger. There is no time limit, and no search
    /// for a cause.
    pub(super) fn try_on_thread(
        &self,
        factory: Factory,
        task: &Task,
    ) -> Result<Attempt, MazeError> {
        let calls = self.rules(FIXED_CASES).own_case(task, None)?;
        let run = ThreadDriver::new(factory, self.built_in_search).run(&calls, Duration::MAX);
        Ok(Attempt::of(&calls, &run).expect("the case has a search"))
    }

    /// The problem's skills, with their cases for this seed.
    fn rules(&self, seed: u64) -> Arc<dyn Rules> {
        problems::rules(self.problem, seed, self.max_power)
    }

    /// The settings for a check that starts now. `solver` is the name of the solver's type.
    fn settings(&self, language: Language, solver: &str) -> Settings {
        // A limit that is too long to add to the clock is no limit.
        let own_deadline = self
            .total_time_limit
            .and_then(|limit| Instant::now().checked_add(limit));

        Settings {
            limit: self.time_limit,
            deadline: own_deadline.or(self.deadline),
            language,
            solver: solver.into(),
            record_looks: self.record_looks,
            part: self.part,
            progress: self.progress,
        }
    }

    /// Checks a Rust solver. Its signature says which problem it solves, whatever our own setting is.
    fn run_on_thread(&self, problem: Problem, factory: Factory, solver: &str) -> Report {
        let driver = &mut ThreadDriver::new(factory, self.built_in_search);
        let settings = self.settings(Language::Rust, solver);
        self.clone().problem(problem).check(driver, &settings)
    }

    /// Runs the fixed cases, and then the seed's random ones if the solver has passed.
    fn check(&self, driver: &mut dyn Driver, settings: &Settings) -> Report {
        let mut report = self.check_cases(FIXED_CASES, driver, settings);

        if self.seed != FIXED_CASES && report.passed() {
            // The user's own mazes do not depend on the seed, so once is enough for them.
            let mut without_own = self.clone();
            without_own.own_mazes.clear();
            let random = without_own.check_cases(self.seed, driver, settings);

            // Only the fixed cases decide the marks, so that those do not depend on the seed.
            report = report.joined(random.free_of_charge());
        }

        if !self.hide_seed {
            report.seed = Some(self.seed);
        }
        report
    }

    /// Runs every skill once, with its cases for this seed.
    fn check_cases(&self, seed: u64, driver: &mut dyn Driver, settings: &Settings) -> Report {
        let Rubric { rules, mut skills } = self.rubric(seed);

        // `reuse` has one 12×12 maze, so it could meet a fault that only larger mazes show. It runs after
        // `scale`, which should be the group to explain such a fault. The sort keeps all other order.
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
    let full_name = std::any::type_name::<S>();
    let path = full_name.split('<').next().unwrap_or_default();
    path.rsplit("::").next().unwrap_or_default()
}
