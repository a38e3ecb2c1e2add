//! The checker on solutions to the two contest problems.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};
use std::sync::Mutex;

use powermaze::check::{self, Checker, Report};

use super::reports::{causes, digest, failures, stable_text};
use crate::support::slips::{HashMap, HashSet};

type Cell = (usize, usize);

/// Either problem, with a wall's cost.
struct Grid {
    walls: Vec<Vec<bool>>,
    start: Cell,
    end: Cell,
    budget: i32,
    cost: i32,
}

impl Grid {
    fn obstacles(grid: Vec<Vec<i32>>, budget: i32) -> Grid {
        let walls = grid
            .iter()
            .map(|row| row.iter().map(|&cell| cell == 1).collect())
            .collect();
        Grid {
            walls,
            start: (0, 0),
            end: (grid.len() - 1, grid[0].len() - 1),
            budget,
            cost: 1,
        }
    }

    fn bomb_man(maze: Vec<String>, budget: i32) -> Grid {
        let find = |marker| {
            maze.iter()
                .enumerate()
                .find_map(|(row, text)| Some((row, text.find(marker)?)))
                .unwrap()
        };
        let walls = maze
            .iter()
            .map(|row| row.chars().map(|cell| cell == '#').collect())
            .collect();
        Grid {
            walls,
            start: find('B'),
            end: find('E'),
            budget,
            cost: 3,
        }
    }

    fn is_wall(&self, (row, col): Cell) -> bool {
        self.walls[row][col]
    }

    /// Down, right, up and left.
    fn around(&self, (row, col): Cell) -> impl Iterator<Item = Cell> {
        let cells = [
            (row + 1, col),
            (row, col + 1),
            (row.wrapping_sub(1), col),
            (row, col.wrapping_sub(1)),
        ];
        cells
            .into_iter()
            .filter(|&(row, col)| row < self.walls.len() && col < self.walls[0].len())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    None,
    VisitedPerCell,
    DownAndRight,
    PollutedMemo,
    ShortcutOffByOne,
    BudgetAsSize,
    WrongCost,
    PlainQueue,
    PaysOnLeaving,
    ColumnsBoundedByRows,
}

/// Dijkstra's algorithm over (cell, budget left), with one bug.
fn solve(grid: &Grid, bug: Bug) -> i32 {
    let direct = (grid.start.0.abs_diff(grid.end.0) + grid.start.1.abs_diff(grid.end.1)) as i32;
    match bug {
        Bug::ShortcutOffByOne if grid.budget >= direct - 2 => return direct,
        Bug::BudgetAsSize => {
            _ = vec![0; grid.walls.len() + grid.walls[0].len()][grid.budget as usize]
        }
        Bug::PollutedMemo => {
            return depth_first(
                grid,
                grid.start,
                grid.budget,
                &mut HashSet::default(),
                &mut HashMap::default(),
            )
            .unwrap_or(-1);
        }
        _ => {}
    }
    let mut queue = BinaryHeap::from([Reverse((0, 0, 0, grid.start, grid.budget))]);
    let (mut done, mut pushed) = (HashSet::default(), 0);
    while let Some(Reverse((_, _, time, cell, left))) = queue.pop() {
        if cell == grid.end {
            return time;
        } else if !done.insert((cell, if bug == Bug::VisitedPerCell { 0 } else { left })) {
            continue;
        }
        for next in grid
            .around(cell)
            .filter(|&next| bug != Bug::DownAndRight || next > cell)
            .filter(|&next| bug != Bug::ColumnsBoundedByRows || next.1 < grid.walls.len())
        {
            let pays = grid.is_wall(next) || (bug == Bug::PaysOnLeaving && grid.is_wall(cell));
            let time = time
                + if pays {
                    grid.cost + i32::from(bug == Bug::WrongCost)
                } else {
                    1
                };
            pushed += 1;
            if left >= i32::from(pays) {
                queue.push(Reverse((
                    if bug == Bug::PlainQueue { 0 } else { time },
                    pushed,
                    time,
                    next,
                    left - i32::from(pays),
                )));
            }
        }
    }
    -1
}

/// What it remembers of a cell depends on which cells were on the path at the time.
fn depth_first(
    grid: &Grid,
    cell: Cell,
    left: i32,
    path: &mut HashSet<Cell>,
    memo: &mut HashMap<(Cell, i32), Option<i32>>,
) -> Option<i32> {
    if left < 0 || path.contains(&cell) {
        return None;
    } else if cell == grid.end {
        return Some(0);
    } else if let Some(&known) = memo.get(&(cell, left)) {
        return known;
    }
    path.insert(cell);
    let mut through = |next| {
        let wall = grid.is_wall(next);
        depth_first(grid, next, left - i32::from(wall), path, memo)
            .map(|time| time + if wall { grid.cost } else { 1 })
    };
    let best = grid.around(cell).filter_map(&mut through).min();
    path.remove(&cell);
    memo.insert((cell, left), best);
    best
}

/// A second design: it relaxes a table until nothing changes, and wrecks the grid that it is given.
fn relax(mut grid: Grid) -> i32 {
    let budget = grid
        .budget
        .min((grid.walls.len() + grid.walls[0].len()) as i32);
    let mut times = HashMap::from_iter([((grid.start, 0), 0)]);
    let mut changed = VecDeque::from([(grid.start, 0)]);
    while let Some((cell, used)) = changed.pop_front() {
        for next in grid.around(cell) {
            let state = (next, used + i32::from(grid.is_wall(next)));
            let time = times[&(cell, used)] + if grid.is_wall(next) { grid.cost } else { 1 };
            if state.1 <= budget && times.get(&state).is_none_or(|&known| time < known) {
                times.insert(state, time);
                changed.push_back(state);
            }
        }
    }
    grid.walls.clear();
    (0..=budget)
        .filter_map(|used| times.get(&(grid.end, used)).copied())
        .min()
        .unwrap_or(-1)
}

type Check = fn(&Checker, Bug) -> Report;

fn obstacles(checker: &Checker, bug: Bug) -> Report {
    checker.run_obstacles(move |grid, k| solve(&Grid::obstacles(grid, k), bug))
}

fn bomb_man(checker: &Checker, bug: Bug) -> Report {
    checker.run_bomb_man(move |maze, bombs| solve(&Grid::bomb_man(maze, bombs), bug))
}

#[test]
fn correct_solutions_of_two_designs_pass() {
    check::assert_obstacles(|grid, k| relax(Grid::obstacles(grid, k)));
    check::assert_bomb_man(|maze, bombs| relax(Grid::bomb_man(maze, bombs)));
    obstacles(&Checker::new().seed(1), Bug::None).assert_passed();
    bomb_man(&Checker::new().seed(1), Bug::None).assert_passed();
}

#[test]
fn the_usual_faults_are_caught_on_small_grids() {
    let of_obstacles = [
        (Bug::VisitedPerCell, "power: the search may give up on a"),
        (
            Bug::DownAndRight,
            "plain: the search moves only down and right.",
        ),
        (
            Bug::PollutedMemo,
            "a depth-first search remembers answers that depend",
        ),
        (
            Bug::ShortcutOffByOne,
            "power: a shortcut for a large budget may",
        ),
        (Bug::BudgetAsSize, "something that is sized by the maze"),
        (
            Bug::PaysOnLeaving,
            "power: leaving a wall's cell may be counted",
        ),
    ];
    let of_bomb_man = [
        (Bug::VisitedPerCell, "power: the search may give up on a"),
        (
            Bug::DownAndRight,
            "plain: the search moves only down and right.",
        ),
        (
            Bug::PollutedMemo,
            "a depth-first search remembers answers that depend",
        ),
        (Bug::BudgetAsSize, "something that is sized by the maze"),
        (Bug::WrongCost, "a wall has the wrong cost. How"),
        (Bug::PlainQueue, "paths may be explored in order of"),
        (
            Bug::PaysOnLeaving,
            "power: leaving a wall's cell may be counted",
        ),
    ];
    let problems: [(&str, Check, &[_]); 2] = [
        ("obstacles", obstacles, &of_obstacles),
        ("bomb-man", bomb_man, &of_bomb_man),
    ];
    let (mut text, mut mismatches) = (String::new(), Vec::new());
    for (name, check, table) in problems {
        for &(bug, expected) in table {
            let report = check(
                &Checker::new().groups([check::Group::Plain, check::Group::Power]),
                bug,
            );
            let is_small = failures(&report)
                .next()
                .and_then(|(_, failure)| failure.maze())
                .is_some_and(|maze| maze.rows() * maze.columns() <= 24);
            if !is_small
                || !causes(&report)
                    .split("; ")
                    .all(|cause| cause.ends_with(expected))
            {
                mismatches.push(format!("{name}, {bug:?}: {}", causes(&report)));
            }
            text += &digest(&format!("{name}, {bug:?}"), &report);
        }
    }
    assert!(mismatches.is_empty(), "{mismatches:#?}\n{text}");
    insta::assert_snapshot!(text);
}

#[test]
fn a_wrong_wall_cost_is_shown_on_three_cells() {
    let report = bomb_man(
        &Checker::new().groups([check::Group::Power]),
        Bug::WrongCost,
    );
    let maze = failures(&report).next().unwrap().1.maze().unwrap();
    assert_eq!(maze.rows() * maze.columns(), 3, "{report}");
}

#[test]
fn a_failure_is_drawn_and_ready_to_paste() {
    let checker = Checker::new().groups([check::Group::Power]);
    let reports = [
        obstacles(&checker, Bug::VisitedPerCell),
        bomb_man(&checker, Bug::VisitedPerCell),
    ];
    insta::assert_snapshot!(reports.each_ref().map(stable_text).join("\n\n"));
}

/// The solutions are faulty, so that shrinking and the experiments are held to the limits too.
#[test]
fn nothing_outside_the_judges_limits_is_ever_asked() {
    static OUTSIDE: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let _ = Checker::new().run_obstacles(|grid, k| {
        let (rows, columns) = (grid.len(), grid[0].len());
        if rows.max(columns) > 40
            || !(1..=rows * columns).contains(&(k as usize))
            || grid[0][0] + grid[rows - 1][columns - 1] > 0
        {
            OUTSIDE.lock().unwrap().push(format!("{grid:?} {k}"));
        }
        solve(&Grid::obstacles(grid, k), Bug::VisitedPerCell)
    });
    let _ = Checker::new().run_bomb_man(|maze, bombs| {
        let has_one = |marker| maze.concat().matches(marker).count() == 1;
        if maze.len().max(maze[0].len()) > 50
            || !(0..=100).contains(&bombs)
            || !has_one('B')
            || !has_one('E')
        {
            OUTSIDE.lock().unwrap().push(format!("{maze:?} {bombs}"));
        }
        solve(&Grid::bomb_man(maze, bombs), Bug::VisitedPerCell)
    });
    assert_eq!(*OUTSIDE.lock().unwrap(), Vec::<String>::new());
}

#[test]
#[ignore = "slow"]
fn a_budget_that_is_kept_in_a_byte_is_caught() {
    for narrow in [|k| i32::from(k as i8), |k| i32::from(k as u8)] {
        let solution = move |grid, k| solve(&Grid::obstacles(grid, narrow(k)), Bug::None);
        assert!(
            !Checker::new()
                .groups([check::Group::Scale])
                .run_obstacles(solution)
                .passed()
        );
    }
}

#[test]
fn the_shortcut_that_the_limits_allow_is_correct() {
    check::assert_obstacles(|grid, k| {
        let direct = (grid.len() + grid[0].len()) as i32 - 2;
        if k >= direct - 1 {
            direct
        } else {
            solve(&Grid::obstacles(grid, k), Bug::None)
        }
    });
}

/// The answer of a right solution, or of `wrong` where that gives one.
fn obstacles_but(wrong: fn(&Grid, i32) -> Option<i32>) -> Report {
    Checker::new().run_obstacles(move |grid, k| {
        let grid = Grid::obstacles(grid, k);
        let right = solve(&grid, Bug::None);
        wrong(&grid, right).unwrap_or(right)
    })
}

#[test]
fn a_slip_costs_less_than_a_wrong_algorithm() {
    let slips: [fn(&Grid, i32) -> Option<i32>; 3] = [
        |grid, _| (grid.end == (1, 1)).then_some(-1),
        |grid, right| (grid.walls.len() == 1).then_some(right + 2),
        |_, right| (right >= 0).then_some(right + 1),
    ];
    for slip in slips {
        let report = obstacles_but(slip);
        assert!(
            (0.9 - 1e-9..1.0).contains(&report.mark()) && report.failures().len() == 1,
            "{}\n{report}",
            report.mark()
        );
    }
    assert!(obstacles(&Checker::new(), Bug::PollutedMemo).mark() <= 0.6 + 1e-9);
}

/// It answers from the first state whose budget covers the direct route, though a later one may be better.
fn with_early_answer(grid: &Grid) -> i32 {
    let mut queue = VecDeque::from([(grid.start, grid.budget, 0)]);
    let mut seen = HashSet::from_iter([(grid.start, grid.budget)]);
    while let Some((cell, left, steps)) = queue.pop_front() {
        let rest = (cell.0.abs_diff(grid.end.0) + cell.1.abs_diff(grid.end.1)) as i32;
        if left >= rest - 1 {
            return steps + rest;
        }
        for next in grid.around(cell) {
            let left = left - i32::from(grid.is_wall(next));
            if left >= 0 && seen.insert((next, left)) {
                queue.push_back((next, left, steps + 1));
            }
        }
    }
    -1
}

#[test]
fn a_wrong_shortcut_is_caught_from_either_end() {
    for from_the_end in [false, true] {
        let report = Checker::new().run_obstacles(move |grid, k| {
            let mut grid = Grid::obstacles(grid, k);
            if from_the_end {
                std::mem::swap(&mut grid.start, &mut grid.end);
            }
            with_early_answer(&grid)
        });
        assert!(
            causes(&report).ends_with("the search may answer as soon as"),
            "{report}"
        );
    }
}

#[test]
fn random_cases_catch_a_solution_that_has_learnt_the_fixed_ones_and_change_no_mark() {
    static LEARNT: Mutex<BTreeSet<Vec<Vec<i32>>>> = Mutex::new(BTreeSet::new());
    let checker = Checker::new().groups([check::Group::Power]);
    let learning = checker.run_obstacles(|grid, k| {
        LEARNT.lock().unwrap().insert(grid.clone());
        solve(&Grid::obstacles(grid, k), Bug::None)
    });
    learning.assert_passed();

    let by_heart = |grid: Vec<Vec<i32>>, k| match LEARNT.lock().unwrap().contains(&grid) {
        true => solve(&Grid::obstacles(grid, k), Bug::None),
        false => -1,
    };
    checker.run_obstacles(by_heart).assert_passed();
    let mut first_mazes = BTreeSet::new();
    for seed in 1..=3 {
        let report = checker.clone().seed(seed).run_obstacles(by_heart);
        assert!(!report.passed() && report.mark() == 1.0, "{report}");
        first_mazes.insert(report.failures()[0].calls());
    }
    assert!(first_mazes.len() > 1, "the seeds gave the same cases");
}

/// Breadth-first, but a cell is marked with the budget from before its wall was paid for.
fn marking_before_paying(grid: &Grid) -> i32 {
    let mut queue = VecDeque::from([(grid.start, grid.budget, 0)]);
    let mut most = HashMap::from_iter([(grid.start, grid.budget)]);
    while let Some((cell, left, steps)) = queue.pop_front() {
        if cell == grid.end {
            return steps;
        }
        for next in grid.around(cell) {
            let paid = left - i32::from(grid.is_wall(next));
            if paid >= 0 && most.get(&next).is_none_or(|&most| paid > most) {
                most.insert(next, left);
                queue.push_back((next, paid, steps + 1));
            }
        }
    }
    -1
}

#[test]
fn slips_of_real_solutions_get_their_own_hints() {
    let small = Checker::new().groups([check::Group::Plain, check::Group::Power]);
    let report = obstacles(&small, Bug::ColumnsBoundedByRows);
    assert_eq!(causes(&report), "plain: rows and columns may be mixed up");
    let report = small.run_obstacles(|grid, k| marking_before_paying(&Grid::obstacles(grid, k)));
    assert_eq!(causes(&report), "power: a place is marked as seen before");

    let report = Checker::new()
        .groups([check::Group::Scale])
        .run_bomb_man(|maze, bombs| {
            let grid = Grid::bomb_man(maze, bombs);
            std::hint::black_box([0; 50][grid.walls.len().max(grid.walls[0].len())]);
            solve(&grid, Bug::None)
        });
    assert_eq!(causes(&report), "scale: a row or column number may be");
}
