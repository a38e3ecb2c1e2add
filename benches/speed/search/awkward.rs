//! The search on mazes that are chosen to be hard for it. Every ratio here is our time over the
//! baseline's, so lower is better.

use std::time::Duration;

use powermaze::{Generator, IMazeSolverWithPower, Maze, Position};

use super::families::{FAMILIES, Family};
use crate::baselines::Flat;
use crate::measure::{table, take_turns, time};
use crate::memory::peak;

const GENERATED: Family = ("backtracker", |rows, columns| {
    Generator::new(rows, columns)
        .seed(1)
        .generate()
        .unwrap()
        .into_maze()
});

/// We aim to take at most so many times as long as the baseline.
const GOAL: f64 = 2.5;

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

    fn flat(self, maze: &Maze) -> Flat {
        Flat::new(maze).between(self.start, self.end)
    }

    fn baseline(self, flat: &Flat) -> Vec<usize> {
        match self.work {
            Work::Path => Vec::from_iter(flat.pruned_length(self.budget)),
            Work::Counts => flat.pruned_counts(self.budget),
        }
    }

    /// Our time and the baseline's, each the best of at least so many runs.
    fn times(self, maze: &mut Maze, flat: &Flat, runs: usize) -> Times {
        let mut our_answer = Vec::new();
        let mut their_answer = Vec::new();
        let (ours, theirs) = take_turns(
            runs,
            Duration::from_millis(5),
            || our_answer = self.ours(maze),
            || their_answer = self.baseline(flat),
        );
        assert!(our_answer == their_answer, "the answers differ");
        Times { ours, theirs }
    }

    /// One run can meet a slow spell of the machine, so both sides of a high ratio get five more.
    fn checked_times(self, maze: &mut Maze, flat: &Flat) -> Times {
        let first = self.times(maze, flat, 1);
        if first.ratio() <= GOAL {
            return first;
        }
        let again = self.times(maze, flat, 5);
        Times {
            ours: first.ours.min(again.ours),
            theirs: first.theirs.min(again.theirs),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Times {
    ours: f64,
    theirs: f64,
}

impl Times {
    fn ratio(self) -> f64 {
        self.ours / self.theirs
    }
}

/// The rows of the summary.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// The sum of a path and its return. We search from the end and the baseline from the start, so
    /// in a lopsided maze each has the easier way once.
    PathBothWays,
    PathOneWay,
    Counts,
}

const KINDS: [Kind; 3] = [Kind::PathBothWays, Kind::PathOneWay, Kind::Counts];

impl Work {
    fn kind(self) -> Kind {
        match self {
            Work::Path => Kind::PathOneWay,
            Work::Counts => Kind::Counts,
        }
    }
}

struct Measured {
    kind: Kind,
    budget: usize,
    times: Times,
    /// The maze, the ends and the budget, in words.
    place: String,
}

pub fn awkward() {
    let families = [FAMILIES, &[GENERATED]].concat();
    let mut all = Vec::new();
    for &family in &families {
        all.extend(results(family));
    }
    all.extend(large_results(&families));
    all.sort_by(|a, b| b.times.ratio().total_cmp(&a.times.ratio()));

    print_worst(&all);
    print_summary(&all);
}

/// Each case of a family.
fn results((name, make): Family) -> Vec<Measured> {
    let mut results = Vec::new();
    for &(rows, columns, budgets) in SIZES {
        let mut maze = make(rows, columns);
        let corners = ("corners", (0, 0), (rows - 1, columns - 1));
        let middle = ("middle", (rows / 2, columns / 2), (rows / 4, columns / 4));
        for (ends, start, end) in [corners, middle] {
            let ways = [("there", start, end), ("back", end, start)];
            let flats = ways.map(|(_, start, end)| Flat::new(&maze).between(start, end));
            for &budget in budgets {
                let place = format!("{name}, {rows}×{columns}, {ends}, budget {budget}");
                let mut both_ways = Times::default();
                for (&(way, start, end), flat) in ways.iter().zip(&flats) {
                    for work in [Work::Path, Work::Counts] {
                        let case = Case {
                            work,
                            start,
                            end,
                            budget,
                        };
                        let times = case.checked_times(&mut maze, flat);
                        if work == Work::Path {
                            both_ways.ours += times.ours;
                            both_ways.theirs += times.theirs;
                        }
                        results.push(Measured {
                            kind: work.kind(),
                            budget,
                            times,
                            place: format!("{place}, {way}"),
                        });
                    }
                }
                results.push(Measured {
                    kind: Kind::PathBothWays,
                    budget,
                    times: both_ways,
                    place,
                });
            }
        }
    }
    results
}

/// The large cases, which it also prints, with their memory.
fn large_results(families: &[Family]) -> Vec<Measured> {
    table(&[
        "Work",
        "Where",
        "powermaze",
        "Baseline",
        "Ratio",
        "Memory",
        "Of that allowed",
    ]);
    let mut results = Vec::new();
    for &(work, name, rows, columns, budget) in LARGE {
        let (_, make) = families.iter().find(|family| family.0 == name).unwrap();
        let maze = make(rows, columns);
        let case = Case {
            work,
            start: (0, 0),
            end: (rows - 1, columns - 1),
            budget,
        };
        let flat = case.flat(&maze);

        let mut times = Times::default();
        // The copy makes the maze's own bytes count too. The baseline needs less than we do.
        let bytes = peak(|| times = case.times(&mut maze.clone(), &flat, 2));
        let allowed = 64 * rows * columns + (64 << 20);
        let place = format!("{name}, {rows}×{columns}, corners, budget {budget}");
        println!(
            "| {work:?} | {place} | {} | {} | {:.2}× | {} MB | {}% |",
            time(times.ours),
            time(times.theirs),
            times.ratio(),
            bytes / 1_000_000,
            100 * bytes / allowed
        );
        results.push(Measured {
            kind: work.kind(),
            budget,
            times,
            place,
        });
    }
    results
}

/// `all` has the worst first.
fn print_worst(all: &[Measured]) {
    const SHOWN: usize = 12;

    table(&["Work", "Where", "powermaze", "Baseline", "Ratio"]);
    for kind in KINDS {
        for result in all.iter().filter(|result| result.kind == kind).take(SHOWN) {
            println!(
                "| {kind:?} | {} | {} | {} | {:.2}× |",
                result.place,
                time(result.times.ours),
                time(result.times.theirs),
                result.times.ratio()
            );
        }
    }
}

/// `all` has the worst first.
fn print_summary(all: &[Measured]) {
    table(&[
        "Work",
        "Budget",
        "Cases",
        "Median",
        &format!("Above {GOAL}×"),
        "Worst",
        "Where",
    ]);
    for kind in KINDS {
        for (name, budgets) in [("0", 0..=0), ("Above 0", 1..=usize::MAX)] {
            let some: Vec<&Measured> = all
                .iter()
                .filter(|result| result.kind == kind && budgets.contains(&result.budget))
                .collect();
            let missed = some.iter().filter(|result| result.times.ratio() > GOAL);
            println!(
                "| {kind:?} | {name} | {} | {:.2}× | {} | {:.2}× | {} |",
                some.len(),
                some[some.len() / 2].times.ratio(),
                missed.count(),
                some[0].times.ratio(),
                some[0].place
            );
        }
    }
}
