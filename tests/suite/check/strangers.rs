//! Twenty faulty solvers of different designs, which were written without knowledge of the checker.

use super::reports::gist;
use crate::support::in_crate;
use crate::support::run::run_in;

/// Each solver, the first group that it fails, and the cause that is offered.
const SOLVERS: &[(&str, &str, &str)] = &[
    (
        "01_visited_rooms.py",
        "power",
        "the search may give up on a",
    ),
    (
        "02_squared_estimate.py",
        "plain",
        "the estimate of the way that is",
    ),
    ("03_two_budgets.py", "power", "none"),
    ("04_one_round_short.py", "plain", "none"),
    (
        "05_last_layer.py",
        "power",
        "the solver may accept the end only",
    ),
    (
        "06_counts_memo.py",
        "reuse",
        "answers are remembered by the start alone.",
    ),
    (
        "07_old_walls.py",
        "reuse",
        "something about the earlier maze outlives `initialize`.",
    ),
    (
        "08_parent_per_room.py",
        "flags",
        "the flagged path crosses more walls than",
    ),
    (
        "09_visited_list.py",
        "scale",
        "each step of the search may take",
    ),
    (
        "10_same_room_shortcut.py",
        "reachable",
        "a start that is also the end",
    ),
    ("11_int_bit_set", "scale", "none"),
    (
        "12_string_keys",
        "scale",
        "two rooms may have the same key,",
    ),
    (
        "13_recursive_levels",
        "scale",
        "a function may be calling itself once",
    ),
    (
        "14_wrong_stride",
        "plain",
        "rows and columns may be mixed up",
    ),
    (
        "15_boxed_equals",
        "scale",
        "lengths may have a limit. Is there",
    ),
    (
        "16_flags_after_no_path",
        "reuse",
        "the flags of the earlier search are",
    ),
    (
        "17_cell_without_equals",
        "reachable",
        "a room may be counted again when",
    ),
    (
        "18_power_spent_in_loop",
        "power",
        "what one move spends may be gone",
    ),
    (
        "19_every_path",
        "scale",
        "the search visits the same rooms again",
    ),
    (
        "20_stops_at_empty_level",
        "power",
        "the code may expect some room at",
    ),
];

/// These run out of time whatever the limit is, so a lower one only shortens the wait.
const TOO_SLOW: [&str; 2] = ["09_visited_list.py", "19_every_path"];

#[test]
#[ignore = "needs Python and a JDK"]
fn each_is_caught_and_no_hint_misleads() {
    let mut mismatches = Vec::new();
    for &(solver, group, cause) in SOLVERS {
        let seconds = if TOO_SLOW.contains(&solver) { 1 } else { 3 };
        let words = format!("check {solver} --json --group {group} --time-limit {seconds}");
        let report = run_in(&in_crate("fixtures/solvers/faulty"), &words).json();
        let failure = &report["groups"][0]["failure"];
        println!("{solver}: {} {}", failure["case"], failure["extent"]);
        let offered = gist(failure["hint"].as_str());
        if failure.is_null() || offered != cause {
            mismatches.push((solver, offered));
        }
    }
    assert!(mismatches.is_empty(), "{mismatches:?}");
}
