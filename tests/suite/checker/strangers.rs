//! Twenty faulty solvers of different designs, which were written without knowledge of the checker.

use super::reports::cause_name;
use crate::support::in_crate;
use crate::support::run::run_in;

/// Each solver, the first group that it fails, and the cause that is offered.
const SOLVERS: &[(&str, &str, &str)] = &[
    ("01_visited_rooms.py", "power", "LATE_ARRIVAL"),
    ("02_squared_estimate.py", "plain", "FIRST_PATH"),
    ("03_two_budgets.py", "power", "none"),
    ("04_one_round_short.py", "plain", "none"),
    ("05_last_layer.py", "power", "MUST_SPEND_ALL"),
    ("06_counts_memo.py", "reuse", "OLD_ANSWER"),
    ("07_old_walls.py", "reuse", "OLD_MAZE"),
    ("08_parent_per_room.py", "flags", "TRACE_FORGETS_POWER"),
    ("09_visited_list.py", "scale", "none"),
    ("10_same_room_shortcut.py", "reachable", "SAME_ENDS"),
    ("11_int_bit_set", "scale", "none"),
    ("12_string_keys", "scale", "none"),
    ("13_recursive_levels", "scale", "DEEP_RECURSION"),
    ("14_wrong_stride", "plain", "NOT_SQUARE"),
    ("15_boxed_equals", "scale", "none"),
    ("16_flags_after_no_path", "reuse", "OLD_FLAGS"),
    ("17_cell_without_equals", "reachable", "COUNTS_STATES"),
    ("18_power_spent_in_loop", "power", "none"),
    ("19_every_path", "scale", "REVISITS"),
    ("20_stops_at_empty_level", "power", "GAP_UNHANDLED"),
];

#[test]
#[ignore = "needs Python and a JDK"]
fn each_is_caught_and_no_hint_misleads() {
    let mut mismatches = Vec::new();
    for &(solver, group, cause) in SOLVERS {
        let words = format!("check {solver} --json --group {group} --time-limit 3");
        let report = run_in(&in_crate("fixtures/solvers/faulty"), &words).json();
        let failure = &report["groups"][0]["failure"];
        println!("{solver}: {} {}", failure["case"], failure["extent"]);
        let offered = failure["hint"]
            .as_str()
            .map(|hint| cause_name(Some(hint).filter(|hint| !hint.is_empty())));
        if offered != Some(cause) {
            mismatches.push((solver, offered));
        }
    }
    assert!(mismatches.is_empty(), "{mismatches:?}");
}
