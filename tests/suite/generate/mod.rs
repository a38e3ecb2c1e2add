//! The generators.

#[cfg(feature = "cli")]
mod command;
mod difficulty;
mod ends;
mod halls;
mod seeds;
mod sets;
mod shapes;

use std::collections::HashMap;

use powermaze::{
    Algorithm, Direction, EndPlacement, Format, Generator, Mask, Maze, MazeFile, Position, Problem,
};

use crate::support::ends_of;
use crate::support::mazes::rooms;
use crate::support::oracle::Oracle;

/// The algorithms that make a perfect maze.
fn perfect_algorithms() -> impl Iterator<Item = Algorithm> {
    Algorithm::ALL
        .iter()
        .copied()
        .filter(|&algorithm| algorithm != Algorithm::Scatter)
}

fn generator(algorithm: Algorithm, (rows, columns): (usize, usize), seed: u64) -> Generator {
    Generator::new(rows, columns)
        .algorithm(algorithm)
        .seed(seed)
}

fn make(algorithm: Algorithm, size: (usize, usize), seed: u64) -> Maze {
    generator(algorithm, size, seed)
        .generate()
        .unwrap()
        .into_maze()
}

fn wall(maze: &Maze, (row, col): (usize, usize), side: Direction) -> bool {
    maze.room(row, col).unwrap().has_wall(side)
}

/// How many inner walls are open.
fn passages(maze: &Maze) -> usize {
    let sides = rooms(maze).flat_map(|room| [(room, Direction::South), (room, Direction::East)]);
    sides
        .filter(|&(room, side)| !wall(maze, room, side))
        .count()
}

#[test]
fn every_carved_maze_is_perfect() {
    for algorithm in perfect_algorithms() {
        for size in [
            (1, 1),
            (1, 2),
            (2, 1),
            (1, 9),
            (9, 1),
            (2, 2),
            (3, 17),
            (17, 3),
            (11, 12),
        ] {
            for seed in 0..10 {
                let maze = make(algorithm, size, seed);
                let reached: usize = Oracle::new(&maze, (0, 0), 0).counts().iter().sum();
                let all = size.0 * size.1;
                assert_eq!(
                    (reached, passages(&maze)),
                    (all, all - 1),
                    "{algorithm}\n{maze}"
                );
            }
        }
    }
}

#[test]
fn a_long_corridor_neither_overflows_the_stack_nor_takes_long() {
    for algorithm in perfect_algorithms() {
        let stats = make(algorithm, (1, 300_000), 0).stats();
        assert_eq!((stats.parts, stats.dead_ends), (1, 2), "{algorithm}");
    }
}

/// The figures are those in the docs of `Algorithm`.
#[test]
fn dead_ends_have_their_documented_shares() {
    use Algorithm::*;
    let percentages = [
        (Backtracker, 10.0),
        (HuntAndKill, 9.0),
        (GrowingTree, 27.0),
        (Kruskal, 31.0),
        (Prim, 36.0),
        (Wilson, 29.0),
        (AldousBroder, 29.0),
        (Eller, 30.0),
        (Sidewinder, 28.0),
        (BinaryTree, 25.0),
        (Division, 27.0),
        (Scatter, 8.0),
    ];
    for (algorithm, documented) in percentages {
        let stats = make(algorithm, (200, 200), 1).stats();
        let found = 100.0 * stats.dead_ends as f64 / stats.rooms as f64;
        assert!((found - documented).abs() < 1.5, "{algorithm}: {found}");
    }
}

#[test]
fn the_simplest_algorithms_leave_their_signatures() {
    use Direction::{East, North};
    let size = (15, 20);
    for seed in 0..10 {
        let tree = make(Algorithm::BinaryTree, size, seed);
        let mut others = rooms(&tree).filter(|&room| room != (0, 19));
        assert!(others.all(|room| wall(&tree, room, North) != wall(&tree, room, East)));

        let sidewinder = make(Algorithm::Sidewinder, size, seed);
        let mut ways_up = 0;
        for room in rooms(&sidewinder).filter(|&(row, _)| row > 0) {
            ways_up += usize::from(!wall(&sidewinder, room, North));
            if wall(&sidewinder, room, East) {
                assert_eq!(std::mem::take(&mut ways_up), 1, "each run opens north once");
            }
        }

        assert!(is_divided(
            &make(Algorithm::Division, size, seed),
            (0, 0),
            size
        ));
        for other in [
            Algorithm::Backtracker,
            Algorithm::Kruskal,
            Algorithm::BinaryTree,
        ] {
            assert!(
                !is_divided(&make(other, size, seed), (0, 0), size),
                "{other}"
            );
        }
    }
}

/// Whether an area is a corridor, or has a straight wall with one gap across its longer side, and
/// two parts of which the same is true.
fn is_divided(maze: &Maze, (top, left): Position, (rows, columns): (usize, usize)) -> bool {
    if rows == 1 || columns == 1 {
        return true;
    }

    let is_cut_downwards = columns >= rows
        && (1..columns).any(|width| {
            let along = (top..top + rows).map(|row| (row, left + width - 1));
            has_one_gap(maze, along, Direction::East)
                && is_divided(maze, (top, left), (rows, width))
                && is_divided(maze, (top, left + width), (rows, columns - width))
        });
    if is_cut_downwards {
        return true;
    }

    rows >= columns
        && (1..rows).any(|height| {
            let along = (left..left + columns).map(|col| (top + height - 1, col));
            has_one_gap(maze, along, Direction::South)
                && is_divided(maze, (top, left), (height, columns))
                && is_divided(maze, (top + height, left), (rows - height, columns))
        })
}

/// Whether exactly one of these rooms is open on this side.
fn has_one_gap(maze: &Maze, rooms: impl Iterator<Item = Position>, side: Direction) -> bool {
    rooms.filter(|&room| !wall(maze, room, side)).count() == 1
}

/// How unevenly an algorithm makes the 192 perfect mazes of 3×3 rooms.
fn chi_squared(algorithm: Algorithm) -> f64 {
    const MAZES: u64 = 192;
    const EXPECTED: f64 = 200.0;

    let mut counts: HashMap<String, f64> = HashMap::new();
    for seed in 0..MAZES * EXPECTED as u64 {
        let maze = make(algorithm, (3, 3), seed);
        *counts.entry(maze.to_string()).or_default() += 1.0;
    }
    assert_eq!(counts.len() as u64, MAZES);

    counts
        .values()
        .map(|count| (count - EXPECTED).powi(2) / EXPECTED)
        .sum()
}

#[test]
fn only_the_random_walks_are_uniform_over_the_trees_of_3x3() {
    // With 191 degrees of freedom, a fair sampler passes 257 once in a thousand tries.
    assert!(chi_squared(Algorithm::Wilson) < 257.0);
    assert!(chi_squared(Algorithm::AldousBroder) < 257.0);
    assert!(
        chi_squared(Algorithm::Kruskal) > 257.0,
        "the test can tell a slight bias"
    );
}

#[test]
fn scatter_follows_its_density() {
    for density in [0.0, 0.25, 1.0] {
        let scatter = generator(Algorithm::Scatter, (100, 100), 1).density(density);
        let open = passages(scatter.generate().unwrap().maze()) as f64 / 19_800.0;
        let floor = scatter
            .format(Format::Grid)
            .generate()
            .unwrap()
            .maze()
            .stats()
            .rooms as f64
            / 1e4;
        assert!((1.0 - open - density).abs() < 0.02 && (1.0 - floor - density).abs() < 0.02);
    }
}

#[test]
fn braiding_removes_its_share_of_dead_ends() {
    for (&algorithm, seed) in Algorithm::ALL.iter().zip(0..) {
        for size in [(2, 2), (2, 9), (30, 30)] {
            let dead_ends = |share| {
                let mut braided = generator(algorithm, size, seed).braid(share);
                if algorithm == Algorithm::Scatter {
                    braided = braided.density(0.7);
                }
                braided.generate().unwrap().maze().stats().dead_ends
            };
            assert_eq!(dead_ends(1.0), 0, "{algorithm}");
            assert!(
                dead_ends(0.5).abs_diff(dead_ends(0.0) / 2) <= 1,
                "{algorithm}"
            );
        }
    }
    assert_eq!(
        Generator::new(1, 5)
            .braid(1.0)
            .generate()
            .unwrap()
            .maze()
            .stats()
            .dead_ends,
        2
    );
}

#[test]
fn puzzles_have_one_route_that_needs_the_whole_budget() {
    for &algorithm in Algorithm::ALL {
        for (power, seed) in (0..=4).flat_map(|power| (0..8).map(move |seed| (power, seed))) {
            let braid = if seed % 2 == 1 && algorithm != Algorithm::Scatter {
                0.3
            } else {
                0.0
            };
            let puzzle = generator(algorithm, (12, 12), seed)
                .braid(braid)
                .unique(power)
                .min_length(10);
            let file: MazeFile = puzzle.generate().unwrap().to_string().parse().unwrap();
            let (start, end) = ends::ends(&file);
            let oracle = Oracle::new(file.maze(), start, power);
            assert_eq!(oracle.routes(end), 1, "{algorithm}, power {power}\n{file}");
            assert!(oracle.length(end) >= Some(10));
            assert_eq!(oracle.tradeoff(end).last().unwrap().0, power, "{file}");
        }
    }
}

#[test]
fn whatever_is_generated_reads_back_with_its_ends() {
    let mut files = vec![
        generator(Algorithm::Scatter, (1, 2), 0)
            .density(1.0)
            .unique(1),
    ];
    for (&algorithm, &format) in Algorithm::ALL
        .iter()
        .flat_map(|a| Format::ALL.iter().map(move |f| (a, f)))
    {
        for size in [(1, 1), (1, 2), (2, 1), (2, 2), (4, 5)] {
            let plain = generator(algorithm, size, 3).format(format);
            if algorithm == Algorithm::Scatter {
                files.extend([0.0, 1.0].map(|density| plain.clone().density(density)));
            }
            files.push(plain);
        }
    }
    for made in files.iter().map(|generator| generator.generate().unwrap()) {
        let read: MazeFile = made.to_string().parse().unwrap();
        assert_eq!(
            (read.maze(), read.format()),
            (made.maze(), made.format()),
            "\n{made}"
        );
        assert_eq!(ends_of(&read), ends_of(&made));
    }
}

/// The FNV-1a hash of a maze's text. Unlike the standard library's hash, it will never change.
fn hash(generator: Generator) -> u64 {
    let text = generator.generate().unwrap().without_budget().to_string();
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// Users keep seeds. If this snapshot changes, their mazes have: fix the code, not the snapshot.
#[test]
fn seeds_never_change() {
    let mut settings: Vec<(String, Generator)> = Vec::new();
    for &algorithm in Algorithm::ALL {
        settings.push((algorithm.to_string(), generator(algorithm, (5, 12), 0)));
    }
    let usual = Generator::new(5, 12).seed(u64::MAX);
    settings.push(("braid 0.5".into(), usual.clone().braid(0.5)));
    settings.push(("unique 2".into(), usual.clone().unique(2).min_length(20)));
    settings.push(("tiles".into(), usual.clone().format(Format::Tiles)));
    settings.push((
        "scatter grid".into(),
        usual.algorithm(Algorithm::Scatter).format(Format::Grid),
    ));

    let mut text = String::new();
    for (name, generator) in settings {
        text += &format!(
            "{name}\n{}\n",
            generator.generate().unwrap().without_budget()
        );
    }

    // A large maze goes through code that a small one does not, so its hash is pinned too.
    for &algorithm in Algorithm::ALL {
        text += &format!(
            "{algorithm} 260x300: {:016x}\n",
            hash(generator(algorithm, (260, 300), 42))
        );
    }
    text += &format!(
        "braided puzzle 60x70: {:016x}",
        hash(Generator::new(60, 70).braid(0.2).unique(9).seed(0))
    );
    insta::assert_snapshot!(text);
}

#[test]
fn impossible_requests_say_what_to_change() {
    let small = || Generator::new(4, 4);
    let shape = || Generator::from_mask("..\n.X".parse::<Mask>().unwrap());
    let requests = [
        Generator::new(0, 5),
        Generator::new(usize::MAX, 2),
        Generator::new(6000, 6000).format(Format::Tiles),
        Generator::new(100_000_000, 1),
        small().braid(1.5),
        small().algorithm(Algorithm::Scatter).density(f64::NAN),
        small().density(0.5),
        small().min_length(3),
        small().unique(1).format(Format::Grid),
        Generator::new(1, 1).unique(0),
        small().unique(usize::MAX),
        small().unique(0).min_length(16),
        small().unique(3).min_length(15),
        small().algorithm(Algorithm::Scatter).density(0.0).unique(1),
        Generator::new(1, 1).doors(),
        small().power(1),
        small().doors().format(Format::Grid),
        small().doors().format(Format::Tiles).min_length(3),
        small().ends(EndPlacement::Random).format(Format::Grid),
        small().trap(),
        small().unique(0).trap(),
        Generator::new(1, 9)
            .unique(1)
            .trap()
            .algorithm(Algorithm::Scatter),
        small()
            .algorithm(Algorithm::Scatter)
            .density(1.0)
            .ends(EndPlacement::Corners)
            .min_length(1),
        shape().algorithm(Algorithm::Eller),
        shape().format(Format::Lines),
        shape().unique(0).min_length(3),
        shape().problem(Problem::BombMan),
        small().problem(Problem::BombMan).power(101),
        small().problem(Problem::BombMan).format(Format::Grid),
        Generator::new(25, 4)
            .problem(Problem::BombMan)
            .algorithm(Algorithm::Prim),
        Generator::new(1, 1).problem(Problem::BombMan),
        small().problem(Problem::Obstacles).power(0),
        Generator::new(41, 4).problem(Problem::Obstacles),
    ];
    let errors = requests.map(|request| request.seed(0).generate().unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn stats_count_what_a_person_would() {
    let figures = |text: &str| {
        let stats = text.parse::<Maze>().unwrap().stats();
        [
            stats.rooms,
            stats.dead_ends,
            stats.junctions,
            stats.loops,
            stats.parts,
        ]
    };
    assert_eq!(
        figures("#########\n#     # #\n# # #####\n#   #   #\n#########"),
        [8, 3, 1, 1, 3]
    );
    assert_eq!(figures("...\n.#.\n...\n#.#"), [9, 1, 1, 1, 1]);
    assert_eq!(figures("[[1]]"), [0; 5]);
}

#[test]
fn progress_rises_and_stays_within_bounds() {
    for &algorithm in Algorithm::ALL {
        let mut shares = Vec::new();
        generator(algorithm, (400, 400), 0)
            .generate_with_progress(|share| shares.push(share))
            .unwrap();
        assert!(
            shares.len() == 2 && shares[0] < shares[1] && shares[1] <= 1.0,
            "{algorithm}: {shares:?}"
        );
    }
}
