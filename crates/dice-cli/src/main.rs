//! The `dice` command.

fn main() -> std::process::ExitCode {
    dice_cli::main()
}
