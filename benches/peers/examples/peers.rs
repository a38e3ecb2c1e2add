//! Times one job of another crate, several times, and prints a line of seconds for each.
//!
//! `peers knossos|amaze ALGORITHM SIDE` generates a maze. It exits with status 3 if the crate has
//! no such algorithm. `peers pathfinding FILE BUDGET` solves a maze from corner to corner.

use std::hint::black_box;
use std::time::Instant;

const RUNS: usize = 7;
const SEED: u64 = 1;

fn main() {
    // One of them recurses once a room, and gets the stack that it needs.
    let worker = std::thread::Builder::new().stack_size(2 << 30).spawn(run);
    worker.unwrap().join().unwrap();
}

fn run() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [peer, name, number] = &arguments[..] else {
        panic!("expected three arguments")
    };
    let number = number.parse().unwrap();
    match peer.as_str() {
        "knossos" => repeat(|| knossos(name, number)),
        "amaze" => repeat(|| amaze(name, number)),
        "pathfinding" => {
            let walls = std::fs::read(name).unwrap();
            repeat(|| a_star(&walls, number as u32));
        }
        _ => panic!("no peer is called {peer}"),
    }
}

fn repeat<T>(job: impl Fn() -> T) {
    for _ in 0..RUNS {
        let started = Instant::now();
        let result = black_box(job());
        println!("{}", started.elapsed().as_secs_f64());
        drop(result);
    }
}

fn knossos(algorithm: &str, side: usize) -> impl Sized + use<> {
    use knossos::maze::*;
    let algorithm: Box<dyn Algorithm> = match algorithm {
        "backtracker" => Box::new(RecursiveBacktracking),
        "hunt-and-kill" => Box::new(HuntAndKill::new()),
        "growing-tree" => Box::new(GrowingTree::new(Method::Newest50Random50)),
        "kruskal" => Box::new(Kruskal),
        "prim" => Box::new(Prim::new()),
        "aldous-broder" => Box::new(AldousBroder),
        "eller" => Box::new(Eller),
        "sidewinder" => Box::new(Sidewinder),
        "binary-tree" => Box::new(BinaryTree::new(Bias::NorthEast)),
        "division" => Box::new(RecursiveDivision),
        _ => std::process::exit(3),
    };
    let builder = OrthogonalMazeBuilder::new()
        .width(side)
        .height(side)
        .seed(Some(SEED));
    builder.algorithm(algorithm).build()
}

fn amaze(algorithm: &str, side: usize) -> impl Sized + use<> {
    use amaze::generators::*;
    let half_and_half = MixedCell {
        newest_probability: 0.5,
    };
    match algorithm {
        "backtracker" => RecursiveBacktracker4::new_from_seed(SEED).generate(side, side),
        "hunt-and-kill" => HuntAndKill4::new_from_seed(SEED).generate(side, side),
        "growing-tree" => {
            GrowingTree4::new_from_seed_with_selector(SEED, half_and_half).generate(side, side)
        }
        "kruskal" => Kruskal4::new_from_seed(SEED).generate(side, side),
        "prim" => Prim4::new_from_seed(SEED).generate(side, side),
        "wilson" => Wilson4::new_from_seed(SEED).generate(side, side),
        "eller" => Eller4::new_from_seed(SEED).generate(side, side),
        "sidewinder" => Sidewinder4::new_from_seed(SEED).generate(side, side),
        "binary-tree" => BinaryTree4::new_from_seed(SEED).generate(side, side),
        _ => std::process::exit(3),
    }
}

/// A* over (room, power) states, guided by the distance to the end. The maze is a square, with a
/// byte for each room: a bit for a wall to the north, south, east and west.
fn a_star(walls: &[u8], budget: u32) -> Option<(Vec<(u32, u32, u32)>, u32)> {
    let side = walls.len().isqrt() as u32;
    let successors = |&(row, col, power): &(u32, u32, u32)| {
        let sides = walls[(row * side + col) as usize];
        let around = [
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col + 1),
            (row, col.wrapping_sub(1)),
        ];
        around
            .into_iter()
            .enumerate()
            .filter_map(move |(bit, (row, col))| {
                let power = power.checked_sub(u32::from(sides >> bit & 1))?;
                (row < side && col < side).then_some(((row, col, power), 1))
            })
    };
    let distance = |&(row, col, _): &(u32, u32, u32)| 2 * (side - 1) - row - col;
    pathfinding::prelude::astar(&(0, 0, budget), successors, distance, |state| {
        distance(state) == 0
    })
}
