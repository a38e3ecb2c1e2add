//! `powermaze run`, and the page that replays a search.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;

use powermaze::{Direction, Generator, Maze, snapshot};
use serde_json::{Value, json};

use super::processes::arguments;
use crate::support::in_crate;
use crate::support::oracle::Oracle;
use crate::support::run::{Ran, command, finish};
use crate::support::slips::Slip::{self, *};

const TRAP: &str = "rooms/later-wins.txt --from 1,0 --to 1,3 --power 1";

/// Runs the command among the fixtures, on a solver that this test program serves.
fn with_solver(words: &str, page: Option<&Path>, slip: Slip) -> Ran {
    let mut command = command(&in_crate("fixtures"), words);
    command.args(page.into_iter().flat_map(|page| {
        [
            Path::new(if words.starts_with("run") {
                "-o"
            } else {
                "--html"
            }),
            page,
        ]
    }));
    finish(
        command
            .arg("--")
            .arg(std::env::current_exe().unwrap())
            .args(arguments(slip)),
        b"",
    )
}

fn run(words: &str, slip: Slip) -> Ran {
    with_solver(&format!("run {words}"), None, slip)
}

#[test]
fn it_draws_the_solvers_own_path_and_a_right_one_when_they_differ() {
    let runs = [
        run(TRAP, Nothing).expect(0),
        run(TRAP, VisitedPerRoom).expect(1),
        run("rooms/spiral.txt --power 1", DepthFirst).expect(1),
        run("rooms/one-row.txt", ChecksNothingAndTalks),
        run("rooms/sealed.txt --time-limit 1", EndlessLoop).expect(1),
        run("rooms/open.txt", EndlessRecursion).expect(1),
        run("examples/bomb-man-0.txt", Nothing).expect(2),
        run(
            "examples/obstacles-0.json --problem obstacles --power 99",
            Nothing,
        )
        .expect(2),
    ];
    // What Rust says of a stack overflow differs from run to run.
    let shown = runs.map(|ran| if ran.status == 2 { ran.err } else { ran.out });
    insta::assert_snapshot!(shown.join("\n--------\n"));
}

#[test]
fn json_has_the_answer_and_the_looks_in_order() {
    let json = run("rooms/open.txt --from 0,0 --to 0,1 --json", Nothing)
        .expect(0)
        .json();
    assert_eq!(
        (&json["length"], &json["expected"], &json["correct"]),
        (&1.into(), &1.into(), &true.into())
    );
    assert_eq!(json["flags"].to_string(), "[[0,0],[0,1]]");
    // It checks both ends twice, and then searches: north, south, east, west.
    assert!(
        json["looks"]
            .to_string()
            .starts_with("[[0,0],[0,1],[0,0],[0,1],[0,0],[1,0],[0,1],[2,0],"),
        "{json}"
    );

    let script = "while read -r verb rest; do case $verb in new|maze) echo '@ ok';; search) echo '@ none';; esac; done";
    let json = finish(
        command(&in_crate("fixtures"), "run rooms/open.txt --json -- sh -c").arg(script),
        b"",
    )
    .expect(1)
    .json();
    assert!(
        json["length"].is_null() && json["looks"].is_null() && json["correct"] == false,
        "{json}"
    );
}

#[test]
fn a_recording_is_bounded_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("open.txt");
    fs::write(&file, Maze::open(12, 12).unwrap().to_string()).unwrap();
    let json = run(
        &format!("{} --json --time-limit 3", file.display()),
        Exponential,
    )
    .expect(1)
    .json();
    assert_eq!(
        (json["looks"].as_array().unwrap().len(), &json["fault"]),
        (50_000, &"timeout".into())
    );
    assert!(json["looks_note"].as_str().unwrap().contains("cut short"));
}

#[test]
fn a_solver_that_copies_the_maze_has_nothing_to_replay() {
    let script = "while read -r verb rest; do case $verb in new) echo '@ ok looks';; looks) echo '@ ok';; \
                  maze) echo '@ look 0 0'; echo '@ look 0 1'; echo '@ ok';; search) echo '@ none';; esac; done";
    let json = finish(
        command(&in_crate("fixtures"), "run rooms/open.txt --json -- sh -c").arg(script),
        b"",
    )
    .expect(1)
    .json();
    assert!(
        json["looks_note"]
            .as_str()
            .unwrap()
            .contains("only when it was given the maze"),
        "{json}"
    );
}

#[test]
fn its_snapshot_is_the_librarys() {
    let maze = Maze::read_maze(in_crate("fixtures/rooms/later-wins.txt")).unwrap();
    let right = snapshot::solution(&mut Nothing.solver(), &maze, (1, 0), (1, 3), 1);
    assert_eq!(
        run(&format!("{TRAP} --snapshot"), Nothing).expect(0).out,
        format!("{right}\n")
    );
    let wrong = snapshot::solution(&mut VisitedPerRoom.solver(), &maze, (1, 0), (1, 3), 1);
    assert_eq!(
        run(&format!("{TRAP} --snapshot"), VisitedPerRoom)
            .expect(1)
            .out,
        format!("{wrong}\n")
    );
}

#[test]
fn its_picture_of_a_right_path_is_the_one_that_solve_draws() {
    let folder = tempfile::tempdir().unwrap();
    let [ours, theirs] = ["ours.svg", "theirs.svg"].map(|name| folder.path().join(name));
    finish(
        command(&in_crate("fixtures"), &format!("solve {TRAP} -o")).arg(&ours),
        b"",
    )
    .expect(0);
    with_solver(&format!("run {TRAP}"), Some(&theirs), Nothing).expect(0);
    assert_eq!(
        fs::read_to_string(theirs).unwrap(),
        fs::read_to_string(ours).unwrap()
    );
}

#[test]
fn a_report_has_one_replay_for_each_fault_that_is_shown() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("report.html");
    with_solver(
        "check --group plain,power,flags",
        Some(&page),
        VisitedPerRoom,
    )
    .expect(1);
    let page = fs::read_to_string(page).unwrap();
    assert_eq!(
        (
            page.matches("<h2>").count(),
            page.matches("class=\"replay\"").count()
        ),
        (1, 1)
    );
    assert!(!page.contains("\"looks\":[]") && !page.contains("http"));
}

/// What `run --json` says of a shell script that does this when it is asked to search.
fn scripted(maze: &str, words: &str, on_search: &str) -> Value {
    let script = format!(
        "while read -r verb rest; do case $verb in new) echo '@ ok looks';; looks|maze) echo '@ ok';; \
         search) {on_search};; esac; done"
    );
    let mut command = command(
        &in_crate("fixtures"),
        &format!("run - --json {words} -- sh -c"),
    );
    finish(command.arg(script), maze.as_bytes()).json()
}

/// Extends the path as a recursive depth-first solver does.
pub fn depth_first(
    maze: &Maze,
    path: &mut Vec<(usize, usize)>,
    seen: &mut Vec<(usize, usize)>,
) -> bool {
    let (row, col) = *path.last().unwrap();
    seen.push((row, col));
    (row, col) == (maze.rows() - 1, maze.columns() - 1)
        || Direction::ALL.into_iter().any(|side| {
            let is_open = !maze.room(row, col).unwrap().has_wall(side);
            maze.neighbor(row, col, side)
                .filter(|next| is_open && !seen.contains(next))
                .is_some_and(|next| {
                    path.push(next);
                    depth_first(maze, path, seen) || path.pop().is_none()
                })
        })
}

#[test]
fn the_wrong_turn_of_a_depth_first_path_is_the_oracles() {
    let mut turns = 0;
    for seed in 0..40 {
        let maze = Generator::new(7, 9)
            .seed(seed)
            .braid(0.8)
            .generate()
            .unwrap()
            .into_maze();
        let mut path = vec![(0, 0)];
        assert!(depth_first(&maze, &mut path, &mut Vec::new()));
        let flags: String = path
            .iter()
            .map(|(row, col)| format!(" {row},{col}"))
            .collect();
        let json = scripted(
            &maze.to_string(),
            "",
            &format!("echo '@ {}{flags}'", path.len() - 1),
        );
        let to_end = Oracle::new(&maze, (6, 8), 0);
        let is_lost = |&(moves, &room): &(usize, &(usize, usize))| {
            to_end.length(room).map(|rest| moves + rest) > to_end.length((0, 0))
        };
        let turn = path.iter().enumerate().find(is_lost).map(|(_, room)| room);
        // Flags that can be walked in two orders do not tell which path it took.
        if !json["path"].is_null() {
            assert_eq!(
                (&json["path"], &json["wrong_turn"]),
                (&json!(path), &json!(turn)),
                "seed {seed}"
            );
            turns += usize::from(turn.is_some());
        }
    }
    assert!(turns >= 25, "{turns}");
}

#[test]
fn flags_with_two_orders_give_no_path_but_the_wrong_turn_that_they_share() {
    let json = scripted(
        &Maze::open(3, 3).unwrap().to_string(),
        "",
        "echo '@ 8 0,0 0,1 0,2 1,0 1,1 1,2 2,0 2,1 2,2'",
    );
    assert_eq!(
        [&json["path"], &json["wrong_turn"]],
        [&Value::Null, &json!([1, 1])]
    );
}

#[test]
fn a_solver_that_visits_each_room_once_is_told_so_on_trap_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("trap.txt");
    for seed in 0..20 {
        fs::write(
            &file,
            Generator::new(10, 10)
                .seed(seed)
                .unique(2)
                .trap()
                .generate()
                .unwrap()
                .to_string(),
        )
        .unwrap();
        let text = run(&file.display().to_string(), VisitedPerRoom)
            .expect(1)
            .out
            .replace('\n', " ");
        assert!(
            text.contains("A guess: the search may give up on a room")
                && text.contains("A fact about this puzzle, whatever your search did"),
            "{text}"
        );
    }
}

#[test]
fn a_solver_that_reads_every_room_is_not_said_to_copy_the_maze() {
    let looks =
        "for r in 0 1 2; do for c in 0 1 2; do echo @ look $r $c; done; done; echo '@ none'";
    let json = scripted(&Maze::open(3, 3).unwrap().to_string(), "", looks);
    assert_eq!(
        json["looks_note"],
        "The solver read every room, row by row, so the replay may not show its search."
    );
}

#[test]
fn the_log_of_a_solver_that_hangs_is_whole_or_says_that_it_is_not() {
    let maze = Maze::open(2, 2).unwrap().to_string();
    let last_line = |lines| {
        let json = scripted(
            &maze,
            "--time-limit 0.5",
            &format!("seq {lines} >&2; sleep 9"),
        );
        json["log"]
            .as_str()
            .unwrap()
            .lines()
            .last()
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        [last_line(40), last_line(400)],
        ["40", "(the rest is left out)"]
    );
}

#[test]
fn any_path_gives_one_snapshot_for_either_right_path() {
    let snapshot = |flag, slip| {
        run(&format!("rooms/open.txt --snapshot {flag}"), slip)
            .expect(0)
            .out
    };
    assert_ne!(snapshot("", Nothing), snapshot("", OtherTies));
    assert_eq!(
        snapshot("--any-path", Nothing),
        snapshot("--any-path", OtherTies)
    );
}
