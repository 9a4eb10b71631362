//! so_long as the 42 schools' assignment has it.

fn main() -> std::process::ExitCode {
    masmorra::so_long(std::env::args_os().skip(1)).into()
}
