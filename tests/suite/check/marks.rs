//! Partial credit is fair.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::thread;

use powermaze::check::{Checker, Group, Report, Status};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::reports::{causes, failed};
use crate::support::slips::Slip::{self, *};

fn check(slip: Slip) -> Report {
    Checker::new().run(move || slip.solver())
}

#[test]
fn a_constant_answer_earns_nothing() {
    assert_eq!(check(Skeleton).mark(), 0.0);
    for (length, count) in [(0, 0), (1, 1), (2, 1)] {
        let script = move || Constant {
            maze: Default::default(),
            length,
            count,
        };
        assert_eq!(
            Checker::new().run_plain(script).mark(),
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
    let marks = [PowerUnwritten, PowerIgnored, PowerGivesNone].map(|slip| check(slip).mark());
    assert!(
        marks.iter().all(|mark| (mark - 0.5).abs() < 1e-9),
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
        assert_eq!(report.mark(), 0.0, "{report}");
    }
}

#[test]
fn a_fault_in_one_special_case_costs_little() {
    assert!(Checker::new().run_plain(|| SquareTable.solver()).mark() >= 0.75);
    assert!(check(SquareTable).mark() >= 0.75);
    assert!(check(SameEndsHaveNoPath).mark() >= 0.8);
}

/// `processes` holds it against recursive tracing too.
#[test]
fn missing_the_point_costs_more_than_stale_flags() {
    assert!(check(VisitedPerRoom).mark() < check(StaleFlags).mark());
}

#[test]
fn flagging_only_the_start_passes_no_skill_of_the_flags() {
    let report = check(OnlyStartFlagged);
    let skills = report.group(Group::Flags).unwrap().skills();
    assert!(skills.iter().all(|skill| skill.status() != Status::Passed));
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
fn fixing_one_of_several_faults_never_lowers_the_mark() {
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
    let mut sets = Vec::new();
    for _ in 0..SETS {
        let set = [0; 3].map(|_| slips[random.next_u32() as usize % slips.len()]);
        let size = 2 + random.next_u32() as usize % 2;
        sets.push(set[..size].to_vec());
    }

    // This test outlasts the others, so it uses the cores that they leave idle.
    let marks = &Mutex::default();
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for share in sets.chunks(SETS.div_ceil(cores)) {
            scope.spawn(move || {
                for set in share {
                    assert_that_no_fix_lowers_the_mark(set, marks);
                }
            });
        }
    });
}

const SETS: usize = 40;

/// The mark of each set of slips that has been checked, by the slips' names.
type KnownMarks = Mutex<BTreeMap<String, f64>>;

fn assert_that_no_fix_lowers_the_mark(set: &[Slip], marks: &KnownMarks) {
    let with_all = mark_with(set.to_vec(), marks);
    for fixed in 0..set.len() {
        let rest = [&set[..fixed], &set[fixed + 1..]].concat();
        assert!(
            mark_with(rest, marks) >= with_all - 1e-9,
            "fixing {:?} lowers the mark of {set:?}",
            set[fixed]
        );
    }
}

fn mark_with(set: Vec<Slip>, marks: &KnownMarks) -> f64 {
    let names = format!("{set:?}");
    if let Some(&known) = marks.lock().unwrap().get(&names) {
        return known;
    }

    let mark = Checker::new().run(move || Slip::all(&set)).mark();
    marks.lock().unwrap().insert(names, mark);
    mark
}

/// A solver that fails the fixed cases is never asked the random ones.
#[test]
fn a_seed_changes_nothing_for_a_solver_that_fails_without_it() {
    let checker = Checker::new().groups([Group::Power]).hide_seed();
    let [fixed, seeded] =
        [0, 7].map(|seed| checker.clone().seed(seed).run(|| VisitedPerRoom.solver()));
    assert_eq!(fixed.to_string(), seeded.to_string());
    assert_eq!(fixed.mark(), seeded.mark());
}

#[test]
fn a_slip_is_charged_once_and_the_rest_is_judged_as_if_it_were_mended() {
    let alone = check(OneTooHigh);
    assert_eq!(alone.failures().len(), 1);
    assert!((alone.mark() - 0.9).abs() < 1e-9);

    let both = Checker::new().run(|| OneTooHigh.and(VisitedPerRoom));
    assert_eq!(
        causes(&both),
        "plain: lengths are one too high. A length; power: the search may give up on a"
    );
    assert!(both.mark() < check(VisitedPerRoom).mark());
}

#[test]
fn a_number_for_no_path_takes_no_guess_from_another_fault() {
    let report = Checker::new()
        .groups([Group::Power])
        .run(|| Sentinel.and(VisitedPerRoom));
    assert!(
        causes(&report).contains("the search may give up on a"),
        "{report}"
    );
}

#[test]
fn two_faults_in_one_group_are_both_shown_and_both_cost() {
    let both = Checker::new().run(|| StaleFlags.and(CountsAddUp));
    assert_eq!(
        causes(&both),
        "reuse: the flags of the earlier search are; reuse: the counts of the two searches are"
    );
    assert!(both.mark() < check(StaleFlags).mark().min(check(CountsAddUp).mark()));
}

#[test]
fn a_report_opens_on_what_to_fix() {
    let lines = |report: Report| {
        report
            .to_string()
            .lines()
            .map(String::from)
            .collect::<Vec<_>>()
    };
    assert!(lines(check(Nothing)).len() <= 12);
    let two = lines(Checker::new().run(|| VisitedPerRoom.and(StaleFlags)));
    assert!(
        two[3].contains("###") && two.len() <= 78,
        "{}",
        two.join("\n")
    );
}
