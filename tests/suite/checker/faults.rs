//! Each fault is caught, shown once, and given its true cause or none.

use powermaze::check::{Checker, Group};

use super::reports::{CAUSES, causes, digest, failed, failures, stable_text};
use crate::support::slips::Slip::{self, *};
use crate::support::textbook;

const LENGTHS: &[(Slip, &str)] = &[
    (Skeleton, "plain: CONSTANT"),
    (OneTooHigh, "plain: ONE_TOO_HIGH"),
    (Sentinel, "plain: SENTINEL"),
    (ErrorForNoPath, "plain: NO_PATH"),
    (SameEndsHaveNoPath, "plain: SAME_ENDS"),
    (DepthFirst, "plain: FIRST_PATH"),
    (SquareTable, "plain: NOT_SQUARE"),
    (RowUnderflow, "plain: OFF_THE_EDGE"),
    (PowerUnwritten, "power: NOT_WRITTEN"),
    (PowerIgnored, "power: IGNORES_BUDGET"),
    (VisitedPerRoom, "power: LATE_ARRIVAL"),
    (RoomsArrayByPower, "power: BUDGET_AS_SIZE"),
    (CrossesOuterWall, "power: OUTER_WALL"),
    (WrapsAround, "power: none"),
    (WallTakesTwoSteps, "power: ONLY_THE_LENGTH"),
    (NoTwoWallsRunning, "power: none"),
    (NeverBreaksNorth, "power: none"),
    (MustSpendAll, "power: MUST_SPEND_ALL"),
    (OneSpareWall, "power: ONE_WALL_TOO_MANY"),
    (OneWallShort, "power: ONE_WALL_TOO_FEW"),
    (PowerNeverRunsOut, "power: IGNORES_WALLS"),
    (PowerInFourBits, "power: none"),
    (CountsGrowByOne, "power: GAP_UNHANDLED"),
];

const FLAGS_AND_COUNTS: &[(Slip, &str)] = &[
    (NoFlags, "flags: NO_FLAGS"),
    (OnlyStartFlagged, "flags: ONLY_START"),
    (OnlyEndFlagged, "flags: ONLY_END"),
    (StartNotFlagged, "flags: START_MISSING"),
    (EndNotFlagged, "flags: END_MISSING"),
    (FlagsSwapped, "flags: SWAPPED"),
    (FlagsEverythingSeen, "flags: TOO_MANY_FLAGS"),
    (TraceForgetsPower, "flags: TRACE_FORGETS_POWER"),
    (CountsUnwritten, "reachable: CONSTANT_COUNT"),
    (LargeK, "reachable: LARGE_K"),
    (CountsStates, "reachable: COUNTS_STATES"),
    (CountsArrivals, "reachable: COUNTS_TWICE"),
    (CountsWithin, "reachable: COUNTS_WITHIN"),
    (CountsShifted, "reachable: COUNTS_SHIFTED"),
    (CountsWithoutPower, "reachable: COUNTS_WITHOUT_POWER"),
    (StopsAtEnd, "reachable: STOPS_AT_END"),
    (NoHoles, "reachable: STOPS_AT_GAP"),
    (CountsAppended, "reachable: CLOSES_GAP"),
    (CountIsUsedUp, "reachable: COUNTING_CHANGES"),
];

const REUSE: &[(Slip, &str)] = &[
    (StaleFlags, "reuse: OLD_FLAGS"),
    (PlainKeepsPower, "reuse: OLD_POWER"),
    (CountsLeftOver, "reuse: OLD_COUNTS"),
    (CountsAddUp, "reuse: COUNTS_ADD_UP"),
    (CacheOutlivesMaze, "reuse: OLD_MAZE"),
    (CacheOutlivesStart, "reuse: OLD_ANSWER"),
    (CacheOutlivesPower, "reuse: OLD_ANSWER"),
    (CacheIgnoresDirection, "reuse: OLD_ANSWER"),
    (CacheJoinsDigits, "reuse: OLD_ANSWER"),
    (SameEndsNotRemembered, "reuse: OLD_COUNTS"),
    (NoPathNotRemembered, "reuse: OLD_COUNTS"),
    (ThirdSearchFails, "reuse: none"),
    (SearchNumberInAByte, "reuse: none"),
];

const SCALE: &[(Slip, &str)] = &[
    (GreedyEstimate, "scale: FIRST_PATH"),
    (DistanceCap, "scale: LENGTH_LIMIT"),
    (ByteCoordinates, "scale: LARGE_COORDINATE"),
    (CountsSizedBySides, "scale: SIZED_BY_SIDES"),
    (LengthInTwoBytesTimesThree, "scale: LENGTH_LIMIT"),
];

/// Holds each report against its row, and gives their digests.
fn digests(checker: &Checker, table: &[(Slip, &str)]) -> String {
    let (mut text, mut mismatches) = (String::new(), Vec::new());
    for &(slip, expected) in table {
        let report = checker.run(move || slip.solver());
        text += &digest(&format!("{slip:?}"), &report);
        if causes(&report) != expected {
            mismatches.push(format!("{slip:?}: {}", causes(&report)));
        }
    }
    assert!(mismatches.is_empty(), "{mismatches:#?}\n{text}");
    text
}

fn small_groups() -> Checker {
    Checker::new().groups([Group::Plain, Group::Power, Group::Flags, Group::Reachable])
}

#[test]
fn faults_in_lengths() {
    insta::assert_snapshot!(digests(&small_groups(), LENGTHS));
}

#[test]
fn faults_in_flags_and_counts() {
    insta::assert_snapshot!(digests(&small_groups(), FLAGS_AND_COUNTS));
}

#[test]
fn faults_that_need_several_searches() {
    insta::assert_snapshot!(digests(&Checker::new().groups([Group::Reuse]), REUSE));
}

#[test]
fn faults_that_need_size() {
    insta::assert_snapshot!(digests(&Checker::new(), SCALE));
}

#[test]
fn the_subtlest_faults_fail_the_same_groups_on_other_seeds() {
    let subtle = [
        (GreedyEstimate, Group::Scale),
        (CountsSizedBySides, Group::Scale),
        (CacheIgnoresDirection, Group::Reuse),
        (CacheJoinsDigits, Group::Reuse),
        (NoPathNotRemembered, Group::Reuse),
        (VisitedPerRoom, Group::Power),
        (TraceForgetsPower, Group::Flags),
        (CountsAppended, Group::Reachable),
    ];
    for (slip, group) in subtle {
        for seed in 1..=3 {
            let report = Checker::new().seed(seed).groups([group]).run(move || slip.solver());
            assert_eq!(failed(&report), [group], "{slip:?}, seed {seed}");
        }
    }
}

#[test]
fn two_bugs_each_get_their_own_cause() {
    let report = small_groups().run(|| OneTooHigh.and(CountsStates));
    assert_eq!(causes(&report), "plain: ONE_TOO_HIGH, reachable: COUNTS_STATES");
    let report = small_groups().run(|| VisitedPerRoom.and(CountsWithin));
    assert!(
        causes(&report).starts_with("power: LATE_ARRIVAL, reachable: COUNTS_WITHIN"),
        "{report}"
    );
}

#[test]
fn a_part_that_only_follows_the_lengths_says_so_when_checked_alone() {
    let report =
        Checker::new().groups([Group::Flags, Group::Reachable]).run(|| DepthFirst.solver());
    assert_eq!(causes(&report), "flags: FLAGS_FOLLOW_LENGTHS, reachable: COUNTS_FOLLOW_LENGTHS");
}

#[test]
fn a_fault_of_large_coordinates_shrinks_to_the_first_that_fails() {
    let report = Checker::new().groups([Group::Scale]).run(|| ByteCoordinates.solver());
    let maze = failures(&report).next().unwrap().1.maze().unwrap();
    assert_eq!(maze.rows() * maze.columns(), 129);
}

#[test]
fn whole_reports_read_well() {
    for slip in [VisitedPerRoom, StaleFlags, CountsStates, ErrorForNoPath, CountsSizedBySides] {
        insta::assert_snapshot!(
            format!("{slip:?}"),
            stable_text(&Checker::new().run(move || slip.solver()))
        );
    }
}

#[test]
fn correct_solvers_pass_on_many_seeds() {
    for seed in 0..6 {
        let checker = Checker::new().seed(seed);
        checker.run(textbook::Solver::default).assert_passed();
        checker.run(|| OtherTies.and(FlagsStartWithNoPath)).assert_passed();
    }
    for max_power in [0, 1, usize::MAX] {
        Checker::new()
            .allow_own_search()
            .max_power(max_power)
            .run(powermaze::Maze::default)
            .assert_passed();
    }
}

/// The other tests name the causes that they expect.
#[test]
fn every_cause_is_reached_by_some_test() {
    let tests = [
        include_str!("faults.rs"),
        include_str!("contests.rs"),
        include_str!("library.rs"),
        include_str!("processes.rs"),
        include_str!("programs.rs"),
    ]
    .concat();
    let words: Vec<&str> = tests.split(|c: char| !c.is_ascii_uppercase() && c != '_').collect();
    let unreached: Vec<_> = CAUSES.keys().filter(|name| !words.contains(name)).collect();
    assert!(unreached.is_empty(), "{unreached:?}");
}
