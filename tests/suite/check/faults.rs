//! Each fault is caught, shown once, and given its true cause or none.

use powermaze::check::{Checker, Group};

use super::reports::{causes, digest, failed, failures, stable_text};
use crate::support::slips::Slip::{self, *};

const LENGTHS: &[(Slip, &str)] = &[
    (
        Skeleton,
        "plain: every search gives the same answer, whatever",
    ),
    (OneTooHigh, "plain: lengths are one too high. A length"),
    (Sentinel, "plain: a special number stands in for \"no"),
    (ErrorForNoPath, "plain: the code for \"no path\" may be"),
    (SameEndsHaveNoPath, "plain: a start that is also the end"),
    (DepthFirst, "plain: the search finds a real path, but"),
    (SquareTable, "plain: rows and columns may be mixed up"),
    (RowUnderflow, "plain: the solver may work out a neighbour"),
    (PowerUnwritten, "power: this part is not written yet."),
    (PowerIgnored, "power: the solver never crosses a wall. Its"),
    (VisitedPerRoom, "power: the search may give up on a"),
    (
        RoomsArrayByPower,
        "power: something that is sized by the maze",
    ),
    (
        CrossesOuterWall,
        "power: a superpower may be taking the search",
    ),
    (WrapsAround, "power: a superpower may be taking the search"),
    (WallTakesTwoSteps, "power: the flags are right, so the bug"),
    (NoTwoWallsRunning, "power: none"),
    (NeverBreaksNorth, "power: none"),
    (MustSpendAll, "power: the solver may accept the end only"),
    (OneSpareWall, "power: the solver crosses one wall more than"),
    (
        OneWallShort,
        "power: the solver crosses one wall fewer than",
    ),
    (
        PowerNeverRunsOut,
        "power: the solver crosses any number of walls.",
    ),
    (PowerInFourBits, "power: the budget may be kept in too"),
    (
        NoPathAboveEightPowers,
        "power: the budget may be kept in too",
    ),
    (CountsGrowByOne, "power: the code may expect some room at"),
];

const FLAGS_AND_COUNTS: &[(Slip, &str)] = &[
    (NoFlags, "flags: no room is ever flagged. Are the"),
    (
        OnlyStartFlagged,
        "flags: only the start is ever flagged. Look",
    ),
    (OnlyEndFlagged, "flags: only the end is ever flagged. Look"),
    (
        StartNotFlagged,
        "flags: the start is not flagged. Both ends",
    ),
    (EndNotFlagged, "flags: the end is not flagged. Both ends"),
    (FlagsSwapped, "flags: row and column are swapped when the"),
    (
        FlagsEverythingSeen,
        "flags: more rooms are flagged than the path",
    ),
    (
        TraceForgetsPower,
        "flags: the flagged path crosses more walls than",
    ),
    (
        CountsUnwritten,
        "reachable: every count is the same number. Is",
    ),
    (LargeK, "reachable: k may be used as an index"),
    (CountsStates, "reachable: a room may be counted again when"),
    (CountsArrivals, "reachable: a room may be counted more than"),
    (
        CountsWithin,
        "reachable: this counts the rooms within k steps,",
    ),
    (CountsShifted, "reachable: each count is the one for the"),
    (
        CountsWithoutPower,
        "reachable: the counts are those without superpowers. They",
    ),
    (StopsAtEnd, "reachable: the search may stop at the end."),
    (NoHoles, "reachable: counting stops at a length that has"),
    (CountsAppended, "reachable: a length that has no rooms is"),
    (
        CountIsUsedUp,
        "reachable: counting changes something. Asking for the same",
    ),
];

const REUSE: &[(Slip, &str)] = &[
    (StaleFlags, "reuse: the flags of the earlier search are"),
    (
        PlainKeepsPower,
        "reuse: a plain search still has the earlier",
    ),
    (
        CountsLeftOver,
        "reuse: these are the earlier search's counts. Are",
    ),
    (CountsAddUp, "reuse: the counts of the two searches are"),
    (
        CacheOutlivesMaze,
        "reuse: something about the earlier maze outlives `initialize`.",
    ),
    (
        CacheOutlivesStart,
        "reuse: the second search repeats the answer of",
    ),
    (
        CacheOutlivesPower,
        "reuse: the second search repeats the answer of",
    ),
    (
        CacheIgnoresDirection,
        "reuse: the second search repeats the answer of",
    ),
    (
        CacheJoinsDigits,
        "reuse: the second search repeats the answer of",
    ),
    (
        SameEndsNotRemembered,
        "reuse: these are the earlier search's counts. Are",
    ),
    (
        NoPathNotRemembered,
        "reuse: these are the earlier search's counts. Are",
    ),
    (
        ThirdSearchFails,
        "reuse: something is left over from an earlier",
    ),
    (
        SearchNumberInAByte,
        "reuse: something is left over from an earlier",
    ),
];

const SCALE: &[(Slip, &str)] = &[
    (GreedyEstimate, "scale: the search finds a real path, but"),
    (DistanceCap, "scale: lengths may have a limit. Is there"),
    (ByteCoordinates, "scale: a row or column number may be"),
    (
        CountsSizedBySides,
        "scale: something may assume that a path is",
    ),
    (
        LengthInTwoBytesTimesThree,
        "scale: lengths may have a limit. Is there",
    ),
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
fn the_subtlest_faults_fail_their_own_groups() {
    let subtle = [
        (GreedyEstimate, Group::Scale),
        (CacheIgnoresDirection, Group::Reuse),
        (TraceForgetsPower, Group::Flags),
        (CountsAppended, Group::Reachable),
    ];
    for (slip, group) in subtle {
        let report = Checker::new().groups([group]).run(move || slip.solver());
        assert_eq!(failed(&report), [group], "{slip:?}");
    }
}

#[test]
fn two_bugs_each_get_their_own_cause() {
    let report = small_groups().run(|| OneTooHigh.and(CountsStates));
    assert_eq!(
        causes(&report),
        "plain: lengths are one too high. A length; reachable: a room may be counted again when"
    );
    let report = small_groups().run(|| VisitedPerRoom.and(CountsWithin));
    assert!(
        causes(&report).starts_with(
            "power: the search may give up on a; reachable: this counts the rooms within k steps,"
        ),
        "{report}"
    );
}

#[test]
fn a_part_that_only_follows_the_lengths_says_so_when_checked_alone() {
    let report = Checker::new()
        .groups([Group::Flags, Group::Reachable])
        .run(|| DepthFirst.solver());
    assert_eq!(
        causes(&report),
        "flags: the flags agree with the solver's own; reachable: the counts agree with the solver's own"
    );
}

#[test]
fn a_fault_of_large_coordinates_shrinks_to_the_first_that_fails() {
    let report = Checker::new()
        .groups([Group::Scale])
        .run(|| ByteCoordinates.solver());
    let maze = failures(&report).next().unwrap().1.maze().unwrap();
    assert_eq!(maze.rows() * maze.columns(), 129);
}

#[test]
fn a_maze_that_is_too_large_to_draw_is_shown_by_its_corner() {
    let report = Checker::new()
        .groups([Group::Scale])
        .run(|| LengthInTwoBytesTimesThree.solver());
    let text = failures(&report).next().unwrap().1.to_string();
    let winding = "    the top left of the maze
    ########################...
    #                       ...
    ########################...
    #                       ...
    # ######################...
    #                       ...
    ########################...
    #                       ...

Found by";
    assert!(text.starts_with(winding), "{text}");
}

#[test]
fn a_fault_of_size_does_not_shrink_into_another_fault() {
    let report = Checker::new().run(|| TraceForgetsPower.and(LongPathsNotFlagged));
    let shown = failures(&report).map(|(group, failure)| {
        let maze = failure.maze().unwrap();
        (group, maze.rows() * maze.columns() > 200)
    });
    assert_eq!(
        shown.collect::<Vec<_>>(),
        [(Group::Flags, false), (Group::Scale, true)],
        "{report}"
    );
}

#[test]
fn whole_reports_read_well() {
    for slip in [
        VisitedPerRoom,
        StaleFlags,
        CountsStates,
        ErrorForNoPath,
        CountsSizedBySides,
    ] {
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
        checker.run(|| Nothing.solver()).assert_passed();
        checker
            .run(|| OtherTies.and(FlagsStartWithNoPath))
            .assert_passed();
    }
    for max_power in [0, 1, usize::MAX] {
        Checker::new()
            .allow_own_search()
            .max_power(max_power)
            .run(powermaze::Maze::default)
            .assert_passed();
    }
}
