//! The search in a million rooms, from corner to corner. Other mazes have modules of their own.

mod awkward;
mod dice;
mod families;
mod usual;

use powermaze::{Algorithm, Format, Generator, IMazeSolver, IMazeSolverWithPower, Maze, Position};

use crate::baselines::{Flat, wall_bits};
use crate::measure::{best, best_of, best_of_both, once, table, time};
use crate::memory::peak;
use crate::peers::{Peers, Timing};
pub use awkward::awkward;
pub use usual::usual;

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
    let logarithms: f64 = ratios.iter().map(|ratio| ratio.ln()).sum();
    (logarithms / ratios.len() as f64).exp()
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

/// A square maze with two ends, and the length that a peer must find between them.
struct Question<'a> {
    maze: &'a Maze,
    start: Position,
    end: Position,
    length: Option<usize>,
}

/// How long `pathfinding` takes to answer all the questions. `benches/peers` describes the file.
fn time_a_star(peers: &Peers, questions: &[Question], budget: usize) -> Timing {
    let mut bytes = Vec::new();
    for &Question {
        maze,
        start,
        end,
        length,
    } in questions
    {
        let side = maze.rows();
        let rooms_on_path = length.map_or(0, |length| length + 1);
        for number in [side, start.0, start.1, end.0, end.1, rooms_on_path] {
            bytes.extend((number as u32).to_le_bytes());
        }
        bytes.extend((0..side * side).map(|room| wall_bits(maze, room / side, room % side)));
    }

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    peers.time([
        "pathfinding",
        file.path().to_str().unwrap(),
        &budget.to_string(),
    ])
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
        let question = Question {
            maze: &maze,
            start: (0, 0),
            end: (999, 999),
            length,
        };
        let a_star = time_a_star(&peers, &[question], budget);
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
}
