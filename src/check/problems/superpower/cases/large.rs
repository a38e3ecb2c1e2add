//! Mazes that only a sound algorithm gets through.
//!
//! Correct solvers can be slow. So a case has at most 25,600 rooms and a budget of 100, and
//! rooms × (budget + 1) stays under 250,000. Every case has a path.

use super::controls::{case, skill};
use crate::check::mazes::symmetry::four_forms;
use crate::check::mazes::thin::{self, Size, random_room};
use crate::check::problems::skill::Skill;
use crate::generate::random::Random;
use crate::generate::{Algorithm, Generator};
use crate::judge::{Aspect, LENGTHS, ONLY_COUNTS, ONLY_FLAGS, SMALL_ROOMS, Task};

const SIDE: usize = 160;

/// The name and the points of a skill, what it judges, and how to make its tasks.
type Row = (
    &'static str,
    u32,
    &'static [Aspect],
    fn(&mut Random) -> Vec<Task>,
);

/// Slow solvers hang on the later skills, and nothing large is tried in a part after its hang. The
/// first two tell a search that is exponential from one that is only slow, so they get the full time.
const SKILLS: &[Row] = &[
    ("mid-sized mazes", 2, LENGTHS, middling),
    (
        "superpowers in mid-sized mazes",
        1,
        LENGTHS,
        middling_with_power,
    ),
    ("long thin mazes", 1, LENGTHS, long_and_thin),
    ("long paths", 2, LENGTHS, long_paths),
    ("large mazes", 1, LENGTHS, large),
    ("flags in large mazes", 1, ONLY_FLAGS, for_flags),
    ("superpowers in large mazes", 1, LENGTHS, large_with_power),
    (
        "flags in large mazes, with superpowers",
        1,
        ONLY_FLAGS,
        for_flags_with_power,
    ),
    ("counts in large mazes", 1, ONLY_COUNTS, for_counts),
    (
        "counts in large mazes, with superpowers",
        1,
        ONLY_COUNTS,
        for_counts_with_power,
    ),
    ("many superpowers", 1, LENGTHS, many_superpowers),
];

pub fn skills(random: &mut Random, max_power: Option<usize>) -> Vec<Skill> {
    let mut skills = Vec::new();
    for &(name, points, judged, make_tasks) in SKILLS {
        let mut tasks = make_tasks(random);
        let power = if tasks[0].budget() > 0 {
            max_power
        } else {
            None
        };
        tasks.retain(|task| task.budget() <= power.unwrap_or(0));
        let cases = tasks
            .iter()
            .map(|task| case(task, false, judged, most_counts(task)));

        let mut skill = skill(judged, power, cases.collect()).named(name, points);
        skill.needs_speed = true;
        if judged != LENGTHS {
            // Flags or counts that fail at this size are not tried at it again.
            skill.touches = Some(|task| task.rooms() > SMALL_ROOMS);
        }
        skills.push(skill);
    }
    skills
}

/// The open mazes are first, since an exponential search is hopeless there. Both can be drawn.
fn middling(random: &mut Random) -> Vec<Task> {
    let mut tasks = vec![open((9, 9), 0), open((20, 20), 0)];
    tasks.extend((0..12).map(|step| scattered(random, 30 + step, 0.25 + step as f64 / 100.0, 0)));
    tasks.extend((8..20).map(|side| braided(random, (side, side), 0).anywhere(random)));
    tasks
}

fn long_and_thin(random: &mut Random) -> Vec<Task> {
    let sizes = [(1, 300), (300, 1), (3, 1100), (1100, 3)];
    let mut tasks = Vec::from(sizes.map(|size| braided(random, size, 0)));
    tasks.extend([tasks[0].backwards(), tasks[1].backwards()]);
    tasks
}

fn long_paths(_: &mut Random) -> Vec<Task> {
    let meander = Task::corner_to_corner(thin::meander(102), 0);
    [&four_forms(&winding(12, 0))[..], &[winding(40, 0), meander]].concat()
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

fn for_flags(random: &mut Random) -> Vec<Task> {
    vec![
        scattered(random, 30, 0.3, 0),
        braided(random, (3, 300), 0).backwards(),
        braided(random, (300, 3), 0),
        winding(64, 0),
    ]
}

fn middling_with_power(random: &mut Random) -> Vec<Task> {
    let mut tasks = vec![open((9, 9), 2), open((20, 20), 2)];
    tasks.extend((0..12).map(|step| scattered(random, 20 + step, 0.45, 1 + step % 4)));
    for step in 0..16 {
        tasks.push(braided(random, (6 + step, 6 + step), 1 + step % 8).anywhere(random));
    }
    tasks
}

fn large_with_power(random: &mut Random) -> Vec<Task> {
    vec![
        braided(random, (2, 300), 2),
        braided(random, (300, 2), 2).backwards(),
        winding(SIDE, 1),
        braided(random, (80, 80), 4).anywhere(random),
        thin::spreading(1),
    ]
}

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

fn for_counts_with_power(random: &mut Random) -> Vec<Task> {
    vec![
        winding(12, 1).near(),
        braided(random, (20, 20), 3).anywhere(random),
        scattered(random, 24, 0.7, 20),
        winding(40, 1).near(),
        braided(random, (64, 64), 2).anywhere(random),
    ]
}

fn many_superpowers(random: &mut Random) -> Vec<Task> {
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

/// Some solvers search again for each count.
fn most_counts(task: &Task) -> usize {
    if task.states() <= 2000 { 150 } else { 12 }
}

/// The same maze with other ends.
impl Task {
    /// From the middle, where the frontier is widest.
    fn centred(self) -> Task {
        self.with_ends((self.end().0 / 2, self.end().1 / 2), self.start())
    }

    fn near(self) -> Task {
        self.with_ends((0, 0), (0, 1))
    }

    /// Between two different rooms that a path joins.
    fn anywhere(self, random: &mut Random) -> Task {
        loop {
            let start = random_room(random, self.maze());
            let task = self.with_ends(start, random_room(random, self.maze()));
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

fn open(size: Size, budget: usize) -> Task {
    let task = Task::corner_to_corner(thin::open(size), budget);
    with_recipe(task, format!("Maze::open{size:?}?"))
}

fn sealed(size: Size, budget: usize) -> Task {
    let task = Task::corner_to_corner(thin::sealed(size), budget);
    with_recipe(task, format!("Maze::sealed{size:?}?"))
}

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
        let large = generated(generator.seed(seed).density(density), &recipe, budget);
        if large.path().is_some() {
            return large;
        }
    }
}

fn generated(generator: Generator, recipe: &str, budget: usize) -> Task {
    let file = generator.generate().expect("the settings are valid");
    let task = Task::corner_to_corner(file.into_maze(), budget);
    with_recipe(task, format!("{recipe}.generate()?.into_maze()"))
}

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
