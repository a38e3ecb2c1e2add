//! Puzzles with one right answer, so every correct solver matches the stored snapshots.

use maze_solver::Solver;
use powermaze::MazeFile;
use powermaze::snapshot::{self, Snapshot};

fn solve(name: &str, superpowers: usize) -> Snapshot {
    let file = MazeFile::read(format!("mazes/{name}.txt")).unwrap();
    let (start, end) = (file.start().unwrap(), file.end().unwrap());
    snapshot::solution(&mut Solver::default(), file.maze(), start, end, superpowers)
}
