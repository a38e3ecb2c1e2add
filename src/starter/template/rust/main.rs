//! Lets the checker run your solver in a process of its own. Leave this file as it is.

fn main() -> std::io::Result<()> {
    powermaze::check::serve(maze_solver::Solver::default)
}
