//! The search on the mazes that most people have: small ones, small budgets, and any two ends.
//!
//! Each case times many different mazes, so that the processor cannot learn the turns of one.

use std::time::Duration;

use powermaze::{Algorithm, Generator, IMazeSolverWithPower, Maze, Position};

use super::dice::Dice;
use super::{Question, geometric_mean, time_a_star};
use crate::baselines::Flat;
use crate::measure::{table, take_turns, time};
use crate::peers::Peers;

/// Each side, and how many mazes of that side make a case.
const SIDES: [(usize, u64); 4] = [(10, 4000), (30, 600), (100, 100), (300, 30)];
const KINDS: [&str; 4] = ["backtracker", "kruskal", "braid 0.5", "scatter 0.4"];
const BUDGETS: [usize; 5] = [0, 1, 2, 4, 10];

/// What the ratios of a case compare, in order.
const COMPARISONS: [&str; 4] = [
    "`shortest_path` against `pathfinding`'s A*",
    "`shortest_path` against the tight search",
    "`path_search_with_power` against the tight search",
    "`reach_from` against the tight search",
];

/// A maze with its ends, in our form and in the baseline's.
struct Sample {
    maze: Maze,
    flat: Flat,
    start: Position,
    end: Position,
}

struct Measured {
    side: usize,
    /// The kind of maze, the side and the budget, in words.
    name: String,
    /// Seconds for one call of `shortest_path`.
    path_time: f64,
    /// How many times as fast we are, in each of the comparisons.
    ratios: [f64; COMPARISONS.len()],
}

pub fn usual() {
    let peers = Peers::build();
    let mut all = Vec::new();
    table(&[&["Case", "A path"], &COMPARISONS[..]].concat());
    for (side, count) in SIDES {
        for kind in KINDS {
            let mut samples = samples(kind, side, count);
            for budget in BUDGETS {
                let (path_time, ratios) = measure(&mut samples, budget, &peers);
                let name = format!("{kind}, {side}×{side}, budget {budget}");
                let cells = ratios.map(|ratio| format!("{ratio:.2}×")).join(" | ");
                println!("| {name} | {} | {cells} |", time(path_time));
                all.push(Measured {
                    side,
                    name,
                    path_time,
                    ratios,
                });
            }
        }
    }
    print_by_side(&all);
    print_summary(&all);
}

fn samples(kind: &str, side: usize, count: u64) -> Vec<Sample> {
    let generator = Generator::new(side, side);
    let generator = match kind {
        "braid 0.5" => generator.algorithm(Algorithm::Backtracker).braid(0.5),
        "scatter 0.4" => generator.algorithm(Algorithm::Scatter).density(0.4),
        name => generator.algorithm(name.parse().unwrap()),
    };

    let mut dice = Dice::new(count);
    let mut samples = Vec::new();
    for seed in 0..count {
        let maze = generator.clone().seed(seed).generate().unwrap().into_maze();
        let start = (dice.below(maze.rows()), dice.below(maze.columns()));
        let end = (dice.below(maze.rows()), dice.below(maze.columns()));
        let flat = Flat::new(&maze).between(start, end);
        samples.push(Sample {
            maze,
            flat,
            start,
            end,
        });
    }
    samples
}

impl Sample {
    fn shortest_path(&self, budget: usize) -> Option<usize> {
        let path = self
            .maze
            .shortest_path(self.start, self.end, budget)
            .unwrap()?;
        Some(path.length())
    }

    fn path_search(&mut self, budget: usize) -> Option<usize> {
        let Sample { start, end, .. } = *self;
        self.maze
            .path_search_with_power(start.0, start.1, end.0, end.1, budget)
            .unwrap()
    }

    fn tight_path(&self, budget: usize) -> Option<usize> {
        Some(self.flat.pruned_path(budget)?.len() - 1)
    }

    /// The end's length, so that the table by room is made too.
    fn reach_from(&self, budget: usize) -> Option<usize> {
        let reach = self.maze.reach_from(self.start, budget).unwrap();
        reach.length(self.end.0, self.end.1)
    }

    fn tight_reach(&self, budget: usize) -> Option<usize> {
        self.flat.length_of_end(&self.flat.pruned_lengths(budget))
    }
}

/// The time of one `shortest_path`, and the ratios.
fn measure(
    samples: &mut [Sample],
    budget: usize,
    peers: &Peers,
) -> (f64, [f64; COMPARISONS.len()]) {
    let (path, tight_path) = compare(
        samples,
        |sample| sample.shortest_path(budget),
        |sample| sample.tight_path(budget),
    );
    let (search, tight_search) = compare(
        samples,
        |sample| sample.path_search(budget),
        |sample| sample.tight_path(budget),
    );
    let (reach, tight_reach) = compare(
        samples,
        |sample| sample.reach_from(budget),
        |sample| sample.tight_reach(budget),
    );

    let questions = Vec::from_iter(samples.iter().map(|sample| Question {
        maze: &sample.maze,
        start: sample.start,
        end: sample.end,
        length: sample.shortest_path(budget),
    }));
    let a_star = time_a_star(peers, &questions, budget)
        .seconds()
        .expect("A* gives our lengths");

    let ratios = [
        a_star / path,
        tight_path / path,
        tight_search / search,
        tight_reach / reach,
    ];
    (path / samples.len() as f64, ratios)
}

/// Our time and the baseline's for all the samples, on which they must agree.
fn compare(
    samples: &mut [Sample],
    ours: impl Fn(&mut Sample) -> Option<usize>,
    baseline: impl Fn(&mut Sample) -> Option<usize>,
) -> (f64, f64) {
    let samples = std::cell::RefCell::new(samples);
    let mut our_answers = Vec::new();
    let mut their_answers = Vec::new();
    let times = take_turns(
        2,
        Duration::from_millis(40),
        || our_answers = samples.borrow_mut().iter_mut().map(&ours).collect(),
        || their_answers = samples.borrow_mut().iter_mut().map(&baseline).collect(),
    );
    assert!(our_answers == their_answers, "the answers differ");
    times
}

/// Geometric means over the kinds and the budgets.
fn print_by_side(all: &[Measured]) {
    table(&[&["Side", "A path"], &COMPARISONS[..]].concat());
    for cases in all.chunk_by(|a, b| a.side == b.side) {
        let times = Vec::from_iter(cases.iter().map(|case| case.path_time));
        print!("| {} | {} |", cases[0].side, time(geometric_mean(&times)));
        for index in 0..COMPARISONS.len() {
            print!(" {:.2}× |", mean_ratio(cases, index));
        }
        println!();
    }
}

fn print_summary(all: &[Measured]) {
    table(&["Our speed", "Geometric mean", "Worst", "Where"]);
    for (index, comparison) in COMPARISONS.iter().enumerate() {
        let worst = all
            .iter()
            .min_by(|a, b| a.ratios[index].total_cmp(&b.ratios[index]))
            .unwrap();
        println!(
            "| {comparison} | {:.2}× | {:.2}× | {} |",
            mean_ratio(all, index),
            worst.ratios[index],
            worst.name
        );
    }
}

fn mean_ratio(cases: &[Measured], index: usize) -> f64 {
    geometric_mean(&Vec::from_iter(cases.iter().map(|case| case.ratios[index])))
}
