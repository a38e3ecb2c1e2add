//! Fresh seeds, and the seeds of a set.

use std::collections::HashSet;

use powermaze::{EndPlacement, Generator, MazeFile};

fn set(generator: Generator, count: usize) -> Vec<MazeFile> {
    let mazes = generator.generate_many(count);
    mazes.map(|maze| maze.unwrap().1).collect()
}

fn different(files: &[MazeFile]) -> usize {
    HashSet::<_>::from_iter(files.iter().map(MazeFile::to_string)).len()
}

fn length(file: &MazeFile) -> usize {
    file.solve().unwrap().unwrap().length()
}

#[test]
fn a_generator_with_no_seed_makes_a_new_maze_that_can_be_made_again() {
    let generator = Generator::new(8, 8);
    let files = Vec::from_iter((0..20).map(|_| generator.generate().unwrap()));
    assert_eq!(different(&files), 20);
    for file in files {
        let seed = file.seed().unwrap();
        assert_eq!(generator.clone().seed(seed).generate().unwrap(), file);

        let read: MazeFile = file.to_string().parse().unwrap();
        assert_eq!((read.seed(), read), (None, file));
    }

    let fresh = set(generator.clone(), 5);
    assert_ne!(fresh, set(generator.clone(), 5));
    assert_eq!(fresh, set(generator.seed(fresh[0].seed().unwrap()), 5));
}

#[test]
fn sets_from_two_seeds_share_no_maze() {
    let generator = Generator::new(8, 8);
    let mut all = Vec::new();
    for seed in [1, 2, 3] {
        all.extend(set(generator.clone().seed(seed), 1000));
    }
    assert_eq!(different(&all), 3000);
}

#[test]
fn a_set_has_no_repeats_or_ends_with_an_error() {
    let small = Generator::new(4, 4).seed(1);
    assert_eq!(different(&set(small.clone(), 1000)), 1000);
    assert!(different(&set(small.allow_repeats(), 1000)) < 950);

    let mut results = Vec::from_iter(Generator::new(2, 2).seed(1).generate_many(10));
    let error = results.pop().unwrap().unwrap_err().to_string();
    assert!(error.contains("only 4 different mazes"), "{error}");
    assert_eq!(results.into_iter().flatten().count(), 4);
}

#[test]
fn a_chosen_seed_is_exact_as_a_double_and_a_given_one_may_be_anything() {
    let generator = Generator::new(6, 6);
    let given = set(generator.clone().seed(u64::MAX), 500);
    assert_eq!(given[0].seed(), Some(u64::MAX));

    let fresh = (0..500).map(|_| generator.generate().unwrap());
    for file in fresh.chain(given.into_iter().skip(1)) {
        assert!(file.seed().unwrap() < 1 << 53);
    }
}

#[test]
fn a_chosen_seed_gives_no_trivial_puzzle_and_a_given_one_is_kept() {
    let plain = Generator::new(12, 12);
    let unique = plain.clone().unique(2);
    assert_eq!(length(&unique.clone().seed(73).generate().unwrap()), 2);
    assert_eq!(length(&set(unique.clone().seed(73), 1)[0]), 2);

    let random = plain.clone().ends(EndPlacement::Random);
    let farthest = plain.ends(EndPlacement::Farthest).power(2);
    for generator in [unique, random.clone(), farthest] {
        let fresh = (0..100).map(|_| generator.generate().unwrap());
        let later = set(generator.clone().seed(73), 300).into_iter().skip(1);
        let shortest = fresh.chain(later).map(|file| length(&file)).min();
        assert!(shortest > Some(12), "{shortest:?} from {generator:?}");
    }

    // A user who bounds the length gets the short ones too.
    for bounded in [random.clone().min_length(1), random.max_length(4)] {
        assert!(set(bounded.seed(1), 200).iter().any(|it| length(it) <= 3));
    }
}

#[test]
fn the_seeds_of_a_set_never_change() {
    let seeds = |generator: Generator| {
        let files = set(generator.seed(1), 4);
        Vec::from_iter(files.iter().filter_map(MazeFile::seed))
    };
    insta::assert_snapshot!(format!(
        "{:?}\n{:?}",
        seeds(Generator::new(8, 8)),
        seeds(Generator::new(8, 8).unique(2))
    ));
}
