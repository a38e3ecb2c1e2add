//! The skills of `scale`: mazes that only a sound algorithm gets through.
//!
//! A solver that is slow, but polynomial, must pass. So a case has at most 25,600 rooms and a budget of
//! 100, and rooms × (budget + 1) stays under 250,000. Every case has a path.
//!
//! These mazes are too large to paste into a test. So most carry a *recipe*: the Rust that builds them.

use super::controls::{case, with_controls};
use crate::check::mazes::symmetry::four_forms;
use crate::check::mazes::thin::{self, Size, random_room};
use crate::check::problems::skill::Skill;
use crate::generate::random::Random;
use crate::generate::{Algorithm, Generator};
use crate::judge::{Aspect, LENGTHS, ONLY_COUNTS, ONLY_FLAGS, SMALL_ROOMS, SearchMethod, Task};

/// That of the largest mazes.
const SIDE: usize = 160;

/// Some solvers search again for each count. So only a task with few states is asked for many.
const FEW_STATES: usize = 2000;
const MANY_COUNTS: usize = 150;
const FEW_COUNTS: usize = 12;

/// A skill of this group, before it has its cases.
struct LargeSkill {
    name: &'static str,
    points: u32,
    judged: &'static [Aspect],
    /// Either all of these have a budget, or none has.
    make_tasks: fn(&mut Random) -> Vec<Task>,
}

/// Slow solvers hang on the later skills, and nothing large is tried in a part after its hang. The
/// first two tell a search that is exponential from one that is only slow, so they get the full time.
const SKILLS: &[LargeSkill] = &[
    LargeSkill {
        name: "mid-sized mazes",
        points: 2,
        judged: LENGTHS,
        make_tasks: middling,
    },
    LargeSkill {
        name: "superpowers in mid-sized mazes",
        points: 1,
        judged: LENGTHS,
        make_tasks: middling_with_power,
    },
    LargeSkill {
        name: "long thin mazes",
        points: 1,
        judged: LENGTHS,
        make_tasks: long_and_thin,
    },
    LargeSkill {
        name: "long paths",
        points: 2,
        judged: LENGTHS,
        make_tasks: long_paths,
    },
    LargeSkill {
        name: "large mazes",
        points: 1,
        judged: LENGTHS,
        make_tasks: large,
    },
    LargeSkill {
        name: "flags in large mazes",
        points: 1,
        judged: ONLY_FLAGS,
        make_tasks: for_flags,
    },
    LargeSkill {
        name: "superpowers in large mazes",
        points: 1,
        judged: LENGTHS,
        make_tasks: large_with_power,
    },
    LargeSkill {
        name: "flags in large mazes, with superpowers",
        points: 1,
        judged: ONLY_FLAGS,
        make_tasks: for_flags_with_power,
    },
    LargeSkill {
        name: "counts in large mazes",
        points: 1,
        judged: ONLY_COUNTS,
        make_tasks: for_counts,
    },
    LargeSkill {
        name: "counts in large mazes, with superpowers",
        points: 1,
        judged: ONLY_COUNTS,
        make_tasks: for_counts_with_power,
    },
    LargeSkill {
        name: "many superpowers",
        points: 1,
        judged: LENGTHS,
        make_tasks: many_superpowers,
    },
];

/// The skills of the group. `max_power` is `None` for a solver with no superpowers.
pub fn skills(random: &mut Random, max_power: Option<usize>) -> Vec<Skill> {
    SKILLS
        .iter()
        .map(|row| row.with_cases(random, max_power))
        .collect()
}

impl LargeSkill {
    /// The skill, with a case for each of its tasks that `max_power` allows.
    fn with_cases(&self, random: &mut Random, max_power: Option<usize>) -> Skill {
        let mut tasks = (self.make_tasks)(random);
        let is_about_power = tasks[0].budget() > 0;
        let max_power = if is_about_power { max_power } else { None };
        tasks.retain(|task| task.budget() <= max_power.unwrap_or(0));

        let cases = tasks
            .iter()
            .map(|task| case(task, SearchMethod::Plain, self.judged, most_counts(task)))
            .collect();
        let mut skill = with_controls(self.judged, max_power, cases).named(self.name, self.points);
        skill.needs_speed = true;

        if self.judged != LENGTHS {
            // Flags or counts that fail at this size are not tried at it again.
            skill.suspect_tasks = Some(|task| task.rooms() > SMALL_ROOMS);
        }
        skill
    }
}

/// About how many counts to ask for in a task.
fn most_counts(task: &Task) -> usize {
    if task.states() <= FEW_STATES {
        MANY_COUNTS
    } else {
        FEW_COUNTS
    }
}

// In the functions below, the last number that a maze is made with is its budget.

/// The open mazes are first, since an exponential search is hopeless there. They are small enough for a
/// report to draw them whole.
fn middling(random: &mut Random) -> Vec<Task> {
    let mut tasks = vec![open((9, 9), 0), open((20, 20), 0)];
    tasks.extend((0..12).map(|step| scattered(random, 30 + step, 0.25 + step as f64 / 100.0, 0)));
    tasks.extend((8..20).map(|side| braided(random, (side, side), 0).anywhere(random)));
    tasks
}

/// Their coordinates overflow a byte, or an array of 1,000 places.
fn long_and_thin(random: &mut Random) -> Vec<Task> {
    let sizes = [(1, 300), (300, 1), (3, 1100), (1100, 3)];
    let mut tasks = Vec::from(sizes.map(|size| braided(random, size, 0)));
    tasks.extend([tasks[0].backwards(), tasks[1].backwards()]);
    tasks
}

/// Their paths are far longer than rows + columns.
fn long_paths(_: &mut Random) -> Vec<Task> {
    let mut tasks = Vec::from(four_forms(&winding(12, 0)));
    tasks.push(winding(40, 0));
    tasks.push(Task::corner_to_corner(thin::meander(102), 0));
    tasks
}

/// No maze of this size comes before the open one, so one case decides if a solver is too slow.
fn large(random: &mut Random) -> Vec<Task> {
    vec![
        open((SIDE, SIDE), 0).centred(),
        winding(SIDE, 0),
        braided(random, (SIDE, SIDE), 0).backwards(),
        thin::spreading(0),
    ]
}

/// Paths that are long, or that pass through large coordinates.
fn for_flags(random: &mut Random) -> Vec<Task> {
    vec![
        scattered(random, 30, 0.3, 0),
        braided(random, (3, 300), 0).backwards(),
        braided(random, (300, 3), 0),
        winding(64, 0),
    ]
}

/// The same kinds of maze as in [`middling`], with budgets up to 8.
fn middling_with_power(random: &mut Random) -> Vec<Task> {
    let mut tasks = vec![open((9, 9), 2), open((20, 20), 2)];
    tasks.extend((0..12).map(|step| scattered(random, 20 + step, 0.45, 1 + step % 4)));
    for step in 0..16 {
        tasks.push(braided(random, (6 + step, 6 + step), 1 + step % 8).anywhere(random));
    }
    tasks
}

/// Large and lopsided mazes. The budgets are small, which keeps the number of states down.
fn large_with_power(random: &mut Random) -> Vec<Task> {
    vec![
        braided(random, (2, 300), 2),
        braided(random, (300, 2), 2).backwards(),
        winding(SIDE, 1),
        braided(random, (80, 80), 4).anywhere(random),
        thin::spreading(1),
    ]
}

/// Paths through many walls, which are hard to trace back without the power of each step.
fn for_flags_with_power(random: &mut Random) -> Vec<Task> {
    let budgets = [1, 3, 5, 7, 9, 11];
    let mut tasks = Vec::from(budgets.map(|budget| braided(random, (16, 16), budget)));
    tasks.push(scattered(random, 24, 0.8, 30));
    tasks.push(braided(random, (3, 300), 1));
    tasks.push(braided(random, (300, 3), 1).backwards());
    tasks
}

/// A near end keeps the path short, so that only the counts are large. The open maze comes early,
/// since a solver that is too slow for it would take minutes over the others.
fn for_counts(random: &mut Random) -> Vec<Task> {
    vec![
        winding(12, 0).near(),
        scattered(random, 20, 0.3, 0),
        open((SIDE, SIDE), 0).centred(),
        winding(40, 0).near(),
        braided(random, (30, 30), 0).anywhere(random),
        thin::spreading(0),
    ]
}

/// As in [`for_counts`], the winding mazes have a near end, so that only their counts are large.
fn for_counts_with_power(random: &mut Random) -> Vec<Task> {
    vec![
        winding(12, 1).near(),
        braided(random, (20, 20), 3).anywhere(random),
        scattered(random, 24, 0.7, 20),
        winding(40, 1).near(),
        braided(random, (64, 64), 2).anywhere(random),
    ]
}

/// Budgets up to 100, in mazes that are small enough for that many states.
fn many_superpowers(random: &mut Random) -> Vec<Task> {
    // Each of these needs its whole budget.
    let mut tasks = vec![
        sealed((12, 12), 22),
        sealed((1, 101), 100),
        sealed((34, 34), 66),
    ];
    for (side, budget) in [(20, 12), (24, 17), (30, 24), (34, 33)] {
        tasks.push(scattered(random, side, 0.75, budget));
    }
    tasks.push(braided(random, (16, 16), 100));

    // Some solvers keep a bit for each amount of power. These overflow a byte, an int and a long.
    tasks.extend([8, 32, 64].map(thin::saving).iter().flat_map(four_forms));
    tasks
}

/// The same maze with other ends.
impl Task {
    /// From the middle, where the frontier is widest.
    fn centred(self) -> Task {
        let (last_row, last_col) = self.end();
        self.with_ends((last_row / 2, last_col / 2), self.start())
    }

    /// Between two rooms that are side by side.
    fn near(self) -> Task {
        self.with_ends((0, 0), (0, 1))
    }

    /// Between two different rooms that a path joins.
    fn anywhere(self, random: &mut Random) -> Task {
        loop {
            let start = random_room(random, self.maze());
            let end = random_room(random, self.maze());
            let task = self.with_ends(start, end);
            if task.length() > Some(0) {
                return task;
            }
        }
    }
}

fn with_recipe(mut task: Task, recipe: String) -> Task {
    task.recipe = Some(recipe.into());
    task
}

/// A maze with no inner walls, from corner to corner.
fn open(size: Size, budget: usize) -> Task {
    let task = Task::corner_to_corner(thin::open(size), budget);
    with_recipe(task, format!("Maze::open{size:?}?"))
}

/// A maze with every wall, from corner to corner.
fn sealed(size: Size, budget: usize) -> Task {
    let task = Task::corner_to_corner(thin::sealed(size), budget);
    with_recipe(task, format!("Maze::sealed{size:?}?"))
}

/// A carved maze with some loops.
fn braided(random: &mut Random, (rows, columns): Size, budget: usize) -> Task {
    let seed = random.word();
    let generator = Generator::new(rows, columns).seed(seed).braid(0.2);
    let recipe = format!("Generator::new({rows}, {columns}).seed({seed}).braid(0.2)");
    generated(generator, &recipe, budget)
}

/// Scattered walls leave many routes of nearly the same length, which a greedy search gets wrong.
fn scattered(random: &mut Random, side: usize, density: f64, budget: usize) -> Task {
    loop {
        let seed = random.word();
        let generator = Generator::new(side, side).algorithm(Algorithm::Scatter);
        let recipe = format!(
            "Generator::new({side}, {side}).seed({seed}).algorithm(Algorithm::Scatter).density({density:?})"
        );

        // The walls may part the corners. Another seed is then tried.
        let task = generated(generator.seed(seed).density(density), &recipe, budget);
        if task.path().is_some() {
            return task;
        }
    }
}

/// The maze of a generator, from corner to corner. `recipe` is the Rust that makes that generator.
fn generated(generator: Generator, recipe: &str, budget: usize) -> Task {
    let file = generator.generate().expect("the settings are valid");
    let task = Task::corner_to_corner(file.into_maze(), budget);
    with_recipe(task, format!("{recipe}.generate()?.into_maze()"))
}

/// The task of [`thin::winding`], with its recipe.
fn winding(side: usize, budget: usize) -> Task {
    let last = side - 1;
    let recipe = format!(
        "{{
    let mut maze = Maze::open({side}, {side})?;
    for row in 0..{last} {{
        for col in 0..{side} {{
            maze.set_wall(row, col, Direction::South, col != [{last}, 0][row % 2])?;
        }}
    }}
    maze
}}"
    );
    with_recipe(thin::winding(side, budget), recipe)
}
