//! The `powermaze` command.

fn main() -> std::process::ExitCode {
    powermaze::run_command()
}
