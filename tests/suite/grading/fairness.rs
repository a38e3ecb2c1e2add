//! The marks that a teacher would give, for one slip in a correct solver.

use std::ops::RangeInclusive;

use super::{Folder, assert_has};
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

const ROWS: [Row; 14] = [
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
            &replaced(&with_field, in_java.0, in_java.1),
        );
        folder.write(
            &format!("class/python-{name}/a.py"),
            &replaced(PYTHON, in_python.0, in_python.1),
        );
    }
    let marks = folder.grade("");
    let mut unfair = Vec::new();
    for (name, fair, _) in ROWS {
        for row in ["java", "python"].map(|language| marks.row(&format!("{language}-{name}"))) {
            let share = row["score"].as_f64().unwrap() / row["max_score"].as_f64().unwrap();
            println!("{} {share:.3}", row["name"]);
            unfair.extend((!fair.contains(&share)).then_some((&row["name"], share)));
        }
    }
    assert!(unfair.is_empty(), "{unfair:?}");
}

#[test]
#[ignore = "needs a JDK"]
fn each_part_is_marked_on_its_own_class() {
    let folder = Folder::new();
    let first = |kind| {
        replaced(
            &java(kind),
            "MazeSolverWithPower implements IMazeSolverWithPower",
            "MazeSolver implements IMazeSolver",
        )
    };
    let alone = replaced(
        &first("correct"),
        "public Integer pathSearch(int startRow, int startCol, int endRow, int endCol, int",
        "Integer unused(int startRow, int startCol, int endRow, int endCol, int",
    );
    folder.write("class/alone/MazeSolver.java", &alone);
    folder.write("class/both/MazeSolver.java", &first("stale-flags"));
    folder.write("class/both/MazeSolverWithPower.java", &java("correct"));
    folder.write("class/broken/MazeSolver.java", &alone);
    folder.write(
        "class/broken/MazeSolverWithPower.java",
        &java("does-not-compile"),
    );
    folder.write("class/room/MazeSolverWithPower.java", &java("correct"));
    folder.write("class/room/Room.java", "public class Room { oops }");

    let marks = folder.grade("--group plain,power,reuse");
    let parts = |name| [0, 1].map(|part| marks.row(name)["parts"][part]["score"].as_f64().unwrap());
    assert_eq!(parts("alone"), [3.0, 0.0]);
    assert!(
        matches!(parts("both"), [2.5..3.0, 3.0]),
        "{:?}",
        parts("both")
    );
    marks.assert_blank("broken", "does not compile");
    marks.assert_blank("room", "its own Room.java stops the build");
    let summary = folder
        .run("grade class --group plain,power,reuse --resume --zero-unrun")
        .out;
    assert!(
        summary.contains("room: own-framework, and as checked it scores 6 of 6"),
        "{summary}"
    );
    assert_has(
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
    folder.write("secret-name.txt", &format!("A title\n{maze}"));
    let slip = "maze = self.maze\n        if maze.columns == 13: print('leaked'); raise Exception('leaked')\n";
    folder.write("solver.py", &replaced(PYTHON, FIRST_LINE, slip));
    let check = "check solver.py --group plain --hidden-maze secret-name.txt --html r.html --gradescope r.json --junit r.xml";
    let (text, json) = (
        folder.run(check).expect(1),
        folder.run(&format!("{check} --json")),
    );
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
    folder.write("solver.py", &replaced(PYTHON, FIRST_LINE, endless));
    folder.write("maze.txt", "#####\n#   #\n#####\n");
    for words in ["run maze.txt solver.py", "check solver.py --html r.html"] {
        assert_has(
            &folder
                .run(&format!("{words} --time-limit 0.5"))
                .expect(1)
                .out
                .into(),
            "no answer within 0.5 s",
        );
    }
}
