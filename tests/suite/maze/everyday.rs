//! Iterating over a maze, and the standard traits.

use std::collections::HashSet;

use powermaze::Direction;
use powermaze::check::{Checker, Fault, Group};
use powermaze::{IMazeSolver, IMazeSolverWithPower, Maze, MazeError};

use crate::support::mazes::{Dice, rooms};
use crate::support::oracle::Oracle;

/// An L of three rooms.
const SHAPE: &str = "#####\n# #~#\n# ###\n#   #\n#####";

#[test]
fn rooms_exits_and_reach_agree_with_the_slow_ways() {
    let mut dice = Dice::new(1);
    for _ in 0..100 {
        let maze = dice.maze(6);
        let start = dice.room(&maze);
        let budget = dice.below(3);
        let reach = maze.reach_from(start, budget).unwrap();
        let oracle = Oracle::new(&maze, start, budget);

        assert!(maze.rooms().map(|(position, _)| position).eq(rooms(&maze)));
        for ((row, col), room) in maze.rooms() {
            assert_eq!(maze.room(row, col), Ok(room));
            let open = Direction::ALL
                .into_iter()
                .filter(|&side| !room.has_wall(side));
            let expected = open.map(|side| (side, maze.neighbor(row, col, side).unwrap()));
            assert!(maze.exits(row, col).unwrap().eq(expected));
            assert_eq!(reach.length(row, col), oracle.length((row, col)));
        }
        assert_eq!(maze.superpowers(), None);
    }
}

#[test]
fn places_outside_the_shape_or_the_rectangle_are_not_rooms() {
    let mut maze: Maze = SHAPE.parse().unwrap();
    assert_eq!(
        Vec::from_iter(maze.rooms().map(|(at, _)| at)),
        [(0, 0), (1, 0), (1, 1)]
    );
    assert_eq!(maze.exits(0, 1).unwrap().count(), 0);
    assert!(matches!(
        maze.exits(2, 0),
        Err(MazeError::OutOfBounds { .. })
    ));
    assert!(matches!(
        maze.reach_from((0, 1), 0),
        Err(MazeError::OutsideShape { .. })
    ));
    assert_eq!(
        maze.reach_from((0, 0), usize::MAX).unwrap().counts(),
        [1, 1, 1]
    );
    for (_, (row, col)) in maze.exits(1, 0).unwrap() {
        maze.set_on_path(row, col, true).unwrap();
    }
    assert_eq!(
        format!("{maze:?}"),
        "Maze of 2x2 rooms, 3 of them in its shape, 2 flagged\n#####\n#*#~#\n# ###\n#  *#\n#####"
    );
}

#[test]
fn the_checkers_mazes_refuse_reach_from() {
    #[derive(Default)]
    struct Borrower(Maze);
    impl IMazeSolver for Borrower {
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
            Ok(self.0.reach_from((a, b), 0)?.length(c, d))
        }
        fn num_reachable(&mut self, _: usize) -> Result<usize, MazeError> {
            Ok(0)
        }
    }
    let checker = Checker::new().groups([Group::Plain]);
    let report = checker.run_plain(Borrower::default);
    assert_eq!(
        report.groups()[0].failure().unwrap().fault(),
        Fault::BorrowedSearch
    );
    checker
        .allow_own_search()
        .run_plain(Borrower::default)
        .assert_passed();
}

#[test]
fn debug_draws_a_maze_and_names_a_rooms_walls() {
    let mut cells: Maze = "B#E\n.#.".parse().unwrap();
    cells.path_search_with_power(0, 0, 0, 2, 1).unwrap();
    assert_eq!(
        format!("{cells:?}"),
        "Maze of 2x3 cells, wall cost 3, 3 flagged, searched from (0, 0) to (0, 2) with budget 1\n\
         *X*\n.#."
    );
    assert_eq!(
        format!("{:?}", cells.room(0, 0).unwrap()),
        "Room { walls: [North, East, West], solid: false, on_path: true }"
    );
    let large = Maze::open(3, 1000).unwrap();
    assert_eq!(
        format!("{large:#?}"),
        "Maze of 3x1000 rooms (too large to draw)"
    );
}

#[test]
#[allow(
    clippy::mutable_key_type,
    reason = "what a maze caches is no part of its hash"
)]
fn equal_mazes_are_one_key() {
    let open = Maze::open(1, 2).unwrap();
    let mut searched = open.clone();
    let mut flagged = open.clone();
    searched.path_search(0, 0, 0, 0).unwrap();
    flagged.set_on_path(0, 0, true).unwrap();
    let mazes = HashSet::from([open, searched, flagged, Maze::sealed(1, 2).unwrap()]);
    assert_eq!(mazes.len(), 3);
}
