//! Puzzles with one right answer, so every correct solver matches the stored snapshots.

use maze_solver::Solver;
use powermaze::MazeFile;
use powermaze::snapshot::{self, Snapshot};

fn solve(name: &str, superpowers: usize) -> Snapshot {
    // This shows only when the test fails.
    println!("The stored snapshot is the right answer. Mend the solver, and accept no new one.");
    let file = MazeFile::read(format!("mazes/{name}.txt")).unwrap();
    let (start, end) = (file.start().unwrap(), file.end().unwrap());
    snapshot::solution(&mut Solver::default(), file.maze(), start, end, superpowers)
}
