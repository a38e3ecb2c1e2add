//! The `powermaze` command.

fn main() -> std::process::ExitCode {
    powermaze::cli::main()
}
