//! Runs your solver for `cargo run` and for the checker. Leave this file as it is.

fn main() -> std::process::ExitCode {
    powermaze::check::serve_or_run(maze_solver::MazeSolverWithPower::default)
}
