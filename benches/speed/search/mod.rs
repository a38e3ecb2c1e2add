//! The search, from corner to corner.

mod awkward;

use powermaze::{Algorithm, Format, Generator, IMazeSolver, IMazeSolverWithPower, Maze};

use crate::baselines::{Flat, wall_bits};
use crate::measure::{best, best_of, best_of_both, once, table, time};
use crate::memory::peak;
use crate::peers::Peers;
pub use awkward::awkward;

const SMALL: &[(&str, usize)] = &[("backtracker", 0), ("backtracker", 10), ("kruskal", 10)];
const TIGHT: &[(&str, usize)] = &[
    ("backtracker", 64),
    ("backtracker", 192),
    ("kruskal", 37),
    ("kruskal", 111),
    ("50% tiles", 135),
];
const AMPLE: &[(&str, usize)] = &[("backtracker", 356), ("30% tiles", 102)];

/// The first seed, from 1, whose maze has a path within the budget.
fn maze(name: &str, side: usize, budget: usize) -> Maze {
    let generator = match name.strip_suffix("% tiles") {
        Some(percent) => Generator::new(side, side)
            .algorithm(Algorithm::Scatter)
            .format(Format::Tiles)
            .density(percent.parse::<f64>().unwrap() / 100.0),
        None => Generator::new(side, side).algorithm(name.parse().unwrap()),
    };
    let mut mazes = (1..).map(|seed| generator.clone().seed(seed).generate().unwrap().into_maze());
    mazes
        .find(|maze| solve(&mut maze.clone(), budget).is_some())
        .unwrap()
}

fn solve(maze: &mut Maze, budget: usize) -> Option<usize> {
    maze.path_search_with_power(0, 0, maze.rows() - 1, maze.columns() - 1, budget)
        .unwrap()
}

fn count(maze: &mut Maze, budget: usize) -> Vec<usize> {
    maze.path_search_with_power(0, 0, 0, 0, budget).unwrap();
    maze.reach().unwrap().counts().to_vec()
}

/// Prints a row that compares two jobs with the same answer, and gives how much faster ours is.
fn row<T: PartialEq>(
    (name, budget): (&str, usize),
    ours: fn(&mut Maze, usize) -> T,
    baseline: fn(&Flat, usize) -> T,
) -> f64 {
    let mut maze = maze(name, 1000, budget);
    let flat = Flat::new(&maze);
    let (mut our_answer, mut their_answer) = (None, None);
    let (our_time, their_time) = best_of_both(
        || our_answer = Some(ours(&mut maze, budget)),
        || their_answer = Some(baseline(&flat, budget)),
    );
    assert!(
        our_answer == their_answer,
        "{name} {budget}: the answers differ"
    );
    maze.initialize(maze.clone());
    // The copy makes the maze's own bytes count too.
    let bytes = peak(|| ours(&mut maze.clone(), budget)) as f64 / 1e6;
    let ratio = their_time / our_time;
    println!(
        "| {name} | {budget} | {} | {} | {ratio:.2}× | {bytes:.0} |",
        time(our_time),
        time(their_time)
    );
    ratio
}

const HEADINGS: &[&str] = &[
    "Maze",
    "Budget",
    "powermaze",
    "Baseline",
    "Faster by",
    "Bytes a room",
];

fn geometric_mean(ratios: &[f64]) -> f64 {
    ratios
        .iter()
        .product::<f64>()
        .powf(1.0 / ratios.len() as f64)
}

pub fn paths() {
    table(HEADINGS);
    let ratios = [SMALL, TIGHT, AMPLE].map(|works| {
        works
            .iter()
            .map(|&work| row(work, solve, Flat::pruned_length))
            .collect::<Vec<_>>()
    });
    println!(
        "\nThe five tight budgets: {:.1}× in geometric mean.",
        geometric_mean(&ratios[1])
    );

    let [mut small, mut large] = [1000, 3162].map(|side| maze("kruskal", side, 100));
    let (small, large) = best_of_both(|| solve(&mut small, 100), || solve(&mut large, 100));
    println!(
        "Kruskal 100 with ten times the rooms: {} against {}, {:.1}×.",
        time(large),
        time(small),
        large / small
    );
}

pub fn counts() {
    table(HEADINGS);
    let works = [SMALL, TIGHT, AMPLE].concat();
    let ratios = works
        .iter()
        .map(|&work| (work.1, row(work, count, Flat::pruned_counts)));
    let large: Vec<f64> = ratios
        .filter(|&(budget, _)| budget > 100)
        .map(|(_, ratio)| ratio)
        .collect();
    println!(
        "\nThe five budgets above 100: {:.1}× in geometric mean.",
        geometric_mean(&large)
    );
}

/// Every point of the trade-off, against one search at the budget that the maze is made for.
pub fn tradeoff() {
    table(&["Maze", "Points", "All points", "One path"]);
    for (name, budget) in [TIGHT[0], TIGHT[2], TIGHT[4]] {
        let mut maze = maze(name, 1000, budget);
        let mut points = 0;
        let all = best_of(2, || {
            points = maze.tradeoff((0, 0), (999, 999)).unwrap().len()
        });
        let one = best_of(2, || solve(&mut maze, budget));
        println!("| {name} | {points} | {} | {} |", time(all), time(one));
    }
}

pub fn others() {
    let peers = Peers::build();
    table(&[
        "Maze",
        "Budget",
        "powermaze",
        "Textbook (room, power) search",
        "`pathfinding`'s A*",
    ]);
    for (name, budget) in [SMALL[0], SMALL[2], TIGHT[2], TIGHT[4], AMPLE[1]] {
        let mut maze = maze(name, 1000, budget);
        let (flat, length) = (Flat::new(&maze), solve(&mut maze, budget));
        let textbook = once(|| assert_eq!(flat.textbook_length(budget), length));
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(
            &file,
            Vec::from_iter((0..1_000_000).map(|room| wall_bits(&maze, room / 1000, room % 1000))),
        )
        .unwrap();
        let a_star = peers.time([
            "pathfinding",
            file.path().to_str().unwrap(),
            &budget.to_string(),
        ]);
        let ours = best(|| solve(&mut maze, budget));
        println!(
            "| {name} | {budget} | {} | {} | {a_star} |",
            time(ours),
            time(textbook)
        );
    }

    table(&["Work", "Time"]);
    for (name, budget) in [TIGHT[4], AMPLE[1]] {
        let mut maze = maze(name, 1000, budget);
        maze.set_wall_cost(3).unwrap();
        println!(
            "| Wall cost 3, {name} {budget}: the path | {} |",
            time(best(|| solve(&mut maze, budget)))
        );
        println!(
            "| Wall cost 3, {name} {budget}: all counts | {} |",
            time(best(|| count(&mut maze, budget)))
        );
    }

    let small = |seed| {
        Generator::new(8, 8)
            .seed(seed)
            .generate()
            .unwrap()
            .into_maze()
    };
    let mut mazes: Vec<Maze> = (0..1000).map(small).collect();
    let flats: Vec<Flat> = mazes.iter().map(Flat::new).collect();
    let (ours, baseline) = best_of_both(
        || {
            mazes
                .iter_mut()
                .flat_map(|maze| solve(maze, 2))
                .sum::<usize>()
        },
        || {
            flats
                .iter()
                .flat_map(|flat| flat.pruned_length(2))
                .sum::<usize>()
        },
    );
    println!(
        "| 8×8, backtracker 2: the path | {} (baseline {}) |",
        time(ours / 1e3),
        time(baseline / 1e3)
    );
}
