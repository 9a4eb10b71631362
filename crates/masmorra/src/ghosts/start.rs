//! The options that say how a game starts.

use masmorra_ghosts::{Position, Setup, Variant};

use crate::failure::{Failure, Result};

#[derive(clap::Args)]
pub(crate) struct VariantArg {
    /// The quick variant: any three escaped ghosts win
    #[arg(long)]
    quick: bool,
}

#[derive(clap::Args)]
pub(crate) struct StartArgs {
    #[command(flatten)]
    variant: VariantArg,
    /// Start from this position, in the six-field notation, instead of the empty castle
    #[arg(long, value_name = "P")]
    position: Option<String>,
}

impl VariantArg {
    pub(super) fn get(&self) -> Variant {
        if self.quick { Variant::Quick } else { Variant::Standard }
    }
}

impl StartArgs {
    pub(super) fn setup(&self) -> Result<Setup> {
        let position = match &self.position {
            Some(text) => text.parse().map_err(|error| Failure::in_option("--position", &error))?,
            None => Position::default(),
        };
        Ok(Setup { variant: self.variant.get(), position })
    }
}
