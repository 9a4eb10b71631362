//! Options that several commands of `masmorra wumpus` share.

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use masmorra_app::Recording;
use masmorra_core::Session;
use masmorra_scene::Language;
use masmorra_wumpus::Wumpus;
use strum::VariantArray;

use crate::failure::{Failure, Result};
use crate::links;
use crate::output::printable_path;

#[derive(clap::Args)]
pub(crate) struct RecordArg {
    /// A record of Wumpus World, as `--record` writes it, or a link in quotes
    #[arg(value_name = "FILE|LINK")]
    record: PathBuf,
}

impl RecordArg {
    pub(super) fn read(&self) -> Result<Session<Wumpus>> {
        match links::read(&self.record, Recording::load)? {
            Recording::Wumpus(session) => Ok(session),
            _ => Err(Failure::Rejected(format!(
                "{} is a record of another game",
                printable_path(&self.record)
            ))),
        }
    }
}

#[derive(clap::Args)]
pub(crate) struct LanguageArg {
    /// The language of what is written for students: English or Portuguese
    #[arg(long, value_name = "L", default_value = "en", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(["en", "pt"]).try_map(|tag| Language::of_locale(&tag).ok_or("")))]
    pub(super) language: Language,
}

/// Parses a variant of `T` by its name, and lists the names in the help.
pub(super) fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Into<&'static str> + FromStr<Err = String> + Copy + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&value| value.into())).try_map(|name| name.parse())
}
