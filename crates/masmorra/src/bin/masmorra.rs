//! Three grid-dungeon games and their tools.

fn main() -> std::process::ExitCode {
    masmorra::masmorra(std::env::args_os().skip(1)).into()
}
