//! The `masmorra` program's command line.

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};
use masmorra_app::Launch;
use masmorra_core::text::{is_unprintable, printable};

use crate::failure::{Failure, Result};
use crate::front_end::PlayArgs;
use crate::output::report_failure;
use crate::{ghosts, interrupt, links, manual, replay, seed, solong, wumpus};

/// Three grid-dungeon games: so_long, 18 Ghosts and Wumpus World. With no command, opens the menu.
#[derive(Parser)]
#[command(name = "masmorra", version, args_conflicts_with_subcommands = true, max_term_width = 100)]
#[command(
    after_help = "Exit status: 0 done; 1 the input was judged and failed; 2 the call itself was wrong."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayArgs,
    /// The seed of the menu's first random game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Subcommand)]
enum Command {
    /// so_long: a small adventure on the 42 schools' .ber maps
    #[command(subcommand, alias = "so_long")]
    Solong(solong::Command),
    /// 18 Ghosts: Michael Rieneck's board game for two
    #[command(subcommand)]
    Ghosts(ghosts::Command),
    /// Wumpus World: take the gold and leave the mine
    #[command(subcommand)]
    Wumpus(Box<wumpus::Command>),
    /// Play a record again: print its result, watch it, or draw it
    Replay(replay::Args),
    /// Print a link that opens a record, a map or a world in the browser version
    Link(links::LinkArgs),
    /// Play on from a link or a file, watch it if its game is over, or join an online game
    Open(links::OpenArgs),
    /// Print a script that completes these commands in a shell
    Completions(manual::CompletionsArgs),
    /// Print the man page
    Man(manual::ManArgs),
}

/// Runs `masmorra` with these arguments, which don't include its name. Returns the exit status.
pub fn masmorra(args: impl IntoIterator<Item = OsString>) -> u8 {
    interrupt::survive_file_limit();
    let args: Vec<OsString> = ["masmorra".into()].into_iter().chain(args).collect();
    let done = match Cli::try_parse_from(&args) {
        Ok(cli) => cli.run(),
        // clap quotes arguments as they are.
        Err(error)
            if error.use_stderr()
                && args.iter().any(|arg| arg.to_string_lossy().contains(is_unprintable)) =>
        {
            for line in error.to_string().lines() {
                remark!("{}", printable(line));
            }
            return error.exit_code() as u8;
        }
        Err(error) => {
            if let Err(cause) = error.print()
                && !error.use_stderr()
            {
                return report_failure(Failure::output(cause));
            }
            return error.exit_code() as u8;
        }
    };
    interrupt::reraise();
    done.map_or_else(report_failure, |()| 0)
}

impl Cli {
    fn run(self) -> Result {
        match self.command {
            None => self.play.show(Launch::menu(self.seed.unwrap_or_else(seed::fresh)), None),
            Some(Command::Solong(command)) => command.run(),
            Some(Command::Ghosts(command)) => command.run(),
            Some(Command::Wumpus(command)) => command.run(),
            Some(Command::Replay(args)) => args.run(),
            Some(Command::Link(args)) => args.run(),
            Some(Command::Open(args)) => args.run(),
            Some(Command::Completions(args)) => args.run(Self::command()),
            Some(Command::Man(args)) => args.run(Self::command()),
        }
    }
}
