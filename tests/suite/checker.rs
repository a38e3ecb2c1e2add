//! The checker, on Rust solvers with known faults and with none.

use std::time::Duration;

use powermaze::check::{self, Checker, Fault, Group, Program, Report, Status};
use powermaze::{IMazeSolver, IMazeSolverWithPower, Maze, MazeError, snapshot};

use crate::support::slips::Slip::{self, *};
use crate::support::textbook;
use Group::*;

fn failed(report: &Report) -> Vec<Group> {
    report
        .groups()
        .iter()
        .filter(|group| group.status() == Status::Failed)
        .map(|group| group.group())
        .collect()
}

/// Holds a report against the groups that should fail, and pins it.
fn pin(slip: Slip, report: &Report, groups: &[Group]) {
    assert_eq!(
        failed(report),
        groups,
        "{slip:?}
{report}"
    );
    // Line numbers in the faulty solver are not the checker's business.
    let text = report.to_string();
    let lines = text.lines().map(|line| match line.split_once("slips.rs:") {
        Some((before, after)) => {
            format!("{before}slips.rs{}", after.trim_start_matches(char::is_numeric))
        }
        None => line.into(),
    });
    insta::assert_snapshot!(format!("{slip:?}"), lines.collect::<Vec<_>>().join("\n"));
}

const REAL_FAULTS: &[(Slip, &[Group])] = &[
    (StaleFlags, &[Reuse]),
    (VisitedPerRoom, &[Power, Reachable]),
    (EndNotFlagged, &[Flags]),
    (FlagsSwapped, &[Flags]),
    (LargeK, &[Reachable]),
    (PlainKeepsPower, &[Reuse]),
    (CountsLeftOver, &[Reuse]),
    (CacheOutlivesMaze, &[Reuse]),
    (CacheOutlivesStart, &[Reuse]),
    (CacheOutlivesPower, &[Reuse]),
    (RoomsArrayByPower, &[Power]),
    (CountsStates, &[Reachable]),
    (StopsAtEnd, &[Reachable]),
    (OneTooHigh, &[Plain, Power]),
    (Sentinel, &[Plain, Power]),
    (DistanceCap, &[Scale]),
    (TraceForgetsPower, &[Flags]),
    (NoHoles, &[Reachable]),
    (ByteCoordinates, &[Scale]),
];

#[test]
fn real_faults_are_caught_shrunk_and_charged_to_their_groups() {
    for &(slip, groups) in REAL_FAULTS {
        pin(slip, &Checker::new().run(move || slip.solver()), groups);
    }
}

#[test]
fn real_faults_are_caught_on_other_seeds_too() {
    for (&(slip, groups), seed) in REAL_FAULTS.iter().cycle().zip(1..=3 * REAL_FAULTS.len() as u64)
    {
        let checker = Checker::new().seed(seed).groups(groups.iter().copied());
        assert_eq!(failed(&checker.run(move || slip.solver())), groups, "{slip:?}, seed {seed}");
    }
}

#[test]
fn faults_outside_the_sample_are_caught() {
    let faults: &[(Slip, &[Group])] = &[
        (WrapsAround, &[Power, Flags, Reachable]),
        (WallTakesTwoSteps, &[Power]),
        (NoTwoWallsRunning, &[Power, Reachable]),
        (NeverBreaksNorth, &[Power, Reachable]),
        (MustSpendAll, &[Power]),
        (OneSpareWall, &[Power, Flags, Reachable]),
        (PowerInFourBits, &[Power, Reachable]),
        (LengthInTwoBytesTimesThree, &[Scale]),
        (DepthFirst, &[Plain, Power, Reachable]),
        (FlagsEverythingSeen, &[Flags]),
        (CountsWithin, &[Reachable]),
        (CountIsUsedUp, &[Reachable]),
        (SameEndsNotRemembered, &[Reuse]),
        (NoPathNotRemembered, &[Reuse]),
        (SquareTable, &[Plain, Power]),
        (ThirdSearchFails, &[Reuse]),
        (ErrorForNoPath, &[Plain, Power]),
        (CountsGrowByOne, &[Power]),
    ];
    for &(slip, groups) in faults {
        pin(slip, &Checker::new().run(move || slip.solver()), groups);
    }
}

/// This test is also the child process: run with `slip=NAME`, it serves that solver.
#[test]
#[cfg(target_os = "linux")]
fn faults_that_need_a_process_are_named() {
    let faults: &[(Slip, &[Group], Option<Fault>)] = &[
        (Recursion, &[Scale], Some(Fault::StackOverflow)),
        (RoomsSquared, &[Scale], Some(Fault::OutOfMemory)),
        (Exponential, &[Scale], Some(Fault::Timeout)),
        (EndlessLoop, &[Plain], Some(Fault::Timeout)),
        (EndlessQueue, &[Plain, Power], Some(Fault::OutOfMemory)),
        (StaticSize, &[Reuse], Some(Fault::WrongLength)),
        (ChecksNothingAndTalks, &[], None),
    ];
    let argument = |slip| format!("slip={slip:?}");
    if let Some(&(slip, ..)) =
        faults.iter().find(|fault| std::env::args().any(|word| word == argument(fault.0)))
    {
        check::serve(move || slip.solver()).unwrap();
        std::process::exit(0);
    }
    for &(slip, groups, fault) in faults {
        let myself =
            ["checker::faults_that_need_a_process_are_named", "--exact", "--nocapture", "--quiet"];
        let program =
            Program::rust(std::env::current_exe().unwrap()).args(myself).args([argument(slip)]);
        let seconds = if fault == Some(Fault::Timeout) { 2 } else { 60 };
        let checker = Checker::new().time_limit(Duration::from_secs(seconds));
        let report = checker.run_program(&program.memory_limit_mib(Some(200))).unwrap();
        let first = report.groups().iter().find_map(|group| group.failure());
        assert_eq!(
            (first.map(|failure| failure.fault()), report.passed()),
            (fault, fault.is_none()),
            "{report}"
        );
        pin(slip, &report, groups);
    }
}

#[test]
fn correct_solvers_pass_on_many_seeds() {
    for seed in 0..10 {
        let checker = Checker::new().seed(seed);
        checker.run(textbook::Solver::default).assert_passed();
        checker.run(|| OtherTies.solver()).assert_passed();
        checker.run(|| FlagsStartWithNoPath.solver()).assert_passed();
        checker.allow_own_search().max_power(usize::MAX).run(Maze::default).assert_passed();
    }
}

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
        assert!(report.groups().iter().all(|group| group.status() != Status::Passed), "{report}");
        let hint = report.group(Plain).unwrap().failure().unwrap().hint().unwrap();
        assert!(hint.contains("built into `Maze`"), "{report}");
    }
    assert_eq!(openly.group(Plain).unwrap().summary(), "borrowed-search");
}

#[test]
fn a_plain_solver_gets_the_groups_that_apply() {
    let report = Checker::new().allow_own_search().run_plain(Borrower::default);
    let groups: Vec<Group> = report.groups().iter().map(|group| group.group()).collect();
    assert_eq!((report.passed(), groups), (true, vec![Plain, Flags, Reachable, Reuse, Scale]));
    check::assert_plain_solver(|| VisitedPerRoom.solver());
}

#[test]
fn a_fault_of_a_group_that_was_left_out_still_fails() {
    assert_eq!(failed(&Checker::new().groups([Reuse]).run(|| OneTooHigh.solver())), [Reuse]);
    assert!(!Checker::new().groups([]).run(textbook::Solver::default).passed());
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
    let report = Checker::new().time_limit(Duration::from_millis(50)).run(asleep);
    let statuses: Vec<&str> = report.groups().iter().map(|group| group.status().name()).collect();
    assert_eq!(statuses, ["failed", "not-run", "not-run", "not-run", "not-run", "not-run"]);
    assert_eq!(report.groups()[0].summary(), "timeout");
}

#[test]
fn snapshots_show_the_solvers_own_answer_and_what_is_wrong_with_it() {
    let puzzle: Maze = "#######\n#   # #\n# # ###\n# # # #\n#######".parse().unwrap();
    let open = Maze::open(2, 2).unwrap();
    let mut bomb_man: Maze = "B#.\n..E".parse().unwrap();
    bomb_man.path_search(0, 0, 1, 0).unwrap();
    let take = |slip: Slip, maze, start, end, power| {
        let mut solver: Box<dyn IMazeSolverWithPower> = Box::new(slip.solver());
        format!("-- {slip:?}\n{}", snapshot::solution(&mut *solver, maze, start, end, power))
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
