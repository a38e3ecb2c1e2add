//! `powermaze reach`, where a wall cost leaves lengths that no room has.

use crate::support::run::pipe;

fn sealed_row(rooms: usize) -> String {
    powermaze::Maze::sealed(1, rooms).unwrap().to_string()
}

#[test]
fn lists_of_counts_hold_their_zeros() {
    let words = "reach - --wall-cost 3 --power 2";
    assert_eq!(
        pipe(&sealed_row(4), &format!("{words} -q")).expect(0).out,
        "1 0 0 1 0 0 1\n"
    );
    let json = pipe(&sealed_row(4), &format!("{words} --json"))
        .expect(0)
        .json();
    assert_eq!(json["counts"], serde_json::json!([1, 0, 0, 1, 0, 0, 1]));
    assert_eq!(json["notes"], serde_json::json!([]));
}

#[test]
fn a_huge_wall_cost_gives_a_short_chart_and_refuses_a_list() {
    let maze = sealed_row(39_999);
    let words = "reach - --wall-cost 10000 --power 40000";
    let chart = pipe(&maze, words).expect(0).out;
    assert_eq!(chart.lines().count(), 3 + 39_999);
    assert_eq!(chart.lines().last(), Some("399980000       1  █"));
    for flag in ["--quiet", "--json"] {
        let ran = pipe(&maze, &format!("{words} {flag}")).expect(2);
        assert!(
            ran.err
                .contains("399940002 of them are 0, and the limit is 10000000")
        );
        assert_eq!(ran.out, "");
    }
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_maze_is_read() {
    for command in ["reach", "tradeoff"] {
        let ran = pipe("", &format!("{command} - -o no-such-folder/out.txt")).expect(2);
        assert!(ran.err.contains("no-such-folder"), "{}", ran.err);
    }
}
