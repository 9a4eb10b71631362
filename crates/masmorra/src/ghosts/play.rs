//! `masmorra ghosts play`.

use masmorra_app::Name;
use masmorra_app::ghosts::{self, Players};
use masmorra_ghosts::Level;

use super::VariantArg;
use crate::failure::Result;
use crate::front_end::PlayArgs;
use crate::seed;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    variant: VariantArg,
    /// The two players' names. Without them the game shows its rules and asks
    #[arg(long, num_args = 2, value_names = ["A", "B"], action = clap::ArgAction::Set)]
    names: Option<Vec<Name>>,
    /// Let the computer play the second side, at a level from 1 to 5
    #[arg(long, value_name = "LEVEL")]
    computer: Option<Level>,
    /// Let the computer play the first side instead
    #[arg(long, requires = "computer")]
    computer_first: bool,
    /// Play the seven short lessons instead
    #[arg(long, conflicts_with_all = ["names", "computer", "quick", "seed", "record"])]
    tutorial: bool,
    /// The seed of the computer's choices below level 5 [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    play: PlayArgs,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        if self.tutorial {
            return self.play.show(ghosts::tutorial(), None);
        }
        let launch = if self.names.is_some() { ghosts::play } else { ghosts::ask_players };
        let players = Players {
            names: self.names.and_then(|names| names.try_into().ok()).unwrap_or_default(),
            computers: if self.computer_first { [self.computer, None] } else { [None, self.computer] },
            seed: self.seed.unwrap_or_else(seed::fresh),
        };
        self.play.show(launch(players, self.variant.get()), None)
    }
}
