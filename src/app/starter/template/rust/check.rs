//! The tests. A word after `cargo test` runs only those with that word in their name.

use std::io::{Write, stderr};

use maze_solver::Solver;
use powermaze::MazeFile;
use powermaze::check::{Checker, Group, Program};
use powermaze::snapshot::Query;

/// All that needs no superpowers.
mod part_1 {
    use super::*;

    #[test]
    fn plain() {
        check(Checker::new().without_power(), Group::Plain);
    }

    #[test]
    fn flags() {
        check(Checker::new().without_power(), Group::Flags);
    }

    #[test]
    fn reachable() {
        check(Checker::new().without_power(), Group::Reachable);
    }

    #[test]
    fn reuse() {
        check(Checker::new().without_power(), Group::Reuse);
    }

    #[test]
    fn scale() {
        check(Checker::new().without_power(), Group::Scale);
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
        check(Checker::new(), Group::Power);
    }

    #[test]
    fn flags() {
        check(Checker::new(), Group::Flags);
    }

    #[test]
    fn reachable() {
        check(Checker::new(), Group::Reachable);
    }

    #[test]
    fn reuse() {
        check(Checker::new(), Group::Reuse);
    }

    #[test]
    fn scale() {
        check(Checker::new(), Group::Scale);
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

/// Checks one group. The solver runs in a process of its own, so that an endless loop or a stack
/// overflow gets a report too.
fn check(checker: Checker, group: Group) {
    let program = Program::rust(env!("CARGO_BIN_EXE_maze-solver"));
    let report = checker.groups([group]).run_program(&program).unwrap();
    let failure = report.groups().iter().find_map(|group| group.failure());
    let unwritten = failure.and_then(|failure| failure.unwritten_method());
    if unwritten == Some("path_search") {
        // Nearly every test needs it, so one message says more than a list of failures.
        let message = "Nothing to test yet: `path_search` in src/lib.rs still has its `todo!()`.\n\
                       Write it, and then run `cargo test part_1::plain`.";
        // The lock keeps the other tests from printing this again.
        let mut stderr = stderr().lock();
        writeln!(stderr, "\n{message}\n").unwrap();
        std::process::exit(101);
    }
    if let Some(method) = unwritten {
        panic!("`{method}` is not written yet");
    }
    report.assert_group_passed(group);
}

/// Compares the solver's answer to a puzzle with the right one, which is in `tests/snapshots`.
fn solve_puzzle(name: &str) {
    let file = MazeFile::read(format!("mazes/{name}.txt")).unwrap();
    let has_power = file.budget() > Some(0);

    // A snapshot has no time limit, so the checker tries the puzzle first.
    let checker = if has_power {
        Checker::new()
    } else {
        Checker::new().without_power()
    };
    check(checker.own_maze(name, &file).unwrap(), Group::Own);

    let query = Query::from_file(&file).unwrap();
    let mut solver = Solver::default();
    let answer = if has_power {
        query.solution(&mut solver)
    } else {
        query.plain_solution(&mut solver)
    };
    assert!(answer.is_correct(), "{answer}");
    insta::assert_snapshot!(name, answer);
}

// Paste the tests from the reports here.
