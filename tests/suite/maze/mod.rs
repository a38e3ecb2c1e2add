//! What `Maze` promises about its walls, its flags and its memory of the last search.

mod everyday;
mod layout;

use powermaze::Direction::{self, East, North, South, West};
use powermaze::{IMazeSolver, IMazeSolverWithPower, MAX_ROOMS, Maze, MazeError};

use crate::support::mazes::rooms;

fn flags(maze: &Maze) -> usize {
    rooms(maze)
        .filter(|&(row, col)| maze.room(row, col).unwrap().on_path())
        .count()
}

#[test]
fn counts_can_have_holes() {
    let mut maze: Maze = "#######\n#   # #\n# #####\n#   # #\n#######"
        .parse()
        .unwrap();
    maze.path_search_with_power(0, 1, 0, 1, 1).unwrap();
    assert_eq!(maze.reach().unwrap().counts(), [1, 3, 1, 0, 1]);
    assert_eq!(maze.num_reachable(usize::MAX), Ok(0));
    assert_eq!(maze.reach().unwrap().length(usize::MAX, 0), None);
}

#[test]
fn a_search_with_no_path_is_remembered_and_a_plain_one_resets_the_budget() {
    let mut maze = Maze::sealed(1, 3).unwrap();
    assert_eq!(maze.path_search_with_power(0, 0, 0, 2, 1), Ok(None));
    assert_eq!(
        (maze.superpowers(), maze.num_reachable(1), flags(&maze)),
        (Some(1), Ok(1), 0)
    );
    assert_eq!(maze.path_search(0, 0, 0, 0), Ok(Some(0)));
    assert_eq!(
        (maze.superpowers(), maze.num_reachable(1), flags(&maze)),
        (Some(0), Ok(0), 1)
    );
}

#[test]
fn counting_needs_a_search_of_the_present_walls() {
    let changes: [fn(&mut Maze); 3] = [
        |maze| maze.initialize(maze.clone()),
        |maze| maze.set_wall(0, 0, East, true).unwrap(),
        |maze| maze.set_wall_cost(3).unwrap(),
    ];
    for change in changes {
        let mut maze = Maze::open(2, 2).unwrap();
        assert_eq!(maze.num_reachable(0), Err(MazeError::NoSearch));
        maze.path_search(0, 0, 1, 1).unwrap();
        change(&mut maze);
        assert_eq!(maze.num_reachable(0), Err(MazeError::NoSearch));
        assert_eq!((maze.superpowers(), maze.path()), (None, None));
    }
}

#[test]
fn a_coordinate_outside_changes_nothing() {
    let mut maze = Maze::open(2, 3).unwrap();
    maze.path_search_with_power(0, 0, 1, 2, 5).unwrap();
    let outside = Err(MazeError::OutOfBounds {
        row: 0,
        col: 3,
        rows: 2,
        columns: 3,
    });
    assert_eq!(maze.path_search(1, 1, 0, 3).map(drop), outside);
    assert_eq!(maze.set_on_path(0, 3, true), outside);
    assert_eq!(maze.set_wall(0, 3, West, true), outside);
    assert_eq!((maze.superpowers(), flags(&maze)), (Some(5), 4));
    assert_eq!(maze.path().unwrap().moves(), [South, East, East]);
    assert_eq!(maze.neighbor(2, 0, North), None);
    assert_eq!(maze.neighbor(usize::MAX, 0, South), None);
}

#[test]
fn changing_flags_drops_the_path_but_keeps_the_start_and_budget() {
    let mut maze = Maze::sealed(1, 2).unwrap();
    maze.path_search_with_power(0, 0, 0, 1, 1).unwrap();
    maze.set_on_path(0, 1, false).unwrap();
    assert_eq!((maze.path(), flags(&maze)), (None, 1));
    maze.clear_path();
    assert_eq!(
        (maze.superpowers(), maze.num_reachable(1), flags(&maze)),
        (Some(1), Ok(1), 0)
    );
}

#[test]
fn the_outer_wall_never_opens() {
    let mut maze = Maze::default();
    for side in Direction::ALL {
        assert!(matches!(
            maze.set_wall(0, 0, side, false),
            Err(MazeError::OuterWall { .. })
        ));
        assert_eq!(maze.set_wall(0, 0, side, true), Ok(()));
        assert!(maze.room(0, 0).unwrap().has_wall(side));
        assert_eq!(maze.neighbor(0, 0, side), None);
    }
}

#[test]
fn a_thin_wall_has_two_sides_and_a_solid_cell_has_one() {
    let mut thin = Maze::open(2, 2).unwrap();
    thin.set_wall(1, 1, North, true).unwrap();
    assert!(thin.room(0, 1).unwrap().has_south_wall() && !thin.room(0, 1).unwrap().has_west_wall());

    let mut cells = Maze::from_cells(&[[false, true]]).unwrap();
    let floor = cells.room(0, 0).unwrap();
    let solid = cells.room(0, 1).unwrap();
    assert!(floor.has_east_wall() && !floor.is_solid() && floor.has_north_wall());
    assert!(!solid.has_west_wall() && solid.is_solid());
    assert_eq!(cells.path_search(0, 1, 0, 0), Ok(Some(1)));
    assert_eq!(cells.path_search(0, 0, 0, 1), Ok(None));
    assert_eq!(
        cells.set_wall(0, 0, East, false),
        Err(MazeError::WholeCells)
    );
}

#[test]
fn sizes_and_costs_out_of_range_are_refused() {
    for (rows, columns) in [(0, 1), (1, 0), (MAX_ROOMS + 1, 1), (usize::MAX, usize::MAX)] {
        assert!(matches!(
            Maze::open(rows, columns),
            Err(MazeError::BadSize { .. })
        ));
    }
    for cost in [0, 10_001, usize::MAX] {
        assert!(matches!(
            Maze::default().set_wall_cost(cost),
            Err(MazeError::OutOfRange { .. })
        ));
    }
}

#[test]
fn a_maze_is_a_dyn_solver_that_threads_can_share() {
    let mut solver: Box<dyn IMazeSolverWithPower + Send + Sync> = Box::new(Maze::default());
    solver.initialize(Maze::sealed(1, 2).unwrap());
    assert_eq!(solver.path_search_with_power(0, 0, 0, 1, 1), Ok(Some(1)));
    assert_eq!(flags(solver.maze()), 2);
}
