//! `masmorra ghosts invite`.

use masmorra_app::{Name, ghosts};
use masmorra_online::Server;

use super::start::VariantArg;
use crate::failure::Result;
use crate::front_end::PlayArgs;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    variant: VariantArg,
    /// Your name. Without it the game asks
    #[arg(long)]
    name: Option<Name>,
    /// Where a masmorra-server is [default: the one before, or http://localhost:8000/]
    #[arg(long, value_name = "URL")]
    server: Option<Server>,
    #[command(flatten)]
    play: PlayArgs,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        self.play.show(ghosts::invite(self.variant.get(), self.name, self.server), None)
    }
}
