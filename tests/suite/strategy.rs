//! The strategies for property tests.

use std::collections::HashSet;

use powermaze::strategy::{Case, mazes, queries};
use powermaze::{IMazeSolverWithPower, Maze};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

use crate::support::slips::Slip;

fn runner(seed: u64, cases: u32) -> TestRunner {
    let rng_seed = RngSeed::Fixed(seed);
    TestRunner::new(Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Config::default()
    })
}

/// What proptest reports, with its default limits, for a property that does not hold.
fn shrunk<S: Strategy>(seed: u64, strategy: S, holds: impl Fn(&S::Value) -> bool) -> S::Value {
    let test = |value| {
        if holds(&value) {
            Ok(())
        } else {
            Err(TestCaseError::fail("it fails"))
        }
    };
    match runner(seed, 256).run(&strategy, test) {
        Err(TestError::Fail(_, value)) => value,
        other => panic!("seed {seed} found no failure: {other:?}"),
    }
}

fn is_solved(case: &Case, mut solver: impl IMazeSolverWithPower) -> bool {
    case.query().solution(&mut solver).is_correct()
}

#[test]
fn a_visited_per_room_solver_shrinks_to_at_most_eight_rooms() {
    for seed in 0..10 {
        let holds = |case: &Case| is_solved(case, Slip::VisitedPerRoom.solver());
        let case = shrunk(seed, queries(1..=10, 1..=10, 0..=4), holds);
        assert!(
            !holds(&case) && case.maze.rooms().count() <= 8,
            "seed {seed}: {case:?}"
        );
    }
}

#[test]
fn shrinking_stays_in_the_ranges_and_prints_a_picture() {
    let case = shrunk(0, queries(2..60, 3..=60, 1..=usize::MAX - 1), |_| false);
    assert_eq!(
        format!("{case:?}"),
        "2x3 rooms, from (0, 0) to (0, 0) with budget 1\n#######\n#S    #\n# # # #\n#     #\n#######"
    );
    let is_open = |maze: &Maze| *maze == Maze::open(maze.rows(), maze.columns()).unwrap();
    let maze = shrunk(0, mazes(..9, 1), is_open);
    assert_eq!(maze, Maze::sealed(2, 1).unwrap());
}

#[test]
fn the_cases_vary_and_a_correct_solver_passes_them() {
    let mut runner = runner(0, 1);
    let strategy = queries(..4, 2..=3, 1..3);
    let cases = Vec::from_iter((0..200).map(|_| strategy.new_tree(&mut runner).unwrap().current()));
    let sizes = cases
        .iter()
        .map(|case| (case.maze.rows(), case.maze.columns(), case.superpowers));
    let all = (1..4).flat_map(|rows| [(rows, 2, 1), (rows, 2, 2), (rows, 3, 1), (rows, 3, 2)]);
    assert_eq!(HashSet::<_>::from_iter(sizes), all.collect());
    assert!(
        cases
            .iter()
            .all(|case| is_solved(case, Slip::OtherTies.solver()))
    );
}

#[test]
fn it_combines_with_other_strategies() {
    let not_square = mazes(1..9, 1..9).prop_filter("square", |maze| maze.rows() != maze.columns());
    let (maze, number) = shrunk(0, (not_square, 0..100), |(_, number)| *number < 10);
    assert!(
        maze.rows() != maze.columns() && maze.rooms().count() <= 6,
        "{maze:?}"
    );
    assert_eq!(number, 10);
}

#[test]
#[should_panic(expected = "the range of columns has no number from 1 up")]
fn a_range_with_no_size_is_refused() {
    let _ = mazes(1..5, 0);
}
