//! Times one job of another crate, several times, and prints a line of seconds for each.
//!
//! `peers knossos|amaze ALGORITHM SIDE` generates a maze. It exits with status 3 if the crate has
//! no such algorithm. `peers pathfinding FILE BUDGET` solves each maze in a file.

use std::hint::black_box;
use std::time::{Duration, Instant};

const RUNS: usize = 7;
/// No search is run again after this long.
const TIME_FOR_SEARCHES: Duration = Duration::from_millis(200);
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
        "knossos" => repeat(Duration::MAX, || knossos(name, number)),
        "amaze" => repeat(Duration::MAX, || amaze(name, number)),
        "pathfinding" => {
            let bytes = std::fs::read(name).unwrap();
            let questions = read_questions(&bytes);
            repeat(TIME_FOR_SEARCHES, || {
                for question in &questions {
                    assert_eq!(a_star(question, number as u32), question.rooms_on_path);
                }
            });
        }
        _ => panic!("no peer is called {peer}"),
    }
}

fn repeat<T>(time: Duration, job: impl Fn() -> T) {
    let began = Instant::now();
    for _ in 0..RUNS {
        let started = Instant::now();
        let result = black_box(job());
        println!("{}", started.elapsed().as_secs_f64());
        drop(result);
        if began.elapsed() > time {
            break;
        }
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

/// A square maze, two rooms as row and column, and the answer.
struct Question<'a> {
    side: u32,
    start: (u32, u32),
    end: (u32, u32),
    /// It is 0 if there is no path.
    rooms_on_path: usize,
    /// A byte for each room: a bit for a wall to the north, south, east and west.
    walls: &'a [u8],
}

/// Each question is its fields in order. A number takes four bytes, the lowest first.
fn read_questions(mut bytes: &[u8]) -> Vec<Question<'_>> {
    let mut questions = Vec::new();
    while !bytes.is_empty() {
        let side = read_number(&mut bytes);
        let start = (read_number(&mut bytes), read_number(&mut bytes));
        let end = (read_number(&mut bytes), read_number(&mut bytes));
        let rooms_on_path = read_number(&mut bytes) as usize;
        let (walls, rest) = bytes.split_at((side * side) as usize);
        bytes = rest;
        questions.push(Question {
            side,
            start,
            end,
            rooms_on_path,
            walls,
        });
    }
    questions
}

fn read_number(bytes: &mut &[u8]) -> u32 {
    let (number, rest) = bytes.split_first_chunk().unwrap();
    *bytes = rest;
    u32::from_le_bytes(*number)
}

/// A* over (room, power) states, guided by the distance to the end. It gives the number of rooms on
/// the path that it finds.
fn a_star(question: &Question, budget: u32) -> usize {
    let &Question {
        side,
        start,
        end,
        walls,
        ..
    } = question;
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
    let distance = |&(row, col, _): &(u32, u32, u32)| row.abs_diff(end.0) + col.abs_diff(end.1);
    let first = (start.0, start.1, budget);
    let found =
        pathfinding::prelude::astar(&first, successors, distance, |state| distance(state) == 0);
    found.map_or(0, |(path, _)| path.len())
}
