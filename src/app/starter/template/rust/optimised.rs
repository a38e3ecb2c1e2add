//! The solver as the tests check it: built with the optimisation that `powermaze check` uses.

fn main() -> std::process::ExitCode {
    powermaze::check::serve_or_run(maze_solver::MazeSolverWithPower::default)
}
