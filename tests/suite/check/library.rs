//! The checker's settings and its ways in, from Rust.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use powermaze::check::{self, Checker, Group, Status};
use powermaze::{IMazeSolver, IMazeSolverWithPower, Maze, MazeError, MazeFile, snapshot};

use super::reports::{causes, failed};
use crate::support::in_crate;
use crate::support::slips::Slip::{self, *};
use Group::*;

/// Passes every call on to its maze, and hides any error.
#[derive(Default)]
struct Borrower(Maze);

impl IMazeSolver for Borrower {
    fn initialize(&mut self, maze: Maze) {
        self.0 = maze.clone();
    }

    fn maze(&self) -> &Maze {
        &self.0
    }

    fn path_search(
        &mut self,
        a: usize,
        b: usize,
        c: usize,
        d: usize,
    ) -> Result<Option<usize>, MazeError> {
        Ok(self.0.path_search(a, b, c, d).unwrap_or(None))
    }

    fn num_reachable(&mut self, k: usize) -> Result<usize, MazeError> {
        Ok(self.0.num_reachable(k).unwrap_or(0))
    }
}

#[test]
fn a_solver_that_borrows_the_search_is_told_why_it_fails() {
    let openly = Checker::new().run(Maze::default);
    let quietly = Checker::new().run_plain(Borrower::default);
    for report in [&openly, &quietly] {
        assert!(
            report
                .groups()
                .iter()
                .all(|group| group.status() != Status::Passed),
            "{report}"
        );
        assert!(
            causes(report).starts_with("plain: the solver calls the search that is"),
            "{report}"
        );
    }
    assert_eq!(openly.group(Plain).unwrap().summary(), "borrowed-search");
}

#[test]
fn a_plain_solver_gets_the_groups_that_apply() {
    let report = Checker::new()
        .allow_own_search()
        .run_plain(Borrower::default);
    let groups: Vec<Group> = report.groups().iter().map(|group| group.group()).collect();
    assert_eq!(
        (report.passed(), groups),
        (true, vec![Plain, Flags, Reachable, Reuse, Scale])
    );
    check::assert_plain_solver(|| VisitedPerRoom.solver());
}

#[test]
fn a_fault_of_a_group_that_was_left_out_still_fails() {
    assert_eq!(
        failed(&Checker::new().groups([Reuse]).run(|| OneTooHigh.solver())),
        [Reuse]
    );
    assert!(!Checker::new().groups([]).run(|| Nothing.solver()).passed());
}

#[test]
#[should_panic(expected = "reuse      FAILED   wrong-flags")]
fn the_one_line_check_panics_with_the_report() {
    check::assert_solver(|| StaleFlags.solver());
}

#[test]
fn a_hang_on_a_thread_ends_the_check() {
    let asleep = || -> Maze {
        loop {
            std::thread::park();
        }
    };
    let report = Checker::new()
        .time_limit(Duration::from_millis(50))
        .run(asleep);
    let statuses: Vec<&str> = report
        .groups()
        .iter()
        .map(|group| group.status().name())
        .collect();
    assert_eq!(
        statuses,
        [
            "failed", "not-run", "not-run", "not-run", "not-run", "not-run"
        ]
    );
    assert_eq!(report.groups()[0].summary(), "timeout");
}

#[test]
fn snapshots_show_the_solvers_own_answer_and_what_is_wrong_with_it() {
    let puzzle: Maze = "#######\n#   # #\n# # ###\n# # # #\n#######"
        .parse()
        .unwrap();
    let open = Maze::open(2, 2).unwrap();
    let mut bomb_man: Maze = "B#.\n..E".parse().unwrap();
    bomb_man.path_search(0, 0, 1, 0).unwrap();
    let take = |slip: Slip, maze, start, end, power| {
        let mut solver: Box<dyn IMazeSolverWithPower> = Box::new(slip.solver());
        format!(
            "-- {slip:?}\n{}",
            snapshot::solution(&mut *solver, maze, start, end, power)
        )
    };
    let all = [
        take(OtherTies, &puzzle, (1, 0), (1, 2), 1),
        take(OtherTies, &open, (0, 0), (1, 1), 0),
        take(FlagsStartWithNoPath, &puzzle, (1, 0), (1, 2), 0),
        take(VisitedPerRoom, &puzzle, (1, 0), (1, 2), 1),
        take(TraceForgetsPower, &puzzle, (1, 0), (1, 2), 1),
        take(EndNotFlagged, &puzzle, (1, 0), (1, 2), 1),
        take(ErrorForNoPath, &puzzle, (1, 0), (1, 2), 0),
        take(OtherTies, &puzzle, (1, 0), (5, 2), 0),
        format!(
            "-- Maze\n{}",
            snapshot::solution(&mut Maze::default(), &bomb_man, (0, 0), (0, 2), 1)
        ),
        format!(
            "-- plain\n{}",
            snapshot::plain_solution(&mut Borrower::default(), &open, (0, 0), (0, 0))
        ),
    ];
    insta::assert_snapshot!(all.join("\n\n"));
}

#[test]
fn a_wrong_answer_that_never_comes_back_is_still_a_fault() {
    static HAS_SLIPPED: AtomicBool = AtomicBool::new(false);
    let once = || {
        if HAS_SLIPPED.swap(true, Ordering::Relaxed) {
            Nothing
        } else {
            OneTooHigh
        }
        .solver()
    };
    assert_eq!(
        causes(&Checker::new().groups([Plain]).run(once)),
        "plain: this did not happen again in a"
    );
}

#[test]
fn own_mazes_are_a_group_only_when_they_are_given() {
    assert!(
        Checker::new()
            .groups([Own])
            .run(Maze::default)
            .groups()
            .is_empty()
    );
    let file = MazeFile::read(in_crate("fixtures/rooms/later-wins.txt")).unwrap();
    let trap = file
        .clone()
        .with_ends((1, 0), (1, 3))
        .unwrap()
        .with_budget(1);
    let checker = Checker::new()
        .groups([Own])
        .own_maze("no budget", &file)
        .unwrap()
        .own_maze("trap", &trap)
        .unwrap();
    checker.run(|| Nothing.solver()).assert_passed();

    let report = checker.run(|| VisitedPerRoom.solver());
    let skills = report.groups()[0]
        .skills()
        .iter()
        .map(|skill| (skill.name(), skill.status()));
    assert!(
        skills.eq([("no budget", Status::Passed), ("trap", Status::Failed)]),
        "{report}"
    );
    let plain = Checker::new()
        .without_power()
        .groups([Own])
        .own_maze("trap", &trap)
        .unwrap();
    plain.run_plain(|| Nothing.solver()).assert_passed();
    let cells: MazeFile = "B#.\n..E".parse().unwrap();
    assert!(
        Checker::new()
            .own_maze("cells", &cells)
            .unwrap_err()
            .to_string()
            .contains("whole cells")
    );
}

#[test]
fn the_seed_can_be_kept_out_of_a_report() {
    let checker = Checker::new().seed(4711).groups([Plain]);
    assert!(
        checker
            .run(|| OneTooHigh.solver())
            .to_string()
            .contains("4711")
    );
    let report = checker.hide_seed().run(|| OneTooHigh.solver());
    assert!(!(report.to_string() + &report.to_html("")).contains("4711"));
}
