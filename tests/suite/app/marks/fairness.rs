//! The marks that a teacher would give, for one slip in a correct solver.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::support::folder::Folder;
use crate::support::marks::assert_json_has;
use crate::support::submissions::{PYTHON, java, replaced};

const HALF: RangeInclusive<f64> = 0.5..=0.5;
const MOST: RangeInclusive<f64> = 0.75..=0.999;

/// A name, the fair share of the marks, and the edit that makes the slip in Java and in Python.
type Row = (
    &'static str,
    RangeInclusive<f64>,
    [(&'static str, &'static str); 2],
);

const POWER_SEARCH: &str = "return search(startRow, startCol, endRow, endCol, superpowers);";
const FIRST_LINE: &str = "maze = self.maze\n";
const LENGTH: [&str; 2] = [
    "return found == null ? null : found.length;",
    "return steps[found][3] if found >= 0 else None",
];

const ROWS: [Row; 15] = [
    (
        "one-too-high",
        MOST,
        [
            (LENGTH[0], "return found == null ? null : found.length + 1;"),
            (
                LENGTH[1],
                "return steps[found][3] + 1 if found >= 0 else None",
            ),
        ],
    ),
    (
        "constant",
        0.0..=0.0,
        [
            ("int rows = maze", "if (true) return 1; int rows = maze"),
            (FIRST_LINE, "return 1\n"),
        ],
    ),
    (
        "power-throws",
        HALF,
        [
            (POWER_SEARCH, "throw new RuntimeException();"),
            (FIRST_LINE, "maze = self.maze; assert not superpowers\n"),
        ],
    ),
    (
        "power-ignored",
        HALF,
        [
            ("endCol, superpowers);", "endCol, 0);"),
            (FIRST_LINE, "maze = self.maze; superpowers = 0\n"),
        ],
    ),
    (
        "power-null",
        HALF,
        [
            (POWER_SEARCH, "return null;"),
            (
                FIRST_LINE,
                "maze = self.maze\n        if superpowers: return None\n",
            ),
        ],
    ),
    (
        "visited-per-room",
        0.501..=0.749,
        [
            ("[next.col][next.power]", "[next.col][0]"),
            (
                "left - wall > most_left.get((r, c), -1)",
                "left >= wall and (r, c) not in most_left",
            ),
        ],
    ),
    (
        "swapped",
        MOST,
        [
            ("new boolean[rows][columns];", "new boolean[columns][rows];"),
            (
                "range(maze.rows):\n            for col in range(maze.columns)",
                "range(maze.columns):\n            for col in range(maze.rows)",
            ),
        ],
    ),
    (
        "end-not-flagged",
        MOST,
        [
            (
                "flag(found);",
                "flag(found == null ? null : found.previous);",
            ),
            (
                "on_path = True",
                "on_path = (row, col) != (end_row, end_col)",
            ),
        ],
    ),
    (
        "counts-states",
        MOST,
        [
            (
                "Room room = maze.getRoom(step",
                "else counts.merge(step.length, 1, Integer::sum); Room room = maze.getRoom(step",
            ),
            ("index) == index:", "index) >= 0:"),
        ],
    ),
    (
        "minus-one",
        MOST,
        [
            (LENGTH[0], "return found == null ? -1 : found.length;"),
            ("else None", "else -1"),
        ],
    ),
    (
        "null-at-start",
        MOST,
        [
            (
                "found == null ? null",
                "found == null || found.length == 0 ? null",
            ),
            ("found >= 0 else", "found > 0 else"),
        ],
    ),
    (
        "old-flags",
        MOST,
        [
            (".onPath = false", ".onPath |= false"),
            ("on_path = False", "on_path |= False"),
        ],
    ),
    (
        "old-power",
        MOST,
        [
            (
                "int rows = maze",
                "if (superpowers > 0) old = superpowers; superpowers = old; int rows = maze",
            ),
            (
                FIRST_LINE,
                "maze = self.maze; superpowers = self.old = superpowers or getattr(self, 'old', 0)\n",
            ),
        ],
    ),
    (
        "recursion",
        MOST,
        [
            (
                "for (; step != null; step = step.previous)",
                "if (step == null) return; flag(step.previous);",
            ),
            (
                "        while index >= 0:",
                "        (trace := lambda at: at >= 0 and trace(steps[at][4]))(index)\n        while index >= 0:",
            ),
        ],
    ),
    (
        "large-k",
        MOST,
        [
            (
                "counts.getOrDefault(k, 0)",
                "List.of(1).get(k / 1000) * counts.getOrDefault(k, 0)",
            ),
            ("self.counts[k]", "[self.counts[k]][k // 1000]"),
        ],
    ),
];

#[test]
#[ignore = "needs a JDK and Python"]
fn each_slip_costs_what_is_fair() {
    let folder = Folder::new();
    let with_field = replaced(
        &java("correct"),
        "private Maze maze;",
        "private Maze maze; private int old;",
    );
    for (name, _, [in_java, in_python]) in ROWS {
        folder.write(
            &format!("class/java-{name}/A.java"),
            replaced(&with_field, in_java.0, in_java.1),
        );
        folder.write(
            &format!("class/python-{name}/a.py"),
            replaced(PYTHON, in_python.0, in_python.1),
        );
    }
    let marks = folder.grade("");
    let mut unfair = Vec::new();
    for (name, fair, _) in ROWS {
        for row in ["java", "python"].map(|language| marks.row(&format!("{language}-{name}"))) {
            let share = row["score"].as_f64().unwrap() / row["max_score"].as_f64().unwrap();
            println!("{} {share:.3}", row["name"]);
            assert_losses_add_up(row);
            if !fair.contains(&share) {
                unfair.push((&row["name"], share));
            }
        }
    }
    assert!(unfair.is_empty(), "{unfair:?}");
}

fn part_scores(row: &Value) -> [f64; 2] {
    [0, 1].map(|part| row["parts"][part]["score"].as_f64().unwrap())
}

#[track_caller]
fn assert_losses_add_up(row: &Value) {
    let losses = row["losses"].as_array().unwrap().iter();
    let points = Vec::from_iter(losses.map(|loss| loss["points"].as_f64().unwrap()));
    let lost = row["max_score"].as_f64().unwrap() - row["score"].as_f64().unwrap();
    assert!((points.iter().sum::<f64>() - lost).abs() < 1e-9, "{row:#}");
    assert!(points.iter().all(|&points| points > 0.0), "{row:#}");
}

fn share(row: &Value) -> f64 {
    assert_losses_add_up(row);
    row["score"].as_f64().unwrap() / row["max_score"].as_f64().unwrap()
}

/// A Java solver as the class for part 1, which has no search with superpowers.
fn first_class(solver: &str) -> String {
    let renamed = replaced(
        solver,
        "MazeSolverWithPower implements IMazeSolverWithPower",
        "MazeSolver implements IMazeSolver",
    );
    replaced(
        &renamed,
        "public Integer pathSearch(int startRow, int startCol, int endRow, int endCol, int",
        "Integer unused(int startRow, int startCol, int endRow, int endCol, int",
    )
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_search_that_is_too_slow_costs_what_is_fair_and_only_in_its_own_part() {
    let folder = Folder::new();
    let every_path = java("tries-every-path");
    folder.write("class/every-path/A.java", &every_path);
    folder.write("class/in-part-2/A.java", &every_path);
    folder.write("class/in-part-2/B.java", first_class(&java("correct")));
    folder.write("class/a-fault-in-each/A.java", &every_path);
    folder.write(
        "class/a-fault-in-each/B.java",
        first_class(&java("recursion")),
    );
    let only_plain = replaced(
        &every_path,
        "isOnOwnPath(next)) continue;",
        "(superpowers == 0 ? isOnOwnPath(next) : seen[next.row][next.col][next.power])) continue;",
    );
    folder.write("class/in-part-1/A.java", &only_plain);
    folder.write(
        "class/polynomial/solver.py",
        include_str!("../../../../fixtures/solvers/faulty/09_visited_list.py"),
    );

    let marks = folder.grade("--time-limit 3 --max-power 8");
    assert!((0.5..=0.7).contains(&share(marks.row("every-path"))));
    assert!((0.75..=0.85).contains(&share(marks.row("in-part-2"))));
    assert!((0.9..=0.951).contains(&share(marks.row("polynomial"))));
    assert_eq!(marks.row("in-part-1")["parts"][0]["score"], 1.8);
    assert!(marks.row("in-part-1")["parts"][1]["score"].as_f64() > Some(2.9));

    let both = marks.row("a-fault-in-each");
    assert!(share(both) < share(marks.row("in-part-2")));
    assert_eq!(both["failures"].as_array().unwrap().len(), 2, "{both:#}");
    assert_eq!(both["failures"][0]["kind"], "stack-overflow");
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_part_that_is_missing_or_of_another_problem_is_no_fault() {
    let folder = Folder::new();
    let first = first_class(&java("correct"));
    let third = "public class MazeSolver { Integer pathSearch(Maze maze) { return maze.getRoom(0, 0).getNorthWall(); } }";
    for student in ["one", "draft", "one-three", "all"] {
        folder.write(&format!("class/{student}/part1/MazeSolver.java"), &first);
    }
    folder.write(
        "class/draft/part1/Old.java",
        replaced(&first, "class MazeSolver ", "class Old "),
    );
    for student in ["one-three", "all"] {
        folder.write(&format!("class/{student}/part3/MazeSolver.java"), third);
        folder.write(
            &format!("class/{student}/part3/Maze.java"),
            "class Maze { weights }",
        );
    }
    folder.write("class/all/part2/MazeSolverWithPower.java", java("correct"));
    let no_plain = replaced(
        &java("correct"),
        "return search(startRow, startCol, endRow, endCol, 0);",
        "return null;",
    );
    let placeholder = "maze = self.maze\n        if superpowers: raise NotImplementedError\n";
    folder.write(
        "class/placeholder/solver.py",
        replaced(PYTHON, FIRST_LINE, placeholder),
    );
    folder.write("class/no-plain/MazeSolver.java", &first);
    folder.write("class/no-plain/MazeSolverWithPower.java", &no_plain);

    let marks = folder.grade("");
    marks.assert_full("all");
    assert_json_has(
        &marks.row("all")["notes"],
        "third part, which was not checked",
    );
    for row in ["one", "draft", "one-three"].map(|name| marks.row(name)) {
        assert_eq!(share(row), 0.5);
        assert_eq!(row["failures"], Value::Array(Vec::new()));
        assert_eq!(row["groups"][1]["status"], "not-attempted");
    }
    assert_eq!(share(marks.row("placeholder")), 0.5);
    assert_eq!(
        marks.row("placeholder")["losses"][0]["reason"],
        "power: not written yet"
    );
    assert!((0.75..=0.95).contains(&share(marks.row("no-plain"))));
    assert!(
        folder
            .run("grade class --resume")
            .out
            .contains("4 did not attempt everything.")
    );
}

#[test]
#[ignore = "needs Python"]
fn without_partial_marks_only_a_group_that_passed_earns_anything() {
    let folder = Folder::new();
    let only_squares = "maze = self.maze; assert maze.rows == maze.columns\n";
    folder.write(
        "class/ann/solver.py",
        replaced(PYTHON, FIRST_LINE, only_squares),
    );
    let marks = folder.grade("--partial=false");
    let row = marks.row("ann");
    assert_losses_add_up(row);
    for group in row["groups"].as_array().unwrap() {
        assert_eq!(
            group["score"] != 0.0,
            group["status"] == "passed",
            "{group:#}"
        );
    }

    // With partial marks, a skill that keeps its points unjudged is told from one that loses them.
    folder.run("grade class --resume --csv marks.csv");
    let csv = std::fs::read_to_string(folder.path("marks.csv")).unwrap();
    assert!(
        csv.contains(",excused") && !csv.contains(",not-run"),
        "{csv}"
    );
}

#[test]
#[ignore = "needs a JDK"]
fn each_part_is_marked_on_its_own_class() {
    let folder = Folder::new();
    let alone = first_class(&java("correct"));
    folder.write("class/alone/MazeSolver.java", &alone);
    folder.write(
        "class/both/MazeSolver.java",
        first_class(&java("stale-flags")),
    );
    folder.write("class/both/MazeSolverWithPower.java", java("correct"));
    folder.write("class/broken/MazeSolver.java", &alone);
    folder.write(
        "class/broken/MazeSolverWithPower.java",
        java("does-not-compile"),
    );
    folder.write("class/room/MazeSolverWithPower.java", java("correct"));
    folder.write("class/room/Room.java", "public class Room { oops }");

    let marks = folder.grade("--group plain,power,reuse");
    assert_eq!(part_scores(marks.row("alone")), [3.0, 0.0]);
    let both = part_scores(marks.row("both"));
    assert!(matches!(both, [2.5..3.0, 3.0]), "{both:?}");
    marks.assert_blank("broken", "does not compile");
    marks.assert_blank("room", "its own Room.java stops the build");
    let summary = folder
        .run("grade class --group plain,power,reuse --resume --zero-unrun")
        .out;
    assert!(
        summary.contains("room: own-framework, and as checked it scores 6 of 6"),
        "{summary}"
    );
    assert!(summary.contains("--resume --overrides"), "{summary}");
    let room = std::fs::read_to_string(folder.path("powermaze-reports/room.txt")).unwrap();
    assert!(room.starts_with("room: not graded"), "{room}");
    assert_json_has(
        &std::fs::read_to_string(folder.path("powermaze-reports/broken.txt"))
            .unwrap()
            .into(),
        "broken: 3 of 6",
    );
}

#[test]
#[ignore = "needs Python"]
fn a_hidden_maze_counts_and_nothing_shows_it() {
    let folder = Folder::new();
    let maze = powermaze::Generator::new(7, 13)
        .seed(1)
        .unique(1)
        .generate()
        .unwrap();
    folder.write("secret-name.txt", format!("A title\n{maze}"));
    let slip = "maze = self.maze\n        if maze.columns == 13: print('leaked'); raise Exception('leaked')\n";
    folder.write("solver.py", replaced(PYTHON, FIRST_LINE, slip));
    let check = "check solver.py --group plain --hidden-maze secret-name.txt --html r.html --gradescope r.json --junit r.xml";
    let text = folder.run(check).expect(1);
    let json = folder.run(&format!("{check} --json"));
    assert_eq!(json.json()["parts"][1]["score"], 0.0);
    let files = ["r.html", "r.json", "r.xml"]
        .map(|file| std::fs::read_to_string(folder.path(file)).unwrap());
    for shown in files.into_iter().chain([text.out, text.err, json.out]) {
        assert!(
            !["leaked", "secret-name", "7x13", "7 13", "# #"]
                .iter()
                .any(|sign| shown.contains(sign)),
            "{shown}"
        );
    }
    // A maze's budget is no part of part 1.
    folder.write("solver.py", PYTHON);
    folder
        .run("check solver.py --no-power --group own --maze secret-name.txt")
        .expect(0);
}

#[test]
#[ignore = "needs Python"]
fn a_solver_that_reads_rooms_for_ever_is_stopped() {
    let folder = Folder::new();
    let endless = "maze = self.maze\n        while True: [maze.room(0, col).has_east_wall() for col in (0, 1)]; __import__('time').sleep(0.01)\n";
    folder.write("solver.py", replaced(PYTHON, FIRST_LINE, endless));
    folder.write("maze.txt", "#####\n#   #\n#####\n");
    for words in ["run maze.txt solver.py", "check solver.py --html r.html"] {
        assert_json_has(
            &folder
                .run(&format!("{words} --time-limit 0.5"))
                .expect(1)
                .out
                .into(),
            "no answer within 0.5 s",
        );
    }
}
