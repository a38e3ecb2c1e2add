//! `powermaze run`, and the page that replays a search.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;

use powermaze::{Maze, snapshot};

use super::processes::arguments;
use crate::support::run::{Ran, command, finish};
use crate::support::slips::Slip::{self, *};
use crate::support::{browser, in_crate, textbook};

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
    insta::assert_snapshot!(runs.map(|ran| ran.out + &ran.err).join("\n--------\n"));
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
            .contains("copied the maze up front"),
        "{json}"
    );
}

#[test]
fn its_snapshot_is_the_librarys() {
    let maze = Maze::read_maze(in_crate("fixtures/rooms/later-wins.txt")).unwrap();
    let right = snapshot::solution(&mut textbook::Solver::default(), &maze, (1, 0), (1, 3), 1);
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
            page.matches("data-replay='").count()
        ),
        (1, 1)
    );
    assert!(!page.contains("\"looks\":[]") && !page.contains("http"));
}

const DRIVER: &str = r##"<iframe src="page.html" width="360" height="700"></iframe><pre></pre><script>
onload = () => {
  const page = frames[0].document, seen = [];
  const $ = (selector) => page.querySelector(selector);
  const pictures = new Set();
  const note = (step) => {
    pictures.add($(".own").toDataURL() + $(".other").toDataURL());
    seen.push(`${step}: ${$(".status").textContent} (${pictures.size} pictures so far)`);
  };
  seen.push($(".verdict").textContent);
  note("opened");
  $("input").value = 7;
  $("input").dispatchEvent(new Event("input"));
  note("scrubbed");
  $(".on").click();
  note("stepped on");
  $(".back").click();
  note("stepped back");
  const controls = [...page.querySelectorAll("input, button")];
  seen.push(`focusable: ${controls.map((control) => (control.focus(), page.activeElement === control))}`);
  seen.push(`fits: ${page.documentElement.scrollWidth <= page.documentElement.clientWidth}`);
  $(".play").click();
  seen.push($(".play").textContent);
  setTimeout(() => {
    note($(".play").textContent);
    document.querySelector("pre").textContent = seen.join("\n");
  }, 15000);
};
</script>"##;

#[test]
#[ignore = "needs Chromium"]
fn a_replay_plays_and_scrubs_in_a_browser() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    with_solver("run rooms/spiral.txt --power 1", Some(&page), DepthFirst).expect(1);
    insta::assert_snapshot!(browser::drive(folder.path(), DRIVER));
}
