//! The search on mazes that are chosen to be hard for it. Every ratio here is our time over the
//! baseline's, so lower is better.

#[path = "../../../tests/suite/support/awkward.rs"]
mod families;

use std::time::Duration;

use powermaze::{Generator, IMazeSolverWithPower, Maze, Position};

use super::mazes;
use crate::baselines::Flat;
use crate::measure::{table, take_turns, time};
use crate::memory::peak;
use families::{FAMILIES, Family};

const GENERATED: Family = ("backtracker", |rows, columns| {
    Generator::new(rows, columns)
        .seed(1)
        .generate()
        .unwrap()
        .into_maze()
});

/// Sizes, and the budgets at each. The time grows as rooms × budget, so the largest has the fewest.
const SIZES: &[(usize, usize, &[usize])] = &[
    (1000, 1000, &[0, 6]),
    (250, 250, &[0, 3, 6, 30, 120, 500]),
    (2, 20_000, &[0, 3, 6, 30, 200]),
    (20_000, 2, &[0, 3, 6, 30, 200]),
    (1000, 48, &[0, 3, 6, 30, 200]),
];

/// Large cases, from corner to corner.
const LARGE: &[(Work, &str, usize, usize, usize)] = &[
    (Work::Path, "backtracker", 2, 50_000, 256),
    (Work::Path, "backtracker", 2, 50_000, 1000),
    (Work::Path, "zigzag by columns", 1000, 1000, 250),
    (Work::Counts, "open", 316_000, 48, 4000),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Work {
    Path,
    Counts,
}

#[derive(Clone, Copy)]
struct Case {
    work: Work,
    start: Position,
    end: Position,
    budget: usize,
}

impl Case {
    /// The length, if there is one, or the counts.
    fn ours(self, maze: &mut Maze) -> Vec<usize> {
        let Case {
            work,
            start,
            end,
            budget,
        } = self;
        let mut search = |end: Position| {
            maze.path_search_with_power(start.0, start.1, end.0, end.1, budget)
                .unwrap()
        };
        match work {
            Work::Path => Vec::from_iter(search(end)),
            Work::Counts => {
                search(start);
                maze.reach().unwrap().counts().to_vec()
            }
        }
    }

    /// The baseline begins where we do. In a lopsided maze, one end may have far more around it.
    fn flat(self, maze: &Maze) -> Flat {
        match self.work {
            Work::Path => Flat::backwards(maze).between(self.end, self.start),
            Work::Counts => Flat::new(maze).between(self.start, self.end),
        }
    }

    fn baseline(self, flat: &Flat) -> Vec<usize> {
        match self.work {
            Work::Path => Vec::from_iter(flat.pruned_length(self.budget)),
            Work::Counts => flat.pruned_counts(self.budget),
        }
    }

    /// Our time and the baseline's, each the best of at least so many runs.
    fn times(self, maze: &mut Maze, flat: &Flat, runs: usize) -> (f64, f64) {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        let times = take_turns(
            runs,
            Duration::from_millis(5),
            || ours = self.ours(maze),
            || theirs = self.baseline(flat),
        );
        assert!(ours == theirs, "the answers differ");
        times
    }

    /// One run can meet a slow spell of the machine, so both sides of a high ratio get five more.
    fn ratio(self, maze: &mut Maze, flat: &Flat) -> f64 {
        let (ours, theirs) = self.times(maze, flat, 1);
        let high = if self.budget == 0 { 1.5 } else { 2.5 };
        let again = if ours > high * theirs {
            self.times(maze, flat, 5)
        } else {
            (ours, theirs)
        };
        ours.min(again.0) / theirs.min(again.1)
    }
}

pub fn awkward() {
    let families = [FAMILIES, &[GENERATED]].concat();
    table(&["Family", "Worst path", "Where", "Worst counts", "Where"]);
    let mut all = Vec::new();
    for &family in &families {
        print!("| {} |", family.0);
        let results = results(family);
        for work in [Work::Path, Work::Counts] {
            let of_work = results.iter().filter(|result| result.case.work == work);
            let worst = of_work.max_by(|a, b| a.ratio.total_cmp(&b.ratio)).unwrap();
            print!(" {:.2}× | {} |", worst.ratio, worst.place);
        }
        println!();
        all.extend(results);
    }

    table(&[
        "Work",
        "Maze",
        "Budget",
        "powermaze",
        "Baseline",
        "Ratio",
        "Memory",
        "Of that allowed",
    ]);
    for &(work, name, rows, columns, budget) in LARGE {
        let maze = families.iter().find(|family| family.0 == name).unwrap().1(rows, columns);
        let case = Case {
            work,
            start: (0, 0),
            end: (rows - 1, columns - 1),
            budget,
        };
        let (flat, mut times) = (case.flat(&maze), (0.0, 0.0));
        // The copy makes the maze's own bytes count too. The baseline needs less than we do.
        let bytes = peak(|| times = case.times(&mut maze.clone(), &flat, 2));
        let (ratio, allowed) = (times.0 / times.1, 64 * rows * columns + (64 << 20));
        let place = format!("{name}, {rows}×{columns}, corners, {budget}");
        all.push(Measured { case, ratio, place });
        println!(
            "| {work:?} | {name}, {rows}×{columns} | {budget} | {} | {} | {ratio:.2}× | {} MB | {}% |",
            time(times.0),
            time(times.1),
            bytes / 1_000_000,
            100 * bytes / allowed
        );
    }

    table(&["Work", "Budget", "Cases", "Median", "Worst", "Where"]);
    all.sort_by(|a, b| a.ratio.total_cmp(&b.ratio));
    for work in [Work::Path, Work::Counts] {
        for (name, budgets) in [("0", 0..=0), ("Above 0", 1..=usize::MAX)] {
            let some: Vec<&Measured> = all
                .iter()
                .filter(|result| result.case.work == work && budgets.contains(&result.case.budget))
                .collect();
            let (cases, worst) = (some.len(), some[some.len() - 1]);
            println!(
                "| {work:?} | {name} | {cases} | {:.2}× | {:.2}× | {} |",
                some[cases / 2].ratio,
                worst.ratio,
                worst.place
            );
        }
    }
}

struct Measured {
    case: Case,
    ratio: f64,
    /// The maze, the ends and the budget, in words.
    place: String,
}

/// Each case of a family.
fn results((name, make): Family) -> Vec<Measured> {
    let mut results = Vec::new();
    for &(rows, columns, budgets) in SIZES {
        let mut maze = make(rows, columns);
        let corners = ("corners", (0, 0), (rows - 1, columns - 1));
        let middle = ("middle", (rows / 2, columns / 2), (rows / 4, columns / 4));
        let reversed = ("reversed", corners.2, corners.1);
        for (ends, start, end) in [corners, reversed, middle] {
            for work in [Work::Path, Work::Counts] {
                let first = Case {
                    work,
                    start,
                    end,
                    budget: 0,
                };
                let flat = first.flat(&maze);
                for &budget in budgets {
                    let case = Case { budget, ..first };
                    results.push(Measured {
                        case,
                        ratio: case.ratio(&mut maze, &flat),
                        place: format!("{name}, {rows}×{columns}, {ends}, {budget}"),
                    });
                }
            }
        }
    }
    results
}
