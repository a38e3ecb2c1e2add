//! Mazes that only a sound algorithm gets through.
//!
//! Correct solvers can be slow. So a case has at most 25,600 rooms and a budget of 100, and
//! rooms × (budget + 1) stays under 250,000. Every case has a path.

use super::controls::{case, skill};
use crate::check::mazes::thin::{self, Size, random_room};
use crate::check::problems::skill::Skill;
use crate::generate::random::Random;
use crate::generate::{Algorithm, Generator};
use crate::judge::{LENGTHS, ONLY_COUNTS, ONLY_FLAGS, SMALL_ROOMS, Task};

const SIDE: usize = 160;

/// Slow solvers hang on the later skills, and nothing large is tried after a hang.
pub fn skills(random: &mut Random, max_power: Option<usize>) -> Vec<Skill> {
    let mut skills = Vec::new();
    let mut add = |name, points, judged, with_power: bool, tasks: Vec<Task>| {
        let power = max_power.filter(|_| with_power);
        let allowed = tasks
            .iter()
            .filter(|task| task.budget() <= power.unwrap_or(0));
        let cases = allowed
            .map(|task| case(task, false, judged, most_counts(task)))
            .collect();
        // Flags or counts that fail at this size are not tried at it again.
        let is_large: fn(&Task) -> bool = |task| task.rooms() > SMALL_ROOMS;
        skills.push(Skill {
            touches: (judged != LENGTHS).then_some(is_large),
            needs_speed: true,
            ..skill(judged, power, cases).named(name, points)
        });
    };
    let r = random;

    // The open mazes are first, since an exponential search is hopeless there. Both can be drawn.
    let mut middling = vec![uniform("open", (9, 9), 0), uniform("open", (20, 20), 0)];
    middling.extend((0..12).map(|index| scattered(r, 30 + index, 0.25 + index as f64 / 100.0, 0)));
    middling.extend((0..12).map(|index| braided(r, (8 + index, 8 + index), 0).anywhere(r)));
    add("mid-sized mazes", 2, LENGTHS, false, middling);
    let mut thin =
        Vec::from([(1, 300), (300, 1), (3, 1100), (1100, 3)].map(|size| braided(r, size, 0)));
    thin.extend([thin[0].backwards(), thin[1].backwards()]);
    add("long thin mazes", 1, LENGTHS, false, thin);
    add(
        "long paths",
        2,
        LENGTHS,
        false,
        vec![
            winding(12, 0),
            winding(40, 0),
            Task::corner_to_corner(thin::meander(102), 0),
        ],
    );
    // No maze of this size comes before the open one, so one case decides if a solver is too slow.
    let large = vec![
        uniform("open", (SIDE, SIDE), 0).centred(),
        winding(SIDE, 0),
        braided(r, (SIDE, SIDE), 0).backwards(),
        thin::spreading(0),
    ];
    add("large mazes", 1, LENGTHS, false, large);
    add(
        "flags in large mazes",
        1,
        ONLY_FLAGS,
        false,
        vec![
            scattered(r, 30, 0.3, 0),
            braided(r, (3, 300), 0).backwards(),
            braided(r, (300, 3), 0),
            winding(64, 0),
        ],
    );

    let mut middling: Vec<Task> = (0..12)
        .map(|index| scattered(r, 20 + index, 0.45, 1 + index % 4))
        .collect();
    middling
        .extend((0..16).map(|index| braided(r, (6 + index, 6 + index), 1 + index % 8).anywhere(r)));
    middling.splice(
        0..0,
        [uniform("open", (9, 9), 2), uniform("open", (20, 20), 2)],
    );
    add("superpowers in mid-sized mazes", 1, LENGTHS, true, middling);
    let large = vec![
        braided(r, (2, 300), 2),
        braided(r, (300, 2), 2).backwards(),
        winding(SIDE, 1),
        braided(r, (80, 80), 4).anywhere(r),
        thin::spreading(1),
    ];
    add("superpowers in large mazes", 1, LENGTHS, true, large);
    let mut flagged: Vec<Task> = (0..6)
        .map(|index| braided(r, (16, 16), 1 + 2 * index))
        .collect();
    flagged.extend([
        scattered(r, 24, 0.8, 30),
        braided(r, (3, 300), 1),
        braided(r, (300, 3), 1).backwards(),
    ]);
    add(
        "flags in large mazes, with superpowers",
        1,
        ONLY_FLAGS,
        true,
        flagged,
    );

    // A near end keeps the path short, so that only the counts are large. The open maze comes
    // early, since a solver that is too slow for it would take minutes over the others.
    let mut counted = vec![
        winding(12, 0).near(),
        scattered(r, 20, 0.3, 0),
        uniform("open", (SIDE, SIDE), 0).centred(),
        winding(40, 0).near(),
    ];
    counted.extend([braided(r, (30, 30), 0).anywhere(r), thin::spreading(0)]);
    add("counts in large mazes", 1, ONLY_COUNTS, false, counted);
    let counted = vec![
        winding(12, 1).near(),
        braided(r, (20, 20), 3).anywhere(r),
        scattered(r, 24, 0.7, 20),
        winding(40, 1).near(),
        braided(r, (64, 64), 2).anywhere(r),
    ];
    add(
        "counts in large mazes, with superpowers",
        1,
        ONLY_COUNTS,
        true,
        counted,
    );

    let mut many = vec![
        uniform("sealed", (12, 12), 22),
        uniform("sealed", (1, 101), 100),
        uniform("sealed", (34, 34), 66),
    ];
    many.extend(
        [(20, 12), (24, 17), (30, 24), (34, 33)]
            .map(|(side, budget)| scattered(r, side, 0.75, budget)),
    );
    many.push(braided(r, (16, 16), 100));
    // Some solvers keep a bit for each amount of power. These overflow a byte, an int and a long.
    many.extend([8, 32, 64].map(thin::saving));
    add("many superpowers", 1, LENGTHS, true, many);
    skills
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

    fn anywhere(self, random: &mut Random) -> Task {
        let mut tasks = (0..20).map(|_| {
            self.with_ends(
                random_room(random, self.maze()),
                random_room(random, self.maze()),
            )
        });
        tasks.find(|task| task.length() > Some(0)).unwrap_or(self)
    }
}

fn with_recipe(mut task: Task, recipe: String) -> Task {
    task.recipe = Some(recipe.into());
    task
}

/// `constructor` is `open` or `sealed`.
fn uniform(constructor: &str, (rows, columns): Size, budget: usize) -> Task {
    let maze = thin::with_walls((rows, columns), |_, _| constructor == "sealed");
    with_recipe(
        Task::corner_to_corner(maze, budget),
        format!("Maze::{constructor}({rows}, {columns})?"),
    )
}

fn braided(random: &mut Random, (rows, columns): Size, budget: usize) -> Task {
    let seed = random.word();
    let recipe = format!("Generator::new({rows}, {columns}).seed({seed}).braid(0.2)");
    generated(
        Generator::new(rows, columns).seed(seed).braid(0.2),
        &recipe,
        budget,
    )
}

/// Scattered walls leave many routes of nearly the same length, which a greedy search gets wrong.
fn scattered(random: &mut Random, side: usize, density: f64, budget: usize) -> Task {
    loop {
        let seed = random.word();
        let generator = Generator::new(side, side)
            .seed(seed)
            .algorithm(Algorithm::Scatter)
            .density(density);
        let recipe = format!(
            "Generator::new({side}, {side}).seed({seed}).algorithm(Algorithm::Scatter).density({density:?})"
        );
        let large = generated(generator, &recipe, budget);
        if large.path().is_some() {
            return large;
        }
    }
}

fn generated(generator: Generator, recipe: &str, budget: usize) -> Task {
    let maze = generator
        .generate()
        .expect("the settings are valid")
        .into_maze();
    with_recipe(
        Task::corner_to_corner(maze, budget),
        format!("{recipe}.generate()?.into_maze()"),
    )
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
