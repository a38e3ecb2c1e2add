//! The tests. A word after `cargo test` runs only those with that word in their name.

use maze_solver::MazeSolverWithPower;
use powermaze::MazeFile;
use powermaze::check::{Group, StarterTests};
use powermaze::snapshot::Query;

static TESTS: StarterTests<MazeSolverWithPower> = StarterTests::new(
    MazeSolverWithPower::default,
    env!("CARGO"),
    env!("CARGO_TARGET_TMPDIR"),
);

/// All that needs no superpowers.
mod part_1 {
    use super::*;

    #[test]
    fn plain() {
        TESTS.part_1(Group::Plain);
    }

    #[test]
    fn flags() {
        TESTS.part_1(Group::Flags);
    }

    #[test]
    fn reachable() {
        TESTS.part_1(Group::Reachable);
    }

    #[test]
    fn reuse() {
        TESTS.part_1(Group::Reuse);
    }

    #[test]
    fn scale() {
        TESTS.part_1(Group::Scale);
    }

    #[test]
    fn puzzle() {
        solve_puzzle("no_power");
    }
}

/// Superpowers, and everything else again with them.
mod part_2 {
    use super::*;

    #[test]
    fn power() {
        TESTS.part_2(Group::Power);
    }

    #[test]
    fn flags() {
        TESTS.part_2(Group::Flags);
    }

    #[test]
    fn reachable() {
        TESTS.part_2(Group::Reachable);
    }

    #[test]
    fn reuse() {
        TESTS.part_2(Group::Reuse);
    }

    #[test]
    fn scale() {
        TESTS.part_2(Group::Scale);
    }

    #[test]
    fn small_puzzle() {
        solve_puzzle("one_power");
    }

    #[test]
    fn large_puzzle() {
        solve_puzzle("three_powers");
    }
}

/// Compares the solver's answer to a puzzle with the right one, which is in `tests/snapshots`.
fn solve_puzzle(name: &str) {
    let file = MazeFile::read(format!("mazes/{name}.txt")).unwrap();
    TESTS.before_snapshot(name, &file);

    let query = Query::from_file(&file).unwrap();
    let mut solver = MazeSolverWithPower::default();
    let answer = if file.budget() > Some(0) {
        query.solution(&mut solver)
    } else {
        query.plain_solution(&mut solver)
    };
    insta::assert_snapshot!(name, answer);
    // A wrong answer fails even if its snapshot was accepted.
    assert!(answer.is_correct(), "{answer}");
}

// Paste the tests from the reports here.
