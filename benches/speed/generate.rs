//! The generators.

use std::hint::black_box;

use powermaze::{Algorithm, Difficulty, EndPlacement, Generator, Mask};

use crate::measure::{best, best_of_both, once, table, time};
use crate::peers::Peers;

fn seconds(algorithm: Algorithm, side: usize) -> f64 {
    best(|| {
        Generator::new(side, side)
            .algorithm(algorithm)
            .seed(1)
            .generate()
            .unwrap()
    })
}

pub fn against_peers() {
    let peers = Peers::build();
    table(&[
        "1000×1000",
        "powermaze",
        "knossos",
        "amaze",
        "Against the faster",
    ]);
    for &algorithm in Algorithm::ALL {
        let before = seconds(algorithm, 1000);
        let [knossos, amaze] =
            ["knossos", "amaze"].map(|peer| peers.time([peer, algorithm.name(), "1000"]));
        // Timed on both sides of the peers, whose runs are spread over longer than ours.
        let ours = before.min(seconds(algorithm, 1000));
        let faster = knossos
            .seconds()
            .into_iter()
            .chain(amaze.seconds())
            .reduce(f64::min);
        let ratio = faster.map_or(String::new(), |theirs| format!("{:.1}×", theirs / ours));
        println!(
            "| {algorithm} | {} | {knossos} | {amaze} | {ratio} |",
            time(ours)
        );
    }
}

/// Shaped mazes against plain ones.
pub fn shapes() {
    table(&["1000×1000", "Plain", "A disc", "A hole in every 4×4"]);

    let disc =
        |row: usize, col: usize| row.abs_diff(500).pow(2) + col.abs_diff(500).pow(2) < 250_000;
    let holes = |row: usize, col: usize| row % 4 != 1 || col % 4 != 1;
    for &algorithm in Algorithm::ALL {
        let [in_disc, with_holes] = [shaped(algorithm, disc), shaped(algorithm, holes)];
        let plain = time(seconds(algorithm, 1000));
        println!("| {algorithm} | {plain} | {in_disc} | {with_holes} |");
    }
}

/// The time for a shape, making and checking its mask included, as a ratio to the whole rectangle.
fn shaped(algorithm: Algorithm, is_room: impl Fn(usize, usize) -> bool) -> String {
    let make = |generator: Generator| generator.algorithm(algorithm).seed(1).generate();
    if make(Generator::from_mask("..\n.X".parse().unwrap())).is_err() {
        return "refused".into();
    }
    let (shaped, plain) = best_of_both(
        || {
            make(Generator::from_mask(
                Mask::from_fn(1000, 1000, &is_room).unwrap(),
            ))
            .unwrap()
        },
        || make(Generator::new(1000, 1000)).unwrap(),
    );
    format!("{:.2}× the time", shaped / plain)
}

/// Each level, and halls, against a plain maze with ends.
pub fn levels() {
    table(&[
        "Size",
        "Plain, with ends",
        "easy",
        "medium",
        "hard",
        "4 halls",
    ]);
    for side in [10, 30, 300] {
        let plain = Generator::new(side, side);
        let with_ends = plain.clone().ends(EndPlacement::Corners);
        let levels = Difficulty::ALL
            .iter()
            .map(|&it| plain.clone().difficulty(it));

        // A set's seeds are fixed, and are chosen as fresh ones are.
        let count = 1_000_000 / (side * side);
        print!(
            "| {side}×{side} | {} |",
            time(best(|| make_set(&with_ends, count)) / count as f64)
        );
        for other in levels.chain([with_ends.clone().halls(4)]) {
            let (theirs, base) =
                best_of_both(|| make_set(&other, count), || make_set(&with_ends, count));
            print!(" {:.1}× |", theirs / base);
        }
        println!();
    }
}

fn make_set(generator: &Generator, count: usize) {
    for maze in generator
        .clone()
        .seed(1)
        .allow_repeats()
        .generate_many(count)
    {
        black_box(maze.unwrap());
    }
}

pub fn growth() {
    table(&[
        "Algorithm",
        "1000×1000",
        "3162×3162",
        "Time for ten times the rooms",
    ]);
    for &algorithm in Algorithm::ALL {
        let (small, large) = (seconds(algorithm, 1000), seconds(algorithm, 3162));
        println!(
            "| {algorithm} | {} | {} | {:.1}× |",
            time(small),
            time(large),
            large / small
        );
    }

    let mut slowest: f64 = 0.0;
    for &algorithm in Algorithm::ALL {
        for (power, seed) in (0..=4).flat_map(|power| (0..1000).map(move |seed| (power, seed))) {
            let generator = Generator::new(12, 12)
                .algorithm(algorithm)
                .unique(power)
                .seed(seed);
            slowest = slowest.max(once(|| generator.generate().unwrap()));
        }
    }
    println!(
        "\nThe slowest 12×12 puzzle (every algorithm, budgets 0 to 4, 1000 seeds): {}",
        time(slowest)
    );
}
