//! The levels, confirmed by a walker who really tries the turnings.

use std::collections::HashSet;

use powermaze::Difficulty::{self, Easy, Hard, Medium};
use powermaze::{Algorithm, EndPlacement, Format, Generator, Mask, MazeFile, Problem};

use super::ends::ends;
use crate::support::mazes::{Dice, rooms};
use crate::support::oracle::Oracle;

/// The moves of one walk that turns at random, and goes back when it is stuck.
fn walk(file: &MazeFile, dice: &mut Dice) -> usize {
    let (start, end) = ends(file);
    let mut way = vec![start];
    let mut seen = HashSet::from([start]);
    let mut moves = 0;
    while let Some(&(row, col)) = way.last().filter(|&&room| room != end) {
        let exits = file.maze().exits(row, col).unwrap().map(|(_, room)| room);
        let new = Vec::from_iter(exits.filter(|room| !seen.contains(room)));
        if new.is_empty() {
            way.pop();
        } else {
            let next = new[dice.below(new.len())];
            seen.insert(next);
            way.push(next);
        }
        moves += 1;
    }
    moves
}

fn mean_walk(file: &MazeFile, walks: usize) -> usize {
    let mut dice = Dice::new(1);
    (0..walks).map(|_| walk(file, &mut dice)).sum::<usize>() / walks
}

fn set(generator: &Generator, level: Difficulty, count: usize) -> Vec<MazeFile> {
    let generator = generator.clone().difficulty(level).seed(1);
    let mazes = generator.generate_many(count);
    mazes.map(|maze| maze.unwrap().1).collect()
}

#[test]
fn a_walker_needs_twice_the_moves_for_hard_as_for_easy() {
    let small = Generator::new(10, 10);
    let generators = [
        small.clone(),
        Generator::new(35, 25),
        small.clone().braid(0.3).halls(1),
        small.algorithm(Algorithm::Scatter),
    ];
    for generator in generators {
        let [easy, medium, hard] = [Easy, Medium, Hard].map(|level| {
            let files = set(&generator, level, 20);
            let mut moves = Vec::from_iter(files.iter().map(|file| mean_walk(file, 40)));
            moves.sort_unstable();
            moves
        });
        assert!(hard[10] >= 2 * easy[10], "{easy:?} {hard:?}");
        assert!(hard[0] > easy[19], "{easy:?} {hard:?}");
        assert!(easy[10] < medium[10] && medium[10] < hard[10], "{medium:?}");
    }
}

#[test]
fn with_no_loops_the_number_is_the_walkers_average() {
    let generator = Generator::new(6, 7).algorithm(Algorithm::Kruskal);
    for seed in 0..10 {
        let file = generator.clone().ends(EndPlacement::Random).seed(seed);
        let file = file.generate().unwrap();
        let number = file.stats().difficulty.unwrap();
        assert!(number.abs_diff(mean_walk(&file, 2000)) <= 2, "{file}");
    }
}

#[test]
fn with_a_budget_the_number_counts_the_rooms_nearer_than_the_end() {
    for file in set(&Generator::new(9, 9).unique(2), Medium, 5) {
        let (start, end) = ends(&file);
        let oracle = Oracle::new(file.maze(), start, 2);
        let lengths = rooms(file.maze()).filter_map(|room| oracle.length(room));
        let nearer = lengths.filter(|&length| Some(length) < oracle.length(end));
        assert_eq!(file.stats().difficulty, Some(nearer.count()));
        assert_eq!(oracle.routes(end), 1);
    }
}

#[test]
fn with_loops_it_counts_those_rooms_and_their_blind_alleys() {
    let number = |text: &str| text.parse::<MazeFile>().unwrap().stats().difficulty;
    assert_eq!(number("S.E\n...\n..."), Some(3));
    // Ten cells are nearer than the end without the alley below the start, which adds its three.
    assert_eq!(number("S.....E.\n.#.#.###\n.#...###\n.#######"), Some(13));
    // This alley goes farther than the end, and still counts whole.
    assert_eq!(number("S.E.\n.#..\n.###\n.###\n.###"), Some(6));
    assert_eq!(number("S#E"), None);
}

#[test]
fn every_level_can_be_had_with_any_algorithm_shape_or_puzzle() {
    let disc = Mask::from_fn(13, 13, |row, col| {
        row.abs_diff(6).pow(2) + col.abs_diff(6).pow(2) <= 40
    });
    let square = Generator::new(12, 12);
    let mut generators = vec![
        Generator::from_mask(disc.unwrap()),
        square.clone().doors(),
        square.clone().braid(0.5).halls(2),
        square.clone().power(3),
        square.clone().unique(2).trap(),
        square.clone().format(Format::Tiles),
        square.clone().ends(EndPlacement::Random),
        square.problem(Problem::BombMan),
    ];
    for &algorithm in Algorithm::ALL {
        for (rows, columns) in [(8, 8), (9, 60), (50, 50)] {
            generators.push(Generator::new(rows, columns).algorithm(algorithm));
        }
    }

    for generator in generators {
        for (level, shares) in [(Easy, 13..=30), (Medium, 43..=65), (Hard, 83..=200)] {
            for file in set(&generator, level, 2) {
                let stats = file.stats();
                let share = 100 * stats.difficulty.unwrap() / stats.rooms;
                assert!(shares.contains(&share), "{level} is {share}%\n{file}");
            }
        }
    }
}

#[test]
fn a_level_that_cannot_be_had_says_what_to_relax() {
    let easy = Generator::new(8, 8).difficulty(Easy).seed(1);
    let requests = [
        easy.clone().ends(EndPlacement::Farthest),
        easy.clone().format(Format::Tiles).doors(),
        easy.clone().min_length(40),
        easy.difficulty(Hard).max_length(1).doors().power(1),
    ];
    let errors = requests.map(|generator| generator.generate().unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn a_seeds_level_never_changes() {
    let files = [Easy, Medium, Hard].map(|level| set(&Generator::new(5, 9), level, 1));
    insta::assert_snapshot!(String::from_iter(
        files.concat().iter().map(MazeFile::to_string)
    ));
}
