//! `masmorra completions` and `masmorra man`, both made from the command line's own definition.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::failure::{Failure, Result};
use crate::files::{Target, create_folder};

#[derive(clap::Args)]
pub(crate) struct CompletionsArgs {
    shell: Shell,
}

#[derive(clap::Args)]
pub(crate) struct ManArgs {
    /// Write a page for every command into this folder, instead of printing the first
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl CompletionsArgs {
    pub(crate) fn run(self, mut command: Command) -> Result {
        // Into memory first, because the generator panics when a write fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "masmorra", &mut script);
        io::stdout().write_all(&script).map_err(Failure::output)
    }
}

impl ManArgs {
    pub(crate) fn run(self, command: Command) -> Result {
        let mut command = command.disable_help_subcommand(true);
        command.build();
        let Some(folder) = self.out else {
            return Man::new(command).render(&mut io::stdout().lock()).map_err(Failure::output);
        };
        create_folder(&folder)?;
        let mut commands = vec![command, so_long_command()];
        while let Some(command) = commands.pop() {
            commands.extend(command.get_subcommands().cloned());
            let page = Man::new(command);
            Target::in_batch(&folder.join(page.get_filename())).fill(|out| page.render(out))?;
        }
        Ok(())
    }
}

/// `so_long` reads its one argument by hand, as its testers expect, so this is only for its page.
fn so_long_command() -> Command {
    let about = "Play a .ber map as the 42 schools' assignment has it";
    let details = "WASD or the arrows move, and each move prints `Moves: N`. A wrong call, or a map that \
        `masmorra solong check --strict` refuses, prints `Error` and the cause, and exits with status 1.";
    let map = clap::Arg::new("MAP.ber").required(true).help("The map");
    Command::new("so_long").about(about).long_about(details).disable_help_flag(true).arg(map)
}
