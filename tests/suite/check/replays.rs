//! A replay, and the text beside it, say only what is true of the solver. Each solver here is a shell script.
#![cfg(target_os = "linux")]

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use powermaze::{Algorithm, Generator, Maze, Position};
use tempfile::TempDir;

use super::running::depth_first;
use crate::support::oracle::Oracle;
use crate::support::run::{Ran, command, finish, run_in};

/// `run`, in a new folder, on a solver that does this when it is asked to search.
fn scripted(maze: &Maze, words: &str, on_search: &str) -> (Command, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("maze.txt"), maze.to_string()).unwrap();
    let mut run = command(folder.path(), &format!("run maze.txt {words} -- sh -c"));
    run.arg(format!(
        "while read -r verb rest; do case $verb in new) echo '@ ok looks';; looks|maze) echo '@ ok';; \
         search) {on_search};; esac; done"
    ));
    (run, folder)
}

fn run(maze: &Maze, words: &str, on_search: &str) -> Ran {
    let (mut run, _folder) = scripted(maze, words, on_search);
    finish(&mut run, b"")
}

/// The text on the terminal as one line, and the page.
fn text_and_page(maze: &Maze, on_search: &str) -> (String, String) {
    let text = run(maze, "--time-limit 1", on_search)
        .out
        .replace('\n', " ");
    let (mut run, folder) = scripted(maze, "--time-limit 1 -o replay.html", on_search);
    finish(&mut run, b"");
    (
        text,
        fs::read_to_string(folder.path().join("replay.html")).unwrap(),
    )
}

fn answer(path: &[Position]) -> String {
    let flags: String = path
        .iter()
        .map(|(row, col)| format!(" {row},{col}"))
        .collect();
    format!("echo '@ {}{flags}'", path.len() - 1)
}

/// Adds each way to finish `order` through all the flags, by brute force.
fn all_orders(
    maze: &Maze,
    flags: &[Position],
    order: &mut Vec<Position>,
    found: &mut Vec<Vec<Position>>,
) {
    let (row, col) = *order.last().unwrap();
    if order.len() == flags.len() && order.last() == flags.last() {
        found.push(order.clone());
    }
    for (_, next) in maze.exits(row, col).unwrap() {
        if flags.contains(&next) && !order.contains(&next) {
            order.push(next);
            all_orders(maze, flags, order, found);
            order.pop();
        }
    }
}

#[test]
fn a_wrong_turn_is_shown_just_if_every_order_of_the_flags_has_it() {
    let (mut shared, mut disputed) = (0, 0);
    for seed in 0..40 {
        let generator = Generator::new(5, 6)
            .algorithm(Algorithm::Scatter)
            .density(0.1);
        let maze = generator.seed(seed).generate().unwrap().into_maze();
        let mut path = vec![(0, 0)];
        if !depth_first(&maze, &mut path, &mut Vec::new()) {
            continue;
        }
        let mut orders = Vec::new();
        all_orders(&maze, &path, &mut vec![(0, 0)], &mut orders);
        if orders.len() == 1 {
            continue;
        }
        let to_end = Oracle::new(&maze, (4, 5), 0);
        let mut turns = BTreeSet::new();
        for order in &orders {
            let mut rooms = order.iter().enumerate();
            let turn = rooms.find(|&(moves, &room)| {
                to_end.length(room).map(|rest| moves + rest) > to_end.length((0, 0))
            });
            turns.insert(turn.map(|(_, &room)| room));
        }

        let text = run(&maze, "", &answer(&path)).out.replace('\n', " ");
        match Vec::from_iter(turns)[..] {
            [Some((row, col))] => {
                assert!(
                    text.contains(&format!("wrong turn is into row {row}, column {col}.")),
                    "{text}"
                );
                shared += 1;
            }
            _ => {
                assert!(
                    text.contains("several orders, which go wrong in different rooms"),
                    "{text}"
                );
                disputed += 1;
            }
        }
    }
    assert!(shared >= 2 && disputed >= 2, "{shared} and {disputed}");
}

#[test]
fn minus_one_is_not_told_to_flag_its_ends() {
    let (text, page) = text_and_page(&Maze::sealed(2, 2).unwrap(), "echo '@ -1'");
    assert!(
        text.contains("it gave length -1, but there is no path"),
        "{text}"
    );
    for untrue in ["is not flagged", "right path"] {
        assert!(!text.contains(untrue), "{text}");
    }
    assert!(page.contains("<b>There is no path.</b>") && page.contains("\"hollow\":[]"));
    assert!(!page.contains("<b>A right path") && !page.contains("Green line"));
}

#[test]
fn a_crash_comes_first_and_its_last_room_is_marked() {
    let crash = "echo @ look 0 0; echo @ look 1 0; echo '@ error IndexError'";
    let (text, page) = text_and_page(&Maze::open(2, 2).unwrap(), crash);
    assert!(
        text.contains("wall cost 1 Failed (error): error: IndexError"),
        "{text}"
    );
    assert!(
        text.contains("The last room that it read is row 1, column 0."),
        "{text}"
    );
    assert!(!text.contains("again and again"), "{text}");
    assert!(page.contains("\"fault\":[2]") && page.contains("<b>Red ring:</b> the last room"));
    assert!(!page.contains("the first wrong turn"));
}

#[test]
fn a_hang_that_reads_the_same_rooms_is_said_to() {
    let hang = "for i in $(seq 100); do echo @ look 0 0; echo @ look 0 1; done; sleep 9";
    let (text, page) = text_and_page(&Maze::open(2, 2).unwrap(), hang);
    for said in [text, page] {
        assert!(
            said.contains("It read 2 rooms again and again: row 0, column 1 was read 100 times."),
            "{said}"
        );
        assert!(
            said.contains("The last room that it read is row 0, column 1."),
            "{said}"
        );
    }
}

#[test]
fn what_a_solver_prints_is_shown_during_a_hang() {
    let maze = Maze::open(2, 2).unwrap();
    let (mut run, _folder) = scripted(
        &maze,
        "--time-limit 60",
        r"printf 'so far\033[2J\n'; sleep 60",
    );
    let mut child = run.stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(line.unwrap().unwrap(), r"so far\u{1b}[2J");
}

#[test]
fn a_failed_build_leaves_no_old_replay() {
    let (mut run, folder) = scripted(&Maze::open(2, 2).unwrap(), "-o replay.html", "echo @ none");
    finish(&mut run, b"").expect(1);
    fs::write(
        folder.path().join("solver.py"),
        "class MazeSolverWithPower(:",
    )
    .unwrap();
    run_in(folder.path(), "run maze.txt solver.py -o replay.html").expect(2);
    let page = fs::read_to_string(folder.path().join("replay.html")).unwrap();
    assert!(page.contains("There is no replay") && !page.contains("class=\"replay\""));
}
