//! Faults that only a solver in a process of its own can show.

use std::time::Duration;

use powermaze::check::{self, Checker, Fault, Group, Program, Report, Status};

use super::reports::{causes, digest, failures, stable_text};
use crate::support::slips::Slip::{self, *};

const SERVED: &[Slip] = &[
    Nothing,
    ChecksNothingAndTalks,
    DepthFirst,
    OtherTies,
    StartNotFlagged,
    CountsStates,
    VisitedPerRoom,
    StaticSize,
    StaticCounts,
    Recursion,
    EndlessRecursion,
    RoomsSquared,
    Exponential,
    QueuesDuplicates,
    SearchForEachRoom,
    EndlessLoop,
    NothingIsMarked,
];

/// The arguments that make this test program serve a solver.
pub fn arguments(slip: Slip) -> Vec<String> {
    let test = [
        "check::processes::a_solver_may_print_anything",
        "--exact",
        "--nocapture",
        "--quiet",
    ];
    test.map(String::from)
        .into_iter()
        .chain([format!("slip={slip:?}")])
        .collect()
}

fn check(slip: Slip, checker: Checker) -> Report {
    let program = Program::rust(std::env::current_exe().unwrap()).args(arguments(slip));
    checker
        .run_program(&program.memory_limit_mib(Some(200)))
        .unwrap()
}

/// This test is also the child process: run with `slip=NAME`, it serves that solver.
#[test]
fn a_solver_may_print_anything() {
    let is_asked = |slip: &&Slip| std::env::args().any(|word| word == format!("slip={slip:?}"));
    if let Some(&slip) = SERVED.iter().find(is_asked) {
        check::serve(move || slip.solver()).unwrap();
        std::process::exit(0);
    }
    check(ChecksNothingAndTalks, Checker::new().groups([Group::Plain])).assert_passed();
}

#[test]
fn running_out_of_stack_or_memory_is_named() {
    let table = [
        (Recursion, "scale: a function may be calling itself once"),
        (
            EndlessRecursion,
            "plain: a function may be calling itself without",
        ),
        (
            RoomsSquared,
            "scale: the solver may keep something large for",
        ),
    ];
    let reports = table.map(|(slip, expected)| {
        let report = check(slip, Checker::new().time_limit(Duration::from_secs(60)));
        assert_eq!(causes(&report), expected, "{report}");
        report
    });
    let faults = reports
        .each_ref()
        .map(|report| failures(report).next().unwrap().1.fault());
    assert_eq!(
        faults,
        [
            Fault::StackOverflow,
            Fault::StackOverflow,
            Fault::OutOfMemory
        ]
    );
    assert!(Checker::new().run(|| VisitedPerRoom.solver()).mark() < reports[0].mark());

    // In each part, no mark depends on how far it would get after it has run away.
    let scale = reports[2].group(Group::Scale).unwrap().skills();
    let statuses = Vec::from_iter(scale.iter().map(|skill| skill.status()));
    let in_order = [Status::Passed, Status::Failed, Status::NotRun];
    assert_eq!(
        Vec::from_iter(statuses.chunk_by(|a, b| a == b).map(|run| run[0])),
        in_order.repeat(2)
    );
}

#[test]
fn static_state_is_not_called_a_fault_of_one_solver_object() {
    for (slip, group) in [
        (StaticSize, Group::Reuse),
        (StaticCounts, Group::Reachable),
        (StaticCounts, Group::Reuse),
    ] {
        let report = check(slip, Checker::new().groups([group]));
        assert_eq!(
            causes(&report),
            format!("{group}: something static or global is left over."),
            "{report}"
        );
    }
}

fn assert_hang(slip: Slip, group: Group, cause: &str) {
    let checker = Checker::new()
        .groups([group])
        .time_limit(Duration::from_secs(3));
    let report = check(
        slip,
        if group == Group::Power {
            checker
        } else {
            checker.without_power()
        },
    );
    assert_eq!(
        causes(&report),
        format!("{group}: {cause}"),
        "{slip:?}\n{}",
        digest("", &report)
    );
    assert!(report.timed_out());
}

#[test]
fn hangs_in_tiny_mazes_are_told_apart_by_the_solvers_looks() {
    assert_hang(
        EndlessLoop,
        Group::Plain,
        "a loop never ends, although it has",
    );
    assert_hang(
        NothingIsMarked,
        Group::Plain,
        "the search keeps going back to rooms",
    );
    assert_hang(
        QueuesDuplicates,
        Group::Power,
        "the work multiplies with each superpower. Can",
    );
}

#[test]
#[ignore = "slow"]
fn hangs_in_large_mazes_are_told_apart_by_the_solvers_looks() {
    assert_hang(
        Exponential,
        Group::Scale,
        "the search visits the same rooms again",
    );
    assert_hang(
        SearchForEachRoom,
        Group::Scale,
        "the solver may run a whole search",
    );
}

#[test]
fn a_timeout_quotes_the_limit_and_is_reported_alike_each_time() {
    let checker = Checker::new()
        .groups([Group::Plain, Group::Flags])
        .without_power()
        .time_limit(Duration::from_secs(2));
    let [first, second] = [0; 2].map(|_| stable_text(&check(EndlessLoop, checker.clone())));
    assert_eq!(first, second);
    insta::assert_snapshot!(first);
}

#[test]
fn a_limit_on_the_whole_check_ends_a_hang_and_blames_nobody() {
    let checker = Checker::new()
        .time_limit(Duration::from_secs(600))
        .total_time_limit(Duration::from_secs(1));
    let report = check(EndlessLoop, checker);
    assert!(
        report.ran_out_of_time() && !report.timed_out() && failures(&report).next().is_none(),
        "{report}"
    );
}
