//! Partial credit is fair.

use std::collections::BTreeMap;

use powermaze::check::{Checker, Group, Report, Status};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::reports::{failed, mark};
use crate::support::slips::Slip::{self, *};

fn check(slip: Slip) -> Report {
    Checker::new().run(move || slip.solver())
}

#[test]
fn a_constant_answer_earns_nothing() {
    assert_eq!(mark(&check(Skeleton)), 0.0);
    for (length, count) in [(0, 0), (1, 1), (2, 1)] {
        let script = move || Constant {
            maze: Default::default(),
            length,
            count,
        };
        assert_eq!(
            mark(&Checker::new().run_plain(script)),
            0.0,
            "length {length}, count {count}"
        );
    }
}

struct Constant {
    maze: powermaze::Maze,
    length: usize,
    count: usize,
}

impl powermaze::IMazeSolver for Constant {
    fn initialize(&mut self, maze: powermaze::Maze) {
        self.maze = maze;
    }

    fn maze(&self) -> &powermaze::Maze {
        &self.maze
    }

    fn path_search(
        &mut self,
        _: usize,
        _: usize,
        _: usize,
        _: usize,
    ) -> Result<Option<usize>, powermaze::MazeError> {
        Ok(Some(self.length))
    }

    fn num_reachable(&mut self, _: usize) -> Result<usize, powermaze::MazeError> {
        Ok(self.count)
    }
}

#[test]
fn the_first_part_alone_earns_the_same_however_the_second_is_missing() {
    let marks = [PowerUnwritten, PowerIgnored, PowerGivesNone].map(|slip| mark(&check(slip)));
    assert!(
        marks.iter().all(|&mark| mark == marks[0]) && (0.4..=0.6).contains(&marks[0]),
        "{marks:?}"
    );
}

#[test]
fn a_solver_that_never_runs_out_passes_no_skill_of_power() {
    let checker = Checker::new().groups([Group::Power]);
    let direct = |grid: Vec<Vec<i32>>, _| (grid.len() + grid[0].len()) as i32 - 2;
    for report in [
        checker.run(|| PowerNeverRunsOut.solver()),
        checker.run_obstacles(direct),
    ] {
        assert_eq!(mark(&report), 0.0, "{report}");
    }
}

#[test]
fn a_fault_in_one_special_case_costs_little() {
    assert!(mark(&Checker::new().run_plain(|| SquareTable.solver())) >= 0.6);
    assert!(mark(&check(SquareTable)) >= 0.6);
    assert!(mark(&check(SameEndsHaveNoPath)) >= 0.8);
}

/// `processes` holds it against recursive tracing too.
#[test]
fn missing_the_point_costs_more_than_stale_flags() {
    assert!(mark(&check(VisitedPerRoom)) < mark(&check(StaleFlags)));
}

#[test]
fn flagging_only_the_start_passes_no_skill_of_the_flags() {
    assert_eq!(
        check(OnlyStartFlagged).group(Group::Flags).unwrap().share(),
        0.0
    );
}

#[test]
fn an_array_that_is_too_small_fails_where_size_matters_and_only_there() {
    let report = check(CountsSizedBySides);
    let unpassed = report
        .groups()
        .iter()
        .filter(|group| group.status() != Status::Passed);
    assert_eq!(
        (failed(&report), unpassed.count()),
        (vec![Group::Scale], 1),
        "{report}"
    );
}

#[test]
fn a_group_never_passes_on_a_part_of_its_job() {
    let report = Checker::new()
        .groups([Group::Flags])
        .run(|| DepthFirst.solver());
    assert_eq!(failed(&report), [Group::Flags]);
    let report = check(NoFlags);
    let status = |group| report.group(group).unwrap().status();
    assert_eq!(
        [status(Group::Reuse), status(Group::Scale)],
        [Status::NotRun; 2]
    );
}

#[test]
#[ignore = "slow"]
fn fixing_one_of_two_faults_never_lowers_the_mark() {
    let slips = [
        OneTooHigh,
        Sentinel,
        ErrorForNoPath,
        SameEndsHaveNoPath,
        DepthFirst,
        SquareTable,
        PowerUnwritten,
        PowerIgnored,
        VisitedPerRoom,
        RoomsArrayByPower,
        NeverBreaksNorth,
        MustSpendAll,
        PowerInFourBits,
        EndNotFlagged,
        TraceForgetsPower,
        LargeK,
        CountsStates,
        StopsAtEnd,
        CountsAppended,
        StaleFlags,
        PlainKeepsPower,
        CountsLeftOver,
        CacheOutlivesMaze,
        NoPathNotRemembered,
        DistanceCap,
        CountsSizedBySides,
    ];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut alone = BTreeMap::new();
    for _ in 0..PAIRS {
        let pair = [0; 2].map(|_| random.next_u32() as usize % slips.len());
        let both = mark(&Checker::new().run(move || slips[pair[0]].and(slips[pair[1]])));
        for left in pair {
            let fixed = *alone
                .entry(left)
                .or_insert_with(|| mark(&check(slips[left])));
            assert!(
                fixed >= both,
                "{:?} alone gets {fixed}, but {:?} get {both}",
                slips[left],
                pair.map(|index| slips[index])
            );
        }
    }
}

const PAIRS: usize = 24;
