//! Snapshots that every correct solver shares, and no wrong one.

use std::collections::HashSet;

use powermaze::snapshot::{self, Query, Snapshot};
use powermaze::{IMazeSolver, IMazeSolverWithPower, Maze, MazeError, MazeFile};

use crate::support::mazes::{Dice, rooms, thin, winding};
use crate::support::slips::Slip::{self, *};

type AnySolver = Box<dyn IMazeSolverWithPower>;

fn correct_solvers() -> [AnySolver; 4] {
    [
        Box::new(Maze::default()),
        Box::new(Nothing.solver()),
        Box::new(OtherTies.solver()),
        Box::new(FlagsStartWithNoPath.solver()),
    ]
}

/// The recipe of docs/testing.md.
fn check_folder(solver: &mut dyn IMazeSolverWithPower) {
    let mut wrong = Vec::new();
    insta::glob!("../../fixtures", "ties/*.txt", |path| {
        let file = MazeFile::read(path).unwrap();
        let snapshot = Query::from_file(&file).unwrap().any_path().solution(solver);
        insta::assert_snapshot!("ties", snapshot);
        if !snapshot.is_correct() {
            wrong.push(path.to_owned());
        }
    });
    assert!(wrong.is_empty(), "wrong answers: {wrong:?}");
}

#[test]
fn correct_solvers_share_one_folder_of_snapshots() {
    for mut solver in correct_solvers() {
        check_folder(&mut *solver);
    }
}

#[test]
fn those_solvers_really_break_ties_differently() {
    let file = MazeFile::read(crate::support::in_crate("fixtures/ties/pillars.txt")).unwrap();
    let query = Query::from_file(&file).unwrap();
    let own_paths = correct_solvers().map(|mut solver| query.solution(&mut *solver));
    assert!(own_paths.iter().all(Snapshot::is_correct));
    assert!(HashSet::from(own_paths).len() >= 3);
}

/// This test is also its own child process, in which insta prints its diffs and writes nothing.
#[test]
fn the_recipe_shows_a_diff_for_each_maze_and_fails_whatever_insta_accepts() {
    if std::env::var_os("WRONG_SOLVER").is_some() {
        return check_folder(&mut CountsShifted.solver());
    }
    let mut child = std::process::Command::new(std::env::current_exe().unwrap());
    child
        .arg("the_recipe_shows_a_diff")
        .env("WRONG_SOLVER", "1")
        .env("INSTA_UPDATE", "no");
    let printed = String::from_utf8(child.output().unwrap().stdout).unwrap();
    assert_eq!(
        printed.matches("+new results").count(),
        crate::support::fixtures("ties").len(),
        "{printed}"
    );

    let accepted = child.env("INSTA_FORCE_PASS", "1").output().unwrap();
    assert!(String::from_utf8_lossy(&accepted.stdout).contains("wrong answers: ["));
}

#[test]
fn any_path_gives_the_text_of_the_canonical_solver() {
    let mut dice = Dice::new(2);
    for _ in 0..200 {
        let rows = 1 + dice.below(5);
        let columns = 1 + dice.below(5);
        let maze = thin(rows, columns, || dice.below(3) == 0);
        let start = dice.room(&maze);
        let end = dice.room(&maze);
        let budget = dice.below(3);

        let canonical = snapshot::solution(&mut Maze::default(), &maze, start, end, budget);
        let expected = canonical.to_string().replace(
            "so another correct solver may differ",
            "and any is accepted",
        );
        let query = Query::new(&maze, start, end).power(budget).any_path();
        for mut solver in correct_solvers() {
            let snapshot = query.solution(&mut *solver);
            assert!(snapshot.is_correct());
            assert_eq!(snapshot.to_string(), expected);
        }
    }
}

/// The other faults need several searches of one maze, a repeated count, or a limit on time, stack or
/// memory. A snapshot has none of those, so they are for the checker.
#[test]
fn every_fault_that_one_query_can_show_is_shown() {
    let small = [
        VisitedPerRoom,
        EndNotFlagged,
        FlagsSwapped,
        LargeK,
        RoomsArrayByPower,
        CountsStates,
        StopsAtEnd,
        OneTooHigh,
        Sentinel,
        TraceForgetsPower,
        NoHoles,
        WrapsAround,
        WallTakesTwoSteps,
        NoTwoWallsRunning,
        NeverBreaksNorth,
        MustSpendAll,
        OneSpareWall,
        PowerInFourBits,
        DepthFirst,
        FlagsEverythingSeen,
        CountsWithin,
        SquareTable,
        ErrorForNoPath,
        CountsGrowByOne,
        CacheOutlivesMaze,
        ThirdSearchFails,
    ];
    let mazes: [Maze; 4] = [
        "#######\n#   # #\n# # ###\n# # # #\n#######"
            .parse()
            .unwrap(),
        "#######\n#   # #\n# #####\n#   # #\n#######"
            .parse()
            .unwrap(),
        Maze::open(3, 3).unwrap(),
        Maze::sealed(2, 3).unwrap(),
    ];
    let mut queries = Vec::new();
    for maze in &mazes {
        for (start, end) in rooms(maze).flat_map(|start| rooms(maze).map(move |end| (start, end))) {
            queries.extend([0, 1, 2, 16].map(|budget| Query::new(maze, start, end).power(budget)));
        }
    }
    for slip in small {
        assert_is_shown(slip, &queries);
    }
    let long = winding(150, 150);
    let far = [Query::new(&long, (0, 0), (149, 0)).without_counts()];
    for slip in [DistanceCap, ByteCoordinates, LengthInTwoBytesTimesThree] {
        assert_is_shown(slip, &far);
    }
}

/// Some query is answered wrongly, and exactly the wrong answers differ from the right text.
fn assert_is_shown(slip: Slip, queries: &[Query]) {
    let mut solver = slip.solver();
    for query in queries {
        let query = query.clone().any_path();
        let snapshot = query.solution(&mut solver);
        let right = query.solution(&mut Maze::default());

        let has_right_text = snapshot.to_string() == right.to_string();
        assert_eq!(snapshot.is_correct(), has_right_text, "{snapshot}");
        if !snapshot.is_correct() {
            return;
        }
    }
    panic!("{slip:?} passed");
}

/// Its search is finished, and its counts are not.
#[derive(Default)]
struct Unfinished(Maze);

impl IMazeSolver for Unfinished {
    fn initialize(&mut self, maze: Maze) {
        self.0 = maze;
    }

    fn maze(&self) -> &Maze {
        &self.0
    }

    fn path_search(
        &mut self,
        a: usize,
        b: usize,
        c: usize,
        d: usize,
    ) -> Result<Option<usize>, MazeError> {
        self.0.path_search(a, b, c, d)
    }

    fn num_reachable(&mut self, _: usize) -> Result<usize, MazeError> {
        todo!("two\nlines")
    }
}

#[test]
fn a_panic_or_an_error_is_a_line_that_names_the_call() {
    let maze = Maze::sealed(1, 2).unwrap();
    let query = Query::new(&maze, (0, 0), (0, 0));
    let panicked = query.plain_solution(&mut Unfinished::default());
    let text = panicked.to_string();
    let lines: Vec<&str> = text.lines().collect();
    assert!(!panicked.is_correct());
    assert!(
        lines[3].starts_with("error: num_reachable(0) panicked at tests"),
        "{text}"
    );
    assert!(
        lines[3].ends_with("not yet implemented: two\\nlines"),
        "{text}"
    );
    assert_eq!(lines[4], "path: 0,0");

    let uncounted = query
        .without_counts()
        .plain_solution(&mut Unfinished::default());
    assert!(uncounted.is_correct() && !uncounted.to_string().contains("counts"));

    let refused = Query::new(&maze, (0, 0), (0, 1)).solution(&mut ErrorForNoPath.solver());
    assert!(!refused.is_correct());
    assert_eq!(
        refused.to_string().lines().last(),
        Some("error: path_search_with_power(0, 0, 0, 1, 0) returned an error: no way")
    );
    assert!(
        !Query::new(&maze, (0, 0), (1, 0))
            .solution(&mut Maze::default())
            .is_correct()
    );
}

#[test]
fn the_plain_functions_report_a_panic_as_a_query_does() {
    let maze = Maze::default();
    let snapshot = snapshot::plain_solution(&mut Unfinished::default(), &maze, (0, 0), (0, 0));
    assert!(snapshot.to_string().contains("not yet implemented"));
    assert_eq!(
        snapshot,
        Query::new(&maze, (0, 0), (0, 0)).plain_solution(&mut Unfinished::default())
    );
}

#[test]
fn any_path_shows_wrong_flags_as_they_are() {
    let maze = Maze::open(1, 3).unwrap();
    let snapshot = Query::new(&maze, (0, 0), (0, 2))
        .any_path()
        .solution(&mut EndNotFlagged.solver());
    assert!(
        snapshot.to_string().contains("\nflags: 0,0 0,1\nwrong: "),
        "{snapshot}"
    );
}

#[test]
fn a_file_is_asked_as_solve_asks_it() {
    // The exit of this grid is solid, but free to enter.
    let file: MazeFile = "grid = [[0,1],[1,1]], k = 1".parse().unwrap();
    let query = Query::from_file(&file).unwrap();
    let text = query.solution(&mut Maze::default()).to_string();
    assert!(
        text.starts_with("query: 0,0 to 1,1, budget 1\nlength: 2\n"),
        "{text}"
    );
    let plain = query.plain_solution(&mut Maze::default()).to_string();
    assert!(
        plain.starts_with("query: 0,0 to 1,1, budget 0\nlength: none\n"),
        "{plain}"
    );
}

#[test]
fn a_path_round_a_shape_may_cross_more_walls_than_the_rectangle_has_rows_and_columns() {
    let rows = [
        "# # # # # # # # #",
        "#~#~#~#~#~#~#~# #",
        "# # # # # # # # #",
    ];
    let wall = "#################";
    let text = format!("{wall}\n{}\n{wall}", rows.join(&format!("\n{wall}\n")));
    let maze: Maze = text.parse().unwrap();
    let snapshot = Query::new(&maze, (0, 0), (2, 0))
        .power(16)
        .solution(&mut Maze::default());
    assert!(
        snapshot.is_correct() && snapshot.to_string().contains("crossed: 16"),
        "{snapshot}"
    );
}
